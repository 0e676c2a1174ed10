/* The table and the spectator at any size, in long games, and under a monkey.
 */
#include "at_table.h"
#include "base/memory.h"
#include "ui/table/table.h"

#include <math.h>
#include <stdlib.h>

static const char *const GAMES[] = {
    "basic",          "pig",      "pig-one-die", "dice-dash",
    "leapfrog",       "sumo",     "ataxx",       "tiny.rules",
    "amazons",        "brandubh", "checkers",    "four-in-a-row",
    "fox-and-hounds", "halma",    "minichess",   "neutreeko",
    "reversi",        "squava",   "tic-tac-toe", "hands.rules"};

static void write_odd_games(void) {
    write_file(
        "tiny.rules",
        "name = A game whose name goes on and on, well past the width of "
        "any button that it could be given\n"
        "[board]\nB .\nX R\n[end]\ngoal = none\n");
    write_file(
        "hands.rules",
        "[board]\n...\n...\n[piece man]\nhand = 64\n[piece king]\n"
        "[piece archer]\nhand = 1\n[piece pawn]\nbecomes = king\n"
        "[move]\nleaves = wall\nthen = block\n[move place]\nfrom = hand\n"
        "for = man, king, archer, pawn\n[move block]\nfrom = hand\n"
        "puts = wall\n[end]\ngoal = none\n");
}

static void assert_text_is_apart(WindowRole role) {
    const Canvas *canvas = draw_window(role);
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const Mark *mark = &canvas->marks[i];
        if (mark->kind != MARK_TEXT)
            continue;
        const Rect ink =
            rect_around(rect_centre(mark->rect), mark->rect.width, mark->size);
        assert_true(rect_overlap(ink, canvas->bounds).width > ink.width - 1);
        for (const Mark *other = canvas->marks; other < mark; other++)
            if (other->kind == MARK_TEXT &&
                rect_contains(rect_overlap(ink, mark->clip),
                              rect_centre(other->rect)))
                fail_msg("\"%s\" covers \"%s\"", mark->text, other->text);
    }
}

static void everything_fits_at_every_size(void **state) {
    (void)state;
    static const Point SIZES[] = {{TABLE_LEAST_WIDTH, TABLE_LEAST_HEIGHT},
                                  {TABLE_LEAST_WIDTH, 1200},
                                  {2400, TABLE_LEAST_HEIGHT},
                                  {3840, 2160}};
    write_odd_games();
    headless_start("basic");
    click("Spectator");
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        assert_true(referee_new(GAMES[game], NULL));
        pass_time(3);
        for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
            headless.sizes[WINDOW_TABLE] = SIZES[i];
            headless.sizes[WINDOW_SPECTATOR] =
                (Point){SIZES[i].x / 2, SIZES[i].y / 2};
            assert_shows("New Undo Redo Hint Rules Spectator Design More");
            assert_shows("Person");
            assert_shows("Resign");
            assert_text_is_apart(WINDOW_TABLE);
            assert_text_is_apart(WINDOW_SPECTATOR);
            assert_true(isinf(draw_window(WINDOW_TABLE)->redraw_at));
        }
    }
}

static void an_error_leaves_room_for_the_moves_and_notes(void **state) {
    (void)state;
    write_file("mine.rules", "[turn]\nmoves = die\n");
    headless_start("mine.rules");
    headless.sizes[WINDOW_TABLE] =
        (Point){TABLE_LEAST_WIDTH, TABLE_LEAST_HEIGHT};
    play("roll:3 A2-A3");
    write_file("mine.rules", "a\nb\nc\nd\ne\nf\ng\nh\n");
    await_text(WINDOW_TABLE, "mine.rules:1");
    assert_shows("A2-A3");
    type_text(WINDOW_TABLE, "a9");
    assert_shows("A9 is not on this board");
}

static void a_long_game_draws_only_what_is_in_view(void **state) {
    (void)state;
    static const char *const MOVES[] = {"A2-A3", "A7-A6", "A3-A2", "A6-A7"};
    headless_start("basic");
    Record record = record_start(&referee_record()->game, NULL, 1);
    for (size_t i = 0; i < 100000; i++)
        assert_true(
            record_play_text(&record, MOVES[i % COUNT_OF(MOVES)], NULL));
    referee_begin(&record, NULL);
    assert_shows("50000 A3-A2 A6-A7");
    assert_true(draw_window(WINDOW_TABLE)->mark_count < 300);
    press_key(WINDOW_TABLE, KEY_PAGE_UP);
    assert_hides("50000");
    press_key(WINDOW_TABLE, KEY_HOME);
    assert_shows("1 A2-A3 A7-A6 2 A3-A2");
}

static Input random_input(Random *random) {
    static const char *const TEXTS[] = {"a", "b", "c", "1", "2",
                                        "3", "7", "é", "@"};
    static const char KEYS[] = " rcpnyzefgm";
    const Point size = headless.sizes[WINDOW_TABLE];
    Input input = {.kind = (InputKind)random_below(random, INPUT_TEXT + 1),
                   .point = {size.x * (float)random_fraction(random),
                             size.y * (float)random_fraction(random)},
                   .notches = (float)random_below(random, 5) - 2,
                   .text = TEXTS[random_below(random, COUNT_OF(TEXTS))]};
    input.key = KEY_ENTER + (int)random_below(random, KEY_F1 - KEY_ENTER + 1);
    if (random_below(random, 2)) {
        input.key = (unsigned char)KEYS[random_below(random, sizeof KEYS - 1)];
        input.control = random_below(random, 3) == 0;
    }
    return input;
}

static void act_at_random(Random *random) {
    const Record *record = referee_record();
    size_t count = 0;
    Action *actions = record_actions(record, &count);
    if (count > 0)
        assert_true(referee_submit(
            actions[random_below(random, (uint32_t)count)], NULL));
    free(actions);
}

/* In a panel the monkey could save files anywhere, or leave the lab running. */
static void leave_any_panel(void) {
    if (!find_text(WINDOW_TABLE, "Close"))
        return;
    if (find_text(WINDOW_TABLE, "Cancel"))
        click("Cancel");
    press_key(WINDOW_TABLE, KEY_ESCAPE);
}

/* The game also moves on beneath the monkey, as it does from the consoles. */
static void a_monkey_breaks_nothing(void **state) {
    (void)state;
    enum { STEPS = 120 };
    Random random = {7};
    write_odd_games();
    headless_start("basic");
    click("Spectator");
    for (size_t i = 0; i < STEPS * COUNT_OF(GAMES); i++) {
        const Input input = random_input(&random);
        if (i % STEPS == 0)
            assert_true(referee_new(GAMES[i / STEPS], NULL));
        if (i % 50 == 0) {
            press_key(WINDOW_TABLE, KEY_ESCAPE);
            headless.sizes[WINDOW_TABLE] = headless.sizes[WINDOW_SPECTATOR] =
                (Point){(float)random_below(&random, 1200) + 1,
                        (float)random_below(&random, 900) + 1};
        }
        if (i % 11 == 0)
            act_at_random(&random);
        if (input.kind == INPUT_RELEASE && input.notches < 1)
            click_at(WINDOW_TABLE, input.point);
        else
            send_input(WINDOW_TABLE, input);
        leave_any_panel();
        headless.now += 0.03;
        assert_int_equal(draw_window(WINDOW_TABLE)->clip_count, 0);
        assert_int_equal(draw_window(WINDOW_SPECTATOR)->clip_count, 0);
    }
}

static void the_least_table_has_the_die_the_coach_and_some_moves(void **state) {
    (void)state;
    headless_start("dice-dash");
    headless.sizes[WINDOW_TABLE] =
        (Point){TABLE_LEAST_WIDTH, TABLE_LEAST_HEIGHT};
    assert_true(referee_seat(RED, (Player){PLAYER_RANDOM, 0}, NULL));
    play("roll:2 A2-A3");
    press_control(WINDOW_TABLE, 'k');
    assert_shows("YOUR CHANCES");
    assert_shows("MOVES");
    assert_shows("rolls 2 A2-A3");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_DIE), 1);
    assert_text_is_apart(WINDOW_TABLE);
}

static void hints_and_requests_leave_the_last_move_in_view(void **state) {
    (void)state;
    headless_start("basic");
    headless.sizes[WINDOW_TABLE] =
        (Point){TABLE_LEAST_WIDTH, TABLE_LEAST_HEIGHT};
    for (unsigned i = 0; i < 4; i++) {
        const bool is_asked = i & 1;
        desk_settings(headless.desk)->coach = i & 2;
        assert_true(referee_new("basic", NULL));
        play("A2-A3 A7-A6");
        if (is_asked)
            type_text(WINDOW_BLUE_CONSOLE, "draw\n");
        Text hint = {0};
        for (int lines = 0; lines < 12; lines++) {
            assert_shows("1 A2-A3 A7-A6");
            text_add(&hint, "Think.\n");
            referee_announce((Event){.kind = EVENT_HINT,
                                     .text = text_string(&hint),
                                     .hint = {.kind = ACTION_DRAW}});
            assert_shows("Think.");
            assert_int_equal(find_text(WINDOW_TABLE, "Accept") != NULL,
                             is_asked);
        }
        text_free(&hint);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(hints_and_requests_leave_the_last_move_in_view),
        headless_test(the_least_table_has_the_die_the_coach_and_some_moves),
        headless_test(everything_fits_at_every_size),
        headless_test(an_error_leaves_room_for_the_moves_and_notes),
        headless_test(a_long_game_draws_only_what_is_in_view),
        headless_test(a_monkey_breaks_nothing),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
