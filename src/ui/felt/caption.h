/* The words on Pig's felt. */
#ifndef UI_FELT_CAPTION_H
#define UI_FELT_CAPTION_H

#include "ui/scene/scene.h"

typedef struct {
    Text headline, detail;
    bool is_loss;
} Caption;

/* Returns the rules in brief, and how each computer plays. */
Caption welcome_caption(const Scene *scene);

/* Returns what the last roll or hold means for the turn. */
Caption turn_caption(const Scene *scene);

/* Releases the texts. */
void caption_free(Caption *caption);

#endif
