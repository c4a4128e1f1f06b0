/* Packs the files in "path" into the new ZIP archive "output", since a browser saves one file at a time. */
#include "web/call.h"

#include <zip.h>

static bool add_file(zip_t *archive, const char *path)
{
    zip_source_t *source = zip_source_file(archive, path, 0, -1);
    if (source && zip_file_add(archive, path, source, ZIP_FL_ENC_UTF_8) >= 0)
        return true;
    zip_source_free(source);
    return false;
}

static void run(struct web_call *call)
{
    struct word_list paths = web_values(call, "path");
    const char *output = web_value(call, "output");
    zip_t *archive = output ? zip_open(output, ZIP_CREATE | ZIP_TRUNCATE, NULL) : NULL;
    bool is_packed = archive != NULL;
    for (size_t i = 0; is_packed && i < paths.count; i++)
        is_packed = add_file(archive, paths.words[i]);
    if (is_packed && zip_close(archive) == 0)
        return;
    if (archive)
        zip_discard(archive);
    request_fail(&call->errors, MSG("the ZIP archive could not be made"));
}

const struct web_job pack_job = {"pack", run};
