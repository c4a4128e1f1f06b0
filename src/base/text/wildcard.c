#include "base/text/wildcard.h"

#include "base/text/text.h"
#include "base/text/utf8.h"

#include <string.h>

/* Not a NUL-terminated text, so that a folder of a path needs no copy. */
struct span {
    const char *start, *end;
};

static bool is_slash(uint32_t character)
{
    return character == '/' || character == '\\';
}

static bool is_in_set(const char *set, const char *end, uint32_t character)
{
    bool is_negated = *set == '!';
    for (set += is_negated; set < end;) {
        uint32_t first = utf8_fold(utf8_next(&set));
        uint32_t last = first;
        if (*set == '-' && set + 1 < end) {
            set++;
            last = utf8_fold(utf8_next(&set));
        }
        if (character >= first && character <= last)
            return !is_negated;
    }
    return is_negated;
}

/* Steps past one character of each. */
static bool step(const char **pattern, const char **text)
{
    uint32_t character = utf8_fold(utf8_next(text));
    const char *end_of_set = **pattern == '[' ? strchr(*pattern, ']') : NULL;
    if (end_of_set) {
        const char *set = *pattern + 1;
        *pattern = end_of_set + 1;
        return character != '/' && is_in_set(set, end_of_set, character);
    }
    uint32_t wanted = utf8_fold(utf8_next(pattern));
    return character == '/' ? is_slash(wanted) : wanted == '?' || wanted == character;
}

/* Where to try again if what follows a star does not fit. Only the last star of each kind is ever widened, so no
 * pattern takes exponential time. */
struct retry {
    const char *pattern, *text;
    bool is_by_folders; /* "**" before a slash, which stands for whole folders or none */
};

static bool widen(struct retry *star, struct retry *deep, const char *end)
{
    if (star->pattern && star->text < end && *star->text != '/') {
        utf8_next(&star->text);
        return true;
    }
    star->pattern = NULL;
    if (!deep->pattern || deep->text == end)
        return false;
    while (utf8_next(&deep->text) != '/' && deep->is_by_folders) {
        if (deep->text == end)
            return false;
    }
    return true;
}

static bool fits(struct span pattern, struct span text, bool is_anchored)
{
    struct retry star = {0};
    struct retry deep = {is_anchored ? NULL : pattern.start, text.start, true};
    while (pattern.start < pattern.end || text.start < text.end) {
        size_t stars = strspn(pattern.start, "*");
        pattern.start += stars;
        if (stars > 1) {
            bool is_by_folders = pattern.start < pattern.end && is_slash((unsigned char)*pattern.start);
            pattern.start += is_by_folders;
            deep = (struct retry){pattern.start, text.start, is_by_folders};
            star.pattern = NULL;
        } else if (stars == 1) {
            star = (struct retry){pattern.start, text.start};
        } else if (pattern.start >= pattern.end || text.start == text.end || !step(&pattern.start, &text.start)) {
            if (!widen(&star, &deep, text.end))
                return false;
            pattern.start = star.pattern ? star.pattern : deep.pattern;
            text.start = star.pattern ? star.text : deep.text;
        }
    }
    return true;
}

/* Without what says "from here" at its start, or "a folder" at its end. */
static struct span trim(const char *start, const char *end)
{
    start += text_starts_with(start, "./") && end - start >= 2 ? 2 : *start == '/' && end > start;
    while (end > start && is_slash((unsigned char)end[-1]))
        end--;
    return (struct span){start, end};
}

static bool fits_up_to(const char *pattern, const char *path, const char *end)
{
    struct span trimmed = trim(pattern, pattern + strlen(pattern));
    return fits(trimmed, trim(path, end), trimmed.start != pattern);
}

bool wildcard_fits(const char *pattern, const char *path)
{
    return fits_up_to(pattern, path, path + strlen(path));
}

bool wildcard_covers(const char *pattern, const char *path)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (fits_up_to(pattern, path, slash))
            return true;
    }
    return wildcard_fits(pattern, path);
}
