/* These loops are too short to repay the vectors that GCC would set up. */
#ifndef __clang__
#pragma GCC optimize("no-tree-vectorize")
#endif

#include "grid/engine/kernel.h"

#include "grid/engine/turn.h"

/* Returns the square of a set that has `index` others before it. */
typedef Square SquarePicker(const Program *program, Bitboard squares,
                            unsigned index);

HOT void list_actions(const Program *program, Mechanics mechanics,
                      const Position *position, GridActionList *list) {
    Choices choices;
    list->count = 0;
    if (is_over(find_choices(program, mechanics, position, 0, &choices)))
        return;
    const Side mover = position_mover(position);
    const Bitboard enemy = position->pieces[other_side(mover)];
    GridAction *next = list->actions;
    for (size_t i = 0; i < choices.lane_count; i++) {
        const Lane lane = choices.lanes[i];
        for (Bitboard rest = choices.targets[i]; rest;)
            *next++ = lane_move(&lane, take_square(&rest), enemy);
    }
    for (unsigned number = choices.move_count; number < choices.count; number++)
        *next++ = other_choice(&choices, number);
    list->count = choices.count;
}

HOT size_t count_actions(const Program *program, Mechanics mechanics,
                         const Position *position) {
    Choices choices;
    const Outcome outcome =
        find_choices(program, mechanics, position, 0, &choices);
    return is_over(outcome) ? 0 : choices.count;
}

HOT Outcome judge(const Program *program, Mechanics mechanics,
                  const Position *position, const Past *past) {
    if (position->result || !position_starts_turn(position))
        return recorded_outcome(position);
    const bool stuck =
        !can_move(program, mechanics, position, position_mover(position), 0);
    const bool watched = mechanics & WITH_REPETITIONS && past;
    return judge_turn(program, mechanics, position, stuck,
                      watched ? past_occurrences(past, position) : 0);
}

/* Returns the lane that holds move `number`. A random number would defeat any
 * branch, so this counts the blocks, and then the lanes, that start before. */
HOT size_t lane_of(const Choices *choices, unsigned number) {
    size_t blocks = 0;
    for (size_t i = BLOCK; i < choices->lane_count; i += BLOCK)
        blocks += choices->moves_before[i] <= number;
    const unsigned *before = &choices->moves_before[blocks * BLOCK];
    size_t lane = blocks * BLOCK;
    for (size_t i = 1; i < BLOCK; i++)
        lane += before[i] <= number;
    return lane;
}

/* Makes the action that list_actions() would put at `number`. */
HOT void apply_choice(const Program *program, Mechanics mechanics,
                      Position *position, const Choices *choices,
                      unsigned number, SquarePicker *pick_square) {
    if (number >= choices->move_count) {
        apply_other(program, mechanics, position,
                    other_choice(choices, number));
        return;
    }
    const Side mover = position_mover(position);
    const size_t index = lane_of(choices, number);
    const Lane *lane = &choices->lanes[index];
    const Square target = pick_square(program, choices->targets[index],
                                      number - choices->moves_before[index]);
    apply_move(program, mechanics, position,
               lane_move(lane, target, position->pieces[other_side(mover)]),
               &lane->impact);
}

HOT Playout play_out(const Program *program, Mechanics mechanics,
                     Position *position, Past *past, Random *random,
                     uint32_t limit, SquarePicker *pick_square) {
    Past *watched = mechanics & WITH_REPETITIONS ? past : NULL;
    const size_t past_length = watched ? watched->count : 0;
    unsigned occurrences = watched ? past_occurrences(watched, position) : 0;
    Playout playout = {.length = 0};
    Choices choices;
    for (;; playout.length++) {
        playout.outcome =
            find_choices(program, mechanics, position, occurrences, &choices);
        if (is_over(playout.outcome) || playout.length == limit)
            break;
        const unsigned number = random_below(random, choices.count);
        apply_choice(program, mechanics, position, &choices, number,
                     pick_square);
        if (watched)
            occurrences = past_push(watched, position);
    }
    if (watched)
        past_truncate(watched, past_length);
    return playout;
}

static void settle(const Rules *rules, Position *position) {
    const Side mover = position_mover(position);
    const Side last = other_side(mover);
    const Outcome outcome =
        judge_move(rules->program, rules->program->mechanics, position, last,
                   position->pieces[last], position->pieces[mover]);
    if (is_over(outcome))
        record_win(rules->program, position, outcome);
}

/* Returns where the piece on `from` may go, and by what move in `moves`. */
static Bitboard find_piece_moves(const Rules *rules, const Position *position,
                                 Square from, GridAction moves[SQUARE_COUNT]) {
    const Program *program = rules->program;
    if (is_over(rules->strategy->judge(rules, position, NULL)) ||
        (program->die && !position->die))
        return 0;
    const Side mover = position_mover(position);
    const MoveTable *table = table_due(program, program->mechanics, position);
    Bitboard lane_targets[MAX_LANES];
    find_moves(program, program->mechanics, position, lane_targets);
    Bitboard found = 0;
    for (size_t i = 0; i < table->lane_count; i++) {
        const Lane *lane = &table->lanes[i];
        Bitboard reached =
            lane_targets[i] & shift_squares(square_bit(from), lane->offset);
        if (!reached || lane->kind != GRID_MOVE)
            continue;
        found |= reached;
        const Square target = take_square(&reached);
        moves[target] =
            lane_move(lane, target, position->pieces[other_side(mover)]);
    }
    return found;
}

static Bitboard targets(const Rules *rules, const Position *position,
                        Square from) {
    GridAction moves[SQUARE_COUNT];
    return find_piece_moves(rules, position, from, moves);
}

/* Returns a copy or a `puts` as it is listed, whichever of its origins was
 * typed. */
static GridAction listed_copy(const Rules *rules, const Position *position,
                              GridAction copy) {
    GridActionList list;
    rules->strategy->actions(rules, position, &list);
    for (size_t i = 0; i < list.count; i++) {
        const GridAction listed = list.actions[i];
        if (listed.kind == GRID_MOVE && listed.to == copy.to &&
            detail_section(listed.detail) == detail_section(copy.detail))
            return listed;
    }
    return copy;
}

static bool allow_move(const Rules *rules, const Position *position,
                       GridAction *move) {
    GridAction moves[SQUARE_COUNT];
    if (!has_square(find_piece_moves(rules, position, move->from, moves),
                    move->to))
        return false;
    *move = moves[move->to];
    const MoveSpec *section = section_of(rules->program, *move);
    if (section->copy || section->puts_wall)
        *move = listed_copy(rules, position, *move);
    return true;
}

static MoveEffect effect(const Rules *rules, const Position *position,
                         GridAction move) {
    return describe_move(rules->program, position, move);
}

/* Compiles the busiest functions for the current PROCESSOR and for games with
 * no mechanics outside SCOPE, and makes of them the strategy NAME. */
#define DEFINE_KERNEL(NAME, PICKER, SCOPE)                                     \
    PROCESSOR static void NAME##_actions(                                      \
        const Rules *rules, const Position *position, GridActionList *list) {  \
        const Program *program = rules->program;                               \
        list_actions(program, program->mechanics &(SCOPE), position, list);    \
    }                                                                          \
    PROCESSOR static size_t NAME##_count(const Rules *rules,                   \
                                         const Position *position) {           \
        const Program *program = rules->program;                               \
        return count_actions(program, program->mechanics & (SCOPE), position); \
    }                                                                          \
    PROCESSOR static void NAME##_apply(const Rules *rules, Position *position, \
                                       GridAction action) {                    \
        const Program *program = rules->program;                               \
        apply_action(program, program->mechanics &(SCOPE), position, action);  \
    }                                                                          \
    PROCESSOR static Outcome NAME##_judge(                                     \
        const Rules *rules, const Position *position, const Past *past) {      \
        const Program *program = rules->program;                               \
        return judge(program, program->mechanics & (SCOPE), position, past);   \
    }                                                                          \
    PROCESSOR static Playout NAME##_playout(const Rules *rules,                \
                                            Position *position, Past *past,    \
                                            Random *random, uint32_t limit) {  \
        const Program *program = rules->program;                               \
        return play_out(program, program->mechanics & (SCOPE), position, past, \
                        random, limit, PICKER);                                \
    }                                                                          \
    static const Strategy NAME = {.settle = settle,                            \
                                  .actions = NAME##_actions,                   \
                                  .count_actions = NAME##_count,               \
                                  .allow_move = allow_move,                    \
                                  .apply = NAME##_apply,                       \
                                  .judge = NAME##_judge,                       \
                                  .targets = targets,                          \
                                  .effect = effect,                            \
                                  .playout = NAME##_playout};

static Square pick_by_counting(const Program *program, Bitboard squares,
                               unsigned index) {
    (void)program;
    for (unsigned i = 0; i < index; i++)
        take_square(&squares);
    return take_square(&squares);
}

#define PROCESSOR /* any */
DEFINE_KERNEL(portable, pick_by_counting, WITH_ANYTHING)
#undef PROCESSOR

#ifdef __x86_64__
#define PROCESSOR FOR_AVX2

/* The commonest variants of the basic game: a turn is one hop that captures
 * round its landing square, and then also with the numbers of pieces at stake.
 */
enum {
    CAPTURING = WITH_CAPTURES_AROUND | WITH_REPETITIONS,
    COUNTING = CAPTURING | WITH_COPIES | WITH_MIN_PIECES | WITH_QUIET_TURNS,
    /* Games of several kinds that only step, slide and jump. */
    CROWNING = WITH_SLIDES | WITH_CAPTURES_IN_LINE | WITH_LONG_TURNS |
               WITH_MUST_CAPTURE | WITH_REPETITIONS | WITH_QUIET_TURNS |
               WITH_SCOPES | WITH_KINDS
};

PROCESSOR static Square pick_by_pdep(const Program *program, Bitboard squares,
                                     unsigned index) {
    if (program->processor != PROCESSOR_QUICK_PDEP)
        return pick_by_counting(program, squares, index);
    Bitboard picked = __builtin_ia32_pdep_di((Bitboard)1 << index, squares);
    return take_square(&picked);
}

DEFINE_KERNEL(plain, pick_by_pdep, 0)
DEFINE_KERNEL(capturing, pick_by_pdep, CAPTURING)
DEFINE_KERNEL(counting, pick_by_pdep, COUNTING)
DEFINE_KERNEL(moving, pick_by_pdep, WITH_FORMAT_1)
DEFINE_KERNEL(crowning, pick_by_pdep, CROWNING)
DEFINE_KERNEL(general, pick_by_pdep, WITH_ANYTHING)

const Strategy *choose_kernel(Mechanics mechanics, Processor processor) {
    if (processor == PROCESSOR_ANY)
        return &portable;
    if (mechanics & ~(Mechanics)WITH_FORMAT_1)
        return mechanics & ~(Mechanics)CROWNING ? &general : &crowning;
    if (mechanics & ~(Mechanics)COUNTING)
        return &moving;
    if (mechanics & ~(Mechanics)CAPTURING)
        return &counting;
    return mechanics ? &capturing : &plain;
}
#else
const Strategy *choose_kernel(Mechanics mechanics, Processor processor) {
    (void)mechanics, (void)processor;
    return &portable;
}
#endif
