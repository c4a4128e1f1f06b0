/* Between platform.c and the files for each system. Nothing else includes this. */
#ifndef HEXLINT_BASE_OS_PLATFORM_SYSTEM_H
#define HEXLINT_BASE_OS_PLATFORM_SYSTEM_H

#include "base/memory/word_list.h"
#include "base/os/platform.h"

/* As the first thread's, for rules are evaluated by recursion. Some systems give others far less. */
enum { STACK_BYTES = 8 << 20 };

/* What all systems use. A NULL name means that memory ran out. */
void folder_names_add(struct word_list *names, struct arena *arena, const char *name);
bool system_print_bytes(FILE *stream, const char *text, size_t length);
bool system_read_bytes(struct buffer *line);

/* What each system provides. */
bool system_read_folder(const char *folder, struct word_list *names, struct arena *arena);
FILE *system_create_like(const char *path, const char *model); /* fails with EEXIST if `path` is there */
unsigned long system_process_id(void);
bool system_shows_colour(FILE *stream);

#endif
