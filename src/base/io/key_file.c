#include "base/io/key_file.h"

#include "base/io/text_stream.h"
#include "base/text/utf8.h"

#include <string.h>

char *key_file_trim(char *text)
{
    const char *start = utf8_skip_blanks(text);
    const char *end = start;
    for (const char *next = start; *next;)
        end = utf8_is_blank(utf8_next(&next)) ? end : next;
    text[end - text] = '\0';
    return text + (start - text);
}

static char *read_value(char *text, bool has_remarks)
{
    text = key_file_trim(text);
    char *closing = *text == '"' ? strchr(text + 1, '"') : NULL;
    for (char *sign = closing ? closing : text; has_remarks && (sign = strchr(sign, '#')); sign++) {
        if (sign == text || sign[-1] == ' ' || sign[-1] == '\t') {
            *sign = '\0';
            break;
        }
    }
    text = key_file_trim(text);
    if (!closing || closing[1])
        return text;
    *closing = '\0';
    return text + 1;
}

static bool parse_line(char *text, bool has_remarks, struct key_line *line, struct errors *errors)
{
    if (*text == '[') {
        text = read_value(text, has_remarks);
        if (!text_ends_with(text, "]"))
            return errors_add(errors, line->at, MSG("this line starts with \"[\", so it must end with \"]\""));
        text[strlen(text) - 1] = '\0';
        line->value = key_file_trim(text + 1);
        return true;
    }
    char *equals = strchr(text, '=');
    if (!equals)
        return errors_add(errors, line->at, MSG("expected KEY = VALUE, or a comment that starts with \"#\""));
    *equals = '\0';
    line->key = key_file_trim(text);
    line->value = read_value(equals + 1, has_remarks);
    return true;
}

static bool check_version(const struct key_line *line, struct errors *errors)
{
    int version = 0;
    return text_to_int(line->value, KEY_FILE_VERSION, KEY_FILE_VERSION, &version) ||
           errors_add(errors, line->at,
                      MSG("unknown version \"%.20s\"; this hexlint reads version %d", line->value, KEY_FILE_VERSION));
}

bool key_file_read(struct files *files, struct key_file *file, const char *path, struct key_file_form form,
                   struct errors *errors)
{
    *file = (struct key_file){0};
    size_t known_errors = errors_count(errors);
    size_t bytes = 0;
    struct text_stream *stream = text_stream_open(files, path, errors);
    for (char *text; stream && !errors_are_full(errors) && (text = text_stream_line(stream));) {
        struct key_line line = {.at = {path, text_stream_position(stream).line, 1}};
        bytes += strlen(text) + 1;
        if (bytes > form.most_bytes) {
            errors_add(errors, line.at, MSG("the file is larger than the limit of %zu MiB", form.most_bytes >> 20));
            break;
        }
        text = key_file_trim(text);
        if (!*text || strchr("#;", *text) || !(text = arena_text(errors->arena, text)) ||
            !parse_line(text, form.has_remarks, &line, errors))
            continue;
        if (line.key && text_same(line.key, "version")) {
            file->has_version = true;
            /* Another version may have any other syntax. */
            if (!check_version(&line, errors))
                break;
        } else {
            ARENA_APPEND(errors->arena, file->lines, file->count, line);
        }
    }
    text_stream_close(stream);
    return stream && errors_count(errors) == known_errors && !errors->arena->failed;
}

void key_file_add(struct buffer *out, const char *key, const char *value)
{
    if (!value)
        return;
    buffer_format(out, "%s = ", key);
    buffer_add_line(out, value);
    buffer_add_char(out, '\n');
}

const char *key_file_as_stored(struct arena *arena, const char *text)
{
    struct buffer line = {0};
    buffer_add_line(&line, text);
    char *stored = buffer_finish(&line, arena);
    return stored ? key_file_trim(stored) : NULL;
}
