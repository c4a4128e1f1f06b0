#include "replay/uses/inspect.h"
#include "cli/command.h"
#include "report/text/listing_report.h"

static void print_listing(struct call *call, struct listing *listing, bool wants_json, bool is_one_of_several)
{
    if (call_warning(call))
        listing_put_first(listing, "warning",
                          datum_text(sentence_of(&call->arena, call->run.language, call_warning(call))));
    if (wants_json)
        listing_write_json(&call->out.text, listing, is_one_of_several);
    else
        listing_write_text(&call->out, listing);
}

/* False if they are no two files of one game, and are to be listed each by itself. */
static bool print_changes(struct call *call, struct input_options input, bool wants_json)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct listing files[2];
    struct listing changes;
    bool are_compared = inspect_file(call->operands.words[0], input, &files[0], &errors) &&
                        inspect_file(call->operands.words[1], input, &files[1], &errors) &&
                        inspections_are_comparable(&files[0], &files[1]) &&
                        inspections_compare(&files[0], &files[1], &changes, &arena);
    if (are_compared)
        print_listing(call, &changes, wants_json, false);
    arena_free_scratch(&arena, &call->arena);
    return are_compared;
}

static bool print_file(struct call *call, const char *path, struct input_options input, bool wants_json)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct listing listing;
    bool is_read = inspect_file(path, input, &listing, &errors);
    if (is_read)
        print_listing(call, &listing, wants_json, call->operands.count > 1);
    page_add_errors(&call->messages, &errors);
    call_flush(call);
    arena_free(&arena);
    return is_read;
}

static enum exit_status run(struct call *call)
{
    struct input_options input;
    bool wants_json = false;
    if (!call_wants_json(call, &wants_json) || !call_input_options(call, &input))
        return EXIT_TROUBLE;
    if (call->operands.count == 2 && print_changes(call, input, wants_json))
        return EXIT_CLEAN;
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < call->operands.count; i++) {
        buffer_add(&call->out.text, i > 0 && !wants_json ? "\n" : "");
        if (!print_file(call, call->operands.words[i], input, wants_json))
            status = EXIT_TROUBLE;
    }
    return status;
}

const struct command inspect_command = {
    .name = "inspect",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "list what a Tiller or VASSAL file holds, or what changed between two",
    .details =
        "Lists the counters on the map of a Tiller scenario or save, as the file has them. Without --side it needs no "
        "map and no order of battle. With several files, JSON comes as one object to a line.\n"
        "Given just two files of one game, OLD and NEW, it lists which fields and bits changed for each counter.\n"
        "Of a VASSAL save or log it lists the pieces after the last step, and with --module their locations. Of a "
        "module it lists the boards.",
    .options = {&option_text_or_json, INPUT_OPTIONS},
    .run = run,
};
