/* The rules strategy: the one judge of what is legal, what a move does and who
 * has won. Rules never change once made, so threads may share them. */
#ifndef GRID_RULES_H
#define GRID_RULES_H

#include "base/random.h"
#include "base/text.h"
#include "grid/action.h"
#include "grid/engine/processor.h"
#include "grid/past.h"
#include "grid/spec.h"
#include "parlour/rules.h"

typedef struct Rules Rules;

/* Returns the basic game: the three functions of basic.c. */
Rules *rules_basic(void);

/* Compiles what a rules file says. */
Rules *rules_from_spec(const RuleSpec *spec);

/* Like rules_from_spec(), but uses no more than `processor` offers. */
Rules *rules_from_spec_on(const RuleSpec *spec, Processor processor);

/* Returns the same game in its fastest form, which lasts as long as `rules`.
 * Either can apply the other's actions. It never judges a move on the board. */
const Rules *rules_for_search(const Rules *rules);

/* Wraps three functions, which must outlive the rules. Returns NULL if they
 * are incomplete, too new, or start from no valid position. */
Rules *rules_from_functions(const parlour_rules *functions, Text *error);

/* Returns `rules` with one more owner. Each owner calls rules_release(). */
Rules *rules_share(const Rules *rules);

/* Gives up one owner's share. Does nothing with NULL. */
void rules_release(Rules *rules);

/* Returns the game's name for people. */
const char *rules_name(const Rules *rules);

/* Returns the author's description, which may be empty. */
const char *rules_about(const Rules *rules);

/* Returns what is known of how the game works, or NULL for a plug-in. */
const RuleSpec *rules_spec(const Rules *rules);

/* Returns the starting position. */
Position rules_start(const Rules *rules);

/* Returns the start of a turn with the pieces, hands and mover of `layout`,
 * judged as if the other side had just moved. Its walls are added if the game
 * makes walls. Pieces on walls or off the board are dropped. */
Position rules_set_up(const Rules *rules, const Position *layout);

/* Returns the highest face of the game's die, or 0 if it has none. */
unsigned rules_die(const Rules *rules);

/* Lists the legal actions: every face when a roll is due, and none once the
 * game is over. Only rules_judge() sees a draw by repetition. */
void rules_actions(const Rules *rules, const Position *position,
                   GridActionList *list);

/* Counts what rules_actions() would list, more quickly. */
size_t rules_count_actions(const Rules *rules, const Position *position);

/* Returns about how long rules_actions() takes, in tenths of a microsecond.
 * Work is counted by this, so that it depends on no clock. */
unsigned rules_listing_cost(const Rules *rules);

/* Keeps only the listed actions that place, copy or put something on `square`.
 */
void rules_keep_arrivals(const Rules *rules, const Position *position,
                         Square square, GridActionList *list);

/* Tells whether the mover may do `*action`, of which only what is written need
 * be set. If so, completes it into its listed form. A man's placement that is
 * not legal stands for the one action that places, copies or puts something
 * there. */
bool rules_complete(const Rules *rules, const Position *position,
                    GridAction *action);

/* Like rules_complete(), and appends the reason for a refusal, with the rule
 * behind it, to `why`, which may be NULL. */
bool rules_allow(const Rules *rules, const Position *position,
                 GridAction *action, Text *why);

/* Makes an action that rules_actions() listed or rules_allow() completed. */
void rules_apply(const Rules *rules, Position *position, GridAction action);

/* Returns how the game stands. `past` ends with `position` itself, or is NULL
 * to ignore repetition. */
Outcome rules_judge(const Rules *rules, const Position *position,
                    const Past *past);

/* Returns where the piece on `from` may go, by any way of writing the move. */
Bitboard rules_targets(const Rules *rules, const Position *position,
                       Square from);

/* Returns the effect of a legal move or placement, without making it. */
MoveEffect rules_effect(const Rules *rules, const Position *position,
                        GridAction move);

/* Lists where the piece of a legal move stands on its way, from its first
 * square to its last, and returns how many: two, unless the move is repeated.
 */
size_t rules_path(const Rules *rules, const Position *position, GridAction move,
                  Square path[SQUARE_COUNT]);

/* Plays uniformly random actions from `*position` until the game ends or
 * `limit` are made. `past` is as for rules_judge(), and is left as found. */
Playout rules_playout(const Rules *rules, Position *position, Past *past,
                      Random *random, uint32_t limit);

#endif
