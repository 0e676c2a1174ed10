#include "headless.h"

#include "base/memory.h"
#include "ui/table/table.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/text_field.h"

#include <math.h>

static double linear(uint8_t channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour) {
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

/* The contrast ratio of the Web Content Accessibility Guidelines. */
static double contrast(Colour ink, Colour ground) {
    const double ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
    return fmax(ratio, 1 / ratio);
}

static double least_contrast(void) {
    return theme_in_force() == THEME_CONTRAST ? 7 : 4.5;
}

static void assert_contrast(Colour ink, Colour ground, double least,
                            const char *what) {
    if (contrast(ink, ground) < least)
        fail_msg("%s, in theme %u: %02x%02x%02x on %02x%02x%02x is only %.2f",
                 what, theme_in_force(), ink.red, ink.green, ink.blue,
                 ground.red, ground.green, ground.blue, contrast(ink, ground));
}

static void every_ink_can_be_read_on_every_ground(void **state) {
    (void)state;
    assert_float_equal(contrast(COLOUR_BLACK, COLOUR_WHITE), 21, 0.001);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        theme_use(theme);
        const Colour grounds[] = {COLOUR_WINDOW, COLOUR_CARD, COLOUR_CONTROL};
        const Colour inks[] = {COLOUR_TEXT, COLOUR_DIM,  COLOUR_BLUE,
                               COLOUR_RED,  COLOUR_GOLD, COLOUR_GREEN,
                               COLOUR_FOCUS};
        for (size_t i = 0; i < COUNT_OF(inks); i++)
            for (size_t j = 0; j < COUNT_OF(grounds); j++)
                assert_contrast(inks[i], grounds[j], least_contrast(),
                                "An ink");
        assert_contrast(COLOUR_BLACK, COLOUR_MAIN, 7, "The main button");
    }
}

static void every_mark_stands_out_on_every_board(void **state) {
    (void)state;
    static const Material MATERIALS[] = {MATERIAL_WOOD, MATERIAL_SLATE,
                                         MATERIAL_FELT, MATERIAL_STARK};
    for (size_t i = 0; i < COUNT_OF(MATERIALS); i++) {
        const BoardInks *board = material_inks(MATERIALS[i]);
        const Colour inks[] = {board->ink, board->sides[BLUE],
                               board->sides[RED], board->advice, board->trail};
        const double least = MATERIALS[i] == MATERIAL_STARK ? 7 : 3;
        for (size_t j = 0; j < COUNT_OF(inks); j++) {
            assert_contrast(inks[j], board->light, least, "A mark");
            assert_contrast(inks[j], board->dark, least, "A mark");
        }
        assert_contrast(board->lettering, board->frame, 7, "A coordinate");
    }
}

static uint8_t blend(uint8_t under, uint8_t over, uint8_t alpha) {
    return (uint8_t)((under * (UINT8_MAX - alpha) + over * alpha) / UINT8_MAX);
}

/* Finds what a text is written on. False if that is a picture, or if the text
 * is covered. */
static bool find_ground(const Canvas *canvas, const Mark *text,
                        Colour *ground) {
    const Point point = rect_centre(text->rect);
    bool is_known = false;
    for (const Mark *mark = canvas->marks;
         mark < canvas->marks + canvas->mark_count; mark++) {
        const Colour over = mark->colour;
        if (mark->kind == MARK_TEXT || mark->thickness > 0 ||
            !rect_contains(rect_overlap(mark->rect, mark->clip), point))
            continue;
        if (mark > text)
            return false;
        is_known =
            mark->kind == MARK_BOX && (is_known || over.alpha == UINT8_MAX);
        *ground =
            (Colour){blend(ground->red, over.red, over.alpha),
                     blend(ground->green, over.green, over.alpha),
                     blend(ground->blue, over.blue, over.alpha), UINT8_MAX};
    }
    return is_known && rect_contains(text->clip, point);
}

/* Faded text, which is on a disabled control, need not be clear. */
static void assert_readable(WindowRole role) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        desk_settings(headless.desk)->theme = theme;
        const Canvas *canvas = draw_window(role);
        size_t checked = 0;
        for (size_t i = 0; i < canvas->mark_count; i++) {
            const Mark *mark = &canvas->marks[i];
            Colour ground = {0};
            if (mark->kind != MARK_TEXT || mark->colour.alpha < UINT8_MAX ||
                !find_ground(canvas, mark, &ground))
                continue;
            assert_contrast(mark->colour, ground, least_contrast(), mark->text);
            checked++;
        }
        assert_true(checked > 0);
    }
}

static void assert_every_screen_is_readable(void) {
    desk_raise(headless.desk, WINDOW_SPECTATOR);
    pass_time(3);
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        assert_readable(role);
    for (const char *key = "mrosgd"; *key; key++) {
        press_control(WINDOW_TABLE, *key);
        assert_readable(WINDOW_TABLE);
        press_key(WINDOW_TABLE, KEY_ESCAPE);
    }
    press_key(WINDOW_TABLE, KEY_F1);
    assert_readable(WINDOW_TABLE);
}

static void a_grid_game_can_be_read_in_every_theme(void **state) {
    (void)state;
    headless_start("tic-tac-toe");
    type_text(WINDOW_TABLE, "b2b2");
    type_text(WINDOW_RED_CONSOLE, "nonsense\n");
    assert_every_screen_is_readable();
}

static void pig_can_be_read_in_every_theme(void **state) {
    (void)state;
    headless_start("pig");
    desk_settings(headless.desk)->coach = true;
    assert_every_screen_is_readable();
}

static Material material_of(const char *name) {
    Game game;
    assert_true(game_load(name, (Changes){0}, &game, NULL));
    const Material material = material_for(rules_spec(game.grid));
    game_free(&game);
    return material;
}

static void choose_appearance(const char *item) {
    click_text(WINDOW_TABLE, "More");
    click_text(WINDOW_TABLE, "Appearance");
    click_text(WINDOW_TABLE, item);
    draw_window(WINDOW_TABLE);
}

static void a_board_suits_its_game_unless_one_is_chosen(void **state) {
    (void)state;
    headless_start("basic");
    draw_window(WINDOW_TABLE);
    assert_int_equal(material_of("checkers"), MATERIAL_WOOD);
    assert_int_equal(material_of("amazons"), MATERIAL_SLATE);
    assert_int_equal(material_of("reversi"), MATERIAL_FELT);
    assert_int_equal(material_for(NULL), MATERIAL_WOOD);
    choose_appearance("Slate board");
    assert_int_equal(material_of("reversi"), MATERIAL_SLATE);
    choose_appearance("High contrast");
    assert_int_equal(material_of("reversi"), MATERIAL_STARK);
}

static void the_toolbar_and_its_menu_fit_the_least_window(void **state) {
    (void)state;
    static const char *const LABELS[] = {"New",   "Undo",      "Redo",   "Hint",
                                         "Rules", "Spectator", "Design", "More",
                                         "Open…", "Quit"};
    headless_start("lines-of-action");
    headless.sizes[WINDOW_TABLE] = desk_least_size(WINDOW_TABLE);
    press_control(WINDOW_TABLE, 'm');
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        const Mark *mark = find_text(WINDOW_TABLE, LABELS[i]);
        assert_non_null(mark);
        assert_string_equal(mark->text, LABELS[i]);
        assert_true(mark->rect.x + mark->rect.width < TABLE_LEAST_WIDTH);
    }
}

static void arrows_go_into_a_menu_and_back(void **state) {
    (void)state;
    headless_start("basic");
    press_control(WINDOW_TABLE, 'm');
    press_key(WINDOW_TABLE, 'a');
    press_key(WINDOW_TABLE, KEY_RIGHT);
    assert_null(find_text(WINDOW_TABLE, "Quit"));
    press_key(WINDOW_TABLE, KEY_LEFT);
    assert_non_null(find_text(WINDOW_TABLE, "Quit"));
    press_key(WINDOW_TABLE, 'a');
    type_text(WINDOW_TABLE, "\nl\n");
    assert_int_equal(desk_settings(headless.desk)->theme, THEME_LIGHT);
}

static void sound_can_be_turned_off(void **state) {
    (void)state;
    headless_start("basic");
    type_text(WINDOW_TABLE, "a2a3");
    pass_time(2);
    assert_int_equal(headless.sounds, 1);
    click_text(WINDOW_TABLE, "More");
    click_text(WINDOW_TABLE, "Sound");
    type_text(WINDOW_TABLE, "a7a6");
    pass_time(2);
    assert_int_equal(referee_record()->length, 2);
    assert_int_equal(headless.sounds, 1);
}

/* A field, with three segments below it and a second field below those. */
static struct {
    Widgets widgets;
    char texts[2][16];
    size_t segment;
} form;

static void accept_text(void *context, size_t index, const char *text) {
    (void)context;
    snprintf(form.texts[index], sizeof form.texts[index], "%s", text);
}

static void choose_segment(void *context, size_t index) {
    (void)context;
    form.segment = index;
}

static float measure(void *context, Pen pen, const char *text) {
    (void)context;
    return (float)strlen(text) * pen.size / 2;
}

static void give_form(Input input) {
    static const char *const LABELS[] = {"One", "Two", "Three"};
    Canvas canvas = {0};
    canvas_begin(&canvas, (Rect){0, 0, 300, 300}, 0, (Ruler){measure, NULL});
    widgets_begin(&form.widgets, &canvas);
    for (size_t i = 0; i < COUNT_OF(form.texts); i++)
        draw_text_field(&form.widgets, (Rect){0, 80 * (float)i, 300, 32},
                        (TextField){form.texts[i],
                                    text_command(accept_text, NULL, i), NULL});
    draw_segments(&form.widgets, (Rect){0, 40, 300, 32},
                  (Segments){LABELS, COUNT_OF(LABELS), form.segment,
                             .first = choice(choose_segment, NULL, 0)});
    widgets_input(&form.widgets, &input);
    canvas_free(&canvas);
}

static void press_in_form(int key) {
    give_form((Input){.kind = INPUT_KEY, .key = key});
}

static void fields_and_segments_work_by_keyboard(void **state) {
    (void)state;
    press_in_form(KEY_TAB);
    give_form((Input){.kind = INPUT_TEXT, .text = "美咲 x"});
    press_in_form(KEY_BACKSPACE);
    press_in_form(' ');
    give_form((Input){
        .kind = INPUT_KEY, .key = 'v', .control = true, .text = "a\nb"});
    assert_string_equal(form.texts[0], "");
    press_in_form(KEY_DOWN);
    assert_string_equal(form.texts[0], "美咲 a b");
    for (int i = 0; i < 3; i++)
        press_in_form(KEY_RIGHT);
    press_in_form(KEY_LEFT);
    assert_int_equal(form.segment, 1);
    press_in_form(KEY_DOWN);
    give_form((Input){.kind = INPUT_TEXT, .text = "kept"});
    press_in_form(KEY_ENTER);
    give_form((Input){.kind = INPUT_TEXT, .text = " lost"});
    press_in_form(KEY_ESCAPE);
    assert_string_equal(form.texts[1], "kept");
    widgets_free(&form.widgets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ink_can_be_read_on_every_ground),
        cmocka_unit_test(every_mark_stands_out_on_every_board),
        headless_test(a_grid_game_can_be_read_in_every_theme),
        headless_test(pig_can_be_read_in_every_theme),
        headless_test(a_board_suits_its_game_unless_one_is_chosen),
        headless_test(the_toolbar_and_its_menu_fit_the_least_window),
        headless_test(arrows_go_into_a_menu_and_back),
        headless_test(sound_can_be_turned_off),
        cmocka_unit_test(fields_and_segments_work_by_keyboard)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
