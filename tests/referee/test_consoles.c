#include "sitting.h"

#include "base/memory.h"
#include "base/random.h"
#include "parlour/console.h"
#include "referee/board.h"
#include "referee/console/player_console.h"

static void each_player_sees_the_board_from_their_side(void **state) {
    sit_down("basic");
    assert_contains(shown(BLUE), "   H G F E D C B A\n8  ◆");
    assert_contains(shown(RED), "   A B C D E F G H\n1  ●");
    assert_contains(type(BLUE, "flip"), "   A B C D E F G H\n");
}

static void a_refusal_goes_to_its_console_alone(void **state) {
    static const char *const CASES[][2] = {
        {"A4-A5", "no piece"},          {"A7-A6", "not yours"},
        {"A1-A2", "occupied"},          {"A2-A5", "too far"},
        {"hello", "not a move"},        {"A2-Z9", "not a move"},
        {"resing", "'resign'"},         {"roll", "no dice"},
        {"accept", "Nothing"},          {"undo", "nothing to undo"},
        {"new chess", "no game called"}};
    sit_down("basic");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(type(BLUE, CASES[i][0]), CASES[i][1]);
        assert_string_equal(shown(RED), "");
    }
    assert_contains(type(RED, "A7-A6"), "not your turn");
    assert_contains(type(RED, "A2-A3"), "not your turn");
    assert_string_equal(shown(BLUE), "");
    assert_string_equal(history(), "");
}

static void moves_may_be_typed_in_many_ways(void **state) {
    static const char *const FORMS[] = {"A2-B3",   "a2-b3", "a2b3",  "a2 b3",
                                        "A2 - B3", "a2xb3", "A2–B3", " a2b3\r"};
    sit_down("basic");
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        type(BLUE, FORMS[i]);
        assert_string_equal(history(), "A2-B3");
        assert_contains(shown(RED), "Blue played A2-B3.");
        referee_seek(0);
    }
}

static void taking_back_needs_consent(void **state) {
    sit_down("basic");
    type(BLUE, "A2-A3");
    type(RED, "A7-A6");
    type(BLUE, "undo");
    assert_contains(shown(RED), "Blue asks you to undo A2-A3");
    assert_contains(type(BLUE, "accept"), "for Red to answer");
    type(RED, "decline");
    assert_contains(shown(BLUE), "Red declines");
    assert_string_equal(history(), "A2-A3 A7-A6");
    type(BLUE, "undo");
    type(RED, "accept");
    assert_string_equal(history(), "");
    type(BLUE, "redo");
    assert_string_equal(history(), "A2-A3");
    type(BLUE, "redo");
    assert_string_equal(history(), "A2-A3");
    type(RED, "accept");
    assert_string_equal(history(), "A2-A3 A7-A6");
}

static void a_request_lapses_when_the_game_moves_on(void **state) {
    sit_down("basic");
    type(RED, "draw");
    type(BLUE, "A2-A3");
    assert_contains(type(BLUE, "accept"), "lapsed");
    type(RED, "new pig");
    assert_string_equal(history(), "A2-A3");
    type(RED, "draw");
    assert_contains(type(BLUE, "accept"), "A draw.");
    assert_int_equal(parlour_result(), 'D');
    assert_contains(type(RED, "new pig"), "Welcome to Pig");
}

static void anyone_may_resign_at_any_time(void **state) {
    sit_down("basic");
    type(RED, "resign");
    assert_contains(shown(BLUE), "You win. Red resigned.");
    assert_contains(shown(RED), "Blue wins. You resigned.");
    assert_contains(type(BLUE, "A2-A3"), "over");
}

static void undo_against_the_computer_returns_to_the_person(void **state) {
    sit_down("basic");
    parlour_seat(2, "easy");
    type(BLUE, "A2-A3");
    assert_int_equal(referee_record()->length, 2);
    assert_contains(type(RED, "resign"), "The computer plays Red");
    type(BLUE, "undo");
    assert_string_equal(history(), "");
    assert_contains(type(BLUE, "hint"), "Hint: try ");
    assert_string_equal(shown(RED), "");
}

static void a_chain_is_played_whole_or_not_at_all(void **state) {
    write_file("leap.rules",
               "[board]\nB....\n.R...\n.....\n...R.\n.....\nR....\n"
               "[move leap]\ndistance = 2\nover = enemy\n"
               "captures = jumped\n[turn]\nchain = optional\n");
    sit_down("leap.rules");
    type(BLUE, "A1-C3-A5");
    assert_string_equal(history(), "");
    assert_contains(type(BLUE, "A1-C3-E5"), "taking D4");
    assert_string_equal(history(), "A1-C3 C3-E5");
}

static void two_computers_pause_in_an_endless_game(void **state) {
    write_file("endless.rules", "[end]\ngoal = none\n");
    sit_down("endless.rules");
    parlour_seat(1, "random");
    parlour_seat(2, "random");
    referee_settle();
    assert_int_equal(referee_due(), DUE_PAUSED);
    assert_int_equal(referee_record()->length, AUTOMATIC_GAME_LIMIT);
    assert_contains(shown(BLUE), "unfinished");
}

static void words_stay_words(void **state) {
    sit_down("basic");
    type(BLUE, "say  “hi” %s \033[2J");
    assert_string_equal(shown(RED), "Blue says: “hi” %s \ufffd[2J\n");
}

static void any_lines_leave_the_board_equal_to_the_record(void **state) {
    static const char *const LINES[] = {
        "undo",          "redo",   "accept", "accept", "decline", "draw",
        "resign",        "y",      "y",      "y",      "n",       "hold",
        "roll",          "pass",   "moves",  "flip",   "new",     "new pig",
        "new dice-dash", "save g", "open g", "A2-A3",  "A7-A6",   "B2-B3",
        "B7-B6",         "3 4",    "board",  "rules"};
    Random random = {5};
    sit_down("basic");
    for (int i = 0; i < 1500; i++) {
        type((Side)random_below(&random, 2),
             LINES[random_below(&random, COUNT_OF(LINES))]);
        const Record *record = referee_record();
        if (record->game.kind == GAME_GRID)
            assert_true(position_equal(parlour_board(),
                                       &record_now(record)->state.grid));
        assert_int_not_equal(referee_due(), DUE_AUTOMATIC);
    }
}

/* The piece is on the board alone: the record knows nothing of it. */
static void the_game_is_shown_and_played_on_the_one_board(void **state) {
    sit_down("basic");
    board_state()->grid.pieces[BLUE] |= square_bit(square_at(0, 3));
    assert_contains(type(RED, "board"), "4  ● · ·");
    assert_contains(type(BLUE, "A4-A5"), "You played A4-A5");
    assert_contains(shown(RED), "4  · · · · · · · ·\n5  ● · ·");
    assert_int_equal(parlour_position_get(parlour_board(), 'A', '5'), 'B');
}

static void a_pinned_picture_is_of_the_one_board(void **state) {
    const parlour_console_methods methods = {1, sizeof methods};
    Console *console = parlour_console_create(&methods);
    Text now = {0}, before = {0};
    sit_down("basic");
    parlour_console_set_player(console, 2);
    type(BLUE, "H2-H3");
    board_state()->grid.pieces[RED] |= square_bit(square_at(0, 3));
    player_console_draw(console, 1, &now);
    player_console_draw(console, 0, &before);
    assert_contains(text_string(&now), "4  ◆ · ·");
    assert_contains(text_string(&before), "4  · · ·");
    text_free(&now);
    text_free(&before);
    parlour_console_destroy(console);
}

static void note_tone(void *console, const char *text) {
    const Tone tone = console_tone(*(Console **)console);
    assert_int_equal(tone, strstr(text, "too far") ? TONE_REFUSAL : TONE_PLAIN);
    function_called();
}

static void tone_is_an_extra_to_output_string(void **state) {
    Console *console = NULL;
    const parlour_console_methods methods = {1, sizeof methods, &console,
                                             .output_string = note_tone};
    console = parlour_console_create(&methods);
    expect_function_calls(note_tone, 2);
    console_write(console, TONE_REFUSAL, "That is too far.");
    parlour_console_output_string(console, "Anyone's words");
    parlour_console_destroy(console);
}

/* Two consoles, of which `victim` is destroyed at some call of either. */
static struct {
    parlour_console *consoles[SIDE_COUNT];
    Side victim;
    int calls_left;
} doom;

static void count_down(void *console, const char *text) {
    assert_non_null(*(parlour_console **)console);
    if (--doom.calls_left != 0)
        return;
    parlour_console_destroy(doom.consoles[doom.victim]);
    doom.consoles[doom.victim] = NULL;
}

static void play_doomed_game(void) {
    static const char *const LINES[] = {
        "A2-A3",  "help",   "save g", "save g", "accept",  "nonsense",
        "open g", "accept", "A7-A6",  "resign", "new pig", "y"};
    parlour_new_game("basic");
    for (Side side = BLUE; side <= RED; side++) {
        const parlour_console_methods methods = {1, sizeof methods,
                                                 &doom.consoles[side],
                                                 .output_string = count_down};
        doom.consoles[side] = parlour_console_create(&methods);
    }
    for (Side side = BLUE; side <= RED; side++)
        parlour_console_set_player(doom.consoles[side], 1 + (int)side);
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        if (doom.consoles[i % 2])
            parlour_console_enter(doom.consoles[i % 2], LINES[i]);
    parlour_console_destroy(doom.consoles[BLUE]);
    parlour_console_destroy(doom.consoles[RED]);
}

static void a_console_may_be_destroyed_inside_any_output(void **state) {
    for (doom.victim = BLUE; doom.victim <= RED; doom.victim++) {
        int call = 0;
        do {
            doom.calls_left = ++call;
            play_doomed_game();
            assert_false(player_consoles_exist());
        } while (doom.calls_left <= 0);
        assert_true(call > 50);
    }
}

static void a_console_may_be_destroyed_inside_its_line_read(void **state) {
    const parlour_console_methods methods = {
        1, sizeof methods, &doom.consoles[BLUE], .line_read = count_down};
    doom.consoles[BLUE] = parlour_console_create(&methods);
    doom.victim = BLUE;
    doom.calls_left = 1;
    parlour_console_enter(doom.consoles[BLUE], "goodbye");
    assert_null(doom.consoles[BLUE]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(each_player_sees_the_board_from_their_side),
        sitting_test(a_refusal_goes_to_its_console_alone),
        sitting_test(moves_may_be_typed_in_many_ways),
        sitting_test(taking_back_needs_consent),
        sitting_test(a_request_lapses_when_the_game_moves_on),
        sitting_test(anyone_may_resign_at_any_time),
        sitting_test(undo_against_the_computer_returns_to_the_person),
        sitting_test(a_chain_is_played_whole_or_not_at_all),
        sitting_test(two_computers_pause_in_an_endless_game),
        sitting_test(words_stay_words),
        sitting_test(any_lines_leave_the_board_equal_to_the_record),
        sitting_test(the_game_is_shown_and_played_on_the_one_board),
        sitting_test(a_pinned_picture_is_of_the_one_board),
        sitting_test(tone_is_an_extra_to_output_string),
        sitting_test(a_console_may_be_destroyed_inside_any_output),
        sitting_test(a_console_may_be_destroyed_inside_its_line_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
