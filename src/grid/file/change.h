/* Changing one thing in a rule set. Each function leaves the rules alone if it
 * fails. None judges the whole: spec_settle() does that. */
#ifndef GRID_FILE_CHANGE_H
#define GRID_FILE_CHANGE_H

#include "grid/file/keys.h"

/* Gives a key that has a member a value, written as in a file. What that value
 * needs of other keys is set too, and the keys that it makes meaningless go
 * back to their defaults. `index` is as in setting.h. */
bool spec_set(RuleSpec *spec, size_t index, const RuleKey *key,
              const char *value, Text *why);

/* Replaces the board of sound rules. Zones such as the far row follow it. */
bool spec_set_board(RuleSpec *spec, const BoardSpec *board, Text *why);

/* Puts `squares` in or out of a zone, for each side that the key is for. */
void spec_paint(RuleSpec *spec, size_t index, const RuleKey *key,
                Bitboard squares, bool is_in);

/* Returns the squares that a key whose form is a zone has for `side`. */
Bitboard spec_zone(const RuleSpec *spec, size_t index, const RuleKey *key,
                   Side side);

/* Adds a last section with every default. A name that is taken gets a number,
 * and a kind gets a free letter. */
bool spec_add_section(RuleSpec *spec, Section section, const char *name,
                      Text *why);

/* Gives a section other than the first the name that was typed. */
bool spec_rename_section(RuleSpec *spec, Section section, size_t index,
                         const char *name, Text *why);

/* Removes a section other than the first. Pieces of a lost kind become men. */
bool spec_remove_section(RuleSpec *spec, Section section, size_t index,
                         Text *why);

#endif
