/* Waking the sleeping event loop, from a task or a signal. */
#include "sdl/platform/desktop.h"

#include "base/memory.h"
#include "base/task.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* A signal handler may do little but write, so all news goes down a pipe to one
 * thread. The pipe is never closed, since a task may write to it at any time.
 */
typedef enum { NEWS_WAKE, NEWS_QUIT, NEWS_STOP } News;

static const int QUIT_SIGNALS[] = {SIGINT, SIGTERM};

static int pipe_ends[2] = {-1, -1};
static SDL_Thread *relay;
static struct sigaction earlier_actions[COUNT_OF(QUIT_SIGNALS)];

static bool send_news(News news) {
    const int cause = errno;
    const bool sent = write(pipe_ends[1], &(char){(char)news}, 1) == 1;
    errno = cause;
    return sent;
}

static void wake(void) {
    send_news(NEWS_WAKE);
}

static void ask_to_quit(int signal_number) {
    (void)signal_number;
    send_news(NEWS_QUIT);
}

static int pass_news_on(void *unused) {
    (void)unused;
    char news = NEWS_STOP;
    while (read(pipe_ends[0], &news, 1) == 1 && news != NEWS_STOP) {
        const Uint32 type = news == NEWS_QUIT ? SDL_QUIT : SDL_USEREVENT;
        if (!SDL_HasEvent(type))
            SDL_PushEvent(&(SDL_Event){.type = type});
    }
    return 0;
}

static bool open_pipe(void) {
    return pipe(pipe_ends) == 0 &&
           fcntl(pipe_ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(pipe_ends[1], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(pipe_ends[1], F_SETFL, O_NONBLOCK) == 0;
}

bool waking_start(Text *error) {
    if ((pipe_ends[0] < 0 && !open_pipe()) ||
        !(relay = SDL_CreateThread(pass_news_on, "waking", NULL)))
        return refuse(error, "The system is out of threads or open files. "
                             "Close some programs, and try again.");
    const struct sigaction action = {.sa_handler = ask_to_quit,
                                     .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(QUIT_SIGNALS); i++) {
        sigaction(QUIT_SIGNALS[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN)
            sigaction(QUIT_SIGNALS[i], &action, NULL);
    }
    task_set_waker(wake);
    return true;
}

void waking_stop(void) {
    task_set_waker(NULL);
    for (size_t i = 0; i < COUNT_OF(QUIT_SIGNALS); i++)
        sigaction(QUIT_SIGNALS[i], &earlier_actions[i], NULL);
    while (!send_news(NEWS_STOP))
        SDL_Delay(1);
    SDL_WaitThread(relay, NULL);
}
