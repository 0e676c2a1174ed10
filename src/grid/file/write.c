#include "grid/file/write.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/board.h"
#include "grid/file/setting.h"
#include "grid/file/values.h"

#include <stdlib.h>
#include <string.h>

enum { COMMENT_WIDTH = 78 };

/* What the starter file says of each key, before listing its values. */
static const char *const LESSONS[KEY_COUNT] = {
    [KEY_SIDE] = "Who has this move",
    [KEY_DIRECTIONS] = "Which way a piece goes",
    [KEY_DISTANCE] = "How many steps",
    [KEY_OVER] = "What it may pass over",
    [KEY_ONTO] = "What it may land on, taking an enemy",
    [KEY_PUSH] = "Shove an enemy landed on one step further instead",
    [KEY_COPY] = "Stay in place, and land a new piece",
    [KEY_CAPTURES] = "Which other enemies the move takes",
    [KEY_AROUND] = "Where flanked, between and adjacent look",
    [KEY_CAPTURED] = "What becomes of those pieces",
    [KEY_FIRST] = "Who starts",
    [KEY_MOVES] = "Moves in a turn",
    [KEY_DIE] = "The highest face, if moves or a distance is die",
    [KEY_MUST_CAPTURE] = "Forbid other moves when one captures",
    [KEY_CHAIN] = "Capture again with the same piece",
    [KEY_GOAL] = "Squares to reach (blue-goal and red-goal set one side's)",
    [KEY_BLUE_GOAL] = "Squares for each side to reach",
    [KEY_GOAL_PIECES] = "How many pieces on the goal win",
    [KEY_CONNECTED] = "Win by joining all your pieces in one group",
    [KEY_LINE] = "Win with this many in a line",
    [KEY_MIN_PIECES] = "Lose with fewer pieces than this",
    [KEY_STUCK] = "A player who cannot move will",
    [KEY_REPETITIONS] = "Draw when a position arises this often",
    [KEY_QUIET_TURNS] = "Draw after this many turns with no piece won or lost",
};

static const char WELCOME[] =
    "# A game for Parlour. Change a line and save: a game that is open "
    "follows\n"
    "# at once. Given this file, 'parlour rules' says it all in English,\n"
    "# 'parlour check' finds mistakes and 'parlour lab' playtests it.\n"
    "# A line that starts with # is a comment; remove the # to use one.\n";

static const char BOARD_LESSON[] =
    "# B and R are pieces, . is empty, X is a wall. 2 to 8 rows and columns.\n";

static const char MOVE_LESSON[] = "\n# Each [move NAME] adds a way to move, "
                                  "with the same keys. For example:\n"
                                  "# [move hop]\n"
                                  "# distance = 2\n"
                                  "# over = enemy\n"
                                  "# captures = jumped\n";

typedef struct {
    const RuleSpec *spec;
    bool teaches;
    Text *out;
} Writer;

static void write_lesson(KeyId key, Text *out) {
    Text lesson = {0};
    text_addf(&lesson, "%s: ", LESSONS[key]);
    key_write_values(key, &lesson);
    text_add(&lesson, ".");
    size_t column = COMMENT_WIDTH;
    char *rest = lesson.chars;
    for (const char *word; (word = next_word(&rest));) {
        if (column + 1 + strlen(word) > COMMENT_WIDTH) {
            text_add(out, "\n#");
            column = 1;
        }
        text_addf(out, " %s", word);
        column += 1 + strlen(word);
    }
    text_add(out, "\n");
    text_free(&lesson);
}

/* An ending that nobody asked for is only shown, so that it stays a default. */
static bool is_implied(const RuleSpec *spec, KeyId key) {
    const EndSpec *end = &spec->end;
    if (key == KEY_STUCK)
        return end->stuck == STUCK_LOSE &&
               !(end->explicit_endings & 1U << ENDING_STUCK);
    return is_goal(key) && (end->goals[BLUE] || end->goals[RED]) &&
           end->goals[BLUE] == far_row(&spec->board, BLUE) &&
           end->goals[RED] == far_row(&spec->board, RED) &&
           !(end->explicit_endings & 1U << ENDING_GOAL);
}

static bool is_written(const RuleSpec *spec, KeyId key) {
    if (is_goal(key))
        return key == goal_key(spec, BLUE) || key == goal_key(spec, RED);
    if (KEYS[key].form == FORM_TEXT)
        return ((const char *)spec)[KEYS[key].offset] != '\0';
    return key != KEY_EXTENDS;
}

static void write_keys(const Writer *writer, Section section, size_t move) {
    for (KeyId key = 0; key < KEY_COUNT; key++) {
        if (KEYS[key].section != section || !is_written(writer->spec, key))
            continue;
        if (writer->teaches && move == 0 && LESSONS[key])
            write_lesson(key, writer->out);
        text_add(writer->out, is_implied(writer->spec, key) ? "# " : "");
        setting_write(writer->spec, move, key, writer->out);
        text_add(writer->out, "\n");
    }
}

static void write_file(const Writer *writer) {
    Text *out = writer->out;
    write_keys(writer, SECTION_TOP, 0);
    text_add(out, writer->teaches ? "# about = What the game is like.\n"
                                    "# credit = Who made it.\n"
                                  : "");
    text_add(out, "\n[board]\n");
    text_add(out, writer->teaches ? BOARD_LESSON : "");
    board_write(&writer->spec->board, out);
    for (size_t i = 0; i < writer->spec->move_count; i++) {
        text_add(out, "\n");
        move_heading_write(&writer->spec->moves[i], out);
        text_add(out, "\n");
        write_keys(writer, SECTION_MOVE, i);
    }
    text_add(out, writer->teaches ? MOVE_LESSON : "");
    text_add(out, "\n[turn]\n");
    write_keys(writer, SECTION_TURN, 0);
    text_add(out, "\n[end]\n");
    write_keys(writer, SECTION_END, 0);
}

void spec_write(const RuleSpec *spec, Text *out) {
    write_file(&(Writer){spec, false, out});
}

void spec_write_starter(const RuleSpec *spec, const char *name, Text *out) {
    RuleSpec *variant = allocate(1, sizeof *variant);
    *variant = *spec;
    spec_rename(variant, name);
    variant->about[0] = variant->credit[0] = '\0';
    text_add(out, WELCOME);
    text_add(out, "# It starts as a copy of ");
    text_add_one_line(out, spec->name);
    text_add(out, spec->credit[0] ? " (" : "");
    text_add_one_line(out, spec->credit);
    text_add(out, spec->credit[0] ? ").\n\n" : ".\n\n");
    write_file(&(Writer){variant, true, out});
    free(variant);
}
