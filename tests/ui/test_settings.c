#include "support/testing.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/words.h"
#include "ui/tiling.h"

#include <stdlib.h>

#define SAMPLE SOURCE_FOLDER "/tests/samples/settings-1"
#define USERS_FILE ".config/parlour/settings"

static Settings parsed(const char *text) {
    Settings settings = settings_usual();
    settings_parse(text, &settings);
    return settings;
}

static void the_version_1_sample_is_read_whole(void **state) {
    (void)state;
    const Settings settings = parsed(read_file(SAMPLE));
    assert_int_equal(settings.scale_percent, 150);
    assert_true(!settings.animation && settings.flipped && settings.coach);
    assert_int_equal(settings.places[WINDOW_TABLE].x, -1200);
    assert_int_equal(settings.places[WINDOW_RED_CONSOLE].height, 300);
    assert_false(settings.places[WINDOW_RED_CONSOLE].open);
    Text written = {0};
    settings_text(&settings, &written);
    char *lines = copy_string(read_file(SAMPLE));
    for (char *rest = lines, *line; (line = next_piece(&rest, '\n'));)
        assert_contains(text_string(&written), line);
    free(lines);
    text_free(&written);
    assert_true(settings.sound && settings.theme == THEME_DARK);
}

static void the_sample_with_every_key_is_read_whole(void **state) {
    (void)state;
    const Settings settings = parsed(read_file(SAMPLE "-full"));
    Text written = {0};
    settings_text(&settings, &written);
    assert_string_equal(text_string(&written), read_file(SAMPLE "-full"));
    text_free(&written);
}

static void every_choice_survives_a_restart(void **state) {
    (void)state;
    Settings settings = {.scale_percent = 100,
                         .theme = THEME_CONTRAST,
                         .material = MATERIAL_FELT,
                         .full_screen = true,
                         .cites_rules = true,
                         .against = AGAINST_WATCH,
                         .level = PLAYER_HARD,
                         .side = RED};
    settings_set_name(&settings, BLUE, " #1 “O'Neil”=%s ");
    settings_set_name(&settings, RED, "美\nsound = yes and a great deal more");
    assert_true(settings_save(&settings, NULL));
    Settings read = settings_usual();
    settings_load(&read);
    assert_string_equal(read.names[BLUE], "#1 “O'Neil”=%s");
    assert_string_equal(read.names[RED], "美 sound = yes and a");
    assert_true(read.theme == THEME_CONTRAST && read.material == MATERIAL_FELT);
    assert_true(read.full_screen && read.cites_rules && !read.sound);
    assert_true(read.against == AGAINST_WATCH && read.level == PLAYER_HARD &&
                read.side == RED);
}

static void a_file_from_an_editor_is_read_the_same(void **state) {
    (void)state;
    write_file(USERS_FILE, "\xef\xbb\xbf  Scale:\t\"125%\" # big\r\n"
                           "ANIMATION=Off\r\nspectator = open, 1, 2, 300, 200");
    Settings settings = settings_usual();
    settings_load(&settings);
    assert_int_equal(settings.scale_percent, 125);
    assert_false(settings.animation);
    assert_int_equal(settings.places[WINDOW_SPECTATOR].width, 300);
}

static void a_bad_line_changes_nothing_else(void **state) {
    (void)state;
    const Settings settings = parsed(
        "version = 9\nsmell = on\ntheme = puce\nscale = 99999999999999999999\n"
        "scale = 0\nanimation = perhaps\ntable = closed 1 2 -3 4\n"
        "spectator = open 1 2\ncoach = yes\n");
    assert_int_equal(settings.scale_percent, 100);
    assert_true(settings.animation && settings.coach);
    assert_true(settings.places[WINDOW_TABLE].open);
    assert_int_equal(settings.places[WINDOW_TABLE].width, 0);
    assert_int_equal(settings.places[WINDOW_SPECTATOR].x, 0);
}

static const Borders BORDERS = {37, 2, 5, 2};

static Area frame_of(WindowPlace place) {
    return (Area){place.x, place.y, place.width + BORDERS.left + BORDERS.right,
                  place.height + BORDERS.top + BORDERS.bottom};
}

static void assert_within(Area frame, Area screen) {
    assert_true(frame.x >= screen.x && frame.y >= screen.y);
    assert_true(frame.x + frame.width <= screen.x + screen.width);
    assert_true(frame.y + frame.height <= screen.y + screen.height);
}

static int between(Random *random, int least, int most) {
    return least + (int)random_below(random, (uint32_t)(most - least + 1));
}

static Area random_screen(Random *random) {
    return (Area){between(random, -2000, 2000), between(random, 0, 60),
                  between(random, 800, 4000), between(random, 600, 2200)};
}

static void tiles_fit_any_screen_without_overlap(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        const Area screen = random_screen(&random);
        Settings settings = settings_usual();
        settings.scale_percent = between(&random, 75, 300);
        settings.places[WINDOW_SPECTATOR].open = i % 2;
        Area frames[WINDOW_COUNT];
        for (int role = 0; role < WINDOW_SPECTATOR + i % 2; role++) {
            const Area frame = frames[role] =
                frame_of(tile_for(&settings, role, screen, BORDERS));
            assert_within(frame, screen);
            for (const Area *other = frames; other < frames + role; other++)
                assert_true(other->x + other->width <= frame.x ||
                            other->y + other->height <= frame.y);
        }
    }
}

static void any_place_is_brought_on_screen(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 2000; i++) {
        const Area screen = random_screen(&random);
        const WindowPlace place = {
            true, between(&random, -5000, 5000), between(&random, -5000, 5000),
            between(&random, 1, 5000), between(&random, 1, 5000)};
        assert_within(frame_of(kept_on_screen(place, screen, BORDERS)), screen);
    }
    const WindowPlace fitting = {true, 30, 40, 500, 400};
    const Area screen = {0, 0, 1366, 768};
    assert_int_equal(kept_on_screen(fitting, screen, BORDERS).y, 40);
}

static void a_dense_screen_starts_larger(void **state) {
    (void)state;
    assert_int_equal(usual_scale_percent((Area){0, 0, 1366, 768}), 100);
    assert_int_equal(usual_scale_percent((Area){0, 0, 1920, 1200}), 100);
    assert_int_equal(usual_scale_percent((Area){0, 0, 3840, 2120}), 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_sample_is_read_whole),
        cmocka_unit_test(the_sample_with_every_key_is_read_whole),
        scratch_test(every_choice_survives_a_restart),
        scratch_test(a_file_from_an_editor_is_read_the_same),
        cmocka_unit_test(a_bad_line_changes_nothing_else),
        cmocka_unit_test(tiles_fit_any_screen_without_overlap),
        cmocka_unit_test(any_place_is_brought_on_screen),
        cmocka_unit_test(a_dense_screen_starts_larger)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
