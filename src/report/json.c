#include "report/json.h"

#include "base/text/runner_commands.h"
#include "base/text/utf8.h"

#include <inttypes.h>

/* Of the first bytes that need no second look. A runner's command ends with ":" or "[". */
static size_t count_plain(const char *text)
{
    const char *end = text;
    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\' && *end != ':' && *end != '[')
        end++;
    return (size_t)(end - text);
}

static void add_string(struct json *json, const char *text)
{
    struct buffer *out = json->out;
    buffer_add_char(out, '"');
    while (*text) {
        size_t plain = count_plain(text);
        buffer_add_part(out, text, plain);
        if (!*(text += plain))
            break;
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\')
            buffer_add_char(out, '\\');
        if (character == '\n')
            buffer_add(out, "\\n");
        else if (json->is_for_display && utf8_is_unprintable(character) && character != '\t')
            buffer_add_code_point(out, UTF8_REPLACEMENT);
        else if (utf8_is_unprintable(character) || runner_command_ends_with(out, character))
            buffer_format(out, "\\u%04" PRIx32, character);
        else
            buffer_add_code_point(out, character);
    }
    buffer_add_char(out, '"');
}

static void break_line(struct json *json)
{
    buffer_add_char(json->out, '\n');
    buffer_add_blanks(json->out, 2 * (size_t)json->depth);
}

static void begin_value(struct json *json, const char *name)
{
    if (json->needs_comma)
        buffer_add(json->out, json->inline_depth ? ", " : ",");
    if (json->depth > 0 && !json->inline_depth)
        break_line(json);
    if (name) {
        add_string(json, name);
        buffer_add(json->out, ": ");
    }
    json->needs_comma = true;
}

void json_open(struct json *json, const char *name, char bracket, bool is_inline)
{
    begin_value(json, name);
    buffer_add_char(json->out, bracket);
    json->depth++;
    json->needs_comma = false;
    if (is_inline && !json->inline_depth)
        json->inline_depth = json->depth;
}

void json_close(struct json *json, char bracket)
{
    json->depth--;
    if (json->needs_comma && !json->inline_depth)
        break_line(json);
    if (json->inline_depth > json->depth)
        json->inline_depth = 0;
    buffer_add_char(json->out, bracket);
    json->needs_comma = json->depth > 0;
    if (json->depth == 0)
        buffer_add_char(json->out, '\n');
}

void json_move_array(struct json *json, const char *name, struct json *items)
{
    json_open(json, name, '[', false);
    buffer_add(json->out, buffer_text(items->out));
    json->out->failed = json->out->failed || items->out->failed;
    buffer_free(items->out);
    json->needs_comma = items->needs_comma;
    json_close(json, ']');
}

void json_text(struct json *json, const char *name, const char *text)
{
    begin_value(json, name);
    if (text)
        add_string(json, text);
    else
        buffer_add(json->out, "null");
}

void json_message(struct json *json, const char *name, const struct message *message)
{
    struct buffer text = {0};
    sentence_add(&text, json->language, message);
    json_text(json, name, message ? buffer_text(&text) : NULL);
    json->out->failed |= text.failed;
    buffer_free(&text);
}

void json_number(struct json *json, const char *name, int64_t number)
{
    begin_value(json, name);
    buffer_format(json->out, "%" PRId64, number);
}

void json_truth(struct json *json, const char *name, bool truth)
{
    begin_value(json, name);
    buffer_add(json->out, truth ? "true" : "false");
}

void json_words(struct json *json, const char *name, struct word_list words, bool is_inline)
{
    json_open(json, name, '[', is_inline);
    for (size_t i = 0; i < words.count; i++)
        json_text(json, NULL, words.words[i]);
    json_close(json, ']');
}
