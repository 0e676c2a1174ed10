/* What the learned evaluation looks at, chosen from the rules alone.
 *
 * The mover sees each square in one of a few *states*. A state on a square is
 * an *input*. A *tuple* is a few squares whose states, read as the digits of a
 * number, pick an entry of a table. Tuples of one *shape* share what they
 * learn, wherever they lie and however the board is turned. */
#ifndef AI_GRID_LEARN_PATTERNS_H
#define AI_GRID_LEARN_PATTERNS_H

#include "ai/grid/learn/tallies.h"
#include "grid/rules.h"

/* The mover's kind K is STATE_OWN + 2K, and the enemy's is one more. */
enum { STATE_EMPTY, STATE_WALL, STATE_OWN, STATE_ENEMY };

enum {
    MOST_STATES = STATE_OWN + 2 * MAX_KINDS,
    /* The inputs of an empty square are not needed, so they tell of the turn;
     * those of one more state, of the piece that must act. */
    NO_INPUT = 0,
    MOST_INPUTS = (MOST_STATES + 1) * SQUARE_COUNT,
    MOST_ACTIVE_INPUTS = SQUARE_COUNT + 2,
    MOST_TUPLES = 255,
    MOST_SHAPES = 32
};

/* Rows of 16-bit numbers are summed STRIDE lanes at a time, in VECTORS parts.
 */
typedef uint16_t Lanes __attribute__((vector_size(32), aligned(2), may_alias));

enum { STRIDE = 64, VECTORS = STRIDE * sizeof(uint16_t) / sizeof(Lanes) };

typedef struct {
    uint32_t size, shared_at;
    bool is_local; /* where a tuple lies matters too, so each place has a table
                    */
    uint16_t
        *canonical; /* for each entry, the least that it can be turned to */
} Shape;

typedef struct {
    uint32_t at;
    uint8_t shape;
} PatternTable;

typedef struct {
    size_t state_count, input_count;
    size_t view_count; /* 1 if both sides play alike, and otherwise 2 */
    size_t symmetry_count;
    /* Where each mover sees each square, under each symmetry of the rules. */
    Square seen_at[SIDE_COUNT][SYMMETRY_COUNT][SQUARE_COUNT];
    const TurnSpec *turn; /* NULL for rules in C */
    TallyPlan tallies;    /* whose entries come first in the tables */
    size_t shape_count, table_count, tuple_count;
    uint32_t shared_size, tables_size;
    Shape shapes[MOST_SHAPES];
    PatternTable tables[MOST_TUPLES];
    uint8_t table_of[MOST_TUPLES];
    /* What each input adds to each tuple's entry. NO_INPUT's are the entries on
     * an empty board. */
    uint16_t steps[MOST_INPUTS][MOST_TUPLES + 1];
} Patterns;

/* Chooses the patterns for `rules`, which must outlive them. */
Patterns *patterns_choose(const Rules *rules);

/* Does nothing with NULL. */
void patterns_free(Patterns *patterns);

/* Returns which set of weights judges for `mover`. */
static inline size_t view_of(const Patterns *patterns, Side mover) {
    return patterns->view_count > 1 ? mover : 0;
}

/* Returns the input of `square`, which the mover sees at `seen`. */
static inline uint16_t square_input(const Position *position, Square square,
                                    Square seen) {
    const unsigned own = has_square(position->pieces[position->mover], square);
    const unsigned enemy =
        has_square(position->pieces[!position->mover], square);
    const unsigned state = has_square(position->walls, square) +
                           STATE_OWN * own + STATE_ENEMY * enemy +
                           2 * position_kind(position, square);
    return (uint16_t)(state ? state * SQUARE_COUNT + seen : NO_INPUT);
}

/* Returns the input that tells how far the turn has got. There always is one.
 */
uint16_t turn_input(const Patterns *patterns, const Position *position);

/* Returns the input of the piece that must act, or NO_INPUT. */
static inline uint16_t actor_input(const Patterns *patterns,
                                   const Position *position,
                                   const Square seen_at[SQUARE_COUNT]) {
    const Square actor =
        position->follower ? position->landed : position->chain;
    return (uint16_t)(actor == NO_SQUARE
                          ? NO_INPUT
                          : patterns->state_count * SQUARE_COUNT +
                                seen_at[actor]);
}

#endif
