/* The controls for the rules' keys, used as a person would use them. */
#include "at_table.h"

#include "base/memory.h"
#include "base/platform/system.h"
#include "base/words.h"
#include "grid/file/change.h"
#include "grid/file/rewrite.h"
#include "grid/file/setting.h"
#include "grid/file/write.h"
#include "grid/notation.h"
#include "lab/warnings.h"
#include "referee/catalogue.h"
#include "support/random_rules.h"
#include "ui/design/design_state.h"
#include "ui/design/key_words.h"

#include <stdlib.h>

#define TABLE WINDOW_TABLE

enum { PAD_CELLS = 9 };

static Table *table(void) {
    return (Table *)desk_view(headless.desk, TABLE);
}

static Document *document(void) {
    return ((Design *)table()->pages[PAGE_DESIGN])->document;
}

static void await_warnings(void) {
    const Design *design = (Design *)table()->pages[PAGE_DESIGN];
    for (draw_window(TABLE); key_tabs_are_checking(design->tabs);
         draw_window(TABLE))
        clock_sleep(0.005);
}

static void design_file(const char *text, Point size) {
    write_file("g.rules", text);
    headless_start("g.rules");
    press_control(TABLE, 'd');
    headless.sizes[TABLE] = size;
}

static const Point TALL = {1000, 1600}, LEAST = {680, 500};

static void turn_wheel(float notches) {
    const Point size = headless.sizes[TABLE];
    send_input(TABLE,
               (Input){INPUT_WHEEL, {size.x - 40, 150}, .notches = notches});
}

/* Scrolls up from the end, to the last card that has `words`. */
static Rect scroll_to(const char *words) {
    await_warnings();
    turn_wheel(-100);
    for (int i = 0; i < 40; i++) {
        const Mark *mark = find_text(TABLE, words);
        if (mark && !strcmp(mark->text, words))
            return mark->rect;
        turn_wheel(1);
    }
    fail_msg("No \"%s\" in:\n%s", words, window_text(TABLE));
    return (Rect){0};
}

static Rect first_text(const char *words) {
    await_warnings();
    const Canvas *canvas = draw_window(TABLE);
    for (size_t i = 0; i < canvas->mark_count; i++)
        if (canvas->marks[i].kind == MARK_TEXT &&
            !strcmp(canvas->marks[i].text, words))
            return canvas->marks[i].rect;
    fail_msg("No \"%s\" in:\n%s", words, window_text(TABLE));
    return (Rect){0};
}

static void tab_to_first(const char *words) {
    const Widgets *widgets = &table()->widgets;
    for (int presses = 0; presses < 100; presses++) {
        press_key(TABLE, KEY_TAB);
        const Point target = rect_centre(first_text(words));
        for (size_t i = 0; i < widgets->count; i++)
            if (rect_contains(widgets->controls[i].visible, target) &&
                widgets->controls[i].command.context ==
                    widgets->focused.context)
                return;
    }
    fail_msg("Tab never reaches \"%s\"", words);
}

static void click_last(const char *words) {
    click_at(TABLE, rect_centre(scroll_to(words)));
}

static void click_beside(const char *label) {
    const Point middle = rect_centre(scroll_to(label));
    const Widgets *widgets = &table()->widgets;
    for (size_t i = 0; i < widgets->count; i++) {
        const Rect rect = widgets->controls[i].visible;
        if (rect.x > middle.x &&
            rect_contains(rect, (Point){rect.x, middle.y})) {
            click_at(TABLE, rect_centre(rect));
            return;
        }
    }
    fail_msg("Nothing is beside \"%s\"", label);
}

static void choose(const char *label, const char *item) {
    click_beside(label);
    click(item);
}

/* Clicks the last small pad, whose cells are counted as they are read. */
static void click_pad(size_t cell) {
    scroll_to("Distance");
    const Widgets *widgets = &table()->widgets;
    size_t end = widgets->count;
    while (end > PAD_CELLS && widgets->controls[end - 1].rect.width !=
                                  widgets->controls[end - 1].rect.height)
        end--;
    click_at(TABLE,
             rect_centre(widgets->controls[end - PAD_CELLS + cell].rect));
}

static void add(const char *button, const char *item) {
    click_last(button);
    click(item);
}

static void paint_checkers(void) {
    static const char *const DARK[] = {"B1", "D1", "F1", "H1", "A2", "C2",
                                       "E2", "G2", "B3", "D3", "F3", "H3"};
    click("8×8");
    click("Clear the board");
    for (size_t i = 0; i < COUNT_OF(DARK); i++)
        click_square(DARK[i]);
    click("Mirror");
    click("Turn Blue onto Red");
}

static void choose_directions(const char *group) {
    click_pad(PAD_CELLS / 2);
    click(group);
}

static uint64_t count_games(const char *game, const char *position) {
    Game loaded;
    assert_true(game_load(game, (Changes){0}, &loaded, NULL));
    Step start = {.state = loaded.start};
    if (position)
        assert_true(
            position_parse(loaded.grid, position, &start.state.grid, NULL));
    const uint64_t count = loaded.type->perft(&loaded, &start, 0, 7);
    game_free(&loaded);
    return count;
}

static void assert_counts_match(const char *position) {
    const uint64_t count = count_games("checkers", position);
    assert_true(count > 10);
    assert_int_equal(count_games(document_path(document()), position), count);
}

static void checkers_is_built_from_basic_by_mouse(void **state) {
    (void)state;
    headless_start("basic");
    click("Design");
    paint_checkers();
    click("Pieces");
    add("Add a kind of piece", "King");
    click_at(TABLE, rect_centre(first_text("nothing else")));
    click("king");
    click("Moves");
    choose_directions("diagonally forward");
    add("Add a move", "Jump");
    static const char *const KINGS_MOVES[] = {"Walk", "Jump"};
    for (size_t i = 0; i < COUNT_OF(KINGS_MOVES); i++) {
        add("Add a move", KINGS_MOVES[i]);
        choose("For", "king");
        choose_directions("diagonally back");
    }
    click("Turns");
    click_beside("Must capture");
    choose("Captures again", "while it can");
    click("Winning");
    choose("Goal", "nowhere");
    /* The second position has kings, and a man who is crowned by a jump. */
    assert_counts_match(NULL);
    assert_counts_match("8/2RK5/1B1B4/4R3/3BK4/B3R3/1R1R4/8 b");
}

static const char RICH[] =
    "[board]\nB.B\n...\nR.R\n[piece king]\nbecomes = man\n[move hop]\n[move "
    "last]\n[end]\nquiet-turns = 9\n";

static bool menu_has(const RuleKey *key, const char *word) {
    Text plain = {0};
    add_plain_value(key, word, &plain);
    bool has = false;
    for (size_t i = 0; i < table()->menu.count; i++)
        has |= !strcmp(table()->menu.items[i].label, text_string(&plain));
    text_free(&plain);
    return has;
}

static void assert_menu_is_whole(const RuleKey *key) {
    const AllowedValues *allowed = &key->allowed;
    const Keyword *words = allowed->words || !allowed->form
                               ? allowed->words
                               : allowed->form->words;
    for (const Keyword *word = words; word && word->word; word++)
        if (!menu_has(key, keyword_for(words, word->value)))
            fail_msg("'%s' does not offer '%s'", key->name, word->word);
    for (unsigned number = allowed->least;
         allowed->most <= SQUARE_COUNT && number <= allowed->most && number;
         number++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%u", number);
        if (!menu_has(key, digits))
            fail_msg("'%s' does not offer %s", key->name, digits);
    }
}

static void show_key(const RuleKey *key) {
    static const char *const TABS[SECTION_COUNT] = {
        "About", NULL, "Pieces", "Moves", "Turns", "Winning"};
    click_at(TABLE, rect_centre(first_text(TABS[key->section])));
    while (find_text(TABLE, "More"))
        click("More");
    if (key->sides > FOR_BOTH)
        choose(key_of_both(key)->label, "Different for Red");
}

/* Tries the menu's values from the last up, until one of them is saved. */
static void change_by_menu(const RuleKey *key, Setting setting,
                           const char *before) {
    assert_menu_is_whole(key);
    for (size_t ups = 1; ups < 6; ups++) {
        for (size_t i = 0; i < ups; i++)
            press_key(TABLE, KEY_UP);
        press_key(TABLE, KEY_ENTER);
        char *after = document_value(document(), setting);
        const bool has_changed = strcmp(before, after) != 0;
        free(after);
        if (has_changed)
            return;
        click_beside(key->label);
    }
}

static void assert_key_can_be_set(const RuleKey *key) {
    const Setting setting = {
        key, section_count(document_spec(document()), key->section) - 1};
    char *before = document_value(document(), setting);
    show_key(key);
    click_beside(key->label);
    if (table()->menu.open)
        change_by_menu(key, setting, before);
    else if (key_is_free_text(key))
        type_text(TABLE, "x\n");
    char *after = document_value(document(), setting);
    if (!strcmp(before, after))
        fail_msg("'%s' stayed '%s':\n%s", key->name, after, window_text(TABLE));
    assert_true(document_undo(document(), NULL));
    assert_string_equal(read_file("g.rules"), RICH);
    if (key->sides > FOR_BOTH)
        choose(key->label, "Same for both sides");
    free(before);
    free(after);
}

static void every_key_in_the_table_has_a_control(void **state) {
    (void)state;
    design_file(RICH, TALL);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        assert_key_can_be_set(key);
}

static void the_pad_sets_steps_and_leaps(void **state) {
    (void)state;
    design_file("[move]\ndirections = forward # up\n", LEAST);
    click_pad(1);
    assert_shows("A move needs a direction");
    click_pad(0);
    click_pad(2);
    assert_string_equal(
        read_file("g.rules"),
        "[move]\ndirections = forward, forward-diagonal # up\n");
    click_pad(PAD_CELLS / 2);
    press_key(TABLE, KEY_UP);
    press_key(TABLE, KEY_UP);
    press_key(TABLE, KEY_ENTER);
    tab_to_first("More");
    static const int KEYS[] = {KEY_TAB, KEY_UP, KEY_UP, KEY_LEFT, KEY_ENTER};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        press_key(TABLE, KEYS[i]);
    assert_contains(read_file("g.rules"), "forward-diagonal, (1,2) # up");
}

static void refusals_and_warnings_are_plain_and_in_place(void **state) {
    (void)state;
    design_file("[move]\ncopy = yes\n", LEAST);
    choose("Captures", "by jumping");
    assert_shows("“Copies itself” cannot go with");
    assert_string_equal(read_file("g.rules"), "[move]\ncopy = yes\n");
    click("Turns");
    click_beside("Must capture");
    await_text(TABLE, "1 warning: “Must capture: yes” has no effect");
    write_file("g.rules", "[end]\nline = many\n");
    for (int look = 0; look < 3; look++) {
        pass_time(0.25);
        draw_window(TABLE);
    }
    assert_shows("g.rules:2: 'many' is not a value");
}

static void a_move_is_named_and_removed(void **state) {
    (void)state;
    design_file("extends = breakthrough\nabout = Mine\n[end]\n", TALL);
    add("Add a placement", "Drop");
    click_last("More");
    click_beside("Name");
    type_text(TABLE, " It\n");
    assert_contains(read_file("g.rules"),
                    "[move drop-it]\nfrom = hand\nneeds = support\n");
    click_last("Remove");
    assert_string_equal(read_file("g.rules"),
                        "extends = breakthrough\nabout = Mine\n\n[end]\n");
}

static void what_is_inherited_is_removed_too(void **state) {
    (void)state;
    static const char CHILD[] = "# Mine\nextends = minichess # small\n"
                                "[move far] # new\ndistance = 3\n";
    design_file(CHILD, TALL);
    static RuleSpec wanted;
    wanted = *document_spec(document());
    assert_true(spec_remove_section(&wanted, SECTION_MOVE, 1, NULL));
    assert_true(spec_settle(&wanted, NULL));
    assert_true(document_change(document(), &wanted, NULL));
    assert_true(spec_equal(document_spec(document()), &wanted));
    assert_true(document_undo(document(), NULL));
    assert_string_equal(read_file("g.rules"), CHILD);

    write_file("g.rules", "# Mine\nextends = p.rules # old\n");
    write_file("p.rules", "[board]\nBK .\n. R\n[piece king]\n");
    pass_time(1);
    click("Pieces");
    click_last("More");
    click_last("Remove");
    assert_shows("now builds on nothing");
    assert_int_equal(document_spec(document())->kind_count, 1);
    assert_contains(read_file("g.rules"), "# Mine\n# old\n");
    assert_contains(read_file("p.rules"), "[piece king]");
}

static void a_parent_is_refused_without_paths(void **state) {
    (void)state;
    design_file("[move jump]\ncopy = yes\n", TALL);
    show_key(key_named("extends"));
    choose("Builds on", "checkers");
    assert_shows("“Copies itself” cannot go with");
    assert_hides("g.rules");
    assert_hides("See also");
    choose("Builds on", "Type it…");
    type_text(TABLE, "nope.rules\n");
    assert_shows(" nope.rules: cannot read it");
    assert_hides("extends");
}

static void any_number_or_list_can_be_given(void **state) {
    (void)state;
    design_file("[end]\nquiet-turns = 80\n", TALL);
    click("Winning");
    choose("Draw if quiet for", "one more");
    assert_contains(read_file("g.rules"), "quiet-turns = 81");
    choose("Draw if quiet for", "Type it…");
    type_text(TABLE, "5\n");
    assert_shows("815 turns");
    click("Turns");
    choose("A turn is", "and after that, 2 a turn");
    assert_shows("1, then 2 moves");
    assert_contains(read_file("g.rules"), "moves = 1, 2");
}

static void a_placement_shows_whom_it_places(void **state) {
    (void)state;
    design_file("[piece king]\n[move]\nfrom = hand\n", TALL);
    assert_hides("any piece");
    choose("For", "king");
    assert_contains(read_file("g.rules"), "for = man, king");
    click_last("More");
    assert_shows("Ends on");
    assert_hides("Distance");
}

static void a_card_pictures_its_captures_too(void **state) {
    (void)state;
    design_file("", TALL);
    await_warnings();
    const size_t pictures = count_marks(TABLE, MARK_PICTURE);
    choose("Captures", "by flanking");
    await_warnings();
    assert_int_equal(count_marks(TABLE, MARK_PICTURE), pictures + 3);
}

static void assert_is_plain(const RuleSpec *spec, Text *messages) {
    static const char *const OF_FILES[] = {
        " '", "[", " = ", "-line", "-pieces", "flanked", "section"};
    char *rest = messages->chars;
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        Text plain = {0};
        add_plain_message(spec, line, &plain);
        for (size_t i = 0; i < COUNT_OF(OF_FILES); i++)
            assert_lacks(text_string(&plain), OF_FILES[i]);
        text_free(&plain);
    }
    text_free(messages);
}

/* Each key is given the value that it has in other random rules. */
static void no_warning_or_refusal_speaks_of_the_file(void **state) {
    (void)state;
    static RuleSpec spec, donor, changed;
    static Tally tally;
    Random random = random_stream(15, 1);
    for (int i = 0; i < 40; i++) {
        Text messages = {0};
        random_spec_2(&random, &spec);
        random_spec_2(&random, &donor);
        Rules *rules = rules_from_spec(&spec);
        tally = (Tally){0};
        warnings_find(rules, &tally, &messages);
        assert_is_plain(&spec, &messages);
        rules_release(rules);
        for (const RuleKey *key = RULE_KEYS; key->name; key++) {
            if (key->section < SECTION_MOVE || key->allowed.form->is_zone)
                continue;
            char *value = setting_value(&donor, 0, key, RULES_FORMAT);
            changed = spec;
            if (spec_set(&changed, 0, key, value, NULL))
                spec_settle(&changed, &messages);
            assert_is_plain(&spec, &messages);
            free(value);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(checkers_is_built_from_basic_by_mouse),
        headless_test(every_key_in_the_table_has_a_control),
        headless_test(the_pad_sets_steps_and_leaps),
        headless_test(refusals_and_warnings_are_plain_and_in_place),
        cmocka_unit_test(no_warning_or_refusal_speaks_of_the_file),
        headless_test(a_placement_shows_whom_it_places),
        headless_test(a_card_pictures_its_captures_too),
        headless_test(a_move_is_named_and_removed),
        headless_test(what_is_inherited_is_removed_too),
        headless_test(a_parent_is_refused_without_paths),
        headless_test(any_number_or_list_can_be_given)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
