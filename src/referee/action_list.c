#include "referee/action_list.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/notation.h"
#include "grid/traits.h"

#include <ctype.h>

#define BLANKS " \n\r"
#define DIGITS "0123456789"
#define ELLIPSIS "…"

static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "½-½",
                                      "*",   "2-0", "0-2",     "1-1"};

/* Commas separate actions, except between the faces of a roll. */
static size_t word_length(const char *word) {
    size_t length = strcspn(word, BLANKS ",;{(");
    while (word[length] == ',' && isdigit((unsigned char)word[length + 1]))
        length += 1 + strcspn(word + length + 1, BLANKS ",;{(");
    return length;
}

/* Returns 0 for a note or variation that is never closed. */
static size_t bracket_length(const char *text) {
    size_t depth = 0;
    const char *next = text;
    do {
        depth += *next == '(';
        depth -= *next == ')';
        if (*next == '{' || *next == ';')
            next = strchr(next, *next == '{' ? '}' : '\n');
        if (!next || !*next++)
            return 0;
    } while (depth > 0);
    return (size_t)(next - text);
}

/* Measures "12.", "12..." or "12)". */
static size_t number_length(const char *text) {
    const size_t digits = strspn(text, DIGITS);
    if (after_prefix(text + digits, ELLIPSIS))
        return digits + strlen(ELLIPSIS);
    const size_t dots = strspn(text + digits, digits ? ".)" : ".");
    return dots ? digits + dots : 0;
}

/* Measures what is there for the reader alone, if `text` starts with that. */
static size_t aside_length(const char *text) {
    if (*text == '{' || *text == '(')
        return bracket_length(text);
    if (*text == ';' || *text == '%')
        return strcspn(text, "\n");
    if (*text == '$')
        return 1 + strspn(text + 1, DIGITS);
    for (size_t i = 0; i < COUNT_OF(RESULTS); i++)
        if (after_prefix(text, RESULTS[i]) &&
            word_length(text) == strlen(RESULTS[i]))
            return strlen(RESULTS[i]);
    return strspn(text, BLANKS ",!?") + number_length(text);
}

static void skip_asides(ActionList *list) {
    for (size_t length; (length = aside_length(list->next));) {
        list->is_record |= number_length(list->next) > 0;
        list->next += length;
    }
}

/* Marks of praise, blame and check are left out. An open note is one word. */
static void take_word(ActionList *list) {
    const char *word = list->next;
    size_t length = word_length(word);
    length = length ? length : strlen(word);
    list->next += length;
    while (length > 1 && strchr("!?+#", word[length - 1]))
        length--;
    text_add_bytes(&list->action, word, length);
}

static Square lone_square(const char *word) {
    const Square square = square_parse(word);
    return square != NO_SQUARE &&
                   2 + strspn(word + 2, "!?+#") == word_length(word)
               ? square
               : NO_SQUARE;
}

/* Tells whether a square alone can ever be an action. */
static bool takes_lone_squares(const Game *game) {
    return spec_sorts(rules_spec(game->grid)) & SORT_ARRIVAL;
}

static bool holds_movers_piece(const Position *position, Square square) {
    return has_square(position->pieces[position->mover], square);
}

/* Tells whether, after the steps in `so_far`, their piece goes on to `square`,
 * as in the chain "A1 C3 E5". */
static bool goes_on_to(const Game *game, Position position, const char *so_far,
                       Square square) {
    const uint8_t mover = position.mover;
    TypedActions typed;
    if (!grid_actions_parse(so_far, &typed, NULL))
        return false;
    for (size_t i = 0; i < typed.count; i++) {
        if (typed.actions[i].kind != GRID_MOVE ||
            !rules_complete(game->grid, &position, &typed.actions[i]))
            return false;
        rules_apply(game->grid, &position, typed.actions[i]);
    }
    return position.mover == mover && !holds_movers_piece(&position, square) &&
           (position.chain != NO_SQUARE || !takes_lone_squares(game));
}

/* Tells whether an action that is written with spaces goes on with `word`. */
static bool continues(const Game *game, const State *state, const char *so_far,
                      const char *word) {
    if (has_suffix(so_far, "roll") || has_suffix(so_far, "roll:"))
        return isdigit((unsigned char)*word);
    if (!game_has_board(game) || square_parse(so_far) == NO_SQUARE)
        return false;
    if (strchr("->xX", so_far[strlen(so_far) - 1]) ||
        (strchr("->xX", word[0]) && word[1] != '@'))
        return true;
    if (strlen(so_far) == 2)
        return square_parse(word) != NO_SQUARE &&
               (holds_movers_piece(&state->grid, square_parse(so_far)) ||
                !takes_lone_squares(game));
    const Square square = lone_square(word);
    return square != NO_SQUARE && goes_on_to(game, state->grid, so_far, square);
}

static bool leaves_out_pass(const ActionList *list, const Game *game,
                            const State *state) {
    Action forced;
    return list->is_record &&
           (square_parse(list->next) != NO_SQUARE || list->next[1] == '@') &&
           game_forces(game, state, &forced) && !action_is_roll(forced);
}

/* Reversi's players write "f5d6c3". A pair on its own is left to be refused as
 * a move, which is more likely what was meant. */
static bool take_from_run(ActionList *list, const Game *game) {
    const RuleSpec *spec = game_has_board(game) ? rules_spec(game->grid) : NULL;
    const size_t least = list->is_record ? 2 : 3;
    if (!spec || !spec_only_places(spec))
        return false;
    for (size_t i = 0; i < least; i++)
        if (square_parse(list->next + 2 * i) == NO_SQUARE)
            return false;
    list->is_record = true;
    text_add_bytes(&list->action, list->next, 2);
    list->next += 2;
    return true;
}

ActionList action_list_start(const char *text) {
    ActionList list = {0};
    text_add_plain(&list.plain, text);
    list.last = list.next = text_string(&list.plain);
    return list;
}

const char *action_list_next(ActionList *list, const Game *game,
                             const State *state) {
    skip_asides(list);
    if (!*list->next)
        return NULL;
    list->last = list->next;
    if (leaves_out_pass(list, game, state))
        return "pass";
    text_truncate(&list->action, 0);
    if (take_from_run(list, game))
        return text_string(&list->action);
    take_word(list);
    for (size_t words = 1; words < 2 * MAX_TYPED_STEPS + 1; words++) {
        list->next += strspn(list->next, BLANKS);
        if (!*list->next ||
            !continues(game, state, text_string(&list->action), list->next))
            break;
        text_add(&list->action, " ");
        take_word(list);
    }
    return text_string(&list->action);
}

static bool play_action(Record *record, const char *action, Text *why) {
    if (strchr("{(", *action))
        return refuse(why, "'%s' is never closed. End it with '%c'.",
                      excerpt(action).chars, *action == '{' ? '}' : ')');
    if (*action == '[')
        return refuse(why, "a tag follows the moves. Keep one game alone, with "
                           "its tags first.");
    const size_t length = record->length;
    Text reason = {0};
    const bool played = record_play_text(record, action, &reason);
    if (!played)
        refuse(why, "action %zu, '%s', is not legal. %s", length + 1,
               excerpt(action).chars, text_string(&reason));
    text_free(&reason);
    return played;
}

bool action_list_play(ActionList *list, Record *record, Text *why) {
    for (const char *action;
         (action = action_list_next(list, &record->game,
                                    &record_now(record)->state));)
        if (!play_action(record, action, why))
            return false;
    return true;
}

size_t action_list_line(const ActionList *list) {
    size_t line = 1;
    for (const char *next = text_string(&list->plain); next < list->last;
         next++)
        line += *next == '\n';
    return line;
}

void action_list_free(ActionList *list) {
    text_free(&list->plain);
    text_free(&list->action);
    *list = (ActionList){0};
}
