/* The values that a key's menu offers. They follow from the form of its value,
 * so a new key needs nothing here. */
#ifndef UI_DESIGN_KEY_CHOICES_H
#define UI_DESIGN_KEY_CHOICES_H

#include "ui/design/document.h"

typedef struct {
    char *label;
    char *value; /* the key's whole value once this is chosen, as in a file */
    bool is_in_force, starts_group;
} KeyChoice;

/* Zeroed, it is empty. */
typedef struct {
    KeyChoice *items;
    size_t count, capacity;
    bool is_whole; /* no value has to be typed or painted */
} KeyChoices;

/* Lists the choices for a key whose value is now `value`. In a list, each one
 * adds an item or takes it out. */
KeyChoices key_choices(const RuleSpec *spec, Setting setting,
                       const char *value);

/* Releases them, and leaves none. */
void key_choices_free(KeyChoices *choices);

#endif
