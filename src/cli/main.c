#include "base/files.h"
#include "cli/arguments.h"

int main(int count, char **arguments)
{
    struct call call = {.out.has_colour = platform_wants_colour(stdout),
                        .messages.has_colour = platform_wants_colour(stderr)};
    call.errors.arena = &call.arena;
    enum exit_status status = EXIT_CLEAN;
    if (arguments_parse(&call, arguments + (count > 0)))
        status = call.command->run(&call);
    call_flush(&call);
    if (call.has_lost_output && !call.arena.failed)
        call_fail(&call, "cannot write the output");
    if (errors_count(&call.errors) > 0)
        status = EXIT_TROUBLE;
    page_add_errors(&call.messages, &call.errors);
    call_flush(&call);
    files_forget();
    library_free(&call.library);
    arena_free(&call.arena);
    return (int)status;
}
