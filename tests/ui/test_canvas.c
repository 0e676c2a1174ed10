#include "support/testing.h"

#include "base/random.h"
#include "base/unicode.h"
#include "ui/canvas.h"

#include <math.h>

static const Pen PEN = {FACE_MONO, 10, {.alpha = 0xff}};
static Canvas canvas;

static float ten_each(void *context, Pen pen, const char *text) {
    (void)context, (void)pen;
    return 10 * (float)utf8_length(text);
}

static int begin(void **state) {
    (void)state;
    canvas_begin(&canvas, (Rect){0, 0, 1000, 100000}, 0, (Ruler){ten_each, 0});
    return 0;
}

static int end(void **state) {
    (void)state;
    canvas_free(&canvas);
    return 0;
}

static void assert_wraps(const char *text, float width, const char *expected) {
    begin(NULL);
    canvas_paragraph(&canvas, (Rect){0, 0, width, 0}, ALIGN_LEFT, PEN, text);
    Text rows = {0};
    for (size_t i = 0; i < canvas.mark_count; i++)
        text_addf(&rows, "%s|", canvas.marks[i].text);
    assert_string_equal(text_string(&rows), expected);
    text_free(&rows);
}

static void text_wraps_between_words(void **state) {
    (void)state;
    assert_wraps("one two three", 70, "one two|three|");
    assert_wraps("one two\n  three", 200, "one two|  three|");
    assert_wraps("ééééééé b", 30, "ééé|ééé|é b|");
    assert_true(canvas_paragraph_height(&canvas, 99, PEN, "a\n\nb\n") ==
                3 * pen_line_height(PEN));
}

static void writing_without_spaces_wraps_between_characters(void **state) {
    (void)state;
    assert_wraps("Go 是一个游戏", 50, "Go 是一|个游戏|");
    assert_wraps("王を取る。「将棋」", 40, "王を取|る。「将|棋」|");
    assert_wraps("両方Blueの駒", 50, "両方|Blueの|駒|");
    assert_wraps("두 사람이 하는", 40, "두|사람이|하는|");
}

static void a_long_line_is_cut_short_and_made_printable(void **state) {
    (void)state;
    canvas_text(&canvas, (Rect){0, 0, 55, 20}, ALIGN_RIGHT, PEN, "ō\nōōōō\x1b");
    assert_string_equal(canvas.marks[0].text, "ō ōō…");
    assert_true(canvas.marks[0].rect.x == 5);
}

static void wrapping_loses_nothing_and_always_fits(void **state) {
    (void)state;
    static const char *const PIECES[] = {"a", "bc", " ",  "  ", "\n",
                                         "é", "●",  "将", "。"};
    Random random = {3};
    for (int i = 0; i < 300; i++) {
        Text text = {0}, letters = {0}, drawn = {0};
        for (uint32_t left = random_below(&random, 200); left > 0; left--) {
            const char *piece = PIECES[random_below(&random, 7)];
            text_add(&text, piece);
            text_add(&letters, strchr(" \n", *piece) ? "" : piece);
        }
        const Rect box = {0, 0, 10 + (float)random_below(&random, 200), 0};
        begin(NULL);
        canvas_paragraph(&canvas, box, ALIGN_LEFT, PEN, text_string(&text));
        for (size_t j = 0; j < canvas.mark_count; j++) {
            assert_true(canvas.marks[j].rect.width <= box.width);
            for (const char *byte = canvas.marks[j].text; *byte; byte++)
                text_add_bytes(&drawn, byte, *byte != ' ');
        }
        assert_string_equal(text_string(&drawn), text_string(&letters));
        text_free(&text), text_free(&letters), text_free(&drawn);
    }
}

static void clips_nest_and_hidden_marks_are_dropped(void **state) {
    (void)state;
    canvas_clip(&canvas, (Rect){0, 0, 50, 50});
    canvas_clip(&canvas, (Rect){40, 40, 50, 50});
    canvas_fill(&canvas, canvas_bounds(&canvas), 0, PEN.colour);
    canvas_fill(&canvas, (Rect){60, 60, 5, 5}, 0, PEN.colour);
    canvas_unclip(&canvas);
    canvas_fill(&canvas, (Rect){NAN, 0, 5, 5}, 0, PEN.colour);
    canvas_fill(&canvas, (Rect){5, 5, 5, 5}, 0, PEN.colour);
    assert_int_equal(canvas.mark_count, 2);
    assert_true(canvas.marks[0].clip.x == 40 &&
                canvas.marks[0].clip.width == 10);
}

#define canvas_test(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        canvas_test(text_wraps_between_words),
        canvas_test(writing_without_spaces_wraps_between_characters),
        canvas_test(a_long_line_is_cut_short_and_made_printable),
        canvas_test(wrapping_loses_nothing_and_always_fits),
        canvas_test(clips_nest_and_hidden_marks_are_dropped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
