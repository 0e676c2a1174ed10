/* A page fills the table's window, beneath any menu or panel. The table makes
 * each once and keeps it, so a page remembers things while another is shown. */
#ifndef UI_TABLE_PAGE_H
#define UI_TABLE_PAGE_H

#include "ui/view.h"

typedef enum { PAGE_GAME, PAGE_GALLERY, PAGE_DESIGN, PAGE_COUNT } PageKind;

typedef struct Table Table;

/* A page with more to remember starts with this struct. Its memory comes from
 * allocate(), and the table frees it. */
typedef struct Page Page;
struct Page {
    Table *table;
    /* Fills the whole window, with the table's widgets. */
    void (*draw)(Page *page, Rect window);
    /* Takes all input that no menu or panel took, shortcuts included. */
    void (*input)(Page *page, const Input *input);
    /* These four may be NULL. */
    void (*enter)(Page *page);
    void (*leave)(Page *page);
    void (*release)(Page *page);
    /* Runs whichever page is on show. Returns when it is next due. */
    double (*tick)(Page *page, double now);
};

#endif
