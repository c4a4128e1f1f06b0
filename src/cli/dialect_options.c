#include "cli/dialect_options.h"

#include "replay/uses/verify_dialect.h"

const struct option option_dialect = {"dialect", "NAME|FILE", "read free text: german, vassal, or a dialect file"};
const struct option option_setup = {"setup", "FILE", "with --dialect: the record that gives the map and the armies"};
const struct option option_unmatched = {"unmatched", NULL, "list every line of free text that matches no pattern"};

bool call_free_text_options(struct call *call, struct input_options *input)
{
    const char *name = call_value(call, &option_dialect);
    struct free_text_options *options = &input->free_text;
    *options = (struct free_text_options){.setup = call_value(call, &option_setup),
                                          .lists_unmatched = call_value(call, &option_unmatched) != NULL};
    if (!name)
        return !options->setup || call_fail(call, "--setup goes with --dialect");
    /* The user named the set-up, so it may read its own map wherever the text lies. */
    if (options->setup && !input->game_folder)
        input->game_folder = game_folder_of(&call->arena, options->setup);
    options->dialect = dialect_load_for_user(name, call_position(), game_grammar_at, &call->errors);
    return options->dialect != NULL;
}

enum exit_status call_verify_dialect(struct call *call, const char *name)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    const struct dialect *dialect = dialect_load_for_user(name, call_position(), game_grammar_at, &errors);
    struct dialect_verification result = dialect ? verify_dialect(dialect, &errors) : (struct dialect_verification){0};
    bool is_sound = errors_count(&errors) == 0;
    enum exit_status status = !dialect || arena.failed ? EXIT_TROUBLE : is_sound ? EXIT_CLEAN : EXIT_FINDINGS;
    page_add_errors(&call->messages, &errors);
    call_flush(call);
    if (dialect) {
        page_add_position(&call->out, (struct position){.file = name});
        page_add(&call->out, is_sound ? INK_GREEN : INK_RED, is_sound ? "ok" : "not ok");
        buffer_add(&call->out.text, ": a dialect with ");
        buffer_add_count(&call->out.text, result.patterns, "pattern of its own", "patterns of its own");
        buffer_add(&call->out.text, "; of ");
        buffer_add_count(&call->out.text, result.passed + result.failed, "example", "examples");
        buffer_format(&call->out.text, ", %zu hold\n", result.passed);
    }
    arena_free(&arena);
    return status;
}
