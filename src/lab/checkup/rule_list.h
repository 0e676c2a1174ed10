/* The parts of a rules file whose use the lab counts. */
#ifndef LAB_CHECKUP_RULE_LIST_H
#define LAB_CHECKUP_RULE_LIST_H

#include "grid/traits.h"

/* The counters of one move section; the last is one for each CaptureKind. */
enum { USE_PLAYED, USE_LANDING, USE_HOSTILE, USE_REPEAT, USE_CAPTURE };

enum {
    SECTION_COUNTERS = USE_CAPTURE + CAPTURE_KIND_COUNT,
    ENDING_COUNTERS = MAX_MOVE_SECTIONS * SECTION_COUNTERS, /* the first */
    CHAIN_COUNTER = ENDING_COUNTERS + ENDING_COUNT,
    PROMOTION_COUNTERS, /* the first; one for each kind of piece, as below */
    ROYAL_COUNTERS = PROMOTION_COUNTERS + MAX_KINDS,
    COUNTER_COUNT = ROYAL_COUNTERS + MAX_KINDS
};

typedef enum {
    RULE_SECTION,
    RULE_CAPTURE,
    RULE_HOSTILE,
    RULE_REPEAT,
    RULE_PROMOTION,
    RULE_ROYAL,
    RULE_ENDING, /* one that a file asked for */
    RULE_CHAIN
} RuleKind;

typedef struct {
    RuleKind kind;
    size_t counter;
    size_t section; /* where it stands, for a rule of a move */
    Ending ending;
    char label[SECTION_NAME_SIZE + 40]; /* "[move leap] captures = jumped" */
} ListedRule;

typedef struct {
    size_t count;
    ListedRule rules[COUNTER_COUNT];
} RuleList;

/* Returns the counter for one `use` of a move section. */
static inline size_t section_counter(size_t section, size_t use) {
    return section * SECTION_COUNTERS + use;
}

/* Tells whether a rule is one key of a move section. */
static inline bool is_part_of_move(RuleKind kind) {
    return kind == RULE_CAPTURE || kind == RULE_HOSTILE || kind == RULE_REPEAT;
}

/* Lists the rules that are in force; none if `spec` is NULL. */
void list_rules(const RuleSpec *spec, RuleList *list);

#endif
