/* What can be done to a design's whole board, each as one step to undo; and the
 * zones that can be painted on it. */
#ifndef UI_DESIGN_BOARD_COMMANDS_H
#define UI_DESIGN_BOARD_COMMANDS_H

#include "ui/design/document.h"

typedef struct {
    Setting zones[MAX_RULE_KEYS * MAX_NAMED_SECTIONS];
    size_t count;
} ZoneList;

/* Tells whether `spec` has that section, and the key gives squares in it. */
bool is_zone_of(const RuleSpec *spec, Setting setting);

/* Lists every such setting, the goals first. */
void list_zones(const RuleSpec *spec, ZoneList *list);

/* Appends "Blue's goal", or "Lands on (Jump)". */
void name_zone(const RuleSpec *spec, Setting zone, Text *out);

/* Returns the squares that the zone has for either side that it is about. */
Bitboard zone_squares(const Document *document, Setting zone);

/* Changes the size. Zones keep their places among the pieces. */
bool resize_board(Document *document, int columns, int rows, Text *why);

/* Makes the opponent's pieces and goal the images of those of `model`. */
bool mirror_board(Document *document, Side model, unsigned symmetry, Text *why);

/* Takes off every piece and wall. */
bool clear_board(Document *document, Text *why);

#endif
