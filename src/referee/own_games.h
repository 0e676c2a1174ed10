/* The user's own games that go by a bare name, and what becomes of a shipped
 * game with the same one. Every `char *` returned is the caller's to free(). */
#ifndef REFEREE_OWN_GAMES_H
#define REFEREE_OWN_GAMES_H

/* Before a shipped game's name, this always means that game. */
#define SHIPPED_PREFIX "shipped:"

/* Returns the file that `name` stands for, in the user's rules folder or else
 * the current one, or NULL. */
char *own_game_path(const char *name);

/* Returns the user's file that takes the place of a shipped game called `name`,
 * or NULL. A new release must not change what a name means to its owner. */
char *own_game_in_place_of(const char *name);

/* Returns what must be typed for the shipped game called `name`. */
char *shipped_game_source(const char *name);

#endif
