/* What a board is made of, and the inks that can be read on it. */
#ifndef UI_BOARD_MATERIAL_H
#define UI_BOARD_MATERIAL_H

#include "grid/spec.h"
#include "ui/geometry.h"

typedef enum {
    MATERIAL_WOOD,
    MATERIAL_SLATE,
    MATERIAL_FELT,
    MATERIAL_SUITED, /* only a choice: for each game, the one that suits it */
    MATERIAL_STARK   /* every board of the high-contrast theme */
} Material;

typedef struct {
    Colour light, dark; /* the squares */
    Colour frame, lettering;
    /* These stand out from both squares. */
    Colour ink;               /* crosses, cursors and other plain marks */
    Colour sides[SIDE_COUNT]; /* goals and targets */
    Colour advice;            /* hints, and pieces that must capture */
    Colour trail;             /* the path and the border of the last move */
    Colour wash;              /* a ground for the squares of that move */
    float faint;              /* the opacity of signs that must not distract */
} BoardInks;

/* Makes `material` the user's choice for every board. */
void material_use(Material material);

/* Returns the material of a game's board. `spec` may be NULL. */
Material material_for(const RuleSpec *spec);

/* Returns the colours of any material but MATERIAL_SUITED. */
const BoardInks *material_inks(Material material);

#endif
