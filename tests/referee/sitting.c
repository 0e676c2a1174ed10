#include "sitting.h"

#include "parlour/console.h"
#include "referee/save/autosave.h"

static parlour_console *consoles[SIDE_COUNT];
static Text screens[SIDE_COUNT];

static void keep(void *screen, const char *text) {
    text_add(screen, text);
}

void sit_down(const char *game) {
    autosave_start();
    assert_int_equal(parlour_new_game(game), PARLOUR_OK);
    for (Side side = BLUE; side <= RED; side++) {
        const parlour_console_methods methods = {.version = 1,
                                                 .size = sizeof methods,
                                                 .context = &screens[side],
                                                 .output_string = keep};
        consoles[side] = parlour_console_create(&methods);
        parlour_console_set_player(consoles[side], side == BLUE ? 1 : 2);
    }
}

const char *type(Side side, const char *line) {
    text_free(&screens[BLUE]);
    text_free(&screens[RED]);
    parlour_console_enter(consoles[side], line);
    referee_settle();
    return shown(side);
}

const char *shown(Side side) {
    return text_string(&screens[side]);
}

const char *history(void) {
    static Text actions;
    const Record *record = referee_record();
    text_truncate(&actions, 0);
    for (size_t i = 1; i <= record->length; i++)
        text_addf(&actions, "%s%s", i > 1 ? " " : "",
                  action_name(record->steps[i].action).chars);
    return text_string(&actions);
}

int stand_up(void **state) {
    for (Side side = BLUE; side <= RED; side++) {
        parlour_console_destroy(consoles[side]);
        consoles[side] = NULL;
        text_free(&screens[side]);
    }
    referee_close();
    autosave_stop();
    return leave_scratch_folder(state);
}
