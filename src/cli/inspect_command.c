#include "cli/command.h"
#include "report/listing_report.h"

static bool inspect_file(struct call *call, const char *path, struct input_options input, bool wants_json)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct read_context context = read_context_for(path, input, &errors);
    struct reader *reader = reader_open(text_stream_open(path, &errors), &context);
    struct listing listing;
    bool is_read = reader && reader_inspect(reader, &listing);
    if (is_read) {
        listing_put_first(&listing, "path", datum_text(path));
        if (wants_json)
            listing_write_json(&call->out.text, &listing, call->operands.count > 1);
        else
            listing_write_text(&call->out, &listing);
    }
    page_add_errors(&call->messages, &errors);
    call_flush(call);
    is_read = is_read && errors_count(&errors) == 0;
    reader_close(reader);
    arena_free(&arena);
    return is_read;
}

static enum exit_status run(struct call *call)
{
    struct input_options input;
    bool wants_json = false;
    if (!call_wants_json(call, &wants_json) || !call_input_options(call, &input))
        return EXIT_TROUBLE;
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < call->operands.count; i++) {
        buffer_add(&call->out.text, i > 0 && !wants_json ? "\n" : "");
        if (!inspect_file(call, call->operands.words[i], input, wants_json))
            status = EXIT_TROUBLE;
    }
    return status;
}

const struct command inspect_command = {
    .name = "inspect",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "list what another program's file holds",
    .details = "Lists the counters on the map of a Tiller scenario, as the file has them. It needs no map and no order "
               "of battle. With several files, JSON comes as one object to a line.",
    .options = {&option_text_or_json},
    .run = run,
};
