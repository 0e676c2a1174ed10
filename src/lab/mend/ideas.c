#include "lab/mend/ideas.h"

#include "grid/traits.h"

static bool is_race(const RuleSpec *spec, size_t index) {
    (void)index;
    return spec->end.goals[BLUE] == far_row(&spec->board, BLUE) ||
           spec->end.goals[RED] == far_row(&spec->board, RED);
}

static bool is_special(const RuleSpec *spec, size_t index) {
    (void)spec;
    return index != MAN;
}

static bool travels(const RuleSpec *spec, size_t index) {
    return !spec->moves[index].from_hand;
}

static bool places(const RuleSpec *spec, size_t index) {
    return spec->moves[index].from_hand;
}

static bool has_no_goal(const RuleSpec *spec, size_t index) {
    (void)index;
    return !spec_has_goal(spec) && !spec_only_places(spec);
}

/* As when a game of placing has kept the goal that every file starts with. */
static bool places_on_goal(const RuleSpec *spec, size_t index) {
    (void)index;
    for (size_t i = 0; i < spec->move_count; i++)
        if (places(spec, i) && spec->moves[i].to[BLUE] & spec->end.goals[BLUE])
            return true;
    return false;
}

static bool is_peaceful(const RuleSpec *spec, size_t index) {
    (void)index;
    return !spec_has_captures(spec);
}

static bool is_single_step(const RuleSpec *spec, size_t index) {
    return travels(spec, index) && !move_passes_squares(&spec->moves[index]);
}

static bool is_long_move(const RuleSpec *spec, size_t index) {
    return move_passes_squares(&spec->moves[index]);
}

static bool lands_anywhere(const RuleSpec *spec, size_t index) {
    return is_everywhere(&spec->board, spec->moves[index].to[BLUE]);
}

static bool stuck_is_drawn(const RuleSpec *spec, size_t index) {
    (void)index;
    return spec->end.stuck == STUCK_DRAW;
}

/* clang-format off */
#define CAPTURE(word, how, extent) \
    {"captures", "+" word, "capture " how, \
     {extent, FORTRESS | SHALLOW | UNBALANCED, ANY_FLAW}, is_peaceful}, \
    {"captures", "+" word, "also capture " how, \
     {extent, .helps = ANY_FLAW}, NULL}, \
    {"captures", "-" word, "no longer capture " how, \
     {NEW_RULE, .helps = UNFAIR | SHALLOW | TOO_LONG}, NULL}
#define STEPS(word, which) \
    {"directions", "+" word, "also move " which, \
     {TWEAK, .helps = UNFAIR | SHALLOW | MIRROR}, NULL}, \
    {"directions", "-" word, "no longer move " which, \
     {TWEAK, .helps = SLOW | UNFAIR}, NULL}
#define PASSING(word, what) \
    {"over", "+" word, "pass over " what, \
     {TWEAK, FORTRESS, ANY_FLAW}, is_long_move}, \
    {"over", "-" word, "no longer pass over " what, \
     {NEW_RULE, .helps = UNFAIR}, is_long_move}
#define NEVER(key, edit) {key, edit, "", {OUT_OF_BOUNDS, 0, 0}, NULL}

const Idea IDEAS[] = {
    {"becomes-on", "=far-row, row #", "promote on either of the last two rows",
     {TWEAK, .helps = SLOW}, NULL},
    {"royal", "=yes", "lose on having none of this kind left",
     {NEW_RULE, .helps = SLOW}, is_special},
    {"royal", "=no", "play on with none of this kind left",
     {UPHEAVAL, .helps = UNFAIR}, NULL},
    {"hand", "+", "have # to place", {TWEAK, UNBALANCED, ANY_FLAW}, NULL},
    {"hand", "-", "have only # to place", {TWEAK, UNBALANCED, ANY_FLAW}, NULL},
    {"hand", "on", "have only # to place", {UPHEAVAL, .helps = UNFAIR}, NULL},

    {"side", "=both", "give both sides the move",
     {NEW_RULE, .helps = UNFAIR}, NULL},
    NEVER("side", "=blue"), NEVER("side", "=red"),
    {"side", "=none", "do without a move",
     {UPHEAVAL, .helps = UNFAIR | SLOW}, NULL},
    {"to", "=not corners", "never land on a corner",
     {NEW_RULE, 0, 0}, lands_anywhere},
    {"directions", "-waiting", "move only forward",
     {TWEAK, SLOW | FORTRESS, 0}, is_race},
    {"directions", "-waiting", "move only forward",
     {UPHEAVAL, .helps = SLOW}, NULL},
    {"directions", "-retreating", "never move backward",
     {TWEAK, SLOW, FORTRESS}, is_race},
    {"directions", "-retreating", "never move backward",
     {NEW_RULE, .helps = SLOW}, NULL},
    {"directions", "+retreating", "also move backward",
     {NEW_RULE, .helps = FORCED_WIN | MIRROR}, NULL},
    NEVER("directions", "+waiting"),
    STEPS("forward", "straight forward"),
    STEPS("forward-diagonal", "diagonally forward"),
    STEPS("sideways", "sideways"),
    STEPS("orthogonal", "along rows and columns"),
    STEPS("diagonal", "diagonally"),
    {"distance", "=1", "move only one square",
     {TWEAK, .helps = ANY_FLAW & ~TOO_LONG}, is_long_move},
    {"distance", "=1-2", "move one or two squares",
     {TWEAK, TOO_LONG, ANY_FLAW}, is_single_step},
    {"distance", "=1-2", "move one or two squares",
     {TWEAK, .helps = ANY_FLAW & ~TOO_LONG}, travels},
    {"distance", "=1-3", "move up to three squares",
     {NEW_RULE, .helps = ANY_FLAW}, travels},
    {"distance", "=any", "slide any distance",
     {NEW_RULE, .helps = SLOW}, travels},
    {"distance", "=until-blocked", "slide until something is in the way",
     {UPHEAVAL, 0, 0}, is_single_step},
    PASSING("own", "your own pieces"),
    PASSING("enemy", "enemies"),
    PASSING("wall", "walls"),
    PASSING("empty", "empty squares"),
    {"onto", "+enemy", "capture by landing on an enemy",
     {TWEAK, FORTRESS | SLOW | SHALLOW, ANY_FLAW}, is_peaceful},
    {"onto", "+enemy", "also capture by landing on an enemy",
     {TWEAK, FORTRESS, ANY_FLAW}, NULL},
    {"onto", "-enemy", "no longer land on an enemy",
     {NEW_RULE, .helps = UNFAIR}, NULL},
    {"onto", "+empty", "also land on empty squares",
     {TWEAK, .helps = UNFAIR | SHALLOW | MIRROR}, NULL},
    {"onto", "-empty", "move only onto an enemy", {UPHEAVAL, 0, 0}, NULL},
    {"push", "=yes", "push an enemy that you land on, rather than take it",
     {NEW_RULE, .helps = UNFAIR}, NULL},
    {"push", "=no", "take an enemy that you land on, rather than push it",
     {NEW_RULE, SLOW, ANY_FLAW}, NULL},
    NEVER("copy", "=yes"),
    {"copy", "=no", "move the piece, rather than copy it",
     {UPHEAVAL, 0, 0}, NULL},
    CAPTURE("flanked", "by flanking", TWEAK),
    CAPTURE("between", "by landing between two enemies", TWEAK),
    CAPTURE("jumped", "by jumping", TWEAK),
    CAPTURE("flanked-line", "by flanking a whole line", NEW_RULE),
    CAPTURE("adjacent", "every enemy that you land beside", NEW_RULE),
    CAPTURE("ahead", "by moving up to an enemy", NEW_RULE),
    CAPTURE("behind", "by moving away from an enemy", NEW_RULE),
    CAPTURE("ahead-line", "a whole line by moving up to it", UPHEAVAL),
    CAPTURE("behind-line", "a whole line by moving away from it", UPHEAVAL),
    {"around", "=all", "capture along rows, columns and diagonals",
     {TWEAK, SLOW, ANY_FLAW}, NULL},
    {"around", "=orthogonal", "capture only along rows and columns",
     {TWEAK, .helps = UNFAIR | SHALLOW}, NULL},
    {"around", "=diagonal", "capture only along diagonals",
     {TWEAK, .helps = UNFAIR | SHALLOW}, NULL},
    {"captured", "=converted", "turn captured pieces to your own side",
     {NEW_RULE, .helps = ANY_FLAW}, NULL},
    {"captured", "=removed", "remove captured pieces, rather than turn them",
     {TWEAK, SLOW, ANY_FLAW}, NULL},
    {"hostile", "=corners", "let an empty corner help to flank",
     {NEW_RULE, .helps = SLOW}, NULL},
    {"needs", "+support", "stack pieces up from the last row",
     {NEW_RULE, FORCED_WIN, ANY_FLAW}, places},
    {"needs", "-support", "land with or without a piece below",
     {UPHEAVAL, 0, 0}, NULL},
    {"needs", "+capture", "move only to capture", {UPHEAVAL, 0, 0}, NULL},
    {"needs", "-capture", "move with or without a capture",
     {UPHEAVAL, 0, 0}, NULL},
    {"repeat", "=yes", "hop any number of times in one move",
     {NEW_RULE, .helps = SLOW}, is_long_move},
    {"repeat", "=no", "hop only once in a move",
     {NEW_RULE, .helps = UNFAIR}, NULL},
    {"leaves", "=wall", "leave a wall on the square that you move from",
     {UPHEAVAL, SLOW, FORTRESS}, NULL},
    {"leaves", "=nothing", "leave no wall behind", {UPHEAVAL, 0, 0}, NULL},
    NEVER("puts", "=wall"), NEVER("puts", "=nothing"),

    {"first", "=blue", "let Blue start", {TWEAK, .helps = UNFAIR}, NULL},
    {"first", "=red", "let Red start", {TWEAK, .helps = UNFAIR}, NULL},
    {"moves", "=1, 2", "make two moves a turn after the first",
     {NEW_RULE, MIRROR | UNBALANCED, ANY_FLAW}, NULL},
    {"moves", "=1, 2, 1",
     "give the second player two moves in their first turn",
     {TWEAK, MIRROR, UNFAIR}, NULL},
    {"moves", "=1", "make one move a turn",
     {NEW_RULE, SHALLOW | FORCED_WIN, ANY_FLAW}, NULL},
    {"moves", "=2", "make two moves a turn",
     {NEW_RULE, .helps = SLOW | FORTRESS}, NULL},
    {"die", "-", "roll no higher than #", {TWEAK, SHALLOW, UNFAIR}, NULL},
    {"die", "+", "roll as high as #", {TWEAK, .helps = SLOW}, NULL},
    {"must-capture", "=yes", "capture whenever you can",
     {TWEAK, .helps = ANY_FLAW}, NULL},
    {"must-capture", "=no", "capture only if you wish",
     {TWEAK, .helps = UNFAIR | SHALLOW}, NULL},
    {"chain", "=optional", "let a piece that has captured capture again",
     {NEW_RULE, .helps = ANY_FLAW}, NULL},
    {"chain", "=required", "make a piece that has captured go on capturing",
     {NEW_RULE, .helps = SLOW}, NULL},
    {"chain", "=no", "end a move at its first capture",
     {NEW_RULE, .helps = UNFAIR}, NULL},
    {"place-first", "=yes", "place every piece before moving any",
     {TWEAK, .helps = ANY_FLAW}, NULL},
    {"place-first", "=no", "move pieces before all are placed",
     {TWEAK, .helps = ANY_FLAW}, NULL},

    {"goal", "=far-row", "also win by reaching the far row",
     {NEW_RULE, SLOW, ANY_FLAW}, has_no_goal},
    {"goal", "=far-row, row #", "win on reaching either of the last two rows",
     {TWEAK, .helps = ANY_FLAW}, is_race},
    {"goal", "=none", "no longer win by reaching the goal",
     {TWEAK, UNFAIR, ANY_FLAW}, places_on_goal},
    {"goal-pieces", "+", "win with # on the goal",
     {TWEAK, .helps = UNFAIR | SHALLOW}, NULL},
    {"goal-pieces", "-", "win with only # on the goal",
     {TWEAK, SLOW | FORTRESS, 0}, NULL},
    {"goal-pieces", "on", "win with # on the goal",
     {TWEAK, SLOW | FORTRESS, UNFAIR}, NULL},
    {"connected", "=yes", "also win by joining all your pieces",
     {UPHEAVAL, .helps = SLOW}, NULL},
    NEVER("connected", "=no"),
    {"line", "+", "win with # in a line",
     {TWEAK, FORCED_WIN | UNBALANCED, SHALLOW}, NULL},
    {"line", "-", "win with only # in a line", {TWEAK, SLOW, 0}, NULL},
    {"line", "on", "also win with # in a line",
     {UPHEAVAL, .helps = SLOW | FORTRESS}, NULL},
    {"line-loses", "+", "lose with # in a line",
     {TWEAK, .helps = ANY_FLAW}, NULL},
    {"line-loses", "-", "lose with # in a line",
     {TWEAK, .helps = ANY_FLAW}, NULL},
    {"line-loses", "on", "lose with # in a line",
     {UPHEAVAL, .helps = ANY_FLAW}, NULL},
    {"min-pieces", "+", "lose with fewer than # pieces",
     {TWEAK, SLOW, FORTRESS}, NULL},
    {"min-pieces", "-", "lose only with fewer than # pieces",
     {TWEAK, FORCED_WIN, UNBALANCED | SHALLOW}, NULL},
    {"min-pieces", "on", "lose with fewer than # pieces",
     {NEW_RULE, SLOW, FORTRESS}, NULL},
    {"stuck", "=pass", "pass when stuck, and if both are, win with more pieces",
     {NEW_RULE, .helps = UNFAIR | MIRROR | DRAWISH}, NULL},
    {"stuck", "=lose", "lose if you cannot move",
     {TWEAK, .helps = ANY_FLAW}, stuck_is_drawn},
    {"stuck", "=lose", "lose if you cannot move",
     {NEW_RULE, .helps = ANY_FLAW}, NULL},
    {"stuck", "=win", "win if you cannot move",
     {UPHEAVAL, .helps = UNFAIR | MIRROR}, NULL},
    {"stuck", "=draw", "draw if a player cannot move",
     {NEW_RULE, .helps = UNFAIR}, NULL},
    /* A stall that is called a draw is no better to play. */
    NEVER("repetitions", "on"), NEVER("repetitions", "-"),
    NEVER("quiet-turns", "on"), NEVER("quiet-turns", "-"),
    {"repetitions", "+", "draw only when a position arises # times",
     {TWEAK, 0, 0}, NULL},
    {"quiet-turns", "+", "draw only after # turns with no piece won or lost",
     {TWEAK, .helps = DRAWISH}, NULL},
    {0}};
/* clang-format on */

const Idea *idea_for(const char *key, const char *edit, const RuleSpec *spec,
                     size_t index) {
    static const Idea MISFIT = {0};
    const Idea *found = NULL;
    for (const Idea *idea = IDEAS; idea->key; idea++) {
        if (strcmp(idea->key, key) != 0 || strcmp(idea->edit, edit) != 0)
            continue;
        if (!idea->fits || idea->fits(spec, index))
            return idea;
        found = &MISFIT;
    }
    return found;
}
