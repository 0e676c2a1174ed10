/* A window that says why Parlour could not start, for someone who opened a file
 * from the desktop and has no terminal to read. */
#ifndef UI_ERROR_VIEW_H
#define UI_ERROR_VIEW_H

#include "ui/view.h"

enum { ERROR_VIEW_WIDTH = 620, ERROR_VIEW_HEIGHT = 300 };

typedef struct {
    View view; /* with nothing to destroy */
    const char *message;
    float scrolled; /* in points */
    Rect button;
    bool is_dismissed;
} ErrorView;

/* Returns a view of `message`, which must outlive it. */
ErrorView error_view(const char *message);

#endif
