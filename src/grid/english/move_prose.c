#include "grid/english/move_prose.h"

#include "grid/english/phrases.h"
#include "grid/file/directions.h"
#include "grid/traits.h"

#include <stdlib.h>
#include <string.h>

static const char *group_phrase(const char *group) {
    static const char *const PHRASES[][2] = {
        {"all", "in any direction"},
        {"orthogonal", "along a row or column"},
        {"forward", "straight forward"},
        {"back", "straight back"},
        {"sideways", "sideways"},
        {"diagonal", "diagonally"},
        {"forward-diagonal", "diagonally forward"},
        {"back-diagonal", "diagonally back"},
        {"knight", "like a chess knight"},
        {"forward-knight", "forward like a chess knight"}};
    size_t index = 0;
    while (strcmp(PHRASES[index][0], group) != 0)
        index++;
    return PHRASES[index][1];
}

/* Blue faces row 8, so column H is on Blue's left. */
static const char *hand_of(Direction step) {
    return step.across > 0 ? "the left" : "the right";
}

static const char *way_of(Direction step) {
    return step.ahead > 0 ? "forward" : "back";
}

/* Returns a step's length along a row, column or diagonal, or else 0. */
static int straight_length(Direction step) {
    const int across = abs(step.across), ahead = abs(step.ahead);
    if (across && ahead && across != ahead)
        return 0;
    return across > ahead ? across : ahead;
}

/* Returns the steps of one straight_length(), scaled down to single squares. */
static MoveSpec steps_of_length(const MoveSpec *move, int length) {
    const int scale = length ? length : 1;
    MoveSpec part = {0};
    for (size_t i = 0; i < move->direction_count; i++) {
        const Direction step = move->directions[i];
        if (straight_length(step) == length)
            part.directions[part.direction_count++] = (Direction){
                (int8_t)(step.across / scale), (int8_t)(step.ahead / scale)};
    }
    return part;
}

static void add_compass_points(const MoveSpec *move, Text *out) {
    const NamedDirections named = directions_name(move);
    Phrases ways = {0};
    for (size_t i = 0; i < named.group_count; i++)
        phrases_add(&ways, "%s", group_phrase(named.groups[i]));
    for (size_t i = 0; i < named.step_count; i++) {
        const Direction step = named.steps[i];
        if (step.ahead)
            phrases_add(&ways, "diagonally %s to %s", way_of(step),
                        hand_of(step));
        else
            phrases_add(&ways, "to %s", hand_of(step));
    }
    phrases_join(&ways, "or", out);
}

static bool has_mirror_image(const NamedDirections *named, Direction step) {
    for (size_t i = 0; i < named->step_count; i++)
        if (named->steps[i].across == -step.across &&
            named->steps[i].ahead == step.ahead)
            return true;
    return false;
}

static void add_oblique_leaps(const MoveSpec *move, Phrases *leaps) {
    const MoveSpec oblique = steps_of_length(move, 0);
    const NamedDirections named = directions_name(&oblique);
    for (size_t i = 0; i < named.group_count; i++)
        phrases_add(leaps, "%s", group_phrase(named.groups[i]));
    for (size_t i = 0; i < named.step_count; i++) {
        const Direction step = named.steps[i];
        const bool is_pair = has_mirror_image(&named, step);
        const unsigned ahead = (unsigned)abs(step.ahead);
        if (!is_pair || step.across > 0)
            phrases_add(leaps, "%s square%s %s and %s to %s",
                        number_word(ahead), plural(ahead), way_of(step),
                        number_word((unsigned)abs(step.across)),
                        is_pair ? "either side" : hand_of(step));
    }
}

static void add_single_step(const MoveSpec *move, Text *out) {
    Phrases steps = {0};
    for (unsigned length = 1; length < GRID_SIZE; length++) {
        const MoveSpec part = steps_of_length(move, (int)length);
        if (part.direction_count > 0)
            add_compass_points(&part, phrases_add(&steps, "%s square%s ",
                                                  number_word(length),
                                                  plural(length)));
    }
    add_oblique_leaps(move, &steps);
    phrases_join(&steps, "or", out);
}

static void add_distance(const MoveSpec *move, const char *unit, Text *out) {
    if (move->distance != DISTANCE_RANGE)
        text_addf(out, "exactly as many %s as %s", unit,
                  move->distance == DISTANCE_DIE
                      ? "the die shows"
                      : "there are pieces anywhere along that line, "
                        "counting both colours and itself");
    else if (move->nearest == 1 && move->farthest == MAX_DISTANCE)
        text_addf(out, "any number of %s", unit);
    else if (move->nearest == move->farthest)
        text_addf(out, "exactly %s %s", number_word(move->nearest), unit);
    else
        text_addf(out, "%s %s %s %s", number_word(move->nearest),
                  move->farthest == move->nearest + 1 ? "or" : "to",
                  number_word(move->farthest), unit);
}

static bool has_leaps(const MoveSpec *move) {
    return steps_of_length(move, 1).direction_count < move->direction_count;
}

/* Appends what follows "A piece " up to the full stop. */
static void describe_steps(const MoveSpec *move, Text *out) {
    if (!move_passes_squares(move)) {
        text_add(out, "moves ");
        add_single_step(move, out);
    } else if (has_leaps(move)) {
        text_add(out, "takes ");
        add_distance(move, "equal steps", out);
        text_add(out, " in a straight line. A step goes ");
        add_single_step(move, out);
    } else if (move->distance == DISTANCE_RANGE) {
        text_add(out, "moves ");
        add_distance(move, "squares", out);
        text_add(out, " in a straight line, ");
        add_compass_points(move, out);
    } else {
        text_add(out, "moves ");
        add_compass_points(move, out);
        text_add(out, ", in a straight line of ");
        add_distance(move, "squares", out);
    }
}

/* Explains "forward" and "left", if `prose` uses them. */
static void describe_bearings(const BoardSpec *board, const char *prose,
                              Text *out) {
    const size_t start = out->length;
    if (strstr(prose, " forward") || strstr(prose, " back"))
        text_addf(out,
                  "Forward is toward row %d for Blue, and toward row 1 for "
                  "Red. ",
                  board->rows);
    if (strstr(prose, "the left") || strstr(prose, "the right"))
        text_addf(out,
                  "Left is toward column %c for Blue, and toward column A for "
                  "Red. ",
                  'A' + board->columns - 1);
    if (out->length > start)
        out->chars[out->length - 1] = '\n';
}

static const char *const VICTIMS[CAPTURE_KIND_COUNT] = {
    [CAPTURE_JUMPED] = "every enemy piece that it passed over",
    [CAPTURE_FLANKED] = "each enemy piece that it traps between itself and a "
                        "piece of its own side, all three touching",
    [CAPTURE_FLANKED_LINE] = "each unbroken line of enemy pieces that it traps "
                             "between itself and a piece of its own side",
    [CAPTURE_BETWEEN] = "each pair of enemy pieces that it lands directly "
                        "between",
    [CAPTURE_ADJACENT] = "every enemy piece next to where it lands",
    [CAPTURE_AHEAD] = "an enemy piece that stands one step beyond where it "
                      "lands",
    [CAPTURE_AHEAD_LINE] = "the unbroken line of enemy pieces that starts one "
                           "step beyond where it lands",
    [CAPTURE_BEHIND] = "an enemy piece that it moves directly away from, one "
                       "step behind where it started",
    [CAPTURE_BEHIND_LINE] = "the unbroken line of enemy pieces that it moves "
                            "directly away from, from one step behind where "
                            "it started"};

static void add_label(const MoveSpec *move, Text *out) {
    const size_t start = out->length;
    for (const char *next = move->name; *next; next++)
        text_add_bytes(out, *next == '-' ? " " : next, 1);
    capitalise_at(out, start);
    text_add(out, move->name[0] ? ": a " : "A ");
    if (move->sides[BLUE] != move->sides[RED])
        text_addf(out, "%s ", side_word(move->sides[BLUE] ? BLUE : RED));
    text_add(out, "piece ");
}

static void add_contents(unsigned holds, Text *out) {
    Phrases things = {0};
    if (holds & HOLDS_OWN)
        phrases_add(&things, "a piece of its own side");
    if (holds & HOLDS_ENEMY)
        phrases_add(&things, "an enemy piece");
    if (holds & HOLDS_WALL)
        phrases_add(&things, "a wall");
    phrases_join(&things, "or", out);
}

static void describe_way(const RuleSpec *spec, const MoveSpec *move,
                         Text *out) {
    const unsigned obstacles =
        HOLDS_OWN | HOLDS_ENEMY | (spec->board.walls ? HOLDS_WALL : 0);
    const char *squares = has_leaps(move) ? "square that it touches" : "square";
    if (!(move->over & HOLDS_EMPTY)) {
        text_addf(out, " Every %s on the way must hold ", squares);
        add_contents(move->over, out);
    } else if (!(move->over & obstacles)) {
        text_addf(out, " Every %s on the way must be empty", squares);
    } else if (!(obstacles & ~move->over)) {
        text_add(out, " It may pass over anything");
    } else {
        text_add(out, " It may pass over ");
        add_contents(move->over & obstacles, out);
        text_add(out, ", but not over ");
        add_contents(obstacles & ~move->over, out);
    }
    text_add(out, ".");
}

static void describe_landing(const MoveSpec *move, Text *out) {
    if (move->onto == HOLDS_EMPTY)
        text_add(out, " It must land on an empty square.");
    else if (move->onto == HOLDS_ENEMY)
        text_add(out, " It must land on an enemy piece,");
    else
        text_add(out, " It may land on an empty square or on an enemy piece,");
    if (move->push)
        text_add(out, " which is pushed one step further. That square must be "
                      "empty, or else off the board, which removes the piece.");
    else if (move->onto & HOLDS_ENEMY)
        text_add(out, " which is captured and removed.");
    if (move->copy)
        text_add(out, " What lands is a new piece: the first stays where it "
                      "was.");
}

static void describe_captures(const MoveSpec *move, Text *out) {
    static const char *const AROUND[] = {
        [AROUND_ORTHOGONAL] = ", along a row or column",
        [AROUND_DIAGONAL] = ", along a diagonal",
        [AROUND_ORTHOGONAL | AROUND_DIAGONAL] =
            ", along a row, column or diagonal"};
    bool is_first = !(move->onto & HOLDS_ENEMY) || move->push;
    for (CaptureKind kind = 0; kind < CAPTURE_KIND_COUNT; kind++) {
        if (!(move->captures & 1U << kind))
            continue;
        text_addf(out, " It %s %s%s.", is_first ? "captures" : "also captures",
                  VICTIMS[kind],
                  CAPTURES_LOOKING_AROUND >> kind & 1 ? AROUND[move->around]
                                                      : "");
        is_first = false;
    }
    if (move->captures)
        text_addf(out, " Those pieces %s.",
                  move->converts ? "change sides" : "are removed");
}

static void describe_move(const RuleSpec *spec, const MoveSpec *move,
                          Text *out) {
    add_label(move, out);
    describe_steps(move, out);
    text_add(out, ".");
    if (has_leaps(move))
        text_add(out, move_passes_squares(move)
                          ? " A step leaps whatever lies between."
                          : " It leaps whatever lies between.");
    if (move_passes_squares(move))
        describe_way(spec, move, out);
    describe_landing(move, out);
    describe_captures(move, out);
    text_add(out, "\n");
}

static bool can_coincide(const RuleSpec *spec, const MoveSpec *first,
                         const MoveSpec *second) {
    for (int i = 0; first->onto & second->onto && i < SQUARE_COUNT; i++)
        for (Side side = BLUE; side <= RED; side++)
            if (move_reach(spec, first, side, (Square)i) &
                move_reach(spec, second, side, (Square)i))
                return true;
    return false;
}

static bool has_rival_moves(const RuleSpec *spec) {
    for (size_t i = 0; i < spec->move_count; i++)
        for (size_t j = 0; j < i; j++)
            if (can_coincide(spec, &spec->moves[i], &spec->moves[j]))
                return true;
    return false;
}

static void describe_what_is_shared(const RuleSpec *spec, Text *out) {
    unsigned captures = 0;
    bool moves[SIDE_COUNT] = {false, false};
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        captures |= move_is_used(move) ? move->captures : 0;
        moves[BLUE] |= move->sides[BLUE];
        moves[RED] |= move->sides[RED];
    }
    for (Side side = BLUE; side <= RED; side++)
        if (!moves[side])
            text_addf(out, "%s's pieces cannot move.\n", side_name(side));
    if (has_rival_moves(spec))
        text_add(out, "Where two of these allow the same move, it is made in "
                      "the way given first.\n");
    if (captures & CAPTURES_FLANKING)
        text_add(out, "Only the player who moves captures, so it is safe to "
                      "move between two enemies.\n");
    if (!spec_has_captures(spec))
        text_add(out, "No piece is ever captured.\n");
}

void describe_moves(const RuleSpec *spec, Text *out) {
    Text prose = {0};
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]))
            describe_move(spec, &spec->moves[i], &prose);
    text_add(out, text_string(&prose));
    describe_bearings(&spec->board, text_string(&prose), out);
    describe_what_is_shared(spec, out);
    text_free(&prose);
}
