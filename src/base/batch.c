#include "base/batch.h"

#include "base/memory.h"
#include "base/platform/threads.h"

#include <stdlib.h>

enum {
    SLOTS_PER_THREAD = 32, /* how far the others may run ahead of a slow job */
    CHUNKS_PER_THREAD = 16 /* at least, so that all finish together */
};

/* The results of one chunk of jobs. */
typedef struct {
    char *results;
    size_t count;
    bool is_ready;
} Slot;

typedef struct {
    const Batch *batch;
    size_t chunk;
    uint64_t chunk_count;
    size_t slot_count;
    Slot *slots;                 /* a ring */
    Monitor *lock;               /* its waiters want a free slot */
    uint64_t claimed, collected; /* in chunks */
    bool is_collecting, is_stopped;
} Queue;

unsigned thread_count(unsigned threads) {
    return threads ? threads : core_count();
}

static Slot *slot_of(const Queue *queue, uint64_t chunk) {
    return &queue->slots[chunk % queue->slot_count];
}

/* Waits for a free slot. False when there is nothing left to do. */
static bool claim(Queue *queue, uint64_t *chunk) {
    while (!queue->is_stopped &&
           queue->claimed - queue->collected == queue->slot_count)
        monitor_wait(queue->lock);
    if (queue->is_stopped || queue->claimed == queue->chunk_count)
        return false;
    *chunk = queue->claimed++;
    return true;
}

static void fill(const Queue *queue, void *tools, uint64_t chunk) {
    const Batch *batch = queue->batch;
    Slot *slot = slot_of(queue, chunk);
    const uint64_t first = chunk * queue->chunk;
    size_t done = 0;
    while (done < queue->chunk && first + done < batch->count) {
        batch->work(tools, first + done,
                    slot->results + done * batch->result_size);
        if (is_cancelled(batch->cancel))
            break;
        done++;
    }
    slot->count = done;
}

/* Hands over the chunks that are next in order. The lock is let go meanwhile,
 * so that a slow reader of the results holds up only this thread. */
static void collect_ready(Queue *queue) {
    const Batch *batch = queue->batch;
    if (queue->is_collecting)
        return;
    queue->is_collecting = true;
    while (!queue->is_stopped && slot_of(queue, queue->collected)->is_ready) {
        Slot *slot = slot_of(queue, queue->collected);
        monitor_leave(queue->lock);
        const bool wants_more =
            !batch->collect ||
            batch->collect(batch->context, slot->results, slot->count);
        monitor_enter(queue->lock);
        /* A short chunk is the last one, or was cancelled. */
        queue->is_stopped = !wants_more || slot->count < queue->chunk;
        slot->is_ready = false;
        queue->collected++;
        monitor_wake_all(queue->lock);
    }
    queue->is_collecting = false;
}

static void serve(void *context, const atomic_bool *own_cancel) {
    (void)own_cancel;
    Queue *queue = context;
    const Batch *batch = queue->batch;
    void *tools = batch->equip ? batch->equip(batch->context) : batch->context;
    uint64_t chunk;
    monitor_enter(queue->lock);
    while (claim(queue, &chunk)) {
        monitor_leave(queue->lock);
        fill(queue, tools, chunk);
        monitor_enter(queue->lock);
        slot_of(queue, chunk)->is_ready = true;
        collect_ready(queue);
    }
    monitor_leave(queue->lock);
    if (batch->release)
        batch->release(tools);
}

/* Any one server can empty the queue alone, so it does no harm that a task
 * which gets no thread runs to its end before the next one starts. */
static void serve_on_threads(Queue *queue, unsigned threads) {
    Task **tasks = allocate(threads, sizeof *tasks);
    for (unsigned i = 0; i < threads; i++)
        tasks[i] = task_start(serve, queue);
    for (unsigned i = 0; i < threads; i++)
        task_end(tasks[i]);
    free(tasks);
}

void batch_run(const Batch *batch) {
    unsigned threads = thread_count(batch->threads);
    if (threads > batch->count)
        threads = batch->count ? (unsigned)batch->count : 1;
    const uint64_t even_share = batch->count / threads / CHUNKS_PER_THREAD + 1;
    const size_t chunk = even_share < batch->chunk ? even_share : batch->chunk;
    Queue queue = {.batch = batch,
                   .chunk = chunk,
                   .chunk_count = (batch->count + chunk - 1) / chunk,
                   .slot_count = threads * SLOTS_PER_THREAD,
                   .lock = monitor_create()};
    queue.slots = allocate(queue.slot_count, sizeof *queue.slots);
    char *results = allocate(queue.slot_count * chunk, batch->result_size);
    for (size_t i = 0; i < queue.slot_count; i++)
        queue.slots[i].results = results + i * chunk * batch->result_size;
    serve_on_threads(&queue, threads);
    monitor_destroy(queue.lock);
    free(results);
    free(queue.slots);
}
