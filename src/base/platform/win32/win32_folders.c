/* Where Windows keeps a user's things. Tests link their own in its place. */
#include "base/memory.h"
#include "base/platform/disk.h"
#include "base/platform/win32/wide.h"

#include <knownfolders.h>
#include <shlobj.h>
#include <stdlib.h>

char *user_folder(UserFolder which) {
    static const struct {
        const KNOWNFOLDERID *within;
        const char *name;
    } PLACES[] = {[FOLDER_SETTINGS] = {&FOLDERID_RoamingAppData, "parlour"},
                  [FOLDER_RULES] = {&FOLDERID_RoamingAppData, "parlour/rules"},
                  [FOLDER_GAMES] = {&FOLDERID_RoamingAppData, "parlour/games"},
                  [FOLDER_CACHE] = {&FOLDERID_LocalAppData, "parlour/cache"},
                  [FOLDER_REPORTS] = {&FOLDERID_Documents, "Parlour reports"},
                  [FOLDER_HOME] = {&FOLDERID_Profile, NULL}};
    wchar_t *wide = NULL;
    const HRESULT result = SHGetKnownFolderPath(
        PLACES[which].within, KF_FLAG_DONT_VERIFY, NULL, &wide);
    char *base = SUCCEEDED(result) ? path_from_wide(wide) : copy_string(".");
    CoTaskMemFree(wide);
    if (!PLACES[which].name)
        return base;
    char *path = path_join(base, PLACES[which].name);
    free(base);
    return path;
}
