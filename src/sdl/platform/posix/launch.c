/* Opening a file in the user's editor or browser. */
#include "sdl/platform/desktop.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/platform/system.h"
#include "base/task.h"
#include "base/words.h"

#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* After 30 naps a program is taken to be working, and no other is tried. */
enum { MOST_WORDS = 64, NAPS = 30 };
static const double NAP_SECONDS = 0.01;

typedef struct {
    char *words[MOST_WORDS + 1];
    size_t count;
} CommandLine;

typedef struct {
    pid_t id;
    char *failure; /* what to say if it fails */
} Child;

/* Not xdg-open, since the desktop opens a rules file with Parlour. */
static const char *const EDITORS[] = {
#ifdef __APPLE__
    "open -t",
#endif
    "gnome-text-editor", "gedit", "kate",  "kwrite",
    "mousepad",          "xed",   "pluma", "l3afpad",
    "featherpad",        "code",  "nano"};

static const char BROWSERS[] =
#ifdef __APPLE__
    "open:"
#endif
    "xdg-open:x-www-browser:firefox:chromium";

static const char *const TERMINAL_PROGRAMS[] = {
    "ed",        "editor", "elinks",
    "emacs-nox", "ex",     "helix",
    "hx",        "jed",    "joe",
    "kak",       "links",  "lynx",
    "mcedit",    "mg",     "micro",
    "nano",      "ne",     "nvi",
    "nvim",      "pico",   "sensible-editor",
    "vi",        "vim",    "vis",
    "w3m"};

static const char *const TERMINALS[] = {
    "x-terminal-emulator -e", "gnome-terminal --", "konsole -e", "xterm -e"};

static char *_Atomic late_failure;

static void add_word(CommandLine *line, const char *word) {
    if (line->count < MOST_WORDS)
        line->words[line->count++] = copy_string(word);
}

/* A program's own path may hold spaces. */
static bool is_one_path(const char *command) {
    return command[0] == '/' && access(command, X_OK) == 0;
}

static CommandLine split(const char *command) {
    CommandLine line = {0};
    char *copy = copy_string(command), *rest = copy;
    if (is_one_path(command))
        add_word(&line, command);
    else
        for (char *word; (word = next_word(&rest));)
            add_word(&line, word);
    free(copy);
    return line;
}

static void command_line_free(CommandLine *line) {
    for (size_t i = 0; i < line->count; i++)
        free(line->words[i]);
}

/* It gets a process group of its own, so as to outlive Parlour's Ctrl-C. */
static bool spawn(char *const *words, pid_t *child) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        posix_spawn_file_actions_addopen(&files, file, "/dev/null", O_RDWR, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure =
        posix_spawnp(child, words[0], &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure == 0;
}

static void *await_end(void *context) {
    Child *child = context;
    int status = 0;
    waitpid(child->id, &status, 0);
    if (WIFEXITED(status) && WEXITSTATUS(status) != 0) {
        child->failure = atomic_exchange(&late_failure, child->failure);
        task_wake_main_loop();
    }
    free(child->failure);
    free(child);
    return NULL;
}

char *launch_take_failure(void) {
    return atomic_exchange(&late_failure, NULL);
}

/* Not a Task, since Parlour may end while the editor stays open. */
static void watch(pid_t id, const char *path) {
    Text failure = {0};
    text_addf(&failure,
              "The program that was to open %s failed. Open it yourself.",
              path);
    Child *child = allocate(1, sizeof *child);
    *child = (Child){id, text_take(&failure)};
    pthread_t watcher;
    if (pthread_create(&watcher, NULL, await_end, child) == 0) {
        pthread_detach(watcher);
        return;
    }
    free(child->failure);
    free(child);
}

static bool start(const CommandLine *line, const char *path) {
    pid_t child = 0;
    if (!spawn(line->words, &child))
        return false;
    for (int i = 0; i < NAPS; i++) {
        int status = 0;
        if (waitpid(child, &status, WNOHANG) != 0)
            return status == 0;
        clock_sleep(NAP_SECONDS);
    }
    watch(child, path);
    return true;
}

static bool start_in_terminal(const CommandLine *line, const char *path) {
    bool started = false;
    for (size_t i = 0; i < COUNT_OF(TERMINALS) && !started; i++) {
        CommandLine whole = split(TERMINALS[i]);
        for (size_t word = 0; word < line->count; word++)
            add_word(&whole, line->words[word]);
        started = start(&whole, path);
        command_line_free(&whole);
    }
    return started;
}

/* Looks at each word before the first option, for "env A=b /bin/vim.tiny". */
static bool needs_terminal(const CommandLine *typed) {
    bool needs = false, in_options = false;
    for (size_t i = 0; i < typed->count; i++) {
        const char *word = typed->words[i], *name = path_name(word);
        name += strspn(name, "'\"");
        const size_t length = strcspn(name, ".'\"");
        in_options |= word[0] == '-';
        needs |= strcmp(word, "-nw") == 0 ||
                 (strcmp(word, "-t") == 0 && strstr(typed->words[0], "emacs"));
        for (size_t j = 0; j < COUNT_OF(TERMINAL_PROGRAMS) && !in_options; j++)
            needs |= strlen(TERMINAL_PROGRAMS[j]) == length &&
                     strncmp(name, TERMINAL_PROGRAMS[j], length) == 0;
    }
    return needs;
}

/* A word that the shell would change cannot be judged, and passes. */
static bool may_be_installed(const char *program) {
    if (strpbrk(program, "'\"\\$~=`("))
        return true;
    CommandLine line = split("/bin/sh -c");
    add_word(&line, "command -v \"$0\"");
    add_word(&line, program);
    pid_t child = 0;
    int status = 1;
    if (spawn(line.words, &child))
        waitpid(child, &status, 0);
    command_line_free(&line);
    return status == 0;
}

/* Runs and frees `line`, which carries out the user's `command`. A terminal
 * does not say whether what it ran was there, so that is asked first. */
static bool try_command(const char *command, CommandLine *line,
                        const char *path) {
    CommandLine typed = split(command);
    const bool started = typed.count > 0 && may_be_installed(typed.words[0]) &&
                         (needs_terminal(&typed) ? start_in_terminal(line, path)
                                                 : start(line, path));
    command_line_free(&typed);
    command_line_free(line);
    return started;
}

static bool try_editor(const char *editor, const char *path) {
    if (!editor)
        return false;
    Text script = {0};
    text_addf(&script, "%s \"$1\"", is_one_path(editor) ? "\"$0\"" : editor);
    CommandLine line = split("/bin/sh -c");
    add_word(&line, text_string(&script));
    add_word(&line, editor);
    add_word(&line, path);
    text_free(&script);
    return try_command(editor, &line, path);
}

static char *with_path(const char *word, const char *path) {
    Text filled = {0};
    for (; *word; word++)
        if (word[0] == '%' && (word[1] == 's' || word[1] == '%'))
            text_add(&filled, *++word == 's' ? path : "%");
        else
            text_add_bytes(&filled, word, 1);
    return text_take(&filled);
}

static bool try_browser(const char *browser, const char *path) {
    CommandLine line = split(browser);
    if (!strstr(browser, "%s"))
        add_word(&line, "%s");
    for (size_t i = 1; i < line.count; i++) {
        char *word = line.words[i];
        line.words[i] = with_path(word, path);
        free(word);
    }
    return try_command(browser, &line, path);
}

static bool try_browsers(const char *list, const char *path) {
    char *copy = copy_string(list ? list : ""), *rest = copy;
    bool started = false;
    for (char *browser; !started && (browser = next_piece(&rest, ':'));)
        started = try_browser(browser, path);
    free(copy);
    return started;
}

bool launch_editor(const char *path, Text *error) {
    char *absolute = path_absolute(path); /* so it cannot pass for an option */
    bool started = try_editor(getenv("VISUAL"), absolute) ||
                   try_editor(getenv("EDITOR"), absolute);
    for (size_t i = 0; i < COUNT_OF(EDITORS) && !started; i++)
        started = try_editor(EDITORS[i], absolute);
    free(absolute);
    return started ||
           refuse(error,
                  "No text editor could be started. Open %s in one yourself, "
                  "or set VISUAL to its command.",
                  path);
}

bool launch_browser(const char *path, Text *error) {
    char *absolute = path_absolute(path);
    const bool started = try_browsers(getenv("BROWSER"), absolute) ||
                         try_browsers(BROWSERS, absolute);
    free(absolute);
    return started ||
           refuse(error,
                  "No browser could be started. Open %s in one yourself, or "
                  "set BROWSER to its command.",
                  path);
}
