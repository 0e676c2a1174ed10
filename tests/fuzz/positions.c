/* A byte that picks a game, then any bytes as a position. What is read must
 * survive being written and read, and be playable. */
#include "fuzzing.h"

#include "grid/notation.h"

static void rewrite(const Rules *rules, const Position *position) {
    Text text = {0};
    Position again;
    position_write(rules, position, &text);
    REQUIRE(position_parse(rules, text.chars, &again, NULL));
    REQUIRE(position_equal(position, &again));
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    const Rules *rules = shipped_game(data[0]);
    char *typed = string_of(data + 1, size - 1);
    Text error = {0};
    Position position;
    if (position_parse(rules, typed, &position, &error)) {
        rewrite(rules, &position);
        play_on(rules, &position, size);
        rewrite(rules, &position);
    } else {
        REQUIRE(error.length > 0 && !strchr(error.chars, '\033'));
    }
    text_free(&error);
    free(typed);
    return 0;
}
