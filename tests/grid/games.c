#include "games.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "grid/file/load.h"
#include "support/testing.h"

#include <stdlib.h>

Rules *rules_saying(const char *text) {
    RuleSpec spec;
    Text error = {0};
    if (!spec_parse(text, "test", 1, (Overrides){0}, &spec, &error))
        fail_msg("%s", text_string(&error));
    return rules_from_spec(&spec);
}

Rules *reference_rules(const char *file) {
    char *path = path_join(COUNTS_FOLDER, file);
    RuleSpec spec;
    Text error = {0};
    if (!spec_load(path, (Overrides){0}, &spec, NULL, &error))
        fail_msg("%s", text_string(&error));
    free(path);
    return rules_from_spec(&spec);
}

Position position_from(const Rules *rules, const char *text) {
    Position position = rules_start(rules);
    Text error = {0};
    if (!same_word(text, "start") &&
        !position_parse(rules, text, &position, &error))
        fail_msg("%s: %s", text, text_string(&error));
    return position;
}

const char *text_of(const Rules *rules, const Position *position) {
    static Text text;
    text_truncate(&text, 0);
    position_write(rules, position, &text);
    return text_string(&text);
}

GridAction action_from(const char *text) {
    TypedActions typed;
    assert_true(grid_actions_parse(text, &typed, NULL));
    assert_int_equal(typed.count, 1);
    return typed.actions[0];
}

void play_typed(GridGame *game, const char *actions) {
    char *words = copy_string(actions);
    char *rest = words;
    for (char *word = next_word(&rest); word; word = next_word(&rest)) {
        GridAction action = action_from(word);
        Text why = {0};
        if (!rules_allow(game->rules, grid_game_position(game), &action, &why))
            fail_msg("%s: %s", word, text_string(&why));
        grid_game_play(game, action);
    }
    free(words);
}

uint64_t perft_from(const Rules *rules, const char *position, unsigned depth) {
    const Position start = position_from(rules, position);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    const uint64_t count = grid_game_perft(&game, depth);
    grid_game_free(&game);
    return count;
}
