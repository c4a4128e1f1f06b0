#include "web/call.h"

const char *web_value(const struct web_call *call, const char *name)
{
    const char *value = NULL;
    for (const char *const *pair = call->arguments; *pair; pair += 2) {
        if (strcmp(pair[0], name) == 0)
            value = pair[1];
    }
    return value;
}

const char *web_text(const struct web_call *call, const char *name)
{
    const char *value = web_value(call, name);
    return value ? value : "";
}

struct word_list web_values(struct web_call *call, const char *name)
{
    struct word_list values = {0};
    for (const char *const *pair = call->arguments; *pair; pair += 2) {
        if (strcmp(pair[0], name) == 0)
            word_list_add(&values, &call->arena, pair[1]);
    }
    return values;
}

bool web_advance(void *call, size_t done, size_t total)
{
    const struct web_engine *engine = ((struct web_call *)call)->engine;
    if (engine->show_progress)
        engine->show_progress(done, total);
    return true;
}

void web_move_text(struct web_call *call, const char *name, struct buffer *text)
{
    json_text(&call->json, name, buffer_text(text));
    call->json.out->failed |= text->failed;
    buffer_free(text);
}

void web_add_errors(struct web_call *call, const char *name, const struct errors *errors)
{
    static const char *const lacks[LACK_KINDS] = {[LACKS_FILE] = "file",     [LACKS_GAME_FOLDER] = "game-dir",
                                                  [LACKS_MODULE] = "module", [LACKS_ENCODING] = "encoding",
                                                  [LACKS_SIDE] = "side",     [LACKS_PLAIN_SAVE] = "plain-save"};
    struct json *json = &call->json;
    json_open(json, name, '[', false);
    for (size_t i = 0; i < errors_count(errors); i++) {
        const struct error *error = errors_at(errors, i);
        struct page page = {.language = call->run.language};
        page_add_error(&page, error, false);
        json_open(json, NULL, '{', true);
        bool has_file = error->at.file && strcmp(error->at.file, request_position().file) != 0;
        json_text(json, "file", has_file ? error->at.file : NULL);
        json_number(json, "line", error->at.line);
        json_message(json, "message", error->message);
        web_move_text(call, "text", &page.text);
        json_text(json, "lacks", lacks[error->lack.kind]);
        json_text(json, "lacking", error->lack.name);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void run_job(struct web_call *call, const char *name)
{
    const struct web_job *const *job = web_jobs;
    while (*job && strcmp((*job)->name, name) != 0)
        job++;
    if (*job)
        (*job)->run(call);
    else
        request_fail(&call->errors, MSG("the page has no job \"%s\"", name));
}

void web_perform(struct web_engine *engine, const char *job, const char *const *arguments, struct buffer *result)
{
    struct web_call call = {.json.out = result, .engine = engine, .arguments = arguments};
    struct disk_files disk = {0};
    call.errors.arena = &call.arena;
    json_open(&call.json, NULL, '{', false);
    if (hexlint_open(&call.run, disk_file_system(&disk), &call.errors) &&
        hexlint_choose_language(&call.run, web_value(&call, "lang"), false, NULL)) {
        call.json.language = call.messages.language = call.run.language;
        run_job(&call, job);
    }
    web_move_text(&call, "messages", &call.messages.text);
    web_add_errors(&call, "errors", &call.errors);
    json_close(&call.json, '}');
    hexlint_close(&call.run);
    disk_files_free(&disk);
    arena_free(&call.arena);
}

void web_engine_free(struct web_engine *engine)
{
    hexlint_close_position(engine->position);
    disk_files_free(&engine->disk);
    *engine = (struct web_engine){engine->show_progress};
}
