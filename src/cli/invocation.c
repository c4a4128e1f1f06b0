#include "cli/invocation.h"

#include "base/io/files.h"
#include "base/io/inputs.h"
#include "cli/arguments.h"

enum exit_status invocation_run(char *const *arguments, struct buffer *answer)
{
    struct call call = {.answer = answer,
                        .out.has_colour = platform_wants_colour(stdout),
                        .messages.has_colour = platform_wants_colour(stderr)};
    call.errors.arena = &call.arena;
    enum exit_status status = EXIT_CLEAN;
    if (!inputs_begin_run() || !arguments)
        errors_out_of_memory(&call.errors);
    else if (arguments_parse(&call, arguments))
        status = call.command->run(&call);
    call_flush(&call);
    if (call.has_lost_output && !call.arena.failed)
        call_fail(&call, "cannot write the output");
    if (errors_count(&call.errors) > 0)
        status = EXIT_TROUBLE;
    page_add_errors(&call.messages, &call.errors);
    call_flush(&call);
    files_forget();
    inputs_end_run();
    ruleset_cache_free(&call.rulesets);
    arena_free(&call.arena);
    return status;
}

char *const *invocation_arguments(struct arena *arena, struct word_list words)
{
    char **arguments = arena->failed ? NULL : arena_array(arena, words.count + 1, sizeof *arguments);
    for (size_t i = 0; arguments && i < words.count; i++)
        arguments[i] = arena_text(arena, words.words[i]);
    return arena->failed ? NULL : arguments;
}
