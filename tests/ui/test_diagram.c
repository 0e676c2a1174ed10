/* The pictures of positions and moves, and the rulebook that has them. */
#include "base/memory.h"
#include "grid/english/describe.h"
#include "grid/english/move_prose.h"
#include "grid/file/load.h"
#include "grid/traits.h"
#include "headless.h"
#include "referee/kinds/grid_type.h"
#include "support/random_rules.h"
#include "ui/board/diagram.h"
#include "ui/rulebook/passages.h"
#include "ui/rulebook/rulebook.h"

#include <stdlib.h>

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

static char sign_on(const Showing *shown, Square square) {
    if (has_square(shown->removed, square))
        return 'x';
    if (has_square(shown->converted, square))
        return 'c';
    if (has_square(shown->arrivals | shown->walls, square))
        return '+';
    if (has_square(shown->targets, square))
        return 'o';
    return position_symbol(&shown->position, square);
}

/* Each diagram is its title and its rows, as they are seen. */
static void assert_diagrams(const char *game, const char *expected) {
    static RuleSpec spec;
    assert_true(spec_load(game, (Overrides){0}, &spec, NULL, NULL));
    MoveDiagrams diagrams = game_diagrams(&spec);
    Text text = {0};
    for (size_t i = 0; i < diagrams.count; i++) {
        const Showing *shown = &diagrams.items[i].shown;
        const int size = shown->position.columns;
        text_addf(&text, "%s%s", i ? " " : "", diagrams.items[i].title.chars);
        for (int cell = 0; cell < size * size; cell++) {
            const int at = shown->flipped ? size * size - 1 - cell : cell;
            text_addf(&text, "%s%c", cell % size ? "" : "/",
                      sign_on(shown, square_at(at % size, at / size)));
        }
    }
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    free(diagrams.items);
}

static void moves_and_captures_are_pictured(void **state) {
    (void)state;
    assert_diagrams("breakthrough", "Step/.../ooo/.B. Capture/.../x.x/.B.");
    assert_diagrams("fox-and-hounds", "Step/.../o.o/.B. Fox/o.o/.R./o.o");
    assert_diagrams("four-in-a-row", "Drop/+../R+./BR+");
    assert_diagrams("reversi", "Convert/..../..../Bcc+/....");
    assert_diagrams("flank", "Step/.../ooo/.B. Capture/.../Bxo/..B");
    assert_diagrams("lines-of-action",
                    "Move/......./...o.../..oBo../..oBo../..o.o../...o.../"
                    "....... Capture/.x./.../.B.");
}

static void a_kind_is_pictured_on_the_side_that_has_it(void **state) {
    (void)state;
    headless_start("brandubh");
    MoveDiagrams diagrams =
        game_diagrams(rules_spec(referee_record()->game.grid));
    assert_int_equal(diagrams.count, 4);
    assert_int_equal(diagrams.items[0].shown.position.mover, BLUE);
    assert_int_equal(diagrams.items[2].shown.position.mover, RED);
    free(diagrams.items);
}

static bool has_only_short_steps(const MoveSpec *move) {
    for (size_t i = 0; i < move->direction_count; i++)
        if (abs(move->directions[i].across) > 1 ||
            abs(move->directions[i].ahead) > 1)
            return false;
    return move->distance == DISTANCE_RANGE && move->nearest <= 2;
}

/* Returns the kinds of capture that no diagram of the passage shows. */
static unsigned captures_unshown(const Passage *passage, const MoveSpec *move) {
    unsigned captures = move->captures & ~(1U << CAPTURE_JUMPED);
    for (size_t i = 0; i < passage->diagram_count; i++)
        captures &= ~passage->diagrams[i].shown.captures;
    return captures;
}

static void check_passages(const RuleSpec *spec, const Passages *passages) {
    const Passage *passage = passages->items;
    while (!passage->is_heading ||
           strcmp(passage->text, moves_heading(spec)) != 0)
        passage++;
    for (size_t section = 0; section < spec->move_count; section++) {
        const MoveSpec *move = &spec->moves[section];
        if (!move_is_used(move))
            continue;
        passage++;
        for (size_t i = 0; i < passage->diagram_count; i++)
            assert_int_equal(passage->diagrams[i].section, section);
        if (!has_only_short_steps(move))
            continue;
        assert_true(passage->diagram_count > 0 || move->needs & NEEDS_CAPTURE);
        assert_int_equal(captures_unshown(passage, move), 0);
    }
}

static void any_move_has_its_diagrams_beside_its_words(void **state) {
    (void)state;
    static RuleSpec spec;
    Random random = random_stream(15, 0);
    for (int i = 0; i < 300; i++) {
        random_spec_2(&random, &spec);
        Game game = grid_type_game(rules_from_spec(&spec));
        Text text = {0};
        describe_rules(game.grid, &text);
        Passages passages = passages_of(text_string(&text), &spec);
        check_passages(&spec, &passages);
        passages_free(&passages);
        if (i % 10 == 0)
            game_rulebook(&game, &text);
        assert_lacks(text_string(&text), "nan\"");
        text_free(&text);
        game_free(&game);
    }
}

static void a_rulebook_is_whole_and_keeps_text_as_text(void **state) {
    (void)state;
    write_file("odd.rules",
               "name = <b>Odd</b>\nabout = </p><script>x</script>\n"
               "extends = checkers\n[end]\nline = 4\n");
    headless_start("odd.rules");
    Text page = {0};
    game_rulebook(&referee_record()->game, &page);
    static const char *const PARTS[] = {"<h1>&lt;b&gt;Odd&lt;/b&gt;</h1>",
                                        "<h2>The aim</h2>",
                                        "Blue man: 12 on the board",
                                        "Red king: keep some ready",
                                        "A player who can capture must do so.",
                                        "<b>Jump back</b>",
                                        "A crossed piece is captured.",
                                        "<h2>How the game ends</h2>",
                                        "aria-label=\"The empty board\"",
                                        "<symbol id=\"art-king\""};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(page.chars, PARTS[i]);
    assert_lacks(page.chars, "<script");
    assert_lacks(page.chars, "href=\"http");
    assert_lacks(page.chars, "art-wall");
    text_free(&page);
}

static void a_rulebook_is_drawn_for_paper(void **state) {
    (void)state;
    write_file("felt.rules", "[move]\ndistance = die\n[move put]\nfrom = hand\n"
                             "[piece man]\nhand = 2\n[end]\ngoal = D4\n");
    headless_start("felt.rules");
    const Game *game = &referee_record()->game;
    const Colour felt =
        material_inks(material_for(game_spec(game, NULL)))->dark;
    char ink[16];
    snprintf(ink, sizeof ink, "#%02x%02x%02x", felt.red, felt.green, felt.blue);
    Text page = {0};
    game_rulebook(game, &page);
    assert_lacks(page.chars, ink);
    assert_contains(page.chars, "16 on the board, 2 in hand");
    assert_contains(page.chars, "s goal");
    assert_lacks(strstr(page.chars, "s goal") + 1, "s goal</span>");
    text_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(it_holds_the_coordinates_walls_and_pieces),
        cmocka_unit_test(moves_and_captures_are_pictured),
        headless_test(a_kind_is_pictured_on_the_side_that_has_it),
        cmocka_unit_test(any_move_has_its_diagrams_beside_its_words),
        headless_test(a_rulebook_is_drawn_for_paper),
        headless_test(a_rulebook_is_whole_and_keeps_text_as_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
