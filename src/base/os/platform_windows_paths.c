/* Between our spelling of paths and that of Windows. */
#include "base/os/platform_windows.h"

#ifdef _WIN32

#include "base/text/text.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>

wchar_t *windows_widen(struct arena *arena, const char *text, size_t length)
{
    /* No character has more units in UTF-16 than in UTF-8. */
    wchar_t *wide = length < INT_MAX ? arena_array(arena, length + 1, sizeof *wide) : NULL;
    if (wide && length > 0)
        MultiByteToWideChar(CP_UTF8, 0, text, (int)length, wide, (int)length);
    return wide;
}

char *windows_narrow(struct arena *arena, const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = arena_alloc(arena, (size_t)size + 1);
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

static bool is_slash(char character)
{
    return character == '/' || character == '\\';
}

static bool has_drive(const char *path)
{
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

/* Devices are spelt like other machines, and a pipe among them may lead to one. */
bool platform_is_remote(const char *path)
{
    return is_slash(path[0]) && is_slash(path[1]);
}

size_t platform_root_length(const char *path)
{
    if (has_drive(path))
        return is_slash(path[2]) ? strlen("C:/") : 0;
    if (!platform_is_remote(path))
        return is_slash(path[0]);
    size_t length = strlen("//");
    for (int part = 0; part < 2; part++) {
        length += strcspn(path + length, "/\\");
        length += path[length] != '\0';
    }
    return length;
}

/* Changes the text, and gives a part of it. */
static char *respell(char *path)
{
    static const char verbatim[] = "//?/";
    static const char verbatim_share[] = "//?/UNC/";
    if (!path)
        return NULL;
    for (char *slash = path; (slash = strchr(slash, '\\'));)
        *slash = '/';
    if (text_starts_with(path, verbatim_share)) {
        path += strlen(verbatim_share) - strlen("//");
        *path = '/';
    }
    return text_starts_with(path, verbatim) && has_drive(path + strlen(verbatim)) ? path + strlen(verbatim) : path;
}

char *windows_narrow_path(struct arena *arena, const wchar_t *path)
{
    return respell(windows_narrow(arena, path));
}

static const wchar_t *full_path(struct arena *arena, const char *path)
{
    const wchar_t *wide = windows_widen(arena, path, strlen(path));
    DWORD size = wide ? GetFullPathNameW(wide, 0, NULL, NULL) : 0;
    wchar_t *full = size > 0 ? arena_array(arena, size + 1, sizeof *full) : NULL;
    DWORD length = full ? GetFullPathNameW(wide, size + 1, full, NULL) : 0;
    return length > 0 && length <= size ? full : NULL;
}

char *platform_tidy_path(struct arena *arena, const char *path)
{
    /* "C:\My games\" arrives with a quote for its last backslash, and no name can hold one. */
    char *tidy = respell(arena_text_part(arena, path, strlen(path) - text_ends_with(path, "\"")));
    /* "D:a" starts from that drive's own current folder. */
    const wchar_t *full = tidy && has_drive(tidy) && !is_slash(tidy[2]) ? full_path(arena, tidy) : NULL;
    return full ? windows_narrow_path(arena, full) : tidy;
}

/* "a.zip/aux.bte" is a file in an archive, and no device. */
static bool lies_in_folder(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash || platform_is_remote(path))
        return true;
    const char *folder = arena_format(arena, "%.*s.", (int)(slash + 1 - path), path);
    return folder && platform_file_kind(folder) == FILE_FOLDER;
}

static const wchar_t *with_prefix(struct arena *arena, const wchar_t *prefix, const wchar_t *rest)
{
    size_t lengths[] = {wcslen(prefix), wcslen(rest)};
    wchar_t *whole = arena_array(arena, lengths[0] + lengths[1] + 1, sizeof *whole);
    if (whole)
        wmemcpy(wmemcpy(whole, prefix, lengths[0]) + lengths[0], rest, lengths[1]);
    return whole;
}

const wchar_t *windows_path(struct arena *arena, const char *path)
{
    /* Any colon but a drive's would open an alternate stream. */
    const wchar_t *full = strchr(path + platform_root_length(path), ':') ? NULL : full_path(arena, path);
    const wchar_t *result = NULL;
    if (full && full[1] == L':')
        result = with_prefix(arena, L"\\\\?\\", full);
    else if (full && (wcsncmp(full, L"\\\\.\\", 4) == 0 || wcsncmp(full, L"\\\\?\\", 4) == 0))
        result = lies_in_folder(arena, path) ? with_prefix(arena, L"\\\\.\\", full + 4) : NULL;
    else if (full)
        result = with_prefix(arena, L"\\\\?\\UNC", full + 1);
    if (!result)
        SetLastError(arena->failed ? ERROR_NOT_ENOUGH_MEMORY : ERROR_INVALID_NAME);
    return result;
}

#endif
