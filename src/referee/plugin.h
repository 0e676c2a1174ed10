/* Rules written in C, and the plug-ins that bring them. Both stay until the
 * program ends. */
#ifndef REFEREE_PLUGIN_H
#define REFEREE_PLUGIN_H

#include "grid/rules.h"

/* Tells whether `path` is named like a plug-in. */
bool is_plugin_path(const char *path);

/* Loads and starts the plug-in, unless it is loaded already. Sets `*rules` to
 * the last rules that it defined, or to NULL. */
bool plugin_load(const char *path, const Rules **rules, Text *error);

/* Returns the rules defined under exactly `name`, or NULL. */
const Rules *defined_rules_named(const char *name);

/* Returns defined rules number `index`, or NULL past the last. */
const Rules *defined_rules_at(size_t index);

#endif
