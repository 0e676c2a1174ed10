#include "grid/diagrams/move_diagram.h"

#include "base/memory.h"
#include "grid/traits.h"

#include <stdlib.h>

/* A long move is shown this far, and an example is looked for among this many
 * directions and distances. */
enum { LONG_REACH = 3, SHOWN_ROLL = 2, MOST_TRIES = 4 };

static const char *const CAPTURE_NOTES[CAPTURE_KIND_COUNT] = {
    [CAPTURE_JUMPED] = "by jumping",
    [CAPTURE_FLANKED] = "by trapping",
    [CAPTURE_FLANKED_LINE] = "by trapping a line",
    [CAPTURE_BETWEEN] = "by landing between",
    [CAPTURE_ADJACENT] = "by landing beside",
    [CAPTURE_AHEAD] = "by approaching",
    [CAPTURE_AHEAD_LINE] = "by approaching a line",
    [CAPTURE_BEHIND] = "by withdrawing",
    [CAPTURE_BEHIND_LINE] = "by withdrawing from a line"};

/* The section whose diagrams are being made. */
typedef struct {
    const RuleSpec *spec;
    const MoveSpec *move;
    Offset steps[MAX_DIRECTIONS]; /* the straightest ahead first */
    size_t step_count;
    int nearest, farthest;
    MoveDiagrams *diagrams;
    unsigned captures_shown;
} Subject;

static Offset along(Offset from, Offset step, int count) {
    return (Offset){from.across + count * step.across,
                    from.ahead + count * step.ahead};
}

static int awkwardness(const Offset *step) {
    return (abs(step->across) + abs(step->ahead)) * 64 +
           (step->ahead < 0 ? 4096 : 0) - step->ahead * 16 + step->across;
}

static int compare_steps(const void *first, const void *second) {
    return awkwardness(first) - awkwardness(second);
}

static void add(Subject *subject, Noun title, const char *note,
                const Showing *shown) {
    MoveDiagrams *diagrams = subject->diagrams;
    diagrams->items = reserve(diagrams->items, &diagrams->capacity,
                              diagrams->count + 1, sizeof *diagrams->items);
    diagrams->items[diagrams->count++] = (MoveDiagram){
        (size_t)(subject->move - subject->spec->moves), title, note, *shown};
    subject->captures_shown |= shown->captures;
}

/* Returns something that the move may pass over, other than nothing, or 0.
 * Each `turn` gives the next such thing. */
static unsigned passable(const Subject *subject, size_t turn) {
    const RuleSpec *spec = subject->spec;
    const unsigned over = subject->move->over;
    const bool has_walls = spec->board.walls || spec_makes_walls(spec);
    unsigned things[3] = {0}, count = 0;
    if (over & HOLDS_ENEMY)
        things[count++] = HOLDS_ENEMY;
    if (over & HOLDS_OWN)
        things[count++] = HOLDS_OWN;
    if (over & HOLDS_WALL && (has_walls || over == HOLDS_WALL))
        things[count++] = HOLDS_WALL;
    return things[count ? turn % count : 0];
}

/* Returns what the move needs on its way, in its `turn`th direction. */
static unsigned way_of(const Subject *subject, size_t turn) {
    return subject->move->over & HOLDS_EMPTY ? HOLDS_EMPTY
                                             : passable(subject, turn);
}

static int shown_reach(const Subject *subject) {
    if (subject->move->distance == DISTANCE_DIE)
        return SHOWN_ROLL;
    if (subject->nearest > LONG_REACH)
        return subject->nearest;
    return subject->farthest < LONG_REACH ? subject->farthest : LONG_REACH;
}

/* Sketches every direction, with `landing` at the end of each. Nearer squares
 * come first, since the farther may not all fit. */
static void sketch_all_ways(const Subject *subject, int reach, unsigned landing,
                            Sketch *sketch) {
    sketch->roll = (uint8_t)reach;
    for (int count = 1; count <= reach; count++)
        for (size_t i = 0; i < subject->step_count; i++)
            sketch_put(sketch, along((Offset){0}, subject->steps[i], count),
                       count == reach ? landing : way_of(subject, i));
}

static void add_travel(Subject *subject) {
    const MoveSpec *move = subject->move;
    const int reach = shown_reach(subject);
    const Offset first = subject->steps[0];
    Sketch sketch = {0};
    /* Something in the way shows whether it can be passed. */
    if (reach > 1 && move->over & HOLDS_EMPTY && passable(subject, 0))
        sketch_put(&sketch, first,
                   move->captures ? passable(subject, 0)
                                  : passable(subject, 1));
    else if (reach == LONG_REACH && subject->nearest < reach)
        sketch_put(&sketch, along(first, first, LONG_REACH - 1), HOLDS_OWN);
    sketch_all_ways(subject, reach, HOLDS_EMPTY, &sketch);
    MoveSpec single = *move;
    single.repeat = false;
    Showing shown;
    if (sketch_show(&sketch, subject->spec, &single, NULL, &shown))
        add(subject, move_title(move),
            move->distance == DISTANCE_DIE ? "with a roll of 2" : "", &shown);
}

static void add_placing(Subject *subject) {
    const MoveSpec *move = subject->move;
    const bool falls = move->needs & NEEDS_SUPPORT;
    /* The bottom row is ahead of Blue, and behind Red. */
    const int down = shown_side(subject->spec, move) == RED ? -1 : 1;
    Sketch sketch = {.keeps_support = falls};
    sketch_put(&sketch, (Offset){-1, down}, HOLDS_OWN);
    sketch_put(&sketch, (Offset){1, -down}, HOLDS_EMPTY);
    if (falls) {
        sketch_put(&sketch, (Offset){-1, 0}, HOLDS_ENEMY);
        sketch_put(&sketch, (Offset){0, down}, HOLDS_ENEMY);
    }
    Showing shown;
    if (sketch_show(&sketch, subject->spec, move, NULL, &shown))
        add(subject, move_title(move), "", &shown);
}

/* Sketches one way to go, and returns where it ends. */
static Offset sketch_trip(const Subject *subject, Offset from, Offset step,
                          int count, unsigned landing, Sketch *sketch) {
    sketch->roll = (uint8_t)count;
    for (int i = 1; i <= count; i++)
        sketch_put(sketch, along(from, step, i),
                   i == count ? landing : way_of(subject, 0));
    return along(from, step, count);
}

/* Returns a line through the landing square that the mover did not come by. */
static Offset crossing(const MoveSpec *move, Offset step) {
    const Offset line = {1, move->around & AROUND_ORTHOGONAL ? 0 : 1};
    const bool is_along = line.across * step.ahead == line.ahead * step.across;
    return is_along && !move->from_hand ? (Offset){-line.ahead, line.across}
                                        : line;
}

static void sketch_victims(const MoveSpec *move, CaptureKind kind, Offset step,
                           Offset end, Sketch *sketch) {
    const bool looks_around = CAPTURES_LOOKING_AROUND >> kind & 1;
    const bool is_behind =
        kind == CAPTURE_BEHIND || kind == CAPTURE_BEHIND_LINE;
    const Offset from = is_behind ? (Offset){0} : end;
    const Offset line = looks_around
                            ? crossing(move, step)
                            : along((Offset){0}, step, 1 - 2 * is_behind);
    const Offset square = {-line.ahead, line.across};
    sketch_put(sketch, along(from, line, 1), HOLDS_ENEMY);
    if (kind == CAPTURE_BETWEEN) {
        sketch_put(sketch, along(from, line, -1), HOLDS_ENEMY);
    } else if (kind == CAPTURE_ADJACENT) {
        sketch_put(sketch, along(from, square, 1), HOLDS_ENEMY);
        sketch_put(sketch, along(from, square, -1), HOLDS_ENEMY);
    } else {
        sketch_put(sketch, along(from, line, 2),
                   kind == CAPTURE_FLANKED ? HOLDS_OWN : HOLDS_ENEMY);
    }
    if (kind == CAPTURE_FLANKED_LINE)
        sketch_put(sketch, along(from, line, 3), HOLDS_OWN);
}

/* An example of a CaptureKind, or of one of these. */
enum { EXAMPLE_REPEAT = CAPTURE_KIND_COUNT, EXAMPLE_LANDING };

static bool show_example(const Subject *subject, unsigned example, size_t way,
                         int count, Showing *shown) {
    const MoveSpec *move = subject->move;
    const Offset step = subject->steps[way];
    const bool lands_on_enemy =
        example == EXAMPLE_LANDING || !(move->onto & HOLDS_EMPTY);
    Sketch sketch = {0};
    if (example == CAPTURE_JUMPED && count > 1)
        sketch_put(&sketch, step, HOLDS_ENEMY);
    Offset end =
        sketch_trip(subject, (Offset){0}, step, count,
                    lands_on_enemy ? HOLDS_ENEMY : HOLDS_EMPTY, &sketch);
    if (move->distance == DISTANCE_UNTIL_BLOCKED)
        sketch_put(&sketch, along(end, step, 1), HOLDS_ENEMY);
    if (example == EXAMPLE_LANDING && move->push)
        sketch_put(&sketch, along(end, step, 1), HOLDS_EMPTY);
    else if (example == EXAMPLE_REPEAT)
        end = sketch_trip(subject, end,
                          subject->steps[(way + 1) % subject->step_count],
                          count, HOLDS_EMPTY, &sketch);
    else if (example != CAPTURE_JUMPED && example != EXAMPLE_LANDING)
        sketch_victims(move, (CaptureKind)example, step, end, &sketch);
    if (!sketch_show(&sketch, subject->spec, move, &end, shown))
        return false;
    if (example == EXAMPLE_REPEAT)
        return shown->stop_count == MOST_STOPS;
    return example == EXAMPLE_LANDING || shown->captures >> example & 1;
}

static void add_example(Subject *subject, unsigned example, Noun title,
                        const char *note) {
    Showing shown;
    for (size_t way = 0; way < subject->step_count && way < MOST_TRIES; way++)
        for (int count = subject->nearest;
             count <= subject->farthest &&
             count < subject->nearest + MOST_TRIES;
             count++)
            if (show_example(subject, example, way, count, &shown)) {
                add(subject, title, note, &shown);
                return;
            }
}

/* A few neighbours are shown all at once, and anything else by one example. */
static void add_landing(Subject *subject) {
    const MoveSpec *move = subject->move;
    const Noun title = move->push ? (Noun){"Push"} : (Noun){"Capture"};
    const char *note = move->push ? "" : "by landing on it";
    Sketch sketch = {0};
    Showing shown;
    sketch_all_ways(subject, 1, HOLDS_ENEMY, &sketch);
    if (!move->push && subject->farthest == 1 &&
        subject->step_count <= MOST_TRIES &&
        sketch_show(&sketch, subject->spec, move, NULL, &shown))
        add(subject, title, note, &shown);
    else
        add_example(subject, EXAMPLE_LANDING, title, note);
}

static Subject subject_of(const RuleSpec *spec, const MoveSpec *move) {
    Subject subject = {spec, move, .step_count = 1};
    if (move->from_hand)
        return subject;
    const Distances distances = move_distances(spec, move);
    subject.nearest = distances.nearest;
    subject.farthest = distances.farthest;
    subject.step_count = move->direction_count;
    for (size_t i = 0; i < move->direction_count; i++)
        subject.steps[i] =
            (Offset){move->directions[i].across, move->directions[i].ahead};
    qsort(subject.steps, subject.step_count, sizeof(Offset), compare_steps);
    return subject;
}

void add_move_diagrams(const RuleSpec *spec, size_t section,
                       MoveDiagrams *diagrams) {
    const MoveSpec *move = &spec->moves[section];
    Subject subject = subject_of(spec, move);
    subject.diagrams = diagrams;
    /* Where a move must capture, one that takes nothing would mislead. */
    const bool may_be_quiet = move_may_be_quiet(move);
    if (may_be_quiet && move->from_hand)
        add_placing(&subject);
    else if (may_be_quiet)
        add_travel(&subject);
    if (move->onto & HOLDS_ENEMY)
        add_landing(&subject);
    if (move->repeat)
        add_example(&subject, EXAMPLE_REPEAT, move_title(move), "and again");
    for (CaptureKind kind = 0; kind < CAPTURE_KIND_COUNT; kind++)
        if ((move->captures & ~subject.captures_shown) >> kind & 1)
            add_example(&subject, kind,
                        move->converts ? (Noun){"Convert"} : (Noun){"Capture"},
                        CAPTURE_NOTES[kind]);
}

MoveDiagrams game_diagrams(const RuleSpec *spec) {
    MoveDiagrams diagrams = {0};
    for (size_t i = 0; spec && i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]))
            add_move_diagrams(spec, i, &diagrams);
    return diagrams;
}
