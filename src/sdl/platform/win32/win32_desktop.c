/* Other programs, sound, and waking the event loop, on Windows. */
#include "sdl/platform/desktop.h"

#include "base/platform/disk.h"
#include "base/platform/win32/wide.h"
#include "base/task.h"

#include <shellapi.h>
#include <stdlib.h>

/* Keeps a task from using SDL while it shuts down. */
static SRWLOCK waking_lock = SRWLOCK_INIT;
static bool is_waking;

bool audio_connect(void) {
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

/* Opens `path` as Windows would a file of that `type`, or with NULL its own. */
static bool open_as(const char *path, const wchar_t *type) {
    wchar_t *wide = wide_path(path);
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_FLAG_NO_UI |
                                          (type ? SEE_MASK_CLASSNAME : 0),
                                 .lpFile = wide,
                                 .lpClass = type,
                                 .nShow = SW_SHOWNORMAL};
    const bool is_open = ShellExecuteExW(&request);
    free(wide);
    return is_open;
}

/* The ending has the user's choice, but Wine knows a type only by its name. */
bool launch_editor(const char *path, Text *error) {
    return open_as(path, L".txt") || open_as(path, L"txtfile") ||
           refuse(error,
                  "No text editor could be started. Open %s in Notepad "
                  "yourself.",
                  path);
}

bool launch_browser(const char *path, Text *error) {
    return open_as(path, NULL) ||
           refuse(error,
                  "No browser could be started. Open %s in one yourself.",
                  path);
}

char *launch_take_failure(void) {
    return NULL;
}

static void send(Uint32 type) {
    AcquireSRWLockShared(&waking_lock);
    if (is_waking && !SDL_HasEvent(type))
        SDL_PushEvent(&(SDL_Event){.type = type});
    ReleaseSRWLockShared(&waking_lock);
}

static void wake(void) {
    send(SDL_USEREVENT);
}

/* Windows calls this on a thread of its own. */
static BOOL WINAPI ask_to_quit(DWORD event) {
    send(SDL_QUIT);
    return event == CTRL_C_EVENT;
}

static void set_waking(bool is_on) {
    AcquireSRWLockExclusive(&waking_lock);
    is_waking = is_on;
    ReleaseSRWLockExclusive(&waking_lock);
    SetConsoleCtrlHandler(ask_to_quit, is_on);
    task_set_waker(is_on ? wake : NULL);
}

bool waking_start(Text *error) {
    (void)error;
    set_waking(true);
    return true;
}

void waking_stop(void) {
    set_waking(false);
}
