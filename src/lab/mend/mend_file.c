#include "lab/mend/mend_file.h"

#include "base/memory.h"
#include "base/paths.h"
#include "grid/file/rewrite.h"
#include "grid/file/setting.h"
#include "grid/file/write.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_STEPS_UP = 3 };

/* Returns the rest of `path` if it lies in `folder`, or else NULL. */
static const char *within(const char *folder, const char *path) {
    const size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0 || !path[length])
        return NULL;
    char *joined = path_join(folder, path + length + 1);
    const bool is_within = strcmp(joined, path) == 0;
    free(joined);
    return is_within ? path + length + 1 : NULL;
}

/* Appends the way from the folder of `path` to `target`, so that the two files
 * can move together. Files that lie far apart are unlikely to. */
static void add_way(const char *path, const char *target, Text *out) {
    char *folder = path_absolute(path);
    const char *rest = NULL;
    int steps = -1;
    for (; !rest && steps < MOST_STEPS_UP; steps++) {
        char *above = path_folder(folder);
        free(folder);
        folder = above;
        rest = within(folder, target);
    }
    for (int i = 0; rest && i < steps; i++)
        text_add(out, "../");
    text_add(out, rest ? rest : target);
    free(folder);
}

void mend_file_write(const Mend *mend, const char *parent, const char *path,
                     Text *out) {
    RuleSpec *wanted = allocate(1, sizeof *wanted);
    Text name = {0}, stub = {0};
    *wanted = mend->spec;
    memset(wanted->about, 0, sizeof wanted->about);
    snprintf(wanted->about, sizeof wanted->about, "%s.", mend->title);
    text_addf(&name, "%s, mended", mend->spec.name);
    spec_rename(wanted, text_string(&name));
    if (parent) {
        const char *quote = strpbrk(parent, "#;") ? "\"" : "";
        text_addf(&stub, "extends = %s", quote);
        add_way(path, parent, &stub);
        text_addf(&stub, "%s\n", quote);
    }
    if (!mend->is_confirmed)
        text_add(out, "# Not confirmed: run 'parlour lab' on this file.\n");
    if (!parent || !spec_rewrite(text_string(&stub), path, wanted, out, NULL))
        spec_write(wanted, out);
    text_free(&name);
    text_free(&stub);
    free(wanted);
}
