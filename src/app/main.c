#include "app/command.h"

#include <signal.h>

int main(int count, char **arguments) {
    /* A limit on file size should give a message, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)run_command_line(count, arguments);
}
