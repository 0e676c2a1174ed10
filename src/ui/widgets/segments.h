/* A row of choices of which one is in force; or a row of tabs. */
#ifndef UI_WIDGETS_SEGMENTS_H
#define UI_WIDGETS_SEGMENTS_H

#include "ui/widgets/widgets.h"

typedef struct {
    const char *const *labels;
    size_t count;
    size_t chosen; /* or none, if beyond them */
    Command first; /* a choice(); each next segment adds one to its value */
    bool are_tabs; /* with no trough behind them */
    float size;    /* of the text; 0 is the usual */
} Segments;

/* Returns the width that leaves comfortable room around every label. */
float segments_width(const Canvas *canvas, Segments segments);

/* Fills `rect` with them. Tab stops once, and Left and Right choose. */
void draw_segments(Widgets *widgets, Rect rect, Segments segments);

#endif
