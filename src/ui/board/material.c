#include "ui/board/material.h"

#include "grid/traits.h"
#include "ui/theme.h"

static const BoardInks INKS[] = {
    [MATERIAL_WOOD] = {.light = HEX_COLOUR(0xecdfc3),
                       .dark = HEX_COLOUR(0xd3bd95),
                       .frame = HEX_COLOUR(0x3b2f25),
                       .lettering = HEX_COLOUR(0xd9c59f),
                       .ink = HEX_COLOUR(0x2a211a),
                       .sides = {HEX_COLOUR(0x1f56b3), HEX_COLOUR(0xa82a24)},
                       .advice = HEX_COLOUR(0x0c6b3c),
                       .trail = HEX_COLOUR(0x7a5410),
                       .wash = HEX_COLOUR(0xf0c24f),
                       .faint = 0.55F},
    [MATERIAL_SLATE] = {.light = HEX_COLOUR(0xc9d4de),
                        .dark = HEX_COLOUR(0xa3b4c4),
                        .frame = HEX_COLOUR(0x2b3541),
                        .lettering = HEX_COLOUR(0xc9d4de),
                        .ink = HEX_COLOUR(0x1a222c),
                        .sides = {HEX_COLOUR(0x174a9e), HEX_COLOUR(0x99201b)},
                        .advice = HEX_COLOUR(0x075c33),
                        .trail = HEX_COLOUR(0x664500),
                        .wash = HEX_COLOUR(0xf3d271),
                        .faint = 0.55F},
    [MATERIAL_FELT] = {.light = HEX_COLOUR(0x2a7a59),
                       .dark = HEX_COLOUR(0x236b4d),
                       .frame = HEX_COLOUR(0x3b2f25),
                       .lettering = HEX_COLOUR(0xd9c59f),
                       .ink = HEX_COLOUR(0xf6fbf7),
                       .sides = {HEX_COLOUR(0xbcdcff), HEX_COLOUR(0xffcdc4)},
                       .advice = HEX_COLOUR(0xd5ffb0),
                       .trail = HEX_COLOUR(0xffdd7a),
                       .wash = HEX_COLOUR(0x8f9a3c),
                       .faint = 0.55F},
    [MATERIAL_STARK] = {.light = HEX_COLOUR(0xffffff),
                        .dark = HEX_COLOUR(0xc4c4c4),
                        .frame = HEX_COLOUR(0x000000),
                        .lettering = HEX_COLOUR(0xffffff),
                        .ink = HEX_COLOUR(0x000000),
                        .sides = {HEX_COLOUR(0x002785), HEX_COLOUR(0x6e0000)},
                        .advice = HEX_COLOUR(0x003d1c),
                        .trail = HEX_COLOUR(0x000000),
                        .wash = HEX_COLOUR(0xffe14d),
                        .faint = 1}};

static Material chosen = MATERIAL_SUITED;

void material_use(Material material) {
    chosen = material;
}

/* Felt is for dice, and for surrounding and turning pieces; slate for building
 * and lining up; wood for races and battles. */
static Material suited_to(const RuleSpec *spec) {
    if (!spec)
        return MATERIAL_WOOD;
    const unsigned sorts = spec_sorts(spec);
    const bool surrounds = sorts & (SORT_FLANK | SORT_CONVERT) &&
                           !(sorts & SORT_COPY) && spec->kind_count == 1;
    if (surrounds || spec_uses_die(spec))
        return MATERIAL_FELT;
    if (sorts & (SORT_ARRIVAL | SORT_LEAVE_WALL | SORT_PUSH) ||
        spec->end.line > 0)
        return MATERIAL_SLATE;
    return MATERIAL_WOOD;
}

Material material_for(const RuleSpec *spec) {
    if (theme_in_force() == THEME_CONTRAST)
        return MATERIAL_STARK;
    return chosen == MATERIAL_SUITED ? suited_to(spec) : chosen;
}

const BoardInks *material_inks(Material material) {
    return &INKS[material];
}
