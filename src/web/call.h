/* One call of the page's script: a job's name and arguments go in, and one JSON object comes out. */
#ifndef HEXLINT_WEB_CALL_H
#define HEXLINT_WEB_CALL_H

#include "base/io/disk_files.h"
#include "hexlint.h"

/* What lasts from call to call. It starts zeroed, and its owner calls web_engine_free. */
struct web_engine {
    void (*show_progress)(size_t done, size_t total); /* may be NULL */
    struct position_session *position;                /* the one that is being set up, or NULL */
    struct disk_files disk;                           /* of that */
};

/* All but the engine is fresh for each call. */
struct web_call {
    struct arena arena;
    struct errors errors; /* become the result's "errors" */
    struct run_context run;
    struct json json;     /* inside the result's open object; a job closes what it opens */
    struct page messages; /* what the command line would print to standard error; becomes the result's "messages" */
    struct web_engine *engine;
    const char *const *arguments;
};

/* Each is defined in jobs/ and listed in jobs.c. */
struct web_job {
    const char *name;
    void (*run)(struct web_call *call);
};

/* NULL follows the last. */
extern const struct web_job *const web_jobs[];

/* `arguments` are a name, its text, the next name and so on, and end with NULL. A name may be repeated; "lang" gives the
 * language. The caller frees `result`, which has failed if memory ran out. */
void web_perform(struct web_engine *engine, const char *job, const char *const *arguments, struct buffer *result);
void web_engine_free(struct web_engine *engine);

/* The last text of that name, or NULL. The script's `true` is a text, and its `false` is none. Texts last for the call. */
const char *web_value(const struct web_call *call, const char *name);
const char *web_text(const struct web_call *call, const char *name); /* "" in place of NULL */
struct word_list web_values(struct web_call *call, const char *name);

/* For struct reporting, with the call as its `user`. */
bool web_advance(void *call, size_t done, size_t total);

/* Adds an array of {file, line, message, text, lacks, lacking}, where the text is what the command line prints. The file is
 * null for an error in the request, and the line is 0 for a file as a whole. The last two are its struct lack, or null. */
void web_add_errors(struct web_call *call, const char *name, const struct errors *errors);

/* Adds the buffer's text to the result, and frees the buffer. */
void web_move_text(struct web_call *call, const char *name, struct buffer *text);

#endif
