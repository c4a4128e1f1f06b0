#include "cli/outputs.h"

#include "archive/archive.h"
#include "base/io/files.h"
#include "base/text/runner_commands.h"
#include "base/text/typed_word.h"
#include "read/record_file.h"

#include <string.h>

/* Where a report goes that is not printed. */
struct output {
    struct report *report;
    struct outputs *all;
    struct output_file *file;
    struct page page, unwanted;
    const char *folder;         /* of its further files, once it has one */
    struct table further_paths; /* that this run wrote */
};

/* So that the call is refused before any game is replayed, and even if no game turns out to need the file. */
static bool note_named_inputs(struct call *call)
{
    for (size_t i = 0; call->command->options[i]; i++) {
        if (call->command->options[i]->value.path == READ_FILE && !files_note_all(call->run.files, call->values[i]))
            return errors_out_of_memory(&call->errors);
    }
    return files_note_all(call->run.files, call->operands) || errors_out_of_memory(&call->errors);
}

/* A report is never meant to replace a game, even one that this run does not read. */
static bool is_input(struct call *call, const char *path)
{
    if (platform_file_kind(path) != FILE_REGULAR)
        return false;
    /* An empty file has nothing to lose, and a report in XML that was cut short is no damaged game. */
    struct file_version version;
    struct read_context context = read_context_for(
        path, (struct input_options){.files = call->run.files, .games = call->run.games}, &call->errors);
    return files_is_noted(call->run.files, path) || text_same(path_name(path), config_file_name) ||
           text_ends_with(path, ".zip") || file_is_painted_board(path, &context) ||
           (platform_file_version(path, &version) && version.size > 0 && file_is_game(path, &context));
}

/* Whether writing to one path writes to the other. Neither need exist yet. */
static bool is_same_place(struct arena *arena, const char *one, const char *other)
{
    const char *left = platform_follow_links(arena, one);
    const char *right = platform_follow_links(arena, other);
    if (!left || !right)
        return false;
    return platform_same_file(left, right) || (strcmp(path_name(left), path_name(right)) == 0 &&
                                               platform_same_file(path_folder(arena, left), path_folder(arena, right)));
}

static bool may_write(const struct outputs *outputs, const char *path)
{
    struct call *call = outputs->call;
    if (platform_is_device(path))
        return true;
    if (platform_file_kind(path) == FILE_FOLDER)
        return request_fail(&call->errors, MSG("\"%s\" is a folder, but a file is to be written", path));
    for (size_t i = 1; i < outputs->reporting.count; i++) {
        if (is_same_place(&call->arena, outputs->reporting.reports[i].path, path))
            return request_fail(&call->errors, MSG("\"%s\" is to be written twice", path));
    }
    return !is_input(call, path) ||
           request_fail(&call->errors, MSG("\"%s\" is a game or another input, and will not be overwritten", path));
}

static void write_further_file(void *user, const char *name, struct buffer *text)
{
    struct output *output = user;
    struct arena *arena = &output->all->call->arena;
    const char *beside = path_folder(arena, output->report->path);
    const char *folder_name = report_folder_name(output->report);
    const char *folder = beside && folder_name ? path_join(arena, beside, folder_name) : NULL;
    const char *path =
        folder && output_set_need_folder(&output->all->files, folder) ? path_join(arena, folder, name) : NULL;
    bool is_noted = path && table_put(&output->further_paths, arena, path, output);
    struct output_file *file = is_noted ? output_set_create(&output->all->files, path) : NULL;
    if (file) {
        output->folder = folder;
        output_file_write(file, text);
        output_file_finish(file);
    }
    buffer_free(text);
}

static void add_file(struct outputs *outputs, const struct report_format *format, const char *path)
{
    struct output *output = &outputs->items[outputs->reporting.count];
    struct report *report = &outputs->reporting.reports[outputs->reporting.count++];
    *output = (struct output){report, outputs, .page.language = outputs->call->run.language};
    *report = (struct report){format,
                              &output->page,
                              format == &text_report ? &output->page : &output->unwanted,
                              path,
                              {write_further_file, output}};
}

static bool choose_file(struct outputs *outputs, const char *value)
{
    struct call *call = outputs->call;
    const char *equals = strchr(value, '=');
    if (!equals || !equals[1])
        return request_fail(&call->errors,
                            MSG("--output takes FORMAT=FILE, such as sarif=hexlint.sarif, not \"%s\"", value));
    const char *name = arena_text_part(&call->arena, value, (size_t)(equals - value));
    const char *const *names =
        placeholder_choices(&(struct placeholder){.word_at = report_format_name_at}, &call->arena);
    int place =
        name ? typed_word_choose(&call->errors, request_position(), MSG("format of --output"), "choice", name, names)
             : -1;
    const struct report_format *format = place < 0 ? NULL : report_formats[place];
    const char *path = equals + 1;
    bool is_printed = strcmp(path, "-") == 0;
    if (is_printed && outputs->reporting.reports->format)
        return request_fail(&call->errors, MSG("only one report can go to standard output"));
    if (!format || (!is_printed && !may_write(outputs, path)))
        return false;
    if (is_printed)
        outputs->reporting.reports->format = format;
    else
        add_file(outputs, format, path);
    return true;
}

static bool create_files(void *user, bool is_archive)
{
    struct outputs *outputs = user;
    const char *baseline = outputs->request->new_baseline;
    if (baseline && !(outputs->baseline_file = output_set_create(&outputs->files, baseline)))
        return false;
    for (size_t i = 0; i < outputs->reporting.count; i++) {
        const struct report_format *format = outputs->reporting.reports[i].format;
        const char *path = outputs->reporting.reports[i].path;
        if (format->wants_drawing && is_archive && (!path || platform_is_device(path)))
            return request_fail(
                &outputs->call->errors,
                MSG("the %s report of an archive has a page for each game, so it needs --output %s=FILE", format->name,
                    format->name));
        if (path && !(outputs->items[i].file = output_set_create(&outputs->files, path)))
            return false;
    }
    outputs->call->prints_commands = outputs->reporting.reports->format == &github_report;
    return true;
}

static void write_files(struct outputs *outputs)
{
    if (outputs->baseline_file)
        output_file_write(outputs->baseline_file, &outputs->baseline);
    for (size_t i = 1; i < outputs->reporting.count && outputs->items[i].file; i++) {
        struct output *output = &outputs->items[i];
        /* A job may print such a file, but a table in a file is for a program, and keeps its values. */
        const struct report_format *format = output->report->format;
        if (format != &csv_report || platform_is_device(output->report->path))
            runner_commands_disarm(&output->page.text, format == &github_report);
        output_file_write(output->file, &output->page.text);
        buffer_free(&output->page.text);
        buffer_free(&output->unwanted.text);
    }
}

static bool advance(void *user, size_t done, size_t total)
{
    struct outputs *outputs = user;
    write_files(outputs);
    progress_show(&outputs->progress, done, total);
    /* Files are worth finishing when nobody reads the standard output any more. */
    return !outputs->call->has_lost_output || outputs->files.latest;
}

bool outputs_choose(struct outputs *outputs, struct call *call, const struct check_request *request,
                    const struct report_format *printed, struct word_list files)
{
    struct report *reports = arena_array(&call->arena, files.count + 1, sizeof *reports);
    *outputs = (struct outputs){call,
                                request,
                                {reports, 1, &outputs->baseline, NULL, create_files, advance, outputs},
                                arena_array(&call->arena, files.count + 1, sizeof *outputs->items),
                                {call->run.files, &call->errors},
                                .progress.call = call};
    if (!reports || !outputs->items || !note_named_inputs(call))
        return false;
    *reports = (struct report){printed, &call->out, &call->messages};
    for (size_t i = 0; i < files.count; i++) {
        if (!choose_file(outputs, files.words[i]))
            return false;
    }
    reports->format = reports->format ? reports->format : &text_report;
    return !request->new_baseline || may_write(outputs, request->new_baseline);
}

/* The pages that an earlier run wrote for games which this one did not have. */
static void remove_stale_files(const struct output *output, struct arena *arena)
{
    const char **names = output->folder ? platform_list_folder(arena, output->folder) : NULL;
    for (; names && *names && !arena->failed; names++) {
        const char *path = path_join(arena, output->folder, *names);
        if (path && !table_find(&output->further_paths, path) &&
            output->report->format->is_further_file(output->all->call->run.files, path))
            output_file_remove_stale(output->all->call->run.files, path);
    }
}

enum exit_status outputs_judge(struct outputs *outputs)
{
    struct call *call = outputs->call;
    enum exit_status status = hexlint_judge(&call->run, outputs->request, &outputs->reporting);
    progress_hide(&outputs->progress);
    write_files(outputs);
    buffer_free(&outputs->baseline);
    call_flush(call);
    if (!output_set_end(&outputs->files, errors_count(&call->errors) == 0))
        return EXIT_TROUBLE;
    for (size_t i = 1; i < outputs->reporting.count; i++)
        remove_stale_files(&outputs->items[i], &call->arena);
    return status;
}
