#include "lab/checkup/notes.h"

static void note_move(Notes *notes, const Rules *rules,
                      const Position *position, GridAction move) {
    const Side mover = position_mover(position);
    const MoveEffect effect = rules_effect(rules, position, move);
    uint64_t *uses = &notes->firings[section_counter(effect.section, 0)];
    uses[USE_PLAYED]++;
    uses[USE_LANDING] +=
        has_square(position->pieces[other_side(mover)], move.to);
    for (CaptureKind kind = 0; kind < CAPTURE_KIND_COUNT; kind++)
        uses[USE_CAPTURE + kind] += effect.captures >> kind & 1;
    notes->firings[CHAIN_COUNTER] += position->chain != NO_SQUARE;
    notes->landings[mover][move.to]++;
    for (Bitboard lost = effect.removed | effect.converted; lost;)
        notes->captures[take_square(&lost)]++;
}

static void note_action(Notes *notes, const Rules *rules,
                        const Position *position, GridAction action) {
    if (action.kind == GRID_ROLL)
        return;
    GridActionList legal;
    rules_actions(rules, position, &legal);
    notes->decisions++;
    notes->choices += legal.count;
    if (action.kind == GRID_MOVE)
        note_move(notes, rules, position, action);
    else if (position_starts_turn(position))
        notes->firings[ENDING_COUNTERS + ENDING_MOST_PIECES]++; /* stuck */
}

static void note_near_repetitions(Notes *notes, const GridGame *game) {
    const RuleSpec *spec = rules_spec(game->rules);
    if (!spec || spec->end.repetitions <= 2)
        return;
    for (size_t i = 0; i < game->length; i++)
        notes->near_repetitions +=
            past_occurrences(&game->past, &game->positions[i]) + 1 >=
            spec->end.repetitions;
}

void notes_take(Notes *notes, const GridGame *game) {
    note_near_repetitions(notes, game);
    for (size_t i = 0; i < game->length; i++)
        note_action(notes, game->rules, &game->positions[i], game->actions[i]);
    notes->firings[ENDING_COUNTERS + game->outcome.ending]++;
    for (size_t i = 0; i < COUNTER_COUNT; i++)
        notes->games_fired[i] = notes->firings[i] > 0;
}

static void add_counts(uint64_t *counts, const uint64_t *more, size_t length) {
    for (size_t i = 0; i < length; i++)
        counts[i] += more[i];
}

void notes_add(Notes *notes, const Notes *more) {
    add_counts(notes->firings, more->firings, COUNTER_COUNT);
    add_counts(notes->games_fired, more->games_fired, COUNTER_COUNT);
    add_counts(notes->landings[BLUE], more->landings[BLUE], SQUARE_COUNT);
    add_counts(notes->landings[RED], more->landings[RED], SQUARE_COUNT);
    add_counts(notes->captures, more->captures, SQUARE_COUNT);
    notes->decisions += more->decisions;
    notes->choices += more->choices;
    notes->lead_changes += more->lead_changes;
    notes->near_repetitions += more->near_repetitions;
}
