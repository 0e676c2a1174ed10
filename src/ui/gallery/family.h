/* What sort of game a set of rules makes, for someone who is choosing one. */
#ifndef UI_GALLERY_FAMILY_H
#define UI_GALLERY_FAMILY_H

#include "base/text.h"
#include "grid/spec.h"

/* A game may be of several. */
enum {
    FAMILY_RACES = 1 << 0,
    FAMILY_BATTLES = 1 << 1,
    FAMILY_LINES = 1 << 2,
    FAMILY_DICE = 1 << 3
};

/* Returns the FAMILY_ flags, of which there is at least one. */
unsigned spec_families(const RuleSpec *spec);

/* Appends the gist of the game in about twenty letters: "Jump and crown". */
void spec_gist(const RuleSpec *spec, Text *out);

#endif
