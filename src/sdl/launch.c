#include "sdl/launch.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"

#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* A program that has not failed after 30 naps is taken to be working. */
enum { MOST_WORDS = 32, NAPS = 30, NAP_MICROSECONDS = 10000 };

typedef struct {
    char *words[MOST_WORDS + 2];
    size_t count;
} CommandLine;

/* The desktop opens a rules file with Parlour, so xdg-open comes last. */
static const char *const EDITORS[] = {
#ifdef __APPLE__
    "open -t",
#endif
    "gnome-text-editor", "gedit", "kate",    "kwrite",
    "mousepad",          "xed",   "pluma",   "l3afpad",
    "featherpad",        "code",  "xdg-open"};

static const char *const BROWSERS[] = {
#ifdef __APPLE__
    "open",
#endif
    "xdg-open", "x-www-browser", "firefox", "chromium"};

static const char *const TERMINAL_EDITORS[] = {
    "ed",    "editor", "helix", "hx",   "joe",  "kak", "mcedit", "mg",
    "micro", "nano",   "ne",    "nvim", "pico", "vi",  "vim",    "vis"};

static const char *const TERMINALS[] = {
    "x-terminal-emulator -e", "gnome-terminal --", "konsole -e", "xterm -e"};

static void add_word(CommandLine *line, const char *word) {
    line->words[line->count++] = copy_string(word);
}

/* A program's own path may hold spaces. */
static void add_words(CommandLine *line, const char *words) {
    if (words[0] == '/' && access(words, X_OK) == 0) {
        add_word(line, words);
        return;
    }
    char *copy = copy_string(words), *rest = copy;
    for (char *word; line->count < MOST_WORDS && (word = next_word(&rest));)
        add_word(line, word);
    free(copy);
}

static void command_line_free(CommandLine *line) {
    for (size_t i = 0; i < line->count; i++)
        free(line->words[i]);
}

/* It gets a process group of its own, so as to outlive Parlour's Ctrl-C. */
static bool spawn(const CommandLine *line, pid_t *child) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        posix_spawn_file_actions_addopen(&files, file, "/dev/null", O_RDWR, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure = posix_spawnp(child, line->words[0], &files, &attributes,
                                     line->words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure == 0;
}

static void *reap(void *child) {
    waitpid(*(pid_t *)child, NULL, 0);
    free(child);
    return NULL;
}

static bool survives(pid_t child) {
    for (int i = 0; i < NAPS; i++) {
        int status = 0;
        if (waitpid(child, &status, WNOHANG) != 0)
            return status == 0;
        usleep(NAP_MICROSECONDS);
    }
    pid_t *orphan = allocate(1, sizeof *orphan);
    *orphan = child;
    pthread_t reaper;
    if (pthread_create(&reaper, NULL, reap, orphan) == 0)
        pthread_detach(reaper);
    else
        free(orphan);
    return true;
}

/* Runs `program` with the file, within `terminal` unless that is empty. */
static bool try_program(const char *terminal, const char *program,
                        const char *path) {
    CommandLine line = {0};
    add_words(&line, terminal);
    add_words(&line, program);
    char *absolute = path_absolute(path); /* so it cannot pass for an option */
    add_word(&line, absolute);
    free(absolute);
    pid_t child = 0;
    const bool started =
        line.count > 1 && spawn(&line, &child) && survives(child);
    command_line_free(&line);
    return started;
}

static bool try_programs(const char *const *programs, size_t count,
                         const char *path) {
    for (size_t i = 0; i < count; i++)
        if (try_program("", programs[i], path))
            return true;
    return false;
}

static bool needs_terminal(const char *editor) {
    CommandLine line = {0};
    add_words(&line, editor);
    bool needs = strstr(editor, " -nw") != NULL;
    for (size_t i = 0; line.count > 0 && i < COUNT_OF(TERMINAL_EDITORS); i++)
        needs |= strcmp(path_name(line.words[0]), TERMINAL_EDITORS[i]) == 0;
    command_line_free(&line);
    return needs;
}

static bool try_editor(const char *editor, const char *path) {
    if (!editor)
        return false;
    if (!needs_terminal(editor))
        return try_program("", editor, path);
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++)
        if (try_program(TERMINALS[i], editor, path))
            return true;
    return false;
}

bool launch_editor(const char *path, Text *error) {
    return try_editor(getenv("VISUAL"), path) ||
           try_editor(getenv("EDITOR"), path) ||
           try_programs(EDITORS, COUNT_OF(EDITORS), path) ||
           refuse(error,
                  "No text editor was found. Open %s in one yourself, or set "
                  "VISUAL to its command.",
                  path);
}

bool launch_browser(const char *path, Text *error) {
    const char *chosen = getenv("BROWSER");
    return (chosen && try_program("", chosen, path)) ||
           try_programs(BROWSERS, COUNT_OF(BROWSERS), path) ||
           refuse(error,
                  "No browser was found. Open %s in one yourself, or set "
                  "BROWSER to its command.",
                  path);
}
