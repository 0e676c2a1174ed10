#include "app/setup.h"

#include "base/memory.h"
#include "referee/catalogue.h"
#include "referee/plugin.h"
#include "referee/save/game_file.h"
#include "referee/save/transcript.h"

#include <stdlib.h>

bool setup_plugins(const Options *options, Text *error) {
    const Arguments *paths = &options->values[OPTION_PLUGIN];
    const Rules *rules = NULL;
    for (size_t i = 0; i < paths->count; i++)
        if (!plugin_load(paths->items[i], &rules, error))
            return false;
    return true;
}

static bool open_game(const Options *options, const char *name, Changes changes,
                      Record *record, Text *error) {
    OpenedGame opened;
    Text why = {0};
    const FileAnswer answer = game_open(name, changes, &opened, &why);
    const bool is_open =
        answer == FILE_DONE || (answer == FILE_NEEDS_CONFIRMING &&
                                option_given(options, OPTION_SALVAGE));
    *record = opened.record;
    free(opened.path);
    if (!is_open)
        refuse(error, "%s", text_string(&why));
    if (!is_open && answer == FILE_NEEDS_CONFIRMING)
        refuse(error, "\nTo open the good part (%zu action%s), add --salvage.",
               record->length, plural(record->length));
    text_free(&why);
    return is_open;
}

/* A saved game lends only its rules to another position. */
static Exit apply_position(const char *position, Record *record, Text *error) {
    if (!game_has_board(&record->game)) {
        refuse(error, "--position is for grid games. In Pig, use --after.");
        return EXIT_BAD_USAGE;
    }
    return record_restart_from(record, position, error) ? EXIT_DONE
                                                        : EXIT_BAD_INPUT;
}

/* Tells whether the game is sound, and an option was meant for another kind. */
static bool is_misfit(const char *name, Changes changes) {
    Game game = {0};
    const bool misfits = (changes.goal || changes.overrides.count > 0) &&
                         game_load(name, (Changes){0}, &game, NULL) &&
                         !game.type->takes_changes(&game, changes, NULL);
    game_free(&game);
    return misfits;
}

static Exit prepare(const Options *options, const char *name, Changes changes,
                    Record *record, Text *error) {
    if (!setup_plugins(options, error))
        return EXIT_BAD_INPUT;
    if (!open_game(options, name, changes, record, error))
        return is_misfit(name, changes) ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
    record->seed = option_number(options, OPTION_SEED, record->seed);
    const char *position = option_text(options, OPTION_POSITION);
    const Exit status =
        position ? apply_position(position, record, error) : EXIT_DONE;
    const Arguments *lists = &options->values[OPTION_AFTER];
    for (size_t i = 0; status == EXIT_DONE && i < lists->count; i++)
        if (!transcript_play(lists->items[i], "--after", record, error))
            return EXIT_BAD_INPUT;
    return status;
}

Exit setup_varied_record(const Options *options, const char *name,
                         Overrides extra, Record *record, Text *error) {
    const Arguments *sets = &options->values[OPTION_SET];
    const size_t count = sets->count + extra.count;
    const char **items = allocate(count, sizeof *items);
    for (size_t i = 0; i < count; i++)
        items[i] =
            i < sets->count ? sets->items[i] : extra.items[i - sets->count];
    const Changes changes = {{items, count},
                             (int)option_number(options, OPTION_GOAL, 0)};
    *record = (Record){0};
    const Exit status = prepare(options, name, changes, record, error);
    if (status != EXIT_DONE)
        record_free(record);
    free(items);
    return status;
}

Exit setup_record(const Options *options, const char *name, Record *record,
                  Text *error) {
    return setup_varied_record(options, name, (Overrides){0}, record, error);
}

Exit setup_seats(const Options *options, const Game *game, bool people_may_sit,
                 Player seats[SIDE_COUNT], Text *error) {
    for (Side side = BLUE; side <= RED; side++) {
        const char *name =
            option_text(options, side == BLUE ? OPTION_BLUE : OPTION_RED);
        if ((name && !player_parse(name, game->kind, &seats[side], error)) ||
            !game_suits_player(game, seats[side], error))
            return EXIT_BAD_USAGE;
        if (!people_may_sit && seats[side].kind == PLAYER_HUMAN) {
            refuse(error,
                   "Only computers play in this command. Give --%s a player "
                   "such as random.",
                   side_word(side));
            return EXIT_BAD_USAGE;
        }
    }
    return EXIT_DONE;
}
