#include "support/testing.h"

#include "base/embedded.h"
#include "sdl/cache.h"
#include "sdl/fonts.h"
#include "sdl/painter.h"
#include "sdl/platform/desktop.h"
#include "sdl/shapes.h"
#include "sdl/windows.h"
#include "ui/die.h"

#include <SDL_image.h>

extern const EmbeddedFile PICTURES[];

enum { SIZE = 200 };

static const Colour WHITE = {0xff, 0xff, 0xff, 0xff};
static Raster raster;

static void wipe(uint32_t pixel) {
    SDL_FillRect(raster.surface, NULL, pixel);
}

static float brightness(int x, int y) {
    return (float)(surface_row(raster.surface, y)[x] & 0xff) / 0xff;
}

/* Checks how much was painted white, and wipes it. */
static void assert_area(float expected, float tolerance) {
    float area = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        area += brightness(i % SIZE, i / SIZE);
    assert_float_equal(area, expected, tolerance);
    wipe(0);
}

static void shapes_cover_their_true_area(void **state) {
    (void)state;
    const float pi = (float)M_PI;
    paint_box(&raster, (Box){{10.3F, 20.6F, 61, 61}, 30.5F, 0}, WHITE);
    assert_area(pi * 30.5F * 30.5F, 3);
    paint_box(&raster, (Box){{10, 10, 100, 50}, 0, 2}, WHITE);
    assert_area(100 * 50 - 96 * 46, 0.1F);
    const Point corners[] = {{10.5F, 10}, {150, 40.2F}, {10.5F, 110}};
    paint_polygon(&raster, corners, 3, WHITE);
    assert_area(100 * 139.5F / 2, 4);
    paint_line(&raster, (Point[]){{20, 20}, {50, 60}, {80, 100}}, 3, 6,
               faded(WHITE, 0.5F));
    assert_area((100 * 6 + pi * 9) / 2, 4);
}

static void neighbours_leave_no_seam(void **state) {
    (void)state;
    for (int i = 0; i < 9; i++)
        paint_box(&raster, (Box){{(float)i * 100 / 9, 0, 100.0F / 9, 10}, 0, 0},
                  WHITE);
    assert_area(1000, 0.1F);
}

static void nothing_is_painted_outside_the_clip(void **state) {
    (void)state;
    const Raster part = {raster.surface, {50, 60, 10, 20}};
    const Point corners[] = {{-1e9F, -1e5F}, {1e9F, -1e5F}, {0, 1e5F}};
    paint_box(&part, (Box){{-1e5F, -1e5F, 1e6F, 1e6F}, 9, 0}, WHITE);
    paint_polygon(&part, corners, 3, WHITE);
    paint_line(&part, corners, 3, 1e6F, WHITE);
    assert_area(200, 0.1F);
}

static int erase_pip(int x, int y) {
    if (brightness(x, y) > 0.2F)
        return 0;
    surface_row(raster.surface, y)[x] = 0xffffff;
    return 1 + erase_pip(x - 1, y) + erase_pip(x + 1, y) + erase_pip(x, y - 1) +
           erase_pip(x, y + 1);
}

/* Those on a side are slivers, and are not counted. */
static int count_pips(DiePose pose) {
    wipe(0xffffff);
    paint_die(raster_pixels(&raster), pose);
    int pips = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        pips += erase_pip(i % SIZE, i / SIZE) > 150;
    wipe(0);
    return pips;
}

static void a_die_shows_its_face_and_seven_less_beneath(void **state) {
    (void)state;
    for (uint8_t face = 1; face <= 6; face++) {
        DiePose pose = {
            {100, 100}, 100, .face = face, .spin = (float)face * 0.7F};
        assert_int_equal(count_pips(pose), face);
        pose.tumble = (float)M_PI;
        assert_int_equal(count_pips(pose), 7 - face);
    }
}

static void a_tumbling_die_has_no_holes(void **state) {
    (void)state;
    for (int i = 0; i < 60; i++) {
        const float angle = (float)i * (float)M_PI / 12;
        paint_die(
            raster_pixels(&raster),
            (DiePose){{100, 100}, 110, 0, 5, angle, angle / 2, angle / 3});
        for (int y = 0; y < SIZE; y++) {
            const uint32_t *row = surface_row(raster.surface, y);
            int edges = 0;
            for (int x = 1; x < SIZE; x++)
                edges += !row[x] != !row[x - 1];
            assert_true(edges <= 2);
        }
        wipe(0);
    }
}

static void every_picture_is_drawn_at_the_size_asked(void **state) {
    (void)state;
    for (const EmbeddedFile *file = PICTURES; file->name; file++) {
        SDL_Surface *picture = picture_draw(file->name, 90, 37);
        assert_true(picture && picture->w == 90 && picture->h == 37);
        assert_int_not_equal(surface_row(picture, 18)[45] >> 24, 0);
        SDL_FreeSurface(picture);
    }
    assert_null(picture_draw("no such picture", 9, 9));
}

static void a_missing_glyph_comes_from_another_font(void **state) {
    (void)state;
    Fonts *fonts = fonts_open(NULL);
    const Pen pen = {FACE_REGULAR, 40, WHITE};
    const float both = fonts_measure(fonts, pen, "a⚀");
    assert_true(both == fonts_measure(fonts, pen, "a") +
                            fonts_measure(fonts, pen, "⚀"));
    fonts_paint(fonts, &raster, (Point){0, 50}, pen, "⚀");
    fonts_paint(fonts, &raster, (Point){0, 150}, pen, "⚅");
    assert_memory_not_equal(surface_row(raster.surface, 50),
                            surface_row(raster.surface, 150), 160);
    fonts_close(fonts);
    wipe(0);
}

static void the_system_supplies_chinese_japanese_and_korean(void **state) {
    (void)state;
    const FontFile file = font_file_with(FACE_REGULAR, 0x4e09);
    const bool is_installed = file.path != NULL;
    free(file.path);
    if (!is_installed)
        skip();
    Fonts *fonts = fonts_open(NULL);
    const Pen pen = {FACE_BOLD, 40, WHITE}, mono = {FACE_MONO, 13, WHITE};
    assert_float_equal(fonts_measure(fonts, mono, "三あ한、三あ한、"),
                       fonts_measure(fonts, mono, "1234567812345678"), 1);
    fonts_paint(fonts, &raster, (Point){0, 50}, pen, "一");
    fonts_paint(fonts, &raster, (Point){0, 150}, pen, "田");
    assert_memory_not_equal(surface_row(raster.surface, 40),
                            surface_row(raster.surface, 140), 160);
    fonts_close(fonts);
    wipe(0);
}

static void a_cache_keeps_the_newest_within_its_budget(void **state) {
    (void)state;
    Cache cache = {.budget = 10, .release = free};
    cache_add(&cache, 0, malloc(1), 1);
    for (uint64_t key = 1; key < 100; key++) {
        assert_non_null(cache_find(&cache, 0));
        cache_add(&cache, key * CACHE_BUCKETS, malloc(1), 3);
        cache_end_frame(&cache);
        assert_in_range(cache.cost, 4, 10);
    }
    assert_null(cache_find(&cache, 96 * CACHE_BUCKETS));
    assert_non_null(cache_find(&cache, 97 * CACHE_BUCKETS));
    cache_clear(&cache);
}

static void a_diagram_is_a_png_or_an_error(void **state) {
    (void)state;
    Rules *rules = rules_basic();
    const Position start = rules_start(rules);
    assert_true(write_diagram_png(rules, &start, "a.png", NULL));
    SDL_Surface *picture = IMG_Load("a.png");
    assert_true(picture && picture->w > 500 && picture->h > 500);
    SDL_FreeSurface(picture);
    Text error = {0};
    assert_false(write_diagram_png(rules, &start, "none/a.png", &error));
    assert_contains(text_string(&error), "none/a.png: cannot");
    text_free(&error);
    rules_release(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_area),
        cmocka_unit_test(neighbours_leave_no_seam),
        cmocka_unit_test(nothing_is_painted_outside_the_clip),
        cmocka_unit_test(a_die_shows_its_face_and_seven_less_beneath),
        cmocka_unit_test(a_tumbling_die_has_no_holes),
        cmocka_unit_test(every_picture_is_drawn_at_the_size_asked),
        cmocka_unit_test(a_missing_glyph_comes_from_another_font),
        cmocka_unit_test(the_system_supplies_chinese_japanese_and_korean),
        cmocka_unit_test(a_cache_keeps_the_newest_within_its_budget),
        scratch_test(a_diagram_is_a_png_or_an_error)};
    raster.surface =
        SDL_CreateRGBSurfaceWithFormat(0, SIZE, SIZE, 0, RASTER_FORMAT);
    raster.clip = raster.surface->clip_rect;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
