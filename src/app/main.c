#include "app/command.h"

#include "base/platform/process.h"

int main(int count, char **arguments) {
    process_prepare();
    return (int)run_command_line(count, arguments);
}
