/* Rules that ask three C functions. The functions only ever see copies, and
 * only the pieces are read back, so a careless plug-in can harm nothing. */
#include "grid/engine/judging.h"
#include "grid/strategy.h"

static char column_letter(Square square) {
    return (char)('A' + column_of(square));
}

static char row_digit(Square square) {
    return (char)('1' + row_of(square));
}

static void settle(const Rules *rules, Position *position) {
    const Position copy = *position;
    const char verdict = rules->functions->has_won(&copy);
    position->result = verdict == 'B'   ? RESULT_BLUE
                       : verdict == 'R' ? RESULT_RED
                       : verdict == 'D' ? RESULT_DRAW
                                        : RESULT_NONE;
    /* The basic game's has_won is known to mean a goal. */
    const Ending ending = rules->twin ? ENDING_GOAL : ENDING_HAS_WON;
    position->ending = (uint8_t)(position->result ? ending : ENDING_NONE);
}

/* Calls make_move, and leaves `position` alone if that refuses. */
static bool try_move(const Rules *rules, Position *position, Square from,
                     Square target) {
    Position copy = *position;
    if (!rules->functions->make_move(&copy, position->mover + 1,
                                     column_letter(from), row_digit(from),
                                     column_letter(target), row_digit(target)))
        return false;
    position->pieces[BLUE] = copy.pieces[BLUE];
    position->pieces[RED] = copy.pieces[RED];
    if (!copy.moves_made)
        position->mover ^= 1;
    return true;
}

/* Returns those of `candidates` to which both validate_move and make_move let
 * the mover go from `from`. */
static Bitboard accepted(const Rules *rules, const Position *position,
                         Square from, Bitboard candidates) {
    const Position copy = *position;
    Bitboard found = 0;
    for (Bitboard rest = position->result ? 0 : candidates; rest;) {
        const Square target = take_square(&rest);
        if (!rules->functions->validate_move(
                &copy, position->mover + 1, column_letter(from),
                row_digit(from), column_letter(target), row_digit(target)))
            continue;
        Position trial = *position;
        if (try_move(rules, &trial, from, target))
            found |= square_bit(target);
    }
    return found;
}

static Bitboard targets(const Rules *rules, const Position *position,
                        Square from) {
    return accepted(rules, position, from, position_area(position));
}

static bool allow_move(const Rules *rules, const Position *position,
                       GridAction *move) {
    if (!accepted(rules, position, move->from, square_bit(move->to)))
        return false;
    move->detail = 0;
    return true;
}

static void actions(const Rules *rules, const Position *position,
                    GridActionList *list) {
    list->count = 0;
    for (Bitboard origins = position_area(position); origins;) {
        const Square from = take_square(&origins);
        for (Bitboard rest = targets(rules, position, from); rest;)
            list->actions[list->count++] = (GridAction){
                .kind = GRID_MOVE, .from = from, .to = take_square(&rest)};
    }
}

static size_t count_actions(const Rules *rules, const Position *position) {
    GridActionList list;
    actions(rules, position, &list);
    return list.count;
}

static void apply(const Rules *rules, Position *position, GridAction move) {
    if (try_move(rules, position, move.from, move.to))
        settle(rules, position);
}

/* A move may start and end anywhere, but is soonest found from the mover's
 * pieces, and to a square next door. */
static bool has_move(const Rules *rules, const Position *position) {
    const Bitboard area = position_area(position);
    const Bitboard own = position->pieces[position->mover];
    const Bitboard empty = position_empty(position);
    for (Bitboard rest = own; rest;) {
        const Square from = take_square(&rest);
        if (accepted(rules, position, from,
                     neighbours(square_bit(from)) & empty))
            return true;
    }
    for (Bitboard rest = own; rest;)
        if (targets(rules, position, take_square(&rest)))
            return true;
    for (Bitboard rest = area & ~own; rest;)
        if (targets(rules, position, take_square(&rest)))
            return true;
    return false;
}

static Outcome judge(const Rules *rules, const Position *position,
                     const Past *past) {
    (void)past;
    const Side mover = position_mover(position);
    if (position->result || has_move(rules, position))
        return recorded_outcome(position);
    return (Outcome){win_for(other_side(mover)), ENDING_STUCK};
}

/* The functions do not say what a move did, so compare before and after. */
static MoveEffect effect(const Rules *rules, const Position *position,
                         GridAction move) {
    const Side mover = position_mover(position);
    const Side enemy = other_side(mover);
    Position after = *position;
    try_move(rules, &after, move.from, move.to);
    const Bitboard lost = position->pieces[enemy] & ~after.pieces[enemy];
    const Bitboard converted =
        lost & after.pieces[mover] & ~square_bit(move.to);
    const Bitboard stayed = position->pieces[mover] & after.pieces[mover];
    return (MoveEffect){.copied = has_square(stayed, move.from),
                        .removed = lost & ~converted,
                        .converted = converted,
                        .pushed_from = NO_SQUARE,
                        .pushed_to = NO_SQUARE,
                        .wall = NO_SQUARE};
}

static Playout playout(const Rules *rules, Position *position, Past *past,
                       Random *random, uint32_t limit) {
    GridActionList list;
    uint32_t length = 0;
    for (; length < limit; length++) {
        actions(rules, position, &list);
        if (!list.count)
            break;
        apply(rules, position,
              list.actions[random_below(random, (uint32_t)list.count)]);
    }
    return (Playout){judge(rules, position, past), length};
}

const Strategy THREE_FUNCTIONS = {.settle = settle,
                                  .actions = actions,
                                  .count_actions = count_actions,
                                  .allow_move = allow_move,
                                  .apply = apply,
                                  .judge = judge,
                                  .targets = targets,
                                  .effect = effect,
                                  .playout = playout};
