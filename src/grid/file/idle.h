/* Seeing, without playing, that a setting does nothing. The table of keys names
 * these functions, and `parlour check` calls them. */
#ifndef GRID_FILE_IDLE_H
#define GRID_FILE_IDLE_H

#include "grid/spec.h"

/* Given a value other than the default, returns why it does nothing, as the
 * rest of a sentence that starts with the setting, or else NULL. `index` is as
 * in setting.h. */
typedef const char *WhyIdle(const RuleSpec *spec, size_t index);

/* For the keys of [piece]. */
WhyIdle idle_becomes, idle_becomes_on, idle_royal, idle_hand, idle_blue_hand,
    idle_red_hand;

/* For the keys of [move]. */
WhyIdle idle_for, idle_over, idle_jump, idle_around, idle_captured,
    idle_hostile, idle_needs, idle_then;

/* For the keys of [turn]. */
WhyIdle idle_die, idle_without_captures, idle_place_first;

/* For the keys of [end]. */
WhyIdle idle_without_goal, idle_goal_for, idle_with_endless_hand, idle_line,
    idle_line_loses, idle_min_pieces;

#endif
