#include "grid/file/keys.h"

#include "base/memory.h"
#include "grid/file/directions.h"
#include "grid/file/references.h"
#include "grid/file/zones.h"
#include "grid/traits.h"

#include <string.h>

enum { MAX_DIE_FACES = 6, MAX_DRAW_COUNT = 1000000 };

const SectionKind SECTIONS[SECTION_COUNT] = {
    [SECTION_TOP] = {.word = ""},
    [SECTION_BOARD] = {"board", .help =
                                    "# B and R are pieces, . is empty, X is a "
                                    "wall. 2 to 8 rows and columns.\n"
                                    "# A zone, below, is a list of squares, "
                                    "rectangles such as C3:D4, all, none,\n"
                                    "# corners, edge, far-row or row 2. 'not' "
                                    "before an item takes it out.\n"},
    [SECTION_PIECE] =
        {"piece", MAX_KINDS, offsetof(RuleSpec, kinds), sizeof(PieceSpec),
         offsetof(RuleSpec, kind_count), "man",
         .help = "# Each [piece NAME] adds a kind, with the same keys. On the "
                 "board its letter\n"
                 "# follows the side, as in BK. For example:\n"
                 "# [piece king]\n"
                 "# letter = K\n"
                 "# royal = yes\n",
         .format = 2},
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

_Static_assert(offsetof(MoveSpec, name) == 0 && offsetof(PieceSpec, name) == 0,
               "an item starts with its name");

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
#define IN_PIECE(member) SECTION_PIECE, MEMBER(PieceSpec, member)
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
#define SAYS(...) .glosses = (const Gloss[]){__VA_ARGS__, {0}}
#define COMMON(words) .label = (words), .prominence = SHOWN_ALWAYS
#define USEFUL(words) .label = (words), .prominence = SHOWN_IF_USEFUL
#define OFF_AT_0 SAYS({"0", "off"})
#define KINDS {&FORM_KINDS, WORDS({"any", ANY_KIND})}
#define HAND {&FORM_NUMBER, WORDS({"any", ANY_HAND}, {"0", 0}, {"none", 0}), \
              0, SQUARE_COUNT}
#define WALL_OR_NOTHING CHOICE({"wall", true}, {"nothing", false})
#define CAPTURES_BY_PATH \
    ITEMS("jumped", "ahead", "ahead-line", "behind", "behind-line")
#define NOT_WHEN_PLACING(name) \
    {name, .when = "hand", .cure = "A piece that is placed does not travel: " \
     "leave '" name "' at its default, or place in a [move NAME] of its own."}
#define NOT_UNTIL_BLOCKED(name) \
    {name, .when = "until-blocked", \
     .cure = "Write '" name " = empty', or another distance."}

const RuleKey RULE_KEYS[] = {
    {"format", SECTION_TOP,
     .allowed = {&FORM_NUMBER, .least = 1, RULES_FORMAT, "1 or 2"},
     .help = "The format that the file is in",
     .label = "File format", SAYS({"", "not stated"})},
    {"extends", SECTION_TOP,
     .allowed = {.summary = "a shipped game, or a file ending in .rules"},
     .help = "The game to start from",
     .label = "Builds on", SAYS({"", "nothing"})},
    {"name", IN_TOP(name),
     {&FORM_TEXT, .least = 1, .summary = "what the game is called"},
     .help = "What the game is called",
     COMMON("Name")},
    {"about", IN_TOP(about), {.form = &FORM_TEXT},
     .help = "What the game is like",
     COMMON("About")},
    {"credit", IN_TOP(credit), {.form = &FORM_TEXT}, .help = "Who made it",
     COMMON("Made by")},

    {"letter", IN_PIECE(letter), {.form = &FORM_LETTER},
     .help = "What follows B or R on the board", .format = 2,
     .label = "Letter"},
    {"becomes", IN_PIECE(becomes), {&FORM_KIND, WORDS({"none", NO_KIND})},
     "none", .help = "The kind that it is promoted to", .format = 2,
     .why_idle = idle_becomes,
     COMMON("Becomes"), SAYS({"none", "nothing else"})},
    {"becomes-on", IN_PIECE(becomes_on), {.form = &FORM_ZONE},
     "far-row", .help = "Where it is promoted", .format = 2,
     .why_idle = idle_becomes_on,
     USEFUL("Promoted on")},
    {"royal", IN_PIECE(royal), YES_NO,
     "no", .help = "Lose on having none of this kind left", .format = 2,
     .ending = ENDING_ROYAL, .why_idle = idle_royal,
     COMMON("Must survive")},
    {"hand", IN_PIECE(hands[BLUE]), HAND,
     "any",
     .help = "How many there are to place (blue-hand and red-hand set one "
             "side's)",
     .format = 2, .sides = FOR_BOTH, .why_idle = idle_hand,
     USEFUL("In hand"), SAYS({"any", "no limit"}), .unit = "piece"},
    {"blue-hand", IN_PIECE(hands[BLUE]), HAND,
     "any", .help = "How many Blue has to place",
     .format = 2, .sides = FOR_BLUE, .why_idle = idle_blue_hand,
     USEFUL("Blue's hand"), SAYS({"any", "no limit"}), .unit = "piece"},
    {"red-hand", IN_PIECE(hands[RED]), HAND,
     "any", .help = "How many Red has to place",
     .format = 2, .sides = FOR_RED, .why_idle = idle_red_hand,
     USEFUL("Red's hand"), SAYS({"any", "no limit"}), .unit = "piece"},

    {"side", IN_MOVE(sides),
     {&FORM_SIDES, WORDS({"both", 1 << BLUE | 1 << RED}, {"blue", 1 << BLUE},
                         {"red", 1 << RED}, {"none", 0})},
     "both", .help = "Who has this move",
     .label = "Used by",
     SAYS({"both", "both sides"}, {"blue", "Blue"}, {"red", "Red"},
          {"none", "nobody"})},
    {"for", IN_MOVE(kinds), KINDS,
     "any", .help = "Which pieces have it", .format = 2,
     .why_idle = idle_for,
     USEFUL("For"), SAYS({"any", "any piece"})},
    {"from", WHOLE_MOVE, {.form = &FORM_START},
     "all", .help = "Where the piece starts",
     .format = 2,
     .takes_no = LIMITS(
         NOT_WHEN_PLACING("directions"), NOT_WHEN_PLACING("distance"),
         NOT_WHEN_PLACING("over"), NOT_WHEN_PLACING("onto"),
         NOT_WHEN_PLACING("push"), NOT_WHEN_PLACING("copy"),
         NOT_WHEN_PLACING("repeat"), NOT_WHEN_PLACING("leaves"),
         {"captures", CAPTURES_BY_PATH, .when = "hand",
          .cure = "Capture by flanked, flanked-line, between or adjacent."}),
     .label = "Starts from"},
    {"to", IN_MOVE(to), {.form = &FORM_ZONE},
     "all", .help = "Where it may land", .format = 2,
     .label = "Ends on"},
    {"directions", WHOLE_MOVE, {.form = &FORM_DIRECTIONS},
     "all", .help = "Which way a piece goes",
     COMMON("Directions")},
    {"distance", WHOLE_MOVE,
     {&FORM_DISTANCE, WORDS({"any", DISTANCE_RANGE}, {"die", DISTANCE_DIE},
                            {"line", DISTANCE_LINE},
                            {"until-blocked", DISTANCE_UNTIL_BLOCKED}),
      1, MAX_DISTANCE},
     "1", .help = "How many steps",
     .format = 2, .new_words = ITEMS("until-blocked"),
     .takes_no = LIMITS(NOT_UNTIL_BLOCKED("over"), NOT_UNTIL_BLOCKED("onto")),
     COMMON("Distance"), .unit = "square",
     SAYS({"any", "any distance"}, {"die", "as the die shows"},
          {"line", "as the pieces in line"},
          {"until-blocked", "until blocked"})},
    {"over", IN_MOVE(over),
     LIST({"empty", HOLDS_EMPTY}, {"own", HOLDS_OWN}, {"enemy", HOLDS_ENEMY},
          {"wall", HOLDS_WALL},
          {"any", HOLDS_EMPTY | HOLDS_OWN | HOLDS_ENEMY | HOLDS_WALL}),
     "empty", .help = "What it may pass over", .why_idle = idle_over,
     USEFUL("Passes"),
     SAYS({"empty", "empty squares"}, {"own", "own pieces"},
          {"enemy", "enemies"}, {"wall", "walls"}, {"any", "anything"})},
    {"onto", IN_MOVE(onto),
     LIST({"empty", HOLDS_EMPTY}, {"enemy", HOLDS_ENEMY}),
     "empty", .help = "What it may land on, taking an enemy",
     COMMON("Lands on"), SAYS({"enemy", "an enemy"})},
    {"push", IN_MOVE(push), YES_NO,
     "no", .help = "Shove an enemy landed on one step further instead",
     .needs = LIMITS({"onto", ITEMS("enemy"),
                      .cure = "Write 'onto = empty, enemy', or 'push = no'."}),
     .label = "Pushes"},
    /* A copy has no single origin, so nothing may depend on one. */
    {"copy", IN_MOVE(copy), YES_NO,
     "no", .help = "Stay in place, and land a new piece",
     .takes_no = LIMITS(
         {.key = "push"},
         {"captures", CAPTURES_BY_PATH,
          .cure = "Capture by flanked, flanked-line, between or adjacent, or "
                  "write 'copy = no'."}),
     .label = "Copies itself"},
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
     .why_idle = idle_jump,
     COMMON("Captures"),
     SAYS({"jumped", "by jumping"}, {"flanked", "by flanking"},
          {"flanked-line", "by flanking a line"},
          {"between", "by going between"}, {"adjacent", "every neighbour"},
          {"ahead", "the piece ahead"}, {"ahead-line", "the line ahead"},
          {"behind", "the piece behind"}, {"behind-line", "the line behind"},
          {"none", "nothing"})},
    {"around", IN_MOVE(around),
     CHOICE({"orthogonal", AROUND_ORTHOGONAL}, {"diagonal", AROUND_DIAGONAL},
            {"all", AROUND_ORTHOGONAL | AROUND_DIAGONAL}),
     "all", .help = "Where flanked, between and adjacent look",
     .why_idle = idle_around,
     .label = "Captures along",
     SAYS({"orthogonal", "rows and columns"}, {"diagonal", "diagonals"},
          {"all", "any line"})},
    {"captured", IN_MOVE(converts),
     CHOICE({"removed", false}, {"converted", true}),
     "removed", .help = "What becomes of those pieces",
     .why_idle = idle_captured,
     .label = "Captives", SAYS({"removed", "leave the board"},
                               {"converted", "change sides"})},
    {"hostile", IN_MOVE(hostile), {.form = &FORM_ZONE},
     "none", .help = "Empty squares that help to flank", .format = 2,
     .why_idle = idle_hostile,
     .label = "Hostile squares"},
    {"needs", IN_MOVE(needs),
     LIST({"capture", NEEDS_CAPTURE}, {"support", NEEDS_SUPPORT}, {"none", 0}),
     "none",
     .help = "Legal only if it captures, or if the square below is filled",
     .format = 2, .why_idle = idle_needs,
     .label = "Needs",
     SAYS({"capture", "a capture"}, {"support", "support below"},
          {"none", "nothing"})},
    {"repeat", IN_MOVE(repeat), YES_NO,
     "no", .help = "Make this move any number of times, as one", .format = 2,
     .takes_no = LIMITS({"onto", .words = ITEMS("enemy")}, {.key = "captures"},
                        {.key = "copy"}, {.key = "puts"}, {.key = "needs"},
                        {"distance", .words = ITEMS("die", "line")}),
     .label = "Repeats"},
    {"leaves", IN_MOVE(leaves_wall), WALL_OR_NOTHING,
     "nothing", .help = "What is left where it started", .format = 2,
     .takes_no = LIMITS({.key = "copy"}),
     .label = "Leaves", SAYS({"wall", "a wall"})},
    {"puts", IN_MOVE(puts_wall), WALL_OR_NOTHING,
     "nothing", .help = "What lands instead of the piece, which stays",
     .format = 2,
     .takes_no = LIMITS({"onto", .words = ITEMS("enemy")}, {.key = "captures"},
                        {"needs", .words = ITEMS("capture")}, {.key = "copy"},
                        {.key = "leaves"}, {.key = "then"}),
     .label = "Puts down", SAYS({"wall", "a wall"})},
    {"then", IN_MOVE(then), {&FORM_FOLLOWER, WORDS({"none", 0})},
     "none", .help = "A move that follows this one", .format = 2,
     .why_idle = idle_then,
     .label = "Followed by", SAYS({"none", "nothing"})},

    {"first", IN_TURN(first), CHOICE({"blue", BLUE}, {"red", RED}),
     "blue", .help = "Who starts",
     COMMON("Starts"), SAYS({"blue", "Blue"}, {"red", "Red"})},
    {"moves", WHOLE_TURN,
     {&FORM_LENGTHS, WORDS({"die", true}), 1, MAX_TURN_MOVES},
     "1", .help = "Moves in a turn",
     COMMON("A turn is"), .unit = "move", SAYS({"die", "as the die shows"})},
    {"die", IN_TURN(die), {&FORM_NUMBER, .least = 2, MAX_DIE_FACES},
     "6", .help = "The highest face, if moves or a distance is die",
     .why_idle = idle_die,
     USEFUL("The die has"), .unit = "face"},
    {"must-capture", IN_TURN(must_capture), YES_NO,
     "no", .help = "Forbid other moves when one captures",
     .why_idle = idle_without_captures,
     COMMON("Must capture")},
    {"chain", IN_TURN(chain),
     CHOICE({"no", CHAIN_NO}, {"optional", CHAIN_OPTIONAL},
            {"required", CHAIN_REQUIRED}),
     "no", .help = "Capture again with the same piece",
     .why_idle = idle_without_captures,
     COMMON("Captures again"),
     SAYS({"optional", "if it likes"}, {"required", "while it can"})},
    {"place-first", IN_TURN(place_first), YES_NO,
     "no", .help = "Forbid other moves while one can place", .format = 2,
     .why_idle = idle_place_first,
     USEFUL("Must place first")},

    {"goal", IN_END(goals[BLUE]), {.form = &FORM_GOAL},
     "far-row",
     .help = "Squares to reach (blue-goal and red-goal set one side's)",
     .sides = FOR_BOTH, .ending = ENDING_GOAL, .is_implied = is_goal_implied,
     COMMON("Goal")},
    {"blue-goal", IN_END(goals[BLUE]), {.form = &FORM_GOAL},
     "far-row", .help = "Squares for Blue to reach",
     .sides = FOR_BLUE, .ending = ENDING_GOAL, .is_implied = is_goal_implied,
     COMMON("Blue's goal")},
    {"red-goal", IN_END(goals[RED]), {.form = &FORM_GOAL},
     "far-row", .help = "Squares for Red to reach",
     .sides = FOR_RED, .ending = ENDING_GOAL, .is_implied = is_goal_implied,
     COMMON("Red's goal")},
    {"goal-pieces", IN_END(goal_pieces),
     {&FORM_NUMBER, WORDS({"all", ALL_PIECES}), 1, SQUARE_COUNT},
     "1", .help = "How many pieces on the goal win",
     .ending = ENDING_GOAL, .why_idle = idle_without_goal,
     USEFUL("Needed there"), .unit = "piece", SAYS({"all", "every piece"})},
    {"goal-for", IN_END(goal_kinds), KINDS,
     "any", .help = "Which pieces count on the goal", .format = 2,
     .ending = ENDING_GOAL, .why_idle = idle_goal_for,
     USEFUL("Goal is for"), SAYS({"any", "any piece"})},
    {"connected", IN_END(connected), YES_NO,
     "no", .help = "Win by joining all your pieces in one group",
     .ending = ENDING_CONNECTED, .why_idle = idle_with_endless_hand,
     COMMON("Joining up wins")},
    {"line", IN_END(line), NUMBER_OR_OFF(2, GRID_SIZE),
     "0", .help = "Win with this many in a line",
     .ending = ENDING_LINE, .why_idle = idle_line,
     COMMON("A line wins"), .unit = "piece", OFF_AT_0},
    {"line-loses", IN_END(line_loses), NUMBER_OR_OFF(2, GRID_SIZE),
     "0", .help = "Lose with this many in a line", .format = 2,
     .ending = ENDING_LINE_LOSES, .why_idle = idle_line_loses,
     .label = "A line loses", .unit = "piece", OFF_AT_0},
    {"min-pieces", IN_END(min_pieces), NUMBER_OR_OFF(1, SQUARE_COUNT),
     "0", .help = "Lose with fewer pieces than this",
     .ending = ENDING_MIN_PIECES, .why_idle = idle_min_pieces,
     COMMON("Loses below"), .unit = "piece", OFF_AT_0},
    {"stuck", IN_END(stuck),
     CHOICE({"lose", STUCK_LOSE}, {"win", STUCK_WIN}, {"draw", STUCK_DRAW},
            {"pass", STUCK_PASS}),
     "lose", .help = "A player who cannot move will",
     .ending = ENDING_STUCK, .is_implied = is_stuck_implied,
     COMMON("With no move"),
     SAYS({"lose", "you lose"}, {"win", "you win"}, {"draw", "it is a draw"},
          {"pass", "you pass"})},
    {"repetitions", IN_END(repetitions), NUMBER_OR_OFF(2, MAX_DRAW_COUNT),
     "0", .help = "Draw when a position arises this often",
     .ending = ENDING_REPETITIONS,
     .label = "Draw on repeat", .unit = "time", OFF_AT_0},
    {"quiet-turns", IN_END(quiet_turns), NUMBER_OR_OFF(1, MAX_DRAW_COUNT),
     "0", .help = "Draw after this many turns with no piece won or lost",
     .ending = ENDING_QUIET_TURNS,
     .label = "Draw if quiet for", .unit = "turn", OFF_AT_0},
    {0}};
/* clang-format on */

_Static_assert(COUNT_OF(RULE_KEYS) <= MAX_RULE_KEYS, "too many keys");

const RuleKey *key_named(const char *name) {
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (strcmp(key->name, name) == 0)
            return key;
    return NULL;
}

Section key_names_section(const RuleKey *key) {
    const ValueForm *form = key->allowed.form;
    if (!form || !form->names_sections)
        return SECTION_COUNT;
    return form == &FORM_FOLLOWER ? SECTION_MOVE : SECTION_PIECE;
}
