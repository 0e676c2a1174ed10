/* Reading what stands after a key's `=`. */
#ifndef GRID_FILE_VALUES_H
#define GRID_FILE_VALUES_H

#include "grid/file/draft.h"

/* Gives a key the tidy `value`, or reports why not. `move` is as for
 * key_get(). Whoever loads a file deals with `extends`. */
void value_read(Draft *draft, size_t move, KeyId key, const char *value,
                Place place);

/* Returns a tidy value made plain, without its comment and quotes, for the
 * caller to free(). */
char *value_bare(const char *value);

/* Calls the game `name`, made tidy and cut to fit. */
void spec_rename(RuleSpec *spec, const char *name);

#endif
