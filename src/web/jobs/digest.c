/* The job "digest": a hash of the names and bytes of each "file", which tells apart two games that have the same name. */
#include "base/hash.h"
#include "base/io/files.h"
#include "web/call.h"

#include <inttypes.h>

enum { BYTES_AT_ONCE = 16384 };

static bool hash_file(struct web_call *call, const char *path, uint64_t *hash)
{
    struct message problem = {0};
    char bytes[BYTES_AT_ONCE];
    struct input_file *file = files_open(call->run.files, path, &problem);
    *hash = hash_bytes(*hash, path, strlen(path) + 1);
    for (size_t count; file && (count = files_read(file, bytes, sizeof bytes, &problem)) > 0;)
        *hash = hash_bytes(*hash, bytes, count);
    if (problem.id)
        errors_add(&call->errors, (struct position){.file = path}, MSG("cannot read the file: %s", &problem));
    if (file)
        files_close(file);
    return !problem.id;
}

static void run(struct web_call *call)
{
    struct word_list paths = web_values(call, "file");
    uint64_t hash = HASH_OF_NOTHING;
    for (size_t i = 0; i < paths.count; i++) {
        if (!hash_file(call, paths.words[i], &hash))
            return;
    }
    json_text(&call->json, "digest", arena_format(&call->arena, "%016" PRIx64, hash));
}

const struct web_job digest_job = {"digest", run};
