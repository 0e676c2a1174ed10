/* A line that names a game, then any bytes as another program's record of it.
 * Whatever can be played of that must save and load again. */
#include "fuzzing.h"

#include "referee/save/transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = string_of(data, size), *text = input;
    Record record = record_start(take_game(&text), NULL, 1);
    Text error = {0};
    const bool is_played = transcript_play(text, "fuzz", &record, &error);
    if (!is_played)
        require_reason(&error);
    if (is_played && is_transcript(text))
        rewrite_record(&record);
    record_free(&record);
    text_free(&error);
    free(input);
    return 0;
}
