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
    spec->move_count =
        between(random, 1, one_in(random, 20) ? MAX_MOVE_SECTIONS : 3);
    for (size_t section = 1; section < spec->move_count; section++)
        spec->moves[section] = spec->moves[0];
    for (size_t section = 0; section < spec->move_count; section++)
        random_move(random, section, &spec->moves[section]);
    random_turn(random, &spec->turn);
    random_end(random, &spec->board, &spec->end);
}

void play_at_random(GridGame *game, Random *random, size_t limit) {
    GridActionList list;
    while (!is_over(game->outcome) && game->length < limit) {
        rules_actions(game->rules, grid_game_position(game), &list);
        grid_game_play(
            game, list.actions[random_below(random, (uint32_t)list.count)]);
    }
}
