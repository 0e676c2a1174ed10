/* Settings that can be seen to do nothing, without playing. */
#ifndef LAB_IDLE_KEYS_H
#define LAB_IDLE_KEYS_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends a line of warning for each of them. */
void warn_of_idle_keys(const RuleSpec *spec, Text *warnings);

/* Tells whether `side` might win in some way other than by someone's being
 * stuck. False only when it certainly cannot. */
bool has_way_to_win(const RuleSpec *spec, Side side);

#endif
