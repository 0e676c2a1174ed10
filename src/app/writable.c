#include "app/writable.h"

const RuleSpec *writable_spec(const Game *game, Text *error) {
    const RuleSpec *spec = game->grid ? rules_spec(game->grid) : NULL;
    if (!spec)
        refuse(error,
               "%s is %s, so it has no rules file. Name a game such as basic; "
               "'parlour rules' without --file explains any game.",
               game_title(game), game->grid ? "written in C" : "a dice game");
    return spec;
}
