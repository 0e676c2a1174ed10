#include "ui/table/sidebar.h"

#include "referee/flow.h"
#include "referee/referee.h"
#include "ui/scoreboard.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/commands.h"
#include "ui/table/ending_card.h"
#include "ui/table/offers.h"
#include "ui/table/real_dice.h"
#include "ui/table/seat_menu.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>

static const float SIDEBAR_SHARE = 0.275F, MOST_PROBLEM_SHARE = 0.27F;

enum {
    LEAST_SIDEBAR_WIDTH = 232,
    LEAST_COMPACT_WIDTH = 300,
    MOST_SIDEBAR_WIDTH = 340,
    SEAT_HEIGHT = 58,
    TIGHT_SEAT_HEIGHT = 46,
    BAR_ROOM = 10,
    STATUS_PADDING = 5,
    HEADLINE_SIZE = 16,
    HEADLINE_HEIGHT = 24,
    /* Two lines are always allowed, so that the list seldom shifts. */
    LEAST_DETAIL_LINES = 2,
    LAST_BUTTON_WIDTH = 88,
    COMPACT_WORDS_HEIGHT = 82,
    COACH_HEIGHT = 92
};

static bool is_below(const Table *table) {
    const Rect window = canvas_bounds(table->widgets.canvas);
    return desk_has_only_table(table->desk) && window.height > window.width;
}

bool sidebar_is_compact(const Table *table) {
    return is_below(table) ||
           (desk_has_only_table(table->desk) &&
            canvas_bounds(table->widgets.canvas).height < PHONE_HEIGHT);
}

static float seat_height_of(const Table *table, bool is_roomy) {
    return (float)((is_roomy ? SEAT_HEIGHT : TIGHT_SEAT_HEIGHT) +
                   (table->screen->draw_bar ? BAR_ROOM : 0));
}

static Rect cut_below(const Table *table, Rect *area, float most_stage_height,
                      float least_middle) {
    const float words =
        shows_ending(table)
            ? brief_ending_height(table, area->width, true) + GAP
            : COMPACT_WORDS_HEIGHT;
    const float least =
        seat_height_of(table, false) + words + control_height(&table->widgets) +
        2 * GAP + least_middle + (shows_coach(table) ? (float)COACH_HEIGHT : 0);
    const Rect sidebar = cut_bottom(
        area, floorf(fmaxf(least, area->height - most_stage_height - GAP)));
    cut_bottom(area, GAP);
    return sidebar;
}

Rect cut_sidebar(const Table *table, Rect *area, Point most_stage,
                 float least_middle) {
    if (is_below(table))
        return cut_below(table, area, most_stage.y, least_middle);
    const float least = sidebar_is_compact(table)
                            ? fminf(LEAST_COMPACT_WIDTH, area->width / 2)
                            : LEAST_SIDEBAR_WIDTH;
    const float width =
        floorf(clamped(area->width * SIDEBAR_SHARE, least, MOST_SIDEBAR_WIDTH));
    const float spare = area->width - width - MARGIN - most_stage.x;
    const float more = clamped(spare, 0, MOST_SIDEBAR_WIDTH - width);
    const float margin = floorf(fmaxf(0, spare - more) / 2);
    cut_left(area, margin);
    cut_right(area, margin);
    const Rect sidebar = cut_right(area, floorf(width + more));
    cut_right(area, MARGIN);
    return sidebar;
}

static void replace(Text *text, const char *string) {
    text_truncate(text, 0);
    text_add(text, string);
}

Status table_status(const Table *table) {
    Status status = status_of(&table->scene);
    const Due due =
        scene_is_rolling(&table->live) ? DUE_NOTHING : referee_due();
    if (table->stepping.looks_back) {
        text_truncate(&status.detail, 0);
        text_addf(&status.detail, "Step %zu of %zu. %s to return to the game.",
                  table->scene.step, table->live.step,
                  desk_is_touched(table->desk) ? "Tap the last arrow"
                                               : "Press Esc");
        replace(&status.headline, "Looking back");
        status.colour = COLOUR_GOLD;
    } else if (shows_ending(table)) {
        replace(&status.headline, "Game over");
        status.colour = COLOUR_TEXT;
    } else if (due == DUE_PAUSED) {
        replace(&status.headline, "Paused");
        replace(&status.detail, "Resume lets the computers play on.");
    } else if (due == DUE_CONTINUE && table->live.step > 0) {
        replace(&status.detail, "Continue when you are ready.");
    }
    return status;
}

float least_list_height(const Table *table) {
    return sidebar_is_compact(table) ? 0 : LEAST_LEDGER_HEIGHT;
}

void flow_note(Table *table, Rect *area) {
    flow_banner(&table->widgets, area, &table->note,
                area->height - GAP - least_list_height(table), (Command){0});
}

void flow_problem(Table *table, Rect *stage) {
    flow_banner(&table->widgets, stage, &table->problem,
                stage->height * MOST_PROBLEM_SHARE, command(new_game, table));
}

/* Draws a player at `rect`, which opens the menu of who may sit there. */
static void draw_seat_picker(Table *table, Rect rect, Side side) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    Rect line = draw_seat(canvas, rect, &table->scene, side);
    Text seated = {0};
    draw_control_state(canvas, rect, CARD_RADIUS,
                       widgets_add(&table->widgets, rect,
                                   choice(open_seat_menu, table, side), true));
    if (line.height <= 0)
        return;
    describe_seat(&table->scene, side, &seated);
    const char *label = text_string(&seated);
    const float width = fminf(canvas_text_width(canvas, pen, label) + 1,
                              line.width - MENU_ARROW_WIDTH);
    canvas_text(canvas, cut_left(&line, width), ALIGN_LEFT, pen, label);
    draw_menu_arrow(canvas, cut_left(&line, MENU_ARROW_WIDTH), pen.colour);
    text_free(&seated);
}

bool can_pause(const Table *table) {
    return referee_due() == DUE_PAUSED ||
           record_people(table->live.record) == 0;
}

Button pause_button(Table *table) {
    const bool paused = referee_due() == DUE_PAUSED;
    return (Button){paused ? "Resume" : "Pause", command(toggle_pause, table),
                    .style = paused ? BUTTON_MAIN : BUTTON_PLAIN};
}

static void resign(void *context, size_t side) {
    table_submit(context, (Action){.kind = ACTION_RESIGN, .side = (Side)side});
}

/* It takes this second click, so that a slip cannot end the game. */
static void open_resign_menu(void *context) {
    Table *table = context;
    const Scene *live = &table->live;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    for (Side side = BLUE; side <= RED; side++) {
        Text label = {0};
        if (scene_addresses(live, side))
            text_add(&label, "Give up this game");
        else
            text_addf(&label, "%s resigns", scene_name(live, side));
        if (record_is_person(live->record, side))
            menu_add(menu, (MenuItem){text_string(&label),
                                      .command = choice(resign, table, side)});
        text_free(&label);
    }
    if (table->screen->can_be_drawn)
        menu_add(menu,
                 (MenuItem){live->audience == AUDIENCE_ALL ? "Agree a draw"
                                                           : "Offer a draw",
                            .command = command(offer_draw, table)});
    menu_add(menu, (MenuItem){.label = "Keep playing", .starts_group = true});
}

Button play_again_button(Table *table) {
    return (Button){"Play again", command(new_game, table),
                    .style = BUTTON_MAIN};
}

static Button last_button(Table *table) {
    if (table->stepping.looks_back) {
        Button button = play_on_button(table);
        button.label = "Play on";
        return button;
    }
    const bool is_over = scene_is_over(&table->live);
    if (is_over && !shows_ending(table))
        return play_again_button(table);
    if (can_pause(table) && !is_over)
        return pause_button(table);
    return (Button){"Resign", command(open_resign_menu, table),
                    .has_menu = true, .disabled = is_over};
}

static Pen detail_pen(void) {
    return regular_pen(SIZE_SMALL, COLOUR_DIM);
}

static float status_height(const Table *table, float width,
                           const Status *status) {
    const float detail =
        canvas_paragraph_height(table->widgets.canvas, width - 2 * CARD_PADDING,
                                detail_pen(), text_string(&status->detail));
    const float apart =
        table->live.audience == AUDIENCE_ALL ? GAP + STATUS_PADDING : 0;
    return apart + HEADLINE_HEIGHT + GAP +
           fmaxf(LEAST_DETAIL_LINES * pen_line_height(detail_pen()), detail);
}

static void draw_status(Table *table, Rect area, const Sidebar *sidebar) {
    Canvas *canvas = table->widgets.canvas;
    const Status *status = &sidebar->status;
    cut_left(&area, CARD_PADDING);
    cut_right(&area, CARD_PADDING);
    Rect line = cut_top(&area, HEADLINE_HEIGHT);
    if (sidebar->action.label)
        draw_button_at_right(&table->widgets, &line, sidebar->action);
    canvas_text(canvas, line, ALIGN_LEFT,
                bold_pen(HEADLINE_SIZE, status->colour),
                text_string(&status->headline));
    canvas_paragraph(canvas, area, ALIGN_LEFT, detail_pen(),
                     text_string(&status->detail));
}

/* The status is in your own card. Where it is nobody's, it has one to itself.
 */
static void draw_lower_card(Table *table, Rect area, float seat_height,
                            const Sidebar *sidebar) {
    Canvas *canvas = table->widgets.canvas;
    Rect card = area, seat;
    if (table->live.audience == AUDIENCE_ALL) {
        card = seat = cut_bottom(&area, seat_height);
        cut_bottom(&area, GAP);
        draw_card(canvas, area);
        cut_top(&area, STATUS_PADDING);
    } else {
        seat = cut_top(&area, seat_height);
    }
    draw_seat_card(canvas, card, &table->scene, sidebar->nearer);
    draw_seat_picker(table, seat, sidebar->nearer);
    draw_status(table, area, sidebar);
}

static void draw_seat_alone(Table *table, Rect rect, Side side) {
    draw_seat_card(table->widgets.canvas, rect, &table->scene, side);
    draw_seat_picker(table, rect, side);
}

static void draw_column(Table *table, Rect area, const Sidebar *sidebar,
                        bool is_roomy) {
    const float seat_height = seat_height_of(table, is_roomy);
    const Rect lower =
        cut_bottom(&area, seat_height + status_height(table, area.width,
                                                      &sidebar->status));
    cut_bottom(&area, GAP);
    draw_seat_alone(table, cut_top(&area, seat_height),
                    other_side(sidebar->nearer));
    cut_top(&area, GAP);
    flow_offer(table, &area);
    flow_note(table, &area);
    sidebar->draw_middle(table, area);
    draw_lower_card(table, lower, seat_height, sidebar);
}

static void flow_status_card(Table *table, Rect *area, const Sidebar *sidebar) {
    Canvas *canvas = table->widgets.canvas;
    const float detail = canvas_paragraph_height(
        canvas, area->width - 2 * CARD_PADDING, detail_pen(),
        text_string(&sidebar->status.detail));
    Rect card =
        cut_top(area, fmaxf(COMPACT_WORDS_HEIGHT - GAP,
                            HEADLINE_HEIGHT + detail + GAP + STATUS_PADDING));
    cut_top(area, GAP);
    draw_card(canvas, card);
    cut_top(&card, STATUS_PADDING);
    canvas_clip(canvas, card);
    draw_status(table, card, sidebar);
    canvas_unclip(canvas);
}

static void draw_compactly(Table *table, Rect area, const Sidebar *sidebar) {
    Rect seats = cut_top(&area, seat_height_of(table, false));
    const Side left = table->live.audience == AUDIENCE_RED ? RED : BLUE;
    const float width = floorf((seats.width - GAP) / 2);
    cut_top(&area, GAP);
    draw_seat_alone(table, cut_left(&seats, width), left);
    draw_seat_alone(table, cut_right(&seats, width), other_side(left));
    const float top = area.y;
    flow_note(table, &area);
    if (area.y == top)
        flow_offer(table, &area);
    /* Under a note, the status gives way to the buttons for a real die. */
    if (!shows_ending(table) &&
        (area.y == top ||
         (area.height >= COMPACT_WORDS_HEIGHT && !real_dice_are_due(table))))
        flow_status_card(table, &area, sidebar);
    /* The ending's card is the first of the middle, and cannot be cut short. */
    if (area.y == top || !shows_ending(table) ||
        area.height >= brief_ending_height(table, area.width, true))
        sidebar->draw_middle(table, area);
}

void draw_sidebar(Table *table, Rect area, Sidebar sidebar) {
    const bool is_roomy = area.height >= ROOMY_HEIGHT;
    if (scene_addresses(&table->live, other_side(sidebar.nearer)))
        sidebar.nearer = other_side(sidebar.nearer);
    Rect footer = cut_bottom(&area, control_height(&table->widgets));
    cut_bottom(&area, GAP);
    const Rect last = cut_right(&footer, LAST_BUTTON_WIDTH);
    /* Beside the status it would be small for a finger, and notes hide that. */
    if (sidebar_is_compact(table) && sidebar.action.label) {
        cut_right(&footer, STATUS_PADDING);
        draw_button_at_right(&table->widgets, &footer, sidebar.action);
        sidebar.action = (Button){0};
    }
    if (sidebar_is_compact(table))
        draw_compactly(table, area, &sidebar);
    else
        draw_column(table, area, &sidebar, is_roomy);
    draw_stepper(table, footer);
    draw_button(&table->widgets, last, last_button(table));
    status_free(&sidebar.status);
}
