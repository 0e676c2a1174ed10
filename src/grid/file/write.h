/* Writing rules files. */
#ifndef GRID_FILE_WRITE_H
#define GRID_FILE_WRITE_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends a complete file, without `extends`, that loads as `spec` again. */
void spec_write(const RuleSpec *spec, Text *out);

/* Tells whether two specs would be written the same. */
bool spec_equal(const RuleSpec *first, const RuleSpec *second);

/* Appends the comment with which a copy of `spec` says where it came from. */
void spec_write_origin(const RuleSpec *spec, Text *out);

/* Appends a file that plays like `spec`, is called `name`, and explains in
 * comments what a designer can change. */
void spec_write_starter(const RuleSpec *spec, const char *name, Text *out);

#endif
