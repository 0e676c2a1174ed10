/* Finding the game or file that a name means, or else what it nearly means. */
#ifndef GRID_FILE_FINDING_H
#define GRID_FILE_FINDING_H

#include "base/embedded.h"
#include "base/text.h"

#define RULES_EXTENSION ".rules"

/* Returns the shipped game called `name`, however it is spelt, or NULL. */
const EmbeddedFile *find_shipped(const char *name);

/* Appends why `name` is no grid game. `message` may be NULL. */
void explain_unknown_game(const char *name, Text *message);

/* Returns the name in a tidy value of `extends`, for the caller to free(). */
char *parent_name(const char *value);

/* Returns the path of the file that `child` calls `name`, for the caller to
 * free(). Failing an exact match, the name is read as Windows would read it. */
char *parent_path(const char *child, const char *name);

/* Appends what `child` may have meant by a parent that was not found. */
void suggest_parent(const char *child, const char *name, Text *message);

#endif
