/* The card beside the gallery: the chosen game, and the ways to start on it. */
#ifndef UI_GALLERY_EXHIBIT_CARD_H
#define UI_GALLERY_EXHIBIT_CARD_H

#include "grid/diagrams/move_diagram.h"
#include "ui/gallery/exhibit.h"
#include "ui/scores/standings.h"
#include "ui/table/page.h"
#include "ui/widgets/widgets.h"

/* Zeroed but for `table`, it shows nothing. */
typedef struct {
    Table *table;
    Exhibit *exhibit; /* or NULL */
    MoveDiagrams diagrams;
    Standing standings[LEVEL_COUNT];
    Scroll scroll;
} ExhibitCard;

/* Turns to `exhibit`, which must last until the next call; or with NULL to
 * nothing, which releases all that the card holds. */
void exhibit_card_show(ExhibitCard *card, Exhibit *exhibit);

/* Draws the card, with the table's widgets. */
void exhibit_card_draw(ExhibitCard *card, Rect rect);

/* Does what the main button does: plays, resumes, mends or invents. */
void exhibit_card_start(void *context);

#endif
