/* Rules for the grid game, written as three functions.
 *
 * A square is a column 'A' to 'H' and a row '1' to '8', with A1 at the top
 * left. Player 1 is Blue and player 2 is Red. */
#ifndef PARLOUR_RULES_H
#define PARLOUR_RULES_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PARLOUR_API __attribute__((visibility("default")))

/* Every struct that a program fills in starts with this number and its own
 * size, so that later releases can add members. */
#define PARLOUR_API_VERSION 1

/* The pieces on a board, and whose turn it is. */
typedef struct parlour_position parlour_position;

/* Returns the width of the board. */
PARLOUR_API int parlour_position_columns(const parlour_position *position);

/* Returns the height of the board. */
PARLOUR_API int parlour_position_rows(const parlour_position *position);

/* Returns the player to move: 1 or 2. */
PARLOUR_API int parlour_position_player(const parlour_position *position);

/* Returns 'B', 'R', '.' for an empty square, 'X' for a wall, or '\0' for a
 * square that is off the board. */
PARLOUR_API char parlour_position_get(const parlour_position *position,
                                      char col, char row);

/* Puts 'B' or 'R' on a square, or removes its piece with '.'. Returns false,
 * with nothing changed, for anything else, a wall, or a square off the board.
 */
PARLOUR_API bool parlour_position_set(parlour_position *position, char col,
                                      char row, char piece);

/* Called from make_move, gives the same player the next move too. */
PARLOUR_API void parlour_position_keep_turn(parlour_position *position);

/* A rule set. Several threads call its functions at once, on copies of the
 * board and on imagined positions, so they must keep no state of their own. */
typedef struct parlour_rules {
    unsigned version; /* PARLOUR_API_VERSION */
    size_t size;      /* sizeof(parlour_rules) */
    const char *name;
    const char *about; /* the rules in plain words, or NULL */

    /* The starting position, such as "BBB/3/RRR b". NULL is the basic one. */
    const char *start;

    /* Returns 'B' or 'R' for a winner, 'D' for a draw, and otherwise '-'. A
     * player with no legal move loses if this names nobody. */
    char (*has_won)(const parlour_position *position);

    /* Tells whether `player` may make the move. */
    bool (*validate_move)(const parlour_position *position, int player,
                          char col_from, char row_from, char col_to,
                          char row_to);

    /* Makes the move and removes what it captures; the turn then passes.
     * Returns false, with nothing changed, if the move is not legal. */
    bool (*make_move)(parlour_position *position, int player, char col_from,
                      char row_from, char col_to, char row_to);
} parlour_rules;

#ifdef __cplusplus
}
#endif

#endif
