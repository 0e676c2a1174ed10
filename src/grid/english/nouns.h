/* What a game's kinds of piece and its moves are called in a sentence. */
#ifndef GRID_ENGLISH_NOUNS_H
#define GRID_ENGLISH_NOUNS_H

#include "base/text.h"
#include "grid/spec.h"

/* A printable name that needs no releasing. */
typedef struct {
    char chars[4 * SECTION_NAME_SIZE];
} Noun;

/* Returns "king", or "kings" unless `count` is 1. Where a game has only one
 * kind, or `spec` is NULL, that is a "piece". */
Noun kind_noun(const RuleSpec *spec, unsigned kind, size_t count);

/* Returns "one king" or "12 men". */
Noun counted_kind(const RuleSpec *spec, unsigned kind, unsigned count);

/* Returns "a king" or "an archer". */
Noun a_kind(const RuleSpec *spec, unsigned kind);

/* Returns "long hop" for [move long-hop], and "" for [move]. */
Noun move_noun(const MoveSpec *move);

/* Returns that with a capital; or for [move], what it does: "Step", "Place". */
Noun move_title(const MoveSpec *move);

/* Returns what a turn is made of: "move", or "placement" if nothing moves. */
const char *action_noun(const RuleSpec *spec);

/* Tells whether `kinds`, a bit for each, leaves out some kind of the game. */
bool is_some_kinds(const RuleSpec *spec, unsigned kinds);

/* Appends "rook or queen" if `count` is 1, and otherwise "rooks and queens".
 * All the kinds together are a "piece". */
void add_kinds(const RuleSpec *spec, unsigned kinds, size_t count, Text *out);

/* Appends "a rook or queen", or given a `colour`, "a red rook or queen". */
void add_one_of_kinds(const RuleSpec *spec, unsigned kinds, const char *colour,
                      Text *out);

#endif
