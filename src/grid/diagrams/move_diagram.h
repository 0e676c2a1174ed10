/* Small positions that show how a game's pieces move and capture. The engine
 * itself is asked what happens in each, so a diagram cannot disagree with it.
 */
#ifndef GRID_DIAGRAMS_MOVE_DIAGRAM_H
#define GRID_DIAGRAMS_MOVE_DIAGRAM_H

#include "grid/diagrams/sketch.h"
#include "grid/english/nouns.h"

typedef struct {
    size_t section;
    Noun title;       /* "Step", "Knight", "Capture" */
    const char *note; /* a few words on what it shows, or "" */
    Showing shown;
} MoveDiagram;

typedef struct {
    MoveDiagram *items; /* the caller's to free() */
    size_t count, capacity;
} MoveDiagrams;

/* Appends the diagrams of one section, the most telling first. Each compiles a
 * small game, so keep them rather than ask in every frame. */
void add_move_diagrams(const RuleSpec *spec, size_t section,
                       MoveDiagrams *diagrams);

/* Returns those of every section in use: none if `spec` is NULL. */
MoveDiagrams game_diagrams(const RuleSpec *spec);

#endif
