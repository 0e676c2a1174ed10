/* A line that names a game, then any bytes as typed actions, one to a line.
 * Each is either made or refused with a reason. */
#include "fuzzing.h"

static void attempt(const Rules *rules, Position *position, GridAction action) {
    TypedActions again;
    REQUIRE(grid_actions_parse(grid_action_name(action).chars, &again, NULL));
    REQUIRE(again.count == 1 && grid_action_equal(again.actions[0], action));
    Text why = {0};
    if (rules_allow(rules, position, &action, &why))
        rules_apply(rules, position, action);
    else
        require_reason(&why);
    text_free(&why);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *lines = string_of(data, size), *rest = lines;
    const Rules *rules = take_game(&rest)->grid;
    Position position = rules_start(rules);
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        Text error = {0};
        TypedActions typed;
        if (grid_actions_parse(line, &typed, &error))
            for (size_t i = 0; i < typed.count; i++)
                attempt(rules, &position, typed.actions[i]);
        else
            require_reason(&error);
        text_free(&error);
    }
    free(lines);
    return 0;
}
