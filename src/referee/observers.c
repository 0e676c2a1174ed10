#include "referee/observers.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Observer *observer; /* NULL once detached */
    void *context;
} Attachment;

typedef struct {
    Event event;
    char *text;
} WaitingEvent;

static struct {
    Attachment *items;
    size_t count, capacity;
} attached;

static struct {
    WaitingEvent *items;
    size_t count, capacity;
} queue;

/* Gaps are closed only between events, so that no observer is skipped. */
static void close_gaps(void) {
    size_t kept = 0;
    for (size_t i = 0; i < attached.count; i++)
        if (attached.items[i].observer)
            attached.items[kept++] = attached.items[i];
    attached.count = kept;
}

void observers_attach(Observer *observer, void *context) {
    attached.items = reserve(attached.items, &attached.capacity,
                             attached.count + 1, sizeof(Attachment));
    attached.items[attached.count++] = (Attachment){observer, context};
}

void observers_detach(Observer *observer, const void *context) {
    for (size_t i = 0; i < attached.count; i++)
        if (attached.items[i].observer == observer &&
            attached.items[i].context == context)
            attached.items[i].observer = NULL;
    if (!observers_are_busy())
        close_gaps();
}

static void deliver(WaitingEvent waiting) {
    waiting.event.text = waiting.text;
    const size_t count = attached.count; /* newcomers start at the next event */
    for (size_t i = 0; i < count; i++)
        if (attached.items[i].observer)
            attached.items[i].observer(attached.items[i].context,
                                       &waiting.event);
    free(waiting.text);
}

void observers_notify(Event event) {
    const bool was_busy = observers_are_busy();
    queue.items = reserve(queue.items, &queue.capacity, queue.count + 1,
                          sizeof(WaitingEvent));
    queue.items[queue.count++] =
        (WaitingEvent){event, copy_string(event.text ? event.text : "")};
    if (was_busy)
        return;
    for (size_t i = 0; i < queue.count; i++)
        deliver(queue.items[i]);
    queue.count = 0;
    close_gaps();
}

bool observers_are_busy(void) {
    return queue.count > 0;
}
