/* The picture of a position for a rulebook. */
#include "headless.h"
#include "ui/board/diagram.h"

static float measure(void *context, Pen pen, const char *text) {
    (void)context;
    return pen.size * (float)strlen(text) / 2;
}

static void it_holds_the_coordinates_walls_and_pieces(void **state) {
    (void)state;
    write_file("small.rules", "[board]\nB . X\n. . R\n");
    headless_start("small.rules");
    const Rules *rules = referee_record()->game.grid;
    const Position position = rules_start(rules);
    const Rect bounds = diagram_bounds(&position);
    Canvas canvas = {0};
    Text names = {0};
    canvas_begin(&canvas, bounds, 0, (Ruler){measure, NULL});
    draw_diagram(&canvas, rules, &position);
    for (size_t i = 0; i < canvas.mark_count; i++)
        if (canvas.marks[i].text)
            text_addf(&names, "%s ", canvas.marks[i].text);
    assert_string_equal(text_string(&names), "A B C 1 2 wall blue red ");
    assert_true(bounds.width > bounds.height);
    text_free(&names);
    canvas_free(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(it_holds_the_coordinates_walls_and_pieces),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
