#include "archive/rulings/fingerprint_search.h"

#include "archive/rulings/fingerprint.h"
#include "archive/run_context.h"

#include <string.h>

enum { SHORTEST_FINGERPRINT = 6 };

bool fingerprint_may_be_typed(const char *word)
{
    size_t length = strlen(word);
    return length >= SHORTEST_FINGERPRINT && length <= FINGERPRINT_DIGITS &&
           strspn(word, "0123456789abcdefABCDEF") == length;
}

bool fingerprint_search_begin(const struct fingerprint_search *search)
{
    return fingerprint_may_be_typed(search->typed) ||
           request_fail(
               search->errors,
               MSG("\"%s\" is no fingerprint; \"hexlint check\" prints one with each finding, and its first %d "
                   "digits are enough",
                   search->typed, SHORTEST_FINGERPRINT));
}

bool fingerprint_search_in(struct fingerprint_search *search, const struct outcome *outcome, size_t *place)
{
    bool is_first = false;
    for (size_t i = 0; i < outcome->judgement.finding_count && !search->other_path; i++) {
        if (!text_starts_with(outcome->standings[i].fingerprint, search->typed))
            continue;
        if (!search->path) {
            is_first = true;
            *place = i;
        }
        *(search->path ? &search->other_path : &search->path) = arena_text(search->errors->arena, outcome->path);
    }
    return is_first;
}

bool fingerprint_search_conclude(const struct fingerprint_search *search)
{
    if (!search->path)
        return request_fail(
            search->errors,
            MSG("no finding has the fingerprint %s; give the same games and options as to \"hexlint check\"",
                search->typed));
    return !search->other_path ||
           request_fail(
               search->errors,
               MSG("the fingerprint %s fits a finding in \"%s\" and one in \"%s\"; name one game, and give all digits",
                   search->typed, search->path, search->other_path));
}
