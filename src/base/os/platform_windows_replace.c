/* Puts a new file in the place of an old one, with the old one's links and permissions. */
#include "base/os/platform_windows.h"

#ifdef _WIN32

#include <errno.h>

/* A virus scanner holds a new file for a moment, and a file that is being deleted is denied to all. */
enum { PAUSE_MILLISECONDS = 50, BRIEF_ATTEMPTS = 20 };

struct file_claim {
    HANDLE handle;
};

const char *platform_follow_links(struct arena *arena, const char *path)
{
    if (!platform_is_link(path))
        return path;
    /* Windows tells where a link ends only if a file is there, so one is made for the moment. */
    bool is_dangling = platform_file_kind(path) == FILE_MISSING;
    HANDLE made = is_dangling ? windows_open(path, GENERIC_WRITE, OPEN_ALWAYS, 0) : NULL;
    if (is_dangling && !made)
        return NULL;
    const char *target = platform_real_path(arena, path);
    if (made)
        CloseHandle(made);
    if (made && target)
        platform_remove(target);
    if (!target)
        errno = arena->failed ? ENOMEM : ENOENT;
    return target;
}

/* NULL if there is no such file, or its drive keeps no permissions. */
static void *permissions_of(struct arena *arena, const char *path)
{
    const wchar_t *wide = windows_path(arena, path);
    DWORD size = 0;
    if (wide)
        GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = size > 0 ? arena_alloc(arena, size) : NULL;
    return permissions && GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, permissions, size, &size) ? permissions
                                                                                                      : NULL;
}

FILE *system_create_like(const char *path, const char *model)
{
    struct arena arena = {0};
    SECURITY_ATTRIBUTES security = {sizeof security, permissions_of(&arena, model), FALSE};
    const wchar_t *wide = windows_path(&arena, path);
    HANDLE handle =
        wide ? CreateFileW(wide, GENERIC_WRITE, SHARE_ALL, &security, CREATE_NEW, 0, NULL) : INVALID_HANDLE_VALUE;
    return windows_conclude(&arena, handle != INVALID_HANDLE_VALUE) ? windows_stream(handle, "wb") : NULL;
}

bool platform_must_overwrite(const char *temporary_path, const char *path)
{
    (void)temporary_path;
    BY_HANDLE_FILE_INFORMATION facts;
    return windows_describe(path, &facts) && facts.nNumberOfLinks > 1;
}

FILE *platform_open_to_overwrite(const char *path)
{
    return windows_stream(windows_open(path, GENERIC_WRITE, OPEN_EXISTING, 0), "wb");
}

bool platform_cut_off(FILE *file)
{
    return fflush(file) == 0 && windows_conclude(&(struct arena){0}, SetEndOfFile(windows_handle_of(file)));
}

bool platform_move(const char *temporary_path, const char *path, bool may_replace)
{
    struct arena arena = {0};
    const wchar_t *from = windows_path(&arena, temporary_path);
    const wchar_t *to = from ? windows_path(&arena, path) : NULL;
    DWORD manner = MOVEFILE_WRITE_THROUGH | (may_replace ? MOVEFILE_REPLACE_EXISTING : 0);
    for (int attempt = 1; to && !MoveFileExW(from, to, manner); attempt++) {
        if (attempt == BRIEF_ATTEMPTS ||
            (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED))
            return windows_conclude(&arena, false);
        Sleep(PAUSE_MILLISECONDS);
    }
    return windows_conclude(&arena, to != NULL);
}

/* An open file cannot be replaced, so the claim is a second file, which Windows removes even after a crash. */
struct file_claim *platform_claim_file(struct arena *arena, const char *path)
{
    const char *target = platform_follow_links(arena, path);
    if (!target)
        return NULL;
    const char *name = arena_format(arena, "%s.hexlint-lock", target);
    struct file_claim *claim = arena_alloc(arena, sizeof *claim);
    if (!name || !claim) {
        errno = ENOMEM;
        return NULL;
    }
    struct arena scratch = {0};
    const wchar_t *wide = windows_path(&scratch, name);
    claim->handle = INVALID_HANDLE_VALUE;
    for (int denials = 0; wide; Sleep(PAUSE_MILLISECONDS)) {
        claim->handle = CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
        DWORD error = claim->handle == INVALID_HANDLE_VALUE ? GetLastError() : ERROR_SUCCESS;
        if (error != ERROR_SHARING_VIOLATION && (error != ERROR_ACCESS_DENIED || ++denials == BRIEF_ATTEMPTS))
            break;
    }
    return windows_conclude(&scratch, claim->handle != INVALID_HANDLE_VALUE) ? claim : NULL;
}

void platform_release_file(struct file_claim *claim)
{
    CloseHandle(claim->handle);
}

#endif
