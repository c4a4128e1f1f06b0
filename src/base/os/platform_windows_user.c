/* The console and the desktop. A console gets UTF-16, so its code page neither matters nor is changed; files and
 * pipes get the same bytes as on any other system. */
#include "base/os/platform_windows.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <objbase.h>
#include <shellapi.h>
#include <shlobj.h>
#include <string.h>

/* Older consoles refuse much more at once. */
enum { CONSOLE_UNITS = 8192 };

char *const *platform_start(struct arena *arena, char *const *arguments)
{
    /* They are in the code page, which has lost the characters that it cannot hold. */
    (void)arguments;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* An empty card reader is a missing file, and no reason for a message box. */
    SetErrorMode(SEM_FAILCRITICALERRORS);
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **words = wide ? arena_array(arena, (size_t)count + 1, sizeof *words) : NULL;
    for (int i = 1; words && i < count; i++)
        words[i - 1] = wcscmp(wide[i], L"/?") == 0 ? arena_text(arena, "--help") : windows_narrow(arena, wide[i]);
    LocalFree(wide);
    return arena->failed ? NULL : words;
}

bool platform_leaves_wildcards(void)
{
    return true;
}

static bool is_console(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(windows_handle_of(stream), &mode);
}

bool platform_print(FILE *stream, const char *text, size_t length)
{
    if (length == 0 || !is_console(stream))
        return system_print_bytes(stream, text, length);
    struct arena arena = {0};
    const wchar_t *rest = fflush(stream) == 0 ? windows_widen(&arena, text, length) : NULL;
    while (rest && *rest) {
        DWORD count = (DWORD)wcsnlen(rest, CONSOLE_UNITS);
        count -= count > 1 && IS_HIGH_SURROGATE(rest[count - 1]);
        rest = WriteConsoleW(windows_handle_of(stream), rest, count, &count, NULL) && count > 0 ? rest + count : NULL;
    }
    bool is_written = rest != NULL;
    arena_free(&arena);
    return is_written;
}

bool platform_read_line(struct buffer *line)
{
    enum { CONTROL_Z = 26 };
    if (!is_console(stdin))
        return system_read_bytes(line);
    wchar_t typed[CONSOLE_UNITS];
    DWORD count = 0;
    if (!ReadConsoleW(windows_handle_of(stdin), typed, CONSOLE_UNITS - 1, &count, NULL) || count == 0 ||
        typed[0] == CONTROL_Z)
        return false;
    typed[count] = L'\0';
    struct arena arena = {0};
    const char *text = windows_narrow(&arena, typed);
    if (text)
        buffer_add_part(line, text, strcspn(text, "\r\n"));
    bool is_read = text != NULL;
    arena_free(&arena);
    return is_read;
}

bool platform_owns_window(void)
{
    DWORD users[2];
    return is_console(stdin) && is_console(stdout) && GetConsoleProcessList(users, COUNT_OF(users)) == 1;
}

int platform_terminal_width(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(windows_handle_of(stream), &screen))
        return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

/* Before Windows 10, a console refuses this mode. */
bool system_shows_colour(FILE *stream)
{
    HANDLE console = windows_handle_of(stream);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

const char *platform_language(struct arena *arena)
{
    wchar_t name[LOCALE_NAME_MAX_LENGTH];
    int size = LCIDToLocaleName(MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT), name, COUNT_OF(name), 0);
    return size > 1 ? windows_narrow(arena, name) : NULL;
}

const char *platform_settings_folder(struct arena *arena)
{
    wchar_t path[MAX_PATH];
    return SHGetFolderPathW(NULL, CSIDL_APPDATA | CSIDL_FLAG_CREATE, NULL, SHGFP_TYPE_CURRENT, path) == S_OK
               ? windows_narrow_path(arena, path)
               : NULL;
}

bool platform_browse(const char *path)
{
    struct arena arena = {0};
    wchar_t *wide = windows_widen(&arena, path, strlen(path));
    for (wchar_t *slash = wide; slash && (slash = wcschr(slash, L'/'));)
        *slash = L'\\';
    /* The shell's helpers need COM, and must have finished before the program ends. */
    HRESULT com = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                                 .lpFile = wide,
                                 .nShow = SW_SHOWNORMAL};
    bool is_shown = wide && ShellExecuteExW(&request);
    if (SUCCEEDED(com))
        CoUninitialize();
    arena_free(&arena);
    return is_shown;
}

#endif
