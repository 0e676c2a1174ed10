#include "ui/line_break.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <stddef.h>

typedef struct {
    uint32_t first, last;
    bool has_spaces; /* between its words, as Korean has */
} Script;

static const Script WIDE_SCRIPTS[] = {
    {0x1100, 0x115f, true},   {0x2e80, 0x312f, false}, {0x3130, 0x318f, true},
    {0x3190, 0xa4cf, false},  {0xac00, 0xd7a3, true},  {0xf900, 0xfaff, false},
    {0xfe30, 0xfe6f, false},  {0xff01, 0xff60, false}, {0xffe0, 0xffe6, false},
    {0x20000, 0x3fffd, false}};

static const char NEVER_FIRST[] =
    ".,:;!?)]'\"’”…、。，．：；！？）］｝」』】》〉・ー々"
    "ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
static const char NEVER_LAST[] = "(['\"‘“（［｛「『【《〈";

static const Script *wide_script_of(uint32_t character) {
    for (size_t i = 0;
         i < COUNT_OF(WIDE_SCRIPTS) && character >= WIDE_SCRIPTS[i].first; i++)
        if (character <= WIDE_SCRIPTS[i].last)
            return &WIDE_SCRIPTS[i];
    return NULL;
}

bool character_is_wide(uint32_t character) {
    return wide_script_of(character) != NULL;
}

static bool stands_alone(uint32_t character) {
    const Script *script = wide_script_of(character);
    return script && !script->has_spaces;
}

static bool is_among(uint32_t character, const char *characters) {
    while (*characters)
        if (utf8_next(&characters) == character)
            return true;
    return false;
}

bool may_break_between(uint32_t before, uint32_t after) {
    if (before == ' ' || after == ' ')
        return before != ' ';
    return (stands_alone(before) || stands_alone(after)) &&
           !is_among(before, NEVER_LAST) && !is_among(after, NEVER_FIRST);
}
