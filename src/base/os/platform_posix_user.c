/* The terminal and the desktop. */
#include "base/os/platform_system.h"

#ifndef _WIN32

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

char *const *platform_start(struct arena *arena, char *const *arguments)
{
    (void)arena;
    return arguments + (arguments[0] != NULL);
}

bool platform_leaves_wildcards(void)
{
    return false;
}

bool platform_print(FILE *stream, const char *text, size_t length)
{
    return system_print_bytes(stream, text, length);
}

bool platform_read_line(struct buffer *line)
{
    return system_read_bytes(line);
}

bool platform_owns_window(void)
{
    return false;
}

int platform_terminal_width(FILE *stream)
{
    enum { USUAL_WIDTH = 80 };
    const char *terminal = getenv("TERM");
    if (!isatty(fileno(stream)) || (terminal && strcmp(terminal, "dumb") == 0))
        return 0;
    struct winsize size = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : USUAL_WIDTH;
}

bool system_shows_colour(FILE *stream)
{
    return platform_terminal_width(stream) > 0;
}

/* As gettext: LANGUAGE counts only if there is a locale. That need not be installed. */
const char *platform_language(struct arena *arena)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *name = NULL;
    for (size_t i = 0; i < COUNT_OF(variables) && !(name && *name); i++)
        name = getenv(variables[i]);
    if (!name || !*name || strcmp(name, "POSIX") == 0 || (*name == 'C' && (!name[1] || name[1] == '.')))
        return NULL;
    const char *preferred = getenv("LANGUAGE");
    if (preferred && strcspn(preferred, ":") > 0)
        name = preferred;
    char *tag = arena_text_part(arena, name, strcspn(name, ".@:"));
    for (char *gap = tag; gap && (gap = strchr(gap, '_'));)
        *gap = '-';
    return tag;
}

const char *platform_settings_folder(struct arena *arena)
{
    const char *chosen = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (chosen && *chosen == '/')
        return arena_text(arena, chosen);
    return home && *home ? arena_format(arena, "%s/.config", home) : NULL;
}

/* It waits, for the browser may be one that needs the terminal. */
bool platform_browse(const char *path)
{
    struct arena arena = {0};
    const char *chosen = getenv("BROWSER");
    char *words[] = {arena_text(&arena, chosen && *chosen ? chosen : "xdg-open"), arena_text(&arena, path), NULL};
    pid_t child = 0;
    int status = 0;
    bool is_shown = !arena.failed && posix_spawnp(&child, words[0], NULL, NULL, words, environ) == 0 &&
                    waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
    arena_free(&arena);
    return is_shown;
}

#endif
