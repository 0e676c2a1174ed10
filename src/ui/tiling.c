#include "ui/tiling.h"

/* The most room that the windows take together, at a scale of 100%. */
enum { IDEAL_WIDTH = 1440, IDEAL_HEIGHT = 840, GUTTER = 4 };
enum { COLUMN_PERCENT = 30, SCALE_STEP_PERCENT = 25, PLAIN_HEIGHT = 1050 };

static int smaller(int first, int second) {
    return first < second ? first : second;
}

static int between(int least, int value, int most) {
    return value < least || most < least ? least : smaller(value, most);
}

static Area shared_area(Area screen, int scale_percent) {
    const int width = smaller(screen.width, IDEAL_WIDTH * scale_percent / 100);
    const int height =
        smaller(screen.height, IDEAL_HEIGHT * scale_percent / 100);
    return (Area){screen.x + (screen.width - width) / 2,
                  screen.y + (screen.height - height) / 2, width, height};
}

static Area frame_for(const Settings *settings, WindowRole role, Area screen) {
    const Area all = shared_area(screen, settings->scale_percent);
    const int column = all.width * COLUMN_PERCENT / 100;
    if (role == WINDOW_TABLE)
        return (Area){all.x, all.y, all.width - column - GUTTER, all.height};
    const bool has_spectator =
        role == WINDOW_SPECTATOR || settings->places[WINDOW_SPECTATOR].open;
    const int count = has_spectator ? 3 : 2;
    const int index = (int)role - WINDOW_BLUE_CONSOLE;
    const int top = (all.height + GUTTER) * index / count;
    const int bottom = (all.height + GUTTER) * (index + 1) / count - GUTTER;
    return (Area){all.x + all.width - column, all.y + top, column,
                  bottom - top};
}

WindowPlace tile_for(const Settings *settings, WindowRole role, Area screen,
                     Borders borders) {
    const Area frame = frame_for(settings, role, screen);
    const WindowPlace place = {settings->places[role].open, frame.x, frame.y,
                               frame.width - borders.left - borders.right,
                               frame.height - borders.top - borders.bottom};
    return kept_on_screen(place, screen, borders);
}

WindowPlace kept_on_screen(WindowPlace place, Area screen, Borders borders) {
    const int width = screen.width - borders.left - borders.right;
    const int height = screen.height - borders.top - borders.bottom;
    place.width = between(1, place.width, width);
    place.height = between(1, place.height, height);
    place.x = between(screen.x, place.x, screen.x + width - place.width);
    place.y = between(screen.y, place.y, screen.y + height - place.height);
    return place;
}

int usual_scale_percent(Area screen) {
    const int percent =
        100 * smaller(screen.width, screen.height) / PLAIN_HEIGHT;
    return between(100, percent - percent % SCALE_STEP_PERCENT,
                   MOST_SCALE_PERCENT);
}
