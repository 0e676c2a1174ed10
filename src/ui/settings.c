#include "ui/settings.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { SETTINGS_FORMAT = 1, MOST_MEGABYTES = 1, MOST_PIXELS = 32767 };

static const char *const WINDOW_KEYS[WINDOW_COUNT] = {
    "table", "blue-console", "red-console", "spectator"};

Settings settings_usual(void) {
    Settings settings = {.scale_percent = 100, .animation = true};
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        settings.places[role].open = role != WINDOW_SPECTATOR;
    return settings;
}

static const char *yes_or_no(bool value) {
    return value ? "yes" : "no";
}

void settings_text(const Settings *settings, Text *out) {
    text_addf(out,
              "# Parlour's settings. A window's numbers are x, y, width and "
              "height;\n# without them it is tiled.\n"
              "version = %d\nscale = %d\n"
              "animation = %s\nflipped = %s\ncoach = %s\n",
              SETTINGS_FORMAT, settings->scale_percent,
              yes_or_no(settings->animation), yes_or_no(settings->flipped),
              yes_or_no(settings->coach));
    for (WindowRole role = 0; role < WINDOW_COUNT; role++) {
        const WindowPlace *place = &settings->places[role];
        text_addf(out, "%s = %s", WINDOW_KEYS[role],
                  place->open ? "open" : "closed");
        if (place->width > 0)
            text_addf(out, " %d %d %d %d", place->x, place->y, place->width,
                      place->height);
        text_add(out, "\n");
    }
}

static void read_switch(char **rest, bool *value) {
    static const char *const WORDS[][2] = {
        {"no", "yes"}, {"off", "on"}, {"false", "true"}, {"closed", "open"}};
    const char *word = next_word(rest);
    for (size_t i = 0; word && i < COUNT_OF(WORDS); i++)
        if (same_word(word, WORDS[i][0]) || same_word(word, WORDS[i][1]))
            *value = same_word(word, WORDS[i][1]);
}

static bool read_number(char **rest, int least, int most, int *value) {
    const char *word = next_word(rest);
    if (!word)
        return false;
    char *end = NULL;
    const long number = strtol(word, &end, 10);
    if (*end || number < least || number > most)
        return false;
    *value = (int)number;
    return true;
}

static void read_place(char **rest, WindowPlace *place) {
    read_switch(rest, &place->open);
    WindowPlace read = *place;
    if (read_number(rest, -MOST_PIXELS, MOST_PIXELS, &read.x) &&
        read_number(rest, -MOST_PIXELS, MOST_PIXELS, &read.y) &&
        read_number(rest, 1, MOST_PIXELS, &read.width) &&
        read_number(rest, 1, MOST_PIXELS, &read.height))
        *place = read;
}

static void read_line(char *line, Settings *settings) {
    line[strcspn(line, "#")] = '\0';
    for (char *mark; (mark = strpbrk(line, "=:,;%\"'"));)
        *mark = ' ';
    const char *key = next_word(&line);
    if (!key)
        return;
    if (same_word(key, "scale"))
        read_number(&line, LEAST_SCALE_PERCENT, MOST_SCALE_PERCENT,
                    &settings->scale_percent);
    else if (same_word(key, "animation"))
        read_switch(&line, &settings->animation);
    else if (same_word(key, "flipped"))
        read_switch(&line, &settings->flipped);
    else if (same_word(key, "coach"))
        read_switch(&line, &settings->coach);
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        if (same_word(key, WINDOW_KEYS[role]))
            read_place(&line, &settings->places[role]);
}

void settings_parse(const char *text, Settings *settings) {
    Text plain = {0};
    text_add_plain(&plain, text);
    char *lines = text_take(&plain);
    for (char *rest = lines, *line; (line = next_piece(&rest, '\n'));)
        read_line(line, settings);
    free(lines);
    settings->places[WINDOW_TABLE].open = true;
}

static char *settings_path(void) {
    char *folder = user_folder(FOLDER_SETTINGS);
    char *path = path_join(folder, "settings");
    free(folder);
    return path;
}

void settings_load(Settings *settings) {
    char *path = settings_path();
    Text contents = {0};
    if (file_read_text(path, MOST_MEGABYTES, &contents, NULL))
        settings_parse(text_string(&contents), settings);
    text_free(&contents);
    free(path);
}

bool settings_save(const Settings *settings, Text *error) {
    char *path = settings_path();
    char *folder = path_folder(path);
    Text contents = {0};
    settings_text(settings, &contents);
    const bool saved = folder_create(folder, error) &&
                       file_write(FILE_SETTINGS, path, &contents, error);
    text_free(&contents);
    free(folder);
    free(path);
    return saved;
}
