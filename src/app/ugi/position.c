#include "app/ugi/position.h"

#include "base/unicode.h"
#include "base/words.h"
#include "grid/notation.h"

/* Reads up to and including "moves". */
static bool read_start(const Rules *rules, char **words, Position *start,
                       Text *error) {
    const char *form = next_word(words);
    Text written = {0};
    for (const char *word;
         (word = next_word(words)) && !same_word(word, "moves");)
        text_addf(&written, "%s%s", written.length ? " " : "", word);
    const bool is_read =
        form && same_word(form, "fen")
            ? position_parse(rules, text_string(&written), start, error)
            : (form && same_word(form, "startpos") && written.length == 0) ||
                  refuse(error, "Write 'position startpos' or 'position fen "
                                "POS', and then any 'moves A2-A3 A7-A6'.");
    text_free(&written);
    return is_read;
}

static bool play_word(GridGame *game, const char *word, Text *why) {
    TypedActions typed;
    if (!grid_actions_parse(word, &typed, why))
        return false;
    for (size_t i = 0; i < typed.count; i++) {
        if (is_over(game->outcome))
            return refuse(why, "The game is over.");
        if (!rules_allow(game->rules, grid_game_position(game),
                         &typed.actions[i], why))
            return false;
        grid_game_play(game, typed.actions[i]);
    }
    return true;
}

static bool play_words(GridGame *game, char *words, Text *error) {
    Text why = {0};
    bool is_legal = true;
    size_t number = 1;
    for (const char *word; is_legal && (word = next_word(&words)); number++)
        is_legal = play_word(game, word, &why) ||
                   refuse(error, "Move %zu, '%s': %s", number,
                          excerpt(word).chars, text_string(&why));
    text_free(&why);
    return is_legal;
}

bool ugi_set_position(GridGame *game, const Position *start, char *words,
                      Text *error) {
    Position first = *start;
    GridGame fresh = {0};
    bool is_set = read_start(game->rules, &words, &first, error);
    if (is_set) {
        grid_game_start(&fresh, game->rules, &first);
        is_set = play_words(&fresh, words, error);
    }
    grid_game_free(is_set ? game : &fresh);
    if (is_set)
        *game = fresh;
    return is_set || refuse(error, " The position is unchanged.");
}
