#include "support/json_path.h"

#include <string.h>

struct walk {
    struct fixture *fixture;
    const char *cursor;
    const char *wanted;
    const char *found;
};

static void require(const struct walk *walk, bool is_well_formed)
{
    if (!is_well_formed)
        FAIL("malformed JSON before: %.60s", walk->cursor);
}

static void skip_blanks(struct walk *walk)
{
    walk->cursor += strspn(walk->cursor, " \t\r\n");
}

static bool accept(struct walk *walk, const char *token)
{
    skip_blanks(walk);
    bool is_there = strncmp(walk->cursor, token, strlen(token)) == 0;
    walk->cursor += is_there ? strlen(token) : 0;
    return is_there;
}

/* After the opening quote. Escapes are checked, and left as they are. */
static const char *scan_text(struct walk *walk)
{
    const char *start = walk->cursor;
    for (; *walk->cursor != '"'; walk->cursor++) {
        require(walk, (unsigned char)*walk->cursor >= ' ');
        if (*walk->cursor != '\\')
            continue;
        char escape = *++walk->cursor;
        require(walk, escape == 'u' ? strspn(walk->cursor + 1, "0123456789abcdefABCDEF") >= 4
                                    : escape && strchr("\"\\/bfnrt", escape));
    }
    return format_text(walk->fixture, "%.*s", (int)(walk->cursor++ - start), start);
}

static void scan_value(struct walk *walk, const char *path);

static void scan_members(struct walk *walk, const char *path, bool has_names)
{
    const char *closer = has_names ? "}" : "]";
    for (int index = 0; !accept(walk, closer); index++) {
        require(walk, index == 0 || accept(walk, ","));
        require(walk, !has_names || accept(walk, "\""));
        const char *name = has_names ? scan_text(walk) : format_text(walk->fixture, "%d", index);
        require(walk, !has_names || accept(walk, ":"));
        scan_value(walk, format_text(walk->fixture, "%s%s%s", path, *path ? "." : "", name));
    }
}

static void scan_value(struct walk *walk, const char *path)
{
    skip_blanks(walk);
    const char *start = walk->cursor;
    const char *text = NULL;
    if (accept(walk, "{") || accept(walk, "[")) {
        scan_members(walk, path, *start == '{');
    } else if (accept(walk, "\"")) {
        text = scan_text(walk);
    } else if (!accept(walk, "true") && !accept(walk, "false") && !accept(walk, "null")) {
        int64_t number = 0;
        accept(walk, "-");
        require(walk, text_scan_digits(&walk->cursor, &number));
    }
    if (strcmp(path, walk->wanted) == 0)
        walk->found = text ? format_text(walk->fixture, "'%s'", text)
                           : format_text(walk->fixture, "%.*s", (int)(walk->cursor - start), start);
}

const char *json_at(struct fixture *fixture, const char *json, const char *path)
{
    struct walk walk = {fixture, json, path, "absent"};
    scan_value(&walk, "");
    skip_blanks(&walk);
    require(&walk, !*walk.cursor);
    return walk.found;
}
