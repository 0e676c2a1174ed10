#include "ui/rulebook/publish.h"

#include "base/files.h"
#include "base/paths.h"

#include <stdlib.h>

static bool write_and_open(Desk *desk, const char *name, const char *sort,
                           const Text *page, Text *news) {
    char *folder = user_folder(FOLDER_REPORTS);
    char *path = path_for_title(folder, name, ".html");
    const bool is_shown = folder_create(folder, news) &&
                          file_write(FILE_HTML, path, page, news) &&
                          desk_browse_file(desk, path, news);
    if (is_shown)
        text_addf(news, "The %s is in %s", sort, path);
    free(path);
    free(folder);
    return is_shown;
}

bool publish_page(Desk *desk, const char *title, const char *sort, Text *page,
                  Text *news) {
    Text name = {0};
    text_addf(&name, "%s %s", title, sort);
    bool is_shown = true;
    if (desk_has_only_table(desk))
        desk_download(desk, text_string(&name), ".html", page, news);
    else
        is_shown = write_and_open(desk, text_string(&name), sort, page, news);
    text_free(&name);
    text_free(page);
    return is_shown;
}
