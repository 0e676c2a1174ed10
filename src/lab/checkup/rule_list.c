#include "lab/checkup/rule_list.h"

#include "grid/file/setting.h"

#include <stdio.h>

static ListedRule *add_rule(RuleList *list, RuleKind kind, size_t counter) {
    ListedRule *rule = &list->rules[list->count++];
    *rule = (ListedRule){.kind = kind, .counter = counter};
    return rule;
}

static RuleKind kind_of_use(size_t use) {
    return use == USE_PLAYED    ? RULE_SECTION
           : use == USE_HOSTILE ? RULE_HOSTILE
           : use == USE_REPEAT  ? RULE_REPEAT
                                : RULE_CAPTURE;
}

/* `key` is NULL for the section as a whole, and `value` for the key as one. */
static void add_use(RuleList *list, const RuleSpec *spec, size_t section,
                    size_t use, const char *key, const char *value) {
    ListedRule *rule =
        add_rule(list, kind_of_use(use), section_counter(section, use));
    rule->section = section;
    Text label = {0};
    heading_write(spec, SECTION_MOVE, section, &label);
    if (key)
        text_addf(&label, " %s", key);
    if (value)
        text_addf(&label, " = %s", value);
    snprintf(rule->label, sizeof rule->label, "%s", text_string(&label));
    text_free(&label);
}

static void add_section(RuleList *list, const RuleSpec *spec, size_t section) {
    const MoveSpec *move = &spec->moves[section];
    const RuleKey *captures = key_named("captures");
    add_use(list, spec, section, USE_PLAYED, NULL, NULL);
    /* A move that can only land on an enemy does so whenever it is played. */
    if (move->onto == (HOLDS_EMPTY | HOLDS_ENEMY))
        add_use(list, spec, section, USE_LANDING, move->push ? "push" : "onto",
                move->push ? "yes" : "enemy");
    for (CaptureKind kind = 0; kind < CAPTURE_KIND_COUNT; kind++)
        if (move->captures >> kind & 1)
            add_use(list, spec, section, USE_CAPTURE + kind, captures->name,
                    keyword_for(captures->allowed.words, 1U << kind));
    if (move->hostile[BLUE] | move->hostile[RED])
        add_use(list, spec, section, USE_HOSTILE, "hostile", NULL);
    if (move->repeat)
        add_use(list, spec, section, USE_REPEAT, "repeat", NULL);
}

static void add_piece_key(ListedRule *rule, const PieceSpec *piece,
                          const char *key) {
    snprintf(rule->label, sizeof rule->label, "[piece %s] %s", piece->name,
             key);
}

static void add_piece(RuleList *list, const RuleSpec *spec, size_t kind) {
    const PieceSpec *piece = &spec->kinds[kind];
    if (piece->becomes != NO_KIND)
        add_piece_key(add_rule(list, RULE_PROMOTION, PROMOTION_COUNTERS + kind),
                      piece, "becomes");
    if ((royal_kinds(spec, BLUE) | royal_kinds(spec, RED)) >> kind & 1)
        add_piece_key(add_rule(list, RULE_ROYAL, ROYAL_COUNTERS + kind), piece,
                      "royal");
}

static void add_endings(RuleList *list, const EndSpec *end) {
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (!(end->explicit_endings >> ending & 1) || ending == ENDING_ROYAL)
            continue;
        ListedRule *rule =
            add_rule(list, RULE_ENDING, (size_t)ENDING_COUNTERS + ending);
        rule->ending = ending;
        snprintf(rule->label, sizeof rule->label, "[end] %s",
                 ending == ENDING_MOST_PIECES ? "stuck = pass"
                                              : ending_word(ending));
    }
}

void list_rules(const RuleSpec *spec, RuleList *list) {
    list->count = 0;
    if (!spec)
        return;
    for (size_t i = 0; i < spec->kind_count; i++)
        add_piece(list, spec, i);
    for (size_t i = 0; i < spec->move_count; i++)
        if (move_is_used(&spec->moves[i]))
            add_section(list, spec, i);
    if (spec->turn.chain != CHAIN_NO) {
        ListedRule *rule = add_rule(list, RULE_CHAIN, CHAIN_COUNTER);
        snprintf(rule->label, sizeof rule->label, "[turn] chain");
    }
    add_endings(list, &spec->end);
}
