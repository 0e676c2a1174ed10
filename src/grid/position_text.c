/* Positions as text: the board, then a field for each thing that differs from
 * the start of an ordinary turn, as in "... b roll=3 made=1 chain=C4". */
#include "grid/notation.h"

#include "base/unicode.h"
#include "base/words.h"
#include "grid/board_text.h"
#include "grid/engine/turn.h"
#include "grid/fen.h"
#include "grid/file/keys.h"
#include "grid/rules.h"
#include "grid/strategy.h"

#include <inttypes.h>
#include <string.h>

typedef enum {
    TURN,
    ROLL,
    MADE,
    CHAIN,
    HAND,
    THEN,
    QUIET,
    CHANGED,
    FIELD_COUNT
} Field;

static const char *const FIELD_NAMES[FIELD_COUNT] = {
    "turn", "roll", "made", "chain", "hand", "then", "quiet", "changed"};

static void write_hands(const Rules *rules, const Position *position,
                        Text *out) {
    const char *before = " hand=";
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < MAX_KINDS; kind++) {
            if (position->hands[side][kind] == rules->start.hands[side][kind])
                continue;
            text_add(out, before);
            piece_write(rules_spec(rules), side, kind, out);
            text_addf(out, "%d", position->hands[side][kind]);
            before = ",";
        }
}

void position_write(const Rules *rules, const Position *position, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    board_text_write(spec, position, out);
    if (rules->program && position->turn_number < rules->program->last_turn)
        text_addf(out, " turn=%d", position->turn_number + 1);
    if (position->die)
        text_addf(out, " roll=%d", position->die);
    if (position->moves_made)
        text_addf(out, " made=%d", position->moves_made);
    if (position->chain != NO_SQUARE)
        text_addf(out, " chain=%s", square_name(position->chain).chars);
    write_hands(rules, position, out);
    if (position->follower)
        text_addf(out, " then=%s:%s", spec->moves[position->follower].name,
                  square_name(position->landed).chars);
    if (position->quiet_turns)
        text_addf(out, " quiet=%" PRIu32, position->quiet_turns);
    if (position->turn_changed)
        text_add(out, " changed=yes");
}

static bool check_board(const Rules *rules, const Position *given,
                        Text *error) {
    const Position *start = &rules->start;
    if (given->columns != start->columns || given->rows != start->rows)
        return refuse(error,
                      "The position has %d columns and %d rows, but this "
                      "game's board has %d and %d. Make them match.",
                      given->columns, given->rows, start->columns, start->rows);
    Bitboard differences = given->walls ^ start->walls;
    if (spec_makes_walls(rules_spec(rules)))
        differences &= start->walls;
    if (!differences)
        return true;
    const Square square = take_square(&differences);
    const bool missing = has_square(start->walls, square);
    return refuse(error, "This game's board has %s wall on %s. %s the X there.",
                  missing ? "a" : "no", square_name(square).chars,
                  missing ? "Put" : "Remove");
}

/* Returns the rule that `field` needs and the game lacks, or NULL. */
static const char *lacking_rule(const Program *program, Field field) {
    if (!program)
        return "rules file";
    if (field == ROLL && !program->die)
        return "die";
    if (field == CHAIN && program->spec.turn.chain == CHAIN_NO)
        return "chains";
    if (field == HAND && !(program->mechanics & WITH_PLACING))
        return "hands";
    if (field == THEN && !following_sections(&program->spec))
        return "move that follows another";
    if (field >= QUIET && !program->spec.end.quiet_turns)
        return "quiet-turns rule";
    return NULL;
}

static bool read_count(const Program *program, Field field, const char *value,
                       Position *position, Text *error) {
    const uint64_t least = field == TURN || field == ROLL;
    const uint64_t most[FIELD_COUNT] = {[TURN] = MAX_TURN_LENGTHS,
                                        [ROLL] = program->die,
                                        [MADE] = MAX_TURN_MOVES - 1,
                                        [QUIET] =
                                            program->spec.end.quiet_turns};
    uint64_t number = 0;
    if (!parse_number(value, least, most[field], &number))
        return refuse(error,
                      "The position has '%s=%s'. Give a number from %" PRIu64
                      " to %" PRIu64 ".",
                      FIELD_NAMES[field], excerpt(value).chars, least,
                      most[field]);
    if (field == TURN && number <= program->last_turn)
        position->turn_number = (uint8_t)(number - 1);
    else if (field == ROLL)
        position->die = (uint8_t)number;
    else if (field == MADE)
        position->moves_made = (uint8_t)number;
    else if (field == QUIET)
        position->quiet_turns = (uint32_t)number;
    return true;
}

/* `seen` has a bit for each kind that is already given, by side. */
static bool read_hand(const RuleSpec *spec, const char *item, unsigned *seen,
                      Position *position, Text *error) {
    Side side = BLUE;
    unsigned kind = MAN;
    uint64_t left = 0;
    const char *number = item;
    if (!piece_read(spec, &number, &side, &kind) ||
        !parse_number(number, 0, UINT64_MAX, &left))
        return refuse(error,
                      "The position has '%s' in 'hand='. Write each piece and "
                      "how many are left, such as hand=B2,R3.",
                      excerpt(item).chars);
    const uint8_t full = position->hands[side][kind];
    const char *fault = seen[side] >> kind & 1 ? "is given twice"
                        : full == ANY_HAND     ? "never runs out"
                                               : NULL;
    if (fault)
        return refuse(error,
                      "The position has '%s' for a hand that %s. Remove it.",
                      excerpt(item).chars, fault);
    if (left > full)
        return refuse(error,
                      "The position has '%s' for a hand that starts with %d. "
                      "Give no more than that.",
                      excerpt(item).chars, full);
    seen[side] |= 1U << kind;
    position->hands[side][kind] = (uint8_t)left;
    return true;
}

static bool read_hands(const RuleSpec *spec, char *items, Position *position,
                       Text *error) {
    unsigned seen[SIDE_COUNT] = {0};
    for (const char *item; (item = next_piece(&items, ','));)
        if (!read_hand(spec, item, seen, position, error))
            return false;
    return true;
}

static bool read_movers_square(Field field, const char *name,
                               const Position *position, Square *square,
                               Text *error) {
    *square = strlen(name) == 2 ? square_parse(name) : NO_SQUARE;
    return (*square != NO_SQUARE &&
            has_square(position->pieces[position->mover], *square)) ||
           refuse(error,
                  "The position has '%s' in '%s='. Name a square with one of "
                  "%s's pieces.",
                  excerpt(name).chars, FIELD_NAMES[field],
                  side_name(position_mover(position)));
}

static bool read_follower(const Program *program, char *value,
                          Position *position, Text *error) {
    const MoveSpec *moves = program->spec.moves;
    const char *example = NULL;
    char *colon = strrchr(value, ':');
    if (colon)
        *colon = '\0';
    for (size_t i = 0; i < program->spec.move_count; i++) {
        if (!moves[i].then || !moves[i].sides[position->mover])
            continue;
        example = moves[moves[i].then].name;
        if (colon && same_word(value, example)) {
            position->follower = moves[i].then;
            return read_movers_square(THEN, colon + 1, position,
                                      &position->landed, error);
        }
    }
    if (!example)
        return refuse(error, "No move follows one of %s's. Remove 'then='.",
                      side_name(position_mover(position)));
    return refuse(error,
                  "The position has 'then=%s'. Give the move that is due and "
                  "the piece that landed, such as then=%s:A1.",
                  excerpt(value).chars, excerpt(example).chars);
}

static bool read_value(const Program *program, Field field, char *value,
                       Position *position, Text *error) {
    const char *lacking = lacking_rule(program, field);
    if (lacking)
        return refuse(error,
                      "This game has no %s. Remove '%s=' from the position.",
                      lacking, FIELD_NAMES[field]);
    if (field == CHANGED) {
        position->turn_changed = same_word(value, "yes");
        return position->turn_changed || same_word(value, "no") ||
               refuse(error, "The position has 'changed=%s'. Write yes or no.",
                      excerpt(value).chars);
    }
    if (field == HAND)
        return read_hands(&program->spec, value, position, error);
    if (field == THEN)
        return read_follower(program, value, position, error);
    return field == CHAIN ? read_movers_square(field, value, position,
                                               &position->chain, error)
                          : read_count(program, field, value, position, error);
}

/* Returns the field called `name`, or refuses and returns FIELD_COUNT. */
static Field find_field(const char *name, Text *error) {
    Guess guess = {.typed = name};
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (same_word(name, FIELD_NAMES[field]))
            return field;
        guess_consider(&guess, FIELD_NAMES[field]);
    }
    refuse(error,
           "The position has '%s' after the side to move, where only turn=, "
           "roll=, made=, chain=, hand=, then=, quiet= and changed= can go.",
           excerpt(name).chars);
    guess_suggest(&guess, error);
    return FIELD_COUNT;
}

static bool read_fields(const Program *program, char *words, Position *position,
                        Text *error) {
    bool seen[FIELD_COUNT] = {false};
    for (char *word = next_word(&words); word; word = next_word(&words)) {
        const Field field = find_field(next_piece(&word, '='), error);
        if (field == FIELD_COUNT)
            return false;
        if (seen[field])
            return refuse(error, "The position has '%s=' twice. Remove one.",
                          FIELD_NAMES[field]);
        seen[field] = true;
        if (!read_value(program, field, word ? word : (char[]){""}, position,
                        error))
            return false;
    }
    return true;
}

/* Returns why no game can be in the middle of this turn, or NULL. */
static const char *mid_turn_fault(const Rules *rules,
                                  const Position *position) {
    const Program *program = rules->program;
    const Side mover = position_mover(position);
    const bool has_moved = position->moves_made ||
                           position->chain != NO_SQUARE || position->follower;
    if (position->turn_changed && !has_moved)
        return "nothing can have changed before a move. Remove 'changed='";
    if (position_starts_turn(position))
        return NULL;
    const uint32_t quiet_limit = program->spec.end.quiet_turns;
    if (position->result ||
        (quiet_limit && position->quiet_turns >= quiet_limit))
        return "the game is over. Remove 'roll=', 'made=', 'chain=' and "
               "'then='";
    if (program->die && !position->die)
        return "a turn starts with a roll. Add 'roll='";
    if (position->moves_made >= turn_length(&program->spec.turn, position))
        return "the turn has no more moves than that. Lower 'made='";
    if (position->follower)
        return can_go_on(program, program->mechanics, position)
                   ? NULL
                   : "the move that follows is not possible. Remove 'then='";
    if (position->chain != NO_SQUARE &&
        !can_go_on(program, program->mechanics, position))
        return "that piece cannot capture. Remove 'chain='";
    if (!can_move(program, program->mechanics, position, mover,
                  has_moved ? position->die : 0))
        return "the side to move has no move. Remove 'roll=' and 'made='";
    return NULL;
}

static bool add_fields(const Rules *rules, char *words, Position *position,
                       Text *error) {
    rules = rules_for_search(rules);
    if (!read_fields(rules->program, words, position, error))
        return false;
    rules->strategy->settle(rules, position);
    const char *fault = mid_turn_fault(rules, position);
    if (fault)
        return refuse(error, "The position cannot arise: %s.", fault);
    return true;
}

bool position_parse(const Rules *rules, const char *text, Position *position,
                    Text *error) {
    Position given;
    Text own = {0}, fields = {0};
    const RuleSpec *spec = rules_spec(rules);
    bool parsed =
        fen_translate(spec, text, &own, error) &&
        board_text_read(spec, text_string(&own), &given, &fields, error) &&
        check_board(rules, &given, error);
    if (parsed) {
        memcpy(given.hands, rules->start.hands, sizeof given.hands);
        given = rules_set_up(rules, &given);
        parsed =
            !fields.length || add_fields(rules, fields.chars, &given, error);
    }
    if (parsed)
        *position = given;
    text_free(&own);
    text_free(&fields);
    return parsed;
}
