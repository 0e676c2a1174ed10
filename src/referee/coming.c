/* The new interfaces, over the old code. */
#include "base/paths.h"
#include "grid/notation.h"
#include "referee/board.h"
#include "referee/flow.h"
#include "referee/hints.h"
#include "referee/live.h"
#include "referee/operations.h"
#include "referee/seats/pig_seat.h"
#include "referee/text_board.h"

#include <stdlib.h>

const PigSolution *pig_solution_for(PigRules rules) {
    (void)rules;
    return advice_pig_solution();
}

bool referee_ask_hint(Text *why) {
    return advice_ask_hint(why);
}

bool referee_hint_is_pending(void) {
    return advice_hint_is_pending();
}

const char *referee_file(void) {
    return live.path;
}

void referee_set_file(const char *path) {
    char *absolute = path_absolute(path);
    free(live.path);
    live.path = absolute;
}

void referee_tell(EventKind kind, const char *text) {
    live_announce((Event){.kind = kind, .text = text});
}

const State *referee_state(size_t step) {
    return step == live.record.length && live.record.game.grid
               ? board_state()
               : &live.record.steps[step].state;
}

bool game_has_board(const Game *game) {
    return game->kind == GAME_GRID;
}

Side game_mover(const Game *game, const State *state) {
    return operations_of(game)->mover(state);
}

size_t game_dice(const Game *game, unsigned *highest) {
    return operations_of(game)->dice(game, highest);
}

void game_picture(const Game *game, const State *state, bool turned,
                  Text *out) {
    if (game->kind == GAME_PIG)
        text_scores(game->pig, &state->pig, out);
    else
        text_board(&state->grid, turned, out);
}

const RuleSpec *game_spec(const Game *game, Text *why) {
    const RuleSpec *spec = game->grid ? rules_spec(game->grid) : NULL;
    if (!spec)
        refuse(why,
               "%s is %s, so it has no rules file. Name a game such as basic; "
               "'parlour rules' without --file explains any game.",
               game_title(game), game->grid ? "written in C" : "a dice game");
    return spec;
}

uint64_t record_perft(const Record *record, unsigned depth) {
    const Step *now = record_now(record);
    if (is_over(now->outcome))
        return depth == 0;
    if (record->game.kind == GAME_PIG)
        return pig_perft(record->game.pig, &now->state.pig, depth);
    GridGame game = {0};
    record_to_grid_game(record, record->length, &game);
    const uint64_t count = grid_game_perft(&game, depth);
    grid_game_free(&game);
    return count;
}
