/* The engine's side of the dialogue. Any thread may speak. */
#ifndef APP_UGI_REPLY_H
#define APP_UGI_REPLY_H

#include "base/text.h"

#include <stdio.h>

/* Prints and flushes one whole line. Whatever it quotes stays on that line. */
void ugi_reply(FILE *output, const char *format, ...) PRINTF_LIKE(2);

#endif
