/* The choice of theme, board and scale. Each function is a Command on the
 * table. */
#ifndef UI_TABLE_APPEARANCE_H
#define UI_TABLE_APPEARANCE_H

/* Opens the menu that has them all. */
void open_appearance_menu(void *context);

/* Makes every window one step larger. */
void scale_up(void *context);

/* Makes every window one step smaller. */
void scale_down(void *context);

/* Goes back to a scale of 100%. */
void scale_reset(void *context);

/* Turns over a switch in the settings. Here `context` is that bool. */
void toggle_setting(void *context);

#endif
