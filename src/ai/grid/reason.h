/* Why an action is good, in terms that a beginner can check on the board. It
 * comes from the rules and from search, and claims nothing that is not so. */
#ifndef AI_GRID_REASON_H
#define AI_GRID_REASON_H

#include "grid/rules.h"

/* A threat is what a side could do if the turn were its own. */
typedef enum {
    REASON_CHANCES, /* nothing plainer was found */
    REASON_WINS,
    REASON_TWO_THREATS,  /* to win, by both `actions`; and it forces a win */
    REASON_FORCES_WIN,   /* within `count` actions */
    REASON_STOPS_THREAT, /* to win in a turn that starts with `actions[0]` */
    REASON_ONLY_DEFENCE, /* every other action loses */
    REASON_CAPTURES,     /* `count` pieces; `in_all`, with the turn's rest */
    REASON_CROWNS,       /* the piece becomes of kind `count` */
    REASON_ONLY_ACTION,
    REASON_THREATENS,  /* to win in a turn that starts with `actions[0]` */
    REASON_SAVES,      /* the piece on `squares[0]` */
    REASON_ATTACKS,    /* the pieces on `count` of `squares`, and risks none */
    REASON_NEARS_GOAL, /* to `count` squares, nearer than any piece was */
    REASON_OFFERS,     /* a piece, which `actions[0]` must take, for `count` */
    REASON_SAFE,   /* nothing can be taken, as after most actions it could */
    REASON_CRAMPS, /* it leaves `count` replies, and most actions leave more */
    REASON_COUNT
} ReasonKind;

/* What search found out about an action. */
typedef struct {
    GridAction action;
    double chance;   /* the mover's expected score */
    Result proven;   /* what best play is sure to give, or RESULT_NONE */
    unsigned length; /* of a proven win, in actions */
    bool others_lose;
} Advice;

typedef struct {
    ReasonKind kind;
    Advice advice;
    Side side;
    unsigned count, in_all;
    GridAction actions[2];
    Square squares[2];
} Reason;

/* Returns the plainest reason for `advice`, whose action is legal and is no
 * roll. It takes some hundredths of a second at most. */
Reason reason_for(const Rules *rules, const Position *position, Advice advice);

#endif
