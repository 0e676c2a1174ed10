#include "referee/standstill.h"

#include "grid/engine/bits.h"
#include "grid/traits.h"

/* Turns are counted for both sides together. */
enum {
    MOST_OCCURRENCES = 2,
    MOST_IDLE_TURNS = 40,
    MOST_HALTED_TURNS = 16,
    WAITING_DISTANCE = 3, /* from a blocked goal */
    /* Rules that end a standstill this soon need no help. */
    PROMPT_REPETITIONS = 5,
    PROMPT_QUIET_TURNS = 60
};

static int spread_of(Bitboard pieces) {
    int total = 0;
    while (pieces) {
        const Square first = take_square(&pieces);
        total += steps_to(square_bit(first), pieces, count_squares(pieces));
    }
    return total;
}

/* With no goal, coming forward is still the way to meet the other side. */
static Bitboard goal_of(const RuleSpec *spec, const Position *position,
                        Side side) {
    const BoardSpec board = {.columns = position->columns,
                             .rows = position->rows};
    return spec && spec->end.goals[side] ? spec->end.goals[side]
                                         : far_row(&board, side);
}

static int runners_needed(const RuleSpec *spec, const Position *position,
                          Side side) {
    return spec && spec->end.goal_pieces != ALL_PIECES
               ? spec->end.goal_pieces
               : count_squares(goal_runners(spec, position, side));
}

static void measure_gaps(const RuleSpec *spec, const Position *position,
                         Side side, int gaps[GAP_KIND_COUNT]) {
    const Bitboard goal = goal_of(spec, position, side);
    const Bitboard own = position->pieces[side];
    const bool gathers = spec && (spec->end.connected || spec->end.line);
    gaps[GAP_OF_LEADERS] = steps_to(goal, goal_runners(spec, position, side),
                                    runners_needed(spec, position, side));
    gaps[GAP_OF_ALL] = steps_to(goal, own, count_squares(own));
    gaps[GAP_OF_SPREAD] = gathers ? spread_of(own) : 0;
}

static bool has_same_material(const Position *before, const Position *after) {
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < MAX_KINDS; kind++)
            if (count_squares(position_pieces(before, side, 1U << kind)) !=
                count_squares(position_pieces(after, side, 1U << kind)))
                return false;
    return before->walls == after->walls;
}

static void follow_step(Headway *headway, const Record *record, size_t step) {
    const Position *position = &record->steps[step].state.grid;
    const bool starts_afresh =
        step == 0 ||
        !has_same_material(&record->steps[step - 1].state.grid, position);
    headway->idle_turns += position_starts_turn(position);
    headway->halted_turns += position_starts_turn(position);
    for (Side side = BLUE; side <= RED; side++) {
        int gaps[GAP_KIND_COUNT];
        measure_gaps(rules_spec(record->game.grid), position, side, gaps);
        for (size_t i = 0; i < GAP_KIND_COUNT; i++) {
            if (!starts_afresh && gaps[i] >= headway->least_gaps[side][i])
                continue;
            headway->least_gaps[side][i] = gaps[i];
            headway->idle_turns = 0;
            if (i != GAP_OF_ALL)
                headway->halted_turns = 0;
        }
    }
}

static bool is_blocked(const RuleSpec *spec, const Position *position,
                       Side side) {
    const Bitboard goal = spec->end.goals[side];
    const Bitboard free_part =
        goal & ~(position->pieces[other_side(side)] | position->walls);
    return goal && !(side_sorts(spec, side) & (SORT_CAPTURE | SORT_PUSH)) &&
           count_squares(free_part) < runners_needed(spec, position, side) &&
           steps_to(goal, goal_runners(spec, position, side), 1) <=
               WAITING_DISTANCE;
}

static bool is_prompt(uint32_t limit, uint32_t most) {
    return limit > 0 && limit <= most;
}

Standstill headway_follow(Headway *headway, const Record *record) {
    const RuleSpec *spec = rules_spec(record->game.grid);
    const Position *position = &record_now(record)->state.grid;
    while (headway->steps_seen <= record->length)
        follow_step(headway, record, headway->steps_seen++);
    if (is_over(record_now(record)->outcome) ||
        (spec && is_prompt(spec->end.quiet_turns, PROMPT_QUIET_TURNS)))
        return STANDSTILL_NONE;
    if (spec && headway->halted_turns > MOST_HALTED_TURNS &&
        (is_blocked(spec, position, BLUE) || is_blocked(spec, position, RED)))
        return STANDSTILL_BLOCKED;
    if (past_occurrences(&record->past, position) > MOST_OCCURRENCES &&
        !(spec && is_prompt(spec->end.repetitions, PROMPT_REPETITIONS)))
        return STANDSTILL_REPEATED;
    return headway->idle_turns > MOST_IDLE_TURNS ? STANDSTILL_IDLE
                                                 : STANDSTILL_NONE;
}
