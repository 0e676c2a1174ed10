/* What the learned evaluation counts, rather than sees square by square: the
 * armies, and where pieces strike from afar or differ in kind, their attacks.
 * Each tally picks an entry of one table. */
#ifndef AI_GRID_LEARN_TALLIES_H
#define AI_GRID_LEARN_TALLIES_H

#include "grid/engine/attacks.h"

enum {
    MOST_TALLIES = 96,
    HAND_SIZES = 16,
    ARMY_SIZES = SQUARE_COUNT + 1,
    FREEDOMS = 32,
    NEIGHBOURS = 9,
    /* Where each part of the table starts. */
    LEAD_ENTRIES = 0,
    ARMY_ENTRIES = LEAD_ENTRIES + 2 * ARMY_SIZES,
    HAND_ENTRIES = ARMY_ENTRIES + ARMY_SIZES * ARMY_SIZES,
    ATTACK_ENTRIES = HAND_ENTRIES + HAND_SIZES * HAND_SIZES,
    /* The mover's attacks have these parts, and then the other side's. */
    FREEDOM_ENTRIES = 0,
    THREAT_ENTRIES = FREEDOM_ENTRIES + MAX_KINDS * FREEDOMS,
    SIEGE_ENTRIES = THREAT_ENTRIES + MAX_KINDS * MAX_KINDS * 2,
    SIDE_ENTRIES = SIEGE_ENTRIES + 2 * NEIGHBOURS * NEIGHBOURS,
    TALLY_ENTRIES = ATTACK_ENTRIES + SIDE_COUNT * SIDE_ENTRIES
};

/* What is worth counting in one game. Zeroed, only the armies are. */
typedef struct {
    size_t kind_count; /* or 0 if attacks are not counted */
    AttackTable attacks[SIDE_COUNT];
    unsigned royal[SIDE_COUNT];
} TallyPlan;

typedef struct {
    size_t count;
    uint16_t entries[MOST_TALLIES];
} Tallies;

HOT void add_tally(Tallies *tallies, int entry) {
    if (tallies->count < MOST_TALLIES)
        tallies->entries[tallies->count++] = (uint16_t)entry;
}

HOT int below(int limit, int number) {
    return number < limit ? number : limit - 1;
}

/* Tallies how freely each kind of `side` moves, what it threatens, and how the
 * enemy's royal pieces are hemmed in. `covered` is what each side attacks. */
HOT void tally_attacks(const TallyPlan *plan, const Position *position,
                       Side side, const Bitboard attacks[MAX_KINDS],
                       const Bitboard covered[SIDE_COUNT], Tallies *tallies) {
    const int first = ATTACK_ENTRIES + (side != position->mover) * SIDE_ENTRIES;
    const Bitboard enemies = position->pieces[!side];
    for (int kind = 0; kind < (int)plan->kind_count; kind++) {
        add_tally(tallies,
                  first + FREEDOM_ENTRIES + kind * FREEDOMS +
                      below(FREEDOMS, count_squares(attacks[kind] &
                                                    ~position->pieces[side])));
        for (Bitboard victims = attacks[kind] & enemies; victims;) {
            const Square square = take_square(&victims);
            add_tally(tallies, first + THREAT_ENTRIES +
                                   (kind * MAX_KINDS +
                                    (int)position_kind(position, square)) *
                                       2 +
                                   has_square(covered[!side], square));
        }
    }
    const Bitboard royal =
        position_pieces(position, other_side(side), plan->royal[!side]);
    const Bitboard around = neighbours(royal) & position_area(position);
    const int pressure =
        below(NEIGHBOURS, count_squares(around & covered[side]));
    const int escapes =
        below(NEIGHBOURS, count_squares(around & ~covered[side] & ~enemies));
    if (royal)
        add_tally(tallies, first + SIEGE_ENTRIES +
                               (pressure * NEIGHBOURS + escapes) * 2 +
                               ((royal & covered[side]) != 0));
}

HOT void take_tallies(const TallyPlan *plan, const Position *position,
                      Tallies *tallies) {
    const Side mover = position_mover(position), other = other_side(mover);
    const int own = count_squares(position->pieces[mover]);
    const int enemy = count_squares(position->pieces[other]);
    tallies->count = 0;
    add_tally(tallies, LEAD_ENTRIES + SQUARE_COUNT + own - enemy);
    add_tally(tallies, ARMY_ENTRIES + own * ARMY_SIZES + enemy);
    add_tally(tallies, HAND_ENTRIES +
                           below(HAND_SIZES, position_hand(position, mover)) *
                               HAND_SIZES +
                           below(HAND_SIZES, position_hand(position, other)));
    if (!plan->kind_count)
        return;
    Bitboard attacks[SIDE_COUNT][MAX_KINDS], covered[SIDE_COUNT];
    for (Side side = BLUE; side <= RED; side++)
        covered[side] =
            find_attacks(&plan->attacks[side], position, side, attacks[side]);
    for (Side side = BLUE; side <= RED; side++)
        tally_attacks(plan, position, side, attacks[side], covered, tallies);
}

#endif
