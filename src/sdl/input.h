/* SDL's events as the plain input that views take. */
#ifndef SDL_INPUT_H
#define SDL_INPUT_H

#include "ui/view.h"

#include <SDL.h>

/* Fills in `input`, with its point in the window's own units, and returns the
 * ID of the window that it is for; or 0 if no view needs the event. SDL's text
 * does not say which keys typed it, so `last_key` keeps them between calls. */
uint32_t input_from_event(const SDL_Event *event, SDL_Keysym *last_key,
                          Input *input);

#endif
