#include "support/testing.h"

#include "base/random.h"
#include "base/unicode.h"
#include "base/words.h"

#define assert_decodes(bytes, expected)                                        \
    check_decodes(bytes, sizeof(bytes) - 1, expected)

static void check_decodes(const char *bytes, size_t length,
                          const char *expected) {
    Text text = {0};
    assert_int_equal(text_add_decoded(&text, bytes, length), expected != NULL);
    assert_string_equal(text_string(&text), expected ? expected : "");
    text_free(&text);
}

static void every_common_encoding_gives_the_same_text(void **state) {
    assert_decodes("é\nb", "é\nb");
    assert_decodes("\xef\xbb\xbf\xc3\xa9\r\nb", "é\nb");
    assert_decodes("\xe9\rb", "é\nb");
    assert_decodes("\xe9\r\r\nb", "é\nb");
    assert_decodes("\xff\xfe\xe9\0\r\0\n\0b\0", "é\nb");
    assert_decodes("\xfe\xff\0\xe9\0\n\0b", "é\nb");
    assert_decodes("a\0b\0", "ab");
    assert_decodes("a\r\rb", "a\n\nb");
    assert_decodes("", "");
    assert_decodes("\177ELF\2\1\0\0", NULL);
}

static void printable_text_cannot_steer_a_terminal(void **state) {
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        char noise[24] = {0};
        for (size_t i = 0; i + 1 < sizeof noise; i++)
            noise[i] = (char)(1 + random_below(&random, 255));
        Text once = {0}, twice = {0};
        text_add_one_line(&once, noise);
        text_add_one_line(&twice, text_string(&once));
        assert_string_equal(text_string(&once), text_string(&twice));
        const char *cursor = text_string(&once);
        for (uint32_t code; (code = utf8_next(&cursor));)
            assert_true(code >= ' ' && (code < 0x7f || code > 0x9f));
        text_free(&once);
        text_free(&twice);
    }
}

static void typography_is_made_plain(void **state) {
    Text text = {0};
    text_add_plain(&text, "\ufeff“A2\u00a0–\tA3” é");
    assert_string_equal(text_string(&text), "\"A2 - A3\" é");
    text_free(&text);
}

static void numbers_are_digits_within_limits(void **state) {
    uint64_t number = 7;
    const char *const bad[] = {"",   "-1",  "+1",  "1 ",
                               "1x", "1.0", "101", "18446744073709551616"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_false(parse_number(bad[i], 0, 100, &number));
    assert_int_equal(number, 7);
    assert_true(parse_number("18446744073709551615", 0, UINT64_MAX, &number));
    assert_true(number == UINT64_MAX);
}

static const char *guess_for(const char *typed) {
    Guess guess = {.typed = typed};
    guess_consider(&guess, "resign");
    guess_consider(&guess, "redo");
    guess_consider(&guess, "breakthrough");
    return guess.best ? guess.best : "";
}

static void only_near_misses_are_guessed(void **state) {
    assert_string_equal(guess_for("RESING"), "resign");
    assert_string_equal(guess_for("break"), "breakthrough");
    assert_string_equal(guess_for("chess"), "");
    assert_string_equal(guess_for(""), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_common_encoding_gives_the_same_text),
        cmocka_unit_test(printable_text_cannot_steer_a_terminal),
        cmocka_unit_test(typography_is_made_plain),
        cmocka_unit_test(numbers_are_digits_within_limits),
        cmocka_unit_test(only_near_misses_are_guessed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
