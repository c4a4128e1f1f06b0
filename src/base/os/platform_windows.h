/* What the files for Windows share. Its calls take UTF-16. */
#ifndef HEXLINT_BASE_OS_PLATFORM_WINDOWS_H
#define HEXLINT_BASE_OS_PLATFORM_WINDOWS_H

#include "base/os/platform_system.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* These give NULL when memory runs out. */
wchar_t *windows_widen(struct arena *arena, const char *text, size_t length);
char *windows_narrow(struct arena *arena, const wchar_t *text);

/* A path as Windows gives it, in our spelling. */
char *windows_narrow_path(struct arena *arena, const wchar_t *path);

/* The form that Windows takes as it stands and at any length, "\\?\C:\a", or that of a device, "\\.\NUL".
 * NULL if it can name no file, and GetLastError then says why. */
const wchar_t *windows_path(struct arena *arena, const char *path);

HANDLE windows_handle_of(FILE *stream);

/* So the game can write a save that we are reading, and Ctrl-C can remove a report that is still open. */
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Ends a call of Windows whose paths are in the arena: frees that, and sets errno if the call failed. */
bool windows_conclude(struct arena *arena, bool has_worked);

/* As CreateFileW, shared with all. NULL, with errno set, on failure. The caller closes the handle. */
HANDLE windows_open(const char *path, DWORD access, DWORD creation, DWORD flags);

/* Of a file or folder. False if there is none, and for a device. */
bool windows_describe(const char *path, BY_HANDLE_FILE_INFORMATION *facts);

/* Takes over the handle, which may be NULL. */
FILE *windows_stream(HANDLE handle, const char *mode);

#endif

#endif
