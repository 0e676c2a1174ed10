/* The card of one section: its common keys, and the rest behind More. */
#ifndef UI_DESIGN_KEY_CARD_H
#define UI_DESIGN_KEY_CARD_H

#include "grid/diagrams/move_diagram.h"
#include "ui/design/key_controls.h"

/* Zeroed but for its subject, it is ready. */
typedef struct {
    Subject subject;
    bool shows_more;
    float height;      /* as last drawn */
    uint64_t revision; /* of the rules that the next two tell of */
    Text sentence;
    MoveDiagrams diagrams;
} KeyCard;

/* Draws the card at the top of `*area`, and cuts that off. */
void flow_key_card(KeyCard *card, KeyControls *controls, Rect *area);

/* Releases its sentence and diagrams. */
void key_card_free(KeyCard *card);

#endif
