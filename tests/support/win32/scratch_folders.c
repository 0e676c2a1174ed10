/* Takes the place of win32_folders.c, so that tests keep to their scratch
 * folder and find everything where it is on other systems. */
#include "base/platform/disk.h"

#include <stdlib.h>

char *user_folder(UserFolder which) {
    static const char *const PLACES[] = {
        [FOLDER_SETTINGS] = "/.config/parlour",
        [FOLDER_RULES] = "/.local/share/parlour/rules",
        [FOLDER_GAMES] = "/.local/share/parlour/games",
        [FOLDER_CACHE] = "/.cache/parlour",
        [FOLDER_REPORTS] = "/parlour-reports",
        [FOLDER_HOME] = ""};
    const char *home = getenv("HOME");
    Text path = {0};
    text_addf(&path, "%s%s", home ? home : ".", PLACES[which]);
    return text_take(&path);
}
