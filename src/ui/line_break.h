/* Where a line may end, in writing with spaces and without. */
#ifndef UI_LINE_BREAK_H
#define UI_LINE_BREAK_H

#include <stdbool.h>
#include <stdint.h>

/* Tells whether a character takes two cells of a console, as those of Chinese,
 * Japanese and Korean do. */
bool character_is_wide(uint32_t character);

/* Tells whether a line may end between two characters. */
bool may_break_between(uint32_t before, uint32_t after);

#endif
