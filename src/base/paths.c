#include "base/paths.h"

#include "base/memory.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STEM = 80 };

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
    for (unsigned number = 1; !path || path_facts(path).type; number++) {
        Text name = {0};
        text_addf(&name, "%s %u", title, number);
        free(path);
        path = path_for_title(folder, text_string(&name), extension);
        text_free(&name);
    }
    return path;
}

void text_add_without_folder(Text *text, const char *message,
                             const char *path) {
    Text folder = {0};
    if (path)
        text_add_bytes(&folder, path, (size_t)(path_name(path) - path));
    for (const char *found;
         folder.length > 1 && (found = strstr(message, folder.chars));
         message = found + folder.length)
        text_add_bytes(text, message, (size_t)(found - message));
    text_free(&folder);
    text_add(text, message);
}

char *path_stem(const char *path) {
    char *stem = copy_string(path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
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

static int by_name(const void *first, const void *second) {
    const FolderEntry *one = first, *other = second;
    const int order = compare_words(one->name, other->name);
    return order ? order : strcmp(one->name, other->name);
}

typedef struct {
    const char *folder;
    Listing *listing;
    size_t capacity;
} Lister;

static void add_entry(void *context, const char *name) {
    Lister *lister = context;
    Listing *listing = lister->listing;
    char *path = path_join(lister->folder, name);
    const PathFacts facts = path_facts(path);
    free(path);
    if (name[0] == '.' || facts.type == PATH_MISSING)
        return;
    listing->entries = reserve(listing->entries, &lister->capacity,
                               listing->count + 1, sizeof(FolderEntry));
    listing->entries[listing->count++] =
        (FolderEntry){.name = copy_string(name),
                      .is_folder = facts.type == PATH_FOLDER,
                      .modified = facts.modified};
}

bool folder_list(const char *path, Listing *listing, Text *error) {
    *listing = (Listing){0};
    if (!folder_visit(path, add_entry, &(Lister){path, listing, 0}))
        return refuse_file(error, path, "read");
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
