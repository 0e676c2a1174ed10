/* Surfaces, and text that flows down them. */
#ifndef UI_WIDGETS_CARD_H
#define UI_WIDGETS_CARD_H

#include "base/text.h"
#include "ui/canvas.h"

/* Draws a card, and returns the room inside it. */
Rect draw_card(Canvas *canvas, Rect rect);

/* Draws a card that floats above the window, with a shadow and an edge. */
void draw_raised_card(Canvas *canvas, Rect rect, Colour edge);

/* Draws a small heading, such as "MOVES", and cuts it off the top of `*area`.
 */
void flow_caption(Canvas *canvas, Rect *area, const char *text);

/* Draws wrapped text at the top of `*area`, and moves that top below it. */
void flow_paragraph(Canvas *canvas, Rect *area, Pen pen, const char *text);

/* Like canvas_text(), with the text as printf() would print it. */
void draw_textf(Canvas *canvas, Rect box, Align align, Pen pen,
                const char *format, ...) PRINTF_LIKE(5);

#endif
