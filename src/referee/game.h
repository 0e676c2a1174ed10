/* A choice of game: which rules, and where they came from. */
#ifndef REFEREE_GAME_H
#define REFEREE_GAME_H

#include "ai/player.h"
#include "grid/file/load.h"
#include "grid/rules.h"
#include "pig/pig.h"
#include "referee/step.h"
#include "referee/text_board.h"

typedef struct {
    GameKind kind;
    Rules *grid; /* NULL in Pig */
    PigRules pig;
    /* The name or absolute path that loads it again, or NULL if the rules are
     * known only from a saved game. */
    char *source;
    char **overrides;
    size_t override_count;
    RuleSources files;    /* the user's files that it was read from */
    uint64_t files_stamp; /* their sources_stamp() at the time */
} Game;

/* A form of Pig that can be chosen by name. */
typedef struct {
    const char *name, *about;
    int dice;
} PigForm;

enum { PIG_FORM_COUNT = 2 };

extern const PigForm PIG_FORMS[PIG_FORM_COUNT];

/* Departures from a game's own rules. Zeroed, there are none. */
typedef struct {
    Overrides overrides;
    int goal; /* for Pig */
} Changes;

/* Tells whether a game of this kind can be changed in these ways. */
bool game_takes_changes(GameKind kind, bool is_plugin, Changes changes,
                        Text *error);

/* Returns the game of Pig that has these rules. */
Game game_of_pig(PigRules rules);

/* Loads a shipped game, one from the user's rules folder, rules that were
 * defined in C, a rules file or a plug-in. Leaves `game` zeroed on failure. */
bool game_load(const char *name, Changes changes, Game *game, Text *error);

/* Loads `game` afresh from its source, with the same changes. `looked_at` may
 * be NULL; it gets the files that were tried, even on failure. */
bool game_reload(const Game *game, Game *fresh, RuleSources *looked_at,
                 Text *error);

/* Returns a number that changes whenever one of the files does. */
uint64_t sources_stamp(const RuleSources *files);

/* Returns a copy, which shares the compiled rules. */
Game game_copy(const Game *game);

/* Releases a game and leaves it zeroed. */
void game_free(Game *game);

/* Returns the name for people: "Lines of Action". */
const char *game_title(const Game *game);

/* Returns the name for scripts: its source, or failing that its title. */
const char *game_word(const Game *game);

/* Returns the path of the user's rules file, or NULL if there is none. */
const char *game_rules_file(const Game *game);

/* Tells whether the rules are a plug-in's. */
bool game_is_plugin(const Game *game);

/* Tells whether `player` can play this game. */
bool game_suits_player(const Game *game, Player player, Text *why);

/* Appends the rules in plain English, in the form of describe_rules(). */
void game_describe(const Game *game, Text *out);

/* Appends one short sentence on how `side` wins. */
void game_aim(const Game *game, Side side, Text *out);

bool game_has_board(const Game *game);
Side game_mover(const Game *game, const State *state);
size_t game_dice(const Game *game, unsigned *highest);
void game_picture(const Game *game, const State *state, bool turned, Text *out);
const RuleSpec *game_spec(const Game *game, Text *why);

#endif
