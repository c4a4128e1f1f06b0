#include "hexlint.h"

#include "base/io/shipped.h"
#include "record/log_writer.h"

bool hexlint_write_starter(struct run_context *run, const struct grammar *grammar, const char *title,
                           struct buffer *out)
{
    static const char title_line[] = "\ntitle ";
    const struct shipped_file *starter = shipped_find("data/starters", grammar->game);
    if (!starter)
        return request_fail(run->errors, MSG("there is no starter for \"%s\"", grammar->game));
    const char *text = (const char *)starter->bytes;
    const char *old_title = title ? strstr(text, title_line) : NULL;
    if (old_title) {
        buffer_add_part(out, text, (size_t)(old_title - text) + strlen(title_line));
        log_write_quoted(out, title);
        text = old_title + 1 + strcspn(old_title + 1, "\n");
    }
    buffer_add(out, text);
    return true;
}
