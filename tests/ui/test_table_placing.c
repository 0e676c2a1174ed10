/* Kinds, hands, walls and following moves on the table. */
#include "at_table.h"

#include "grid/file/write.h"
#include "grid/notation.h"
#include "support/random_rules.h"

#include <math.h>
#include <stdlib.h>

static const char THREE_THINGS[] =
    "[board]\n....\n....\n....\n[piece man]\nhand = 2\n[piece king]\nhand = 1\n"
    "[piece archer]\n[move]\n[move place]\nfrom = hand\nfor = man, king\n"
    "[move block]\nfrom = hand\nputs = wall\n[end]\ngoal = none\n";

static void start_rules(const char *rules) {
    write_file("game.rules", rules);
    headless_start("game.rules");
}

/* Returns the hindmost picture called `name`. Hands are behind the pieces. */
static Rect picture_rect(const char *name) {
    const Canvas *canvas = draw_window(WINDOW_TABLE);
    for (size_t i = 0; i < canvas->mark_count; i++)
        if (canvas->marks[i].kind == MARK_PICTURE &&
            strcmp(canvas->marks[i].text, name) == 0)
            return canvas->marks[i].rect;
    fail_msg("There is no picture of %s", name);
    return (Rect){0};
}

static void click_picture(const char *name) {
    click_at(WINDOW_TABLE, rect_centre(picture_rect(name)));
}

/* Returns how far down the only piece in a square's column is. */
static float depth_in_column(const char *square) {
    const float x = point_of(square).x;
    const Canvas *canvas = draw_window(WINDOW_TABLE);
    for (size_t i = canvas->mark_count; i-- > 0;)
        if (canvas->marks[i].kind == MARK_PICTURE &&
            fabsf(rect_centre(canvas->marks[i].rect).x - x) < 3)
            return canvas->marks[i].rect.y;
    return NAN;
}

static const char *live_position(void) {
    static Text text;
    const Record *record = referee_record();
    text_truncate(&text, 0);
    position_write(record->game.grid, &record_now(record)->state.grid, &text);
    return text_string(&text);
}

static void assert_comes_to_rest(void) {
    assert_true(draw_window(WINDOW_TABLE)->redraw_at <= headless.now);
    pass_time(2);
    assert_true(isinf(draw_window(WINDOW_TABLE)->redraw_at));
}

static void a_placement_is_one_click_square_or_enter(void **state) {
    (void)state;
    headless_start("tic-tac-toe");
    assert_shows("Blue to place");
    click_square("A1");
    type_text(WINDOW_TABLE, "b2");
    press_key(WINDOW_TABLE, KEY_UP);
    press_key(WINDOW_TABLE, KEY_UP);
    press_key(WINDOW_TABLE, KEY_ENTER);
    assert_shows("1 A1 B2 2 B1");
    click_square("B2");
    assert_string_equal(last_action(), "B1");
    click_square("C3"); /* Red's own piece was not picked up */
    assert_string_equal(last_action(), "C3");
}

static void legal_squares_are_marked_and_previewed(void **state) {
    (void)state;
    headless_start("reversi");
    assert_int_equal(count_marks_on("D3", MARK_BOX),
                     count_marks_on("B3", MARK_BOX) + 1);
    hover_over("D3");
    assert_string_equal(picture_on("D3"), "blue");
    assert_int_equal(count_marks_on("D4", MARK_PICTURE), 2);
    assert_int_equal(count_marks_on("E5", MARK_PICTURE), 1);
    hover_over("B3");
    assert_string_equal(picture_on("B3"), "");
}

static void a_copy_is_one_click_and_a_jump_is_two(void **state) {
    (void)state;
    headless_start("ataxx");
    start_from("B6/7/2R4/7/7/7/6R b");
    hover_over("B2");
    assert_int_equal(count_marks_on("C3", MARK_PICTURE), 2);
    click_square("B2");
    assert_string_equal(last_action(), "A1-B2");
    click_square("G7");
    click_square("G5");
    assert_string_equal(last_action(), "G7-G5");
}

static void a_piece_falls_down_the_column_that_is_clicked(void **state) {
    (void)state;
    headless_start("four-in-a-row");
    click_game_item("Flip the board");
    assert_true(point_of("A1").x > point_of("B1").x);
    click_square("C1");
    assert_string_equal(last_action(), "C6");
    pass_time(0.15);
    const float early = depth_in_column("C1");
    pass_time(0.1);
    assert_true(early < depth_in_column("C1"));
    assert_comes_to_rest();
    click_square("C6");
    assert_string_equal(last_action(), "C5");
}

static void the_hand_chooses_what_is_placed(void **state) {
    (void)state;
    start_rules(THREE_THINGS);
    assert_shows("2 1 ∞ 2 1 ∞");
    click_picture("king");
    click_square("A1");
    assert_string_equal(last_action(), "K@A1");
    assert_shows("2 0 ∞ 2 1 ∞");
    click_picture("wall");
    assert_shows("That is the other player's hand");
    type_text(WINDOW_TABLE, "x@d3");
    assert_string_equal(last_action(), "X@D3");
    type_text(WINDOW_TABLE, "k@b1");
    assert_shows("None of those");
    type_text(WINDOW_TABLE, "q@b1");
    assert_string_equal(last_action(), "X@D3");
    type_text(WINDOW_TABLE, "b1@c1");
    assert_shows("2 B1 K@C1");
    drag_between("A1", "A2");
    assert_string_equal(last_action(), "A1-A2");
}

static void a_piece_is_dragged_from_the_hand(void **state) {
    (void)state;
    start_rules(THREE_THINGS);
    const Input press = {.kind = INPUT_PRESS,
                         .point = rect_centre(picture_rect("king"))};
    send_input(WINDOW_TABLE, press);
    hover_over("B2");
    assert_string_equal(picture_on("B2"), "king");
    send_input(WINDOW_TABLE, (Input){.kind = INPUT_CANCEL});
    point_at(INPUT_RELEASE, "B2");
    assert_string_equal(last_action(), "");
    send_input(WINDOW_TABLE, press);
    point_at(INPUT_RELEASE, "B2");
    assert_string_equal(last_action(), "K@B2");
}

static void a_follower_is_one_click_and_its_wall_rises(void **state) {
    (void)state;
    headless_start("amazons");
    drag_between("C1", "C4");
    assert_shows("Now the arrow: send a wall from C4");
    click_square("F1"); /* another amazon cannot take its place */
    click_square("E4");
    assert_string_equal(last_action(), "C4-E4");
    pass_time(0.35);
    assert_true(rect_centre(picture_rect("wall")).y > point_of("E4").y + 3);
    assert_string_equal(picture_on("C4"), "blue");
    assert_comes_to_rest();
    assert_string_equal(picture_on("E4"), "wall");
}

static void a_follower_may_come_from_the_hand(void **state) {
    (void)state;
    start_rules(
        "[move]\nthen = block\n[move block]\nfrom = hand\nputs = wall\n");
    drag_between("A2", "A3");
    assert_shows("Now the block: place a wall");
    click_square("E5");
    assert_string_equal(last_action(), "X@E5");
}

static void a_converted_piece_turns_over(void **state) {
    (void)state;
    headless_start("reversi");
    click_square("D3");
    pass_time(0.15);
    assert_string_equal(picture_on("D4"), "red");
    pass_time(0.2);
    assert_string_equal(picture_on("D4"), ""); /* it is in the air */
    assert_comes_to_rest();
    assert_string_equal(picture_on("D4"), "blue");
}

static void a_piece_is_crowned_once_it_has_landed(void **state) {
    (void)state;
    headless_start("checkers");
    start_from("8/8/8/R7/8/8/1B6/8 b");
    type_text(WINDOW_TABLE, "b7a8");
    pass_time(0.19);
    assert_string_equal(picture_on("A8"), "blue");
    assert_comes_to_rest();
    assert_string_equal(picture_on("A8"), "king");
}

static void nothing_moves_with_animation_off(void **state) {
    (void)state;
    headless_start("reversi");
    click("More");
    click("Appearance");
    click("Animation");
    click_square("D3");
    assert_string_equal(picture_on("D4"), "blue");
    assert_true(isinf(draw_window(WINDOW_TABLE)->redraw_at));
}

static void a_repeated_hop_shows_its_path(void **state) {
    (void)state;
    headless_start("halma");
    start_from("BR6/2R5/8/8/8/8/8/R7 b");
    const size_t marks = count_marks_on("C1", MARK_BOX);
    click_square("A1");
    const size_t lines = count_marks(WINDOW_TABLE, MARK_LINE);
    hover_over("C3");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_LINE), lines + 1);
    click_square("C3");
    pass_time(0.2);
    assert_string_equal(picture_on("C1"), "blue");
    assert_comes_to_rest();
    assert_int_equal(count_marks_on("C1", MARK_BOX), marks + 1);
}

static void other_kinds_have_their_letter_on_their_sides_shape(void **state) {
    (void)state;
    start_rules(THREE_THINGS);
    start_from("BA3/4/3RA b");
    assert_string_equal(picture_on("A1"), "blue-mount");
    assert_string_equal(picture_on("D3"), "red-mount");
    assert_int_equal(count_marks_on("D3", MARK_TEXT), 1);
}

static void hostile_squares_are_marked(void **state) {
    (void)state;
    start_rules("[move]\ncaptures = flanked\n");
    const size_t polygons = count_marks(WINDOW_TABLE, MARK_POLYGON);
    write_file("other.rules", "[move]\ncaptures = flanked\nhostile = D4, E5\n");
    assert_true(referee_new("other.rules", NULL));
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_POLYGON), polygons + 8);
}

static void the_line_that_ends_a_game_is_shown(void **state) {
    (void)state;
    headless_start("tic-tac-toe");
    play("A1 B1 B2 C1 C3");
    assert_int_equal(count_marks_on("B2", MARK_LINE), 2);
    assert_hides("See the table"); /* the card would hide the line */
    assert_shows("Blue wins");
    assert_true(referee_new("squava", NULL));
    play("A1 A5 B1 C5 C1");
    assert_int_equal(count_marks_on("A1", MARK_LINE),
                     CROSS_STROKES); /* its cross */
    assert_int_equal(count_marks_on("A5", MARK_LINE), 0);
    assert_shows("See the table");
}

static void a_hint_to_place_is_a_ring(void **state) {
    (void)state;
    headless_start("tic-tac-toe");
    play("A1 A2 B1 B2");
    const size_t marks = count_marks_on("C1", MARK_BOX);
    click("Hint");
    await_text(WINDOW_TABLE, "C1");
    assert_int_equal(count_marks_on("C1", MARK_BOX), marks + 2);
}

static void set_up_paints_kinds_and_walls_and_sets_hands(void **state) {
    (void)state;
    start_rules(THREE_THINGS);
    press_control(WINDOW_TABLE, 'e');
    click("Kind");
    click("King");
    click_square("A1");
    click("Fewer");
    click("Fewer");
    assert_shows("0 in hand");
    click_picture("red");
    click_square("B1");
    click("Add");
    assert_shows("2 in hand");
    click("Wall");
    drag_between("C3", "D3");
    click_square("C3");
    click("Play");
    assert_contains(live_position(), "BKR2/4/3X b");
    assert_contains(live_position(), "hand=BK0");
}

static void set_up_drops_a_kind_that_the_rules_lose(void **state) {
    (void)state;
    start_rules(THREE_THINGS);
    press_control(WINDOW_TABLE, 'e');
    click("Kind");
    click("King");
    click_square("A1");
    write_file("game.rules",
               "[board]\n....\n....\n....\n[move]\nfrom = hand\n");
    await_text(WINDOW_TABLE, "Reloaded");
    assert_string_equal(picture_on("A1"), "blue");
}

/* Takes from the hand by its letter, and then clicks the squares. */
static void click_action(GridAction action) {
    const Record *record = referee_record();
    const size_t length = record->length;
    if (action.kind == GRID_MOVE && !record_now(record)->state.grid.follower)
        click_square(square_name(action.from).chars);
    else if (action.kind > GRID_PLACE)
        type_text(WINDOW_TABLE, (const char[]){(char)action.kind, '@', '\0'});
    click_square(square_name(action.to).chars);
    assert_int_equal(record->length, length + 1);
    assert_string_equal(last_action(), grid_action_name(action).chars);
}

static void click_at_random(Random *random) {
    size_t count = 0;
    Action *actions = record_actions(referee_record(), &count);
    const Action action = actions[random_below(random, (uint32_t)count)];
    free(actions);
    if (action_is_move(action))
        click_action(action.grid);
    else
        assert_true(referee_submit(action, NULL));
    headless.now += random_fraction(random) / 2; /* into its animation */
    assert_int_equal(draw_window(WINDOW_TABLE)->clip_count, 0);
}

static void any_action_of_random_rules_can_be_clicked(void **state) {
    (void)state;
    enum { GAMES = 40, ACTIONS = 12 };
    static RuleSpec spec;
    Random random = {2};
    headless_start("basic");
    for (size_t game = 0; game < GAMES; game++) {
        Text rules = {0};
        random_spec_2(&random, &spec);
        spec_write(&spec, &rules);
        write_file("random.rules", text_string(&rules));
        text_free(&rules);
        assert_true(referee_new("random.rules", NULL));
        for (size_t i = 0; i < ACTIONS; i++) {
            pass_time(2);
            if (referee_due() == DUE_PERSON)
                click_at_random(&random);
        }
    }
}

static void hands_are_shown_only_if_they_tell_something(void **state) {
    (void)state;
    headless_start("reversi");
    assert_hides("∞");
    write_file("game.rules", THREE_THINGS);
    assert_true(referee_new("game.rules", NULL));
    assert_shows("∞");
    assert_shows("or drag one to move it");
}

static void a_watcher_is_not_told_to_choose(void **state) {
    (void)state;
    headless_start("amazons");
    play("C1-C4");
    assert_shows("Choose a marked square.");
    for (Side side = BLUE; side <= RED; side++)
        assert_true(referee_seat(side, (Player){PLAYER_RANDOM, 0}, NULL));
    assert_shows("send a wall from C4.");
    assert_hides("Choose a marked square.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(a_watcher_is_not_told_to_choose),
        headless_test(hands_are_shown_only_if_they_tell_something),
        headless_test(a_placement_is_one_click_square_or_enter),
        headless_test(legal_squares_are_marked_and_previewed),
        headless_test(a_copy_is_one_click_and_a_jump_is_two),
        headless_test(a_piece_falls_down_the_column_that_is_clicked),
        headless_test(the_hand_chooses_what_is_placed),
        headless_test(a_piece_is_dragged_from_the_hand),
        headless_test(a_follower_is_one_click_and_its_wall_rises),
        headless_test(a_follower_may_come_from_the_hand),
        headless_test(a_converted_piece_turns_over),
        headless_test(a_piece_is_crowned_once_it_has_landed),
        headless_test(nothing_moves_with_animation_off),
        headless_test(a_repeated_hop_shows_its_path),
        headless_test(other_kinds_have_their_letter_on_their_sides_shape),
        headless_test(hostile_squares_are_marked),
        headless_test(the_line_that_ends_a_game_is_shown),
        headless_test(any_action_of_random_rules_can_be_clicked),
        headless_test(a_hint_to_place_is_a_ring),
        headless_test(set_up_paints_kinds_and_walls_and_sets_hands),
        headless_test(set_up_drops_a_kind_that_the_rules_lose)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
