#include "lab/mend/key_proposals.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/english/nouns.h"
#include "grid/english/phrases.h"
#include "grid/english/step_prose.h"
#include "grid/file/directions.h"
#include "grid/file/setting.h"
#include "grid/traits.h"
#include "lab/mend/ideas.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { BOTH_SIDES = 1 << BLUE | 1 << RED, EDIT_SIZE = 48 };

/* One key in one section. */
typedef struct {
    Proposals *list;
    const RuleKey *key;
    const RuleKey *family; /* the key for both sides, or else `key` */
    size_t index;
    unsigned owners; /* a bit for each side that it applies to */
    const char *value;
} Slot;

/* A new value, and how the table of ideas knows it. */
typedef struct {
    const char *sign, *item; /* together, an Idea's `edit` */
    const char *value;
    unsigned number; /* for a # */
    bool is_leap;    /* further than the next value along */
} Edit;

static unsigned owners_of(const MoveSpec *move) {
    return (unsigned)move->sides[BLUE] << BLUE | (unsigned)move->sides[RED]
                                                     << RED;
}

static size_t count_moves(const RuleSpec *spec, unsigned sides) {
    size_t count = 0;
    for (size_t i = 0; i < spec->move_count; i++)
        count += (owners_of(&spec->moves[i]) & sides) != 0;
    return count;
}

/* Appends " (shove move, Red only)", or as much of that as is needed. */
static void add_scope(const Slot *slot, unsigned owners, Text *out) {
    const RuleSpec *spec = slot->list->spec;
    const char *next = " (";
    if (slot->key->section == SECTION_MOVE &&
        count_moves(spec, slot->owners) > 1) {
        const Noun name = move_noun(&spec->moves[slot->index]);
        text_addf(out, " (%s move",
                  *name.chars ? excerpt(name.chars).chars : "plain");
        next = ", ";
    } else if (slot->key->section == SECTION_PIECE && spec->kind_count > 1) {
        text_addf(
            out, " (%s",
            excerpt(kind_noun(spec, (unsigned)slot->index, 2).chars).chars);
        next = ", ";
    }
    if (owners != BOTH_SIDES)
        text_addf(out, "%s%s only)", next,
                  side_name(owners >> RED ? RED : BLUE));
    else if (*next == ',')
        text_add(out, ")");
}

static void add_english(const Slot *slot, const Idea *idea, const Edit *edit,
                        Text *out) {
    if (!idea) {
        text_addf(out, "%c%s: %s", tolower((unsigned char)*slot->key->help),
                  slot->key->help + 1, edit->value);
        return;
    }
    for (const char *next = idea->english; *next; next++)
        if (*next == '#')
            add_number(edit->number, out);
        else
            text_add_bytes(out, next, 1);
}

static void add_override(const Slot *slot, size_t index, const char *value,
                         Proposal *proposal) {
    const Section section = slot->key->section;
    const char *name = section_name(slot->list->spec, section, index);
    snprintf(proposal->overrides[proposal->override_count++], OVERRIDE_SIZE,
             "%s%s%s.%s=%s", SECTIONS[section].word, *name ? "." : "", name,
             slot->key->name, value);
}

static Proposal *add(const Slot *slot, const Idea *idea, const Edit *edit,
                     unsigned owners) {
    Merit merit = idea ? idea->merit : (Merit){.extent = UPHEAVAL};
    if (edit->is_leap && merit.extent < UPHEAVAL)
        merit.extent++;
    if (owners != BOTH_SIDES)
        merit.cures |= UNBALANCED;
    Text english = {0};
    add_english(slot, idea, edit, &english);
    add_scope(slot, owners, &english);
    Proposal *proposal =
        proposals_add(slot->list, (unsigned)(slot->family - RULE_KEYS), merit,
                      text_string(&english));
    text_free(&english);
    proposal->index = slot->index;
    proposal->is_one_sided = owners != BOTH_SIDES;
    add_override(slot, slot->index, edit->value, proposal);
    return proposal;
}

/* Where each side has one move of its own, the two can change alike, but for
 * their directions, which are what tells them apart. */
static bool has_twin(const Slot *slot) {
    const RuleSpec *spec = slot->list->spec;
    return slot->key->section == SECTION_MOVE && spec->move_count == 2 &&
           slot->index == 0 && slot->owners != BOTH_SIDES &&
           (owners_of(&spec->moves[1]) ^ slot->owners) == BOTH_SIDES &&
           slot->key->allowed.form != &FORM_DIRECTIONS &&
           slot->key->allowed.form != &FORM_SIDES;
}

/* More of anything is taken to favour its owner, and less the opponent. */
static Side favoured_by(const Slot *slot, const Edit *edit) {
    const Side owner = slot->owners >> RED ? RED : BLUE;
    const bool is_more =
        *edit->sign == '+' ||
        (*edit->sign == '=' && strcmp(edit->value, "none") != 0 &&
         (slot->key->sides != FOR_GAME ||
          strcmp(edit->value, slot->key->usual) != 0));
    return is_more && slot->key->allowed.form != &FORM_SIDES
               ? owner
               : other_side(owner);
}

static void propose(const Slot *slot, Edit edit) {
    char name[EDIT_SIZE];
    snprintf(name, sizeof name, "%s%s", edit.sign, edit.item);
    const Idea *idea =
        idea_for(slot->family->name, name, slot->list->spec, slot->index);
    if ((idea && idea->merit.extent == OUT_OF_BOUNDS) ||
        !strcmp(edit.value, slot->value) ||
        strlen(edit.value) > OVERRIDE_SIZE / 2)
        return;
    if (slot->owners == BOTH_SIDES ||
        slot->list->may_favour[favoured_by(slot, &edit)])
        add(slot, idea, &edit, slot->owners);
    if (has_twin(slot))
        add_override(slot, 1, edit.value, add(slot, idea, &edit, BOTH_SIDES));
}

static void propose_choices(const Slot *slot) {
    for (const Keyword *word = slot->key->allowed.words; word->word; word++)
        propose(slot, (Edit){"=", word->word, .value = word->word});
}

static void propose_item(const Slot *slot, const char *item) {
    char *copy = copy_string(slot->value), *rest = copy;
    Text value = {0};
    bool is_dropped = false;
    while (rest) {
        const char *old = trim(next_piece(&rest, ','));
        if (!strcmp(old, item))
            is_dropped = true;
        else if (strcmp(old, "none") != 0)
            text_addf(&value, "%s%s", value.length ? ", " : "", old);
    }
    if (!is_dropped)
        text_addf(&value, "%s%s", value.length ? ", " : "", item);
    propose(slot, (Edit){is_dropped ? "-" : "+", item,
                         .value = value.length ? value.chars : "none"});
    text_free(&value);
    free(copy);
}

static void propose_items(const Slot *slot) {
    for (const Keyword *word = slot->key->allowed.words; word->word; word++)
        if (count_squares(word->value) == 1)
            propose_item(slot, word->word);
}

/* `now` is 0 where the key is off, or has a word for its value. */
static void propose_number(const Slot *slot, int now, int wanted) {
    if (wanted == now || wanted < (int)slot->key->allowed.least ||
        wanted > (int)slot->key->allowed.most || wanted == 0)
        return;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", wanted);
    const char *move = wanted > now ? "+" : "-";
    propose(slot, (Edit){now ? move : "on", "", digits, (unsigned)wanted,
                         now && abs(wanted - now) > 1});
}

/* An endless hand counts as a quarter of the board. */
static int smaller_army(const RuleSpec *spec) {
    const Position start = spec_start(spec);
    int least = SQUARE_COUNT;
    for (Side side = BLUE; side <= RED; side++) {
        const int army = hand_is_endless(spec, side)
                             ? count_squares(open_squares(&spec->board)) / 4
                             : count_squares(start.pieces[side]) +
                                   position_hand(&start, side);
        least = army < least ? army : least;
    }
    return least;
}

static void propose_numbers(const Slot *slot) {
    uint64_t read = 0;
    const int now =
        parse_number(slot->value, 0, INT32_MAX / 2, &read) ? (int)read : 0;
    const int army = smaller_army(slot->list->spec);
    const int stride = now > GRID_SIZE ? now / 2 : 2;
    const int near[] = {now + 1, now - 1, now + stride, now - stride};
    const int lines[] = {4, 3, 5},
              pieces[] = {army * 3 / 4, army / 2, army - 1};
    const bool counts_pieces = slot->key->allowed.most == SQUARE_COUNT;
    for (size_t i = 0; now && i < COUNT_OF(near); i++)
        propose_number(slot, now, near[i]);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (!now || slot->key->ending == ENDING_MIN_PIECES)
            propose_number(slot, now, counts_pieces ? pieces[i] : lines[i]);
}

/* The ways that a step can point, as its mover sees them. */
enum {
    FORWARD = 1 << 0,
    FORWARD_DIAGONAL = 1 << 1,
    SIDEWAYS = 1 << 2,
    BACK = 1 << 3,
    BACK_DIAGONAL = 1 << 4
};

static unsigned way_of(Direction step) {
    if (step.ahead == 0)
        return SIDEWAYS;
    if (step.ahead > 0)
        return step.across ? FORWARD_DIAGONAL : FORWARD;
    return step.across ? BACK_DIAGONAL : BACK;
}

static void propose_ways(const Slot *slot, const Keyword *ways, bool adds) {
    const MoveSpec *old = &slot->list->spec->moves[slot->index];
    MoveSpec move = {0};
    for (size_t i = 0; i < old->direction_count; i++)
        if (!(way_of(old->directions[i]) & ways->value))
            move.directions[move.direction_count++] = old->directions[i];
    for (int i = 0; adds && i < 9; i++) {
        const Direction step = {(int8_t)(i % 3 - 1), (int8_t)(i / 3 - 1)};
        if ((step.across || step.ahead) && way_of(step) & ways->value)
            move.directions[move.direction_count++] = step;
    }
    Text value = {0};
    directions_write(&move, &value);
    if (value.length > 0)
        propose(slot, (Edit){adds ? "+" : "-", ways->word,
                             .value = text_string(&value)});
    text_free(&value);
}

static void propose_directions(const Slot *slot) {
    static const Keyword WAYS[] = {
        {"waiting", SIDEWAYS | BACK | BACK_DIAGONAL},
        {"retreating", BACK | BACK_DIAGONAL},
        {"forward", FORWARD},
        {"forward-diagonal", FORWARD_DIAGONAL},
        {"sideways", SIDEWAYS},
        {"orthogonal", FORWARD | SIDEWAYS | BACK},
        {"diagonal", FORWARD_DIAGONAL | BACK_DIAGONAL}};
    const MoveSpec *move = &slot->list->spec->moves[slot->index];
    for (size_t i = 0; i < COUNT_OF(WAYS) && !move->from_hand; i++) {
        propose_ways(slot, &WAYS[i], false);
        if (!move_has_leaps(move))
            propose_ways(slot, &WAYS[i], true);
    }
}

/* Zones and lists of numbers have too many values to try, so the ideas name
 * some. A # in one is the last row but one. */
static void propose_ideas(const Slot *slot) {
    for (const Idea *idea = IDEAS; idea->key; idea++) {
        if (strcmp(idea->key, slot->family->name) != 0)
            continue;
        char *value = copy_string(idea->edit + 1), *row = strchr(value, '#');
        if (row)
            *row = (char)('0' + slot->list->spec->board.rows - 1);
        propose(slot, (Edit){"=", idea->edit + 1, .value = value});
        free(value);
    }
}

static void propose_values(const Slot *slot) {
    const ValueForm *form = slot->key->allowed.form;
    if (form == &FORM_CHOICE || form == &FORM_SIDES)
        propose_choices(slot);
    else if (form == &FORM_LIST)
        propose_items(slot);
    else if (form == &FORM_NUMBER)
        propose_numbers(slot);
    else if (form == &FORM_DIRECTIONS)
        propose_directions(slot);
    else
        propose_ideas(slot);
}

static void propose_key(Proposals *list, const RuleKey *key, size_t index) {
    Slot slot = {list, key, key, index, .owners = BOTH_SIDES};
    if (key->section == SECTION_MOVE)
        slot.owners = owners_of(&list->spec->moves[index]);
    if (key->sides > FOR_BOTH) {
        slot.family = key_of_both(key);
        slot.owners = 1U << side_of_key(key);
    }
    if (!slot.owners ||
        (key->sides == FOR_BOTH && !setting_is_stated(list->spec, index, key)))
        return;
    Text setting = {0};
    setting_write(list->spec, index, key, &setting);
    slot.value = strchr(text_string(&setting), '=') + 2;
    propose_values(&slot);
    text_free(&setting);
}

void propose_keys(Proposals *list) {
    const bool sides_may_differ =
        list->may_favour[BLUE] || list->may_favour[RED];
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        if (!key->usual || (key == key_named("first") && !sides_may_differ))
            continue;
        for (size_t i = 0; i < section_count(list->spec, key->section); i++)
            propose_key(list, key, i);
    }
}
