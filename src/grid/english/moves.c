#include "grid/english/moves.h"

#include "grid/english/phrases.h"
#include "grid/english/steps.h"
#include "grid/traits.h"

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
    if (!side_can_capture(spec, BLUE) && !side_can_capture(spec, RED))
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
