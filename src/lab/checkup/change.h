/* Changes of one line to a rules file, for a finding to propose. A `reason` is
 * a clause that says what the change would do. */
#ifndef LAB_CHECKUP_CHANGE_H
#define LAB_CHECKUP_CHANGE_H

#include "lab/checkup/findings.h"

/* Tells whether any move can take a piece. */
bool can_capture(const RuleSpec *spec);

/* Counts the pieces of the side that starts with fewer. */
unsigned smaller_army(const RuleSpec *spec);

/* Proposes a `value` for a key of [turn] or [end]. */
void propose(Finding *finding, const char *section, const char *key,
             const char *value, const char *reason);

/* Like propose(), for a number. */
void propose_number(Finding *finding, const char *section, const char *key,
                    unsigned value, const char *reason);

/* Takes back a proposed change under which the game would not load, or would be
 * over at its start, and cuts the advice back to `kept` bytes. Returns true if
 * it did. */
bool withdraw_if_fatal(Finding *finding, const CheckupPlan *plan, size_t kept);

/* Each of the following proposes its change and returns true, unless the change
 * would do nothing for these rules. */

/* In a race, takes away a move's steps that do not advance. */
bool propose_only_forward(Finding *finding, const RuleSpec *spec,
                          const char *reason);

/* Where nothing captures, lets a move land on an enemy. */
bool propose_captures(Finding *finding, const RuleSpec *spec,
                      const char *reason);

/* Where pieces are captured, makes it lose to have fewer of them than now. */
bool propose_attrition(Finding *finding, const RuleSpec *spec,
                       const char *reason);

/* Gives the game's first turn fewer moves than the later ones. */
bool propose_short_first_turn(Finding *finding, const RuleSpec *spec,
                              const char *reason);

#endif
