/* The spectator's commentary: the latest events, in words. */
#ifndef UI_SPECTATOR_COMMENTARY_H
#define UI_SPECTATOR_COMMENTARY_H

#include "referee/observers.h"
#include "ui/scene/scene.h"

enum { MAX_REMARKS = 64 };

typedef struct {
    Text text;
    Colour colour; /* of the mark beside it */
    bool is_action;
} Remark;

/* Zeroed, it has said nothing. */
typedef struct {
    Remark remarks[MAX_REMARKS]; /* the newest first */
    size_t count;
} Commentary;

/* Starts again, with the last actions of `record`. */
void commentary_restart(Commentary *commentary, const Record *record);

/* Remarks on an event, if it is news to a spectator. */
void commentary_follow(Commentary *commentary, const Event *event);

/* Fills `area`, from the newest remark that `scene` allows. */
void draw_commentary(Canvas *canvas, Rect area, const Commentary *commentary,
                     const Scene *scene);

/* Releases the remarks. */
void commentary_free(Commentary *commentary);

#endif
