#include "grid/english/move_prose.h"

#include "grid/english/nouns.h"
#include "grid/english/phrases.h"
#include "grid/english/step_prose.h"
#include "grid/english/zone_prose.h"
#include "grid/notation.h"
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

static bool is_follower(const RuleSpec *spec, const MoveSpec *move) {
    return following_sections(spec) >> (move - spec->moves) & 1;
}

static bool has_walls(const RuleSpec *spec) {
    return spec->board.walls || spec_makes_walls(spec);
}

static bool is_one_sided(const MoveSpec *move) {
    return move->sides[BLUE] != move->sides[RED];
}

static Side first_user(const MoveSpec *move) {
    return move->sides[BLUE] ? BLUE : RED;
}

static void add_label(const RuleSpec *spec, const MoveSpec *move, Text *out) {
    if (move->name[0])
        text_addf(out, "%s%s: ", move_noun(move).chars,
                  is_follower(spec, move) ? " (never on its own)" : "");
}

/* Appends "a red king", or which piece it is that makes a follower. */
static void add_mover(const RuleSpec *spec, const MoveSpec *move, Text *out) {
    const char *colour =
        is_one_sided(move) ? side_word(first_user(move)) : NULL;
    const bool follows = is_follower(spec, move);
    const bool is_choosy = colour || is_some_kinds(spec, move->kinds);
    if (follows)
        text_addf(out, "the piece that has just landed%s",
                  is_choosy ? ", if it is now " : "");
    if (!follows || is_choosy)
        add_one_of_kinds(spec, move->kinds, colour, out);
    text_add(out, follows && is_choosy ? ", " : " ");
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
        HOLDS_OWN | HOLDS_ENEMY | (has_walls(spec) ? HOLDS_WALL : 0);
    const bool leaps = move_has_leaps(move);
    const char *squares = leaps ? "square that it touches" : "square";
    if (!(move->over & HOLDS_EMPTY)) {
        text_addf(out, " Every %s on the way must hold ", squares);
        add_contents(move->over, out);
    } else if (!(move->over & obstacles)) {
        text_addf(out, " Every %s on the way must be empty", squares);
    } else if (!(obstacles & ~move->over)) {
        text_add(out, " It may pass over anything");
    } else {
        text_add(out, leaps ? " A square that it touches on the way may hold "
                            : " It may pass over ");
        add_contents(move->over & obstacles, out);
        text_add(out, leaps ? ", but not " : ", but not over ");
        add_contents(obstacles & ~move->over, out);
    }
    text_add(out, ".");
}

static void describe_landing(const RuleSpec *spec, const MoveSpec *move,
                             Text *out) {
    if (move->onto == HOLDS_EMPTY)
        text_add(out, " It must land on an empty square.");
    else if (move->onto == HOLDS_ENEMY)
        text_add(out, " It must land on an enemy piece,");
    else
        text_add(out, " It may land on an empty square or on an enemy piece,");
    if (move->push)
        text_add(out, " which is pushed one step further. That square must be "
                      "empty, or else off the board. Only pushing a piece off "
                      "captures it.");
    else if (move->onto & HOLDS_ENEMY)
        text_add(out, " which is captured and removed.");
    if (move->copy)
        text_addf(out,
                  " What lands is a new %s: the first%s stays where it was.",
                  kind_noun(spec, MAN, 1).chars,
                  spec->kind_count > 1 ? " piece" : "");
}

/* A square that is leapt over plays no part in a capture. */
static const char *victims_of(const MoveSpec *move, CaptureKind kind) {
    if (kind == CAPTURE_JUMPED && move_has_leaps(move))
        return "every enemy piece that it touched on the way, but none that it "
               "leapt";
    return VICTIMS[kind];
}

static unsigned possible_captures(const MoveSpec *move) {
    const bool can_jump = move_passes_squares(move) && move->over & HOLDS_ENEMY;
    return move->captures & ~((unsigned)!can_jump << CAPTURE_JUMPED);
}

static void describe_captures(const MoveSpec *move, Text *out) {
    static const char *const AROUND[] = {
        [AROUND_ORTHOGONAL] = ", along a row or column",
        [AROUND_DIAGONAL] = ", along a diagonal",
        [AROUND_ORTHOGONAL | AROUND_DIAGONAL] =
            ", along a row, column or diagonal"};
    const unsigned captures = possible_captures(move);
    bool is_first = !(move->onto & HOLDS_ENEMY) || move->push;
    for (CaptureKind kind = 0; kind < CAPTURE_KIND_COUNT; kind++) {
        if (!(captures & 1U << kind))
            continue;
        text_addf(out, " It %s %s%s.", is_first ? "captures" : "also captures",
                  victims_of(move, kind),
                  CAPTURES_LOOKING_AROUND >> kind & 1 ? AROUND[move->around]
                                                      : "");
        is_first = false;
    }
    if (captures)
        text_addf(out, " Those pieces %s.",
                  move->converts ? "change sides" : "are removed");
    if (move_has_leaps(move) && !move_passes_squares(move) &&
        (move->push || captures & CAPTURES_IN_LINE))
        text_add(out, " A step here is as long as the move itself, and in line "
                      "with it.");
}

static void describe_hostile(const RuleSpec *spec, const MoveSpec *move,
                             Text *out) {
    if (!(move->captures & CAPTURES_FLANKING) ||
        !(move->hostile[BLUE] | move->hostile[RED]))
        return;
    text_add(out, " In trapping an enemy, ");
    add_zone(&spec->board, move->hostile, move->sides, out);
    text_add(out, " serves as a piece of its own side, if that square is "
                  "empty.");
}

static void describe_needs(const RuleSpec *spec, const MoveSpec *move,
                           Text *out) {
    if (move->needs & NEEDS_CAPTURE)
        text_add(out, " This is allowed only if it captures something.");
    if (move->needs & NEEDS_SUPPORT)
        text_addf(out,
                  " It needs support: it must end up in the bottom row (row "
                  "%d), or directly above a piece%s%s.",
                  spec->board.rows, has_walls(spec) ? " or wall" : "",
                  move->captures && !move->converts ? " that is not captured"
                                                    : "");
}

static void describe_travel(const RuleSpec *spec, const MoveSpec *move,
                            Text *out) {
    add_mover(spec, move, out);
    if (move->puts_wall)
        text_add(out, "stays where it is, and sends out a wall. The wall ");
    describe_steps(move, out);
    text_add(out, ".");
    if (move_has_leaps(move))
        text_add(out, move_passes_squares(move)
                          ? " A step leaps whatever lies between."
                          : " It leaps whatever lies between.");
    if (move->distance == DISTANCE_UNTIL_BLOCKED)
        text_add(out, " It stops only when the next square is taken or off "
                      "the board, and it cannot stay where it is.");
    else if (move_passes_squares(move))
        describe_way(spec, move, out);
    if (move->distance != DISTANCE_UNTIL_BLOCKED || move->copy)
        describe_landing(spec, move, out);
    if (move->repeat)
        text_add(out, " It may do this any number of times as one move, "
                      "changing direction if it likes. The square that it "
                      "started from counts as empty, but it may not finish "
                      "there.");
    add_zone_limit(&spec->board, move->from, move->sides, "start", out);
}

static void describe_placing(const RuleSpec *spec, const MoveSpec *move,
                             Text *out) {
    text_addf(out, "%s places ",
              is_one_sided(move)        ? side_name(first_user(move))
              : is_follower(spec, move) ? "the player"
                                        : "a player");
    if (move->puts_wall)
        text_add(out, "a wall");
    else
        add_one_of_kinds(spec, move_kinds(spec, move), NULL, out);
    text_addf(out, "%s on an empty square.",
              move->puts_wall ? "" : " from their hand");
}

/* Appends sentences that start in lower case. */
static void add_move(const RuleSpec *spec, const MoveSpec *move, Text *out) {
    if (move->from_hand)
        describe_placing(spec, move, out);
    else
        describe_travel(spec, move, out);
    add_zone_limit(&spec->board, move->to, move->sides,
                   move->from_hand ? "go"
                   : move->repeat  ? "finish"
                                   : "land",
                   out);
    if (move->leaves_wall)
        text_add(out, " The square that it started from becomes a wall.");
    describe_captures(move, out);
    describe_hostile(spec, move, out);
    describe_needs(spec, move, out);
    if (move->then && move_is_used(&spec->moves[move->then]))
        text_addf(out,
                  " The same player must then go on with \"%s\", if that is "
                  "possible.",
                  move_noun(&spec->moves[move->then]).chars);
}

void describe_section(const RuleSpec *spec, size_t section, Text *out) {
    const size_t start = out->length;
    add_move(spec, &spec->moves[section], out);
    capitalise_at(out, start);
}

static void add_paragraph(const RuleSpec *spec, const MoveSpec *move,
                          Text *out) {
    const size_t start = out->length;
    add_label(spec, move, out);
    add_move(spec, move, out);
    capitalise_at(out, start);
    text_add(out, "\n");
}

/* Returns where the section could ever bring something that is on `from`. */
static Bitboard ever_reached(const RuleSpec *spec, const MoveSpec *move,
                             Side side, Square from) {
    return move->from_hand && move->sides[side]
               ? move->to[side]
               : move_reach(spec, move, side, from);
}

static bool can_coincide(const RuleSpec *spec, const MoveSpec *first,
                         const MoveSpec *second) {
    const unsigned both_place_walls =
        move_sorts(first) & move_sorts(second) & SORT_PLACE_WALL;
    if (is_follower(spec, first) || is_follower(spec, second) ||
        first->from_hand != second->from_hand ||
        !(both_place_walls |
          (move_kinds(spec, first) & move_kinds(spec, second))))
        return false;
    for (int i = 0; first->onto & second->onto && i < SQUARE_COUNT; i++)
        for (Side side = BLUE; side <= RED; side++)
            if (ever_reached(spec, first, side, (Square)i) &
                ever_reached(spec, second, side, (Square)i))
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

static void describe_what_stays(const RuleSpec *spec, Text *out) {
    unsigned idle = (1U << spec->kind_count) - 1;
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]) && !spec->moves[i].from_hand)
            idle &= ~move_kinds(spec, &spec->moves[i]);
    if (spec_only_places(spec)) {
        text_add(out, "A piece on the board never moves.\n");
        return;
    }
    for (Side side = BLUE; side <= RED; side++)
        if (!(side_sorts(spec, side) & SORT_MOVE))
            text_addf(out, "%s's pieces cannot move.\n", side_name(side));
    if (is_some_kinds(spec, idle)) {
        const size_t start = out->length;
        add_one_of_kinds(spec, idle, NULL, out);
        capitalise_at(out, start);
        text_add(out, " cannot move.\n");
    }
}

static void describe_what_is_shared(const RuleSpec *spec, Text *out) {
    const bool only_places = spec_only_places(spec);
    if (spec_makes_walls(spec))
        text_add(out, "A wall stays for the rest of the game, and no piece "
                      "may enter it.\n");
    if (has_rival_moves(spec))
        text_addf(out,
                  "Where two of these allow the same %s, it is made in the "
                  "way given first.\n",
                  action_noun(spec));
    if (spec_sorts(spec) & SORT_FLANK)
        text_addf(out,
                  "Only the player who %s captures, so it is safe to %s "
                  "between two enemies.\n",
                  only_places ? "places" : "moves",
                  only_places ? "place a piece" : "move");
    if (!spec_has_captures(spec))
        text_add(out, "No piece is ever captured.\n");
}

const char *moves_heading(const RuleSpec *spec) {
    if (spec_only_places(spec))
        return "Placing";
    return spec_sorts(spec) & SORT_PLACE ? "Moving and placing" : "Moving";
}

void describe_moves(const RuleSpec *spec, Text *out) {
    text_addf(out, "# %s\n", moves_heading(spec));
    Text prose = {0};
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]))
            add_paragraph(spec, &spec->moves[i], &prose);
    text_add(out, text_string(&prose));
    describe_bearings(&spec->board, text_string(&prose), out);
    describe_what_stays(spec, out);
    describe_what_is_shared(spec, out);
    text_free(&prose);
}

void describe_follower(const RuleSpec *spec, const Position *position,
                       Text *out) {
    const MoveSpec *move = &spec->moves[position->follower];
    const Notation landed = square_name(position->landed);
    unsigned held = move_kinds(spec, move);
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (!position->hands[position->mover][kind])
            held &= ~(1U << kind);
    if (move->from_hand && move->puts_wall) {
        text_add(out, "place a wall");
    } else if (move->from_hand) {
        text_add(out, "place ");
        add_one_of_kinds(spec, held, NULL, out);
    } else if (move->puts_wall) {
        text_addf(out, "send a wall from %s", landed.chars);
    } else {
        text_addf(out, "%s the piece on %s", move->copy ? "copy" : "move",
                  landed.chars);
    }
}
