#include "ui/table/grid/stage.h"

#include "base/memory.h"
#include "ui/scoreboard.h"
#include "ui/table/commands.h"
#include "ui/table/grid/move_entry.h"
#include "ui/table/grid/move_list.h"
#include "ui/table/sidebar.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>
#include <string.h>

static const Colour DOT_INKS[SIDE_COUNT] = {{0x2f, 0x5f, 0xb5, 0x8c},
                                            {0xb8, 0x3a, 0x33, 0x8c}};
static const Colour CHOSEN_TINTS[SIDE_COUNT] = {{0xa6, 0xc4, 0xec, 0xeb},
                                                {0xf3, 0xab, 0x9b, 0xeb}};
static const Colour ARROW_INK = {0x1d, 0x9a, 0x55, 0xd9};
static const float LIFTED_OPACITY = 0.3F, HOVER_STRENGTH = 0.65F;

enum { ENDING_WIDTH = 330, ENDING_PADDING = 18, ENDING_HEADLINE_SIZE = 28 };

static void draw_last_move(Canvas *canvas, const BoardLayout *layout,
                           const Scene *scene) {
    /* A pass and the next roll may have come since. */
    enum { MOST_STEPS_BACK = 4 };
    for (size_t i = 0; i < MOST_STEPS_BACK && i < scene->step; i++) {
        const Action action = scene->record->steps[scene->step - i].action;
        if (!action_is_move(action))
            continue;
        const Colour tint = faded(COLOUR_GOLD, 0.55F);
        canvas_fill(canvas, square_rect(layout, action.grid.from), 0, tint);
        canvas_fill(canvas, square_rect(layout, action.grid.to), 0, tint);
        return;
    }
}

static void draw_chosen_square(Canvas *canvas, const BoardLayout *layout,
                               Square square, Side side, float strength) {
    canvas_fill(canvas, square_rect(layout, square), 0,
                faded(CHOSEN_TINTS[side], strength));
}

static void draw_targets(Canvas *canvas, const BoardLayout *layout,
                         const Position *position, Bitboard targets) {
    const Bitboard occupied = position->pieces[BLUE] | position->pieces[RED];
    const Colour ink = DOT_INKS[position_mover(position)];
    const float size = layout->square_size;
    while (targets) {
        const Square square = take_square(&targets);
        const Rect rect = square_rect(layout, square);
        if (has_square(occupied, square))
            canvas_outline(canvas, rect_inset(rect, size * 0.02F), size * 0.48F,
                           size * 0.07F, ink);
        else
            canvas_fill(canvas, rect_inset(rect, size * 0.38F), size * 0.12F,
                        ink);
    }
}

static void draw_cross(Canvas *canvas, Rect square) {
    const float size = square.width;
    const Point centre = rect_centre(square);
    const float arm = size * 0.15F;
    canvas_fill(canvas, rect_inset(square, size * 0.12F), size * 0.38F,
                faded(COLOUR_BLACK, 0.5F));
    for (int i = 0; i < 2; i++) {
        const float rise = i == 0 ? arm : -arm;
        const Point stroke[] = {{centre.x - arm, centre.y - rise},
                                {centre.x + arm, centre.y + rise}};
        canvas_line(canvas, stroke, COUNT_OF(stroke), size * 0.07F,
                    COLOUR_WHITE);
    }
}

static void draw_arrow(Canvas *canvas, const BoardLayout *layout, Square from,
                       Square to, Colour colour) {
    const Point start = rect_centre(square_rect(layout, from));
    const Point tip = rect_centre(square_rect(layout, to));
    const float angle = atan2f(tip.y - start.y, tip.x - start.x);
    const float size = layout->square_size;
    const float length = hypotf(tip.x - start.x, tip.y - start.y) / size;
    const float neck = length - 0.3F;
    /* Along and across the arrow, in squares. */
    Point shape[] = {{0.16F, -0.08F},     {neck, -0.08F}, {neck, -0.22F},
                     {length + 0.08F, 0}, {neck, 0.22F},  {neck, 0.08F},
                     {0.16F, 0.08F}};
    for (size_t i = 0; i < COUNT_OF(shape); i++) {
        const float along = shape[i].x * size;
        const float across = shape[i].y * size;
        shape[i].x = start.x + along * cosf(angle) - across * sinf(angle);
        shape[i].y = start.y + along * sinf(angle) + across * cosf(angle);
    }
    canvas_polygon(canvas, shape, COUNT_OF(shape), colour);
}

/* Shows, above the pieces, what a legal move would take, convert and push. */
static void draw_preview(Canvas *canvas, const BoardLayout *layout,
                         const Rules *rules, const Position *position,
                         GridAction move) {
    MoveEffect effect = rules_effect(rules, position, move);
    const float size = layout->square_size;
    while (effect.removed)
        draw_cross(canvas, square_rect(layout, take_square(&effect.removed)));
    while (effect.converted) {
        const Rect rect = square_rect(layout, take_square(&effect.converted));
        draw_token(canvas, position_mover(position), rect_centre(rect),
                   size * 0.46F);
    }
    if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE)
        draw_arrow(canvas, layout, effect.pushed_from, effect.pushed_to,
                   faded(COLOUR_WINDOW, 0.6F));
}

static void draw_cursor(Canvas *canvas, const BoardLayout *layout,
                        Square square) {
    const Rect rect = square_rect(layout, square);
    canvas_outline(canvas, rect, 4, 5, COLOUR_WINDOW);
    canvas_outline(canvas, rect_inset(rect, 1.5F), 3, 2, COLOUR_WHITE);
}

static void draw_resting_pieces(const Table *table, Position position) {
    Canvas *canvas = table->widgets.canvas;
    const MoveEntry *entry = &table->entry;
    if (entry_is_dragging(entry)) {
        position.pieces[position.mover] &= ~square_bit(entry->chosen);
        draw_piece(canvas, position_mover(&position),
                   square_rect(&table->layout, entry->chosen), LIFTED_OPACITY);
        draw_pieces(canvas, &table->layout, &position);
    } else {
        draw_scene_pieces(canvas, &table->layout, &table->scene,
                          entry->dropped_step == table->scene.step);
    }
}

static void draw_game(const Table *table, const Position *position) {
    Canvas *canvas = table->widgets.canvas;
    const BoardLayout *layout = &table->layout;
    const Rules *rules = table_game(table)->grid;
    const Side mover = position_mover(position);
    const Square from = entry_piece(table);
    const Square aim = entry_aim(&table->entry);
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
    if (table->entry.shows_cursor && !table->stepping.looks_back)
        draw_cursor(canvas, &table->layout, table->entry.cursor);
    if (shows_ending(table))
        draw_ending(table);
}

void draw_dragged_piece(const Table *table) {
    const float size = roundf(table->layout.square_size * 1.12F);
    if (entry_is_dragging(&table->entry))
        draw_piece(table->widgets.canvas, scene_mover(&table->live),
                   rect_around(table->entry.pointer, size, size), 1);
}

void draw_watched_board(Canvas *canvas, Rect room, const Scene *scene) {
    const Position *position = &scene_state(scene)->grid;
    const BoardLayout layout = board_layout(room, position, false);
    draw_board(canvas, &layout, scene->record->game.grid, position);
    draw_last_move(canvas, &layout, scene);
    draw_scene_pieces(canvas, &layout, scene, false);
}
