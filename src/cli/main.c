#include "base/io/disk_files.h"
#include "base/os/platform.h"
#include "base/text/typed_word.h"
#include "cli/arguments.h"

static const struct command *const commands[] = {&check_command,       &open_command,
                                                 &decide_command,      &show_command,
                                                 &new_command,         &solo_command,
                                                 &convert_command,     &inspect_command,
                                                 &rules_command,       &explain_command,
                                                 &verify_command,      &schema_command,
                                                 &completions_command, NULL};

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

/* A window that was opened for the program closes with it, so this waits for a line. */
static bool is_answered_with(const struct language *language, const char *question, const char *word)
{
    struct buffer prompt = {0};
    struct buffer line = {0};
    buffer_format(&prompt, "\n%s ", language_text(language, question));
    bool is_typed = platform_print(stdout, buffer_text(&prompt), prompt.length) && platform_read_line(&line);
    buffer_trim_blanks(&line);
    const char *typed = buffer_text(&line);
    struct arena arena = {0};
    bool is_word = is_typed && typed_word_means(&arena, "text", typed, word);
    arena_free(&arena);
    buffer_free(&prompt);
    buffer_free(&line);
    return is_word;
}

static enum exit_status open_files(struct arena *arena, char *const *paths, bool asks_again)
{
    struct word_list words = {0};
    word_list_add(&words, arena, "open");
    if (asks_again)
        word_list_add(&words, arena, "--again");
    for (; *paths; paths++)
        word_list_add(&words, arena, *paths);
    char **arguments = arena->failed ? NULL : arena_array(arena, words.count + 1, sizeof *arguments);
    for (size_t i = 0; arguments && i < words.count; i++)
        arguments[i] = arena_text(arena, words.words[i]);
    return run_command(arena->failed ? NULL : arguments);
}

static enum exit_status take_drop(struct arena *arena, char *const *paths)
{
    enum exit_status status = open_files(arena, paths, false);
    const struct language *language = language_find(platform_language(arena));
    while (is_answered_with(language,
                            "Press Enter to close this window, or type \"again\" to give other answers:", "again"))
        status = open_files(arena, paths, true);
    return status;
}

static enum exit_status take_double_click(struct arena *arena)
{
    const struct language *language = language_find(platform_language(arena));
    struct buffer advice = {0};
    buffer_format(&advice, "%s\n%s\n", language_text(language, "To check a save, drag it onto hexlint.exe."),
                  language_text(language, "For all else, type \"hexlint --help\" at a command prompt in this folder."));
    if (platform_print(stdout, buffer_text(&advice), advice.length))
        is_answered_with(language, "Press Enter to close this window.", "again");
    buffer_free(&advice);
    return EXIT_CLEAN;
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
        status = take_double_click(&arena);
    else
        status = run_command(arguments);
    arena_free(&arena);
    return (int)status;
}
