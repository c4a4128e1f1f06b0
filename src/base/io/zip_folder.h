/* A ZIP archive seen as a tree of folders, without its ignored files. Only base/ includes this; all others go through
 * base/io/files.h. One thread at a time may use an archive and its open files. */
#ifndef HEXLINT_BASE_IO_ZIP_FOLDER_H
#define HEXLINT_BASE_IO_ZIP_FOLDER_H

#include "base/io/file_system.h"

#include <zip.h>

struct zip_folder;

/* NULL, and the cause in `*problem`. The caller releases the result. */
struct zip_folder *zip_folder_open(const struct file_system *system, const char *path, struct message *problem);

/* It is closed by the last release. */
void zip_folder_retain(struct zip_folder *folder);
void zip_folder_release(struct zip_folder *folder);

const char *zip_folder_path(const struct zip_folder *folder);

/* A `name` has "/" between its parts, and no "." or "..". The top folder is "". */
enum file_kind zip_folder_kind(const struct zip_folder *folder, const char *name);
const char **zip_folder_list(const struct zip_folder *folder, struct arena *arena, const char *name);
bool zip_folder_version(const struct zip_folder *folder, const char *name, struct file_version *version);

/* NULL, and the cause in `*problem`. The caller closes the result. */
zip_file_t *zip_folder_open_file(const struct zip_folder *folder, const char *name, zip_uint64_t *size,
                                 struct message *problem);

#endif
