#include "ui/table/grid/stage.h"

#include "base/memory.h"
#include "ui/board/marks.h"
#include "ui/board/pieces.h"
#include "ui/scene/status.h"
#include "ui/table/commands.h"
#include "ui/table/sidebar.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <math.h>
#include <string.h>

static const Colour ARROW_INK = {0x1d, 0x9a, 0x55, 0xd9};
static const float LIFTED_OPACITY = 0.3F, HOVER_STRENGTH = 0.65F;

enum { ENDING_WIDTH = 330, ENDING_PADDING = 18, ENDING_HEADLINE_SIZE = 28 };

static void draw_resting_pieces(const Table *table, Position position) {
    Canvas *canvas = table->widgets.canvas;
    const Hand *hand = &table->hand;
    if (hand_is_dragging(hand)) {
        position.pieces[position.mover] &= ~square_bit(hand->chosen);
        draw_piece(canvas, position_mover(&position),
                   square_rect(&table->layout, hand->chosen), LIFTED_OPACITY);
        draw_pieces(canvas, &table->layout, &position);
    } else {
        draw_scene_pieces(canvas, &table->layout, &table->scene,
                          hand->dropped_step == table->scene.step);
    }
}

static void draw_game(const Table *table, const Position *position) {
    Canvas *canvas = table->widgets.canvas;
    const BoardLayout *layout = &table->layout;
    const Rules *rules = table_game(table)->grid;
    const Side mover = position_mover(position);
    const Square from = hand_piece(table);
    const Square aim = hand_aim(&table->hand);
    const Bitboard targets =
        from == NO_SQUARE ? 0 : rules_targets(rules, position, from);
    const Bitboard inviting =
        person_may_act(table) ? targets | position->pieces[mover] : 0;
    GridAction move = {GRID_MOVE, from, aim, 0};
    draw_last_move(canvas, layout, &table->scene);
    if (from != NO_SQUARE)
        draw_chosen_square(canvas, layout, from, mover, 1);
    if (aim != NO_SQUARE && aim != from && has_square(inviting, aim))
        draw_chosen_square(canvas, layout, aim, mover, HOVER_STRENGTH);
    draw_targets(canvas, layout, position, targets);
    draw_resting_pieces(table, *position);
    if (aim != NO_SQUARE && has_square(targets, aim) &&
        rules_allow(rules, position, &move, NULL))
        draw_preview(canvas, layout, rules, position, move);
}

static void draw_advice(const Table *table) {
    const GridAction *advised = table->has_hint ? &table->hint : NULL;
    if (table->stepping.looks_back) {
        const Blunder *blunder =
            review_blunder(&table->review, table->scene.step);
        advised = blunder ? &blunder->winning : NULL;
    }
    if (advised && advised->kind == GRID_MOVE)
        draw_arrow(table->widgets.canvas, &table->layout, advised->from,
                   advised->to, ARROW_INK);
}

bool shows_ending(const Table *table) {
    return scene_is_over(&table->scene) && table->scene.progress >= 1 &&
           !table->ending_dismissed && !table->set_up.active;
}

static void dismiss_ending(void *context) {
    Table *table = context;
    table->ending_dismissed = true;
}

/* A rule quoted in brackets reads badly if it is broken across lines. */
static void put_rule_on_own_line(Text *ending) {
    char *bracket = ending->chars ? strstr(ending->chars, " (") : NULL;
    if (bracket)
        *bracket = '\n';
}

static void draw_ending(Table *table) {
    Canvas *canvas = table->widgets.canvas;
    Status status = status_of(&table->scene);
    put_rule_on_own_line(&status.detail);
    const char *why = text_string(&status.detail);
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    const float headline = ENDING_HEADLINE_SIZE + MARGIN;
    const float height = canvas_paragraph_height(
        canvas, ENDING_WIDTH - 2 * ENDING_PADDING, pen, why);
    const Rect card = rect_around(
        rect_centre(table->layout.frame), ENDING_WIDTH,
        headline + height + MARGIN + CONTROL_HEIGHT + 2 * ENDING_PADDING);
    const Button buttons[] = {
        play_again_button(table),
        {"See the board", .command = command(dismiss_ending, table)}};
    Rect area = rect_inset(card, ENDING_PADDING);
    draw_raised_card(canvas, card, status.colour);
    canvas_text(canvas, cut_top(&area, headline), ALIGN_CENTRE,
                bold_pen(ENDING_HEADLINE_SIZE, status.colour),
                text_string(&status.headline));
    canvas_paragraph(canvas, area, ALIGN_CENTRE, pen, why);
    draw_button_row(&table->widgets, cut_bottom(&area, CONTROL_HEIGHT), buttons,
                    COUNT_OF(buttons));
    status_free(&status);
}

void draw_grid_stage(Table *table) {
    Canvas *canvas = table->widgets.canvas;
    const Position position = shown_position(table);
    draw_board(canvas, &table->layout, table_game(table)->grid, &position);
    mark_looking_back(table, table->layout.frame);
    if (table->set_up.active) {
        draw_pieces(canvas, &table->layout, &position);
    } else {
        draw_game(table, &position);
        draw_advice(table);
    }
    if (table->hand.shows_cursor && !table->stepping.looks_back)
        draw_cursor(canvas, &table->layout, table->hand.cursor);
    if (shows_ending(table))
        draw_ending(table);
}

void draw_dragged_piece(const Table *table) {
    const float size = roundf(table->layout.square_size * 1.12F);
    if (hand_is_dragging(&table->hand))
        draw_piece(table->widgets.canvas, scene_mover(&table->live),
                   rect_around(table->hand.pointer, size, size), 1);
}
