/* The scale setting, for dense screens. Each of these is a command whose
 * context is the table. */
#ifndef UI_TABLE_SCALE_H
#define UI_TABLE_SCALE_H

/* Opens a menu of scales where the last menu was. */
void open_scale_menu(void *context);

/* Goes to the next larger scale. */
void scale_up(void *context);

/* Goes to the next smaller scale. */
void scale_down(void *context);

/* Goes to 100%. */
void scale_reset(void *context);

#endif
