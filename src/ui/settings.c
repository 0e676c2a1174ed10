#include "ui/settings.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETTINGS_FORMAT = 1, MOST_MEGABYTES = 1, MOST_PIXELS = 32767 };

static const char *const WINDOW_KEYS[WINDOW_COUNT] = {
    "table", "blue-console", "red-console", "spectator"};

static const char *const NAME_KEYS[SIDE_COUNT] = {"blue-name", "red-name"};

static const struct {
    const char *key;
    size_t offset; /* of a bool in Settings */
} SWITCHES[] = {{"animation", offsetof(Settings, animation)},
                {"flipped", offsetof(Settings, flipped)},
                {"coach", offsetof(Settings, coach)},
                {"sound", offsetof(Settings, sound)},
                {"full-screen", offsetof(Settings, full_screen)},
                {"rule-keys", offsetof(Settings, cites_rules)}};

/* The words for the values of an enum, in order, and then NULL. */
static const char *const THEMES[] = {"dark", "light", "high-contrast", NULL};
static const char *const BOARDS[] = {"wood", "slate", "felt", "suited", NULL};
static const char *const OPPONENTS[] = {"computer", "friend", "watch", NULL};
static const char *const LEVELS[] = {"easy", "medium", "hard", NULL};
static const char *const SIDES[] = {"blue", "red", NULL};

Settings settings_usual(void) {
    Settings settings = {.scale_percent = 100,
                         .material = MATERIAL_SUITED,
                         .sound = true,
                         .animation = true,
                         .level = PLAYER_EASY};
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        settings.places[role].open = role != WINDOW_SPECTATOR;
    return settings;
}

void settings_set_name(Settings *settings, Side side, const char *name) {
    Text line = {0};
    text_add_one_line(&line, name);
    char *copy = text_take(&line);
    char *start = trim(copy);
    const char *end = start;
    for (int i = 0; i < MOST_NAME_LETTERS; i++)
        utf8_next(&end);
    start[end - start] = '\0';
    snprintf(settings->names[side], NAME_BYTES, "%s", trim(start));
    free(copy);
}

static void add_choices(const Settings *settings, Text *out) {
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        const bool *is_on = (const bool *)settings + SWITCHES[i].offset;
        text_addf(out, "%s = %s\n", SWITCHES[i].key, *is_on ? "yes" : "no");
    }
    text_addf(out, "theme = %s\nboard = %s\n", THEMES[settings->theme],
              BOARDS[settings->material]);
    text_addf(out, "against = %s\nlevel = %s\nside = %s\n",
              OPPONENTS[settings->against],
              player_name((Player){.kind = settings->level}).chars,
              SIDES[settings->side]);
    for (Side side = BLUE; side <= RED; side++)
        if (settings->names[side][0])
            text_addf(out, "%s = %s\n", NAME_KEYS[side], settings->names[side]);
}

void settings_text(const Settings *settings, Text *out) {
    text_addf(out,
              "# Parlour's settings. A window's numbers are x, y, width and "
              "height;\n# without them it is tiled.\n"
              "version = %d\nscale = %d\n",
              SETTINGS_FORMAT, settings->scale_percent);
    add_choices(settings, out);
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

/* Returns the place of the next word among `words`, or else `old`. */
static unsigned read_choice(char **rest, const char *const *words,
                            unsigned old) {
    const char *word = next_word(rest);
    for (unsigned i = 0; word && words[i]; i++)
        if (same_word(word, words[i]))
            return i;
    return old;
}

static void read_value(const char *key, char *rest, Settings *settings) {
    if (same_word(key, "scale"))
        read_number(&rest, LEAST_SCALE_PERCENT, MOST_SCALE_PERCENT,
                    &settings->scale_percent);
    else if (same_word(key, "theme"))
        settings->theme = read_choice(&rest, THEMES, settings->theme);
    else if (same_word(key, "board"))
        settings->material = read_choice(&rest, BOARDS, settings->material);
    else if (same_word(key, "against"))
        settings->against = read_choice(&rest, OPPONENTS, settings->against);
    else if (same_word(key, "level"))
        settings->level =
            PLAYER_EASY +
            read_choice(&rest, LEVELS, settings->level - PLAYER_EASY);
    else if (same_word(key, "side"))
        settings->side = read_choice(&rest, SIDES, settings->side);
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++)
        if (same_word(key, SWITCHES[i].key))
            read_switch(&rest, (bool *)settings + SWITCHES[i].offset);
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        if (same_word(key, WINDOW_KEYS[role]))
            read_place(&rest, &settings->places[role]);
}

/* A name is all the rest of its line, whatever marks it has. */
static void read_name(const char *line, Settings *settings) {
    for (Side side = BLUE; side <= RED; side++) {
        const char *rest = after_prefix(line, NAME_KEYS[side]);
        if (rest && rest[strspn(rest, " \t")] == '=')
            settings_set_name(settings, side, strchr(rest, '=') + 1);
    }
}

static void read_line(const char *line, Settings *settings) {
    Text plain = {0};
    text_add_plain(&plain, line);
    char *words = text_take(&plain), *rest = words;
    words[strcspn(words, "#")] = '\0';
    for (char *mark; (mark = strpbrk(words, "=:,;%\"'"));)
        *mark = ' ';
    const char *key = next_word(&rest);
    if (key)
        read_value(key, rest, settings);
    free(words);
}

void settings_parse(const char *text, Settings *settings) {
    char *lines = copy_string(text);
    for (char *rest = lines, *line; (line = next_piece(&rest, '\n'));) {
        line = trim(line);
        read_name(line, settings);
        read_line(line, settings);
    }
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
