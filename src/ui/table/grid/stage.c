#include "ui/table/grid/stage.h"

#include "base/memory.h"
#include "ui/board/board_painter.h"
#include "ui/board/last_turn.h"
#include "ui/board/move_animation.h"
#include "ui/board/overlays.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/commands.h"
#include "ui/table/ending_card.h"
#include "ui/table/grid/arrivals.h"
#include "ui/table/grid/duties.h"
#include "ui/table/grid/move_entry.h"
#include "ui/table/sidebar.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>

static const float LIFTED_OPACITY = 0.3F, HOVER_STRENGTH = 0.65F;
static const float GHOST_OPACITY = 0.55F, CHOSEN_OPACITY = 0.33F;
static const float ADVICE_OPACITY = 0.85F;

/* Radii, in squares. There are often many arrivals, so theirs are quieter. */
static const float TARGET_DOT = 0.12F, ARRIVAL_DOT = 0.07F;

/* The tint lies on white, since on a coloured square it would turn grey. */
static void draw_chosen_square(Canvas *canvas, const BoardLayout *layout,
                               Square square, Side side, float strength) {
    const BoardInks *inks = board_inks(layout);
    const Rect rect = square_rect(layout, square);
    canvas_fill(
        canvas, rect, 0,
        faded(COLOUR_WHITE, strength * (float)inks->light.red / UINT8_MAX));
    canvas_fill(canvas, rect, 0,
                faded(inks->sides[side], CHOSEN_OPACITY * strength));
}

static Colour target_ink(const BoardLayout *layout, const Position *position) {
    return board_inks(layout)->sides[position_mover(position)];
}

static void draw_pluses(Canvas *canvas, const BoardLayout *layout,
                        const Position *position, Bitboard squares, float dot) {
    const float arm = layout->square_size * dot * 1.3F;
    while (squares) {
        const Point centre = square_centre(layout, take_square(&squares));
        const Point strokes[] = {{centre.x - arm, centre.y},
                                 {centre.x + arm, centre.y},
                                 centre,
                                 {centre.x, centre.y - arm},
                                 {centre.x, centre.y + arm}};
        canvas_line(canvas, strokes, COUNT_OF(strokes), arm / 2,
                    target_ink(layout, position));
    }
}

static void ring_capturers(const Table *table) {
    const BoardLayout *layout = &table->layout;
    const float size = layout->square_size;
    for (Bitboard rest = duties_in(&table->scene)->capturers; rest;)
        canvas_outline(
            table->widgets.canvas,
            rect_inset(square_rect(layout, take_square(&rest)), size * 0.02F),
            size * 0.48F, size * 0.065F, board_inks(layout)->advice);
}

static void draw_targets(Canvas *canvas, const BoardLayout *layout,
                         const Position *position, Bitboard targets,
                         float dot) {
    const Bitboard occupied = position->pieces[BLUE] | position->pieces[RED];
    const Colour ink = target_ink(layout, position);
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
                   faded(board_inks(layout)->ink, 0.7F));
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
    if (table->layout.hands.height > 0 &&
        hand_kinds(table->layout.spec, piece.side) >> piece.kind & 1)
        canvas_outline(table->widgets.canvas, slot_rect(&table->layout, piece),
                       CONTROL_RADIUS, 2, COLOUR_MAIN);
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
    const Bitboard copies = duties_in(&table->scene)->copies[from];
    draw_targets(canvas, &table->layout, position, targets & ~copies,
                 TARGET_DOT);
    draw_pluses(canvas, &table->layout, position, copies, TARGET_DOT);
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
    Bitboard copies = 0;
    for (Square from = 0; !arrivals.placeable && from < SQUARE_COUNT; from++)
        copies |= duties_in(&table->scene)->copies[from] & dotted;
    draw_targets(canvas, &table->layout, position, dotted & ~copies,
                 ARRIVAL_DOT);
    draw_pluses(canvas, &table->layout, position, copies, ARRIVAL_DOT);
    return target != NO_SQUARE && !picks_up;
}

static void draw_game(const Table *table, const Position *position) {
    Canvas *canvas = table->widgets.canvas;
    const Rules *rules = table_game(table)->grid;
    GridAction move = {0};
    bool previews = false;
    draw_turn_trails(canvas, &table->layout, &table->scene);
    const bool invites = table->scene.progress >= 1 && person_may_act(table);
    if (entry_piece(table) != NO_SQUARE)
        previews = offer_targets(table, position, &move);
    else if (invites)
        previews = offer_arrivals(table, position, &move);
    if (invites)
        ring_capturers(table);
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
    const Colour ink = board_inks(&table->layout)->advice;
    const Rect ring =
        rect_inset(square_rect(&table->layout, action.to), size * 0.1F);
    canvas_fill(canvas, ring, size * 0.4F, board_inks(&table->layout)->light);
    canvas_outline(canvas, ring, size * 0.4F, size * 0.1F, ink);
    if (action.kind != GRID_PLACE)
        canvas_text(canvas, ring, ALIGN_CENTRE,
                    bold_pen(roundf(size * 0.4F), ink),
                    (const char[]){(char)action.kind, '\0'});
}

static void draw_advice(const Table *table) {
    GridAction advised = table->hint;
    if (table->stepping.looks_back ? !coach_better_move(table, &advised)
                                   : !table->has_hint)
        return;
    if (is_placement(advised))
        draw_advised_placement(table, advised);
    else if (advised.kind == GRID_MOVE)
        draw_arrow(table->widgets.canvas, &table->layout, advised.from,
                   advised.to,
                   faded(board_inks(&table->layout)->advice, ADVICE_OPACITY));
}

static bool covers_any(const BoardLayout *layout, Rect card, Bitboard squares) {
    while (squares) {
        const Rect shared = rect_overlap(
            card, rect_inset(square_rect(layout, take_square(&squares)),
                             layout->square_size / 8));
        if (shared.width > 0 && shared.height > 0)
            return true;
    }
    return false;
}

bool place_ending(const Table *table, Rect *card) {
    const BoardLayout *layout = &table->layout;
    const Action last = scene_known(&table->scene)->action;
    const Bitboard decisive =
        deciding_lines(layout->spec, &scene_state(&table->scene)->grid) |
        (action_is_move(last) ? square_bit(last.grid.to) : 0);
    *card = ending_rect(table, layout->frame);
    const float tops[] = {card->y, layout->squares.y + GAP,
                          layout->whole.y + layout->whole.height -
                              card->height - GAP};
    for (size_t i = 0; i < COUNT_OF(tops) && !sidebar_is_compact(table); i++) {
        card->y = tops[i];
        if (card->height < layout->whole.height &&
            !covers_any(layout, *card, decisive))
            return true;
    }
    return false;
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
    draw_celebration(table, table->layout.whole);
    Rect card;
    if (shows_ending(table) && place_ending(table, &card))
        draw_ending(table, card);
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
