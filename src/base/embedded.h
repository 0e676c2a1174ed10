/* Text files that the build compiles into the program (cmake/Embed.cmake). */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

/* Tables of these are sorted by name and end with a NULL name. */
typedef struct {
    const char *name; /* without its folder or extension */
    const char *contents;
} EmbeddedFile;

/* Returns the contents of the file called `name`, or NULL. */
const char *embedded_find(const EmbeddedFile *files, const char *name);

#endif
