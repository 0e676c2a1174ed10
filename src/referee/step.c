#include "referee/step.h"

#include "grid/notation.h"

#include <stdio.h>

ActionName action_name(Action action) {
    ActionName name = {"hold"};
    char *const chars = name.chars;
    const uint8_t *faces = action.pig.faces;
    if (action.kind == ACTION_GRID)
        snprintf(chars, sizeof name, "%s", grid_action_name(action.grid).chars);
    else if (action.kind == ACTION_RESIGN)
        snprintf(chars, sizeof name, "resign:%s", side_word(action.side));
    else if (action.kind == ACTION_DRAW)
        snprintf(chars, sizeof name, "draw");
    else if (faces[1])
        snprintf(chars, sizeof name, "roll:%d,%d", faces[0], faces[1]);
    else if (faces[0])
        snprintf(chars, sizeof name, "roll:%d", faces[0]);
    return name;
}

size_t action_faces(Action action, uint8_t faces[PIG_MAX_DICE]) {
    if (action.kind == ACTION_GRID && action.grid.kind == GRID_ROLL) {
        faces[0] = action.grid.detail;
        return 1;
    }
    size_t count = 0;
    if (action.kind == ACTION_PIG)
        for (; count < PIG_MAX_DICE && action.pig.faces[count]; count++)
            faces[count] = action.pig.faces[count];
    return count;
}

bool action_is_roll(Action action) {
    uint8_t faces[PIG_MAX_DICE];
    return action_faces(action, faces) > 0;
}

bool action_is_move(Action action) {
    return action.kind == ACTION_GRID && action.grid.kind == GRID_MOVE;
}

bool action_concedes(Action action) {
    return action.kind == ACTION_RESIGN || action.kind == ACTION_DRAW;
}
