#include "ui/table/grid/stage.h"

#include "base/memory.h"
#include "ui/board/board_painter.h"
#include "ui/board/last_turn.h"
#include "ui/board/move_animation.h"
#include "ui/board/overlays.h"
#include "ui/scoreboard.h"
#include "ui/table/commands.h"
#include "ui/table/grid/arrivals.h"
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
static const float GHOST_OPACITY = 0.55F;

/* Radii, in squares. There are often many arrivals, so theirs are quieter. */
static const float TARGET_DOT = 0.12F, ARRIVAL_DOT = 0.07F;

enum { ENDING_WIDTH = 330, ENDING_PADDING = 18, ENDING_HEADLINE_SIZE = 28 };

static void draw_chosen_square(Canvas *canvas, const BoardLayout *layout,
                               Square square, Side side, float strength) {
    canvas_fill(canvas, square_rect(layout, square), 0,
                faded(CHOSEN_TINTS[side], strength));
}

static void draw_targets(Canvas *canvas, const BoardLayout *layout,
                         const Position *position, Bitboard targets,
                         float dot) {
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
            canvas_fill(canvas, rect_inset(rect, size * (0.5F - dot)),
                        size * dot, ink);
    }
}

/* Shows faintly what a legal move brings: a new piece, a new kind or a wall. */
static void draw_ghosts(Canvas *canvas, const BoardLayout *layout, Side mover,
                        GridAction move, MoveEffect effect) {
    if (effect.wall != NO_SQUARE)
        draw_piece(canvas, layout->spec, (Piece){mover, WALL_KIND},
                   square_rect(layout, effect.wall), GHOST_OPACITY);
    if (effect.wall != move.to &&
        (is_placement(move) || effect.copied || effect.new_kind != effect.kind))
        draw_piece(canvas, layout->spec, (Piece){mover, effect.new_kind},
                   square_rect(layout, move.to), GHOST_OPACITY);
}

/* Shows, above the pieces, what a legal move would bring, take, convert and
 * push. */
static void draw_preview(Canvas *canvas, const BoardLayout *layout,
                         const Rules *rules, const Position *position,
                         GridAction move) {
    MoveEffect effect = rules_effect(rules, position, move);
    const float size = layout->square_size;
    draw_ghosts(canvas, layout, position_mover(position), move, effect);
    draw_crosses(canvas, layout, effect.removed);
    while (effect.converted) {
        const Rect rect = square_rect(layout, take_square(&effect.converted));
        draw_token(canvas, position_mover(position), rect_centre(rect),
                   size * 0.46F);
    }
    if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE)
        draw_arrow(canvas, layout, effect.pushed_from, effect.pushed_to,
                   faded(COLOUR_WINDOW, 0.6F));
}

static void draw_resting_pieces(const Table *table, Position position) {
    Canvas *canvas = table->widgets.canvas;
    const MoveEntry *entry = &table->entry;
    if (entry_is_dragging(entry) && !entry->pressed_hand) {
        draw_some_pieces(canvas, &table->layout, &position,
                         square_bit(entry->chosen), LIFTED_OPACITY);
        position_clear(&position, entry->chosen);
        draw_pieces(canvas, &table->layout, &position);
    } else {
        draw_scene_pieces(canvas, &table->layout, &table->scene,
                          entry->dropped_step == table->scene.step);
    }
}

static void mark_slot(const Table *table, Piece piece) {
    if (hand_kinds(table->layout.spec, piece.side) >> piece.kind & 1)
        canvas_outline(table->widgets.canvas, slot_rect(&table->layout, piece),
                       CONTROL_RADIUS, 2, COLOUR_GOLD);
}

/* Marks where the chosen piece may go. Returns whether one of those squares is
 * aimed at, and then sets `*move`. */
static bool offer_targets(const Table *table, const Position *position,
                          GridAction *move) {
    Canvas *canvas = table->widgets.canvas;
    const Rules *rules = table_game(table)->grid;
    const Side mover = position_mover(position);
    const Square from = entry_piece(table);
    const Square aim = entry_aim(&table->entry);
    const Bitboard targets = rules_targets(rules, position, from);
    const Bitboard inviting =
        targets | (position->follower ? 0 : position->pieces[mover]);
    draw_chosen_square(canvas, &table->layout, from, mover, 1);
    if (aim != NO_SQUARE && aim != from && has_square(inviting, aim))
        draw_chosen_square(canvas, &table->layout, aim, mover, HOVER_STRENGTH);
    draw_targets(canvas, &table->layout, position, targets, TARGET_DOT);
    *move = (GridAction){GRID_MOVE, from, aim, 0};
    return rules_complete(rules, position, move);
}

/* Like offer_targets(), while no piece is chosen. */
static bool offer_arrivals(const Table *table, const Position *position,
                           GridAction *move) {
    Canvas *canvas = table->widgets.canvas;
    const Arrivals arrivals = table_arrivals(table);
    const Side mover = position_mover(position);
    const Square aim = entry_aim(&table->entry);
    const bool picks_up = entry_would_pick_up(table, aim);
    const Square target = picks_up ? aim : arrival_for(&arrivals, aim);
    Bitboard dotted = arrivals.squares;
    if (arrivals.placeable)
        mark_slot(table, (Piece){mover, arrivals.kind});
    if (target != NO_SQUARE) {
        draw_chosen_square(canvas, &table->layout, target, mover,
                           HOVER_STRENGTH);
        dotted &= ~square_bit(target);
        *move = arrivals.actions[target];
    }
    draw_targets(canvas, &table->layout, position, dotted, ARRIVAL_DOT);
    return target != NO_SQUARE && !picks_up;
}

static void draw_game(const Table *table, const Position *position) {
    Canvas *canvas = table->widgets.canvas;
    const Rules *rules = table_game(table)->grid;
    GridAction move = {0};
    bool previews = false;
    draw_turn_trails(canvas, &table->layout, &table->scene);
    if (entry_piece(table) != NO_SQUARE)
        previews = offer_targets(table, position, &move);
    else if (person_may_act(table) && table->scene.progress >= 1)
        previews = offer_arrivals(table, position, &move);
    if (previews && !is_placement(move))
        draw_path(canvas, &table->layout, rules, position, move);
    draw_resting_pieces(table, *position);
    draw_turn_victims(canvas, &table->layout, &table->scene);
    if (previews)
        draw_preview(canvas, &table->layout, rules, position, move);
}

/* A ring shows where to place, round the letter of anything but a man. */
static void draw_advised_placement(const Table *table, GridAction action) {
    Canvas *canvas = table->widgets.canvas;
    const float size = table->layout.square_size;
    const Rect ring =
        rect_inset(square_rect(&table->layout, action.to), size * 0.1F);
    canvas_fill(canvas, ring, size * 0.4F, COLOUR_TEXT);
    canvas_outline(canvas, ring, size * 0.4F, size * 0.1F, ARROW_INK);
    if (action.kind != GRID_PLACE)
        canvas_text(canvas, ring, ALIGN_CENTRE,
                    bold_pen(roundf(size * 0.4F), ARROW_INK),
                    (const char[]){(char)action.kind, '\0'});
}

static void draw_advice(const Table *table) {
    const GridAction *advised = table->has_hint ? &table->hint : NULL;
    if (table->stepping.looks_back) {
        const Blunder *blunder =
            review_blunder(&table->review, table->scene.step);
        advised = blunder ? &blunder->winning : NULL;
    }
    if (advised && is_placement(*advised))
        draw_advised_placement(table, *advised);
    else if (advised && advised->kind == GRID_MOVE)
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

/* Moves `*card` from the middle of the board to its top or bottom, if it would
 * hide a line that ended the game. Returns false if it hides one anywhere. */
static bool avoid_lines(const Table *table, Rect *card) {
    const BoardLayout *layout = &table->layout;
    const Bitboard lines =
        deciding_lines(layout->spec, &scene_state(&table->scene)->grid);
    const float tops[] = {card->y, layout->squares.y + GAP,
                          layout->whole.y + layout->whole.height -
                              card->height - GAP};
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        bool hidden = false;
        card->y = tops[i];
        for (Bitboard rest = lines; rest && !hidden;) {
            const Rect shared = rect_overlap(
                *card, rect_inset(square_rect(layout, take_square(&rest)),
                                  layout->square_size / 8));
            hidden = shared.width > 0 && shared.height > 0;
        }
        if (!hidden)
            return true;
    }
    return false;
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
    Rect card = rect_around(rect_centre(table->layout.frame), ENDING_WIDTH,
                            headline + height + MARGIN + CONTROL_HEIGHT +
                                2 * ENDING_PADDING);
    const Button buttons[] = {
        play_again_button(table),
        {"See the board", .command = command(dismiss_ending, table)}};
    if (avoid_lines(table, &card)) {
        Rect area = rect_inset(card, ENDING_PADDING);
        draw_raised_card(canvas, card, status.colour);
        canvas_text(canvas, cut_top(&area, headline), ALIGN_CENTRE,
                    bold_pen(ENDING_HEADLINE_SIZE, status.colour),
                    text_string(&status.headline));
        canvas_paragraph(canvas, area, ALIGN_CENTRE, pen, why);
        draw_button_row(&table->widgets, cut_bottom(&area, CONTROL_HEIGHT),
                        buttons, COUNT_OF(buttons));
    }
    status_free(&status);
}

void draw_grid_stage(Table *table) {
    Canvas *canvas = table->widgets.canvas;
    const Position position = shown_position(table);
    draw_board(canvas, &table->layout);
    draw_hands(canvas, &table->layout, &position);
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
    const MoveEntry *entry = &table->entry;
    const float size = roundf(table->layout.square_size * 1.12F);
    const Position position = shown_position(table);
    if (!entry_is_dragging(entry))
        return;
    const Piece piece = entry->pressed_hand
                            ? (Piece){position_mover(&position),
                                      (unsigned)__builtin_ctz(entry->held)}
                            : piece_on(&position, entry->chosen);
    draw_piece(table->widgets.canvas, table->layout.spec, piece,
               rect_around(entry->pointer, size, size), 1);
}

void draw_watched_board(Canvas *canvas, Rect room, const Scene *scene) {
    const BoardLayout layout =
        board_layout(room, scene->record->game.grid, false);
    draw_board(canvas, &layout);
    draw_hands(canvas, &layout, &scene_state(scene)->grid);
    draw_turn_trails(canvas, &layout, scene);
    draw_scene_pieces(canvas, &layout, scene, false);
    draw_turn_victims(canvas, &layout, scene);
}
