#include "base/paths.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/words.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { LONGEST_STEM = 80 };

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/";
}

char *user_folder(UserFolder which) {
    static const struct {
        const char *variable, *fallback, *name;
    } PLACES[] = {
        [FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", ".config", "parlour"},
        [FOLDER_RULES] = {"XDG_DATA_HOME", ".local/share", "parlour/rules"},
        [FOLDER_GAMES] = {"XDG_DATA_HOME", ".local/share", "parlour/games"},
        [FOLDER_REPORTS] = {"XDG_CACHE_HOME", ".cache", "parlour"},
    };
    if (which == FOLDER_HOME)
        return copy_string(home_folder());
    const char *chosen = getenv(PLACES[which].variable);
    const bool is_set = chosen && chosen[0] == '/';
    char *base =
        path_join(home_folder(), is_set ? chosen : PLACES[which].fallback);
    char *path = path_join(base, PLACES[which].name);
    free(base);
    return path;
}

char *path_join(const char *folder, const char *name) {
    Text path = {0};
    if (name[0] != '/')
        text_add(&path, folder);
    if (path.length > 0 && path.chars[path.length - 1] != '/')
        text_add(&path, "/");
    text_add(&path, name);
    return text_take(&path);
}

char *path_for_title(const char *folder, const char *title,
                     const char *extension) {
    const size_t length = strlen(title);
    Text name = {0};
    bool after_gap = false;
    for (size_t i = length > LONGEST_STEM ? length - LONGEST_STEM : 0;
         i < length; i++) {
        const int letter = tolower((unsigned char)title[i]);
        const bool is_kept = letter < 0x80 && isalnum(letter);
        if (is_kept)
            text_addf(&name, "%s%c", after_gap ? "-" : "", letter);
        after_gap = !is_kept && name.length > 0;
    }
    text_addf(&name, "%s%s", name.length > 0 ? "" : "game", extension);
    char *path = path_join(folder, text_string(&name));
    text_free(&name);
    return path;
}

char *path_first_free(const char *folder, const char *title,
                      const char *extension) {
    char *path = NULL;
    for (unsigned number = 1; !path || file_exists(path); number++) {
        Text name = {0};
        text_addf(&name, "%s %u", title, number);
        free(path);
        path = path_for_title(folder, text_string(&name), extension);
        text_free(&name);
    }
    return path;
}

char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash)
        return copy_string(".");
    Text folder = {0};
    text_add_bytes(&folder, path, slash == path ? 1 : (size_t)(slash - path));
    return text_take(&folder);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path) {
    char *stem = copy_string(path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
}

char *path_absolute(const char *path) {
    char here[PATH_MAX];
    char *joined = strncmp(path, "~/", 2) == 0
                       ? path_join(home_folder(), path + 2)
                       : path_join(getcwd(here, sizeof here) ? here : "", path);
    char *resolved = realpath(joined, NULL);
    if (!resolved)
        return joined;
    free(joined);
    return resolved;
}

char *path_as_typed(const char *typed) {
    char *copy = copy_string(typed), *bare = trim(copy);
    const size_t length = strlen(bare);
    if (length >= 2 && strchr("\"'", bare[0]) && bare[length - 1] == bare[0]) {
        bare[length - 1] = '\0';
        bare++;
    }
    char *path = bare[0] == '~' && (!bare[1] || bare[1] == '/')
                     ? path_absolute(bare[1] ? bare : "~/")
                     : copy_string(bare);
    free(copy);
    return path;
}

bool folder_create(const char *path, Text *error) {
    if (file_exists(path))
        return true;
    char *parent = path_folder(path);
    const bool has_parent =
        strcmp(parent, path) == 0 || folder_create(parent, error);
    free(parent);
    return has_parent && (mkdir(path, 0777) == 0 || errno == EEXIST ||
                          refuse_file(error, path, "create"));
}

static int by_name(const void *first, const void *second) {
    const FolderEntry *one = first, *other = second;
    const int order = strcasecmp(one->name, other->name);
    return order ? order : strcmp(one->name, other->name);
}

bool folder_list(const char *path, Listing *listing, Text *error) {
    *listing = (Listing){0};
    DIR *folder = opendir(path);
    if (!folder)
        return refuse_file(error, path, "read");
    size_t capacity = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (entry->d_name[0] == '.' ||
            fstatat(dirfd(folder), entry->d_name, &status, 0) != 0)
            continue;
        listing->entries = reserve(listing->entries, &capacity,
                                   listing->count + 1, sizeof(FolderEntry));
        listing->entries[listing->count++] =
            (FolderEntry){.name = copy_string(entry->d_name),
                          .is_folder = S_ISDIR(status.st_mode),
                          .modified = (double)status.st_mtim.tv_sec +
                                      (double)status.st_mtim.tv_nsec / 1e9};
    }
    closedir(folder);
    if (listing->entries)
        qsort(listing->entries, listing->count, sizeof(FolderEntry), by_name);
    return true;
}

void listing_free(Listing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (Listing){0};
}
