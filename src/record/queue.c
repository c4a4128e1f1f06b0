#include "record/queue.h"

enum { SLOTS = LIMIT_FIELDS + MARK_COUNT };

/* A whole statement has room for every field of the longest verb, and a large map makes many of them. */
struct queued_statement {
    struct queued_statement *next;
    const struct verb *verb;
    struct position at;
    uint64_t given;              /* a bit for each slot */
    struct argument arguments[]; /* of those */
};

_Static_assert(SLOTS <= 64, "each field and mark needs a bit");

static void add(void *user, const struct statement *statement)
{
    struct statement_queue *queue = user;
    struct argument arguments[SLOTS];
    uint64_t given = 0;
    size_t count = 0;
    if (!queue->first)
        arena_clear(&queue->arena);
    size_t fields = verb_field_count(statement->verb);
    for (size_t i = 0; i < fields + MARK_COUNT; i++) {
        size_t slot = i < fields ? i : LIMIT_FIELDS + i - fields;
        const struct argument *argument =
            slot < LIMIT_FIELDS ? &statement->arguments[slot] : &statement->marks[slot - LIMIT_FIELDS];
        if (argument->count > 0) {
            given |= UINT64_C(1) << slot;
            arguments[count] = *argument;
            argument_keep(&arguments[count++], &queue->arena);
        }
    }
    struct queued_statement *queued = arena_alloc(&queue->arena, sizeof *queued + count * sizeof *arguments);
    if (!queued || queue->arena.failed) {
        errors_out_of_memory(queue->errors);
        return;
    }
    *queued = (struct queued_statement){NULL, statement->verb, statement->at, given};
    memcpy(queued->arguments, arguments, count * sizeof *arguments);
    *(queue->first ? &queue->last->next : &queue->first) = queued;
    queue->last = queued;
}

struct statement_sink statement_queue_sink(struct statement_queue *queue, struct errors *errors)
{
    queue->errors = errors;
    return (struct statement_sink){add, queue};
}

bool statement_queue_next(struct statement_queue *queue, struct statement *statement)
{
    const struct queued_statement *queued = queue->first;
    if (!queued)
        return false;
    queue->first = queued->next;
    *statement = (struct statement){queued->verb, queued->at};
    const struct argument *argument = queued->arguments;
    for (size_t slot = 0; queued->given >> slot; slot++) {
        if (queued->given >> slot & 1)
            *(slot < LIMIT_FIELDS ? &statement->arguments[slot] : &statement->marks[slot - LIMIT_FIELDS]) = *argument++;
    }
    return true;
}

void statement_queue_free(struct statement_queue *queue)
{
    arena_free(&queue->arena);
    *queue = (struct statement_queue){0};
}
