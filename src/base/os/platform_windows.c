#include "base/os/platform_windows.h"

#ifdef _WIN32

#include "base/text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DIRECTORY:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

bool windows_conclude(struct arena *arena, bool has_worked)
{
    DWORD error = GetLastError();
    arena_free(arena);
    if (!has_worked)
        errno = errno_of(error);
    return has_worked;
}

HANDLE windows_open(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    struct arena arena = {0};
    const wchar_t *wide = windows_path(&arena, path);
    HANDLE handle = wide ? CreateFileW(wide, access, SHARE_ALL, NULL, creation, flags, NULL) : INVALID_HANDLE_VALUE;
    return windows_conclude(&arena, handle != INVALID_HANDLE_VALUE) ? handle : NULL;
}

bool platform_is_device(const char *path)
{
    struct arena arena = {0};
    const wchar_t *wide = windows_path(&arena, path);
    bool is_device = wide && wide[2] == L'.';
    arena_free(&arena);
    return is_device;
}

/* A file or folder, to ask about. Never a device, since opening one may wait or act. */
static HANDLE open_to_ask(const char *path, DWORD flags)
{
    return platform_is_device(path) ? NULL : windows_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

bool windows_describe(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE handle = open_to_ask(path, 0);
    bool is_known = handle && GetFileInformationByHandle(handle, facts);
    if (handle)
        CloseHandle(handle);
    return is_known;
}

enum file_kind platform_file_kind(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!windows_describe(path, &facts))
        return platform_is_device(path) ? FILE_SPECIAL : FILE_MISSING;
    return facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

bool platform_identify(const char *path, struct file_identity *identity)
{
    BY_HANDLE_FILE_INFORMATION facts;
    HANDLE input = windows_handle_of(stdin);
    if (path ? !windows_describe(path, &facts)
             : GetFileType(input) != FILE_TYPE_DISK || !GetFileInformationByHandle(input, &facts))
        return false;
    *identity =
        (struct file_identity){facts.dwVolumeSerialNumber, (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
    if (identity->number == 0 && path) {
        /* Some network drives number no files. */
        struct arena arena = {0};
        const char *real = platform_real_path(&arena, path);
        identity->number = real ? text_hash(real) : 0;
        arena_free(&arena);
    }
    return true;
}

/* A file that OneDrive keeps is a reparse point too, but stands for no other name. */
bool platform_is_link(const char *path)
{
    FILE_ATTRIBUTE_TAG_INFO facts;
    HANDLE handle = open_to_ask(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!handle)
        return false;
    bool is_link = GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &facts, sizeof facts) &&
                   (facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(facts.ReparseTag);
    CloseHandle(handle);
    return is_link;
}

static const wchar_t *final_path(struct arena *arena, HANDLE handle)
{
    DWORD size = GetFinalPathNameByHandleW(handle, NULL, 0, VOLUME_NAME_DOS);
    wchar_t *path = size > 0 ? arena_array(arena, size + 1, sizeof *path) : NULL;
    DWORD length = path ? GetFinalPathNameByHandleW(handle, path, size + 1, VOLUME_NAME_DOS) : 0;
    return length > 0 && length <= size ? path : NULL;
}

/* For the drivers that give no final path, as those of RAM disks: the full path will do if no link is on the way. */
static const wchar_t *path_without_links(struct arena *arena, const char *path)
{
    const wchar_t *full = windows_path(arena, path);
    char *way = full ? windows_narrow_path(arena, full) : NULL;
    for (char *slash; way && strlen(way) > platform_root_length(way) && (slash = strrchr(way, '/')); *slash = '\0') {
        if (platform_is_link(way))
            return NULL;
    }
    return way ? full : NULL;
}

char *platform_real_path(struct arena *arena, const char *path)
{
    HANDLE handle = open_to_ask(path, 0);
    if (!handle)
        return NULL;
    struct arena scratch = {0};
    const wchar_t *wide = final_path(&scratch, handle);
    CloseHandle(handle);
    wide = wide ? wide : path_without_links(&scratch, path);
    char *real = wide ? windows_narrow_path(arena, wide) : NULL;
    arena_free_scratch(&scratch, arena);
    if (!real)
        return NULL;
    /* A root ends with a slash, and nothing else does. */
    size_t length = strlen(real);
    if (length == platform_root_length(real))
        return real[length - 1] == '/' ? real : arena_format(arena, "%s/", real);
    real[length - (real[length - 1] == '/')] = '\0';
    return real;
}

static int64_t joined(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

static int64_t in_milliseconds(FILETIME time)
{
    const int64_t from_1601_to_1970 = INT64_C(11644473600000);
    return joined(time.dwHighDateTime, time.dwLowDateTime) / 10000 - from_1601_to_1970;
}

bool platform_file_version(const char *path, struct file_version *version)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!windows_describe(path, &facts))
        return false;
    *version =
        (struct file_version){joined(facts.nFileSizeHigh, facts.nFileSizeLow), in_milliseconds(facts.ftLastWriteTime)};
    return true;
}

int64_t platform_now(void)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return in_milliseconds(now);
}

void platform_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

bool system_read_folder(const char *folder, struct word_list *names, struct arena *arena)
{
    struct arena scratch = {0};
    const char *all = arena_format(&scratch, "%s/*", folder);
    const wchar_t *pattern = all && platform_file_kind(folder) == FILE_FOLDER ? windows_path(&scratch, all) : NULL;
    WIN32_FIND_DATAW entry;
    HANDLE search = pattern ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    /* An empty drive has not even a ".". */
    bool is_whole = pattern && GetLastError() == ERROR_FILE_NOT_FOUND;
    arena_free_scratch(&scratch, arena);
    if (search == INVALID_HANDLE_VALUE)
        return is_whole;
    do
        folder_names_add(names, arena, windows_narrow(arena, entry.cFileName));
    while (FindNextFileW(search, &entry));
    is_whole = GetLastError() == ERROR_NO_MORE_FILES;
    FindClose(search);
    return is_whole;
}

bool platform_create_folder(const char *path)
{
    if (platform_file_kind(path) == FILE_FOLDER)
        return true;
    struct arena arena = {0};
    const wchar_t *wide = windows_path(&arena, path);
    return windows_conclude(&arena, wide && CreateDirectoryW(wide, NULL));
}

FILE *windows_stream(HANDLE handle, const char *mode)
{
    int descriptor = handle ? _open_osfhandle((intptr_t)handle, _O_BINARY) : -1;
    FILE *file = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (!file && descriptor >= 0)
        _close(descriptor);
    else if (!file && handle)
        CloseHandle(handle);
    return file;
}

FILE *platform_open(const char *path)
{
    FILE *file = windows_stream(windows_open(path, GENERIC_READ, OPEN_EXISTING, 0), "rb");
    if (!file && errno == EACCES)
        errno = platform_file_kind(path) == FILE_FOLDER ? EISDIR : EACCES;
    return file;
}

bool platform_seek(FILE *file, int64_t offset)
{
    return _fseeki64(file, offset, SEEK_SET) == 0;
}

FILE *platform_open_device(const char *path)
{
    return platform_open_to_overwrite(path);
}

unsigned long system_process_id(void)
{
    return GetCurrentProcessId();
}

void platform_remove(const char *path)
{
    struct arena arena = {0};
    const wchar_t *wide = windows_path(&arena, path);
    windows_conclude(&arena, wide && DeleteFileW(wide));
}

void platform_remove_folder(const char *path)
{
    struct arena arena = {0};
    const wchar_t *wide = windows_path(&arena, path);
    windows_conclude(&arena, wide && RemoveDirectoryW(wide));
}

bool platform_flush(FILE *file)
{
    HANDLE handle = windows_handle_of(file);
    if (fflush(file) != 0)
        return false;
    /* Not every file system can wait. */
    if (GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle) || GetLastError() == ERROR_INVALID_FUNCTION ||
        GetLastError() == ERROR_NOT_SUPPORTED)
        return true;
    errno = errno_of(GetLastError());
    return false;
}

HANDLE windows_handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

/* tmpfile would ask for the top folder of the drive, where only an administrator may write. */
FILE *platform_temporary_file(void)
{
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH + 1];
    HANDLE handle = INVALID_HANDLE_VALUE;
    DWORD length = GetTempPathW(COUNT_OF(folder), folder);
    if (length > 0 && length < COUNT_OF(folder) && GetTempFileNameW(folder, L"hex", 0, path))
        handle = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING,
                             FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (handle != INVALID_HANDLE_VALUE)
        return windows_stream(handle, "w+b");
    errno = errno_of(GetLastError());
    return NULL;
}

#endif
