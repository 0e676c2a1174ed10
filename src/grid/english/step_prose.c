#include "grid/english/step_prose.h"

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
    if (move->distance == DISTANCE_UNTIL_BLOCKED)
        text_addf(out, "as many %s as it can", unit);
    else if (move->distance == DISTANCE_DIE)
        text_addf(out, "exactly as many %s as the die shows", unit);
    else if (move->distance == DISTANCE_LINE)
        text_addf(out,
                  "exactly as many %s as there are pieces anywhere along that "
                  "line, counting both colours and %s",
                  unit, move->puts_wall ? "the sender" : "itself");
    else if (move->nearest == 1 && move->farthest == MAX_DISTANCE)
        text_addf(out, "any number of %s", unit);
    else if (move->nearest == move->farthest)
        text_addf(out, "exactly %s %s", number_word(move->nearest), unit);
    else
        text_addf(out, "%s %s %s %s", number_word(move->nearest),
                  move->farthest == move->nearest + 1 ? "or" : "to",
                  number_word(move->farthest), unit);
}

bool move_has_leaps(const MoveSpec *move) {
    return steps_of_length(move, 1).direction_count < move->direction_count;
}

void describe_steps(const MoveSpec *move, Text *out) {
    if (!move_passes_squares(move)) {
        text_add(out, "moves ");
        add_single_step(move, out);
    } else if (move_has_leaps(move)) {
        text_add(out, "takes ");
        add_distance(move, "equal steps", out);
        text_add(out, " in a straight line. A step goes ");
        add_single_step(move, out);
    } else if (move->distance == DISTANCE_UNTIL_BLOCKED) {
        text_add(out, "slides as far as it can in a straight line, ");
        add_compass_points(move, out);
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

void describe_bearings(const BoardSpec *board, const char *prose, Text *out) {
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
