/* Small line drawings that go beside labels. */
#ifndef UI_WIDGETS_ICON_H
#define UI_WIDGETS_ICON_H

#include "ui/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_GAMES,
    ICON_PLUS,
    ICON_UNDO,
    ICON_REDO,
    ICON_HINT,
    ICON_BOOK,
    ICON_EYE,
    ICON_PENCIL,
    ICON_MENU,
    ICON_SHARE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FLASK,
    ICON_FLAG,
    ICON_ERASE,
    ICON_MIRROR,
    ICON_FIRST,
    ICON_BACK,
    ICON_NEXT,
    ICON_LAST,
    ICON_UP_LEFT,
    ICON_UP,
    ICON_UP_RIGHT,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_DOWN_LEFT,
    ICON_DOWN,
    ICON_DOWN_RIGHT,
    ICON_CLOSE,
    ICON_TICK,
    ICON_WARNING,
    ICON_PERSON,
    ICON_COMPUTER,
    ICON_CHART,
    ICON_STAR,
    ICON_ONWARD,
    ICON_COUNT
} Icon;

enum { ICON_SIZE = 16 };

/* Draws an icon, ICON_SIZE across, around `centre`. */
void draw_icon(Canvas *canvas, Icon icon, Point centre, Colour colour);

#endif
