/* A panel: a sheet that covers the table until it is closed. The table makes
 * each once and keeps it, so a panel remembers things and may go on working
 * while it is closed. */
#ifndef UI_WIDGETS_PANEL_H
#define UI_WIDGETS_PANEL_H

#include "ui/widgets/widgets.h"

/* Each kind of panel starts with this struct. */
typedef struct Panel Panel;
struct Panel {
    bool open; /* whoever sets this shows or closes it */
    const char *title;
    float width, height; /* wanted; a small window gives less */
    /* Fills the room below the title and the Close button. */
    void (*draw)(Panel *panel, Widgets *widgets, Rect area);
    /* Gets what the controls did not use, and returns whether it did. An unused
     * Escape closes the panel, and Up and Down scroll it. May be NULL. */
    bool (*input)(Panel *panel, const Input *input);
    void (*destroy)(Panel *panel);
};

/* Dims what was drawn so far, and draws an open panel above it. */
void panel_draw(Panel *panel, Widgets *widgets);

/* Gives an open panel any input. */
void panel_input(Panel *panel, Widgets *widgets, const Input *input);

#endif
