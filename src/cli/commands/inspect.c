#include "replay/uses/inspect.h"
#include "cli/command.h"
#include "report/text/listing_report.h"

static bool print_file(struct call *call, const char *path, struct input_options input, enum listing_format format)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct listing listing;
    bool is_read = inspect_file(path, input, &listing, &errors);
    if (is_read)
        listing_write(&call->out, &listing, umpire_warning(input.is_for_umpire), format);
    page_add_errors(&call->messages, &errors);
    call_flush(call);
    arena_free(&arena);
    return is_read;
}

static enum exit_status run(struct call *call)
{
    const struct word_list paths = call->operands;
    struct input_options input;
    int choice = call_choice(call, &option_text_or_json, CHOICE_TEXT);
    if (choice < 0 || !call_input_options(call, &input))
        return EXIT_TROUBLE;
    enum listing_format format = choice == CHOICE_TEXT ? LISTING_TEXT : LISTING_JSON;
    struct listing changes;
    if (paths.count == 2 && inspect_changes(paths.words[0], paths.words[1], input, &changes, &call->arena)) {
        listing_write(&call->out, &changes, umpire_warning(input.is_for_umpire), format);
        return EXIT_CLEAN;
    }
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < paths.count; i++) {
        buffer_add(&call->out.text, i > 0 && format == LISTING_TEXT ? "\n" : "");
        if (!print_file(call, paths.words[i], input,
                        format == LISTING_JSON && paths.count > 1 ? LISTING_JSON_LINE : format))
            status = EXIT_TROUBLE;
    }
    return status;
}

const struct command inspect_command = {
    .name = "inspect",
    .synopsis = N_("FILE..."),
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = {{"FILE", READ_FILE}},
    .summary = N_("list what a Tiller or VASSAL file holds, or what changed between two"),
    .details = N_(
        "Lists the counters on the map of a Tiller scenario or save, as the file has them. Without --side it needs no "
        "map and no order of battle. With several files, JSON comes as one object to a line.\n"
        "Given just two files of one game, OLD and NEW, it lists which fields and bits changed for each counter.\n"
        "Of a VASSAL save or log it lists the pieces after the last step, and with --module their locations. Of a "
        "module it lists the boards."),
    .options = {&option_text_or_json, &option_lang, INPUT_OPTIONS},
    .run = run,
};
