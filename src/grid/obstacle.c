#include "grid/obstacle.h"

#include "base/unicode.h"
#include "grid/english/phrases.h"
#include "grid/file/setting.h"
#include "grid/notation.h"
#include "grid/traits.h"

#include <stdlib.h>

/* In the order in which a move meets them: a later one is a nearer miss. */
typedef enum {
    OBSTACLE_SIDE,
    OBSTACLE_DIRECTION,
    OBSTACLE_DISTANCE,
    OBSTACLE_PATH,
    OBSTACLE_LANDING,
    OBSTACLE_PUSH,
    OBSTACLE_NONE
} Obstacle;

/* One section's attempt at a move. */
typedef struct {
    const RuleSpec *spec;
    const Position *position;
    const MoveSpec *section;
    GridAction move;
    Obstacle obstacle;
    Direction step;
    int steps;
    int nearest, farthest; /* the steps that the section allows here */
    Square square;         /* where the obstacle is */
} Attempt;

static unsigned contents(const Position *position, Square square) {
    if (has_square(position->pieces[position->mover], square))
        return HOLDS_OWN;
    if (has_square(position->pieces[!position->mover], square))
        return HOLDS_ENEMY;
    return has_square(position->walls, square) ? HOLDS_WALL : HOLDS_EMPTY;
}

static Square along(const Attempt *attempt, int steps) {
    return square_beyond(attempt->position, attempt->move.from, attempt->step,
                         steps);
}

static bool find_direction(Attempt *attempt) {
    const MoveSpec *section = attempt->section;
    for (size_t i = 0; i < section->direction_count; i++) {
        attempt->step =
            facing(section->directions[i], position_mover(attempt->position));
        for (attempt->steps = 1; attempt->steps <= MAX_DISTANCE;
             attempt->steps++)
            if (along(attempt, attempt->steps) == attempt->move.to)
                return true;
    }
    return false;
}

static int pieces_on_line(const Attempt *attempt) {
    int count = 0;
    for (int steps = -MAX_DISTANCE; steps <= MAX_DISTANCE; steps++) {
        const Square square = along(attempt, steps);
        count += square != NO_SQUARE && contents(attempt->position, square) &
                                            (HOLDS_OWN | HOLDS_ENEMY);
    }
    return count;
}

static bool fits_distance(Attempt *attempt) {
    const MoveSpec *section = attempt->section;
    const Distances distances = move_distances(attempt->spec, section);
    attempt->nearest = distances.nearest;
    attempt->farthest = distances.farthest;
    if (section->distance == DISTANCE_DIE)
        attempt->nearest = attempt->farthest = attempt->position->die;
    if (section->distance == DISTANCE_LINE)
        attempt->nearest = attempt->farthest = pieces_on_line(attempt);
    return attempt->steps >= attempt->nearest &&
           attempt->steps <= attempt->farthest;
}

static Obstacle find_obstacle(Attempt *attempt) {
    const Position *position = attempt->position;
    const MoveSpec *section = attempt->section;
    if (!section->sides[position->mover])
        return OBSTACLE_SIDE;
    if (!find_direction(attempt))
        return OBSTACLE_DIRECTION;
    if (!fits_distance(attempt))
        return OBSTACLE_DISTANCE;
    for (int steps = 1; steps < attempt->steps; steps++) {
        attempt->square = along(attempt, steps);
        if (!(contents(position, attempt->square) & section->over))
            return OBSTACLE_PATH;
    }
    attempt->square = attempt->move.to;
    const unsigned target = contents(position, attempt->square);
    if (!(target & section->onto))
        return OBSTACLE_LANDING;
    attempt->square = along(attempt, attempt->steps + 1);
    if (section->push && target == HOLDS_ENEMY &&
        attempt->square != NO_SQUARE &&
        contents(position, attempt->square) != HOLDS_EMPTY)
        return OBSTACLE_PUSH;
    return OBSTACLE_NONE;
}

/* Ends the sentence with the rule: " ([move NAME] key = value)." */
static void cite(const Attempt *attempt, const char *key, Text *why) {
    Text rule = {0};
    setting_cite(attempt->spec,
                 (size_t)(attempt->section - attempt->spec->moves), key, &rule);
    text_add(why, " (");
    text_add_one_line(why, text_string(&rule));
    text_add(why, ").");
    text_free(&rule);
}

static const char *contents_words(const Position *position, Square square) {
    if (contents(position, square) == HOLDS_ENEMY)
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
        const int steps = move_distances(spec, section).farthest;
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
    text_addf(why, "%s %s wrong direction: no %s piece moves that way",
              grid_action_name(attempt->move).chars,
              is_out_of_reach(attempt) ? "is too far, and in a" : "goes in a",
              side_word(position_mover(attempt->position)));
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
    if (contents(attempt->position, attempt->square) == HOLDS_EMPTY)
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
    const unsigned held = contents(attempt->position, target);
    if (held == HOLDS_EMPTY)
        text_addf(why, "%s is empty, and this move must land on an enemy",
                  square.chars);
    else if (held == HOLDS_WALL)
        text_addf(why, "%s is a wall, which nothing enters", square.chars);
    else
        text_addf(why, "%s is occupied by %s", square.chars,
                  contents_words(attempt->position, target));
    cite(attempt, "onto", why);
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

static bool comes_closer(const Attempt *attempt, const Attempt *best) {
    if (attempt->obstacle != best->obstacle)
        return attempt->obstacle > best->obstacle;
    return attempt->obstacle == OBSTACLE_DISTANCE &&
           best->steps > best->farthest && attempt->farthest > best->farthest;
}

bool explain_obstacle(const RuleSpec *spec, const Position *position,
                      GridAction move, Text *why) {
    const Attempt untried = {.spec = spec,
                             .position = position,
                             .section = spec->moves,
                             .move = move};
    Attempt best = untried;
    for (size_t i = 0; i < spec->move_count; i++) {
        Attempt attempt = untried;
        attempt.section = &spec->moves[i];
        attempt.obstacle = find_obstacle(&attempt);
        if (comes_closer(&attempt, &best))
            best = attempt;
    }
    /* No section lands on these, which is the plainest thing to say. */
    if (contents(position, move.to) & (HOLDS_OWN | HOLDS_WALL))
        best.obstacle = OBSTACLE_LANDING;
    if (best.obstacle <= OBSTACLE_DIRECTION)
        explain_direction(&best, why);
    else if (best.obstacle == OBSTACLE_DISTANCE)
        explain_distance(&best, why);
    else if (best.obstacle == OBSTACLE_PATH)
        explain_path(&best, why);
    else if (best.obstacle == OBSTACLE_LANDING)
        explain_landing(&best, why);
    else if (best.obstacle == OBSTACLE_PUSH)
        explain_push(&best, why);
    return best.obstacle != OBSTACLE_NONE;
}
