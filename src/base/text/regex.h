/* Regular expressions: PCRE2, in any letter case, with a limit on their work. A compiled one is never
 * changed, so threads may share it. */
#ifndef HEXLINT_BASE_TEXT_REGEX_H
#define HEXLINT_BASE_TEXT_REGEX_H

#include "base/memory/arena.h"

#include <stdint.h>

struct regex;

enum regex_scope { REGEX_ANYWHERE, REGEX_WHOLE_TEXT };

struct regex_fault {
    const char *message; /* NULL if memory ran out */
    size_t offset;       /* in the pattern, in bytes */
};

/* The arena owns the result and the fault's message. NULL after a fault. Groups may share a name. */
const struct regex *regex_compile(struct arena *arena, const char *pattern, enum regex_scope scope,
                                  struct regex_fault *fault);

bool regex_has_group(const struct regex *regex, const char *name);

/* The names of its groups, one by one; NULL after the last. */
const char *regex_group_name(const struct regex *regex, size_t index);

enum regex_result { REGEX_MATCHES, REGEX_DIFFERS, REGEX_GAVE_UP };

enum regex_result regex_test(const struct regex *regex, const char *text);

/* The same, with a limit on the steps that is the caller's own. */
enum regex_result regex_test_within(const struct regex *regex, const char *text, uint32_t steps);

struct regex_group {
    const char *name;
    const char *text;
};

struct regex_match {
    size_t start, end;
    struct regex_group *groups; /* the named ones that took part */
    size_t group_count;
};

/* The first match from byte `from` on; it is never empty. The text is valid UTF-8, and the arena owns the groups. */
enum regex_result regex_find(const struct regex *regex, const char *text, size_t from, struct arena *arena,
                             struct regex_match *match);

/* NULL if no group of this name took part. */
const char *regex_group(const struct regex_match *match, const char *name);

#endif
