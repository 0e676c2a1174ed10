#include "grid/english/piece_prose.h"

#include "grid/english/nouns.h"
#include "grid/english/phrases.h"
#include "grid/english/zone_prose.h"
#include "grid/traits.h"

static void describe_letters(const RuleSpec *spec, Text *out) {
    Phrases letters = {0};
    for (unsigned kind = MAN + 1; kind < spec->kind_count; kind++)
        phrases_add(&letters, "the %s (%c)", kind_noun(spec, kind, 1).chars,
                    spec->kinds[kind].letter);
    text_addf(out, "The plain piece is the man. The other kind%s ",
              letters.count > 1 ? "s are" : " is");
    phrases_join(&letters, "and", out);
    text_add(out, ". Below, a \"piece\" is one of any kind.\n");
}

/* Returns the kinds that turn into another, a bit for each. */
static unsigned describe_promotions(const RuleSpec *spec, Text *out) {
    static const bool BOTH[SIDE_COUNT] = {true, true};
    unsigned changing = 0;
    for (unsigned kind = 0; kind < spec->kind_count; kind++) {
        const PieceSpec *piece = &spec->kinds[kind];
        if (piece->becomes == NO_KIND)
            continue;
        const size_t start = out->length;
        text_addf(out, "%s becomes %s when it lands on ",
                  a_kind(spec, kind).chars, a_kind(spec, piece->becomes).chars);
        capitalise_at(out, start);
        add_zone(&spec->board, piece->becomes_on, BOTH, out);
        text_add(out, ".\n");
        changing |= 1U << kind;
    }
    return changing;
}

static void describe_changes(const RuleSpec *spec, Text *out) {
    const unsigned changing = describe_promotions(spec, out);
    bool changes_twice = false;
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        changes_twice |= changing >> spec->kinds[kind].becomes & 1;
    if (changing && spec_sorts(spec) & (SORT_PLACE_PIECE | SORT_COPY))
        text_add(out, "A piece that is new to the board lands too, and so may "
                      "change at once.\n");
    if (changes_twice)
        text_add(out, "A piece changes only once for each landing.\n");
    if (spec_sorts(spec) & (SORT_PUSH | SORT_CONVERT))
        text_add(out, "A piece that is pushed, or that changes sides, keeps "
                      "its kind.\n");
}

static void add_hand(const RuleSpec *spec, Side side, Text *out) {
    Phrases held = {0};
    for (unsigned kind = 0; kind < spec->kind_count; kind++) {
        const unsigned count = spec->kinds[kind].hands[side];
        if (!(placed_kinds(spec, side) >> kind & 1) || !count)
            continue;
        if (count == ANY_HAND)
            phrases_add(&held, "an endless supply of %s",
                        kind_noun(spec, kind, count).chars);
        else
            phrases_add(&held, "%s", counted_kind(spec, kind, count).chars);
    }
    text_add(out, held.count ? "" : "nothing");
    phrases_join(&held, "and", out);
}

static void describe_hands(const RuleSpec *spec, Text *out) {
    Text blue = {0}, red = {0};
    add_hand(spec, BLUE, &blue);
    add_hand(spec, RED, &red);
    if (strcmp(blue.chars, red.chars) == 0)
        text_addf(out, "Each player has %s in hand, to place.", blue.chars);
    else
        text_addf(out, "Blue has %s in hand, to place. Red has %s.", blue.chars,
                  red.chars);
    if (spec_has_captures(spec) &&
        (limited_kinds(spec, BLUE) || limited_kinds(spec, RED)))
        text_add(out, " A captured piece never returns to a hand.");
    text_add(out, "\n");
    text_free(&blue);
    text_free(&red);
}

void describe_pieces(const RuleSpec *spec, Text *out) {
    const bool has_hands = spec_sorts(spec) & SORT_PLACE_PIECE;
    if (spec->kind_count > 1 || has_hands)
        text_add(out, "# The pieces\n");
    if (spec->kind_count > 1) {
        describe_letters(spec, out);
        describe_changes(spec, out);
    }
    if (has_hands)
        describe_hands(spec, out);
}
