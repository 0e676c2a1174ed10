#include "base/platform/process.h"

#include "base/memory.h"
#include "base/platform/win32/wide.h"

#include <fcntl.h>
#include <io.h>
#include <math.h>
#include <shellapi.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 4096, CTRL_Z = 26 };

static atomic_bool interrupted;
static UINT earlier_code_page;

/* Windows cannot wait for a console's line or a pipe's bytes with a limit, so a
 * thread reads one block at a time. */
static struct {
    HANDLE thread;
    Text block; /* empty at the end of the input */
} reader;

static HANDLE handle_of(FILE *stream) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is declared so */
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

/* The streams are binary, so that output is the same as on other systems. */
void process_prepare(int *count, char ***arguments) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    *arguments = allocate((size_t)*count + 1, sizeof(char *));
    for (int i = 0; i < *count; i++)
        (*arguments)[i] = narrow_from(wide[i]);
    LocalFree(wide);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, a character would reach the console a byte at a time. */
    setvbuf(stdout, NULL, _IOFBF, BLOCK_SIZE);
    earlier_code_page = GetConsoleOutputCP();
    if (earlier_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
}

bool is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

static bool ask_for_escapes(HANDLE screen) {
    DWORD mode = 0;
    return GetConsoleMode(screen, &mode) &&
           SetConsoleMode(screen, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Wine's console agrees to escapes and then prints them, so one is tried on a
 * screen that nobody sees. */
static bool console_prints_escapes(void) {
    static const char PLAIN[] = "\033[0m";
    HANDLE screen = CreateConsoleScreenBuffer(
        GENERIC_READ | GENERIC_WRITE, 0, NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
    CONSOLE_SCREEN_BUFFER_INFO after = {0};
    if (ask_for_escapes(screen) &&
        WriteConsoleA(screen, PLAIN, sizeof PLAIN - 1, NULL, NULL))
        GetConsoleScreenBufferInfo(screen, &after);
    CloseHandle(screen);
    return after.dwCursorPosition.X > 0;
}

bool takes_escapes(FILE *stream) {
    return ask_for_escapes(handle_of(stream)) && !console_prints_escapes();
}

unsigned terminal_width(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen)
               ? (unsigned)(screen.srWindow.Right - screen.srWindow.Left + 1)
               : 0;
}

static DWORD WINAPI read_block(void *unused) {
    (void)unused;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    wchar_t units[BLOCK_SIZE] = {0};
    DWORD count = 0;
    if (!is_terminal(stdin)) {
        if (ReadFile(input, units, sizeof units, &count, NULL))
            text_add_bytes(&reader.block, (const char *)units, count);
    } else if (ReadConsoleW(input, units, BLOCK_SIZE - 1, &count, NULL) &&
               units[0] != CTRL_Z) {
        char *line = narrow_from(units);
        text_add(&reader.block, line);
        free(line);
    }
    return 0;
}

bool input_read(Text *bytes, double seconds) {
    if (!reader.thread &&
        !(reader.thread = CreateThread(NULL, 0, read_block, NULL, 0, NULL)))
        return false;
    const DWORD wait =
        isfinite(seconds) ? (DWORD)ceil(seconds * 1000) : INFINITE;
    if (WaitForSingleObject(reader.thread, wait) == WAIT_TIMEOUT)
        return true;
    CloseHandle(reader.thread);
    reader.thread = NULL;
    const size_t count = reader.block.length;
    text_add_bytes(bytes, text_string(&reader.block), count);
    text_free(&reader.block);
    return count > 0;
}

static BOOL WINAPI on_interrupt(DWORD event) {
    if (event != CTRL_C_EVENT)
        return FALSE;
    interrupted = true;
    return TRUE;
}

const atomic_bool *interrupt_catch(void) {
    interrupted = false;
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    return &interrupted;
}

void interrupt_restore(void) {
    SetConsoleCtrlHandler(on_interrupt, FALSE);
}
