/* What tests ask of the operating system. Each function fails the test if it
 * goes wrong, and skips the rest of it on a system that has no such thing. */
#ifndef SUPPORT_SYSTEM_H
#define SUPPORT_SYSTEM_H

#include <stddef.h>

void need_plug_ins(void);

void make_link(const char *target, const char *path);

/* Makes a hard link. */
void make_second_name(const char *path, const char *name);

void make_pipe(const char *path);

/* Cuts a file short, or pads it with zeros. */
void resize_file(const char *path, size_t size);

/* Renames a file, over any other. */
void move_file(const char *from, const char *to);

/* Sets an environment variable, or with NULL removes it. */
void set_variable(const char *name, const char *value);

/* Makes a new folder the current one. Returns its path, to free(), or NULL. */
char *enter_new_folder(void);

/* Leaves that folder and deletes it. Returns 0 if it could. */
int delete_folder(const char *path);

/* Runs a program with the `arguments` that a shell would be given, no display,
 * and the files .stdin, .stdout and .stderr. Returns its status. */
int run_program(const char *program, const char *arguments);

#endif
