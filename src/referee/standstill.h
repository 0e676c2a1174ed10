/* Notices when a grid game is going nowhere, whatever its rules. Progress is
 * a change of material, or a side coming nearer to its aim than ever since. */
#ifndef REFEREE_STANDSTILL_H
#define REFEREE_STANDSTILL_H

#include "referee/record.h"

typedef enum {
    STANDSTILL_NONE,
    STANDSTILL_REPEATED, /* the same position keeps coming back */
    STANDSTILL_BLOCKED,  /* a goal is filled by pieces that cannot be taken */
    STANDSTILL_IDLE      /* many turns have brought no progress */
} Standstill;

/* How far a side is from its aims, by several measures. */
enum { GAP_OF_LEADERS, GAP_OF_ALL, GAP_OF_SPREAD, GAP_KIND_COUNT };

/* Zeroed, it has seen nothing. */
typedef struct {
    size_t steps_seen;
    int least_gaps[SIDE_COUNT][GAP_KIND_COUNT];
    unsigned idle_turns;   /* since any progress */
    unsigned halted_turns; /* since the pieces that could win made any */
} Headway;

/* Follows `record` to its end, and says how it stands there. After any change
 * to the game but a new action, zero `*headway` first. */
Standstill headway_follow(Headway *headway, const Record *record);

#endif
