#include "sitting.h"

#include "base/memory.h"
#include "grid/file/write.h"
#include "grid/notation.h"
#include "parlour/game.h"
#include "referee/kinds/grid_type.h"
#include "referee/kinds/pig_type.h"
#include "referee/save/game_file.h"
#include "support/random_rules.h"

#include <stdio.h>
#include <stdlib.h>

#define SAMPLES SOURCE_FOLDER "/tests/samples/"

static Text error;

static SaveState parse(const char *text, Record *record) {
    text_free(&error);
    return save_parse(text, "g", (Changes){0}, record, &error);
}

static void play_randomly(Record *record, Random *random, size_t limit) {
    while (record->length < limit && !is_over(record_now(record)->outcome)) {
        size_t count = 0;
        Action *actions = record_actions(record, &count);
        /* The last is favoured, because in Pig it is the only hold. */
        const size_t pick = random_below(random, 4) == 0
                                ? count - 1
                                : random_below(random, (uint32_t)count);
        assert_true(record_play(record, actions[pick], NULL));
        free(actions);
    }
}

static Rules *random_rules_file(Random *random, bool is_format_2) {
    RuleSpec spec;
    Text file = {0};
    (is_format_2 ? random_spec_2 : random_spec)(random, &spec);
    spec_write(&spec, &file);
    assert_true(
        spec_parse(text_string(&file), "f", 1, (Overrides){0}, &spec, NULL));
    text_free(&file);
    return rules_from_spec(&spec);
}

static Record random_game(uint64_t seed) {
    Random random = random_stream(seed, 0);
    Game game = grid_type_game(random_rules_file(&random, seed >= 300));
    if (seed % 8 == 0) {
        game_free(&game);
        game_load(PIG_FORMS[seed / 8 % 2].name, (Changes){.goal = 50}, &game,
                  NULL);
    }
    Record opening = record_start(&game, NULL, 0);
    if (game.kind == GAME_GRID)
        play_randomly(&opening, &random, random_below(&random, 3) * 2);
    Record record =
        record_start(&game, &record_now(&opening)->state, random_next(&random));
    record.seats[BLUE] = (Player){PLAYER_RANDOM, 0};
    play_randomly(&record, &random, random_below(&random, 80));
    if (seed % 5 == 0)
        record_play_text(&record, seed % 2 ? "draw" : "resign:red", NULL);
    record_free(&opening);
    game_free(&game);
    return record;
}

static void random_games_under_random_rules_come_back_whole(void **state) {
    for (uint64_t seed = 0; seed < 600; seed++) {
        Record record = random_game(seed), loaded;
        Text first = {0}, second = {0};
        save_text(&record, &first);
        if (parse(text_string(&first), &loaded) != SAVE_WHOLE)
            fail_msg("%s\n%s", text_string(&error), text_string(&first));
        save_text(&loaded, &second);
        assert_contains(text_string(&first), text_string(&second));
        assert_int_equal(first.length, second.length);
        const Step *before = record_now(&record), *after = record_now(&loaded);
        assert_int_equal(before->outcome.result, after->outcome.result);
        if (record.game.kind == GAME_GRID)
            assert_true(
                position_equal(&before->state.grid, &after->state.grid));
        text_free(&first);
        text_free(&second);
        record_free(&record);
        record_free(&loaded);
    }
}

static void check_every_cut(const char *path) {
    char *text = copy_string(read_file(path));
    Record whole, part;
    assert_int_equal(parse(text, &whole), SAVE_WHOLE);
    /* Only the final newline may go unnoticed. */
    for (size_t length = strlen(text) - 1; length-- > 0;) {
        text[length] = '\0';
        assert_int_not_equal(parse(text, &part), SAVE_WHOLE);
        assert_contains(text_string(&error), "cut short");
        for (size_t i = 1; i <= part.length; i++)
            assert_string_equal(action_name(part.steps[i].action).chars,
                                action_name(whole.steps[i].action).chars);
        record_free(&part);
    }
    record_free(&whole);
    free(text);
}

static void a_cut_at_any_byte_is_noticed(void **state) {
    check_every_cut(SAMPLES "grid-1.parlour");
    check_every_cut(SAMPLES "pig-1.parlour");
}

static void samples_of_format_1_still_open(void **state) {
    sit_down("basic");
    type(BLUE, "open " SAMPLES "grid-1.parlour");
    assert_string_equal(game_title(&referee_record()->game), "Sample Dash");
    assert_string_equal(history(), "roll:2 A1-A2 A2-B3 roll:1 C4-B3 roll:1");
    assert_int_equal(referee_record()->seed, 42);
    assert_int_equal(referee_record()->seats[RED].kind, PLAYER_EASY);
    type(BLUE, "open " SAMPLES "pig-1.parlour");
    assert_int_equal(referee_record()->game.pig.goal, 50);
    assert_int_equal(record_now(referee_record())->state.pig.scores[BLUE], 12);
    type(BLUE, "new " SAMPLES "rules-1.rules");
    assert_string_equal(game_title(&referee_record()->game), "Sample Dash");
}

static void write_edited(const char *old, const char *new) {
    const char *text = read_file(SAMPLES "grid-1.parlour");
    const char *place = strstr(text, old);
    assert_non_null(place);
    Text edited = {0};
    text_addf(&edited, "%.*s%s%s", (int)(place - text), text, new,
              place + strlen(old));
    write_file("edited.parlour", text_string(&edited));
    text_free(&edited);
}

static void damage_is_located_and_the_live_game_kept(void **state) {
    static const char *const CASES[][3] = {
        {"format 1", "format 3",
         "edited.parlour:1: this game is saved in "
         "format 3, from a newer"},
        {"Parlour saved", "Chess", "edited.parlour:1: this is not a saved"},
        {"seed = 42", "sede = 42", ":6: a saved game has no key 'sede'"},
        {"seed = 42", "seed = x", ":6: 'seed' cannot be 'x'"},
        {"seed = 42", "", "'seed = ...' is missing"},
        {"red = easy", "red = optimal", "edited.parlour:5: "},
        {"kind = grid", "kind = plug-in", ":3: this game needs the plug-in"},
        {"name = Sample", "nmae = Sample", "edited.parlour:11: "},
        {"--- end ---", "--- end ---\nA1-A2", "comes after"},
        {"C4-B3", "C4-C1", "action 5, 'C4-C1', is not legal"}};
    sit_down("basic");
    parlour_seat(2, "easy");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_edited(CASES[i][0], CASES[i][1]);
        assert_contains(type(BLUE, "open edited"), CASES[i][2]);
        assert_string_equal(game_title(&referee_record()->game), "Basic");
    }
    assert_contains(type(BLUE, "accept"), "Sample Dash");
    assert_contains(history(), "roll:2 A1-A2 A2-B3 roll:1");
}

static void a_game_opens_after_its_rules_file_has_changed(void **state) {
    write_file("mine.rules", "[move]\ndistance = 2\n");
    sit_down("mine.rules");
    parlour_seat(2, "random");
    type(BLUE, "A2-A4");
    type(BLUE, "save kept");
    type(BLUE, "open kept");
    assert_non_null(game_rules_file(&referee_record()->game));
    write_file("mine.rules", "");
    type(BLUE, "open kept");
    assert_null(game_rules_file(&referee_record()->game));
    remove("mine.rules");
    assert_contains(type(BLUE, "open kept"), "Opened");
    assert_contains(history(), "A2-A4 ");
}

static void saving_asks_before_it_replaces_another_file(void **state) {
    sit_down("pig");
    write_file("old.txt", read_file(SAMPLES "grid-1.parlour"));
    assert_contains(type(BLUE, "save old.txt"), "exists already");
    type(BLUE, "decline");
    assert_contains(read_file("old.txt"), "kind = grid");
    assert_null(referee_file());
    type(BLUE, "save old.txt");
    type(BLUE, "accept");
    assert_contains(read_file("old.txt"), "kind = pig");
    type(BLUE, "resign");
    type(BLUE, "save");
    assert_contains(read_file("old.txt"), "resign:blue\n");
    assert_contains(type(BLUE, "save no/folder/game"), "cannot write");
}

static void a_file_of_another_kind_is_never_offered(void **state) {
    sit_down("basic");
    write_file("notes.txt", "precious");
    write_file("my.rules", "name = Mine\n");
    assert_contains(type(BLUE, "save notes.txt"), "not a saved game");
    assert_contains(type(BLUE, "accept"), "Nothing has been asked");
    assert_int_equal(game_file_save("my.rules", true, NULL), FILE_REFUSED);
    assert_string_equal(read_file("notes.txt"), "precious");
    assert_string_equal(read_file("my.rules"), "name = Mine\n");
}

/* The table calls game_file_save() and game_file_open() as this does. */
static void the_table_and_the_consoles_keep_to_one_file(void **state) {
    sit_down("basic");
    assert_int_equal(game_file_save("table.parlour", false, NULL), FILE_DONE);
    type(BLUE, "A2-A3");
    assert_contains(type(RED, "save"), "table.parlour");
    assert_contains(read_file("table.parlour"), "A2-A3\n");
    type(RED, "save console");
    char *offered = game_file_usual_path("elsewhere");
    assert_contains(offered, "/console.parlour");
    assert_int_equal(game_file_save(offered, false, NULL), FILE_DONE);
    free(offered);
    OpenedGame opened;
    assert_int_equal(game_file_open("table.parlour", &opened, NULL), FILE_DONE);
    opened_game_begin(&opened);
    assert_contains(type(RED, "save"), "table.parlour");
    assert_contains(type(RED, "open evil.so"), "is a plug-in");
}

static void format_2_is_written_only_where_it_is_needed(void **state) {
    sit_down("ataxx");
    type(BLUE, "f2");
    type(BLUE, "save one");
    assert_contains(read_file("one.parlour"), "saved game, format 1\n");
    assert_contains(read_file("one.parlour"), "\nG1-F2\n");
    sit_down("tic-tac-toe");
    type(BLUE, "save two");
    assert_contains(read_file("two.parlour"), "saved game, format 2\n");
}

static void the_sample_of_format_2_still_opens(void **state) {
    Record record;
    Text position = {0};
    assert_int_equal(
        parse(read_file(SOURCE_FOLDER "/tests/samples/grid-2.parlour"),
              &record),
        SAVE_WHOLE);
    position_write(record.game.grid, &record_now(&record)->state.grid,
                   &position);
    assert_string_equal(text_string(&position),
                        "1BBKX/XRK2/1RBR/X3 b hand=B0,BK0,R2,RK0");
    text_free(&position);
    record_free(&record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(random_games_under_random_rules_come_back_whole),
        sitting_test(a_cut_at_any_byte_is_noticed),
        sitting_test(samples_of_format_1_still_open),
        sitting_test(damage_is_located_and_the_live_game_kept),
        sitting_test(a_game_opens_after_its_rules_file_has_changed),
        sitting_test(saving_asks_before_it_replaces_another_file),
        sitting_test(a_file_of_another_kind_is_never_offered),
        sitting_test(the_table_and_the_consoles_keep_to_one_file),
        sitting_test(format_2_is_written_only_where_it_is_needed),
        sitting_test(the_sample_of_format_2_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
