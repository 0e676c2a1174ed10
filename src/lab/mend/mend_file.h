/* A mend as a small rules file. */
#ifndef LAB_MEND_MEND_FILE_H
#define LAB_MEND_MEND_FILE_H

#include "lab/mend/mend.h"

/* Appends a file, to be kept at `path`, that extends `parent` and plays as the
 * mend does. `parent` is a shipped name or an absolute path. If it is NULL, or
 * cannot be extended, the file is a complete one. */
void mend_file_write(const Mend *mend, const char *parent, const char *path,
                     Text *out);

#endif
