/* What every test stands on: an empty scratch folder as its current folder, and memory that lasts until
 * it ends. A test gets its bench as cmocka's `*state`. Whatever goes wrong in here fails the test. */
#ifndef HEXLINT_TESTS_SUPPORT_FIXTURE_H
#define HEXLINT_TESTS_SUPPORT_FIXTURE_H

#include "base/io/disk_files.h"
#include "base/text/sentence.h"
#include "games/game_cache.h"
#include "replay/ruleset_cache.h"

#include <sys/types.h>

/* cmocka.h needs these before it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

struct fixture {
    struct arena arena; /* owns all that the support functions return */
    struct disk_files disk;
    struct files *files;
    struct game_source *games;
    struct ruleset_cache rulesets;
    const char *folder;
    const char *previous_folder;
    int rule_files;   /* written so far */
    pid_t background; /* a program that is still running, or 0 */
};

int fixture_open(void **state);
int fixture_close(void **state);

/* The tests of one file. The build gathers each `const struct topic NAME =` into `all_topics`. */
struct topic {
    const char *name;
    const struct CMUnitTest *tests;
    size_t count;
    const char *needs; /* an environment variable without which it is skipped, or NULL */
};

extern const struct topic *const all_topics[]; /* NULL-terminated */

#define TEST(function) cmocka_unit_test_setup_teardown(function, fixture_open, fixture_close)

_Noreturn void fail_at(const char *file, int line, const char *format, ...) PRINTF_LIKE(3, 4);
#define FAIL(...) fail_at(__FILE__, __LINE__, __VA_ARGS__)

/* As strstr, for loops over a long text: under ASan, each call of strstr measures all of it. */
const char *find_part(const char *text, const char *part);

void check_contains(const char *text, const char *part, bool is_wanted, const char *file, int line);
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)

/* The first `part` in an error message must have a caret under its start. */
void check_caret(const char *message, const char *part, const char *file, int line);
#define assert_caret_under(message, part) check_caret(message, part, __FILE__, __LINE__)

const char *format_text(struct fixture *fixture, const char *format, ...) PRINTF_LIKE(2, 3);
const char *finish_text(struct fixture *fixture, struct buffer *buffer);
const char *in_english(struct fixture *fixture, const struct message *message);
size_t count_parts(const char *text, const char *part);

/* Replaces every `part`. There must be one, so that a fixture cannot change under a test unnoticed. */
const char *replaced(struct fixture *fixture, const char *text, const char *part, const char *replacement);

/* All before the first `part`, which must be there. */
const char *cut_before(struct fixture *fixture, const char *text, const char *part);

/* These make the folders on the way, and return `path`. */
const char *write_bytes(const char *path, const void *bytes, size_t length);
const char *write_file(const char *path, const char *text);
const char *write_gzip(const char *path, const char *text);

/* Unpacks a gzipped file. */
const char *read_file(struct fixture *fixture, const char *path);
bool is_gzip(const char *path);
bool file_exists(const char *path);

/* By its name or path. */
const struct game_kind *game_named(struct fixture *fixture, const char *name);

/* A file of the source tree, such as "samples/millbrook.hexlog". */
const char *source_path(struct fixture *fixture, const char *name);

/* Copies such a file to "sample.hexlog", and returns that name. */
const char *local_copy_of(struct fixture *fixture, const char *name);

#endif
