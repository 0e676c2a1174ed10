/* Running and observing the game. There is one game, on one board, and these
 * functions must all be called from the same thread. */
#ifndef PARLOUR_GAME_H
#define PARLOUR_GAME_H

#include "parlour/rules.h"

#ifdef __cplusplus
extern "C" {
#endif

/* parlour_error() explains anything but PARLOUR_OK. */
typedef enum parlour_status {
    PARLOUR_OK = 0,
    PARLOUR_REFUSED = 1, /* the rules or the state of the game forbid it */
    PARLOUR_INVALID = 2  /* a bad name, file, struct or argument */
} parlour_status;

/* Returns the cause of the last failure, which lasts until the next. */
PARLOUR_API const char *parlour_error(void);

/* Makes `rules`, which must last as long as the program, known by its name to
 * parlour_new_game() and to saved games. */
PARLOUR_API parlour_status parlour_define_rules(const parlour_rules *rules);

/* Starts a game: a shipped or defined name, or a rules file. */
PARLOUR_API parlour_status parlour_new_game(const char *game);

/* Seats a player, such as "human" or "medium", as player 1 or 2. */
PARLOUR_API parlour_status parlour_seat(int player, const char *who);

/* Makes an action for player 1 or 2: "A2-A3", "D3", "K@D3", "pass", "hold",
 * "resign", "draw", "roll" for fair dice, or "roll:2,4" for given ones. */
PARLOUR_API parlour_status parlour_play(int player, const char *action);

/* Rolls dice and lets computers move until a person is needed, the game ends,
 * or two computers have made 1000 actions. Pig waits for `y` only while a
 * player's console exists. */
PARLOUR_API parlour_status parlour_advance(void);

/* Returns 'B' or 'R' for the winner, 'D' for a draw, and otherwise '-'. */
PARLOUR_API char parlour_result(void);

/* Returns the board. It is the same object for everyone and for ever, and has
 * no squares while no grid game is being played. */
PARLOUR_API const parlour_position *parlour_board(void);

/* Returns the kind of the piece on a square of the board, as its rules name it:
 * "king", or "man" for the plain piece. Returns NULL where there is no piece.
 * The name lasts until another game starts, or the rules are reloaded. */
PARLOUR_API const char *parlour_board_kind(char col, char row);

/* Code that is told what happens, after the board has changed. It may detach
 * itself while being called, but may not play. Either function may be NULL. */
typedef struct parlour_observer {
    unsigned version; /* PARLOUR_API_VERSION */
    size_t size;      /* sizeof(parlour_observer) */
    void *context;

    /* Called for every move of a piece, with what make_move was given. For a
     * piece or wall that is placed, both squares are the same. */
    void (*on_move)(void *context, int player, char col_from, char row_from,
                    char col_to, char row_to);

    /* Called with each line that --log would write, such as "red roll:2,4",
     * "undo" or "result blue". Later releases may add kinds of line. */
    void (*on_event)(void *context, const char *line);
} parlour_observer;

/* Attaches `observer`, which must last until it is detached. */
PARLOUR_API parlour_status parlour_attach(const parlour_observer *observer);

/* Detaches `observer`, if it is attached. */
PARLOUR_API void parlour_detach(const parlour_observer *observer);

#ifdef __cplusplus
}
#endif

#endif
