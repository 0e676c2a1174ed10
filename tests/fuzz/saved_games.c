/* Whatever can be read of a saved game must save and load again unchanged. */
#include "fuzzing.h"

#include "base/unicode.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0}, error = {0};
    Record record;
    text_add_decoded(&text, (const char *)data, size);
    const SaveState state =
        save_parse(text_string(&text), "fuzz", (Changes){0}, &record, &error);
    REQUIRE((state == SAVE_WHOLE) == (error.length == 0));
    if (state != SAVE_UNREADABLE)
        rewrite_record(&record);
    record_free(&record);
    text_free(&text);
    text_free(&error);
    return 0;
}
