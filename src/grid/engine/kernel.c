/* These loops are too short to repay the vectors that GCC would set up. */
#ifndef __clang__
#pragma GCC optimize("no-tree-vectorize")
#endif

#include "grid/engine/kernel.h"

#include "grid/engine/turn.h"

/* Returns the square of a set that has `index` others before it. */
typedef Square SquarePicker(Bitboard squares, unsigned index);

HOT void list_actions(const Program *program, Features features,
                      const Position *position, GridActionList *list) {
    Choices choices;
    list->count = 0;
    if (is_over(find_choices(program, features, position, 0, &choices)))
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

HOT size_t count_actions(const Program *program, Features features,
                         const Position *position) {
    Choices choices;
    const Outcome outcome =
        find_choices(program, features, position, 0, &choices);
    return is_over(outcome) ? 0 : choices.count;
}

HOT Outcome judge(const Program *program, Features features,
                  const Position *position, const Past *past) {
    if (position->result || !position_starts_turn(position))
        return recorded_outcome(position);
    const bool stuck =
        !can_move(program, features, position, position_mover(position), 0);
    const bool watched = features & WITH_REPETITIONS && past;
    return judge_turn(program, features, position, stuck,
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
HOT void apply_choice(const Program *program, Features features,
                      Position *position, const Choices *choices,
                      unsigned number, SquarePicker *pick_square) {
    if (number >= choices->move_count) {
        apply_other(program, features, position, other_choice(choices, number));
        return;
    }
    const Side mover = position_mover(position);
    const size_t index = lane_of(choices, number);
    const Lane *lane = &choices->lanes[index];
    const Square target = pick_square(choices->targets[index],
                                      number - choices->moves_before[index]);
    apply_move(program, features, position,
               lane_move(lane, target, position->pieces[other_side(mover)]),
               &lane->impact);
}

HOT Playout play_out(const Program *program, Features features,
                     Position *position, Past *past, Random *random,
                     uint32_t limit, SquarePicker *pick_square) {
    Past *watched = features & WITH_REPETITIONS ? past : NULL;
    const size_t past_length = watched ? watched->count : 0;
    unsigned occurrences = watched ? past_occurrences(watched, position) : 0;
    Playout playout = {.length = 0};
    Choices choices;
    for (;; playout.length++) {
        playout.outcome =
            find_choices(program, features, position, occurrences, &choices);
        if (is_over(playout.outcome) || playout.length == limit)
            break;
        const unsigned number = random_below(random, choices.count);
        apply_choice(program, features, position, &choices, number,
                     pick_square);
        if (watched)
            occurrences = past_push(watched, position);
    }
    if (watched)
        past_truncate(watched, past_length);
    return playout;
}

/* Compiles the functions above for the current PROCESSOR and for games with no
 * features outside SCOPE, and defines use_NAME() to put them in a strategy. */
#define DEFINE_KERNEL(NAME, PICKER, SCOPE)                                     \
    PROCESSOR static void NAME##_actions(                                      \
        const Rules *rules, const Position *position, GridActionList *list) {  \
        const Program *program = rules->program;                               \
        list_actions(program, program->features &(SCOPE), position, list);     \
    }                                                                          \
    PROCESSOR static size_t NAME##_count(const Rules *rules,                   \
                                         const Position *position) {           \
        const Program *program = rules->program;                               \
        return count_actions(program, program->features & (SCOPE), position);  \
    }                                                                          \
    PROCESSOR static void NAME##_apply(const Rules *rules, Position *position, \
                                       GridAction action) {                    \
        const Program *program = rules->program;                               \
        apply_action(program, program->features &(SCOPE), position, action);   \
    }                                                                          \
    PROCESSOR static Outcome NAME##_judge(                                     \
        const Rules *rules, const Position *position, const Past *past) {      \
        const Program *program = rules->program;                               \
        return judge(program, program->features & (SCOPE), position, past);    \
    }                                                                          \
    PROCESSOR static Playout NAME##_playout(const Rules *rules,                \
                                            Position *position, Past *past,    \
                                            Random *random, uint32_t limit) {  \
        const Program *program = rules->program;                               \
        return play_out(program, program->features & (SCOPE), position, past,  \
                        random, limit, PICKER);                                \
    }                                                                          \
    static void use_##NAME(Strategy *strategy) {                               \
        strategy->actions = NAME##_actions;                                    \
        strategy->count_actions = NAME##_count;                                \
        strategy->apply = NAME##_apply;                                        \
        strategy->judge = NAME##_judge;                                        \
        strategy->playout = NAME##_playout;                                    \
    }

static Square pick_by_counting(Bitboard squares, unsigned index) {
    for (unsigned i = 0; i < index; i++)
        take_square(&squares);
    return take_square(&squares);
}

#define PROCESSOR /* any */
DEFINE_KERNEL(portable, pick_by_counting, WITH_ANYTHING)
#undef PROCESSOR

#ifdef __x86_64__
#define PROCESSOR __attribute__((target("popcnt,bmi,bmi2,avx2")))

/* The commonest variants of the basic game: a turn is one hop that captures
 * round its landing square, and then also with the numbers of pieces at stake.
 */
enum {
    CAPTURING = WITH_CAPTURES_AROUND | WITH_REPETITIONS,
    COUNTING = CAPTURING | WITH_COPIES | WITH_MIN_PIECES | WITH_QUIET_TURNS
};

PROCESSOR static Square pick_by_pdep(Bitboard squares, unsigned index) {
    Bitboard picked = __builtin_ia32_pdep_di((Bitboard)1 << index, squares);
    return take_square(&picked);
}

DEFINE_KERNEL(plain, pick_by_pdep, 0)
DEFINE_KERNEL(capturing, pick_by_pdep, CAPTURING)
DEFINE_KERNEL(counting, pick_by_pdep, COUNTING)
DEFINE_KERNEL(general, pick_by_pdep, WITH_ANYTHING)

void choose_kernel(Strategy *strategy, Features features, bool portable) {
    if (portable || !__builtin_cpu_supports("popcnt") ||
        !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2") ||
        !__builtin_cpu_supports("avx2"))
        use_portable(strategy);
    else if (features & ~(Features)COUNTING)
        use_general(strategy);
    else if (features & ~(Features)CAPTURING)
        use_counting(strategy);
    else if (features)
        use_capturing(strategy);
    else
        use_plain(strategy);
}
#else
void choose_kernel(Strategy *strategy, Features features, bool portable) {
    (void)features, (void)portable;
    use_portable(strategy);
}
#endif
