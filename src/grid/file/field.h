/* One key's value, as it is read. */
#ifndef GRID_FILE_FIELD_H
#define GRID_FILE_FIELD_H

#include "grid/file/draft.h"

typedef struct {
    Draft *draft;
    KeyId key;
    size_t move; /* as for key_get() */
    Place place;
    char *rest; /* what is left of the value: plain, without quotes */
} Field;

/* Cuts off and returns the next item of a list, or NULL after the last. A
 * comma within round brackets does not end an item. */
char *field_next(Field *field);

/* Reports that `item` is no value of the key, with the nearest of `words`,
 * which may be NULL, and what may be written instead. Returns false. */
bool field_refuse(const Field *field, const char *item, const Keyword *words);

#endif
