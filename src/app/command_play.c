/* parlour [GAME] */
#include "app/subcommand.h"

#include "app/setup.h"
#include "app/terminal.h"
#include "base/memory.h"
#include "base/platform/process.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/dice_cup.h"
#include "referee/flow.h"
#include "referee/log.h"
#include "referee/save/autosave.h"
#include "referee/save/autosave_folder.h"
#include "referee/save/game_file.h"
#include "sdl/windows.h"
#include "ui/scores/standings.h"

#include <stdlib.h>
#include <string.h>

/* All that the options ask for, checked before anything is touched. */
typedef struct {
    OpenedGame game; /* with a path only if it is just as it was saved */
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
        (sitting->game.path = recent_unfinished(&sitting->game.record)))
        return EXIT_DONE;
    const char *name = option_given(options, OPTION_GOAL) ? "pig" : "basic";
    if (options->operands.count > 0)
        name = options->operands.items[0];
    if (is_saved_game(name) && !changes_the_game(options))
        sitting->game.path = copy_string(name);
    sitting->game.is_part = option_given(options, OPTION_SALVAGE);
    return setup_record(options, name, &sitting->game.record, error);
}

static Exit read_dice(const char *list, Sitting *sitting, Text *error) {
    if ((sitting->real_dice = same_word(list, "ask")))
        return EXIT_DONE;
    const Game *game = &sitting->game.record.game;
    /* Without dice in this game, they may be for the next. */
    const unsigned highest = game->dice ? game->highest_face : PIG_FACES;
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
    memcpy(sitting->seats, sitting->game.record.seats, sizeof sitting->seats);
    status = setup_seats(options, &sitting->game.record.game, true,
                         sitting->seats, error);
    if (status == EXIT_DONE && option_given(options, OPTION_DICE))
        status = read_dice(option_text(options, OPTION_DICE), sitting, error);
    return status;
}

/* A saved game is opened as it was and then reseated, so that autosave knows it
 * again. */
static void begin(Sitting *sitting) {
    dice_cup_use_real_dice(sitting->real_dice);
    if (sitting->game.path) {
        opened_game_begin(&sitting->game);
    } else {
        memcpy(sitting->game.record.seats, sitting->seats,
               sizeof sitting->seats);
        referee_begin(&sitting->game.record, NULL);
    }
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
    if ((!in_text && !windows_connect(error)) ||
        (log_path && !log_open(log_path, error)))
        return false;
    referee_hold_problems();
    autosave_start();
    standings_start();
    begin(sitting);
    bool done = !save_path || autosave_also_to(save_path, error);
    if (done && in_text)
        terminal_run();
    else if (done)
        done = windows_run(option_given(options, OPTION_SPECTATOR), error);
    referee_close();
    standings_stop();
    autosave_stop();
    log_close();
    return done;
}

/* A file that was double-clicked has no terminal to be refused in. */
static bool may_be_double_click(const Options *options) {
    return options->operands.count > 0 &&
           file_exists(options->operands.items[0]) &&
           !option_given(options, OPTION_TEXT) && !is_terminal(stderr);
}

static Exit run(const Options *options, Text *error) {
    Sitting sitting = {0};
    Exit status = prepare(options, &sitting, error);
    if (status == EXIT_BAD_INPUT && may_be_double_click(options))
        windows_show_error(text_string(error));
    if (status == EXIT_DONE && !play(options, &sitting, error))
        status = EXIT_BAD_INPUT;
    opened_game_free(&sitting.game);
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
               "saved game, a\n.pgn game record or a .so plug-in.",
    .examples = "  parlour\n"
                "  parlour breakthrough --red medium\n"
                "  parlour pig --text --goal 50\n"
                "  parlour basic --set move.captures=flanked\n",
    .run = run,
};
