#include "lab/idle_keys.h"

#include "grid/file/setting.h"
#include "grid/traits.h"

static void warn_if(bool is_idle, const RuleSpec *spec, size_t move, KeyId key,
                    const char *reason, Text *warnings) {
    if (!is_idle)
        return;
    text_add(warnings, "'");
    setting_write(spec, move, key, warnings);
    text_add(warnings, "'");
    if (KEYS[key].section == SECTION_MOVE) {
        text_add(warnings, " in ");
        move_heading_write(&spec->moves[move], warnings);
    }
    text_addf(warnings, " %s\n", reason);
}

static void check_move(const RuleSpec *spec, size_t index, Text *warnings) {
    const MoveSpec *move = &spec->moves[index], usual = move_spec_default();
    const bool passes = move_passes_squares(move);
    warn_if(move->over != usual.over && !passes, spec, index, KEY_OVER,
            "has no effect: a single step passes over nothing. Raise "
            "'distance'.",
            warnings);
    warn_if(move->captures & 1U << CAPTURE_JUMPED &&
                !(passes && move->over & HOLDS_ENEMY),
            spec, index, KEY_CAPTURES,
            "can never jump an enemy. That needs a 'distance' of 2 or more, "
            "and 'enemy' in 'over'.",
            warnings);
    warn_if(move->around != usual.around &&
                !(move->captures & CAPTURES_LOOKING_AROUND),
            spec, index, KEY_AROUND,
            "has no effect. It needs 'captures' to be flanked, flanked-line, "
            "between or adjacent.",
            warnings);
    warn_if(move->converts && !move->captures, spec, index, KEY_CAPTURED,
            "has no effect without 'captures': a piece that is landed on is "
            "never converted.",
            warnings);
}

/* What the moves of a game can do to the pieces of one side. */
typedef struct {
    bool multiply;
    bool appear_anywhere; /* by being pushed or converted */
} Fortunes;

static Fortunes fortunes_of(const RuleSpec *spec, Side side) {
    Fortunes fortunes = {false, false};
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        const bool converts = move->converts && move->captures;
        fortunes.multiply |= move->sides[side] && (move->copy || converts);
        fortunes.appear_anywhere |=
            (move->sides[side] && converts) ||
            (move->sides[other_side(side)] && move->push);
    }
    return fortunes;
}

static Bitboard ever_reached(const RuleSpec *spec, Side side) {
    if (fortunes_of(spec, side).appear_anywhere)
        return ~spec->board.walls;
    Bitboard reached = spec->board.pieces[side];
    for (Bitboard frontier = reached; frontier;) {
        const Square from = take_square(&frontier);
        for (size_t i = 0; i < spec->move_count; i++) {
            const Bitboard next = move_reach(spec, &spec->moves[i], side, from);
            frontier |= next & ~reached;
            reached |= next;
        }
    }
    return reached;
}

static int most_pieces(const RuleSpec *spec, Side side) {
    const int start = count_squares(spec->board.pieces[side]);
    return start && fortunes_of(spec, side).multiply ? SQUARE_COUNT : start;
}

static bool can_fill_goal(const RuleSpec *spec, Side side) {
    int needed = spec->end.goal_pieces;
    if (needed == ALL_PIECES)
        needed = side_can_capture(spec, other_side(side))
                     ? 1
                     : count_squares(spec->board.pieces[side]);
    const Bitboard open = spec->end.goals[side] & ever_reached(spec, side);
    return open && needed <= count_squares(open) &&
           needed <= most_pieces(spec, side);
}

static bool can_make_line(const RuleSpec *spec, Side side) {
    const int line = spec->end.line;
    return line && line <= most_pieces(spec, side) &&
           (line <= spec->board.columns || line <= spec->board.rows);
}

bool has_way_to_win(const RuleSpec *spec, Side side) {
    return can_fill_goal(spec, side) || can_make_line(spec, side) ||
           (spec->end.connected && spec->board.pieces[side]) ||
           (spec->end.min_pieces && side_can_capture(spec, side));
}

static void check_goals(const RuleSpec *spec, Text *warnings) {
    const EndSpec *end = &spec->end;
    warn_if(end->goal_pieces != 1 && !end->goals[BLUE] && !end->goals[RED],
            spec, 0, KEY_GOAL_PIECES, "has no effect without a 'goal'.",
            warnings);
    for (Side side = BLUE; side <= RED; side++) {
        if (!end->goals[side] || can_fill_goal(spec, side))
            continue;
        const bool is_reached = end->goals[side] & ever_reached(spec, side);
        Text reason = {0};
        text_addf(&reason, "can never be met by %s: %s", side_name(side),
                  is_reached ? "it has too few pieces, or too few goal squares "
                               "that it can reach."
                             : "its moves do not lead there. Check "
                               "'directions', 'distance' and the walls.");
        warn_if(true, spec, 0,
                is_reached ? KEY_GOAL_PIECES : goal_key(spec, side),
                text_string(&reason), warnings);
        text_free(&reason);
    }
}

void warn_of_idle_keys(const RuleSpec *spec, Text *warnings) {
    static const char NO_CAPTURES[] =
        "has no effect, since no move captures. Give one 'captures', or "
        "'enemy' in 'onto'.";
    const bool is_peaceful =
        !side_can_capture(spec, BLUE) && !side_can_capture(spec, RED);
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]))
            check_move(spec, i, warnings);
    warn_if(spec->turn.die != DIE_FACES && !spec_uses_die(spec), spec, 0,
            KEY_DIE, "has no effect until 'moves' or a 'distance' is die.",
            warnings);
    warn_if(is_peaceful && spec->turn.must_capture, spec, 0, KEY_MUST_CAPTURE,
            NO_CAPTURES, warnings);
    warn_if(is_peaceful && spec->turn.chain != CHAIN_NO, spec, 0, KEY_CHAIN,
            NO_CAPTURES, warnings);
    check_goals(spec, warnings);
    warn_if(spec->end.line && !can_make_line(spec, BLUE) &&
                !can_make_line(spec, RED),
            spec, 0, KEY_LINE,
            "can never be met: the board or the armies are too small for it.",
            warnings);
    warn_if(is_peaceful && spec->end.min_pieces &&
                most_pieces(spec, BLUE) >= spec->end.min_pieces &&
                most_pieces(spec, RED) >= spec->end.min_pieces,
            spec, 0, KEY_MIN_PIECES, NO_CAPTURES, warnings);
}
