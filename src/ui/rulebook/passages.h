/* A game's rules in English, with each move's diagrams beside its words. */
#ifndef UI_RULEBOOK_PASSAGES_H
#define UI_RULEBOOK_PASSAGES_H

#include "grid/diagrams/move_diagram.h"

typedef struct {
    const char *text;
    bool is_heading;
    const MoveDiagram *diagrams;
    size_t diagram_count;
} Passage;

typedef struct {
    Passage *items;
    size_t count, capacity;
    char *lines;
    MoveDiagrams diagrams;
} Passages;

/* Divides a `description` in the form of describe_rules(). `spec` is that of
 * the same game, or NULL. */
Passages passages_of(const char *description, const RuleSpec *spec);

/* Leaves them zeroed. */
void passages_free(Passages *passages);

#endif
