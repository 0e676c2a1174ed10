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
    if (before->walls != after->walls)
        text_addf(next_item(list), "Walls: %d", count_squares(after->walls));
}

static bool has_changed(const RuleSpec *before, size_t old,
                        const RuleSpec *after, size_t index,
                        const RuleKey *key) {
    for (Side side = BLUE; key->sides == FOR_BOTH && side <= RED; side++)
        if (!setting_is_same(before, old, after, index, key_of_side(key, side)))
            return true;
    return !setting_is_same(before, old, after, index, key);
}

/* The section is `old` in `before`, and `index` in `after`. */
static void list_keys(const RuleSpec *before, size_t old, const RuleSpec *after,
                      size_t index, Section section, Text *list) {
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        if (key->section != section || !setting_is_stated(after, index, key) ||
            !has_changed(before, old, after, index, key))
            continue;
        char *value = setting_value(after, index, key, RULES_FORMAT);
        text_add(next_item(list), key_label(key));
        if (section_count(after, section) > 1) {
            text_add(list, " (");
            add_section_title(after, section, index, list);
            text_add(list, ")");
        }
        text_add(list, ": ");
        add_plain_value(key, value, list);
        free(value);
    }
}

static void list_section(const char *fate, const RuleSpec *spec,
                         Section section, size_t index, Text *list) {
    text_addf(next_item(list), "%s ", fate);
    add_section_title(spec, section, index, list);
}

static void list_sections(const RuleSpec *before, const RuleSpec *after,
                          Section section, Text *list) {
    const size_t count = section_count(after, section);
    unsigned kept = 0;
    for (size_t old = 0; old < section_count(before, section); old++) {
        const size_t index = section_heir(before, after, section, old);
        kept |= 1U << index;
        if (index == count)
            list_section("Removed", before, section, old, list);
        else
            list_keys(before, old, after, index, section, list);
    }
    for (size_t index = 0; index < count; index++)
        if (!(kept >> index & 1))
            list_section("Added", after, section, index, list);
}

void describe_changes(const RuleSpec *before, const RuleSpec *after,
                      Text *out) {
    Text list = {0};
    list_board(&before->board, &after->board, &list);
    for (Section section = SECTION_PIECE; section < SECTION_COUNT; section++)
        list_sections(before, after, section, &list);
    text_add(out, list.length > 0 ? text_string(&list) : "A small change");
    text_free(&list);
}
