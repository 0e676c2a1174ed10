/* Changing a rules file as its author would: in the lines concerned alone. The
 * comments, order, spelling, spacing, line ends and parent all stay.
 *
 * `text` is decoded, and must load as the file at `path`, which need not exist:
 * it gives the parents' folder and the default name. On failure nothing is
 * appended to `out`. */
#ifndef GRID_FILE_REWRITE_H
#define GRID_FILE_REWRITE_H

#include "grid/file/keys.h"

/* Appends `text`, changed to load as `wanted`. Sections are told apart by name.
 * To lose a parent's section it loses the parent, whose other rules are written
 * in. Refuses rules that no file could give. */
bool spec_rewrite(const char *text, const char *path, const RuleSpec *wanted,
                  Text *out, Text *error);

/* Appends `text` with another board. Zones keep their words, so `far-row`
 * follows the board, and lose only the squares that are gone. */
bool spec_redraw(const char *text, const char *path, const BoardSpec *board,
                 Text *out, Text *error);

/* Appends `text` with a value for `extends` or `format`, which no spec holds.
 * An empty one removes the line, and writes in whatever a parent gave. */
bool spec_rewrite_top(const char *text, const char *path, const RuleKey *key,
                      const char *value, Text *out, Text *error);

/* Makes `spec` just what a file that said it would load as, or refuses rules
 * that no file could give. */
bool spec_settle(RuleSpec *spec, Text *error);

#endif
