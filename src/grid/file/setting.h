/* What a rule set has for one key. `index` says which of the sections with the
 * key's word is meant, and is 0 where they take no names. */
#ifndef GRID_FILE_SETTING_H
#define GRID_FILE_SETTING_H

#include "grid/file/keys.h"

/* Counts the sections with one word: [move] and each [move NAME]. */
size_t section_count(const RuleSpec *spec, Section section);

/* Returns where in a spec the members of a section are counted from. */
size_t section_offset(Section section, size_t index);

/* Returns "hop" for [move hop], and "" where there is no name. */
const char *section_name(const RuleSpec *spec, Section section, size_t index);

/* Returns the index of the section called `name`, or else their count. */
size_t section_find(const RuleSpec *spec, Section section, const char *name);

/* Returns what a section of `before` has become in `after`: the one with its
 * name, or with a new name in its place. If it is gone, returns their count. */
size_t section_heir(const RuleSpec *before, const RuleSpec *after,
                    Section section, size_t index);

/* Tells whether a folded name can be that of a [move] or [piece] section. */
bool section_may_be_called(Section section, const char *name, Text *why);

/* Appends "[turn]" or "[move hop]". */
void heading_write(const RuleSpec *spec, Section section, size_t index,
                   Text *out);

/* Returns a reader into the key's member, to be given a place and problems. */
ValueReader setting_reader(RuleSpec *spec, size_t index, const RuleKey *key);

/* Returns the value of a key that has a member, in the words of `format`, for
 * the caller to free(). */
char *setting_value(const RuleSpec *spec, size_t index, const RuleKey *key,
                    unsigned format);

/* Tells whether two sections would have the same line for `key`. */
bool setting_is_same(const RuleSpec *spec, size_t index, const RuleSpec *other,
                     size_t other_index, const RuleKey *key);

/* Appends "key = value". */
void setting_write(const RuleSpec *spec, size_t index, const RuleKey *key,
                   Text *out);

/* Appends "[move hop] distance = 2", given the key's name. */
void setting_cite(const RuleSpec *spec, size_t index, const char *name,
                  Text *out);

/* Tells whether the value is written as it would be had no file given it. */
bool setting_is_default(const RuleSpec *spec, size_t index, const RuleKey *key);

/* Tells whether `item` is the value as it is written, or is in its list. */
bool setting_has(const RuleSpec *spec, size_t index, const RuleKey *key,
                 const char *item);

/* Returns the first of `items`, which end with NULL, that the value has. With
 * no list, returns "" for any value but the default. Otherwise NULL. */
const char *setting_match(const RuleSpec *spec, size_t index,
                          const RuleKey *key, const char *const *items);

/* Returns the key that a file gives for `side`: `key` itself, unless that is
 * FOR_BOTH and the sides' values differ. */
const RuleKey *setting_key_for(const RuleSpec *spec, size_t index,
                               const RuleKey *key, Side side);

/* Tells whether `key` is the one that a file gives, of those that share its
 * value between the sides. */
bool setting_is_stated(const RuleSpec *spec, size_t index, const RuleKey *key);

/* Returns the oldest format that can hold the rules. */
unsigned spec_format(const RuleSpec *spec);

/* Calls the game `name`, made tidy and cut to fit. */
void spec_rename(RuleSpec *spec, const char *name);

#endif
