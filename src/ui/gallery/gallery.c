#include "ui/gallery/gallery.h"

#include "base/memory.h"
#include "referee/observers.h"
#include "ui/gallery/exhibit_card.h"
#include "ui/gallery/shelf.h"
#include "ui/table/commands.h"
#include "ui/table/toolbar.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/segments.h"

#include <math.h>
#include <stdlib.h>

enum {
    LEAST_CARD_WIDTH = 256,
    MOST_CARD_WIDTH = 380,
    HEADING_HEIGHT = 40,
    TABS_HEIGHT = 30,
    LEAST_COLUMNS = 3,
    USUAL_TILE_WIDTH = 152,
    TILE_RIM = 5, /* half of the gap between two */
    WORDS_HEIGHT = 44,
    DASH = 4
};

static const float CARD_SHARE = 0.3F;

static const char *const TAB_NAMES[TAB_COUNT] = {
    "All", "Races", "Battles", "Lines", "Dice", "Yours", "Saved"};

typedef struct {
    Page page;
    Shelf shelf;
    ExhibitCard card;
    size_t chosen;
    bool reveals_chosen; /* in the next frame */
    double clicked_at;   /* on the chosen tile */
    Scroll scroll;
    size_t columns, rows; /* in view, as last drawn */
} Gallery;

static void choose(Gallery *gallery, size_t index) {
    gallery->chosen = index;
    gallery->clicked_at = -INFINITY;
    exhibit_card_show(&gallery->card, shelf_at(&gallery->shelf, index));
}

static void click_tile(void *context, size_t index) {
    Gallery *gallery = context;
    Table *table = gallery->page.table;
    const double now = desk_now(table->desk);
    if (index >= gallery->shelf.count)
        return;
    if (index != gallery->chosen) {
        choose(gallery, index);
    } else if (now < gallery->clicked_at + DOUBLE_CLICK_SECONDS) {
        exhibit_card_start(&gallery->card);
        return;
    }
    gallery->clicked_at = now;
    widgets_focus(&table->widgets, choice(click_tile, gallery, index));
}

/* The chosen tile has the keyboard, so that Tab leads on to its card. */
static void go_to(Gallery *gallery, size_t index) {
    if (index != gallery->chosen && index < gallery->shelf.count)
        choose(gallery, index);
    gallery->reveals_chosen = true;
    widgets_focus(&gallery->page.table->widgets,
                  choice(click_tile, gallery, gallery->chosen));
}

/* Keeps to the chosen game, if the tab has it. */
static void restock(Gallery *gallery, ShelfTab tab) {
    const Exhibit *chosen = gallery->card.exhibit;
    const char *live = table_game(gallery->page.table)->source;
    char *source = copy_string(chosen ? chosen->source : live ? live : "basic");
    shelf_stock(&gallery->shelf, tab);
    choose(gallery, shelf_find(&gallery->shelf, source));
    free(source);
}

/* Someone who comes back from another window may have mended the file. */
static void look_again(Gallery *gallery) {
    const Exhibit *chosen = gallery->card.exhibit;
    if (chosen && chosen->problem.length > 0)
        restock(gallery, gallery->shelf.tab);
}

static void choose_tab(void *context, size_t tab) {
    Gallery *gallery = context;
    restock(gallery, (ShelfTab)tab);
    gallery->scroll.offset = 0;
    gallery->reveals_chosen = true;
}

static void draw_heading(Gallery *gallery, Rect row) {
    Widgets *widgets = &gallery->page.table->widgets;
    Canvas *canvas = widgets->canvas;
    const Pen pen = bold_pen(SIZE_TITLE, COLOUR_TEXT);
    const Segments tabs = {TAB_NAMES, TAB_COUNT, gallery->shelf.tab,
                           choice(choose_tab, gallery, 0), .are_tabs = true};
    const float width = segments_width(canvas, tabs);
    row = cut_top(&row, TABS_HEIGHT);
    if (width + canvas_text_width(canvas, pen, "Games") + GAP < row.width) {
        canvas_text(canvas, row, ALIGN_LEFT, pen, "Games");
        row = cut_right(&row, width);
    }
    draw_segments(widgets, row, tabs);
}

static void draw_dashed_border(Canvas *canvas, Rect rect) {
    const float corner = CARD_RADIUS;
    canvas_outline(canvas, rect, corner, 1, COLOUR_EDGE);
    for (int i = 0; (float)i < rect.width - 2 * corner; i += 2 * DASH)
        for (int end = 0; end < 2; end++)
            canvas_fill(canvas,
                        (Rect){rect.x + corner + (float)i,
                               rect.y - 1 + (float)end * (rect.height - 1),
                               DASH, 3},
                        0, COLOUR_WINDOW);
    for (int i = 0; (float)i < rect.height - 2 * corner; i += 2 * DASH)
        for (int end = 0; end < 2; end++)
            canvas_fill(canvas,
                        (Rect){rect.x - 1 + (float)end * (rect.width - 1),
                               rect.y + corner + (float)i, 3, DASH},
                        0, COLOUR_WINDOW);
}

static void draw_invitation(Canvas *canvas, Rect rect, const char *label) {
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    const float width = canvas_text_width(canvas, pen, label) + 1;
    Rect box =
        rect_around(rect_centre(rect), ICON_SIZE + GAP + width, LINE_HEIGHT);
    draw_dashed_border(canvas, rect);
    draw_icon(canvas, ICON_PENCIL, rect_centre(cut_left(&box, ICON_SIZE)),
              COLOUR_TEXT);
    canvas_text(canvas, cut_right(&box, width), ALIGN_LEFT, pen, label);
}

/* Words that are a little too wide are made smaller, rather than cut. */
static void draw_fitted(Canvas *canvas, Rect box, Pen pen, const Text *words) {
    pen = pen_to_fit(canvas, pen, SIZE_CAPTION, box.width, text_string(words));
    canvas_text(canvas, box, ALIGN_LEFT, pen, text_string(words));
}

static void draw_game_tile(Canvas *canvas, Rect rect, Exhibit *exhibit) {
    const float padding = rect.width < USUAL_TILE_WIDTH - 2 * TILE_RIM
                              ? (float)GAP
                              : (float)CARD_PADDING;
    draw_card(canvas, rect);
    Rect words = cut_bottom(&rect, WORDS_HEIGHT);
    draw_exhibit(canvas, rect_inset(rect, padding - 1), exhibit);
    words.y -= padding / 4;
    cut_left(&words, padding);
    cut_right(&words, padding / 3);
    draw_fitted(canvas, cut_top(&words, LINE_HEIGHT),
                bold_pen(SIZE_BODY, COLOUR_TEXT), &exhibit->title);
    draw_fitted(canvas, cut_top(&words, SIZE_SMALL + 3),
                regular_pen(SIZE_SMALL, COLOUR_DIM), &exhibit->line);
}

static void draw_tile(Gallery *gallery, Rect rect, size_t index) {
    Widgets *widgets = &gallery->page.table->widgets;
    Canvas *canvas = widgets->canvas;
    Exhibit *exhibit = shelf_at(&gallery->shelf, index);
    const bool is_chosen = index == gallery->chosen;
    ControlState state = widgets_add(
        widgets, rect, choice(click_tile, gallery, index), is_chosen);
    if (rect_overlap(rect, gallery->scroll.area).height <= 0)
        return;
    if (exhibit->kind == EXHIBIT_INVITATION)
        draw_invitation(canvas, rect, text_string(&exhibit->title));
    else
        draw_game_tile(canvas, rect, exhibit);
    if (is_chosen)
        canvas_outline(canvas, rect_inset(rect, -2), CARD_RADIUS + 2,
                       state.focused ? 3 : 2, COLOUR_GOLD);
    state.focused = false;
    draw_control_state(canvas, rect, CARD_RADIUS, state);
}

/* However far anyone scrolls, only the games in view take memory. */
static void unload_all_but(const Gallery *gallery, size_t first, size_t end) {
    for (size_t i = 0; i < gallery->shelf.count; i++)
        if ((i < first || i >= end) && i != gallery->chosen)
            exhibit_unload(shelf_at(&gallery->shelf, i));
}

static void draw_tiles(Gallery *gallery, Rect area) {
    Widgets *widgets = &gallery->page.table->widgets;
    Scroll *scroll = &gallery->scroll;
    const float room = area.width - SCROLL_BAR_WIDTH;
    const size_t columns =
        (size_t)fmaxf(LEAST_COLUMNS, room / USUAL_TILE_WIDTH);
    const size_t count = gallery->shelf.count;
    const size_t rows = (count + columns - 1) / columns;
    const size_t chosen_row = gallery->chosen / columns;
    const float width = floorf(room / (float)columns);
    const float height = width + WORDS_HEIGHT;
    gallery->columns = columns;
    gallery->rows = (size_t)fmaxf(1, area.height / height);
    scroll->area = area;
    if (gallery->reveals_chosen)
        scroll_reveal(scroll, scroll_row(scroll, height, chosen_row));
    gallery->reveals_chosen = false;
    scroll_begin(widgets, scroll, area, (double)rows * height);
    const RowRange range = scroll_rows(scroll, height);
    const size_t first = range.first * columns, end = range.end * columns;
    for (size_t i = first; i < end && i < count; i++) {
        Rect cell = scroll_row(scroll, height, i / columns);
        cut_left(&cell, width * (float)(i % columns));
        draw_tile(gallery, rect_inset(cut_left(&cell, width), TILE_RIM), i);
    }
    scroll_end(widgets);
    unload_all_but(gallery, first, end);
}

static void draw(Page *page, Rect window) {
    Gallery *gallery = (Gallery *)page;
    Canvas *canvas = page->table->widgets.canvas;
    flow_toolbar(page->table, &window);
    if (shelf_sift(&gallery->shelf))
        canvas_redraw_at(canvas, canvas_now(canvas));
    Rect area = rect_inset(window, MARGIN);
    const Rect card =
        cut_right(&area, clamped(floorf(window.width * CARD_SHARE),
                                 LEAST_CARD_WIDTH, MOST_CARD_WIDTH));
    Rect heading = cut_top(&area, HEADING_HEIGHT);
    cut_right(&heading, MARGIN);
    draw_heading(gallery, heading);
    area.x -= TILE_RIM;
    area.height += TILE_RIM;
    draw_tiles(gallery, area);
    if (gallery->card.exhibit)
        exhibit_card_draw(&gallery->card, card);
    else
        canvas_text(canvas, window, ALIGN_CENTRE,
                    regular_pen(SIZE_BODY, COLOUR_DIM),
                    "Each game that you play is kept here, to go on with.");
}

/* Returns where a key leads, or SIZE_MAX if it is not for moving. */
static size_t tile_for_key(const Gallery *gallery, int key) {
    const size_t at = gallery->chosen, last = gallery->shelf.count - 1;
    const size_t columns = gallery->columns, page = gallery->rows * columns;
    switch (key) {
    case KEY_LEFT:
        return at > 0 ? at - 1 : at;
    case KEY_RIGHT:
        return at + 1;
    case KEY_UP:
        return at >= columns ? at - columns : at;
    case KEY_DOWN:
        if (at / columns == last / columns)
            return at;
        return at + columns < last ? at + columns : last;
    case KEY_PAGE_UP:
        return at >= page ? at - page : at % columns;
    case KEY_PAGE_DOWN:
        return at + page < last ? at + page : last;
    case KEY_HOME:
        return 0;
    case KEY_END:
        return last;
    default:
        return SIZE_MAX;
    }
}

static bool take_key(Gallery *gallery, int key) {
    const size_t index = tile_for_key(gallery, key);
    if (key == KEY_ENTER || key == ' ')
        exhibit_card_start(&gallery->card);
    else if (index != SIZE_MAX)
        go_to(gallery, index);
    else
        return false;
    return true;
}

static bool tiles_have_keyboard(const Widgets *widgets) {
    const Command focused = widgets->focused;
    return !focused.run && (!focused.choose || focused.choose == click_tile);
}

static void handle_input(Page *page, const Input *input) {
    Gallery *gallery = (Gallery *)page;
    Widgets *widgets = &page->table->widgets;
    const int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key && input->control)
        run_shortcut(page->table, input);
    else if (key == KEY_ESCAPE)
        show_page(page->table, PAGE_GAME);
    else if (input->kind == INPUT_FOCUS)
        look_again(gallery);
    else if (input->kind == INPUT_TEXT && input->text[0] != ' ')
        go_to(gallery,
              shelf_jump(&gallery->shelf, gallery->chosen, input->text));
    else if (!(tiles_have_keyboard(widgets) && take_key(gallery, key)) &&
             !widgets_input(widgets, input))
        take_key(gallery, key);
}

/* Whatever is done to the game, by the toolbar or a console, should be seen. */
static void observe(void *context, const Event *event) {
    const Page *page = context;
    const EventKind kind = event->kind;
    if (kind == EVENT_NEW || kind == EVENT_OPEN || kind == EVENT_UNDO ||
        kind == EVENT_REDO || kind == EVENT_HINT)
        show_page(page->table, PAGE_GAME);
}

static void enter(Page *page) {
    Gallery *gallery = (Gallery *)page;
    choose_tab(gallery, TAB_ALL);
    go_to(gallery, gallery->chosen);
    observers_attach(observe, page);
}

static void leave(Page *page) {
    Gallery *gallery = (Gallery *)page;
    observers_detach(observe, page);
    exhibit_card_show(&gallery->card, NULL);
    shelf_free(&gallery->shelf);
}

Page *gallery_create(Table *table) {
    Gallery *gallery = allocate(1, sizeof *gallery);
    gallery->page =
        (Page){table, draw, handle_input, enter, leave, leave, NULL};
    gallery->card.table = table;
    gallery->columns = LEAST_COLUMNS;
    return &gallery->page;
}
