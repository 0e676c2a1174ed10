#include "grid/file/directions.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_STEP = GRID_SIZE - 1 };

/* Every named group is a union of these. */
enum {
    FORWARD = 1,
    BACK = 2,
    SIDEWAYS = 4,
    FORWARD_DIAGONAL = 8,
    BACK_DIAGONAL = 16,
    FORWARD_KNIGHT = 32,
    BACK_KNIGHT = 64,
    ORTHOGONAL = FORWARD | BACK | SIDEWAYS,
    DIAGONAL = FORWARD_DIAGONAL | BACK_DIAGONAL
};

/* A group comes before its parts, so that it is preferred in writing. */
static const Keyword GROUPS[] = {{"all", ORTHOGONAL | DIAGONAL},
                                 {"orthogonal", ORTHOGONAL},
                                 {"forward", FORWARD},
                                 {"back", BACK},
                                 {"sideways", SIDEWAYS},
                                 {"diagonal", DIAGONAL},
                                 {"forward-diagonal", FORWARD_DIAGONAL},
                                 {"back-diagonal", BACK_DIAGONAL},
                                 {"knight", FORWARD_KNIGHT | BACK_KNIGHT},
                                 {"forward-knight", FORWARD_KNIGHT},
                                 {0}};

static const Gloss GROUP_GLOSSES[] = {
    {"all", "all eight ways"},
    {"orthogonal", "straight"},
    {"forward-diagonal", "diagonally forward"},
    {"back-diagonal", "diagonally back"},
    {"knight", "like a knight"},
    {"forward-knight", "forward like a knight"},
    {0}};

/* What a list has asked for so far. */
typedef struct {
    unsigned groups;
    bool steps[2 * LONGEST_STEP + 1][2 * LONGEST_STEP + 1];
} Wanted;

static unsigned group_of(Direction step) {
    const int across = abs(step.across), ahead = abs(step.ahead);
    if (across * ahead == 2)
        return step.ahead > 0 ? FORWARD_KNIGHT : BACK_KNIGHT;
    if (across * ahead == 1)
        return step.ahead > 0 ? FORWARD_DIAGONAL : BACK_DIAGONAL;
    if (across + ahead != 1)
        return 0;
    return across ? SIDEWAYS : step.ahead > 0 ? FORWARD : BACK;
}

static bool read_offset(char *text, int *offset) {
    text = trim(text);
    const bool is_negative = *text == '-';
    uint64_t size;
    if (!parse_number(trim(text + (is_negative || *text == '+')), 0,
                      LONGEST_STEP, &size))
        return false;
    *offset = is_negative ? -(int)size : (int)size;
    return true;
}

static bool read_step(char *item, Wanted *wanted) {
    if (!has_suffix(item, ")"))
        return false;
    item[strlen(item) - 1] = '\0';
    char *rest = item + 1, *first = next_piece(&rest, ',');
    int across, ahead;
    if (!rest || !read_offset(first, &across) || !read_offset(rest, &ahead) ||
        (across == 0 && ahead == 0))
        return false;
    wanted->steps[LONGEST_STEP + across][LONGEST_STEP + ahead] = true;
    return true;
}

static bool read_item(const ValueReader *reader, const char *item,
                      Wanted *wanted) {
    char *copy = copy_string(item);
    const bool is_step = item[0] == '(';
    const Keyword *group = is_step ? NULL : keyword_find(GROUPS, item);
    const bool is_read = is_step ? read_step(copy, wanted) : group != NULL;
    free(copy);
    wanted->groups |= group ? group->value : 0;
    if (is_read || !is_step)
        return is_read || reader_refuse(reader, item, GROUPS);
    problem_at(reader->problems, reader->place,
               "'%s' is not a step. Write (across,ahead) with two numbers from "
               "-%d to %d, not both 0, and commas between steps.",
               excerpt(item).chars, LONGEST_STEP, LONGEST_STEP);
    return false;
}

static bool point_alike(Direction first, Direction second) {
    return first.across * second.ahead == first.ahead * second.across &&
           first.across * second.across + first.ahead * second.ahead > 0;
}

static bool add_step(const ValueReader *reader, Direction step,
                     MoveSpec *move) {
    for (size_t i = 0; i < move->direction_count; i++) {
        const Direction other = move->directions[i];
        if (!point_alike(step, other))
            continue;
        problem_at(reader->problems, reader->place,
                   "the steps (%d,%d) and (%d,%d) point the same way. Use "
                   "'distance', or give one a [move NAME] section of its own.",
                   other.across, other.ahead, step.across, step.ahead);
        return false;
    }
    move->directions[move->direction_count++] = step;
    return true;
}

/* They come out in one order, however they were written. */
static bool read_directions(ValueReader *reader) {
    MoveSpec *move = reader->member;
    Wanted wanted = {0};
    bool is_read = true;
    for (const char *item; (item = reader_next_item(reader));)
        is_read &= read_item(reader, item, &wanted);
    move->direction_count = 0;
    memset(move->directions, 0, sizeof move->directions);
    for (int y = LONGEST_STEP; y >= -LONGEST_STEP; y--)
        for (int x = -LONGEST_STEP; x <= LONGEST_STEP; x++) {
            const Direction step = {(int8_t)x, (int8_t)y};
            if ((wanted.steps[LONGEST_STEP + x][LONGEST_STEP + y] ||
                 wanted.groups & group_of(step)) &&
                !add_step(reader, step, move))
                return false;
        }
    return is_read;
}

static bool has_whole_group(const MoveSpec *move, unsigned group) {
    size_t missing = 0;
    for (int8_t y = -2; y <= 2; y++)
        for (int8_t x = -2; x <= 2; x++)
            missing += (group_of((Direction){x, y}) & group) != 0;
    for (size_t i = 0; i < move->direction_count; i++)
        missing -= (group_of(move->directions[i]) & group) != 0;
    return missing == 0;
}

NamedDirections directions_name(const MoveSpec *move) {
    NamedDirections named = {0};
    unsigned covered = 0;
    for (const Keyword *group = GROUPS; group->word; group++)
        if (!(group->value & covered) && has_whole_group(move, group->value)) {
            named.groups[named.group_count++] = group->word;
            covered |= group->value;
        }
    for (size_t i = 0; i < move->direction_count; i++)
        if (!(group_of(move->directions[i]) & covered))
            named.steps[named.step_count++] = move->directions[i];
    return named;
}

void directions_write(const MoveSpec *move, Text *out) {
    const NamedDirections named = directions_name(move);
    for (size_t i = 0; i < named.group_count; i++)
        text_addf(out, "%s%s", i > 0 ? ", " : "", named.groups[i]);
    for (size_t i = 0; i < named.step_count; i++)
        text_addf(out, "%s(%d,%d)", i + named.group_count > 0 ? ", " : "",
                  named.steps[i].across, named.steps[i].ahead);
}

static void write_directions(const StoredValue *value, Text *out) {
    directions_write(value->member, out);
}

const ValueForm FORM_DIRECTIONS = {
    read_directions,
    write_directions,
    .summary = "a list of forward, back, sideways, forward-diagonal, "
               "back-diagonal, orthogonal, diagonal, all, knight, "
               "forward-knight, or steps such as (2,1)",
    .words = GROUPS,
    .glosses = GROUP_GLOSSES,
    .is_list = true};
