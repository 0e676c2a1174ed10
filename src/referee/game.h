/* A game of any kind: its rules, states and actions. All that differs between
 * kinds is in a GameType, so nothing else need ask which it has. */
#ifndef REFEREE_GAME_H
#define REFEREE_GAME_H

#include "ai/player.h"
#include "grid/file/load.h"
#include "grid/rules.h"
#include "pig/pig.h"
#include "referee/save/preamble.h"

/* Displays colour these wherever they stand in a picture. */
#define BLUE_GLYPH "●"
#define RED_GLYPH "◆"
#define EMPTY_GLYPH "·"
#define WALL_GLYPH "■"

typedef union {
    Position grid;
    PigState pig;
} State;

typedef enum { ACTION_GRID, ACTION_PIG, ACTION_RESIGN, ACTION_DRAW } ActionKind;

typedef struct {
    ActionKind kind;
    Side side;
    GridAction grid;
    PigAction pig;
} Action;

/* An action and what it led to. */
typedef struct {
    Action action;
    State state;
    Outcome outcome;
    uint32_t dice_rolled; /* in the whole game so far */
} Step;

typedef struct {
    char chars[16];
} ActionName;

/* The several actions that one typed chain can be. */
typedef struct {
    size_t count;
    Action actions[64];
} Actions;

/* What a game that is being played waits for. */
typedef enum {
    DUE_NOTHING,   /* the game is over */
    DUE_PERSON,    /* the mover, a person, must decide */
    DUE_CONTINUE,  /* Pig waits for anyone's `y`; at length 0, the welcome */
    DUE_DICE,      /* real dice must be typed: referee_enter_dice() */
    DUE_AUTOMATIC, /* referee_advance() will act */
    DUE_PAUSED     /* it would, but the computers are paused */
} Due;

/* The words for one player in a sentence. */
typedef struct {
    const char *subject;     /* to start one: "You", "The computer", "Red" */
    const char *object;      /* further in: "you", "the computer", "Red" */
    const char *verb_ending; /* "" or "s" */
    const char *possessive;
    const char *has;
} Naming;

typedef struct GameType GameType;

typedef struct {
    const GameType *type;
    GameKind kind; /* its type's, to index the tables of other layers */
    Rules *grid;   /* NULL in Pig */
    PigRules pig;
    const char *title; /* lasts as long as the rules */
    State start;
    size_t dice; /* in a roll; 0 in a game without chance */
    unsigned highest_face;
    /* The name or absolute path that loads it again, or NULL if the rules are
     * known only from a saved game. */
    char *source;
    char **overrides;
    size_t override_count;
    RuleSources files;    /* the user's files that it was read from */
    uint64_t files_stamp; /* their sources_stamp() at the time */
} Game;

/* Departures from a game's own rules. Zeroed, there are none. */
typedef struct {
    Overrides overrides;
    int goal; /* for Pig */
} Changes;

/* A console command that a kind of game does not have, or not just now. */
typedef struct {
    const char *command, *refusal;
    Due when; /* DUE_NOTHING for always */
} BarredCommand;

/* What a kind of game says to people, and lets them type. Each function appends
 * to `out`, and `names` has an entry for each side. */
typedef struct {
    const char *name;            /* as in "That is not a move in Pig" */
    const char *yes, *no;        /* the commands that `y` and `n` stand for */
    const BarredCommand *barred; /* ends with a zeroed row */
    bool names_awaited_player;   /* to the console of the other */

    void (*rules)(const Game *game, Text *out);
    void (*aim)(const Game *game, Side side, Text *out);
    void (*picture)(const Game *game, const State *state, bool turned,
                    Text *out);
    /* Completes "Type ", as "y, n or help" does. */
    void (*what_to_type)(const Game *game, Text *out);
    /* The first lines of the help; NULL if no move is typed. */
    void (*move_help)(const Game *game, Text *out);
    void (*how_to_type)(const Game *game, const State *state, Side side,
                        Text *out);
    /* Asks for a decision. `mover` is NULL where the reader is "you". */
    void (*prompt)(const Game *game, const State *state, const char *mover,
                   Text *out);
    /* Tells of `step`, which is no concession and follows step[-1]. */
    void (*action)(const Game *game, const Step *step, const Naming *names,
                   Text *out);
    /* Tells which rule ended the game at `step`. */
    void (*ending)(const Game *game, const Step *step, const Naming *names,
                   Text *out);

    /* The rest may be NULL. With `welcome`, which tells how each seat plays, a
     * new game opens with its rules in place of its picture. */
    void (*welcome)(const Player *seats, const Naming *names, Text *out);
    void (*scores)(const State *state, const Naming *names, Text *out);
    /* Tells whether people must type `y` after `last`, or with NULL at the
     * start. */
    bool (*waits_after)(const Action *last, bool was_by_person);
} Dialogue;

extern const Dialogue GRID_DIALOGUE, PIG_DIALOGUE;

struct GameType {
    /* If so, `grid` is the part of a State that is used, and a game may start
     * from any position. */
    bool has_board;
    Player usual_seats[SIDE_COUNT];
    const Dialogue *dialogue;
    bool (*takes_changes)(const Game *game, Changes changes, Text *why);
    /* May be NULL. Refuses a player of this kind of game for these rules. */
    bool (*admits)(const Game *game, Player player, Text *why);
    /* Chooses the player whose decisions are the hints, if there can be any. */
    bool (*adviser)(const Game *game, Player *player, Text *why);

    Side (*mover)(const State *state);
    /* Returns the legal actions, rolls first and less their side, to free(). */
    Action *(*actions)(const Game *game, const State *state, size_t *count);
    /* Reads actions, less their side. */
    bool (*parse)(const char *text, Actions *actions, Text *why);
    /* Completes and makes `*action`, or leaves `*state` alone and says why. */
    bool (*play)(const Game *game, State *state, Action *action, Text *why);
    Outcome (*judge)(const Game *game, const State *state, const Past *past);
    /* Counts the sequences of `depth` actions that can follow steps[length]. */
    uint64_t (*perft)(const Game *game, const Step *steps, size_t length,
                      unsigned depth);

    /* What a saved game's `kind` says: for rules in C, the second. */
    const char *saved_as[2];
    /* Appends the fields and the rules that this kind adds to a saved game. */
    void (*write_header)(const Game *game, const State *start, Text *out);
    /* Reads them back, under changes that the game takes. */
    bool (*read_header)(const Preamble *preamble, Changes changes, Game *game);
};

/* Returns "A2-A3", "roll:2,4", "hold", "pass", "resign:red" or "draw". */
ActionName action_name(Action action);

/* Copies out the faces of a roll and returns how many; 0 if it is no roll. */
size_t action_faces(Action action, uint8_t faces[PIG_MAX_DICE]);

/* Tells whether chance decides what `action` does. */
bool action_is_roll(Action action);

/* Tells whether `action` moves a piece, or places a piece or a wall. */
bool action_is_move(Action action);

/* Tells whether `action` ends the game by choice, rather than by its rules. */
bool action_concedes(Action action);

/* Returns the words for a side that is known only by its colour. */
Naming naming_by_colour(Side side);

/* Returns a number that changes whenever one of the files does. */
uint64_t sources_stamp(const RuleSources *files);

/* Returns a copy, which shares the compiled rules. */
Game game_copy(const Game *game);

/* Leaves the game zeroed, and may be given one that is. */
void game_free(Game *game);

/* Returns the name for people: "Lines of Action". */
const char *game_title(const Game *game);

/* Returns the name for scripts: its source, or failing that its title. */
const char *game_word(const Game *game);

/* Returns the path of the user's rules file, or NULL if there is none. */
const char *game_rules_file(const Game *game);

/* Tells whether the rules are functions in C, with no file behind them. */
bool game_is_plugin(const Game *game);

/* Tells whether it has positions: to draw, set up, search and give as text. */
bool game_has_board(const Game *game);

/* Returns the rules as a file has them, or NULL if they cannot be written. */
const RuleSpec *game_spec(const Game *game, Text *why);

/* Tells whether `player` knows this kind of game, and can manage its rules. */
bool game_suits_player(const Game *game, Player player, Text *why);

/* Returns whose turn it is, or would be if the game were not over. */
Side game_mover(const Game *game, const State *state);

/* Tells whether the mover has no choice, but to roll or to pass, and gives the
 * first legal action, less its side. */
bool game_forces(const Game *game, const State *state, Action *action);

/* Makes one side's chain on `state`, which a refusal may leave part way. */
bool game_rehearse(const Game *game, State *state, const Actions *chain,
                   Text *why);

/* Appends the rules in plain English, in the form of describe_rules(). */
void game_describe(const Game *game, Text *out);

/* Appends one short sentence on how `side` wins. */
void game_aim(const Game *game, Side side, Text *out);

/* Appends the board, or the scores, in lines of characters. A1 is at the top
 * left, or if `turned`, at the bottom right, as Blue sees it. */
void game_picture(const Game *game, const State *state, bool turned, Text *out);

/* Appends why the game ended at `step`. `names` has an entry for each side. */
void game_ending(const Game *game, const Step *step, const Naming *names,
                 Text *out);

#endif
