#include "grid/file/setting.h"

#include "grid/file/directions.h"
#include "grid/file/goals.h"
#include "grid/file/spelling.h"

#include <string.h>

/* Reading removes a pair of quotes, so text that starts with one gets more. */
static void write_text(const char *string, Text *out) {
    Text tidy = {0};
    text_add_tidy(&tidy, string);
    char quote;
    if (starts_with_quote(text_string(&tidy), &quote))
        text_addf(out, "%c%s%c", quote, text_string(&tidy), quote);
    else
        text_add(out, text_string(&tidy));
    text_free(&tidy);
}

static void write_flags(const Keyword *words, unsigned flags, Text *out) {
    for (; words->word; words++)
        if (words->value && (flags & words->value) == words->value) {
            flags &= ~words->value;
            text_addf(out, "%s%s", words->word, flags ? ", " : "");
        }
}

static void write_plain_value(const Key *key, unsigned value, Text *out) {
    const char *word = keyword_for(key->words, value);
    if (word)
        text_add(out, word);
    else if (key->form == FORM_LIST)
        write_flags(key->words, value, out);
    else
        text_addf(out, "%u", value);
}

static void write_distance(const MoveSpec *move, Text *out) {
    if (move->distance != DISTANCE_RANGE)
        text_add(out, move->distance == DISTANCE_DIE ? "die" : "line");
    else if (move->nearest == 1 && move->farthest == MAX_DISTANCE)
        text_add(out, "any");
    else if (move->nearest == move->farthest)
        text_addf(out, "%d", move->nearest);
    else
        text_addf(out, "%d-%d", move->nearest, move->farthest);
}

static void write_moves(const TurnSpec *turn, Text *out) {
    if (turn->moves_by_die)
        text_add(out, "die");
    for (size_t i = 0; !turn->moves_by_die && i < turn->length_count; i++)
        text_addf(out, "%s%d", i > 0 ? ", " : "", turn->lengths[i]);
}

void setting_write(const RuleSpec *spec, size_t move, KeyId key, Text *out) {
    text_addf(out, "%s = ", KEYS[key].name);
    if (key == KEY_FORMAT)
        text_addf(out, "%d", RULES_FORMAT);
    else if (key == KEY_DIRECTIONS)
        directions_write(&spec->moves[move], out);
    else if (key == KEY_DISTANCE)
        write_distance(&spec->moves[move], out);
    else if (key == KEY_MOVES)
        write_moves(&spec->turn, out);
    else if (is_goal(key))
        goal_write(spec, key == KEY_RED_GOAL ? RED : BLUE, out);
    else if (KEYS[key].form == FORM_TEXT)
        write_text((const char *)spec + KEYS[key].offset, out);
    else
        write_plain_value(&KEYS[key], key_get(spec, move, key), out);
}

void move_heading_write(const MoveSpec *move, Text *out) {
    text_addf(out, "[move%s%s]", move->name[0] ? " " : "", move->name);
}

void setting_cite(const RuleSpec *spec, size_t move, const char *name,
                  Text *out) {
    move_heading_write(&spec->moves[move], out);
    text_add(out, " ");
    setting_write(spec, move, key_find(name), out);
}

KeyId goal_key(const RuleSpec *spec, Side side) {
    Text blue = {0}, red = {0};
    goal_write(spec, BLUE, &blue);
    goal_write(spec, RED, &red);
    const bool is_shared = !strcmp(text_string(&blue), text_string(&red));
    text_free(&blue);
    text_free(&red);
    return is_shared ? KEY_GOAL : side == BLUE ? KEY_BLUE_GOAL : KEY_RED_GOAL;
}
