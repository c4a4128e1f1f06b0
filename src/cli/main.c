#include "base/platform.h"
#include "cli/invocation.h"

#include <string.h>

/* A window that was opened for the program closes with it, so this waits for a line. */
static bool is_answered_with(const char *question, const char *word)
{
    struct buffer line = {0};
    bool is_typed = platform_print(stdout, question, strlen(question)) && platform_read_line(&line);
    buffer_trim_blanks(&line);
    bool is_word = is_typed && text_same(buffer_text(&line), word);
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
    return invocation_run(invocation_arguments(arena, words));
}

static enum exit_status take_drop(struct arena *arena, char *const *paths)
{
    enum exit_status status = open_files(arena, paths, false);
    while (is_answered_with("\nPress Enter to close this window, or type \"again\" to give other answers: ", "again"))
        status = open_files(arena, paths, true);
    return status;
}

static enum exit_status take_double_click(void)
{
    is_answered_with("To check a save, drag it onto hexlint.exe.\n"
                     "For all else, type \"hexlint --help\" at a command prompt in this folder.\n\n"
                     "Press Enter to close this window. ",
                     "");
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
        status = take_double_click();
    else
        status = invocation_run(arguments);
    arena_free(&arena);
    return (int)status;
}
