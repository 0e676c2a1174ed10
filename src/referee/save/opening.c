#include "referee/save/opening.h"

#include "base/files.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/write.h"
#include "grid/notation.h"
#include "referee/plugin.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Lines *lines;
    const Preamble *preamble;
} Source;

static const char *required(Source source, Field field) {
    const char *value = source.preamble->values[field];
    if (!value)
        refuse_line(source.lines, 1,
                    "the line '%s = ...' is missing. Put it back after this "
                    "one.",
                    FIELD_KEYS[field]);
    return value;
}

static bool refuse_field(Source source, Field field, Text *why) {
    refuse_line(source.lines, source.preamble->lines[field], "%s",
                text_string(why));
    text_free(why);
    return false;
}

static bool read_number(Source source, Field field, uint64_t least,
                        uint64_t most, uint64_t *number) {
    const char *value = required(source, field);
    if (!value)
        return false;
    return parse_number(value, least, most, number) ||
           refuse_line(source.lines, source.preamble->lines[field],
                       "'%s' cannot be '%s'. Give a number from %" PRIu64
                       " to %" PRIu64 ".",
                       FIELD_KEYS[field], excerpt(value).chars, least, most);
}

static bool load_pig(Source source, Game *game) {
    uint64_t dice = 0, goal = 0;
    if (!read_number(source, FIELD_DICE, 1, PIG_MAX_DICE, &dice) ||
        !read_number(source, FIELD_GOAL, PIG_LEAST_GOAL, PIG_MOST_GOAL, &goal))
        return false;
    *game = game_of_pig((PigRules){.dice = (int)dice, .goal = (int)goal});
    return true;
}

static bool load_plugin_rules(Source source, Game *game) {
    const char *name = required(source, FIELD_GAME);
    if (!name)
        return false;
    if (defined_rules_named(name))
        return game_load(name, (Changes){0}, game, source.lines->error);
    return refuse_line(source.lines, source.preamble->lines[FIELD_GAME],
                       "this game needs the plug-in that defines '%s', and a "
                       "saved game never loads one. Start Parlour with "
                       "--plugin FILE.so to open it.",
                       excerpt(name).chars);
}

static bool same_rules(const RuleSpec *first, const RuleSpec *second) {
    Text one = {0}, other = {0};
    spec_write(first, &one);
    spec_write(second, &other);
    const bool same = strcmp(text_string(&one), text_string(&other)) == 0;
    text_free(&one);
    text_free(&other);
    return same;
}

/* While the rules are still where they came from, the game stays tied to them,
 * so that editing them reloads it. Only rules files are ever looked at. */
static bool find_original(const char *name, const RuleSpec *spec, Game *game) {
    if (!name || !(embedded_find(SHIPPED_RULES, name) ||
                   (has_suffix(name, ".rules") && file_is_regular(name))))
        return false;
    if (game_load(name, (Changes){0}, game, NULL) && !game_is_plugin(game) &&
        same_rules(spec, rules_spec(game->grid)))
        return true;
    game_free(game);
    return false;
}

static bool load_rules(Source source, Overrides overrides, Game *game) {
    const Preamble *preamble = source.preamble;
    if (!preamble->rules_line)
        return refuse_line(source.lines, source.lines->number,
                           "the rules are missing. They belong above this "
                           "line, after '" RULES_MARK "'.");
    RuleSpec spec;
    if (!spec_parse(text_string(&preamble->rules), source.lines->origin,
                    preamble->rules_line, overrides, &spec,
                    source.lines->error))
        return false;
    if (!find_original(preamble->values[FIELD_GAME], &spec, game))
        *game = (Game){.kind = GAME_GRID, .grid = rules_from_spec(&spec)};
    return true;
}

static bool load_game(Source source, Game *game) {
    const char *kind = required(source, FIELD_KIND);
    if (!kind)
        return false;
    if (same_word(kind, SAVED_KIND_WORDS[SAVED_GRID]))
        return load_rules(source, (Overrides){0}, game);
    if (same_word(kind, SAVED_KIND_WORDS[SAVED_PIG]))
        return load_pig(source, game);
    if (same_word(kind, SAVED_KIND_WORDS[SAVED_PLUGIN]))
        return load_plugin_rules(source, game);
    return refuse_line(source.lines, source.preamble->lines[FIELD_KIND],
                       "'kind' cannot be '%s'. Write grid, pig or plug-in.",
                       excerpt(kind).chars);
}

static bool read_start(Source source, const Game *game, Record *record) {
    uint64_t seed = 0;
    if (!read_number(source, FIELD_SEED, 0, UINT64_MAX, &seed))
        return false;
    const char *position = source.preamble->values[FIELD_START];
    State start;
    Text why = {0};
    const bool fits =
        !position ||
        (game->kind == GAME_GRID
             ? position_parse(game->grid, position, &start.grid, &why)
             : refuse(&why, "Pig has no starting position. Delete this line."));
    if (!fits)
        return refuse_field(source, FIELD_START, &why);
    *record = record_start(game, position ? &start : NULL, seed);
    return true;
}

static bool read_seat(Source source, Side side, Record *record) {
    const Field field = side == BLUE ? FIELD_BLUE : FIELD_RED;
    const char *name = required(source, field);
    Player *seat = &record->seats[side];
    Text why = {0};
    return name && ((player_parse(name, record->game.kind, seat, &why) &&
                     game_suits_player(&record->game, *seat, &why)) ||
                    refuse_field(source, field, &why));
}

/* Changed rules may have another start, so the record is made again. */
static bool change_rules(Source source, Changes changes, Record *record) {
    Text *error = source.lines->error;
    if (!game_takes_changes(record->game.kind, game_is_plugin(&record->game),
                            changes, error))
        return false;
    if (changes.goal)
        record->game.pig.goal = changes.goal;
    if (changes.overrides.count == 0)
        return true;
    Game changed = {0};
    Record restarted = {0};
    const bool done = load_rules(source, changes.overrides, &changed) &&
                      record_replay(record, &changed, &restarted, error);
    game_free(&changed);
    record_free(record);
    *record = restarted;
    return done;
}

bool record_from_preamble(const Lines *lines, const Preamble *preamble,
                          Changes changes, Record *record) {
    const Source source = {lines, preamble};
    Game game = {0};
    *record = (Record){0};
    const bool done =
        load_game(source, &game) && read_start(source, &game, record) &&
        change_rules(source, changes, record) &&
        read_seat(source, BLUE, record) && read_seat(source, RED, record);
    game_free(&game);
    if (!done)
        record_free(record);
    return done;
}
