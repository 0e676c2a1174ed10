/* A grid game with a thinker for it. */
#ifndef AI_BOUT_H
#define AI_BOUT_H

#include "ai/grid/learn/study.h"
#include "ai/grid/thinker.h"

typedef struct {
    Rules *rules;
    const Evaluator *evaluator;
    Thinker *thinker;
    GridGame game;
    Random random;
} Bout;

/* Compiles the text of a rules file, or fails the test. */
Rules *bout_rules(const char *rules_text);

/* Starts the game that the text of a rules file describes. */
Bout bout_start(const char *rules_text);

/* Starts a game under `rules`, which the bout then owns. */
Bout bout_start_with(Rules *rules);

/* Like bout_start_with(), after a study of `work` rather than the usual. */
Bout bout_start_after(Rules *rules, uint64_t work);

/* Starts again from a written position, or with NULL from the usual one. */
void bout_set_up(Bout *bout, const char *position);

/* Plays actions that are written with spaces between them. */
void bout_play(Bout *bout, const char *actions);

/* Returns the choice of `player`, after checking that it is legal. */
Choice bout_choose(Bout *bout, Player player);

/* Plays on until the game ends or has `most_actions`, and returns the result.
 */
Result bout_finish(Bout *bout, Player blue, Player red, size_t most_actions);

/* Counts the wins of `player` in `games`, half of them from each side. */
int bout_count_wins(Bout *bout, Player player, Player opponent, int games);

/* Counts the wins, in `games` of one-action search, of the bout's evaluator
 * against one that has learned nothing. */
int bout_count_wins_of_learning(Bout *bout, int games);

/* Releases the bout. */
void bout_free(Bout *bout);

#endif
