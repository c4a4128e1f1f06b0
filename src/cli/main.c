#include "base/os/platform.h"
#include "base/text/typed_word.h"
#include "cli/invocation.h"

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
    return invocation_run(invocation_arguments(arena, words), NULL);
}

static enum exit_status take_drop(struct arena *arena, char *const *paths)
{
    enum exit_status status = open_files(arena, paths, false);
    const struct language *language = language_load(platform_language(arena), arena);
    while (is_answered_with(language,
                            "Press Enter to close this window, or type \"again\" to give other answers:", "again"))
        status = open_files(arena, paths, true);
    return status;
}

static enum exit_status take_double_click(struct arena *arena)
{
    const struct language *language = language_load(platform_language(arena), arena);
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
        status = invocation_run(arguments, NULL);
    arena_free(&arena);
    return (int)status;
}
