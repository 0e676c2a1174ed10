/* One change to a game that might mend it, before it has been played. */
#ifndef LAB_MEND_PROPOSAL_H
#define LAB_MEND_PROPOSAL_H

#include "grid/file/keys.h"
#include "lab/reading.h"

enum { ENGLISH_SIZE = 320, OVERRIDE_SIZE = 256 };

/* Sets of flaws, as in a Reading. */
enum {
    STALLS = 1 << FINDING_STALLS,
    FORTRESS = 1 << FINDING_FORTRESS,
    MIRROR = 1 << FINDING_MIRROR,
    FORCED_WIN = 1 << FINDING_FORCED_WIN,
    UNBALANCED = 1 << FINDING_UNBALANCED,
    DRAWISH = 1 << FINDING_DRAWISH,
    SHALLOW = 1 << FINDING_SHALLOW,
    TOO_LONG = 1 << FINDING_TOO_LONG,
    SLOW = STALLS | DRAWISH | TOO_LONG,
    UNFAIR = FORCED_WIN | UNBALANCED,
    ANY_FLAW = SLOW | UNFAIR | FORTRESS | MIRROR | SHALLOW
};

/* How much of the designer's game a change leaves. */
typedef enum { OUT_OF_BOUNDS, TWEAK, NEW_RULE, UPHEAVAL } Extent;

typedef struct {
    Extent extent;
    unsigned cures, helps; /* the flaws that it often mends, and that it may */
} Merit;

/* What a change is about: a place in RULE_KEYS, or one of these. */
enum { TOPIC_SIZE = MAX_RULE_KEYS, TOPIC_PIECES, TOPIC_WALLS };

typedef struct {
    char english[ENGLISH_SIZE]; /* "capture by flanking" */
    Merit merit;
    unsigned topic;
    size_t index; /* of the key's section */
    bool is_one_sided;
    /* As for --set: one, or one for the move of each side. */
    char overrides[SIDE_COUNT][OVERRIDE_SIZE];
    size_t override_count;
    BoardSpec board; /* replaces the game's, if there are no overrides */
    Zone goals;      /* on that board, where their squares have moved; or 0 */
    double rank;     /* the lowest is tried first */
} Proposal;

/* A list that grows, and what its proposals are for. */
typedef struct {
    const RuleSpec *spec;
    unsigned flaws;
    bool may_favour[SIDE_COUNT];
    Proposal *items; /* the owner's to free() */
    size_t count, capacity;
} Proposals;

/* Adds a proposal, ranked by how well it suits the flaws, and returns it to be
 * filled in. */
Proposal *proposals_add(Proposals *list, unsigned topic, Merit merit,
                        const char *english);

/* Counts the keys or boards that it changes. */
static inline size_t proposal_changes(const Proposal *proposal) {
    return proposal->override_count ? proposal->override_count : 1;
}

#endif
