/* The rule sets that `parlour lab` is asked about: each GAME, under every
 * combination of --vary. */
#ifndef APP_VARIANTS_H
#define APP_VARIANTS_H

#include "app/setup.h"
#include "lab/comparison.h"

typedef struct {
    Record record;
    const char *operand; /* the GAME that it came from */
    Text name;           /* tells it from the others */
} Variant;

typedef struct {
    size_t count;
    Variant items[MAX_COMPARED];
} Variants;

/* Loads them all, so that a mistake shows before any long work. `variants`
 * starts zeroed; free it even on failure. */
Exit variants_load(const Options *options, Variants *variants, Text *error);

/* Releases the memory. */
void variants_free(Variants *variants);

#endif
