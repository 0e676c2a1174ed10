/* From GAME and the options to a game that is ready to use. */
#ifndef APP_SETUP_H
#define APP_SETUP_H

#include "app/subcommand.h"
#include "referee/record.h"

/* Loads and starts each --plugin that is not loaded yet. */
bool setup_plugins(const Options *options, Text *error);

/* Loads any --plugin, then `name` under --set and --goal, then applies --seed,
 * --position and --after. A saved game comes with its actions; record_now() is
 * where a command should start. The record is zeroed on failure. */
Exit setup_record(const Options *options, const char *name, Record *record,
                  Text *error);

/* Like setup_record(), with `extra` changes after those of --set. */
Exit setup_varied_record(const Options *options, const char *name,
                         Overrides extra, Record *record, Text *error);

/* Replaces each seat that --blue or --red names. Refuses `human` unless
 * `people_may_sit`, and `optimal` where the goal is too high to solve. */
Exit setup_seats(const Options *options, const Game *game, bool people_may_sit,
                 Player seats[SIDE_COUNT], Text *error);

#endif
