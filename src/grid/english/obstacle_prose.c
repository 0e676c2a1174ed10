#include "grid/english/obstacle_prose.h"

#include "base/unicode.h"
#include "grid/english/nouns.h"
#include "grid/english/phrases.h"
#include "grid/file/setting.h"
#include "grid/notation.h"
#include "grid/traits.h"

#include <stdlib.h>

void cite_rule(const RuleSpec *spec, size_t index, const char *key, Text *why) {
    Text rule = {0};
    setting_cite(spec, index, key, &rule);
    text_add(why, " (");
    text_add_one_line(why, text_string(&rule));
    text_add(why, ").");
    text_free(&rule);
}

static void cite(const Attempt *attempt, const char *key, Text *why) {
    cite_rule(attempt->spec, (size_t)(attempt->section - attempt->spec->moves),
              key, why);
}

/* Returns what would land: "a wall", "a king". */
static Noun arrival(const Attempt *attempt) {
    if (attempt->section->puts_wall)
        return (Noun){"a wall"};
    return a_kind(attempt->spec, attempt->section->copy ? MAN : attempt->kind);
}

static const char *contents_words(const Position *position, Square square) {
    if (square_holds(position, square) == HOLDS_ENEMY)
        return position->mover == BLUE ? "a red piece" : "a blue piece";
    return has_square(position->walls, square) ? "a wall" : "your own piece";
}

static int length_of(int across, int ahead) {
    return abs(across) > abs(ahead) ? abs(across) : abs(ahead);
}

/* Tells whether the move is longer than any that the mover has. */
static bool is_out_of_reach(const Attempt *attempt) {
    const RuleSpec *spec = attempt->spec;
    const GridAction move = attempt->move;
    const int length = length_of(column_of(move.to) - column_of(move.from),
                                 row_of(move.to) - row_of(move.from));
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *section = &spec->moves[i];
        const int steps = section->repeat
                              ? MAX_DISTANCE
                              : move_distances(spec, section).farthest;
        if (section->from_hand ||
            !(sections_due(spec, attempt->position) >> i & 1))
            continue;
        for (size_t j = 0; j < section->direction_count; j++) {
            const Direction step = section->directions[j];
            if (section->sides[attempt->position->mover] &&
                steps * length_of(step.across, step.ahead) >= length)
                return false;
        }
    }
    return true;
}

static void explain_direction(const Attempt *attempt, Text *why) {
    text_addf(why, "%s %s wrong direction",
              grid_action_name(attempt->move).chars,
              is_out_of_reach(attempt) ? "is too far, and in a" : "goes in a");
    if (attempt->position->follower)
        text_add(why, " for this part of the move");
    else
        text_addf(why, ": no %s piece %s that way",
                  side_word(position_mover(attempt->position)),
                  following_sections(attempt->spec) ? "sets out" : "moves");
    cite(attempt, attempt->obstacle == OBSTACLE_SIDE ? "side" : "directions",
         why);
}

static void explain_distance(const Attempt *attempt, Text *why) {
    const DistanceKind kind = attempt->section->distance;
    const bool leaps = length_of(attempt->step.across, attempt->step.ahead) > 1;
    text_addf(why, "%s is too %s: it goes %s %s%s, and ",
              grid_action_name(attempt->move).chars,
              attempt->steps > attempt->farthest ? "far" : "short",
              number_word((unsigned)attempt->steps), leaps ? "leap" : "square",
              plural((size_t)attempt->steps));
    if (kind == DISTANCE_DIE)
        text_addf(why, "the die shows %d", attempt->nearest);
    else if (kind == DISTANCE_LINE)
        text_addf(why, "its line holds %s piece%s",
                  number_word((unsigned)attempt->nearest),
                  plural((size_t)attempt->nearest));
    else
        text_addf(why, "%s %s",
                  attempt->spec->move_count > 1 ? "such a move goes"
                                                : "a piece moves",
                  number_word((unsigned)attempt->nearest));
    if (attempt->farthest > attempt->nearest)
        text_addf(why, " to %s", number_word((unsigned)attempt->farthest));
    cite(attempt, "distance", why);
}

static void explain_path(const Attempt *attempt, Text *why) {
    const Notation move = grid_action_name(attempt->move);
    const Notation square = square_name(attempt->square);
    if (square_holds(attempt->position, attempt->square) == HOLDS_EMPTY)
        text_addf(why, "%s is too far with nothing to jump on %s", move.chars,
                  square.chars);
    else
        text_addf(why, "%s is blocked by %s on %s", move.chars,
                  contents_words(attempt->position, attempt->square),
                  square.chars);
    cite(attempt, "over", why);
}

static void explain_landing(const Attempt *attempt, Text *why) {
    const Square target = attempt->move.to;
    const Notation square = square_name(target);
    const unsigned held = square_holds(attempt->position, target);
    if (held == HOLDS_EMPTY)
        text_addf(why, "%s is empty, and this move must land on an enemy",
                  square.chars);
    else if (held == HOLDS_WALL && attempt->section->puts_wall)
        text_addf(why, "%s is a wall already", square.chars);
    else if (held == HOLDS_WALL)
        text_addf(why, "%s is a wall, which nothing enters", square.chars);
    else
        text_addf(why, "%s is occupied by %s", square.chars,
                  contents_words(attempt->position, target));
    if (attempt->section->from_hand)
        text_addf(why, ", and %s needs an empty square",
                  arrival(attempt).chars);
    cite(attempt, attempt->section->from_hand ? "from" : "onto", why);
}

static void explain_push(const Attempt *attempt, Text *why) {
    text_addf(why,
              "You cannot push the piece on %s: behind it, %s is occupied "
              "by %s",
              square_name(attempt->move.to).chars,
              square_name(attempt->square).chars,
              contents_words(attempt->position, attempt->square));
    cite(attempt, "push", why);
}

static void explain_unplaced(const Attempt *attempt, Text *why) {
    const RuleSpec *spec = attempt->spec;
    const MoveSpec *section = attempt->section;
    const bool is_wall = attempt->kind == NO_KIND;
    text_addf(why, "You cannot place %s%s",
              is_wall ? "a wall" : a_kind(spec, attempt->kind).chars,
              following_sections(spec) ? " now" : "");
    cite(attempt,
         is_wall || section->puts_wall ? "puts"
         : section->kinds != ANY_KIND  ? "for"
                                       : "from",
         why);
}

static void explain_kind(const Attempt *attempt, Text *why) {
    if (is_placement(attempt->move)) {
        explain_unplaced(attempt, why);
        return;
    }
    text_addf(why, "The piece on %s is %s, which does not %s that way",
              square_name(attempt->move.from).chars,
              a_kind(attempt->spec, attempt->kind).chars,
              following_sections(attempt->spec) ? "set out" : "move");
    cite(attempt, "for", why);
}

static void explain_from(const Attempt *attempt, Text *why) {
    text_addf(why, "%s is not allowed: such a move may not start on %s",
              grid_action_name(attempt->move).chars,
              square_name(attempt->move.from).chars);
    cite(attempt, "from", why);
}

static void explain_route(const Attempt *attempt, Text *why) {
    const Noun name = move_noun(attempt->section);
    text_addf(why, "No series of %s%smoves leads from %s to %s", name.chars,
              *name.chars ? " " : "", square_name(attempt->move.from).chars,
              square_name(attempt->move.to).chars);
    cite(attempt, "repeat", why);
}

static void explain_reach(const Attempt *attempt, Text *why) {
    const Position *position = attempt->position;
    const bool copies = attempt->section->copy;
    if (position->follower)
        text_addf(why, "The piece on %s cannot",
                  square_name(position->landed).chars);
    else
        text_add(why, "None of your pieces can");
    text_addf(why, " send a %s to %s", copies ? "copy" : "wall",
              square_name(attempt->move.to).chars);
    cite(attempt, copies ? "copy" : "puts", why);
}

static void explain_hand(const Attempt *attempt, Text *why) {
    const RuleSpec *spec = attempt->spec;
    const RuleKey *key = setting_key_for(spec, attempt->kind, key_named("hand"),
                                         position_mover(attempt->position));
    text_addf(why, "You have no %s left to place",
              kind_noun(spec, attempt->kind, 0).chars);
    cite_rule(spec, attempt->kind, key->name, why);
}

static void explain_slide(const Attempt *attempt, Text *why) {
    text_addf(why, "%s stops short: it must slide all the way, to %s",
              grid_action_name(attempt->move).chars,
              square_name(attempt->square).chars);
    cite(attempt, "distance", why);
}

static void explain_to(const Attempt *attempt, Text *why) {
    const Notation target = square_name(attempt->move.to);
    if (is_placement(attempt->move))
        text_addf(why, "You may not place %s on %s", arrival(attempt).chars,
                  target.chars);
    else
        text_addf(why, "Such a move may not bring %s to %s",
                  arrival(attempt).chars, target.chars);
    cite(attempt, "to", why);
}

static void explain_capture(const Attempt *attempt, Text *why) {
    text_addf(why, "%s would capture nothing, and such a %s needs a capture",
              grid_action_name(attempt->move).chars,
              is_placement(attempt->move) ? "placement" : "move");
    cite(attempt, "needs", why);
}

static void explain_support(const Attempt *attempt, Text *why) {
    const Square target = attempt->move.to;
    const Square below = square_at(column_of(target), row_of(target) + 1);
    text_addf(why, "%s has no support: %s, below it, %s empty",
              square_name(target).chars, square_name(below).chars,
              square_holds(attempt->position, below) == HOLDS_EMPTY
                  ? "is"
                  : "would be");
    cite(attempt, "needs", why);
}

void explain_obstacle(const Attempt *attempt, Text *why) {
    static void (*const EXPLAIN[OBSTACLE_NONE])(const Attempt *, Text *) = {
        [OBSTACLE_SIDE] = explain_direction,
        [OBSTACLE_DIRECTION] = explain_direction,
        [OBSTACLE_KIND] = explain_kind,
        [OBSTACLE_FROM] = explain_from,
        [OBSTACLE_DISTANCE] = explain_distance,
        [OBSTACLE_ROUTE] = explain_route,
        [OBSTACLE_PATH] = explain_path,
        [OBSTACLE_REACH] = explain_reach,
        [OBSTACLE_HAND] = explain_hand,
        [OBSTACLE_LANDING] = explain_landing,
        [OBSTACLE_SLIDE] = explain_slide,
        [OBSTACLE_TO] = explain_to,
        [OBSTACLE_PUSH] = explain_push,
        [OBSTACLE_CAPTURE] = explain_capture,
        [OBSTACLE_SUPPORT] = explain_support};
    EXPLAIN[attempt->obstacle](attempt, why);
}
