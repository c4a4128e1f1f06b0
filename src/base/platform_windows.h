/* What the files for Windows share. Its calls take UTF-16. */
#ifndef HEXLINT_BASE_PLATFORM_WINDOWS_H
#define HEXLINT_BASE_PLATFORM_WINDOWS_H

#include "base/platform_system.h"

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

#endif

#endif
