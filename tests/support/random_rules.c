#include "support/random_rules.h"

#include "grid/file/load.h"

#include <stdio.h>

static bool one_in(Random *random, uint32_t chances) {
    return random_below(random, chances) == 0;
}

static uint8_t between(Random *random, uint32_t least, uint32_t most) {
    return (uint8_t)(least + random_below(random, most - least + 1));
}

static void random_board(Random *random, BoardSpec *board) {
    const uint32_t least = one_in(random, 8) ? 2 : 4;
    *board = (BoardSpec){0};
    board->columns = one_in(random, 4) ? GRID_SIZE : between(random, least, 8);
    board->rows = one_in(random, 4) ? GRID_SIZE : between(random, least, 8);
    const bool has_walls = one_in(random, 3);
    const uint32_t sparseness = between(random, 2, 4);
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++) {
            const Bitboard square = square_bit(square_at(column, row));
            const bool at_an_end = row == 0 || row == board->rows - 1;
            if (at_an_end && !one_in(random, 4))
                board->pieces[row ? RED : BLUE] |= square;
            else if (!at_an_end && has_walls && one_in(random, 8))
                board->walls |= square;
            else if (!at_an_end && one_in(random, sparseness))
                board->pieces[random_below(random, SIDE_COUNT)] |= square;
        }
}

static bool points_the_same_way(Direction first, Direction second) {
    return first.across * second.ahead == first.ahead * second.across &&
           first.across * second.across + first.ahead * second.ahead > 0;
}

static void random_directions(Random *random, MoveSpec *move) {
    const int reach = one_in(random, 12) ? 7 : one_in(random, 2) ? 2 : 1;
    const size_t wanted = between(random, 1, 8);
    move->direction_count = 0;
    while (move->direction_count < wanted) {
        Direction step;
        step.across =
            (int8_t)(between(random, 0, 2U * (unsigned)reach) - reach);
        step.ahead = (int8_t)(between(random, 0, 2U * (unsigned)reach) - reach);
        bool is_new = step.across || step.ahead;
        for (size_t i = 0; i < move->direction_count; i++)
            is_new = is_new && !points_the_same_way(step, move->directions[i]);
        if (is_new)
            move->directions[move->direction_count++] = step;
    }
}

static void random_distance(Random *random, MoveSpec *move) {
    if (one_in(random, 2))
        return;
    if (one_in(random, 3)) {
        move->distance = one_in(random, 2) ? DISTANCE_DIE : DISTANCE_LINE;
    } else {
        move->nearest = between(random, 1, 2);
        move->farthest = between(random, move->nearest, MAX_DISTANCE);
    }
    if (one_in(random, 2))
        move->over = between(random, 1, 2 * HOLDS_WALL - 1);
}

static void random_impact(Random *random, MoveSpec *move) {
    move->onto = between(random, HOLDS_EMPTY, 4) > 2 ? HOLDS_EMPTY
                 : one_in(random, 3)                 ? HOLDS_ENEMY
                                     : HOLDS_EMPTY | HOLDS_ENEMY;
    move->copy = one_in(random, 6);
    move->push = !move->copy && move->onto & HOLDS_ENEMY && one_in(random, 2);
    while (one_in(random, 2))
        move->captures |=
            1U << (move->copy
                       ? between(random, CAPTURE_FLANKED, CAPTURE_ADJACENT)
                       : random_below(random, CAPTURE_KIND_COUNT));
    move->around = between(random, 1, AROUND_ORTHOGONAL | AROUND_DIAGONAL);
    move->converts = one_in(random, 3);
}

static void random_move(Random *random, size_t section, MoveSpec *move) {
    if (section)
        snprintf(move->name, sizeof move->name, "way%zu", section);
    for (Side side = BLUE; side <= RED; side++)
        move->sides[side] = !one_in(random, section ? 6 : 40);
    if (one_in(random, 2))
        random_directions(random, move);
    random_distance(random, move);
    random_impact(random, move);
}

static void random_turn(Random *random, TurnSpec *turn) {
    turn->first = one_in(random, 4) ? RED : BLUE;
    turn->die = between(random, 2, 6);
    turn->moves_by_die = one_in(random, 8);
    if (!turn->moves_by_die && one_in(random, 4)) {
        turn->length_count = between(random, 1, 3);
        for (size_t i = 0; i < turn->length_count; i++)
            turn->lengths[i] = between(random, 1, 3);
    }
    turn->must_capture = one_in(random, 4);
    turn->chain =
        one_in(random, 3) ? (ChainRule)between(random, 1, 2) : CHAIN_NO;
}

static Bitboard random_goal(Random *random, const BoardSpec *board, Side side) {
    if (one_in(random, 2))
        return one_in(random, 2) ? far_row(board, side) : 0;
    Bitboard goal = 0;
    for (int i = between(random, 1, 4); i > 0; i--) {
        const int column = between(random, 0, board->columns - 1U);
        const int row = between(random, 0, board->rows - 1U);
        goal |= square_bit(square_at(column, row));
    }
    return goal & ~board->walls & ~board->pieces[side];
}

static void random_end(Random *random, const BoardSpec *board, EndSpec *end) {
    for (Side side = BLUE; side <= RED; side++)
        end->goals[side] = random_goal(random, board, side);
    end->goal_pieces = one_in(random, 2) ? 1 : between(random, ALL_PIECES, 3);
    end->connected = one_in(random, 6);
    end->line = one_in(random, 6) ? between(random, 3, GRID_SIZE) : 0;
    end->min_pieces = one_in(random, 3) ? between(random, 1, 3) : 0;
    end->stuck = (StuckRule)between(random, STUCK_LOSE, STUCK_PASS);
    end->repetitions = one_in(random, 3) ? between(random, 2, 3) : 0;
    end->quiet_turns = one_in(random, 3) ? between(random, 2, 20) : 0;
}

void random_spec(Random *random, RuleSpec *spec) {
    spec_default(spec);
    snprintf(spec->name, sizeof spec->name, "Random");
    random_board(random, &spec->board);
    for (Side side = BLUE; side <= RED; side++)
        spec->kinds[MAN].becomes_on[side] = far_row(&spec->board, side);
    spec->move_count =
        between(random, 1, one_in(random, 20) ? MAX_MOVE_SECTIONS : 3);
    for (size_t section = 1; section < spec->move_count; section++)
        spec->moves[section] = spec->moves[0];
    for (size_t section = 0; section < spec->move_count; section++)
        random_move(random, section, &spec->moves[section]);
    random_turn(random, &spec->turn);
    random_end(random, &spec->board, &spec->end);
}

/* About `share` in four of the open squares, half the time as each side sees
 * them. */
static void random_zone(Random *random, const BoardSpec *board, uint32_t share,
                        Zone zone) {
    const bool by_rows = one_in(random, 2);
    zone[BLUE] = zone[RED] = 0;
    for (int row = 0; row < board->rows; row++) {
        const bool has_row = random_below(random, 4) < share;
        const int red_row = by_rows ? board->rows - 1 - row : row;
        for (int column = 0; column < board->columns; column++)
            if (by_rows ? has_row : random_below(random, 4) < share) {
                zone[BLUE] |= square_bit(square_at(column, row));
                zone[RED] |= square_bit(square_at(column, red_row));
            }
    }
    for (Side side = BLUE; side <= RED; side++)
        zone[side] &= open_squares(board);
}

static unsigned random_kinds(Random *random, const RuleSpec *spec) {
    return one_in(random, 3) ? between(random, 1, (1U << spec->kind_count) - 1)
                             : ANY_KIND;
}

static uint8_t random_hand(Random *random) {
    if (one_in(random, 3))
        return ANY_HAND;
    return one_in(random, 20) ? SQUARE_COUNT : between(random, 0, 4);
}

static void random_piece(Random *random, RuleSpec *spec, size_t kind) {
    static const char *const NAMES[MAX_KINDS] = {
        "man", "king", "spy", "knight", "queen", "rook", "archer", "bishop"};
    PieceSpec *piece = &spec->kinds[kind];
    *piece = (PieceSpec){.letter = "\0KSNQTAI"[kind], .becomes = NO_KIND};
    snprintf(piece->name, sizeof piece->name, "%s", NAMES[kind]);
    const uint8_t other = between(random, 0, (uint32_t)spec->kind_count - 1);
    if (other != kind && !one_in(random, 4))
        piece->becomes = other;
    for (Side side = BLUE; side <= RED; side++)
        piece->becomes_on[side] = far_row(&spec->board, side);
    if (piece->becomes != NO_KIND && !one_in(random, 3))
        random_zone(random, &spec->board, 1, piece->becomes_on);
    piece->royal = one_in(random, 5);
    piece->hands[BLUE] = random_hand(random);
    piece->hands[RED] =
        one_in(random, 3) ? random_hand(random) : piece->hands[BLUE];
}

static void add_kinds(Random *random, RuleSpec *spec) {
    spec->kind_count = between(random, 1, one_in(random, 8) ? MAX_KINDS : 3);
    for (size_t kind = 0; kind < spec->kind_count; kind++)
        random_piece(random, spec, kind);
    Position position = full_board(&spec->board);
    for (Bitboard rest = position.pieces[BLUE] | position.pieces[RED]; rest;) {
        const Square square = take_square(&rest);
        if (one_in(random, 2))
            position_set_kind(&position, square,
                              random_below(random, (uint32_t)spec->kind_count));
    }
    memcpy(spec->board.kinds, position.kinds, sizeof position.kinds);
}

/* Puts back the defaults of the keys that `from = hand` does not take. */
static void make_placement(const MoveSpec *plain, MoveSpec *move) {
    MoveSpec placing = *plain;
    memcpy(placing.name, move->name, sizeof move->name);
    memcpy(placing.sides, move->sides, sizeof move->sides);
    for (CaptureKind kind = CAPTURE_FLANKED; kind <= CAPTURE_ADJACENT; kind++)
        placing.captures |= move->captures & 1U << kind;
    placing.around = move->around;
    placing.converts = move->converts;
    placing.from_hand = true;
    *move = placing;
}

static void make_harmless(MoveSpec *move) {
    move->onto = HOLDS_EMPTY;
    move->push = move->copy = false;
    move->captures = 0;
}

/* Chooses among the mechanics that rule each other out. */
static void random_manner(Random *random, MoveSpec *move) {
    if (!move->from_hand && one_in(random, 8)) {
        move->distance = DISTANCE_UNTIL_BLOCKED;
        move->nearest = move->farthest = 1;
        move->over = move->onto = HOLDS_EMPTY;
        move->push = false;
    }
    move->puts_wall = one_in(random, 8);
    move->repeat = !move->from_hand && !move->puts_wall &&
                   move->distance != DISTANCE_DIE &&
                   move->distance != DISTANCE_LINE && one_in(random, 6);
    if (move->puts_wall || move->repeat)
        make_harmless(move);
    move->leaves_wall = !move->from_hand && !move->puts_wall && !move->copy &&
                        one_in(random, 7);
    if ((move->captures || move->onto & HOLDS_ENEMY) && one_in(random, 5))
        move->needs |= NEEDS_CAPTURE;
    if (!move->repeat && one_in(random, 6))
        move->needs |= NEEDS_SUPPORT;
}

static void add_move_keys(Random *random, const RuleSpec *spec,
                          const MoveSpec *plain, MoveSpec *move) {
    if (one_in(random, 4))
        make_placement(plain, move);
    random_manner(random, move);
    if (!move->from_hand || !move->puts_wall)
        move->kinds = random_kinds(random, spec);
    for (Side side = BLUE; side <= RED; side++)
        move->from[side] = move->to[side] = open_squares(&spec->board);
    if (!move->from_hand && one_in(random, 5))
        random_zone(random, &spec->board, 3, move->from);
    if (one_in(random, 5))
        random_zone(random, &spec->board, 3, move->to);
    if (move->captures & (1U << CAPTURE_FLANKED | 1U << CAPTURE_FLANKED_LINE) &&
        one_in(random, 2))
        random_zone(random, &spec->board, 2, move->hostile);
}

/* The sections from `first` on may follow, and those before it may lead. */
static void add_followers(Random *random, RuleSpec *spec) {
    const uint32_t last = (uint32_t)spec->move_count - 1;
    const uint8_t first = between(random, 1, last);
    for (size_t section = 0; section < first; section++)
        if (!spec->moves[section].puts_wall && !one_in(random, 4))
            spec->moves[section].then = between(random, first, last);
    spec->turn.chain = CHAIN_NO;
}

void random_spec_2(Random *random, RuleSpec *spec) {
    spec_default(spec);
    const MoveSpec plain = spec->moves[0];
    random_spec(random, spec);
    for (size_t more = between(random, 0, 2);
         more && spec->move_count < MAX_MOVE_SECTIONS; more--) {
        spec->moves[spec->move_count] = plain;
        random_move(random, spec->move_count, &spec->moves[spec->move_count]);
        spec->move_count++;
    }
    add_kinds(random, spec);
    for (size_t section = 0; section < spec->move_count; section++)
        add_move_keys(random, spec, &plain, &spec->moves[section]);
    if (spec->move_count > 1 && one_in(random, 3))
        add_followers(random, spec);
    spec->turn.place_first = one_in(random, 5);
    spec->end.goal_kinds = random_kinds(random, spec);
    spec->end.line_loses =
        one_in(random, 6) ? between(random, 3, GRID_SIZE) : 0;
}

void play_at_random(GridGame *game, Random *random, size_t limit) {
    GridActionList list;
    while (!is_over(game->outcome) && game->length < limit) {
        rules_actions(game->rules, grid_game_position(game), &list);
        grid_game_play(
            game, list.actions[random_below(random, (uint32_t)list.count)]);
    }
}
