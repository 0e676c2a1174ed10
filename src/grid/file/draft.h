/* Rules while they are being read: the values so far, and where each came
 * from. Only the finished whole can be judged, since any later line, child or
 * --set may change a part. */
#ifndef GRID_FILE_DRAFT_H
#define GRID_FILE_DRAFT_H

#include "grid/file/keys.h"
#include "grid/file/problems.h"

typedef struct {
    Place place; /* its source is NULL for a default */
    /* An error hides what was meant, so nothing else is blamed on the value. */
    bool is_unknown;
} Origin;

typedef struct {
    bool is_far_row;
    Bitboard squares;
} Goal;

typedef struct {
    RuleSpec spec;
    Goal goals[SIDE_COUNT];
    Origin board_origin;
    Origin origins[MAX_MOVE_SECTIONS][KEY_COUNT];
    Problems problems;
} Draft;

/* Returns the basic game, to be released by draft_finish(). */
Draft *draft_start(void);

/* Returns the origin of a key's value. `move` is as for key_get(). */
Origin *draft_origin(Draft *draft, size_t move, KeyId key);

/* Notes that a parent could not be read, so every value is unknown. */
void draft_lose_parent(Draft *draft);

/* Finds or adds the section [move NAME], whose name is folded. */
bool draft_find_move(Draft *draft, const char *name, Place place, size_t *move);

/* Judges and releases the draft. Fills `spec` only if there is no error. */
bool draft_finish(Draft *draft, RuleSpec *spec, Text *error);

#endif
