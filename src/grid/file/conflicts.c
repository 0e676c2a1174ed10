#include "grid/file/conflicts.h"

#include "base/words.h"
#include "grid/file/setting.h"
#include "grid/traits.h"

static void quote_key(const char *key, const char *item, Text *message) {
    text_addf(message, item && *item ? "'%s = %s'" : "'%s'", key, item);
}

/* `item` is what the other key must not have, or NULL if it lacks something. */
static void explain_limit(const RuleKey *key, const KeyLimit *limit,
                          const char *item, Text *message) {
    const SectionKind *section = &SECTIONS[key->section];
    quote_key(key->name, limit->when, message);
    text_add(message, item ? " cannot go with " : " needs ");
    if (!item && limit->words)
        text_addf(message, "'%s' in ", limit->words[0]);
    quote_key(limit->key, item, message);
    if (limit->cure || !section->most)
        text_addf(message, ". %s", limit->cure ? limit->cure : "Change one.");
    else
        text_addf(message,
                  ". Turn one off, or give it a [%s NAME] section of its own.",
                  section->word);
}

/* Checks what a key needs, or else what it takes no. Marks the other key of
 * each limit that is broken. */
static void check_limits(Draft *draft, size_t index, const RuleKey *key,
                         bool needs, bool is_marked[MAX_RULE_KEYS]) {
    const RuleSpec *spec = &draft->spec;
    const KeyLimit *limit = needs ? key->needs : key->takes_no;
    for (; limit && limit->key; limit++) {
        const RuleKey *other = key_named(limit->key);
        const bool applies = limit->when
                                 ? setting_has(spec, index, key, limit->when)
                                 : !setting_is_default(spec, index, key);
        const char *item = setting_match(spec, index, other, limit->words);
        if (!applies || needs == (item != NULL))
            continue;
        is_marked[other - RULE_KEYS] = true;
        Text message = {0};
        explain_limit(key, limit, item, &message);
        draft_clash(draft, draft_origin(draft, index, key),
                    draft_origin(draft, index, other), "%s",
                    text_string(&message));
        text_free(&message);
    }
}

/* What a key needs is beside the point while it may not be there at all. */
static void check_section(Draft *draft, Section section, size_t index) {
    bool is_barred[MAX_RULE_KEYS] = {false};
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section)
            check_limits(draft, index, key, false, is_barred);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section && !is_barred[key - RULE_KEYS])
            check_limits(draft, index, key, true, is_barred);
}

static const Origin *origin_of(Draft *draft, size_t index, const char *key) {
    return draft_origin(draft, index, key_named(key));
}

/* Two kinds with one letter are often one kind, misspelt. */
static void refuse_shared_letter(Draft *draft, size_t kind, size_t other) {
    const PieceSpec *kinds = draft->spec.kinds;
    Guess guess = {.typed = kinds[kind].name};
    guess_consider(&guess, kinds[other].name);
    Text question = {0};
    guess_suggest(&guess, &question);
    draft_clash(draft, origin_of(draft, kind, "letter"),
                origin_of(draft, other, "letter"),
                "[piece %s] and [piece %s] both have the letter %c.%s Give "
                "one of them another 'letter'.",
                kinds[other].name, kinds[kind].name, kinds[kind].letter,
                guess.distance == 1 ? text_string(&question) : "");
    text_free(&question);
}

static void check_letter(Draft *draft, size_t kind) {
    const PieceSpec *kinds = draft->spec.kinds, *piece = &kinds[kind];
    const Origin *origin = origin_of(draft, kind, "letter");
    if (kind == MAN && piece->letter)
        draft_clash(draft, origin, origin,
                    "a man has no letter: it is B or R alone. Remove "
                    "'letter', or put it under another [piece NAME].");
    if (kind != MAN && !piece->letter)
        draft_clash(draft, origin, origin,
                    "[piece %s] needs a letter, since its name does not "
                    "start with a free one. Add 'letter =' and one from A "
                    "to Z, but not B, R or X.",
                    piece->name);
    for (size_t other = MAN + 1; piece->letter && other < kind; other++)
        if (kinds[other].letter == piece->letter) {
            refuse_shared_letter(draft, kind, other);
            return;
        }
}

static void check_piece(Draft *draft, size_t kind) {
    const PieceSpec *piece = &draft->spec.kinds[kind];
    const Origin *becomes = origin_of(draft, kind, "becomes");
    check_letter(draft, kind);
    if (piece->becomes == kind)
        draft_clash(draft, becomes, becomes,
                    "[piece %s] cannot become itself. Give 'becomes' "
                    "another kind, or none.",
                    piece->name);
}

/* A mistake that several leaders share is blamed on the first. */
static void check_followers(Draft *draft) {
    const RuleSpec *spec = &draft->spec;
    unsigned seen = 0;
    for (size_t i = 0; i < spec->move_count; i++) {
        const size_t next = spec->moves[i].then;
        if (!next || !move_is_used(&spec->moves[i]) || seen >> next & 1)
            continue;
        const Origin *then = origin_of(draft, i, "then");
        if (next == i)
            draft_clash(draft, then, then,
                        "[move %s] cannot follow itself. Give 'then' "
                        "another move, or use 'repeat' or 'chain'.",
                        spec->moves[next].name);
        else if (spec->moves[next].then)
            draft_clash(
                draft, origin_of(draft, next, "then"), then,
                "[move %s] follows another move, so it cannot have "
                "a 'then' of its own. Write 'then = none' in one of them.",
                spec->moves[next].name);
        if (!seen && spec->turn.chain != CHAIN_NO)
            draft_clash(draft, then, origin_of(draft, 0, "chain"),
                        "'then' cannot go with 'chain'. Write 'then = "
                        "none', or 'chain = no' under [turn].");
        seen |= 1U << next;
    }
}

static void check_move(Draft *draft, size_t index) {
    const MoveSpec *move = &draft->spec.moves[index];
    if (move->from_hand && move->puts_wall && move->kinds != ANY_KIND) {
        const Origin *from = origin_of(draft, index, "from");
        const Origin *puts = origin_of(draft, index, "puts");
        draft_clash(draft, origin_of(draft, index, "for"),
                    from->place.layer > puts->place.layer ? from : puts,
                    "'for' cannot go with a wall from the hand, which is "
                    "of no kind. Write 'for = any', or 'puts = nothing'.");
    }
}

void conflicts_find(Draft *draft) {
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (size_t i = 0; i < section_count(&draft->spec, section); i++)
            check_section(draft, section, i);
    for (size_t kind = 0; kind < draft->spec.kind_count; kind++)
        check_piece(draft, kind);
    for (size_t i = 0; i < draft->spec.move_count; i++)
        check_move(draft, i);
    check_followers(draft);
}
