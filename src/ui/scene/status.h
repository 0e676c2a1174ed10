/* Whose turn it is, or how the game ended, in words. */
#ifndef UI_SCENE_STATUS_H
#define UI_SCENE_STATUS_H

#include "ui/scene/scene.h"

typedef struct {
    Text headline; /* "Blue to move" */
    Text detail;   /* "Reach row 8 to win." */
    Colour colour;
} Status;

/* Returns the status of `scene`, for the caller to release. */
Status status_of(const Scene *scene);

/* Draws the status at the top of `*area`, and cuts that off. */
void flow_status(Canvas *canvas, Rect *area, const Status *status);

/* Releases the texts. */
void status_free(Status *status);

#endif
