#include "cli/outputs.h"

#include "archive/archive.h"
#include "base/io/files.h"
#include "base/io/inputs.h"
#include "base/text/runner_commands.h"
#include "cli/audit.h"
#include "cli/typed_paths.h"
#include "read/game_file.h"
#include "report/text/text_report.h"

#include <string.h>

const struct option option_format = {"format", "FORMAT",
                                     "text (the default), short, json, sarif, junit, github, csv or html"};
const struct option option_output = {"output", "FORMAT=FILE", "also write a report to a file; may be repeated"};

struct output {
    struct report report;
    struct outputs *all;
    struct output_file *file; /* NULL for standard output */
    struct page page, unwanted;
    const char *folder;         /* of its further files, once it has one */
    struct table further_paths; /* that this run wrote */
};

static const struct report_format *find_format(struct call *call, const char *what, const char *name)
{
    const char *names[REPORT_FORMATS + 1] = {0};
    for (size_t i = 0; i < REPORT_FORMATS; i++)
        names[i] = report_formats[i]->name;
    int choice = text_index(names, name);
    if (choice < 0)
        errors_add_not_among(&call->errors, call_position(), what, name, names);
    return choice < 0 ? NULL : report_formats[choice];
}

/* Neither need exist yet. */
static bool is_same_place(struct arena *arena, const char *one, const char *other)
{
    const char *left = platform_follow_links(arena, one);
    const char *right = platform_follow_links(arena, other);
    if (!left || !right)
        return false;
    return platform_same_file(left, right) || (strcmp(path_name(left), path_name(right)) == 0 &&
                                               platform_same_file(path_folder(arena, left), path_folder(arena, right)));
}

/* So that the call is refused before any game is replayed, and even if no game turns out to need the file. */
static bool note_named_inputs(struct call *call)
{
    for (size_t i = 0; i < MOST_OPTIONS && call->command->options[i]; i++) {
        const struct option *option = call->command->options[i];
        bool is_output = option == &option_output || option == &option_write_baseline;
        if (!is_output && option->value && value_is_file(option->value) && !inputs_note_all(call->values[i]))
            return errors_out_of_memory(&call->errors);
    }
    return inputs_note_all(call->operands) || errors_out_of_memory(&call->errors);
}

/* A report is never meant to replace a game, even one that this run does not read. */
static bool is_input(struct call *call, const char *path)
{
    if (platform_file_kind(path) != FILE_REGULAR)
        return false;
    /* An empty file has nothing to lose, and a report in XML that was cut short is no damaged game. */
    struct file_version version;
    struct read_context context = read_context_for(path, (struct input_options){0}, &call->errors);
    return inputs_include(path) || text_same(path_name(path), config_file_name) || text_ends_with(path, ".zip") ||
           (platform_file_version(path, &version) && version.size > 0 && file_is_game(path, &context));
}

bool outputs_may_write(const struct outputs *outputs, const char *path)
{
    struct call *call = outputs->call;
    if (platform_is_device(path))
        return true;
    if (platform_file_kind(path) == FILE_FOLDER)
        return call_fail(call, "\"%s\" is a folder, but a file is to be written", path);
    for (size_t i = 1; i < outputs->count; i++) {
        if (is_same_place(&call->arena, outputs->items[i].report.path, path))
            return call_fail(call, "\"%s\" is to be written twice", path);
    }
    return !is_input(call, path) ||
           call_fail(call, "\"%s\" is a game or another input, and will not be overwritten", path);
}

static bool choose_file(struct outputs *outputs, const char *value)
{
    struct call *call = outputs->call;
    const char *equals = strchr(value, '=');
    if (!equals || !equals[1])
        return call_fail(call, "--output takes FORMAT=FILE, such as sarif=hexlint.sarif, not \"%s\"", value);
    const char *name = arena_text_part(&call->arena, value, (size_t)(equals - value));
    const struct report_format *format = name ? find_format(call, "format of --output", name) : NULL;
    const char *path = equals + 1;
    bool is_printed = strcmp(path, "-") == 0;
    if (is_printed && outputs->items[0].report.format)
        return call_fail(call, "only one report can go to standard output");
    if (!format || (!is_printed && !outputs_may_write(outputs, path)))
        return false;
    outputs->items[is_printed ? 0 : outputs->count++].report =
        (struct report){format, .path = is_printed ? NULL : path};
    return true;
}

bool outputs_choose(struct outputs *outputs, struct call *call, struct staging *staging)
{
    struct word_list files = call_values(call, &option_output);
    const char *name = call_value(call, &option_format);
    *outputs = (struct outputs){call, staging, arena_array(&call->arena, files.count + 1, sizeof *outputs->items), 1};
    if (!outputs->items || !note_named_inputs(call) ||
        (name && !(outputs->items[0].report.format = find_format(call, "--format", name))))
        return false;
    for (size_t i = 0; i < files.count; i++) {
        if (!choose_file(outputs, files.words[i]))
            return false;
    }
    if (!outputs->items[0].report.format)
        outputs->items[0].report.format = &text_report;
    for (size_t i = 0; i < outputs->count; i++)
        outputs->wants_drawing = outputs->wants_drawing || outputs->items[i].report.format->wants_drawing;
    return true;
}

static void write_further_file(void *user, const char *name, struct buffer *text)
{
    struct output *output = user;
    struct arena *arena = &output->all->call->arena;
    const char *beside = path_folder(arena, output->report.path);
    const char *folder_name = report_folder_name(&output->report);
    const char *folder = beside && folder_name ? path_join(arena, beside, folder_name) : NULL;
    const char *path =
        folder && staging_need_folder(output->all->staging, folder) ? path_join(arena, folder, name) : NULL;
    bool is_noted = path && table_put(&output->further_paths, arena, path, output);
    struct output_file *file = is_noted ? staging_create(output->all->staging, path) : NULL;
    if (file) {
        output->folder = folder;
        output_file_write(file, text);
        output_file_finish(file);
    }
    buffer_free(text);
}

static bool is_for_people(const struct report_format *format)
{
    return format == &text_report || format == &short_report;
}

static void pass_on(struct output *output)
{
    /* A job may print such a file, but a table in a file is for a program, and keeps its values. */
    const struct report_format *format = output->report.format;
    if (output->file && (format != &csv_report || platform_is_device(output->report.path)))
        runner_commands_disarm(&output->page.text, format == &github_report);
    if (output->file)
        output_file_write(output->file, &output->page.text);
    buffer_free(&output->unwanted.text);
}

bool outputs_begin(struct outputs *outputs, const struct run_summary *run)
{
    struct call *call = outputs->call;
    for (size_t i = 0; i < outputs->count; i++) {
        struct output *output = &outputs->items[i];
        const struct report_format *format = output->report.format;
        const char *path = output->report.path;
        if (format->wants_drawing && run->is_archive && (!path || platform_is_device(path)))
            return call_fail(call, "the %s report of an archive has a page for each game, so it needs --output %s=FILE",
                             format->name, format->name);
        if (path && !(output->file = staging_create(outputs->staging, path)))
            return false;
        output->all = outputs;
        output->page.language = call->out.language;
        output->report = (struct report){format, &call->out, &call->messages, run};
        if (path)
            output->report =
                (struct report){format, &output->page, format == &text_report ? &output->page : &output->unwanted,
                                run,    path,          {write_further_file, output}};
    }
    call->prints_commands = outputs->items[0].report.format == &github_report;
    for (size_t i = 0; i < outputs->count; i++) {
        report_begin(&outputs->items[i].report);
        pass_on(&outputs->items[i]);
    }
    return true;
}

/* Whether standard output is likely to be redirected and not read, so that an exit status of 2 needs a word. */
static bool is_unread(const struct outputs *outputs)
{
    const struct report_format *format = outputs->items[0].report.format;
    return !is_for_people(format) && format != &json_report && format != &github_report;
}

void outputs_add(struct outputs *outputs, const struct outcome *outcome)
{
    for (size_t i = 0; i < outputs->count; i++) {
        report_add(&outputs->items[i].report, outcome);
        pass_on(&outputs->items[i]);
    }
    if (is_unread(outputs))
        page_add_errors(&outputs->call->messages, outcome->errors);
}

void outputs_end(struct outputs *outputs)
{
    for (size_t i = 0; i < outputs->count; i++) {
        report_end(&outputs->items[i].report);
        pass_on(&outputs->items[i]);
        buffer_free(&outputs->items[i].page.text);
    }
    const struct report *printed = &outputs->items[0].report;
    if (!is_for_people(printed->format) && printed->format != &json_report)
        page_add_statistics(&outputs->call->messages, printed->run->statistics);
    if (is_unread(outputs) || printed->format == &json_report)
        page_add_notices(&outputs->call->messages, printed->run);
}

void outputs_remove_stale_files(const struct outputs *outputs)
{
    struct arena *arena = &outputs->call->arena;
    for (size_t i = 0; i < outputs->count && !arena->failed; i++) {
        const struct output *output = &outputs->items[i];
        const char **names = output->folder ? platform_list_folder(arena, output->folder) : NULL;
        for (; names && *names; names++) {
            const char *path = path_join(arena, output->folder, *names);
            if (path && !table_find(&output->further_paths, path) && output->report.format->is_further_file(path))
                output_file_remove_stale(path);
        }
    }
}
