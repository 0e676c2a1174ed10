/* A plug-in: a shared object that defines rules, attaches observers, or both.
 * It links nothing, and so shares the one board of the program that loads it.
 */
#ifndef PARLOUR_PLUGIN_H
#define PARLOUR_PLUGIN_H

#include "parlour/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The plug-in defines this. It is called once, before the game starts, and
 * anything but PARLOUR_OK stops the program. */
PARLOUR_API parlour_status parlour_plugin_start(void);

#ifdef __cplusplus
}
#endif

#endif
