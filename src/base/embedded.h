/* Files that the build compiles into the program (cmake/Embed.cmake). */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <string.h>

/* Tables of these are sorted by name and end with a zeroed row. */
typedef struct {
    const char *name; /* without its folder or extension */
    const char *contents;
    size_t size; /* without the zero that follows them */
} EmbeddedFile;

/* Returns the contents of the file called `name`, or NULL. */
static inline const char *embedded_find(const EmbeddedFile *files,
                                        const char *name) {
    while (files->name && strcmp(files->name, name) != 0)
        files++;
    return files->contents;
}

#endif
