#include "loading.h"

#include "grid/file/write.h"

static RuleSpec spec;

static Text *next_answer(void) {
    static Text answers[2];
    static size_t calls;
    Text *answer = &answers[calls++ % 2];
    text_truncate(answer, 0);
    return answer;
}

const char *parsed(const char *text) {
    Text *answer = next_answer();
    if (spec_parse(text, "t.rules", 1, (Overrides){0}, &spec, answer))
        spec_write(&spec, answer);
    return text_string(answer);
}

const char *loaded(const char *game) {
    return loaded_with(game, (Overrides){0});
}

const char *loaded_with(const char *game, Overrides overrides) {
    Text *answer = next_answer();
    if (spec_load(game, overrides, &spec, NULL, answer))
        spec_write(&spec, answer);
    return text_string(answer);
}

size_t count_lines(const char *errors) {
    size_t count = 1;
    for (; *errors; errors++)
        count += *errors == '\n';
    return count;
}
