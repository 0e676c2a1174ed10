/* What is written loads as the same rules again. */
#include "support/testing.h"

#include "base/memory.h"
#include "grid/file/setting.h"
#include "grid/file/write.h"
#include "grid/file/zones.h"
#include "loading.h"
#include "support/random_rules.h"

static RuleSpec original, copy;

static void read_back(Text *text, RuleSpec *spec) {
    Text error = {0};
    if (!spec_parse(text->chars, "t", 1, (Overrides){0}, spec, &error))
        fail_msg("%s\n%s", text->chars, error.chars);
    text_free(text);
}

static void rewrite(const RuleSpec *spec, RuleSpec *again) {
    Text text = {0};
    spec_write(spec, &text);
    read_back(&text, again);
}

static void assert_same_directions(const MoveSpec *first,
                                   const MoveSpec *second) {
    size_t shared = 0;
    for (size_t i = 0; i < first->direction_count; i++)
        for (size_t j = 0; j < second->direction_count; j++)
            shared += !memcmp(&first->directions[i], &second->directions[j],
                              sizeof(Direction));
    assert_int_equal(shared, first->direction_count);
    assert_int_equal(shared, second->direction_count);
}

/* Only the squares that a piece can stand on matter. */
static void assert_same_zone(const Zone first, const Zone second) {
    const Position board = empty_board(&original.board);
    for (Side side = BLUE; side <= RED; side++)
        assert_int_equal(first[side] & position_empty(&board),
                         second[side] & position_empty(&board));
}

static void assert_same_move(const MoveSpec *first, const MoveSpec *second) {
    assert_string_equal(first->name, second->name);
    assert_same_directions(first, second);
    assert_int_equal(first->from_hand, second->from_hand);
    if (!first->from_hand)
        assert_same_zone(first->from, second->from);
    assert_int_equal(first->distance, second->distance);
    assert_int_equal(first->nearest, second->nearest);
    assert_int_equal(first->farthest, second->farthest);
}

/* Of the keys that have a member to themselves. */
static void assert_same_members(const RuleSpec *first, const RuleSpec *second) {
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; i < section_count(first, key->section); i++) {
            const size_t at = section_offset(key->section, i) + key->offset;
            const void *one = (const char *)first + at;
            const void *other = (const char *)second + at;
            if (key->allowed.form == &FORM_ZONE)
                assert_same_zone(one, other);
            else if (key->size <= sizeof(Bitboard))
                assert_memory_equal(one, other, key->size);
        }
}

static void assert_same_rules(const RuleSpec *first, const RuleSpec *second) {
    assert_int_equal(first->board.columns, second->board.columns);
    assert_int_equal(first->board.rows, second->board.rows);
    assert_int_equal(first->board.walls, second->board.walls);
    for (Side side = BLUE; side <= RED; side++) {
        assert_int_equal(first->board.pieces[side], second->board.pieces[side]);
        assert_int_equal(first->end.goals[side], second->end.goals[side]);
    }
    assert_memory_equal(first->board.kinds, second->board.kinds,
                        sizeof first->board.kinds);
    assert_int_equal(first->kind_count, second->kind_count);
    for (size_t i = 0; i < first->kind_count; i++)
        assert_string_equal(first->kinds[i].name, second->kinds[i].name);
    assert_int_equal(first->move_count, second->move_count);
    for (size_t i = 0; i < first->move_count; i++)
        assert_same_move(&first->moves[i], &second->moves[i]);
    assert_same_members(first, second);
    assert_int_equal(first->turn.moves_by_die, second->turn.moves_by_die);
    assert_int_equal(first->turn.length_count, second->turn.length_count);
    assert_memory_equal(first->turn.lengths, second->turn.lengths,
                        first->turn.length_count);
}

static void random_rules_survive(void **state) {
    (void)state;
    for (uint64_t i = 0; i < 600; i++) {
        Random random = random_stream(3, i);
        (i % 2 ? random_spec_2 : random_spec)(&random, &original);
        assert_true(i % 2 || spec_format(&original) == 1);
        rewrite(&original, &copy);
        assert_same_rules(&original, &copy);
        Text starter = {0};
        spec_write_starter(&copy, "Mine", &starter);
        read_back(&starter, &original);
        assert_same_rules(&original, &copy);
        assert_string_equal(original.name, "Mine");
        assert_int_equal(original.end.explicit_endings,
                         copy.end.explicit_endings);
    }
}

static void explicit_endings_survive(void **state) {
    (void)state;
    static const struct {
        const char *text;
        unsigned endings;
    } CASES[] = {{"", 0},
                 {"[end]\ngoal = none\nline = 0", 0},
                 {"[end]\ngoal = far-row", 1 << ENDING_GOAL},
                 {"[end]\ngoal-pieces = 2", 1 << ENDING_GOAL},
                 {"[end]\nstuck = lose", 1 << ENDING_STUCK},
                 {"[end]\nstuck = pass", 1 << ENDING_MOST_PIECES},
                 {"[end]\nline = 3\nquiet-turns = 9",
                  1 << ENDING_LINE | 1 << ENDING_QUIET_TURNS},
                 {"[board]\nB.\nR.\nXX", 0},
                 {"[board]\nXX\nR.\nB.", 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(
            spec_parse(CASES[i].text, "t", 1, (Overrides){0}, &original, NULL));
        rewrite(&original, &copy);
        assert_same_rules(&original, &copy);
        assert_int_equal(original.end.explicit_endings, CASES[i].endings);
        assert_int_equal(copy.end.explicit_endings, CASES[i].endings);
    }
}

static void odd_text_survives(void **state) {
    (void)state;
    static const char *const PARTS[] = {"\"", "'", "“", "”",     "’",
                                        " ",  "#", ";", ",",     "=",
                                        "[",  "a", "–", "\u200d"};
    Random random = {5};
    for (int i = 0; i < 1000; i++) {
        Text text = {0};
        text_add(&text, "about = ");
        for (uint32_t left = random_below(&random, 7); left > 0; left--)
            text_add(&text, PARTS[random_below(&random, COUNT_OF(PARTS))]);
        read_back(&text, &original);
        rewrite(&original, &copy);
        assert_string_equal(original.about, copy.about);
    }
}

/* Saved games hold this text, so it may not change within format 1. */
static void the_written_form_is_fixed(void **state) {
    (void)state;
    assert_string_equal(
        parsed("[board]\nB.\nXR\n[move]\ndirections = (0,2), sideways"),
        "format = 1\nname = t\n\n[board]\n  A B\n1 B .\n2 X R\n\n"
        "[move]\nside = both\ndirections = sideways, (0,2)\ndistance = 1\n"
        "over = empty\nonto = empty\npush = no\ncopy = no\ncaptures = none\n"
        "around = all\ncaptured = removed\n\n"
        "[turn]\nfirst = blue\nmoves = 1\ndie = 6\nmust-capture = no\n"
        "chain = no\n\n"
        "[end]\n# goal = far-row\ngoal-pieces = 1\nconnected = no\nline = 0\n"
        "min-pieces = 0\n# stuck = lose\nrepetitions = 0\nquiet-turns = 0\n");
}

static void format_2_says_only_what_differs(void **state) {
    (void)state;
    assert_contains(
        parsed("[board]\nbk.B\n...\nRx rk\n[piece king]\nred-hand = 2\n"
               "[move]\nto = A2:C2\n[move drop]\nfrom = hand"),
        "format = 2\nname = t\n\n"
        "[board]\n  A  B  C\n1 BK .  B\n2 .  .  .\n3 R  X  RK\n\n"
        "[piece man]\n\n[piece king]\nletter = K\nred-hand = 2\n\n"
        "[move]\nto = row 2\n\n[move drop]\nfrom = hand\n\n[turn]\n");
}

static void format_2_is_written_only_where_needed(void **state) {
    (void)state;
    static const char *const OLD[] = {
        "format = 2", "[piece man]\nhand = any", "[end]\ngoal = corners",
        "[move]\nto = A1:H8\nfor = any\nthen = none", "[board]\nXX\nXX"};
    static const char *const NEW[] = {
        "format = 1\n[piece king]",         "[piece man]\nred-hand = 0",
        "[move]\ndistance = until-blocked", "[move a]\nside = none\nto = A1",
        "[turn]\nplace-first = yes",        "[end]\nline-loses = 3"};
    for (size_t i = 0; i < COUNT_OF(OLD); i++)
        assert_contains(parsed(OLD[i]), "format = 1\n");
    for (size_t i = 0; i < COUNT_OF(NEW); i++)
        assert_contains(parsed(NEW[i]), "format = 2\n");
    assert_contains(parsed("[end]\ngoal = corners"), "goal = A1, H1, A8, H8\n");
    assert_contains(loaded("brandubh"), "red-goal = corners\n");
}

static void add_random_item(Random *random, Text *text) {
    static const char *const AREAS[] = {"all", "none", "corners", "edge",
                                        "far-row"};
    const unsigned pick = random_below(random, 12);
    text_add(text, random_below(random, 3) ? "" : "not ");
    if (pick < COUNT_OF(AREAS))
        text_add(text, AREAS[pick]);
    else if (pick < 9)
        text_addf(text, "row %u", pick - 4);
    else
        for (int i = 0; i < 2; i++) {
            text_addf(text, "%s%c", i ? ":" : "",
                      "ABCD"[random_below(random, 4)]);
            text_addf(text, "%u", 1 + random_below(random, 5));
        }
    text_add(text, ", ");
}

static void any_zone_survives(void **state) {
    (void)state;
    static const char *const KEYS[] = {"[move]\nto=", "\n[end]\ngoal="};
    Random random = {9};
    for (int i = 0; i < 500; i++) {
        Text text = {0};
        text_add(&text, "[board]\nXB..\nXXXX\n....\n.X..\n..R.\n");
        for (size_t j = 0; j < COUNT_OF(KEYS); j++) {
            text_add(&text, KEYS[j]);
            for (unsigned left = 1 + random_below(&random, 5); left; left--)
                add_random_item(&random, &text);
        }
        read_back(&text, &original);
        rewrite(&original, &copy);
        assert_same_rules(&original, &copy);
    }
}

static void every_shipped_game_starts_a_variant(void **state) {
    (void)state;
    for (const EmbeddedFile *game = SHIPPED_RULES; game->name; game++) {
        assert_true(
            spec_load(game->name, (Overrides){0}, &original, NULL, NULL));
        assert_true(strlen(original.about) > 0);
        Text starter = {0};
        spec_write_starter(&original, "Two\nlines", &starter);
        for (const RuleKey *key = key_named("name"); key->name; key++)
            assert_contains(starter.chars, key->name);
        assert_contains(starter.chars, original.credit);
        read_back(&starter, &copy);
        assert_same_rules(&original, &copy);
        assert_string_equal(copy.name, "Two lines");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_survive),
        cmocka_unit_test(explicit_endings_survive),
        cmocka_unit_test(odd_text_survives),
        cmocka_unit_test(the_written_form_is_fixed),
        cmocka_unit_test(format_2_says_only_what_differs),
        cmocka_unit_test(format_2_is_written_only_where_needed),
        cmocka_unit_test(any_zone_survives),
        cmocka_unit_test(every_shipped_game_starts_a_variant)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
