#include "referee/flow.h"
#include "referee/save/game_file.h"
#include "support/testing.h"
#include "ui/scores/standings.h"

#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>

#define SCORES ".local/share/parlour/scores"
#define BLUE_WINS "A1 B1 A2 B2 A3"
#define RED_WINS "A1 B1 A2 B2 C3 B3"

static const Player PERSON = {PLAYER_HUMAN, 0};

static int start(void **state) {
    standings_start();
    return enter_scratch_folder(state);
}

static int finish(void **state) {
    referee_close();
    standings_stop();
    return leave_scratch_folder(state);
}

#define scoring_test(test) cmocka_unit_test_setup_teardown(test, start, finish)

static void begin(const char *game, PlayerKind level) {
    assert_true(referee_new(game, NULL));
    const GameKind kind = referee_record()->game.kind;
    assert_true(referee_seat(BLUE, PERSON, NULL));
    assert_true(referee_seat(RED, level_player(kind, level), NULL));
}

static void play(const char *actions) {
    Text copy = {0};
    text_add(&copy, actions);
    for (char *rest = copy.chars, *word; (word = next_word(&rest));) {
        const Record *record = referee_record();
        Actions parsed;
        assert_true(
            record_parse(record, record_mover(record), word, &parsed, NULL));
        assert_true(referee_submit_all(&parsed, NULL));
    }
    text_free(&copy);
}

static void reopen(const char *path) {
    OpenedGame opened;
    assert_int_equal(game_file_open(path, &opened, NULL), FILE_DONE);
    opened_game_begin(&opened);
}

static void assert_standing(PlayerKind level, unsigned won, unsigned lost,
                            unsigned drawn) {
    const Standing standing = standing_read(&referee_record()->game, level);
    assert_int_equal(standing.won, won);
    assert_int_equal(standing.lost, lost);
    assert_int_equal(standing.drawn, drawn);
}

static void results_add_up_and_a_win_offers_the_next_level(void **state) {
    (void)state;
    PlayerKind next;
    begin("tic-tac-toe", PLAYER_EASY);
    play(RED_WINS);
    assert_string_equal(standings_news(), "Easy leads you 1 to 0.");
    assert_false(standings_next_level(&next));
    begin(NULL, PLAYER_EASY);
    assert_string_equal(standings_news(), "");
    play("A1 draw");
    begin(NULL, PLAYER_EASY);
    play(BLUE_WINS);
    assert_string_equal(standings_news(),
                        "You and Easy have won 1 each, with 1 draw.");
    assert_true(standings_next_level(&next));
    assert_int_equal(next, PLAYER_MEDIUM);
    standings_play_next_level();
    play(BLUE_WINS);
    assert_string_equal(standings_news(), "You lead Medium 1 to 0.");
    standings_play_next_level();
    play(BLUE_WINS);
    assert_standing(PLAYER_HARD, 1, 0, 0);
    assert_false(standings_next_level(&next));
}

static void pig_is_scored_too(void **state) {
    (void)state;
    begin("pig", PLAYER_MEDIUM);
    play("roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 "
         "roll:6,6 roll:6,6");
    assert_string_equal(standings_news(), "You lead Medium 1 to 0.");
}

static void a_game_counts_once(void **state) {
    (void)state;
    begin("tic-tac-toe", PLAYER_EASY);
    play("A1 B1");
    assert_true(save_write(referee_record(), "early.parlour", NULL));
    reopen("early.parlour");
    play("A2 B2 C3 B3");
    assert_true(save_write(referee_record(), "ended.parlour", NULL));
    referee_seek(4);
    referee_seek(6);
    assert_string_equal(standings_news(), "Easy leads you 1 to 0.");
    referee_seek(4);
    play("A3");
    reopen("ended.parlour");
    reopen("early.parlour");
    play("A2 B2 A3");
    assert_contains(standings_news(), "a second try");
    assert_standing(PLAYER_EASY, 0, 1, 0);
}

static void a_take_back_makes_it_practice_for_good(void **state) {
    (void)state;
    begin("tic-tac-toe", PLAYER_EASY);
    play("C3 B1");
    referee_seek(0);
    play("A1 B1");
    assert_true(save_write(referee_record(), "later.parlour", NULL));
    play("A2 B2 A3");
    assert_string_equal(standings_news(),
                        "Not scored, since a move was taken back.");
    reopen("later.parlour");
    play("A2 B2 A3");
    assert_standing(PLAYER_EASY, 0, 0, 0);
}

static void only_a_whole_game_against_one_level_counts(void **state) {
    (void)state;
    begin("tic-tac-toe", PLAYER_EASY);
    play("A1 B1 A2 B2");
    assert_true(referee_seat(RED, (Player){PLAYER_HARD, 0}, NULL));
    play("A3");
    assert_contains(standings_news(), "the players changed");
    const Record *record = referee_record();
    referee_new_from(&record->game, &record->steps[2].state);
    play("A2 B2 A3");
    assert_contains(standings_news(), "not played from the start");
    begin(NULL, PLAYER_HARD);
    Record example = record_start(&record->game, NULL, 1);
    example.seats[RED] = record->seats[RED];
    assert_true(record_play_text(&example, "A1", NULL));
    referee_begin(&example, NULL);
    play("B1 A2 B2 A3");
    begin(NULL, PLAYER_HARD);
    assert_true(referee_seat(BLUE, (Player){PLAYER_EASY, 0}, NULL));
    play(BLUE_WINS);
    assert_string_equal(standings_news(), "");
    assert_standing(PLAYER_EASY, 0, 0, 0);
    assert_standing(PLAYER_HARD, 0, 0, 0);
}

static void the_first_format_is_read(void **state) {
    (void)state;
    write_file(SCORES, read_file(SOURCE_FOLDER "/tests/samples/scores-1"));
    begin("breakthrough", PLAYER_EASY);
    assert_standing(PLAYER_EASY, 3, 1, 0);
    begin("pig", PLAYER_EASY);
    assert_standing(PLAYER_MEDIUM, 0, 1, 0);
}

static void damage_and_other_copies_cost_no_scores(void **state) {
    (void)state;
    static const char OTHERS[] = "\xff\0\0won easy 1 tic-tac-toe\nwon\nlost ea";
    write_file(SCORES, "won easy x tic-tac-toe\n");
    begin("tic-tac-toe", PLAYER_EASY);
    FILE *file = fopen(SCORES, "a");
    assert_non_null(file);
    fwrite(OTHERS, 1, sizeof OTHERS - 1, file);
    fclose(file);
    play(BLUE_WINS);
    assert_string_equal(standings_news(), "You lead Easy 2 to 0.");
}

static void a_newer_file_is_left_alone(void **state) {
    (void)state;
    write_file(SCORES, "Parlour scores, format 2\n");
    begin("tic-tac-toe", PLAYER_EASY);
    play(BLUE_WINS);
    assert_string_equal(read_file(SCORES), "Parlour scores, format 2\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scoring_test(results_add_up_and_a_win_offers_the_next_level),
        scoring_test(pig_is_scored_too),
        scoring_test(a_game_counts_once),
        scoring_test(a_take_back_makes_it_practice_for_good),
        scoring_test(only_a_whole_game_against_one_level_counts),
        scoring_test(the_first_format_is_read),
        scoring_test(damage_and_other_copies_cost_no_scores),
        scoring_test(a_newer_file_is_left_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
