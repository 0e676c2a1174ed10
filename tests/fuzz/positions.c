/* A line that names a game, then any bytes as a position or FEN. What is read
 * must survive being written and read, and be playable. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = string_of(data, size), *typed = input;
    const Rules *rules = take_game(&typed)->grid;
    Text error = {0};
    Position position;
    if (position_parse(rules, typed, &position, &error)) {
        rewrite_position(rules, &position);
        play_on(rules, &position, size);
        rewrite_position(rules, &position);
    } else {
        require_reason(&error);
    }
    text_free(&error);
    free(input);
    return 0;
}
