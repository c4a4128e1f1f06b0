#include "base/text/regex.h"

#include "base/limits.h"

#include <string.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MOST_HEAP_KIBIBYTES = 16 << 10 };

struct regex {
    pcre2_code *code;
    uint32_t group_count; /* with the whole match */
};

static void *allocate(PCRE2_SIZE size, void *arena)
{
    return arena_alloc(arena, size);
}

static void leave_to_arena(void *block, void *arena)
{
    (void)block, (void)arena;
}

const struct regex *regex_compile(struct arena *arena, const char *pattern, enum regex_scope scope,
                                  struct regex_fault *fault)
{
    *fault = (struct regex_fault){0};
    struct regex *regex = arena_alloc(arena, sizeof *regex);
    pcre2_general_context *memory = pcre2_general_context_create(allocate, leave_to_arena, arena);
    pcre2_compile_context *context = memory ? pcre2_compile_context_create(memory) : NULL;
    if (!regex || !context)
        return NULL;
    uint32_t options = PCRE2_UTF | PCRE2_UCP | PCRE2_CASELESS | PCRE2_NEVER_BACKSLASH_C | PCRE2_DUPNAMES |
                       (scope == REGEX_WHOLE_TEXT ? PCRE2_ANCHORED | PCRE2_ENDANCHORED : 0);
    int problem = 0;
    regex->code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, options, &problem, &fault->offset, context);
    if (!regex->code) {
        PCRE2_UCHAR message[256] = "";
        pcre2_get_error_message(problem, message, sizeof message);
        fault->message = arena_text(arena, (const char *)message);
        return NULL;
    }
    pcre2_pattern_info(regex->code, PCRE2_INFO_CAPTURECOUNT, &regex->group_count);
    regex->group_count++;
    return regex;
}

const char *regex_group_name(const struct regex *regex, size_t index)
{
    uint32_t count = 0;
    uint32_t entry_size = 0;
    PCRE2_SPTR table = NULL;
    pcre2_pattern_info(regex->code, PCRE2_INFO_NAMECOUNT, &count);
    pcre2_pattern_info(regex->code, PCRE2_INFO_NAMEENTRYSIZE, &entry_size);
    pcre2_pattern_info(regex->code, PCRE2_INFO_NAMETABLE, (void *)&table);
    return index < count ? (const char *)table + index * entry_size + 2 : NULL;
}

bool regex_has_group(const struct regex *regex, const char *name)
{
    return pcre2_substring_number_from_name(regex->code, (PCRE2_SPTR)name) != PCRE2_ERROR_NOSUBSTRING;
}

/* Each match has a context of its own, or PCRE2 would take its memory from the shared arena. */
static enum regex_result run(const struct regex *regex, const char *text, size_t from, uint32_t options, uint32_t steps,
                             pcre2_match_data *data)
{
    pcre2_match_context *limits = data ? pcre2_match_context_create(NULL) : NULL;
    if (!limits)
        return REGEX_GAVE_UP;
    pcre2_set_match_limit(limits, steps);
    pcre2_set_heap_limit(limits, MOST_HEAP_KIBIBYTES);
    int result = pcre2_match(regex->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, from, options, data, limits);
    pcre2_match_context_free(limits);
    return result >= 0 ? REGEX_MATCHES : result == PCRE2_ERROR_NOMATCH ? REGEX_DIFFERS : REGEX_GAVE_UP;
}

enum regex_result regex_test(const struct regex *regex, const char *text)
{
    return regex_test_within(regex, text, LIMIT_MATCH_STEPS);
}

enum regex_result regex_test_within(const struct regex *regex, const char *text, uint32_t steps)
{
    pcre2_match_data *data = pcre2_match_data_create(1, NULL);
    enum regex_result result = run(regex, text, 0, 0, steps, data);
    pcre2_match_data_free(data);
    return result;
}

/* An entry of PCRE2's table of names is the group's number in two bytes, and then its name. */
static bool copy_groups(const struct regex *regex, const char *text, const PCRE2_SIZE *spans, struct arena *arena,
                        struct regex_match *match)
{
    *match = (struct regex_match){spans[0], spans[1]};
    const char *name = NULL;
    for (size_t i = 0; (name = regex_group_name(regex, i)); i++) {
        /* PCRE2 keeps the group's number in the two bytes before its name. */
        const PCRE2_SIZE *span = &spans[2 * ((size_t)(unsigned char)name[-2] << 8 | (unsigned char)name[-1])];
        if (span[0] != PCRE2_UNSET && span[0] < span[1])
            ARENA_APPEND(arena, match->groups, match->group_count,
                         (struct regex_group){name, arena_text_part(arena, text + span[0], span[1] - span[0])});
    }
    return !arena->failed;
}

enum regex_result regex_find(const struct regex *regex, const char *text, size_t from, struct arena *arena,
                             struct regex_match *match)
{
    pcre2_match_data *data = pcre2_match_data_create(regex->group_count, NULL);
    enum regex_result result = run(regex, text, from, PCRE2_NOTEMPTY, LIMIT_MATCH_STEPS, data);
    if (result == REGEX_MATCHES && !copy_groups(regex, text, pcre2_get_ovector_pointer(data), arena, match))
        result = REGEX_GAVE_UP;
    pcre2_match_data_free(data);
    return result;
}

const char *regex_group(const struct regex_match *match, const char *name)
{
    for (size_t i = 0; i < match->group_count; i++) {
        if (strcmp(match->groups[i].name, name) == 0)
            return match->groups[i].text;
    }
    return NULL;
}
