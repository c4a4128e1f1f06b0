#include "page_jobs.h"

#include "web/call.h"

enum { MOST_ARGUMENTS = 32 };

static void take_text(const struct buffer *result, struct buffer *text)
{
    static const char start[] = "\n  \"text\": \"";
    const char *next = strstr(buffer_text(result), start);
    if (!next)
        return;
    buffer_truncate(text, 0);
    for (next += strlen(start); *next && *next != '"'; next++) {
        bool is_escape = *next == '\\';
        next += is_escape;
        buffer_add_char(text, (char)(is_escape && *next == 'n' ? '\n' : *next));
    }
}

int page_jobs_run(char **words)
{
    struct web_engine engine = {0};
    struct buffer text = {0};
    bool is_sound = true;
    while (*words && is_sound) {
        const char *job = *words++;
        const char *arguments[MOST_ARGUMENTS + 1] = {0};
        struct buffer result = {0};
        for (size_t count = 0; *words && strcmp(*words, "+") != 0 && count < MOST_ARGUMENTS; words++)
            arguments[count++] = strcmp(*words, "=") == 0 ? buffer_text(&text) : *words;
        words += *words != NULL;
        web_perform(&engine, job, arguments, &result);
        take_text(&result, &text);
        is_sound = !result.failed && !text.failed && text_ends_with(buffer_text(&result), "\"errors\": []\n}\n");
        /* A game's errors are in its report. */
        is_sound = is_sound && !strstr(buffer_text(&result), errors_no_memory);
        const char *output = is_sound ? buffer_text(&result) : "error: the job has failed\n";
        is_sound = platform_print(is_sound ? stdout : stderr, output, strlen(output)) && is_sound;
        buffer_free(&result);
    }
    buffer_free(&text);
    web_engine_free(&engine);
    return is_sound ? 0 : EXIT_TROUBLE;
}
