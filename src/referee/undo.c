/* How far undo and redo go: to where someone has something to decide. */
#include "referee/referee.h"

#include "referee/dice_cup.h"
#include "referee/operations.h"

/* Tells whether steps[index] was chosen by the person at `*side`; with NULL, by
 * any person, or by anyone at all where there are none. */
static bool was_decided(const Record *record, size_t index, const Side *side) {
    const Action action = record->steps[index].action;
    uint8_t faces[PIG_MAX_DICE];
    /* Typed dice can be mistyped, so each roll can be taken back by itself. */
    if (action_concedes(action) ||
        (dice_cup_uses_real_dice() && action_faces(action, faces) > 0))
        return true;
    if (side ? action.side != *side
             : record_people(record) > 0 &&
                   !record_is_person(record, action.side))
        return false;
    return operations_of(&record->game)
               ->forced(&record->game, &record->steps[index - 1].state) ==
           FORCED_NOTHING;
}

size_t referee_undo_target(const Side *side) {
    const Record *record = referee_record();
    for (size_t index = record->length; index > 0; index--)
        if (was_decided(record, index, side))
            return index - 1;
    return record->length;
}

size_t referee_redo_target(void) {
    const Record *record = referee_record();
    if (record->length == record->stored)
        return record->length;
    size_t length = record->length + 1;
    while (length < record->stored && !was_decided(record, length + 1, NULL))
        length++;
    return length;
}
