/* Controls without a tree of objects. A view draws each control in every
 * frame, with the command that it stands for; input is matched against what the
 * last frame drew. The command is also the control's identity from frame to
 * frame. */
#ifndef UI_WIDGETS_WIDGETS_H
#define UI_WIDGETS_WIDGETS_H

#include "ui/widgets/line_editor.h"

typedef struct {
    void (*run)(void *context);
    void (*choose)(void *context, size_t value);
    void (*accept)(void *context, size_t value, const char *text);
    void *context;
    size_t value;
    size_t twin; /* set by widgets_add(), if two controls do the same */
} Command;

/* Returns the command that calls run(context). */
static inline Command command(void (*run)(void *), void *context) {
    return (Command){.run = run, .context = context};
}

/* Returns the command that calls choose(context, value). */
static inline Command choice(void (*choose)(void *, size_t), void *context,
                             size_t value) {
    return (Command){.choose = choose, .context = context, .value = value};
}

/* Returns the command of a text field, which calls accept(context, value,
 * text). */
static inline Command text_command(void (*accept)(void *, size_t, const char *),
                                   void *context, size_t value) {
    return (Command){.accept = accept, .context = context, .value = value};
}

/* Tells whether it is anything but zeroed. */
bool is_command(Command chosen);

/* Carries out a command. A zeroed one does nothing. */
void command_run(Command chosen);

/* An area that scrolls up and down: by the wheel, a finger, its bar, Page Up
 * and Page Down, or to follow the focus. Such areas do not nest. Zeroed, it
 * shows the top. It must outlive the frames that draw it. */
typedef struct {
    double offset; /* may be set to anything, INFINITY for the end */
    double content_height;
    Rect area;
} Scroll;

typedef struct {
    Rect rect;
    Rect visible; /* the part that is not scrolled away */
    Command command;
    Scroll *scroll; /* that holds it, or NULL */
    bool takes_focus;
    bool
        joins_previous; /* as segments do, for Left and Right to choose among */
} Control;

/* The last press, if it was a finger's. */
typedef struct {
    bool is_last;
    Scroll *scroll; /* that it is held down on, or NULL */
    float last_y;
    bool is_dragging;
} Finger;

enum { MAX_SCROLLS = 8 };

/* One window's controls. Zeroed, it is ready. Only `canvas` is for views. */
typedef struct {
    Canvas *canvas; /* of the frame being drawn */
    Control *controls;
    size_t count, capacity;
    Scroll *scrolls[MAX_SCROLLS];
    size_t scroll_count;
    Scroll *open_scroll, *dragged_scroll;
    Point pointer;
    bool has_pointer;
    bool is_touched; /* so controls are larger; its owner sets this */
    Finger finger;
    Command hovered, pressed, focused;
    Control last_used; /* where a menu drops from */
    LineEditor typed;  /* in the text field that has the focus */
    bool has_typed;    /* since that last gave its text */
} Widgets;

typedef struct {
    bool hovered, pressed, focused;
} ControlState;

/* Starts a frame, and forgets the last one's controls. */
void widgets_begin(Widgets *widgets, Canvas *canvas);

/* Returns how high a control should be, where there is room. */
float control_height(const Widgets *widgets);

/* Puts what was drawn so far out of reach, as beneath a panel. */
void widgets_cover(Widgets *widgets);

/* Handles the pointer, the wheel, Tab, Page Up and Page Down; and while a
 * control has the focus, Enter, Space, Escape and the arrows. Returns whether
 * it used the input. */
bool widgets_input(Widgets *widgets, const Input *input);

/* Gives the keyboard to the control of `chosen`; with a zeroed one, to none. */
void widgets_focus(Widgets *widgets, Command chosen);

/* Tells whether a text field has the keyboard, and so has first claim on keys.
 */
bool widgets_are_typing(const Widgets *widgets);

/* Acts as a click on the control of `chosen` would, if the last frame had it.
 */
void widgets_use(Widgets *widgets, Command chosen);

/* Leaves the widgets zeroed. */
void widgets_free(Widgets *widgets);

/* Makes `rect` a control that the caller draws, such as a row of a list, and
 * that Tab stops at if it `takes_focus`. */
ControlState widgets_add(Widgets *widgets, Rect rect, Command chosen,
                         bool takes_focus);

/* Joins the last control to the one before: Left and Right then use the
 * neighbour, as well as going to it. */
void widgets_join(Widgets *widgets);

/* Draws the usual signs of `state` over a control's background: a wash under
 * the pointer, and a ring for the keyboard. */
void draw_control_state(Canvas *canvas, Rect rect, float radius,
                        ControlState state);

/* The width at the right of the area that the bar may cover. */
enum { SCROLL_BAR_WIDTH = 10 };

/* Confines drawing and controls to `area`, and returns where the whole content
 * lies, clear of the bar. */
Rect scroll_begin(Widgets *widgets, Scroll *scroll, Rect area,
                  double content_height);

/* Ends scroll_begin(), and draws the bar if there is more to see. */
void scroll_end(Widgets *widgets);

/* Draws wrapped text that scrolls within `area`. */
void scroll_paragraph(Widgets *widgets, Scroll *scroll, Rect area, Pen pen,
                      const char *text);

typedef struct {
    size_t first, end;
} RowRange;

/* Returns which of the content's equal rows are in view, with one more at each
 * end for the focus to move to. A list that draws only these may be any size.
 */
RowRange scroll_rows(const Scroll *scroll, float row_height);

/* Returns where one of those rows lies. */
Rect scroll_row(const Scroll *scroll, float row_height, size_t index);

/* Scrolls just enough to show what now lies at `rect`. */
void scroll_reveal(Scroll *scroll, Rect rect);

/* Scrolls the uppermost area a little, if `key` is Up or Down. */
void scroll_by_arrow(const Widgets *widgets, int key);

#endif
