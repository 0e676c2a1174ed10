#include "ai/player.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "pig/pig.h"

#include <inttypes.h>
#include <stdio.h>

/* Who plays each kind of game. */
static const struct {
    const char *name;
    unsigned players; /* a bit for each PlayerKind */
} GAMES[] = {
    [GAME_GRID] = {"grid games", 1 << PLAYER_HUMAN | 1 << PLAYER_RANDOM |
                                     1 << PLAYER_EASY | 1 << PLAYER_MEDIUM |
                                     1 << PLAYER_HARD | 1 << PLAYER_NODES |
                                     1 << PLAYER_TIME | 1 << PLAYER_GUARD |
                                     1 << PLAYER_MIRROR},
    [GAME_PIG] = {"Pig", 1 << PLAYER_HUMAN | 1 << PLAYER_RANDOM |
                             1 << PLAYER_HOLD | 1 << PLAYER_OPTIMAL}};

typedef struct {
    const char *word;
    const char *label; /* what comes before any amount */
    /* For a name that takes an amount: */
    const char *example, *unit;
    uint64_t most;
} PlayerForm;

static const PlayerForm FORMS[] = {
    [PLAYER_HUMAN] = {"human", .label = "Person"},
    [PLAYER_RANDOM] = {"random", .label = "Computer, random"},
    [PLAYER_EASY] = {"easy", .label = "Computer, easy"},
    [PLAYER_MEDIUM] = {"medium", .label = "Computer, medium"},
    [PLAYER_HARD] = {"hard", .label = "Computer, hard"},
    [PLAYER_NODES] = {"nodes", "Computer, ", "nodes:5000", " nodes",
                      MOST_PLAYER_NODES},
    [PLAYER_TIME] = {"time", "Computer, ", "time:500", " ms",
                     MOST_PLAYER_MILLISECONDS},
    [PLAYER_GUARD] = {"guard", .label = "Computer, guard"},
    [PLAYER_MIRROR] = {"mirror", .label = "Computer, mirror"},
    [PLAYER_HOLD] = {"hold", "Holds at ", "hold:20", "", PIG_MOST_GOAL},
    [PLAYER_OPTIMAL] = {"optimal", .label = "Computer, optimal"},
};

static const char *spelling(const PlayerForm *form) {
    return form->example ? form->example : form->word;
}

static bool offer_players(const char *typed, GameKind game, Text *error) {
    if (!error)
        return false;
    Guess guess = {.typed = typed};
    const char *names[COUNT_OF(FORMS)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        if (GAMES[game].players >> i & 1)
            names[count++] = spelling(&FORMS[i]);
    text_add(error, " Choose ");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(error, i, count, "or");
        text_add(error, names[i]);
        guess_consider(&guess, names[i]);
    }
    text_add(error, ".");
    guess_suggest(&guess, error);
    return false;
}

/* Returns what follows the form's word in `text`, or NULL for another word. */
static const char *after_word(const char *text, const PlayerForm *form) {
    const char *rest = after_prefix(text, form->word);
    return rest && (*rest == '\0' || *rest == ':') ? rest : NULL;
}

static bool parse_amount(const PlayerForm *form, const char *rest,
                         uint64_t *amount, Text *error) {
    if (!form->example)
        return *rest == '\0' ||
               refuse(error, "The player '%s' takes no number: write it alone.",
                      form->word);
    return (*rest == ':' && parse_number(rest + 1, 1, form->most, amount)) ||
           refuse(error,
                  "The player '%s' needs a whole number from 1 to %" PRIu64
                  ", as in '%s'.",
                  form->word, form->most, form->example);
}

bool player_parse(const char *text, GameKind game, Player *player,
                  Text *error) {
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *rest = after_word(text, &FORMS[i]);
        if (!rest)
            continue;
        Player found = {.kind = (PlayerKind)i};
        if (!player_plays(found, game)) {
            refuse(error, "The player '%s' does not play %s.", FORMS[i].word,
                   GAMES[game].name);
            return offer_players(text, game, error);
        }
        if (!parse_amount(&FORMS[i], rest, &found.amount, error))
            return false;
        *player = found;
        return true;
    }
    refuse(error, "There is no player called '%s'.", excerpt(text).chars);
    return offer_players(text, game, error);
}

PlayerName player_name(Player player) {
    const PlayerForm *form = &FORMS[player.kind];
    PlayerName name;
    if (form->example)
        snprintf(name.chars, sizeof name.chars, "%s:%" PRIu64, form->word,
                 player.amount);
    else
        snprintf(name.chars, sizeof name.chars, "%s", form->word);
    return name;
}

PlayerName player_label(Player player) {
    const PlayerForm *form = &FORMS[player.kind];
    PlayerName label;
    if (form->example)
        snprintf(label.chars, sizeof label.chars, "%s%" PRIu64 "%s",
                 form->label, player.amount, form->unit);
    else
        snprintf(label.chars, sizeof label.chars, "%s", form->label);
    return label;
}

bool player_plays(Player player, GameKind game) {
    return GAMES[game].players >> player.kind & 1;
}
