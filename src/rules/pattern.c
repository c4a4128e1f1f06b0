#include "rules/pattern.h"

#include "base/limits.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

struct pattern {
    pcre2_code *code;
    pcre2_match_context *limits;
    struct pattern *next;
};

const struct pattern *pattern_compile(struct pattern **list, const char *text, struct xml_text at,
                                      struct errors *errors)
{
    struct pattern *pattern = arena_alloc(errors->arena, sizeof *pattern);
    if (!pattern)
        return NULL;
    int problem = 0;
    PCRE2_SIZE offset = 0;
    pattern->code =
        pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED,
                      PCRE2_UTF | PCRE2_UCP | PCRE2_CASELESS | PCRE2_NEVER_BACKSLASH_C, &problem, &offset, NULL);
    pattern->limits = pcre2_match_context_create(NULL);
    pattern->next = *list;
    *list = pattern;
    if (!pattern->code) {
        PCRE2_UCHAR message[256] = "";
        pcre2_get_error_message(problem, message, sizeof message);
        xml_error(errors, xml_text_from(at, offset + 1), "bad pattern: %s", (const char *)message);
        return NULL;
    }
    if (!pattern->limits) {
        errors_out_of_memory(errors);
        return NULL;
    }
    pcre2_set_match_limit(pattern->limits, LIMIT_MATCH_STEPS);
    return pattern;
}

enum pattern_result pattern_match(const struct pattern *pattern, const char *text)
{
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    if (!match)
        return PATTERN_GAVE_UP;
    int result = pcre2_match(pattern->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, 0, match, pattern->limits);
    pcre2_match_data_free(match);
    if (result == PCRE2_ERROR_NOMATCH)
        return PATTERN_DIFFERS;
    return result >= 0 ? PATTERN_MATCHES : PATTERN_GAVE_UP;
}

void pattern_free_all(struct pattern *list)
{
    for (; list; list = list->next) {
        pcre2_code_free(list->code);
        pcre2_match_context_free(list->limits);
    }
}
