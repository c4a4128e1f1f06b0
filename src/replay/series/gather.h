/* Collects the files of one series from the paths that the user gave. */
#ifndef HEXLINT_REPLAY_SERIES_GATHER_H
#define HEXLINT_REPLAY_SERIES_GATHER_H

#include "replay/series/series.h"

/* Whether a file is a scenario, a save, a VASSAL log or a control sheet. */
bool series_may_join(const char *path, struct input_options input);

struct zip_contents {
    struct word_list files; /* in all its folders */
    size_t saves;
    bool is_too_deep;
};

/* Empty unless the path ends in ".zip". The arena owns the result. */
struct zip_contents zip_contents_of(struct files *files, struct arena *arena, const char *path);

/* The members of a series in a ZIP archive that holds more than one mailed turn; else none. The arena owns them. */
struct word_list series_in_zip(struct arena *arena, const char *path, struct input_options input);

/* Adds files, folders and such ZIP archives to a series, and arranges it. */
void series_gather(struct series *series, struct word_list paths, bool are_named);

#endif
