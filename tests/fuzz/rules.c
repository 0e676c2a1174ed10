/* Any bytes as a rules file. What loads must compile, be described, survive
 * being written and read, and play. A last line "@KEY=VALUE" is a --set. */
#include "fuzzing.h"

#include "base/unicode.h"
#include "grid/english/describe.h"
#include "grid/file/write.h"

static void rewrite(const RuleSpec *spec) {
    static RuleSpec again;
    Text first = {0}, second = {0};
    spec_write(spec, &first);
    REQUIRE(spec_parse(first.chars, "a", 1, (Overrides){0}, &again, NULL));
    spec_write(&again, &second);
    REQUIRE(strcmp(first.chars, second.chars) == 0);
    REQUIRE(strcmp(spec->name, again.name) == 0);
    REQUIRE(strcmp(spec->about, again.about) == 0);
    REQUIRE(spec->end.explicit_endings == again.end.explicit_endings);
    text_free(&first);
    text_free(&second);
}

static void write_starter(const RuleSpec *spec) {
    static RuleSpec again;
    Text starter = {0};
    spec_write_starter(spec, spec->about, &starter);
    REQUIRE(spec_parse(starter.chars, "b", 1, (Overrides){0}, &again, NULL));
    text_free(&starter);
}

static void play(const RuleSpec *spec, uint64_t seed) {
    Rules *rules = rules_from_spec(spec);
    Position position = rules_start(rules);
    play_on(rules, &position, seed);
    rewrite_position(rules, &position);
    Text english = {0};
    describe_rules(rules, &english);
    describe_aim(rules, BLUE, &english);
    describe_ending(rules, &position, rules_judge(rules, &position, NULL),
                    &english);
    text_free(&english);
    rules_release(rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static RuleSpec spec;
    Text text = {0}, error = {0};
    text_add_decoded(&text, (const char *)data, size);
    char *file = text_take(&text), *mark = strstr(file, "\n@");
    const char *change = mark ? mark + 2 : NULL;
    if (mark)
        *mark = '\0';
    if (spec_parse(file, "fuzz.rules", 1, (Overrides){&change, mark != NULL},
                   &spec, &error)) {
        rewrite(&spec);
        play(&spec, size);
        if (size % 4 == 0) /* it takes longer than all the rest */
            write_starter(&spec);
    } else {
        require_reason(&error);
    }
    text_free(&error);
    free(file);
    return 0;
}
