#include "grid/file/draft.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "grid/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A copy has no single origin, so nothing may depend on where it came from. */
static const unsigned CAPTURES_BY_ORIGIN =
    1 << CAPTURE_JUMPED | 1 << CAPTURE_AHEAD | 1 << CAPTURE_AHEAD_LINE |
    1 << CAPTURE_BEHIND | 1 << CAPTURE_BEHIND_LINE;

Draft *draft_start(void) {
    Draft *draft = allocate(1, sizeof *draft);
    spec_default(&draft->spec);
    draft->goals[BLUE].is_far_row = draft->goals[RED].is_far_row = true;
    return draft;
}

Origin *draft_origin(Draft *draft, size_t move, KeyId key) {
    return &draft->origins[KEYS[key].section == SECTION_MOVE ? move : 0][key];
}

void draft_lose_parent(Draft *draft) {
    draft->board_origin.is_unknown = true;
    for (size_t move = 0; move < MAX_MOVE_SECTIONS; move++)
        for (KeyId key = 0; key < KEY_COUNT; key++)
            draft->origins[move][key].is_unknown = true;
}

bool draft_find_move(Draft *draft, const char *name, Place place,
                     size_t *move) {
    RuleSpec *spec = &draft->spec;
    for (*move = 0; *move < spec->move_count; ++*move)
        if (strcmp(spec->moves[*move].name, name) == 0)
            return true;
    if (strlen(name) >= SECTION_NAME_SIZE || strpbrk(name, "[]#;")) {
        problem_at(&draft->problems, place,
                   "'%s' cannot name a move. Use at most %d bytes, without "
                   "[, ], # or ;.",
                   excerpt(name).chars, SECTION_NAME_SIZE - 1);
        return false;
    }
    if (spec->move_count == MAX_MOVE_SECTIONS) {
        problem_at(&draft->problems, place,
                   "[move %s] is one too many: a game has at most %d move "
                   "sections, with [move] and its parents'. Merge some.",
                   name, MAX_MOVE_SECTIONS);
        return false;
    }
    MoveSpec *added = &spec->moves[spec->move_count++];
    *added = move_spec_default();
    snprintf(added->name, sizeof added->name, "%s", name);
    return true;
}

/* Of two settings that cannot both stand, the one in the later layer made the
 * trouble. Within a layer, `first` is blamed. */
static void report_clash(Draft *draft, const Origin *first,
                         const Origin *second, const char *message) {
    if (first->is_unknown || second->is_unknown)
        return;
    const bool is_second_later = first->place.layer < second->place.layer;
    const Place blamed = is_second_later ? second->place : first->place;
    const Place other = is_second_later ? first->place : second->place;
    Text *text = problem_at(&draft->problems, blamed, "%s", message);
    if (other.source) {
        text_add(text, " See also ");
        place_write(other, text);
        text_add(text, ".");
    }
}

static void check_move(Draft *draft, size_t index) {
    const MoveSpec *move = &draft->spec.moves[index];
    const Origin *origins = draft->origins[index];
    if (move->copy && move->push)
        report_clash(draft, &origins[KEY_COPY], &origins[KEY_PUSH],
                     "'copy' cannot go with 'push'. Turn one off, or give it "
                     "a [move NAME] section of its own.");
    else if (move->push && !(move->onto & HOLDS_ENEMY))
        report_clash(draft, &origins[KEY_PUSH], &origins[KEY_ONTO],
                     "'push' needs 'enemy' in 'onto'. Write "
                     "'onto = empty, enemy', or 'push = no'.");
    if (move->copy && move->captures & CAPTURES_BY_ORIGIN) {
        const int kind = __builtin_ctz(move->captures & CAPTURES_BY_ORIGIN);
        Text message = {0};
        text_addf(&message,
                  "'copy' cannot go with 'captures = %s'. Capture by flanked, "
                  "flanked-line, between or adjacent, or write 'copy = no'.",
                  capture_word((CaptureKind)kind));
        report_clash(draft, &origins[KEY_COPY], &origins[KEY_CAPTURES],
                     text_string(&message));
        text_free(&message);
    }
}

static const Origin *goal_origin(Draft *draft, Side side) {
    return draft_origin(draft, 0, side == BLUE ? KEY_BLUE_GOAL : KEY_RED_GOAL);
}

static bool check_goal(Draft *draft, Side side) {
    const BoardSpec *board = &draft->spec.board;
    for (Bitboard rest = draft->goals[side].squares; rest;) {
        const Square square = take_square(&rest);
        if (column_of(square) < board->columns && row_of(square) < board->rows)
            continue;
        Text message = {0};
        text_addf(&message,
                  "the goal %s is off the board, which runs from A1 to "
                  "%c%d. Give [end] a goal on it, or enlarge the [board].",
                  square_name(square).chars, 'A' + board->columns - 1,
                  board->rows);
        report_clash(draft, goal_origin(draft, side), &draft->board_origin,
                     text_string(&message));
        text_free(&message);
        return false;
    }
    return true;
}

static void check_draft(Draft *draft) {
    for (size_t i = 0; i < draft->spec.move_count; i++)
        check_move(draft, i);
    const bool share_goal =
        draft->goals[BLUE].squares == draft->goals[RED].squares;
    if (check_goal(draft, BLUE) || !share_goal)
        check_goal(draft, RED);
}

/* A goal that is nothing but wall is kept, so that it can be warned of. */
static Bitboard settle_goal(const Goal *goal, const BoardSpec *board,
                            Side side) {
    if (goal->is_far_row)
        return far_row(board, side);
    const Bitboard open = goal->squares & ~board->walls;
    return open ? open : goal->squares;
}

static unsigned explicit_endings(Draft *draft) {
    const EndSpec *end = &draft->spec.end;
    const bool names_goal = goal_origin(draft, BLUE)->place.source ||
                            goal_origin(draft, RED)->place.source ||
                            end->goal_pieces != 1;
    const bool names_stuck = draft_origin(draft, 0, KEY_STUCK)->place.source;
    const bool asked_for[ENDING_COUNT] = {
        [ENDING_GOAL] = names_goal && (end->goals[BLUE] || end->goals[RED]),
        [ENDING_CONNECTED] = end->connected,
        [ENDING_LINE] = end->line > 0,
        [ENDING_MIN_PIECES] = end->min_pieces > 0,
        [ENDING_STUCK] = names_stuck && end->stuck != STUCK_PASS,
        [ENDING_MOST_PIECES] = end->stuck == STUCK_PASS,
        [ENDING_REPETITIONS] = end->repetitions > 0,
        [ENDING_QUIET_TURNS] = end->quiet_turns > 0};
    unsigned endings = 0;
    for (Ending ending = 0; ending < ENDING_COUNT; ending++)
        endings |= (unsigned)asked_for[ending] << ending;
    return endings;
}

bool draft_finish(Draft *draft, RuleSpec *spec, Text *error) {
    check_draft(draft);
    const bool is_sound = problems_report(&draft->problems, error);
    if (is_sound) {
        EndSpec *end = &draft->spec.end;
        for (Side side = BLUE; side <= RED; side++)
            end->goals[side] =
                settle_goal(&draft->goals[side], &draft->spec.board, side);
        end->explicit_endings = explicit_endings(draft);
        *spec = draft->spec;
    }
    free(draft);
    return is_sound;
}
