/* Messages to the players, shown beside the game and never over it. */
#ifndef UI_WIDGETS_BANNER_H
#define UI_WIDGETS_BANNER_H

#include "ui/widgets/widgets.h"

typedef enum {
    BANNER_NEWS,    /* goes after a while */
    BANNER_HINT,    /* about the present position */
    BANNER_REFUSAL, /* likewise */
    BANNER_ERROR,
    BANNER_CONFLICT /* offers a restart */
} BannerKind;

/* Zeroed, it is hidden. */
typedef struct {
    BannerKind kind;
    Text text;
    double until; /* when news goes; 0 until it has been drawn */
    Scroll scroll;
} Banner;

/* Shows `text` in place of any earlier message. */
void banner_show(Banner *banner, BannerKind kind, const char *text);

/* Like banner_show(), with the text as printf() would print it. */
void banner_showf(Banner *banner, BannerKind kind, const char *format, ...)
    PRINTF_LIKE(3);

/* Shows `*why`, if anything was added to it, and releases it. */
void banner_show_any(Banner *banner, BannerKind kind, Text *why);

/* Hides a hint or a refusal, which no longer applies. */
void banner_move_on(Banner *banner);

/* Hides the message and releases it. */
void banner_hide(Banner *banner);

/* Draws any message at the top of `*area`, in no more than `most_height`, and
 * cuts that off. A conflict gets a button for `restart`. */
void flow_banner(Widgets *widgets, Rect *area, Banner *banner,
                 float most_height, Command restart);

#endif
