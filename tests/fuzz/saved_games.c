/* Whatever can be read of a saved game must save and load again unchanged. */
#include "fuzzing.h"

#include "base/unicode.h"
#include "referee/save/save.h"

static void check_round_trip(const Record *record) {
    Text saved = {0};
    Record again;
    save_text(record, &saved);
    REQUIRE(save_parse(text_string(&saved), "again", (Changes){0}, &again,
                       NULL) == SAVE_WHOLE);
    REQUIRE(again.length == record->length);
    REQUIRE(record_now(&again)->outcome.result ==
            record_now(record)->outcome.result);
    record_free(&again);
    text_free(&saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0}, error = {0};
    Record record;
    text_add_decoded(&text, (const char *)data, size);
    const SaveState state =
        save_parse(text_string(&text), "fuzz", (Changes){0}, &record, &error);
    REQUIRE((state == SAVE_WHOLE) == (error.length == 0));
    if (state != SAVE_UNREADABLE)
        check_round_trip(&record);
    record_free(&record);
    text_free(&text);
    text_free(&error);
    return 0;
}
