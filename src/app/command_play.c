/* parlour [GAME] */
#include "app/subcommand.h"

#include "app/setup.h"
#include "app/terminal.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/dice_cup.h"
#include "referee/flow.h"
#include "referee/log.h"
#include "referee/operations.h"
#include "referee/referee.h"
#include "referee/save/autosave.h"
#include "referee/save/recent.h"
#include "referee/save/save.h"
#include "sdl/windows.h"

#include <stdlib.h>
#include <string.h>

/* All that the options ask for, checked before anything is touched. */
typedef struct {
    Record record;
    char *path; /* if it is a saved game, just as it was saved */
    bool may_be_part;
    Player seats[SIDE_COUNT];
    uint8_t *faces;
    size_t face_count;
    bool real_dice;
} Sitting;

/* With any of these, even a saved game is only the start of a new one. */
static bool changes_the_game(const Options *options) {
    return option_given(options, OPTION_POSITION) ||
           option_given(options, OPTION_AFTER) ||
           option_given(options, OPTION_SET) ||
           option_given(options, OPTION_GOAL);
}

static bool describes_a_game(const Options *options) {
    return options->operands.count > 0 || option_given(options, OPTION_SEED) ||
           changes_the_game(options);
}

static Exit choose_game(const Options *options, Sitting *sitting, Text *error) {
    if (!setup_plugins(options, error))
        return EXIT_BAD_INPUT;
    if (!describes_a_game(options) &&
        (sitting->path = recent_unfinished(&sitting->record)))
        return EXIT_DONE;
    const char *name = option_given(options, OPTION_GOAL) ? "pig" : "basic";
    if (options->operands.count > 0)
        name = options->operands.items[0];
    if (is_saved_game(name) && !changes_the_game(options))
        sitting->path = copy_string(name);
    sitting->may_be_part = option_given(options, OPTION_SALVAGE);
    return setup_record(options, name, &sitting->record, error);
}

static Exit read_dice(const char *list, Sitting *sitting, Text *error) {
    if ((sitting->real_dice = same_word(list, "ask")))
        return EXIT_DONE;
    const Game *game = &sitting->record.game;
    unsigned highest = 0;
    if (operations_of(game)->dice(game, &highest) == 0)
        highest = PIG_FACES; /* they may be for the next game */
    sitting->faces = allocate(strlen(list), 1);
    for (const char *next = list + strspn(list, ", ");;) {
        const unsigned face = (unsigned)(*next - '0');
        if (face < 1 || face > highest || !strchr(", ", next[1])) {
            refuse(error,
                   "--dice cannot be '%s'. Give faces from 1 to %u, such as "
                   "2,1,2, or the word ask.",
                   excerpt(list).chars, highest);
            return EXIT_BAD_USAGE;
        }
        sitting->faces[sitting->face_count++] = (uint8_t)face;
        next += 1 + strspn(next + 1, ", ");
        if (!*next)
            return EXIT_DONE;
    }
}

static Exit prepare(const Options *options, Sitting *sitting, Text *error) {
    if (option_given(options, OPTION_TEXT) &&
        option_given(options, OPTION_SPECTATOR)) {
        refuse(error, "--spectator opens a window, so it cannot go with "
                      "--text. Use --log FILE to follow the game.");
        return EXIT_BAD_USAGE;
    }
    Exit status = choose_game(options, sitting, error);
    if (status != EXIT_DONE)
        return status;
    memcpy(sitting->seats, sitting->record.seats, sizeof sitting->seats);
    status = setup_seats(options, &sitting->record.game, true, sitting->seats,
                         error);
    if (status == EXIT_DONE && option_given(options, OPTION_DICE))
        status = read_dice(option_text(options, OPTION_DICE), sitting, error);
    return status;
}

/* A saved game is opened as it was and then reseated, so that autosave knows it
 * again. */
static void begin(Sitting *sitting) {
    if (!sitting->path)
        memcpy(sitting->record.seats, sitting->seats, sizeof sitting->seats);
    dice_cup_use_real_dice(sitting->real_dice);
    if (sitting->may_be_part)
        referee_begin_part(&sitting->record, sitting->path);
    else
        referee_begin(&sitting->record, sitting->path);
    dice_cup_script(sitting->faces, sitting->face_count);
    for (Side side = BLUE; side <= RED; side++) {
        const Player seated = referee_record()->seats[side];
        const Player wanted = sitting->seats[side];
        if (seated.kind != wanted.kind || seated.amount != wanted.amount)
            referee_seat(side, wanted, NULL);
    }
}

static bool play(const Options *options, Sitting *sitting, Text *error) {
    const bool in_text = option_given(options, OPTION_TEXT);
    const char *log_path = option_text(options, OPTION_LOG);
    const char *save_path = option_text(options, OPTION_SAVE);
    Log *log = NULL;
    if ((!in_text && !windows_connect(error)) ||
        (log_path && !(log = log_open(log_path, error))))
        return false;
    referee_hold_problems();
    autosave_start();
    begin(sitting);
    bool done = !save_path || autosave_also_to(save_path, error);
    if (done && in_text)
        terminal_run();
    else if (done)
        done = windows_run(option_given(options, OPTION_SPECTATOR), error);
    referee_close();
    autosave_stop();
    log_close(log);
    return done;
}

static Exit run(const Options *options, Text *error) {
    Sitting sitting = {0};
    Exit status = prepare(options, &sitting, error);
    if (status == EXIT_DONE && !play(options, &sitting, error))
        status = EXIT_BAD_INPUT;
    record_free(&sitting.record);
    free(sitting.path);
    free(sitting.faces);
    return status;
}

const Subcommand PLAY_COMMAND = {
    .name = "",
    .operands = "[GAME]",
    .most_operands = 1,
    .options = GAME_OPTIONS | TAKES(OPTION_BLUE) | TAKES(OPTION_RED) |
               TAKES(OPTION_SEED) | TAKES(OPTION_POSITION) |
               TAKES(OPTION_AFTER) | TAKES(OPTION_DICE) |
               TAKES(OPTION_SPECTATOR) | TAKES(OPTION_TEXT) |
               TAKES(OPTION_LOG) | TAKES(OPTION_SAVE),
    .summary = "Play a game; without GAME, go on with the last unfinished one",
    .details = "GAME is a name from 'parlour list', a .rules file, a .parlour "
               "saved game or a\n.so plug-in.",
    .examples = "  parlour\n"
                "  parlour breakthrough --red medium\n"
                "  parlour pig --text --goal 50\n"
                "  parlour basic --set move.captures=flanked\n",
    .run = run,
};
