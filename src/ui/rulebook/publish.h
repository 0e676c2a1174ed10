/* Showing a page that Parlour has made, such as a rulebook or a report. */
#ifndef UI_RULEBOOK_PUBLISH_H
#define UI_RULEBOOK_PUBLISH_H

#include "ui/desk.h"

/* Writes `*page` among the user's reports, as "TITLE-SORT.html", opens it in
 * their browser and releases it. Appends where it is, or else why not. */
bool publish_page(Desk *desk, const char *title, const char *sort, Text *page,
                  Text *news);

#endif
