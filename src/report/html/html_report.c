/* "check --format html": a page for one game; for an archive, an index and a page for each game. */
#include "base/io/files.h"
#include "report/html/html.h"

#include <inttypes.h>
#include <string.h>

struct html_state {
    struct html_index index;
    struct table file_names;
    bool has_open_page;
};

static void begin(struct report *report)
{
    report->state = arena_alloc(&report->arena, sizeof(struct html_state));
}

static const char *make_link(const char *folder, const char *name, struct arena *arena)
{
    struct buffer link = {0};
    buffer_add_percent_encoded(&link, folder, "-_.");
    buffer_add_char(&link, '/');
    buffer_add_percent_encoded(&link, name, "-_.");
    return buffer_finish(&link, arena);
}

/* It follows from the game's path, so that a link still holds when the archive has grown. */
static const char *name_page(struct html_state *state, const char *path, struct arena *arena)
{
    for (uint32_t hash = (uint32_t)html_hash(path);; hash++) {
        char *name = arena_format(arena, "%08" PRIx32 ".html", hash);
        if (!name || !table_find(&state->file_names, name))
            return name && table_put(&state->file_names, arena, name, name) ? name : NULL;
    }
}

/* Returns the link to it from the index, or NULL. */
static const char *write_further_page(struct report *report, const struct outcome *outcome, struct arena *scratch)
{
    struct html_state *state = report->state;
    const char *name = name_page(state, outcome->path, &report->arena);
    if (!name)
        return NULL;
    struct buffer text = {0};
    struct html html = {&text, report->out->language, scratch};
    html_begin_game(&html, outcome, report->run->warning, make_link("..", path_name(report->path), scratch));
    html_end_game(&html);
    text.failed = text.failed || scratch->failed;
    report->further_files.write(report->further_files.user, name, &text);
    return make_link(report_folder_name(report), name, scratch);
}

static void add(struct report *report, const struct outcome *outcome)
{
    struct html_state *state = report->state;
    struct arena scratch = {0};
    if (state && report->run->is_archive) {
        const char *link = report->further_files.write ? write_further_page(report, outcome, &scratch) : NULL;
        html_index_add(&state->index, outcome, link, &report->arena);
    } else if (state) {
        html_begin_game(&(struct html){&report->out->text, report->out->language, &scratch}, outcome,
                        report->run->warning, NULL);
        state->has_open_page = true;
    }
    arena_free_scratch(&scratch, &report->arena);
}

static void end(struct report *report)
{
    struct html_state *state = report->state;
    if (!state)
        return;
    struct html html = {&report->out->text, report->out->language, &report->arena};
    if (state->has_open_page) {
        html_add_notices(&html, report->run);
        html_end_game(&html);
    } else {
        html_write_index(&html, &state->index, report);
    }
}

/* By its name and its head, so that whatever else somebody keeps in the folder stays. */
static bool is_page(struct files *files, const char *path)
{
    enum { HASH_DIGITS = 8 };
    const char *name = path_name(path);
    bool may_be = strspn(name, "0123456789abcdef") == HASH_DIGITS && strcmp(name + HASH_DIGITS, ".html") == 0 &&
                  files_kind(files, path) == FILE_REGULAR;
    struct message problem = {0};
    struct input_file *file = may_be ? files_open(files_unnoted(files), path, &problem) : NULL;
    if (!file)
        return false;
    char head[HTML_HEAD_BYTES];
    head[files_read(file, head, sizeof head - 1, &problem)] = '\0';
    files_close(file);
    return strstr(head, html_generator) != NULL;
}

const struct report_format html_report = {"html", begin, add, end, .wants_drawing = true, .is_further_file = is_page};
