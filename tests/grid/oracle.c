/* The oracle's turns: which of the sections' moves are legal, and what comes
 * after them. */
#include "oracle.h"

#include "oracle_landing.h"
#include "oracle_moves.h"
#include "oracle_wins.h"

/* For the moves that are only looked ahead to. */
static OracleActions scratch;

static int piece_count(const Position *position, unsigned side) {
    return count_squares(position->pieces[side]);
}

Position oracle_start(const RuleSpec *spec) {
    Position start = full_board(&spec->board);
    start.mover = (uint8_t)spec->turn.first;
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < spec->kind_count; kind++)
            for (size_t i = 0; i < spec->move_count; i++)
                if (oracle_places(&spec->moves[i], side, kind))
                    start.hands[side][kind] = spec->kinds[kind].hands[side];
    return start;
}

static bool has_move(const RuleSpec *spec, const Position *position) {
    oracle_moves(spec, position, 1, &scratch);
    return scratch.count > 0;
}

static bool is_stuck(const RuleSpec *spec, Position position, Side side) {
    position.mover = (uint8_t)side;
    for (position.die = 1; position.die <= spec->turn.die; position.die++)
        if (has_move(spec, &position))
            return false;
    return true;
}

static bool can_chain(const RuleSpec *spec, Position position, Square piece) {
    position.chain = piece;
    oracle_moves(spec, &position, SIZE_MAX, &scratch);
    for (size_t i = 0; i < scratch.count; i++)
        if (oracle_captured(&position, &scratch.items[i].after))
            return true;
    return false;
}

static void next_turn(const RuleSpec *spec, Position *position) {
    position->mover = !position->mover;
    if (position->turn_number + 1U < spec->turn.length_count)
        position->turn_number++;
    position->quiet_turns =
        position->turn_changed ? 0 : position->quiet_turns + 1;
    position->moves_made = position->die = position->turn_changed = 0;
    position->chain = NO_SQUARE;
}

static void count_move(const RuleSpec *spec, Position *position) {
    const int length = spec->turn.moves_by_die
                           ? position->die
                           : spec->turn.lengths[position->turn_number];
    position->chain = NO_SQUARE;
    if (++position->moves_made == length || !has_move(spec, position))
        next_turn(spec, position);
}

/* Makes the move's follower due, if it has one that is possible. */
static bool start_follower(const RuleSpec *spec, OracleAction *move) {
    Position due = move->after;
    due.follower = spec->moves[move->action.detail].then;
    due.landed = move->action.to;
    if (!due.follower || !has_move(spec, &due))
        return false;
    move->after = due;
    return true;
}

static void follow_move(const RuleSpec *spec, const Position *before,
                        OracleAction *move) {
    Position *after = &move->after;
    after->follower = after->landed = 0;
    if (piece_count(after, BLUE) != piece_count(before, BLUE) ||
        piece_count(after, RED) != piece_count(before, RED))
        after->turn_changed = true;
    if (is_over(oracle_win(spec, after, position_mover(before))))
        next_turn(spec, after);
    else if (spec->turn.chain != CHAIN_NO && oracle_captured(before, after) &&
             !move->promotes && can_chain(spec, *after, move->action.to))
        after->chain = move->action.to;
    else if (!start_follower(spec, move))
        count_move(spec, after);
}

static bool places(const Position *position, const OracleAction *move) {
    (void)position;
    return is_placement(move->action);
}

static bool captures(const Position *position, const OracleAction *move) {
    return oracle_captured(position, &move->after);
}

/* Keeps only the moves that pass `test`, unless none does. */
static void prefer(bool (*test)(const Position *, const OracleAction *),
                   const Position *position, OracleActions *moves) {
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++)
        if (test(position, &moves->items[i]))
            moves->items[kept++] = moves->items[i];
    if (kept)
        moves->count = kept;
}

static void legal_moves(const RuleSpec *spec, const Position *position,
                        OracleActions *moves) {
    oracle_moves(spec, position, SIZE_MAX, moves);
    if (spec->turn.place_first && !position->follower)
        prefer(places, position, moves);
    if (position->chain != NO_SQUARE ||
        (spec->turn.must_capture && !position->follower))
        prefer(captures, position, moves);
    for (size_t i = 0; i < moves->count; i++)
        follow_move(spec, position, &moves->items[i]);
}

static bool turns_start_with_a_roll(const RuleSpec *spec) {
    for (size_t i = 0; i < spec->move_count; i++)
        if (spec->moves[i].distance == DISTANCE_DIE &&
            (spec->moves[i].sides[BLUE] || spec->moves[i].sides[RED]))
            return true;
    return spec->turn.moves_by_die;
}

void oracle_actions(const RuleSpec *spec, const Position *position,
                    OracleActions *actions) {
    OracleAction other = {{.kind = GRID_PASS}, .after = *position};
    actions->count = 0;
    if (!turns_start_with_a_roll(spec) || position->die) {
        legal_moves(spec, position, actions);
    } else if (!is_stuck(spec, *position, position_mover(position))) {
        other.action.kind = GRID_ROLL;
        while (other.after.die < spec->turn.die) {
            other.action.detail = ++other.after.die;
            actions->items[actions->count++] = other;
        }
    }
    if (!actions->count)
        next_turn(spec, &other.after);
    else if (position->chain != NO_SQUARE && spec->turn.chain == CHAIN_OPTIONAL)
        count_move(spec, &other.after);
    else
        return;
    actions->items[actions->count++] = other;
}

static Outcome stuck_outcome(const RuleSpec *spec, const Position *position) {
    const Side mover = position_mover(position);
    const Result results[] = {[STUCK_LOSE] = win_for(other_side(mover)),
                              [STUCK_WIN] = win_for(mover),
                              [STUCK_DRAW] = RESULT_DRAW};
    const int lead = piece_count(position, BLUE) - piece_count(position, RED);
    if (!is_stuck(spec, *position, mover))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    if (spec->end.stuck != STUCK_PASS)
        return (Outcome){results[spec->end.stuck], ENDING_STUCK};
    if (!is_stuck(spec, *position, other_side(mover)))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    return (Outcome){lead > 0   ? RESULT_BLUE
                     : lead < 0 ? RESULT_RED
                                : RESULT_DRAW,
                     ENDING_MOST_PIECES};
}

bool oracle_alike(const Position *first, const Position *second) {
    return first->mover == second->mover && first->walls == second->walls &&
           !memcmp(first->pieces, second->pieces, sizeof first->pieces) &&
           !memcmp(first->kinds, second->kinds, sizeof first->kinds) &&
           !memcmp(first->hands, second->hands, sizeof first->hands);
}

Outcome oracle_judge(const RuleSpec *spec, const Position *positions,
                     size_t count) {
    const Position *now = &positions[count - 1];
    if (!position_starts_turn(now))
        return (Outcome){RESULT_NONE, ENDING_NONE};
    Outcome outcome = oracle_win(spec, now, other_side(position_mover(now)));
    if (!is_over(outcome))
        outcome = stuck_outcome(spec, now);
    if (is_over(outcome))
        return outcome;
    uint32_t seen = 0;
    for (const Position *then = positions; then <= now; then++)
        seen += position_starts_turn(then) && oracle_alike(then, now);
    if (spec->end.repetitions && seen >= spec->end.repetitions)
        return (Outcome){RESULT_DRAW, ENDING_REPETITIONS};
    if (spec->end.quiet_turns && now->quiet_turns >= spec->end.quiet_turns)
        return (Outcome){RESULT_DRAW, ENDING_QUIET_TURNS};
    return outcome;
}
