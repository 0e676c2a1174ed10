/* Labelled buttons. */
#ifndef UI_WIDGETS_BUTTON_H
#define UI_WIDGETS_BUTTON_H

#include "ui/widgets/icon.h"
#include "ui/widgets/widgets.h"

typedef enum {
    BUTTON_PLAIN,
    BUTTON_MAIN,  /* gold: the one most likely to be wanted */
    BUTTON_BARE,  /* no background until the pointer comes */
    BUTTON_QUIET, /* likewise, and dim */
    BUTTON_ON     /* a choice that is in force */
} ButtonStyle;

typedef struct {
    const char *label; /* may be NULL beside an icon that says it all */
    Command command;
    ButtonStyle style;
    bool disabled;
    bool has_menu;   /* adds an arrow */
    float size;      /* of the text; 0 is the usual */
    Icon icon;       /* before the label */
    bool is_stacked; /* or else above it */
} Button;

/* Returns the width of the label with its icon and arrow. */
float button_label_width(const Canvas *canvas, Button button);

/* Returns the width that leaves comfortable room around the label. */
float button_width(const Canvas *canvas, Button button);

/* Draws a button that fills `rect`, and returns how it stands. */
ControlState draw_button(Widgets *widgets, Rect rect, Button button);

/* Shares the width of `row` among the buttons, leaving each the same room
 * around its label. */
void draw_button_row(Widgets *widgets, Rect row, const Button *buttons,
                     size_t count);

/* Draws a button of its own width at the right of `*row`, and cuts it off. */
void draw_button_at_right(Widgets *widgets, Rect *row, Button button);

/* Like draw_button_at_right(), at the left. */
void draw_button_at_left(Widgets *widgets, Rect *row, Button button);

enum { MENU_ARROW_WIDTH = 14 };

/* Draws the sign that a menu will open, in a box of that width. */
void draw_menu_arrow(Canvas *canvas, Rect box, Colour colour);

#endif
