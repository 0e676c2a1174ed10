#include "grid/engine/kernel.h"

#include "grid/engine/turn.h"

/* Returns the square of a set that has `index` others before it. */
typedef Square SquarePicker(Bitboard squares, unsigned index);

HOT void list_actions(const Program *program, const Position *position,
                      GridActionList *list) {
    Choices choices;
    list->count = 0;
    if (is_over(find_choices(program, position, 0, &choices)))
        return;
    const Side mover = position_mover(position);
    const Bitboard enemy = position->pieces[other_side(mover)];
    GridAction *next = list->actions;
    for (size_t i = 0; i < choices.lane_count; i++) {
        const Lane lane = program->gaits[mover].lanes[i];
        for (Bitboard rest = choices.targets[i]; rest;)
            *next++ = lane_move(&lane, take_square(&rest), enemy);
    }
    for (unsigned number = choices.move_count; number < choices.count; number++)
        *next++ = other_choice(&choices, number);
    list->count = choices.count;
}

HOT size_t count_actions(const Program *program, const Position *position) {
    Choices choices;
    const Outcome outcome = find_choices(program, position, 0, &choices);
    return is_over(outcome) ? 0 : choices.count;
}

/* Returns what list_actions() would put at `number`. A random number would
 * defeat any branch, so the lane is found by counting. */
HOT GridAction pick_action(const Program *program, const Position *position,
                           const Choices *choices, unsigned number,
                           SquarePicker *pick_square) {
    if (number >= choices->move_count)
        return other_choice(choices, number);
    size_t lane = 0;
    for (size_t i = 1; i < choices->lane_count; i++)
        lane += choices->moves_before[i] <= number;
    const Side mover = position_mover(position);
    const Square target = pick_square(choices->targets[lane],
                                      number - choices->moves_before[lane]);
    return lane_move(&program->gaits[mover].lanes[lane], target,
                     position->pieces[other_side(mover)]);
}

HOT Playout play_out(const Program *program, Position *position, Past *past,
                     Random *random, uint32_t limit,
                     SquarePicker *pick_square) {
    Past *watched = program->spec.end.repetitions ? past : NULL;
    const size_t past_length = watched ? watched->count : 0;
    unsigned occurrences = watched ? past_occurrences(watched, position) : 0;
    Playout playout = {.length = 0};
    Choices choices;
    for (;; playout.length++) {
        playout.outcome =
            find_choices(program, position, occurrences, &choices);
        if (is_over(playout.outcome) || playout.length == limit)
            break;
        const unsigned number = random_below(random, choices.count);
        apply_action(
            program, position,
            pick_action(program, position, &choices, number, pick_square));
        if (watched)
            occurrences = past_push(watched, position);
    }
    if (watched)
        past_truncate(watched, past_length);
    return playout;
}

/* Compiles the functions above for one kind of processor, and defines
 * use_NAME() to put them in a strategy. */
#define DEFINE_KERNEL(NAME, TARGET)                                            \
    TARGET static void NAME##_actions(                                         \
        const Rules *rules, const Position *position, GridActionList *list) {  \
        list_actions(rules->program, position, list);                          \
    }                                                                          \
    TARGET static size_t NAME##_count(const Rules *rules,                      \
                                      const Position *position) {              \
        return count_actions(rules->program, position);                        \
    }                                                                          \
    TARGET static void NAME##_apply(const Rules *rules, Position *position,    \
                                    GridAction action) {                       \
        apply_action(rules->program, position, action);                        \
    }                                                                          \
    TARGET static Playout NAME##_playout(const Rules *rules,                   \
                                         Position *position, Past *past,       \
                                         Random *random, uint32_t limit) {     \
        return play_out(rules->program, position, past, random, limit,         \
                        NAME##_pick_square);                                   \
    }                                                                          \
    static void use_##NAME(Strategy *strategy) {                               \
        strategy->actions = NAME##_actions;                                    \
        strategy->count_actions = NAME##_count;                                \
        strategy->apply = NAME##_apply;                                        \
        strategy->playout = NAME##_playout;                                    \
    }

static Square portable_pick_square(Bitboard squares, unsigned index) {
    for (unsigned i = 0; i < index; i++)
        take_square(&squares);
    return take_square(&squares);
}

DEFINE_KERNEL(portable, )

#ifdef __x86_64__
#define WITH_BMI2 __attribute__((target("popcnt,bmi,bmi2")))

WITH_BMI2 static Square bmi2_pick_square(Bitboard squares, unsigned index) {
    Bitboard picked = __builtin_ia32_pdep_di((Bitboard)1 << index, squares);
    return take_square(&picked);
}

DEFINE_KERNEL(bmi2, WITH_BMI2)

static void use_fastest(Strategy *strategy) {
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        use_bmi2(strategy);
    else
        use_portable(strategy);
}
#else
static void use_fastest(Strategy *strategy) {
    use_portable(strategy);
}
#endif

void choose_kernel(Strategy *strategy, bool portable) {
    if (portable)
        use_portable(strategy);
    else
        use_fastest(strategy);
}
