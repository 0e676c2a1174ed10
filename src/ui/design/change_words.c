#include "ui/design/change_words.h"

#include "grid/file/setting.h"
#include "ui/design/key_words.h"

#include <stdlib.h>

static Text *next_item(Text *list) {
    if (list->length > 0)
        text_add(list, "; ");
    return list;
}

static void list_board(const BoardSpec *before, const BoardSpec *after,
                       Text *list) {
    if (before->columns != after->columns || before->rows != after->rows) {
        text_addf(next_item(list), "A board of %d by %d", after->columns,
                  after->rows);
        return;
    }
    if (memcmp(before->pieces, after->pieces, sizeof after->pieces) != 0 ||
        memcmp(before->kinds, after->kinds, sizeof after->kinds) != 0)
        text_addf(next_item(list), "A new start, of %d against %d",
                  count_squares(after->pieces[BLUE]),
                  count_squares(after->pieces[RED]));
    const size_t walls = (size_t)count_squares(after->walls);
    if (before->walls != after->walls)
        text_addf(next_item(list), "%zu wall%s", walls, plural(walls));
}

static void list_keys(const RuleSpec *before, const RuleSpec *after,
                      Section section, size_t index, Text *list) {
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        if (key->section != section || !setting_is_stated(after, index, key))
            continue;
        char *was = setting_value(before, index, key, RULES_FORMAT);
        char *is = setting_value(after, index, key, RULES_FORMAT);
        if (strcmp(was, is) != 0) {
            text_addf(next_item(list), "%s: ", key_label(key));
            add_plain_value(key, is, list);
        }
        free(was);
        free(is);
    }
}

void describe_changes(const RuleSpec *before, const RuleSpec *after,
                      Text *out) {
    Text list = {0};
    list_board(&before->board, &after->board, &list);
    for (Section section = SECTION_PIECE; section < SECTION_COUNT; section++) {
        const size_t had = section_count(before, section);
        const size_t has = section_count(after, section);
        if (had != has)
            text_addf(next_item(&list), "%s %ss", has > had ? "More" : "Fewer",
                      section == SECTION_PIECE ? "kind" : "move");
        for (size_t index = 0; had <= has && index < had; index++)
            list_keys(before, after, section, index, &list);
    }
    text_add(out, list.length > 0 ? text_string(&list) : "A small change");
    text_free(&list);
}
