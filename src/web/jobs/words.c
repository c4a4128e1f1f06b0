/* The job "words": the languages, and all phrases of the chosen one. */
#include "web/call.h"

/* Beyond these, a count takes the form of 100 and its last two digits. */
enum { LISTED_COUNTS = 200 };

static void add_phrases(struct json *json, const struct language *language)
{
    json_open(json, "phrases", '[', false);
    for (size_t i = 0; language && i < language->phrase_count; i++) {
        json_open(json, NULL, '[', true);
        json_text(json, NULL, language->phrases[i].kind);
        json_text(json, NULL, language->phrases[i].english);
        json_text(json, NULL, language->phrases[i].translation);
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void run(struct web_call *call)
{
    struct json *json = &call->json;
    const struct language *chosen = call->run.language;
    json_text(json, "language", language_code(chosen));
    json_open(json, "languages", '[', true);
    json_text(json, NULL, language_code(NULL));
    for (const struct language *language = languages; language->code; language++)
        json_text(json, NULL, language->code);
    json_close(json, ']');
    add_phrases(json, chosen);
    json_open(json, "plural_forms", '[', true);
    for (uint64_t count = 0; chosen && count < LISTED_COUNTS; count++)
        json_number(json, NULL, (int64_t)chosen->plural_form(count));
    json_close(json, ']');
}

const struct web_job words_job = {"words", run};
