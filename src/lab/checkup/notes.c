#include "lab/checkup/notes.h"

/* Tells whether a run of the move's victims ends at an empty hostile square. */
static bool flanks_on_hostile(const Rules *rules, const Position *position,
                              GridAction move, const MoveEffect *effect) {
    if (!(effect->captures & CAPTURES_FLANKING))
        return false;
    const Bitboard victims = effect->removed | effect->converted;
    Position after = *position;
    rules_apply(rules, &after, move);
    const Bitboard closers =
        rules_spec(rules)->moves[effect->section].hostile[position->mover] &
        position_empty(&after);
    for (int i = 0; closers && i < 3 * 3; i++) {
        const Direction step = {(int8_t)(i % 3 - 1), (int8_t)(i / 3 - 1)};
        Square end = square_beyond(position, move.to, step, 1);
        int run = 0;
        for (; end != NO_SQUARE && end != move.to && has_square(victims, end);
             run++)
            end = square_beyond(position, end, step, 1);
        if (run > 0 && end != NO_SQUARE && has_square(closers, end))
            return true;
    }
    return false;
}

static void note_uses(Notes *notes, const Rules *rules,
                      const Position *position, GridAction move,
                      const MoveEffect *effect) {
    Square path[SQUARE_COUNT];
    uint64_t *uses = &notes->firings[section_counter(effect->section, 0)];
    uses[USE_PLAYED]++;
    uses[USE_LANDING] +=
        has_square(position->pieces[!position->mover], move.to);
    uses[USE_HOSTILE] += flanks_on_hostile(rules, position, move, effect);
    uses[USE_REPEAT] += rules_path(rules, position, move, path) > 2;
    for (CaptureKind kind = 0; kind < CAPTURE_KIND_COUNT; kind++)
        uses[USE_CAPTURE + kind] += effect->captures >> kind & 1;
    notes->firings[CHAIN_COUNTER] += position->chain != NO_SQUARE;
    notes->firings[PROMOTION_COUNTERS + effect->kind] +=
        effect->new_kind != effect->kind;
}

static void note_move(Notes *notes, const Rules *rules,
                      const Position *position, GridAction move) {
    const MoveEffect effect = rules_effect(rules, position, move);
    note_uses(notes, rules, position, move, &effect);
    if (effect.wall != NO_SQUARE)
        notes->walls[effect.wall]++;
    if (effect.wall != move.to)
        notes->landings[position->mover][move.to]++;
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
    if (changes_board(action))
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

static void note_fallen_royals(Notes *notes, const GridGame *game) {
    const Side loser = other_side(winner_of(game->outcome.result));
    const unsigned royal = royal_kinds(rules_spec(game->rules), loser);
    for (unsigned kind = 0; kind < MAX_KINDS; kind++)
        notes->firings[ROYAL_COUNTERS + kind] +=
            royal >> kind & 1 &&
            !position_pieces(grid_game_position(game), loser, 1U << kind);
}

void notes_take(Notes *notes, const GridGame *game) {
    note_near_repetitions(notes, game);
    for (size_t i = 0; i < game->length; i++)
        note_action(notes, game->rules, &game->positions[i], game->actions[i]);
    notes->firings[ENDING_COUNTERS + game->outcome.ending]++;
    if (game->outcome.ending == ENDING_ROYAL)
        note_fallen_royals(notes, game);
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
    add_counts(notes->walls, more->walls, SQUARE_COUNT);
    notes->decisions += more->decisions;
    notes->choices += more->choices;
    notes->lead_changes += more->lead_changes;
    notes->near_repetitions += more->near_repetitions;
}
