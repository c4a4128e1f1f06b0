#include "base/io/inputs.h"

#include "base/memory/table.h"
#include "base/os/platform.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

/* Readers open files by their paths alone, on any thread. A list that had to be handed down to each could be
 * forgotten by one, and its file would then be lost. */
static struct {
    int runs;
    struct lock *lock; /* NULL outside of a run */
    struct arena arena;
    struct table files;
    _Atomic uint64_t standard_input_hash;
} inputs;

static _Thread_local int probes;

struct key {
    char text[sizeof "ffffffffffffffff:ffffffffffffffff"];
};

bool inputs_begin_run(void)
{
    inputs.runs++;
    if (!inputs.lock)
        inputs.lock = platform_create_lock();
    return inputs.lock != NULL;
}

void inputs_end_run(void)
{
    if (--inputs.runs > 0)
        return;
    platform_free_lock(inputs.lock);
    arena_free(&inputs.arena);
    inputs.lock = NULL;
    inputs.arena = (struct arena){0};
    inputs.files = (struct table){0};
    inputs.standard_input_hash = 0;
}

static bool make_key(const char *path, struct key *key)
{
    struct file_identity file;
    return inputs.lock && platform_identify(path, &file) &&
           snprintf(key->text, sizeof key->text, "%" PRIx64 ":%" PRIx64, file.volume, file.number) > 0;
}

bool inputs_note(const char *path)
{
    struct key key;
    if (probes > 0 || !make_key(strcmp(path, "-") == 0 ? NULL : path, &key))
        return true;
    platform_lock(inputs.lock);
    bool is_noted = table_find(&inputs.files, key.text) != NULL;
    char *kept = is_noted ? NULL : arena_text(&inputs.arena, key.text);
    is_noted = is_noted || (kept && table_put(&inputs.files, &inputs.arena, kept, kept));
    platform_unlock(inputs.lock);
    return is_noted;
}

bool inputs_note_all(struct word_list paths)
{
    for (size_t i = 0; i < paths.count; i++) {
        if (!inputs_note(paths.words[i]))
            return false;
    }
    return true;
}

bool inputs_include(const char *path)
{
    struct key key;
    /* A terminal is both read and written. */
    if (platform_file_kind(path) != FILE_REGULAR || !make_key(path, &key))
        return false;
    platform_lock(inputs.lock);
    bool is_noted = table_find(&inputs.files, key.text) != NULL;
    platform_unlock(inputs.lock);
    return is_noted;
}

void inputs_begin_probe(void)
{
    probes++;
}

void inputs_end_probe(void)
{
    probes--;
}

void inputs_set_standard_input_hash(uint64_t hash)
{
    inputs.standard_input_hash = hash;
}

uint64_t inputs_standard_input_hash(void)
{
    return inputs.standard_input_hash;
}
