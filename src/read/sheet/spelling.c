#include "read/sheet/spelling.h"

#include "base/limits.h"
#include "base/text/buffer.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

bool cell_is_struck_out(const char *text)
{
    static const char *const dashes[] = {"-", "--", "/", "\xE2\x80\x93", "\xE2\x80\x94", NULL};
    return text_index(dashes, text) >= 0;
}

bool cell_is_failed_formula(const char *text)
{
    static const char *const lacks[] = {"#N/A", "#N/D", NULL};
    size_t hashes = strspn(text, "#");
    const char *end = text + hashes + strspn(text + hashes, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    if (hashes == 1 && end > text + 1 && (strcmp(end, "!") == 0 || strcmp(end, "?") == 0))
        return true;
    return text_index(lacks, text) >= 0 || (hashes > 2 && !text[hashes]);
}

bool cell_is_time_as_number(const char *text)
{
    size_t whole = strspn(text, digits);
    size_t decimals = text[whole] == '.' || text[whole] == ',' ? strspn(text + whole + 1, digits) : 0;
    return whole > 0 && decimals > 0 && decimals != 2 && !text[whole + 1 + decimals];
}

static const char *without_date(const char *text, struct arena *arena)
{
    size_t length = strcspn(text, ", T");
    const char *date = text[length] ? arena_text_part(arena, text, length) : NULL;
    size_t marks = 0;
    for (const char *mark = date; mark && (mark = strpbrk(mark, "-/.")); mark++)
        marks++;
    const char *rest = text + length + strspn(text + length, ", T");
    return marks == 2 && text_is_digit(*text) && text_is_digit(*rest) ? rest : text;
}

const char *cell_as_time(const char *text, struct arena *arena)
{
    text = without_date(text, arena);
    int hour = (int)strspn(text, digits);
    if ((hour == 3 || hour == 4) && !text[hour])
        return arena_format(arena, "%.*s:%s", hour - 2, text, text + hour - 2);
    if (hour > 0 && text[hour] && strchr(",hH", text[hour]) && strspn(text + hour + 1, digits) == 2)
        return arena_format(arena, "%.*s:%s", hour, text, text + hour + 1);
    const char *last = strrchr(text, ':');
    const char *fraction = last && last != strchr(text, ':') ? strpbrk(last, ".,") : NULL;
    if (!fraction || !text_is_digit(fraction[1]))
        return text;
    return arena_format(arena, "%.*s%s", (int)(fraction - text), text, fraction + 1 + strspn(fraction + 1, digits));
}

static const char *from_exponent(const char *text, struct arena *arena)
{
    char *pointed = arena_text(arena, text);
    if (!pointed)
        return NULL;
    pointed[strcspn(pointed, ",")] = strchr(pointed, ',') ? '.' : '\0';
    char *end = NULL;
    double number = strtod(pointed, &end);
    bool is_whole = !*end && number >= -LIMIT_NUMBER && number <= LIMIT_NUMBER && number == (int)number;
    return is_whole ? arena_format(arena, "%d", (int)number) : text;
}

/* Three zeros could be a thousand. */
const char *cell_as_number(const char *text, struct arena *arena)
{
    if (strstr(text, "E+"))
        return from_exponent(text, arena);
    size_t whole = strspn(text, "-0123456789");
    size_t zeros = text[whole] == '.' || text[whole] == ',' ? strspn(text + whole + 1, "0") : 0;
    return zeros > 0 && zeros < 3 && !text[whole + 1 + zeros] ? arena_text_part(arena, text, whole) : text;
}

/* Of a word, an equals sign with its blanks, or a quoted text. */
static size_t length_of_token(const char *text)
{
    if (*text != '"')
        return *text == '=' || *text == ' ' ? strspn(text, "= ") : strcspn(text, "= \"");
    size_t length = 1;
    while (text[length] && text[length] != '"')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] != '\0');
}

static const struct field *key_said(const struct sheet_form *form, const struct verb *verb, const char *word)
{
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if ((verb->fields[i].style & FIELD_KEYED) && sheet_says(form, word, verb->fields[i].name))
            return &verb->fields[i];
    }
    return NULL;
}

static const char *choice_said(const struct sheet_form *form, const struct field *key, const char *word)
{
    for (size_t i = 0; key && key->choices && key->choices[i]; i++) {
        if (sheet_says(form, word, key->choices[i]))
            return key->choices[i];
    }
    return word;
}

const char *cell_as_keys(const char *text, const struct sheet_form *form, const struct verb *verb, struct arena *arena)
{
    struct buffer keys = {0};
    const struct field *key = NULL;
    bool is_value = false;
    for (const char *token; *text && *text != '#' && (token = arena_text_part(arena, text, length_of_token(text)));) {
        text += strlen(token);
        if (*token == ' ' || *token == '=' || *token == '"') {
            is_value = *token != '"' && strchr(token, '=');
        } else if (is_value) {
            token = choice_said(form, key, token);
        } else if ((key = key_said(form, verb, token))) {
            token = key->name;
        }
        buffer_add(&keys, token);
    }
    buffer_add(&keys, text);
    return buffer_finish(&keys, arena);
}
