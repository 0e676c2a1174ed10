#include "ui/table/offers.h"

#include "base/memory.h"
#include "referee/console/consent.h"
#include "referee/referee.h"
#include "ui/scores/standings.h"
#include "ui/table/commands.h"
#include "ui/widgets/button.h"

#include <math.h>

enum {
    PADDING = 10,
    BUTTON_HEIGHT = 28,
    BUTTON_GAP = 6,
    MOST_LINES = 4,
    /* Playing on for this many actions is an answer too. */
    PATIENCE = 8
};

static const char *const STANDSTILLS[] = {
    [STANDSTILL_REPEATED] = "The same position keeps coming back.",
    [STANDSTILL_BLOCKED] = "The goal is blocked, and may stay so.",
    [STANDSTILL_IDLE] = "Neither side has gained for a long while."};

/* Draws a card with `words`, and returns the room for `rows` of buttons. */
static Rect flow_question(Table *table, Rect *area, const char *words,
                          float rows) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_TEXT);
    const float buttons = rows * (BUTTON_HEIGHT + BUTTON_GAP);
    const float height = fminf(
        MOST_LINES * pen_line_height(pen),
        canvas_paragraph_height(canvas, area->width - 2 * PADDING, pen, words));
    const Rect card = cut_top(area, height + buttons + 2 * PADDING);
    Rect inside = rect_inset(card, PADDING);
    cut_top(area, GAP);
    draw_card(canvas, card);
    canvas_outline(canvas, card, CARD_RADIUS, 2, COLOUR_GOLD);
    const Rect room = cut_bottom(&inside, buttons - BUTTON_GAP);
    canvas_clip(canvas, inside);
    canvas_paragraph(canvas, inside, ALIGN_LEFT, pen, words);
    canvas_unclip(canvas);
    return room;
}

static void answer(void *context, size_t accepts) {
    Table *table = context;
    Text why = {0};
    Side asker;
    if (consent_pending(&asker, NULL) != REQUEST_NONE)
        consent_answer(other_side(asker), accepts, &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

static bool flow_request(Table *table, Rect *area) {
    Text what = {0}, words = {0};
    Side asker;
    if (consent_pending(&asker, &what) == REQUEST_NONE)
        return false;
    const Button buttons[] = {
        {"Accept", choice(answer, table, true), .style = BUTTON_MAIN},
        {"Decline", .command = choice(answer, table, false)}};
    text_addf(&words, "%s asks to %s. Does %s agree?",
              scene_name(&table->live, asker), text_string(&what),
              scene_name(&table->live, other_side(asker)));
    draw_button_row(&table->widgets,
                    flow_question(table, area, text_string(&words), 1), buttons,
                    COUNT_OF(buttons));
    table->first_stop = buttons[0].command;
    text_free(&what);
    text_free(&words);
    return true;
}

static void play_on(void *context) {
    Table *table = context;
    table->lull.is_answered = true;
}

void offer_draw(void *context) {
    Table *table = context;
    const Side mover = scene_mover(&table->live);
    Text why = {0};
    table->lull.is_answered |= table->lull.kind != STANDSTILL_NONE;
    consent_offer_draw(
        record_is_person(table->live.record, mover) ? mover : other_side(mover),
        &why);
    if (consent_awaits_computer())
        banner_show(&table->note, BANNER_HINT,
                    "The computer is weighing your offer…");
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

/* Tells whether to speak of a standstill, which is done once in a game. */
static bool follow_lull(Table *table) {
    Lull *lull = &table->lull;
    const Record *record = table->live.record;
    if (lull->is_answered || !game_has_board(&record->game) ||
        record_people(record) == 0 || scene_is_over(&table->live))
        return false;
    if (lull->kind == STANDSTILL_NONE) {
        lull->kind = headway_follow(&lull->headway, record);
        lull->step = record->length;
    }
    lull->is_answered =
        record->length < lull->step || record->length > lull->step + PATIENCE;
    return lull->kind != STANDSTILL_NONE && !lull->is_answered;
}

static void flow_lull(Table *table, Rect *area) {
    const Button buttons[] = {
        {"Offer a draw", command(offer_draw, table), .size = SIZE_SMALL},
        {"Keep playing", command(play_on, table), .size = SIZE_SMALL}};
    Text words = {0};
    text_addf(&words, "This game seems to be going nowhere. %s",
              STANDSTILLS[table->lull.kind]);
    const bool has_gallery = !desk_has_only_table(table->desk);
    Rect room =
        flow_question(table, area, text_string(&words), has_gallery ? 2 : 1);
    text_free(&words);
    table->first_stop = has_gallery ? choice(show_page, table, PAGE_GALLERY)
                                    : buttons[0].command;
    if (has_gallery)
        draw_button(&table->widgets, cut_top(&room, BUTTON_HEIGHT),
                    (Button){"Try another game", table->first_stop, BUTTON_MAIN,
                             .size = SIZE_SMALL, .icon = ICON_GAMES});
    draw_button_row(&table->widgets, cut_bottom(&room, BUTTON_HEIGHT), buttons,
                    COUNT_OF(buttons));
}

void flow_offer(Table *table, Rect *area) {
    if (!flow_request(table, area) && follow_lull(table))
        flow_lull(table, area);
}

static void play_computer(void *context) {
    Table *table = context;
    const Side mover = scene_mover(&table->live);
    widgets_focus(&table->widgets, (Command){0});
    if (!record_is_person(table->live.record, mover))
        referee_seat(mover, (Player){PLAYER_HUMAN, 0}, NULL);
    referee_seat(other_side(mover),
                 level_player(table_game(table)->kind,
                              desk_settings(table->desk)->level),
                 NULL);
}

static void play_friend(void *context) {
    Table *table = context;
    widgets_focus(&table->widgets, (Command){0});
    for (Side side = BLUE; side <= RED; side++)
        if (!record_is_person(table->live.record, side))
            referee_seat(side, (Player){PLAYER_HUMAN, 0}, NULL);
    banner_show(
        &table->note, BANNER_NEWS,
        desk_has_only_table(table->desk)
            ? "Take turns at this screen. Each card can have a name."
            : "Take turns here, or each in your own console. Click a card "
              "to give a name.");
}

void draw_invitation(Table *table, Rect area, const char *advice) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    const Button buttons[] = {
        {"Play the computer", command(play_computer, table), BUTTON_MAIN,
         .icon = ICON_COMPUTER},
        {"Play a friend", command(play_friend, table), .icon = ICON_PERSON},
        {"See all games", choice(show_page, table, PAGE_GALLERY),
         .icon = ICON_GAMES}};
    const size_t first = record_people(table->live.record) == 1;
    const size_t end = desk_has_only_table(table->desk) ? COUNT_OF(buttons) - 1
                                                        : COUNT_OF(buttons);
    if (record_people(table->live.record) == 2 &&
        !is_command(table->first_stop))
        table->first_stop = buttons[0].command;
    const float rows = (float)(end - first);
    const float height =
        clamped(floorf((area.height + BUTTON_GAP) / rows) - BUTTON_GAP,
                BUTTON_HEIGHT, control_height(&table->widgets));
    for (size_t i = first; i < end && area.height >= height; i++) {
        draw_button(&table->widgets, cut_top(&area, height), buttons[i]);
        cut_top(&area, BUTTON_GAP);
    }
    cut_top(&area, 2);
    if (canvas_paragraph_height(canvas, area.width, pen, advice) <= area.height)
        canvas_paragraph(canvas, area, ALIGN_LEFT, pen, advice);
}
