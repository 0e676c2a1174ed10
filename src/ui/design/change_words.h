/* What sets one version of a design apart from another, in a few words. */
#ifndef UI_DESIGN_CHANGE_WORDS_H
#define UI_DESIGN_CHANGE_WORDS_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends "A board of 6 by 6; Captures: flanked". */
void describe_changes(const RuleSpec *before, const RuleSpec *after, Text *out);

#endif
