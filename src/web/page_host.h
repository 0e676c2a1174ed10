/* Runs the table in a web page. The page's script calls these. */
#ifndef WEB_PAGE_HOST_H
#define WEB_PAGE_HOST_H

#include "ui/view.h"

/* Starts the game, and returns 0 if the page is damaged. */
int page_start(int is_seeded, int prefers_light, int is_touched);

/* Gives the table an Input. Returns 0 for a shortcut that it does not have. */
int page_input(InputKind kind, float x, float y, float notches, int key,
               int shift, int control, int by_finger, const char *text);

/* Does what is due and paints. Returns the seconds until it should again. */
double page_frame(float width, float height, float scale);

#endif
