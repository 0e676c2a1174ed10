/* A moment of the live game, as the table and the spectator show it. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "referee/narration.h"
#include "ui/canvas.h"
#include "ui/settings.h"

/* The animation of one action, which every window follows together. */
typedef struct {
    size_t step; /* index into the live record's steps; 0 if there is none */
    double start, seconds;
} Motion;

/* Returns how far the animation has come at `now`: 1 when it has finished, was
 * skipped or is turned off. Below 1, dice have not landed, and nothing may show
 * what `step` led to. */
float motion_progress(const Motion *motion, double now);

typedef struct {
    const Record *record;
    size_t step;    /* the action on show */
    float progress; /* of its animation, up to 1 */
    /* The last step whose result may be shown: `step`, but one less while its
     * dice are in the air. Whatever is drawn from this keeps their secret. */
    size_t known;
    Audience audience;
    const Settings *settings; /* for names and rule keys; may be NULL */
} Scene;

/* Returns the scene of `step`, which is animated if `motion` is its own. */
Scene scene_at(const Record *record, size_t step, const Motion *motion,
               double now);

/* Asks for the next frame if the scene is moving. */
void scene_keep_moving(const Scene *scene, Canvas *canvas);

/* Returns the last action whose result may be shown, and its outcome. */
const Step *scene_known(const Scene *scene);

/* Tells whether dice are in the air. */
bool scene_is_rolling(const Scene *scene);

/* Tells whether the game is known to be over. */
bool scene_is_over(const Scene *scene);

/* Returns whose turn it is known to be. */
Side scene_mover(const Scene *scene);

/* Returns the pieces or scores to draw: the one board itself, unless `known` is
 * an earlier step or the record is not the live one. */
const State *scene_state(const Scene *scene);

/* Returns the step whose dice lie on the table, or 0 if none were rolled. */
size_t scene_last_roll(const Scene *scene);

/* Tells whether `side` is called "you". */
bool scene_addresses(const Scene *scene, Side side);

/* Returns the side whose chances are given: yours, or else Blue. */
Side scene_viewer(const Scene *scene);

/* Returns the name that a person at `side` has given, or NULL. */
const char *scene_given_name(const Scene *scene, Side side);

/* Returns that name, or else "Blue" or "Red"; or to a person alone, "You" or
 * "Computer". */
const char *scene_name(const Scene *scene, Side side);

/* Returns the words for a player in a sentence. */
Naming scene_naming(const Scene *scene, Side side);

/* Makes a narration that calls the players by colour use those words. */
void scene_rename(const Scene *scene, Text *narration);

/* Like scene_rename(), and drops the rule keys that the message cites, unless
 * they are wanted. */
void scene_make_plain(const Scene *scene, Text *message);

/* How a scene stands, in words. */
typedef struct {
    Text headline; /* "Blue to move" */
    Text detail;   /* "To win, reach row 8." */
    Colour colour; /* of the headline */
} Status;

/* Leaves the texts empty, and the colour as it was. */
void status_free(Status *status);

#endif
