#include "referee/save/save.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/setting.h"
#include "grid/notation.h"
#include "referee/catalogue.h"

#include <stdlib.h>

/* Only rules of format 2 lead to its actions and positions. Other games keep
 * to format 1, so that the first release can open them. */
static int format_needed(const Game *game) {
    const RuleSpec *spec = game_spec(game, NULL);
    return spec ? (int)spec_format(spec) : 1;
}

void save_text(const Record *record, Text *out) {
    const Game *game = &record->game;
    text_addf(out, SAVE_SIGNATURE " %d\n", format_needed(game));
    field_write(FIELD_KIND, game->type->saved_as[game_is_plugin(game)], out);
    field_write(FIELD_GAME, game_word(game), out);
    field_write(FIELD_BLUE, player_name(record->seats[BLUE]).chars, out);
    field_write(FIELD_RED, player_name(record->seats[RED]).chars, out);
    field_write_number(FIELD_SEED, record->seed, out);
    game->type->write_header(game, &record->steps[0].state, out);
    text_add(out, "\n" ACTIONS_MARK "\n");
    for (size_t i = 1; i <= record->length; i++) {
        text_add(out, action_name(record->steps[i].action).chars);
        text_add(out, "\n");
    }
    text_add(out, END_MARK "\n");
}

bool save_write(const Record *record, const char *path, Text *error) {
    Text text = {0};
    save_text(record, &text);
    const bool written = file_write(FILE_SAVED_GAME, path, &text, error);
    text_free(&text);
    return written;
}

static bool refuse_field(const Preamble *preamble, SaveField field, Text *why) {
    refuse_line(preamble->source, preamble->lines[field], "%s",
                text_string(why));
    text_free(why);
    return false;
}

static bool read_game(const Preamble *preamble, Changes changes, Game *game) {
    const char *kind = field_required(preamble, FIELD_KIND);
    if (!kind)
        return false;
    const GameType *type = game_type_saved_as(kind);
    if (type)
        return type->read_header(preamble, changes, game);
    refuse_line(preamble->source, preamble->lines[FIELD_KIND],
                "'kind' cannot be '%s'. Write grid, pig or plug-in.",
                excerpt(kind).chars);
    return false;
}

static bool read_start(const Preamble *preamble, const Game *game,
                       Record *record) {
    uint64_t seed = 0;
    if (!field_number(preamble, FIELD_SEED, 0, UINT64_MAX, &seed))
        return false;
    const char *position = preamble->values[FIELD_START];
    State start;
    Text why = {0};
    if (position &&
        !(game_has_board(game)
              ? position_parse(game->grid, position, &start.grid, &why)
              : refuse(&why, "%s has no starting position. Delete this line.",
                       game->type->dialogue->name)))
        return refuse_field(preamble, FIELD_START, &why);
    *record = record_start(game, position ? &start : NULL, seed);
    return true;
}

static bool read_seat(const Preamble *preamble, Side side, Record *record) {
    const SaveField field = side == BLUE ? FIELD_BLUE : FIELD_RED;
    const char *name = field_required(preamble, field);
    Player *seat = &record->seats[side];
    Text why = {0};
    return name && ((player_parse(name, record->game.kind, seat, &why) &&
                     game_suits_player(&record->game, *seat, &why)) ||
                    refuse_field(preamble, field, &why));
}

static bool is_change(Changes changes) {
    return changes.goal || changes.overrides.count > 0;
}

/* Changed rules may have another start, so the record is made again. */
static bool change_rules(const Preamble *preamble, Changes changes,
                         Record *record) {
    Text *error = preamble->source->error;
    Game changed = {0};
    Record restarted = {0};
    const bool done =
        record->game.type->takes_changes(&record->game, changes, error) &&
        read_game(preamble, changes, &changed) &&
        record_replay(record, &changed, &restarted, error);
    game_free(&changed);
    record_free(record);
    *record = restarted;
    return done;
}

static bool start_record(const Preamble *preamble, Changes changes,
                         Record *record) {
    Game game = {0};
    const bool done =
        read_game(preamble, (Changes){0}, &game) &&
        read_start(preamble, &game, record) &&
        (!is_change(changes) || change_rules(preamble, changes, record)) &&
        read_seat(preamble, BLUE, record) && read_seat(preamble, RED, record);
    game_free(&game);
    if (!done)
        record_free(record);
    return done;
}

static bool replay_action(const SaveLines *lines, const char *line,
                          bool changed, Record *record) {
    const size_t length = record->length;
    Text why = {0};
    const bool played = record_play_text(record, line, &why);
    if (!played)
        refuse_line(
            lines, lines->number, "action %zu, '%s', is not legal%s. %s",
            length + 1, excerpt(line).chars,
            changed ? " under the changed rules" : "", text_string(&why));
    text_free(&why);
    return played;
}

/* A last line without its end may be half an action, so it is not trusted. */
static bool replay_actions(SaveLines *lines, bool changed, Record *record) {
    const char *line = NULL;
    while ((line = lines_next(lines)) && !is_mark(line, END_MARK)) {
        if (lines_ended_abruptly(lines))
            return refuse_cut_short(lines);
        if (!replay_action(lines, line, changed, record))
            return false;
    }
    if (!line)
        return refuse_cut_short(lines);
    line = lines_next(lines);
    return !line || refuse_line(lines, lines->number,
                                "'%s' comes after '" END_MARK "'. Move it "
                                "above that line, or delete it.",
                                excerpt(line).chars);
}

SaveState save_parse(const char *text, const char *origin, Changes changes,
                     Record *record, Text *error) {
    char *copy = copy_string(text);
    SaveLines lines = {.origin = origin, .rest = copy, .error = error};
    const bool changed = is_change(changes);
    Preamble preamble;
    SaveState state = SAVE_UNREADABLE;
    *record = (Record){0};
    if (preamble_read(&lines, &preamble) &&
        start_record(&preamble, changes, record))
        state =
            replay_actions(&lines, changed, record) ? SAVE_WHOLE : SAVE_DAMAGED;
    preamble_free(&preamble);
    text_free(&lines.plain);
    free(copy);
    return state;
}

/* A failing disk can leave zeros or noise where the rest of a game was. That
 * counts as cut short, so that the good part is offered. */
SaveState save_read(const char *path, Changes changes, Record *record,
                    Text *error) {
    Text text = {0}, problem = {0};
    SaveState state = SAVE_UNREADABLE;
    *record = (Record){0};
    if (file_read_text(path, MAX_SAVE_MEGABYTES, &text, &problem) ||
        after_prefix(text_string(&text), SAVE_SIGNATURE))
        state = save_parse(text_string(&text), path, changes, record, error);
    else
        refuse(error, "%s", text_string(&problem));
    text_free(&text);
    text_free(&problem);
    return state;
}

bool is_saved_game(const char *path) {
    if (has_suffix(path, SAVE_EXTENSION))
        return true;
    Text text = {0};
    const bool is_signed =
        file_is_regular(path) &&
        file_read_text(path, MAX_SAVE_MEGABYTES, &text, NULL) &&
        after_prefix(text_string(&text), SAVE_SIGNATURE);
    text_free(&text);
    return is_signed;
}
