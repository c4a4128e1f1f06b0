#include "base/io/disk_files.h"
#include "base/os/platform.h"
#include "base/text/typed_word.h"
#include "cli/arguments.h"

static const struct command *const commands[] = {
    &check_command,   &open_command,   &decide_command,  &letter_command,      &show_command,
    &new_command,     &solo_command,   &convert_command, &inspect_command,     &rules_command,
    &explain_command, &verify_command, &schema_command,  &completions_command, NULL};

/* `arguments` follow the program's name, and end with NULL. A NULL list means that memory ran out. */
static enum exit_status run_command(char *const *arguments)
{
    struct call call = {commands, .out.has_colour = platform_wants_colour(stdout),
                        .messages.has_colour = platform_wants_colour(stderr)};
    call.errors.arena = &call.arena;
    struct disk_files disk = {0};
    enum exit_status status = EXIT_CLEAN;
    if (!hexlint_open(&call.run, disk_file_system(&disk), &call.errors) || !arguments)
        errors_out_of_memory(&call.errors);
    else if (arguments_parse(&call, arguments))
        status = call.command->run(&call);
    call_flush(&call);
    if (call.has_lost_output && !call.arena.failed)
        request_fail(&call.errors, MSG("cannot write the output"));
    status = call_flush_errors(&call, status);
    hexlint_close(&call.run);
    disk_files_free(&disk);
    arena_free(&call.arena);
    return status;
}

/* A window that was opened for the program closes with it, so this waits for a line. True if that is "again". */
static bool wait_for_line(struct arena *arena, const struct message *question)
{
    const char *prompt = sentence_of(arena, language_find(platform_language(arena)), question);
    struct buffer line = {0};
    bool is_typed = prompt && platform_print(stdout, prompt, strlen(prompt)) && platform_read_line(&line);
    buffer_trim_blanks(&line);
    const char *typed = buffer_finish(&line, arena);
    return is_typed && typed && typed_word_means(arena, "answer", typed, N_IN("answer", "again"));
}

static enum exit_status open_files(struct arena *arena, char *const *paths, bool asks_again)
{
    size_t count = 0;
    while (paths[count])
        count++;
    char **arguments = arena_array(arena, count + 3, sizeof *arguments);
    if (arguments) {
        arguments[0] = arena_text(arena, "open");
        arguments[1] = arena_text(arena, "--again");
        memcpy(arguments + 1 + asks_again, paths, count * sizeof *paths);
    }
    return run_command(arena->failed ? NULL : arguments);
}

static enum exit_status take_drop(struct arena *arena, char *const *paths)
{
    enum exit_status status = open_files(arena, paths, false);
    while (wait_for_line(
        arena, MSG_LAYOUT("\n%s ", MSG("Press Enter to close this window, or type \"again\" to give other answers:"))))
        status = open_files(arena, paths, true);
    return status;
}

static void take_double_click(struct arena *arena)
{
    wait_for_line(arena, MSG_LAYOUT("%s\n%s\n\n%s ", MSG("To check a save, drag it onto hexlint.exe."),
                                    MSG("For all else, type \"hexlint --help\" at a command prompt in this folder."),
                                    MSG("Press Enter to close this window.")));
}

int main(int count, char **given)
{
    (void)count;
    struct arena arena = {0};
    char *const *arguments = platform_start(&arena, given);
    enum exit_status status = EXIT_CLEAN;
    /* A desktop passes the full paths of what was dropped on the program, and nothing else. */
    if (arguments && arguments[0] && platform_is_absolute(arguments[0]))
        status = take_drop(&arena, arguments);
    else if (arguments && !arguments[0] && platform_owns_window())
        take_double_click(&arena);
    else
        status = run_command(arguments);
    arena_free(&arena);
    return (int)status;
}
