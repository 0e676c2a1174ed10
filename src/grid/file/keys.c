#include "grid/file/keys.h"

#include <string.h>

#define MEMBER(type, member)                                                   \
    .offset = offsetof(type, member), .size = sizeof((type *)0)->member
#define IN_SPEC(member) MEMBER(RuleSpec, member)
#define IN_MOVE(member) MEMBER(MoveSpec, member)

static const Keyword YES_NO[] = {{"yes", true}, {"no", false}, {0}};
static const Keyword SIDES[] = {{"both", 1 << BLUE | 1 << RED},
                                {"blue", 1 << BLUE},
                                {"red", 1 << RED},
                                {"none", 0},
                                {0}};
static const Keyword OVER[] = {
    {"empty", HOLDS_EMPTY},
    {"own", HOLDS_OWN},
    {"enemy", HOLDS_ENEMY},
    {"wall", HOLDS_WALL},
    {"any", HOLDS_EMPTY | HOLDS_OWN | HOLDS_ENEMY | HOLDS_WALL},
    {0}};
static const Keyword ONTO[] = {
    {"empty", HOLDS_EMPTY}, {"enemy", HOLDS_ENEMY}, {0}};
static const Keyword CAPTURES[] = {{"jumped", 1 << CAPTURE_JUMPED},
                                   {"flanked", 1 << CAPTURE_FLANKED},
                                   {"flanked-line", 1 << CAPTURE_FLANKED_LINE},
                                   {"between", 1 << CAPTURE_BETWEEN},
                                   {"adjacent", 1 << CAPTURE_ADJACENT},
                                   {"ahead", 1 << CAPTURE_AHEAD},
                                   {"ahead-line", 1 << CAPTURE_AHEAD_LINE},
                                   {"behind", 1 << CAPTURE_BEHIND},
                                   {"behind-line", 1 << CAPTURE_BEHIND_LINE},
                                   {"none", 0},
                                   {0}};
static const Keyword AROUND[] = {{"orthogonal", AROUND_ORTHOGONAL},
                                 {"diagonal", AROUND_DIAGONAL},
                                 {"all", AROUND_ORTHOGONAL | AROUND_DIAGONAL},
                                 {0}};
static const Keyword CAPTURED[] = {
    {"removed", false}, {"converted", true}, {0}};
static const Keyword FIRST[] = {{"blue", BLUE}, {"red", RED}, {0}};
static const Keyword CHAIN[] = {{"no", CHAIN_NO},
                                {"optional", CHAIN_OPTIONAL},
                                {"required", CHAIN_REQUIRED},
                                {0}};
static const Keyword STUCK[] = {{"lose", STUCK_LOSE},
                                {"win", STUCK_WIN},
                                {"draw", STUCK_DRAW},
                                {"pass", STUCK_PASS},
                                {0}};
static const Keyword ALL[] = {{"all", ALL_PIECES}, {0}};
static const Keyword OFF[] = {{"0", 0}, {"none", 0}, {0}};

static const char GOALS[] =
    "far-row, none, or squares and rectangles such as D4:E5, A1";

const Key KEYS[KEY_COUNT] = {
    [KEY_FORMAT] = {"format", SECTION_TOP, .values = "1"},
    [KEY_EXTENDS] = {"extends", SECTION_TOP,
                     .values = "a shipped game, or a file ending in .rules"},
    [KEY_NAME] = {"name", SECTION_TOP, FORM_TEXT, IN_SPEC(name),
                  .values = "what the game is called"},
    [KEY_ABOUT] = {"about", SECTION_TOP, FORM_TEXT, IN_SPEC(about)},
    [KEY_CREDIT] = {"credit", SECTION_TOP, FORM_TEXT, IN_SPEC(credit)},

    [KEY_SIDE] = {"side", SECTION_MOVE, FORM_CHOICE, .words = SIDES},
    [KEY_DIRECTIONS] = {"directions", SECTION_MOVE,
                        .values = "a list of forward, back, sideways, "
                                  "forward-diagonal, back-diagonal, "
                                  "orthogonal, diagonal, all, knight, "
                                  "forward-knight, or steps such as (2,1)"},
    [KEY_DISTANCE] = {"distance", SECTION_MOVE,
                      .values = "a number from 1 to 7, a range such as 1-3, "
                                "any, die or line"},
    [KEY_OVER] = {"over", SECTION_MOVE, FORM_LIST, IN_MOVE(over),
                  .words = OVER},
    [KEY_ONTO] = {"onto", SECTION_MOVE, FORM_LIST, IN_MOVE(onto),
                  .words = ONTO},
    [KEY_PUSH] = {"push", SECTION_MOVE, FORM_CHOICE, IN_MOVE(push),
                  .words = YES_NO},
    [KEY_COPY] = {"copy", SECTION_MOVE, FORM_CHOICE, IN_MOVE(copy),
                  .words = YES_NO},
    [KEY_CAPTURES] = {"captures", SECTION_MOVE, FORM_LIST, IN_MOVE(captures),
                      .words = CAPTURES},
    [KEY_AROUND] = {"around", SECTION_MOVE, FORM_CHOICE, IN_MOVE(around),
                    .words = AROUND},
    [KEY_CAPTURED] = {"captured", SECTION_MOVE, FORM_CHOICE, IN_MOVE(converts),
                      .words = CAPTURED},

    [KEY_FIRST] = {"first", SECTION_TURN, FORM_CHOICE, IN_SPEC(turn.first),
                   .words = FIRST},
    [KEY_MOVES] = {"moves", SECTION_TURN,
                   .values = "a number from 1 to 6, a list such as 1, 2, or "
                             "die"},
    [KEY_DIE] = {"die", SECTION_TURN, FORM_NUMBER, IN_SPEC(turn.die),
                 .least = 2, .most = DIE_FACES},
    [KEY_MUST_CAPTURE] = {"must-capture", SECTION_TURN, FORM_CHOICE,
                          IN_SPEC(turn.must_capture), .words = YES_NO},
    [KEY_CHAIN] = {"chain", SECTION_TURN, FORM_CHOICE, IN_SPEC(turn.chain),
                   .words = CHAIN},

    [KEY_GOAL] = {"goal", SECTION_END, .values = GOALS},
    [KEY_BLUE_GOAL] = {"blue-goal", SECTION_END, .values = GOALS},
    [KEY_RED_GOAL] = {"red-goal", SECTION_END, .values = GOALS},
    [KEY_GOAL_PIECES] = {"goal-pieces", SECTION_END, FORM_NUMBER,
                         IN_SPEC(end.goal_pieces), .words = ALL, .least = 1,
                         .most = SQUARE_COUNT},
    [KEY_CONNECTED] = {"connected", SECTION_END, FORM_CHOICE,
                       IN_SPEC(end.connected), .words = YES_NO},
    [KEY_LINE] = {"line", SECTION_END, FORM_NUMBER, IN_SPEC(end.line),
                  .words = OFF, .least = 2, .most = GRID_SIZE},
    [KEY_MIN_PIECES] = {"min-pieces", SECTION_END, FORM_NUMBER,
                        IN_SPEC(end.min_pieces), .words = OFF, .least = 1,
                        .most = SQUARE_COUNT},
    [KEY_STUCK] = {"stuck", SECTION_END, FORM_CHOICE, IN_SPEC(end.stuck),
                   .words = STUCK},
    [KEY_REPETITIONS] = {"repetitions", SECTION_END, FORM_NUMBER,
                         IN_SPEC(end.repetitions), .words = OFF, .least = 2,
                         .most = MAX_DRAW_COUNT},
    [KEY_QUIET_TURNS] = {"quiet-turns", SECTION_END, FORM_NUMBER,
                         IN_SPEC(end.quiet_turns), .words = OFF, .least = 1,
                         .most = MAX_DRAW_COUNT},
};

const char *section_word(Section section) {
    static const char *const WORDS[SECTION_COUNT] = {"", "board", "move",
                                                     "turn", "end"};
    return WORDS[section];
}

KeyId key_find(const char *name) {
    KeyId key = 0;
    while (key < KEY_COUNT && strcmp(KEYS[key].name, name) != 0)
        key++;
    return key;
}

static bool is_spelling_of(const char *typed, const char *word) {
    static const struct {
        const char *typed, *word;
    } SYNONYMS[] = {
        {"true", "yes"}, {"on", "yes"},     {"false", "no"}, {"off", "no"},
        {"no", "none"},  {"false", "none"}, {"off", "none"}, {0}};
    for (size_t i = 0; SYNONYMS[i].typed; i++)
        if (!strcmp(typed, SYNONYMS[i].typed) &&
            !strcmp(word, SYNONYMS[i].word))
            return true;
    return strcmp(typed, word) == 0;
}

const Keyword *keyword_find(const Keyword *words, const char *word) {
    for (; words && words->word; words++)
        if (is_spelling_of(word, words->word))
            return words;
    return NULL;
}

const char *keyword_for(const Keyword *words, unsigned value) {
    for (; words && words->word; words++)
        if (words->value == value)
            return words->word;
    return NULL;
}

static size_t offset_in_spec(size_t move, KeyId key) {
    const size_t start = offsetof(RuleSpec, moves) + move * sizeof(MoveSpec);
    return KEYS[key].offset + (KEYS[key].section == SECTION_MOVE ? start : 0);
}

/* A member is a byte, or else as wide as an unsigned. */
unsigned key_get(const RuleSpec *spec, size_t move, KeyId key) {
    if (key == KEY_SIDE)
        return (unsigned)spec->moves[move].sides[BLUE] << BLUE |
               (unsigned)spec->moves[move].sides[RED] << RED;
    const uint8_t *member = (const uint8_t *)spec + offset_in_spec(move, key);
    unsigned value = *member;
    if (KEYS[key].size == sizeof value)
        memcpy(&value, member, sizeof value);
    return value;
}

void key_set(RuleSpec *spec, size_t move, KeyId key, unsigned value) {
    uint8_t *member = (uint8_t *)spec + offset_in_spec(move, key);
    if (key == KEY_SIDE)
        for (Side side = BLUE; side <= RED; side++)
            spec->moves[move].sides[side] = value >> side & 1;
    else if (KEYS[key].size == sizeof value)
        memcpy(member, &value, sizeof value);
    else
        *member = (uint8_t)value;
}

static void write_words(const Keyword *words, Text *out) {
    size_t count = 0;
    while (words[count].word)
        count++;
    for (size_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, "or");
        text_add(out, words[i].word);
    }
}

void key_write_values(KeyId key, Text *out) {
    const Key *entry = &KEYS[key];
    if (entry->values) {
        text_add(out, entry->values);
    } else if (entry->form == FORM_NUMBER) {
        text_addf(out, "a number from %u to %u", entry->least, entry->most);
        if (entry->words)
            text_add(out, entry->words == OFF ? ", or 0 for off" : ", or all");
    } else if (entry->words) {
        text_add(out, entry->form == FORM_LIST ? "a list of " : "");
        write_words(entry->words, out);
    }
}
