/* Every row of the table of keys is sound, whatever its key. */
#include "support/testing.h"

#include "grid/file/setting.h"
#include "loading.h"

static RuleSpec spec;

static void assert_limits_are_sound(const RuleKey *key, const KeyLimit *limit) {
    for (; limit && limit->key; limit++) {
        const RuleKey *other = key_named(limit->key);
        assert_non_null(other);
        assert_int_equal(other->section, key->section);
        for (const char *const *word = limit->words; word && *word; word++)
            assert_non_null(keyword_find(other->allowed.words, *word));
    }
}

static void rows_are_complete(void **state) {
    (void)state;
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        assert_ptr_equal(key_named(key->name), key);
        assert_non_null(key->help);
        assert_true(key->format <= RULES_FORMAT);
        assert_true(key->usual || key->section == SECTION_TOP ||
                    key == key_named("letter"));
        assert_true(SECTIONS[key->section].most <= MAX_NAMED_SECTIONS);
        assert_limits_are_sound(key, key->takes_no);
        assert_limits_are_sound(key, key->needs);
        if (key->sides == FOR_BOTH) {
            assert_int_equal(key_of_side(key, BLUE)->sides, FOR_BLUE);
            assert_int_equal(key_of_side(key, RED)->sides, FOR_RED);
        }
    }
}

static void an_empty_file_has_every_default(void **state) {
    (void)state;
    assert_true(spec_parse("[move a]", "t", 1, (Overrides){0}, &spec, NULL));
    assert_int_equal(spec_format(&spec), 1);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; i < section_count(&spec, key->section); i++)
            assert_true(!key->usual || setting_is_default(&spec, i, key));
}

/* Sets one key of the basic game. Only a key that needs another may fail. */
static void assert_kept(const RuleKey *key, const char *value) {
    Text change = {0}, error = {0};
    text_addf(&change, "%s.%s=%s", SECTIONS[key->section].word, key->name,
              value);
    if (spec_parse("", "t", 1, WITH(change.chars), &spec, &error))
        assert_true(setting_has(&spec, 0, key, value));
    else
        assert_true(key->needs && strstr(error.chars, "' needs '"));
    text_free(&change);
    text_free(&error);
}

static void every_word_and_limit_reads_back(void **state) {
    (void)state;
    for (const RuleKey *key = key_named("letter"); key->name; key++) {
        const AllowedValues *allowed = &key->allowed;
        for (const Keyword *word = allowed->words; word && word->word; word++)
            assert_kept(key, keyword_for(allowed->words, word->value));
        Text most = {0};
        text_addf(&most, "%u", allowed->most);
        if (allowed->most)
            assert_kept(key, most.chars);
        text_free(&most);
    }
}

static void a_shared_value_is_refused_once(void **state) {
    (void)state;
    assert_int_equal(count_lines(parsed("[end]\ngoal = Z")), 1);
    assert_int_equal(count_lines(parsed("[board]\nBB\nRR\n[end]\ngoal = C1")),
                     1);
    assert_int_equal(
        count_lines(parsed("[board]\nBB\nRR\n[end]\ngoal = C1\nred-goal = D1")),
        2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_complete),
        cmocka_unit_test(an_empty_file_has_every_default),
        cmocka_unit_test(every_word_and_limit_reads_back),
        cmocka_unit_test(a_shared_value_is_refused_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
