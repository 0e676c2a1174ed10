#include "referee/dice_cup.h"

#include "base/memory.h"
#include "pig/dice.h"

#include <stdlib.h>

/* Die number i of the game shows faces[i], or past those, what the seed says.
 * First come the dice that the game was opened with, then the script. */
static struct Cup {
    uint8_t *faces;
    size_t count, capacity;
    size_t script_start;
    size_t unseen_start; /* no die from here on has been shown */
    bool real;
} cup;

static uint8_t seeded_face(uint64_t seed, size_t index, unsigned highest) {
    Random random = random_stream(seed, index);
    return die_roll(&random, highest);
}

void dice_cup_script(const uint8_t *faces, size_t count) {
    cup.faces = reserve(cup.faces, &cup.capacity, cup.count + count, 1);
    for (size_t i = 0; i < count; i++)
        cup.faces[cup.count++] = faces[i];
}

void dice_cup_fill(const Record *record) {
    const struct Cup earlier = cup;
    cup = (struct Cup){.real = earlier.real};
    for (size_t i = 1; i <= record->length; i++) {
        uint8_t faces[PIG_MAX_DICE];
        const size_t count = action_faces(record->steps[i].action, faces);
        dice_cup_script(faces, count);
    }
    cup.script_start = cup.unseen_start = cup.count;
    if (earlier.unseen_start < earlier.count)
        dice_cup_script(earlier.faces + earlier.unseen_start,
                        earlier.count - earlier.unseen_start);
    free(earlier.faces);
}

bool dice_cup_shake(const Record *record, uint8_t *faces) {
    const size_t count = record->game.dice;
    const unsigned highest = record->game.highest_face;
    const size_t first = record_now(record)->dice_rolled;
    if (cup.real && (first < cup.script_start || first + count > cup.count))
        return false;
    for (size_t i = 0; i < count; i++) {
        const size_t index = first + i;
        const bool is_known = index < cup.count && cup.faces[index] <= highest;
        faces[i] = is_known ? cup.faces[index]
                            : seeded_face(record->seed, index, highest);
    }
    if (cup.unseen_start < first + count)
        cup.unseen_start = first + count;
    return true;
}

void dice_cup_empty(void) {
    free(cup.faces);
    cup = (struct Cup){0};
}

void dice_cup_use_real_dice(bool real) {
    cup.real = real;
}

bool dice_cup_uses_real_dice(void) {
    return cup.real;
}

bool dice_cup_was_scripted(const Record *record) {
    const unsigned highest = record->game.highest_face;
    for (size_t i = 1; i <= record->length; i++) {
        uint8_t faces[PIG_MAX_DICE];
        const size_t count = action_faces(record->steps[i].action, faces);
        const size_t first = record->steps[i - 1].dice_rolled;
        for (size_t j = 0; j < count; j++)
            if (faces[j] != seeded_face(record->seed, first + j, highest))
                return true;
    }
    return false;
}
