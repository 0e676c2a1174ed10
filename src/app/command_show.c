/* parlour show: how a game stands, as text, JSON or a diagram. */
#include "app/output.h"
#include "app/subcommand.h"
#include "grid/notation.h"
#include "referee/narration.h"
#include "sdl/windows.h"

#include <stdlib.h>

static json_t *legal_actions_json(const Record *record) {
    size_t count = 0;
    Action *actions = record_actions(record, &count);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_string(action_name(actions[i]).chars));
    free(actions);
    return list;
}

static json_t *history_json(const Record *record) {
    json_t *list = json_array();
    for (size_t i = 1; i <= record->length; i++)
        json_array_append_new(
            list, json_string(action_name(record->steps[i].action).chars));
    return list;
}

static json_t *grid_json(const Game *game, const State *state) {
    Text position = {0};
    position_write(game->grid, &state->grid, &position);
    json_t *object = json_pack("{s:s}", "position", text_string(&position));
    text_free(&position);
    return object;
}

static json_t *pig_json(const Game *game, const State *state) {
    (void)game;
    return json_pack("{s:[ii], s:i}", "scores", state->pig.scores[BLUE],
                     state->pig.scores[RED], "turn_total",
                     state->pig.turn_total);
}

static json_t *(*const STATE_JSON[])(const Game *game, const State *state) = {
    [GAME_GRID] = grid_json, [GAME_PIG] = pig_json};

static void show_json(const Record *record) {
    json_t *object =
        json_pack("{s:s, s:s}", "turn", side_word(record_mover(record)),
                  "result", result_word(record_now(record)->outcome.result));
    json_object_update_new(
        object, STATE_JSON[record->game.kind](&record->game,
                                              &record_now(record)->state));
    json_object_set_new(object, "actions", legal_actions_json(record));
    json_object_set_new(object, "history", history_json(record));
    print_json(object);
}

static void add_standing(const Record *record, Text *out) {
    if (is_over(record_now(record)->outcome)) {
        narrate_outcome(record, AUDIENCE_ALL, out);
        return;
    }
    size_t count = 0;
    Action *actions = record_actions(record, &count);
    text_addf(out, "%s to move.\n%zu legal action%s:",
              side_name(record_mover(record)), count, plural(count));
    for (size_t i = 0; i < count; i++)
        text_addf(out, " %s", action_name(actions[i]).chars);
    free(actions);
}

static void show_text(const Record *record) {
    const State *state = &record_now(record)->state;
    Text text = {0};
    text_addf(&text, "%s\n\n", game_title(&record->game));
    game_picture(&record->game, state, false, &text);
    if (game_has_board(&record->game)) {
        text_add(&text, "\nPosition: ");
        position_write(record->game.grid, &state->grid, &text);
    }
    print_text(stdout, text_string(&text));
    text_truncate(&text, 0);
    add_standing(record, &text);
    print_paragraphs(text_string(&text), 0);
    text_free(&text);
}

static Exit draw(const Record *record, const char *path, Text *error) {
    if (!game_has_board(&record->game)) {
        refuse(error, "--png draws a board, and %s has none. Leave it out.",
               game_title(&record->game));
        return EXIT_BAD_USAGE;
    }
    return write_diagram_png(record->game.grid, &record_now(record)->state.grid,
                             path, error)
               ? EXIT_DONE
               : EXIT_BAD_INPUT;
}

static Exit run_show(const Options *options, const Record *record,
                     Text *error) {
    const char *path = option_text(options, OPTION_PNG);
    const Exit status = path ? draw(record, path, error) : EXIT_DONE;
    if (status == EXIT_DONE)
        (option_given(options, OPTION_JSON) ? show_json : show_text)(record);
    return status;
}

const Subcommand SHOW_COMMAND = {
    .name = "show",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GAME_OPTIONS | TAKES(OPTION_POSITION) | TAKES(OPTION_AFTER) |
               TAKES(OPTION_PNG) | TAKES(OPTION_JSON),
    .summary = "Show the board or scores, whose turn it is and what is legal",
    .details = "With --set, a saved game is replayed under the changed rules, "
               "and the first\naction that they forbid is named.",
    .examples = "  parlour show basic --after \"A2-A3 A7-A6\"\n"
                "  parlour show pig --after \"roll:2,4 hold\" --json\n"
                "  parlour show ataxx --png ataxx.png\n",
    .run_on_game = run_show};
