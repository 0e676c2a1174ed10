/* A view fills one window: plain input in, a list of drawing out. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "base/text.h"
#include "ui/canvas.h"

typedef enum {
    INPUT_PRESS, /* of the main button, at `point` */
    INPUT_RELEASE,
    INPUT_MOTION,
    INPUT_LEAVE,     /* the pointer left the window */
    INPUT_WHEEL,     /* `notches` toward the top, at `point` */
    INPUT_KEY,       /* one that pastes has the clipboard as its `text` */
    INPUT_TEXT,      /* typed `text`; a letter sends INPUT_KEY first */
    INPUT_DROP,      /* `text` is the path of a dropped file */
    INPUT_DROP_TEXT, /* `text` was dropped, or passed on by a console */
    INPUT_FOCUS,
    INPUT_BLUR,
    INPUT_CANCEL /* the right button went down */
} InputKind;

/* Any other key is its lower-case ASCII character. */
enum {
    KEY_ENTER = 256,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_INSERT,
    KEY_F1,
    KEY_F11
};

typedef struct {
    InputKind kind;
    Point point;
    float notches;
    int key;
    bool shift, control;
    const char *text;
    bool by_finger; /* which is blunt, and drags lists */
} Input;

static const double DOUBLE_CLICK_SECONDS = 0.4;

/* Each kind of view starts with this struct. */
typedef struct View View;
struct View {
    void (*draw)(View *view, Canvas *canvas);
    void (*input)(View *view, const Input *input);
    void (*title)(const View *view, Text *out);
    void (*destroy)(View *view);
};

#endif
