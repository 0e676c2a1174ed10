#include "grid/file/keys.h"

#include "base/memory.h"
#include "grid/file/directions.h"
#include "grid/file/zones.h"
#include "grid/traits.h"

#include <string.h>

enum { MAX_DIE_FACES = 6, MAX_DRAW_COUNT = 1000000 };

const SectionKind SECTIONS[SECTION_COUNT] = {
    [SECTION_TOP] = {.word = ""},
    [SECTION_BOARD] = {"board", .help = "# B and R are pieces, . is empty, X "
                                        "is a wall. 2 to 8 rows and "
                                        "columns.\n"},
    [SECTION_MOVE] =
        {"move", MAX_MOVE_SECTIONS, offsetof(RuleSpec, moves), sizeof(MoveSpec),
         offsetof(RuleSpec, move_count), "",
         .help = "# Each [move NAME] adds a way to move, with the same "
                 "keys. For example:\n"
                 "# [move hop]\n"
                 "# distance = 2\n"
                 "# over = enemy\n"
                 "# captures = jumped\n"},
    [SECTION_TURN] = {.word = "turn"},
    [SECTION_END] = {.word = "end"}};

_Static_assert(offsetof(MoveSpec, name) == 0, "an item starts with its name");

static const char *idle_over(const RuleSpec *spec, size_t index) {
    if (move_passes_squares(&spec->moves[index]))
        return NULL;
    return "has no effect: a single step passes over nothing. Raise "
           "'distance'.";
}

static const char *idle_jump(const RuleSpec *spec, size_t index) {
    const MoveSpec *move = &spec->moves[index];
    if (!(move->captures & 1U << CAPTURE_JUMPED) ||
        (move_passes_squares(move) && move->over & HOLDS_ENEMY))
        return NULL;
    return "can never jump an enemy. That needs a 'distance' of 2 or more, and "
           "'enemy' in 'over'.";
}

static const char *idle_around(const RuleSpec *spec, size_t index) {
    if (spec->moves[index].captures & CAPTURES_LOOKING_AROUND)
        return NULL;
    return "has no effect. It needs 'captures' to be flanked, flanked-line, "
           "between or adjacent.";
}

static const char *idle_captured(const RuleSpec *spec, size_t index) {
    if (spec->moves[index].captures)
        return NULL;
    return "has no effect without 'captures': a piece that is landed on is "
           "never converted.";
}

static const char *idle_die(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec_uses_die(spec))
        return NULL;
    return "has no effect until 'moves' or a 'distance' is die.";
}

static const char *idle_without_captures(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec_has_captures(spec))
        return NULL;
    return "has no effect, since no move captures. Give one 'captures', or "
           "'enemy' in 'onto'.";
}

static const char *idle_without_goal(const RuleSpec *spec, size_t index) {
    (void)index;
    if (spec_has_goal(spec))
        return NULL;
    return "has no effect without a 'goal'.";
}

static const char *idle_line(const RuleSpec *spec, size_t index) {
    (void)index;
    if (side_can_make_line(spec, BLUE) || side_can_make_line(spec, RED))
        return NULL;
    return "can never be met: the board or the armies are too small for it.";
}

static const char *idle_min_pieces(const RuleSpec *spec, size_t index) {
    if (side_most_pieces(spec, BLUE) < spec->end.min_pieces ||
        side_most_pieces(spec, RED) < spec->end.min_pieces)
        return NULL;
    return idle_without_captures(spec, index);
}

static bool is_goal_implied(const RuleSpec *spec) {
    const EndSpec *end = &spec->end;
    return spec_has_goal(spec) &&
           end->goals[BLUE] == far_row(&spec->board, BLUE) &&
           end->goals[RED] == far_row(&spec->board, RED) &&
           !(end->explicit_endings & 1U << ENDING_GOAL);
}

static bool is_stuck_implied(const RuleSpec *spec) {
    return spec->end.stuck == STUCK_LOSE &&
           !(spec->end.explicit_endings & 1U << ENDING_STUCK);
}

/* clang-format off */
#define MEMBER(type, member) \
    .offset = offsetof(type, member), .size = sizeof((type *)0)->member
#define IN_TOP(member) SECTION_TOP, MEMBER(RuleSpec, member)
#define IN_MOVE(member) SECTION_MOVE, MEMBER(MoveSpec, member)
#define IN_TURN(member) SECTION_TURN, MEMBER(RuleSpec, turn.member)
#define IN_END(member) SECTION_END, MEMBER(RuleSpec, end.member)
#define WHOLE_MOVE SECTION_MOVE, .size = sizeof(MoveSpec)
#define WHOLE_TURN SECTION_TURN, MEMBER(RuleSpec, turn)

#define WORDS(...) .words = (const Keyword[]){__VA_ARGS__, {0}}
#define CHOICE(...) {&FORM_CHOICE, WORDS(__VA_ARGS__)}
#define LIST(...) {&FORM_LIST, WORDS(__VA_ARGS__)}
#define YES_NO CHOICE({"yes", true}, {"no", false})
#define NUMBER_OR_OFF(low, high) \
    {&FORM_NUMBER, WORDS({"0", 0}, {"none", 0}), low, high}
#define LIMITS(...) (const KeyLimit[]){__VA_ARGS__, {0}}
#define ITEMS(...) (const char *const[]){__VA_ARGS__, NULL}

const RuleKey RULE_KEYS[] = {
    {"format", SECTION_TOP,
     .allowed = {&FORM_NUMBER, .least = 1, RULES_FORMAT, "1"},
     .help = "The format that the file is in"},
    {"extends", SECTION_TOP,
     .allowed = {.summary = "a shipped game, or a file ending in .rules"},
     .help = "The game to start from"},
    {"name", IN_TOP(name),
     {&FORM_TEXT, .least = 1, .summary = "what the game is called"},
     .help = "What the game is called"},
    {"about", IN_TOP(about), {.form = &FORM_TEXT},
     .help = "What the game is like"},
    {"credit", IN_TOP(credit), {.form = &FORM_TEXT}, .help = "Who made it"},

    {"side", IN_MOVE(sides),
     {&FORM_SIDES, WORDS({"both", 1 << BLUE | 1 << RED}, {"blue", 1 << BLUE},
                         {"red", 1 << RED}, {"none", 0})},
     "both", .help = "Who has this move"},
    {"directions", WHOLE_MOVE, {.form = &FORM_DIRECTIONS},
     "all", .help = "Which way a piece goes"},
    {"distance", WHOLE_MOVE,
     {&FORM_DISTANCE, WORDS({"any", DISTANCE_RANGE}, {"die", DISTANCE_DIE},
                            {"line", DISTANCE_LINE}), 1, MAX_DISTANCE},
     "1", .help = "How many steps"},
    {"over", IN_MOVE(over),
     LIST({"empty", HOLDS_EMPTY}, {"own", HOLDS_OWN}, {"enemy", HOLDS_ENEMY},
          {"wall", HOLDS_WALL},
          {"any", HOLDS_EMPTY | HOLDS_OWN | HOLDS_ENEMY | HOLDS_WALL}),
     "empty", .help = "What it may pass over", .why_idle = idle_over},
    {"onto", IN_MOVE(onto),
     LIST({"empty", HOLDS_EMPTY}, {"enemy", HOLDS_ENEMY}),
     "empty", .help = "What it may land on, taking an enemy"},
    {"push", IN_MOVE(push), YES_NO,
     "no", .help = "Shove an enemy landed on one step further instead",
     .needs = LIMITS({"onto", ITEMS("enemy"),
                      .cure = "Write 'onto = empty, enemy', or 'push = no'."})},
    /* A copy has no single origin, so nothing may depend on one. */
    {"copy", IN_MOVE(copy), YES_NO,
     "no", .help = "Stay in place, and land a new piece",
     .takes_no = LIMITS(
         {.key = "push"},
         {"captures",
          ITEMS("jumped", "ahead", "ahead-line", "behind", "behind-line"),
          .cure = "Capture by flanked, flanked-line, between or adjacent, or "
                  "write 'copy = no'."})},
    {"captures", IN_MOVE(captures),
     LIST({"jumped", 1 << CAPTURE_JUMPED},
          {"flanked", 1 << CAPTURE_FLANKED},
          {"flanked-line", 1 << CAPTURE_FLANKED_LINE},
          {"between", 1 << CAPTURE_BETWEEN},
          {"adjacent", 1 << CAPTURE_ADJACENT},
          {"ahead", 1 << CAPTURE_AHEAD},
          {"ahead-line", 1 << CAPTURE_AHEAD_LINE},
          {"behind", 1 << CAPTURE_BEHIND},
          {"behind-line", 1 << CAPTURE_BEHIND_LINE}, {"none", 0}),
     "none", .help = "Which other enemies the move takes",
     .why_idle = idle_jump},
    {"around", IN_MOVE(around),
     CHOICE({"orthogonal", AROUND_ORTHOGONAL}, {"diagonal", AROUND_DIAGONAL},
            {"all", AROUND_ORTHOGONAL | AROUND_DIAGONAL}),
     "all", .help = "Where flanked, between and adjacent look",
     .why_idle = idle_around},
    {"captured", IN_MOVE(converts),
     CHOICE({"removed", false}, {"converted", true}),
     "removed", .help = "What becomes of those pieces",
     .why_idle = idle_captured},

    {"first", IN_TURN(first), CHOICE({"blue", BLUE}, {"red", RED}),
     "blue", .help = "Who starts"},
    {"moves", WHOLE_TURN,
     {&FORM_LENGTHS, WORDS({"die", true}), 1, MAX_TURN_MOVES},
     "1", .help = "Moves in a turn"},
    {"die", IN_TURN(die), {&FORM_NUMBER, .least = 2, MAX_DIE_FACES},
     "6", .help = "The highest face, if moves or a distance is die",
     .why_idle = idle_die},
    {"must-capture", IN_TURN(must_capture), YES_NO,
     "no", .help = "Forbid other moves when one captures",
     .why_idle = idle_without_captures},
    {"chain", IN_TURN(chain),
     CHOICE({"no", CHAIN_NO}, {"optional", CHAIN_OPTIONAL},
            {"required", CHAIN_REQUIRED}),
     "no", .help = "Capture again with the same piece",
     .why_idle = idle_without_captures},

    {"goal", IN_END(goals[BLUE]), {.form = &FORM_ZONE},
     "far-row",
     .help = "Squares to reach (blue-goal and red-goal set one side's)",
     .sides = FOR_BOTH, .ending = ENDING_GOAL, .is_implied = is_goal_implied},
    {"blue-goal", IN_END(goals[BLUE]), {.form = &FORM_ZONE},
     "far-row", .help = "Squares for Blue to reach",
     .sides = FOR_BLUE, .ending = ENDING_GOAL, .is_implied = is_goal_implied},
    {"red-goal", IN_END(goals[RED]), {.form = &FORM_ZONE},
     "far-row", .help = "Squares for Red to reach",
     .sides = FOR_RED, .ending = ENDING_GOAL, .is_implied = is_goal_implied},
    {"goal-pieces", IN_END(goal_pieces),
     {&FORM_NUMBER, WORDS({"all", ALL_PIECES}), 1, SQUARE_COUNT},
     "1", .help = "How many pieces on the goal win",
     .ending = ENDING_GOAL, .why_idle = idle_without_goal},
    {"connected", IN_END(connected), YES_NO,
     "no", .help = "Win by joining all your pieces in one group",
     .ending = ENDING_CONNECTED},
    {"line", IN_END(line), NUMBER_OR_OFF(2, GRID_SIZE),
     "0", .help = "Win with this many in a line",
     .ending = ENDING_LINE, .why_idle = idle_line},
    {"min-pieces", IN_END(min_pieces), NUMBER_OR_OFF(1, SQUARE_COUNT),
     "0", .help = "Lose with fewer pieces than this",
     .ending = ENDING_MIN_PIECES, .why_idle = idle_min_pieces},
    {"stuck", IN_END(stuck),
     CHOICE({"lose", STUCK_LOSE}, {"win", STUCK_WIN}, {"draw", STUCK_DRAW},
            {"pass", STUCK_PASS}),
     "lose", .help = "A player who cannot move will",
     .ending = ENDING_STUCK, .is_implied = is_stuck_implied},
    {"repetitions", IN_END(repetitions), NUMBER_OR_OFF(2, MAX_DRAW_COUNT),
     "0", .help = "Draw when a position arises this often",
     .ending = ENDING_REPETITIONS},
    {"quiet-turns", IN_END(quiet_turns), NUMBER_OR_OFF(1, MAX_DRAW_COUNT),
     "0", .help = "Draw after this many turns with no piece won or lost",
     .ending = ENDING_QUIET_TURNS},
    {0}};
/* clang-format on */

_Static_assert(COUNT_OF(RULE_KEYS) <= MAX_RULE_KEYS, "too many keys");

const RuleKey *key_named(const char *name) {
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (strcmp(key->name, name) == 0)
            return key;
    return NULL;
}
