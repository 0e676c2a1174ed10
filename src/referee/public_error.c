#include "referee/public_error.h"

static Text last_error;

const char *parlour_error(void) {
    return text_string(&last_error);
}

Text *public_error(void) {
    text_truncate(&last_error, 0);
    return &last_error;
}

bool public_struct_fits(const char *type, unsigned version, size_t size,
                        size_t least_size) {
    if (version > PARLOUR_API_VERSION)
        return refuse(public_error(),
                      "This %s is of version %u, and Parlour knows only "
                      "version %d. Install a newer Parlour.",
                      type, version, PARLOUR_API_VERSION);
    return (version > 0 && size >= least_size) ||
           refuse(public_error(),
                  "A %s must start with PARLOUR_API_VERSION and its own size.",
                  type);
}
