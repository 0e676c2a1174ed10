/* Loading a rules file, with its parents and any changes from --set. */
#ifndef GRID_FILE_LOAD_H
#define GRID_FILE_LOAD_H

#include "base/embedded.h"
#include "base/text.h"
#include "grid/spec.h"

enum { MAX_RULES_MEGABYTES = 1, MAX_PARENTS = 16 };

/* The grid games that come with Parlour. */
extern const EmbeddedFile SHIPPED_RULES[];

/* Changes of the form "SECTION.KEY=VALUE", applied after the file. */
typedef struct {
    const char *const *items;
    size_t count;
} Overrides;

/* The files that a load read or looked for: the ones worth watching. */
typedef struct {
    char *paths[MAX_PARENTS + 2];
    size_t count;
} RuleSources;

/* Loads `game`: a shipped name, or else a path. Every error goes into `error`
 * on a line of its own, as "FILE:LINE: cause and cure". `sources` may be NULL,
 * and is filled in even on failure. */
bool spec_load(const char *game, Overrides overrides, RuleSpec *spec,
               RuleSources *sources, Text *error);

/* Like spec_load(), for decoded text that starts on `first_line` of the file
 * called `origin`. It may extend only a shipped game: no file is read. */
bool spec_parse(const char *text, const char *origin, size_t first_line,
                Overrides overrides, RuleSpec *spec, Text *error);

/* Reads decoded text, with any line ends, as if it were the file at `path`.
 * The draft is ready for draft_finish(), which `sources` must outlive. */
struct Draft *draft_load(const char *text, const char *path,
                         RuleSources *sources);

/* Fills `spec` with what an empty file means: the basic game. */
void spec_default(RuleSpec *spec);

/* Releases the paths and leaves `sources` empty. */
void rule_sources_free(RuleSources *sources);

#endif
