/* Which games are to be checked, and how. */
#ifndef HEXLINT_ARCHIVE_CHECK_REQUEST_H
#define HEXLINT_ARCHIVE_CHECK_REQUEST_H

#include "archive/options/user_options.h"

/* What is zero was not asked for. It outlives the check. */
struct check_request {
    struct user_options options;
    struct word_list paths;    /* games, folders and ZIP archives; "-" is the standard input */
    struct word_list lists;    /* files with one more path in each line */
    struct word_list excluded; /* patterns */
    bool is_series;            /* the paths are the files of one game */
    const char *copies;        /* for one save: the folder in which it is kept, and its earlier ones were */
    const char *baseline;      /* to read */
    const char *new_baseline;  /* to write */
    bool wants_statistics;
};

#endif
