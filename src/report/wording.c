#include "report/wording.h"

#include "base/shipped.h"
#include "report/html_text.h"

#include <stdio.h>
#include <string.h>

static const char default_language[] = "en";

static void load_table(struct wording *wording, const char *language, struct arena *arena)
{
    static const char joint[] = " = ";
    const struct shipped_file *file = shipped_find("data/report-words", language);
    char *rest = file ? arena_text(arena, (const char *)file->bytes) : NULL;
    if (!rest)
        return;
    wording->language = file->name;
    for (char *line = NULL; (line = text_cut_word(&rest, "\r\n"));) {
        char *end_of_key = strstr(line, joint);
        if (*line == '#' || !end_of_key)
            continue;
        *end_of_key = '\0';
        table_put(&wording->texts, arena, line, end_of_key + strlen(joint));
    }
}

struct wording wording_load(const char *language, struct arena *arena)
{
    struct wording wording = {default_language};
    load_table(&wording, default_language, arena);
    if (language)
        load_table(&wording, language, arena);
    return wording;
}

const char *wording_text(const struct wording *wording, const char *key)
{
    const char *text = table_find(&wording->texts, key);
    return text ? text : key;
}

void wording_add(struct buffer *out, const struct wording *wording, const char *key)
{
    html_add_text(out, wording_text(wording, key));
}

void wording_add_phrase(struct buffer *out, const struct wording *wording, const char *key,
                        const char *const *arguments)
{
    size_t count = 0;
    while (arguments[count])
        count++;
    struct buffer phrase = {0};
    for (const char *text = wording_text(wording, key); *text; text++) {
        if (text[0] == '{' && text[1] >= '1' && (size_t)(text[1] - '1') < count && text[2] == '}') {
            buffer_add(&phrase, arguments[text[1] - '1']);
            text += 2;
        } else {
            buffer_add_char(&phrase, *text);
        }
    }
    html_add_text(out, buffer_text(&phrase));
    out->failed = out->failed || phrase.failed;
    buffer_free(&phrase);
}

void wording_add_count(struct buffer *out, const struct wording *wording, const char *key, size_t count)
{
    struct arena arena = {0};
    const char *form = arena_format(&arena, "%s.%s", key, count == 1 ? "one" : "other");
    const char *number = arena_format(&arena, "%zu", count);
    if (form && number)
        wording_add_phrase(out, wording, form, (const char *const[]){number, NULL});
    out->failed = out->failed || arena.failed;
    arena_free(&arena);
}

const char *wording_term(const struct wording *wording, const char *word, struct arena *arena)
{
    enum { LONGEST_KEY = 64 };
    if (!word)
        return NULL;
    char key[LONGEST_KEY];
    size_t lead = strspn(word, "0123456789. ");
    int length = snprintf(key, sizeof key, "term.%s", word + lead);
    const char *term = length > 0 && length < LONGEST_KEY ? table_find(&wording->texts, key) : NULL;
    if (term && lead > 0)
        term = arena_format(arena, "%.*s%s", (int)lead, word, term);
    return term ? term : word;
}
