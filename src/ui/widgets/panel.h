/* A panel: a sheet that covers the table until it is closed. The table makes
 * each once and keeps it, so a panel remembers things and may go on working
 * while it is closed. */
#ifndef UI_WIDGETS_PANEL_H
#define UI_WIDGETS_PANEL_H

#include "ui/widgets/widgets.h"

/* A panel with more to remember starts with this struct. */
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
    /* Is told that the user closed it. May be NULL. */
    void (*close)(Panel *panel);
    /* Releases what the panel holds, but not the panel itself. May be NULL. */
    void (*release)(Panel *panel);
    void *context; /* for a panel that has no struct of its own */
    Scroll scroll;
};

/* Returns a zeroed struct of `size` bytes that starts with a copy of `model`.
 */
void *panel_create(size_t size, Panel model);

/* Calls the panel's `release`, and frees it. */
void panel_destroy(Panel *panel);

/* Dims what was drawn so far, and draws an open panel above it. */
void panel_draw(Panel *panel, Widgets *widgets);

/* Offers input to the controls, and then to the panel's own `input`. */
void panel_input(Panel *panel, Widgets *widgets, const Input *input);

#endif
