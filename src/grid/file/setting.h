/* One key of a rule set, written as a file gives it. */
#ifndef GRID_FILE_SETTING_H
#define GRID_FILE_SETTING_H

#include "grid/file/keys.h"

/* Appends "key = value". `move` is as for key_get(), and `goal` is written as
 * Blue's. */
void setting_write(const RuleSpec *spec, size_t move, KeyId key, Text *out);

/* Appends "[move hop] distance = 2", given the key's name. */
void setting_cite(const RuleSpec *spec, size_t move, const char *name,
                  Text *out);

/* Appends "[move]" or "[move NAME]". */
void move_heading_write(const MoveSpec *move, Text *out);

/* Returns the key that gives `side` its goal: `goal` if that serves both. */
KeyId goal_key(const RuleSpec *spec, Side side);

#endif
