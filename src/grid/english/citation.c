#include "grid/english/citation.h"

#include "base/words.h"

#include <string.h>

/* Returns the length of the " (key = value)" that `text` starts with, or 0. A
 * value may have brackets of its own, and rules in C cite a function. */
static size_t citation_length(const char *text) {
    if (!after_prefix(text, " ("))
        return 0;
    bool is_rule = after_prefix(text, " (has_won)");
    size_t length = 2;
    for (int depth = 1; depth > 0; length++) {
        if (!text[length] || text[length] == '\n')
            return 0;
        depth += (text[length] == '(') - (text[length] == ')');
        is_rule = is_rule || after_prefix(text + length, " = ");
    }
    return is_rule && text[length] == '.' ? length : 0;
}

void split_citations(const char *message, Text *plain, Text *keys) {
    while (*message) {
        const size_t cited = citation_length(message);
        if (cited && keys) {
            text_add(keys, keys->length ? "; " : "");
            text_add_bytes(keys, message + 2, cited - strlen(" ()"));
        } else if (!cited && plain) {
            text_add_bytes(plain, message, 1);
        }
        message += cited ? cited : 1;
    }
}
