#include "base/io/snapshot.h"

/* NULL if there are not so many. */
static const char *take(struct snapshot *snapshot, size_t length)
{
    const char *bytes = snapshot->unread;
    snapshot->has_run_short = snapshot->has_run_short || length > snapshot->unread_length;
    if (snapshot->has_run_short)
        return NULL;
    snapshot->unread += length;
    snapshot->unread_length -= length;
    return bytes;
}

void snapshot_bytes(struct snapshot *snapshot, void *bytes, size_t length)
{
    if (length == 0)
        return;
    if (!snapshot->is_reading) {
        buffer_add_part(&snapshot->written, bytes, length);
        return;
    }
    const char *stored = take(snapshot, length);
    if (stored)
        memcpy(bytes, stored, length);
    else
        memset(bytes, 0, length);
}

/* Most are small, and take one byte. */
size_t snapshot_number(struct snapshot *snapshot, size_t number)
{
    uint8_t small = (uint8_t)(number < UINT8_MAX ? number : UINT8_MAX);
    SNAPSHOT(snapshot, small);
    if (small < UINT8_MAX)
        return small;
    SNAPSHOT(snapshot, number);
    return number;
}

/* A text is its number, from 1. The first time, its size and its bytes follow. */
static void write_text(struct snapshot *snapshot, const char *text)
{
    size_t *number =
        text ? table_obtain_number(&snapshot->text_numbers, snapshot->arena, (uintptr_t)text, sizeof *number) : NULL;
    bool is_new = number && *number == 0;
    if (is_new)
        *number = snapshot->text_numbers.count;
    snapshot_number(snapshot, number ? *number : 0);
    if (is_new)
        buffer_add_part(&snapshot->written, text, snapshot_number(snapshot, strlen(text) + 1));
}

static const char *read_text(struct snapshot *snapshot)
{
    size_t number = snapshot_number(snapshot, 0);
    if (number > snapshot->text_count) {
        const char *text = take(snapshot, snapshot_number(snapshot, 0));
        /* A text that could not be listed would be taken for a new one when it comes again. */
        if (!ARENA_APPEND(snapshot->arena, snapshot->texts, snapshot->text_count, text))
            snapshot->has_run_short = true;
        return text;
    }
    return number > 0 ? snapshot->texts[number - 1] : NULL;
}

void snapshot_text(struct snapshot *snapshot, const char **text)
{
    if (snapshot->is_reading)
        *text = read_text(snapshot);
    else
        write_text(snapshot, *text);
}

void snapshot_position(struct snapshot *snapshot, struct position *at)
{
    snapshot_text(snapshot, &at->file);
    SNAPSHOT(snapshot, at->line);
    SNAPSHOT(snapshot, at->column);
    SNAPSHOT(snapshot, at->step);
}

void *snapshot_make(struct snapshot *snapshot, size_t count, size_t size)
{
    void *made = snapshot->has_run_short ? NULL : arena_array(snapshot->arena, count, size);
    snapshot->has_run_short = !made;
    return made;
}

void snapshot_array(struct snapshot *snapshot, void *array, size_t *count, size_t size)
{
    *count = snapshot_number(snapshot, *count);
    if (!snapshot->is_reading)
        return;
    size_t capacity = ARENA_FIRST_CAPACITY;
    while (capacity < *count && capacity <= snapshot->unread_length)
        capacity *= 2;
    snapshot->has_run_short = snapshot->has_run_short || capacity < *count;
    void *items = snapshot_make(snapshot, capacity, size);
    memcpy(array, (const void *)&items, sizeof items);
    *count = items ? *count : 0;
}

void snapshot_message(struct snapshot *snapshot, const struct message **message)
{
    if (!snapshot_number(snapshot, *message != NULL)) {
        *message = NULL;
        return;
    }
    struct message copy = *message && !snapshot->is_reading ? **message : (struct message){0};
    snapshot_text(snapshot, &copy.id);
    snapshot_text(snapshot, &copy.plural);
    snapshot_text(snapshot, &copy.kind);
    SNAPSHOT(snapshot, copy.form);
    SNAPSHOT(snapshot, copy.count);
    bool is_format = snapshot_number(snapshot, copy.arguments != NULL);
    struct message_argument *read =
        snapshot->is_reading && is_format ? snapshot_make(snapshot, copy.count + 1, sizeof *read) : NULL;
    copy.arguments = snapshot->is_reading ? read : copy.arguments;
    for (size_t i = 0; copy.arguments && i < copy.count; i++) {
        struct message_argument argument = copy.arguments[i];
        snapshot_message(snapshot, &argument.message);
        snapshot_text(snapshot, &argument.text);
        SNAPSHOT(snapshot, argument.number);
        if (read)
            read[i] = argument;
    }
    struct message *kept = snapshot->is_reading ? snapshot_make(snapshot, 1, sizeof *kept) : NULL;
    if (kept)
        *kept = copy;
    *message = snapshot->is_reading ? kept : *message;
}

static void transfer_entry(struct snapshot *snapshot, struct table_entry *entry, struct snapshot_of_value values)
{
    SNAPSHOT(snapshot, entry->number);
    snapshot_text(snapshot, &entry->name);
    if (values.transfer)
        values.transfer(snapshot, entry->value, values.user);
    else
        snapshot_bytes(snapshot, entry->value, values.size);
}

void snapshot_table(struct snapshot *snapshot, struct table *table, struct snapshot_of_value values)
{
    size_t count = snapshot_number(snapshot, table->count);
    if (!snapshot->is_reading) {
        for (size_t i = 0; i < table->capacity; i++) {
            if (table->entries[i].value)
                transfer_entry(snapshot, &table->entries[i], values);
        }
        return;
    }
    *table = (struct table){0};
    for (struct table_entry entry = {0}; count > 0 && (entry.value = snapshot_make(snapshot, 1, values.size));
         count--) {
        transfer_entry(snapshot, &entry, values);
        table_put_entry(table, snapshot->arena, entry);
    }
}
