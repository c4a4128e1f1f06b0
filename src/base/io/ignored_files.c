#include "base/io/ignored_files.h"

#include "base/attributes.h"
#include "base/text/text.h"

#include <string.h>

static bool starts_with_ignored_file(const char *path, size_t length)
{
    static const char *const names[] = {/* Version control */
                                        ".git", ".hg", ".svn",
                                        /* macOS */
                                        "__MACOSX", ".DS_Store", ".AppleDouble", ".localized", "Icon\r",
                                        ".Spotlight-V100", ".Trashes", ".fseventsd", ".TemporaryItems",
                                        /* Windows and KDE */
                                        "Thumbs.db", "ehthumbs.db", "desktop.ini", "$RECYCLE.BIN",
                                        "System Volume Information", ".directory"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (text_may_be_same(path, names[i]) && strlen(names[i]) == length && text_starts_with(path, names[i]))
            return true;
    }
    /* A Mac's attributes of another file, and the locks of Microsoft Office and LibreOffice. */
    return text_starts_with(path, CHECKPOINT_PREFIX) || text_starts_with(path, "._") || text_starts_with(path, "~$") ||
           text_starts_with(path, ".~lock.");
}

bool is_ignored_file(const char *path)
{
    for (size_t length = 0; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, "/\\");
        if (starts_with_ignored_file(path, length))
            return true;
    }
    return false;
}
