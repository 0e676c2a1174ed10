/* The felt, and the dice that tumble across it. */
#ifndef UI_FELT_H
#define UI_FELT_H

#include "ui/scene.h"

/* Draws a game of Pig: the dice, and what they mean for the turn. Before the
 * first roll it gives the rules, if there is room. */
void draw_pig_felt(Canvas *canvas, Rect rect, const Scene *scene);

/* Draws the small tray in which a grid game's die is rolled. */
void draw_die_tray(Canvas *canvas, Rect rect, const Scene *scene);

#endif
