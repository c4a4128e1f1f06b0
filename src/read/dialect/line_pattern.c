#include "read/dialect/parts.h"

#include "base/text/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_DEFINITION = 8 };

static const char blanks[] = " \t\n";

struct expansion {
    const struct dialect *dialect;
    struct errors *errors;
    struct buffer text;
    size_t wanted;         /* a place in `text` */
    struct xml_text found; /* where that came from */
};

size_t term_name_length(const char *text)
{
    size_t length = text_is_letter(*text);
    while (length > 0 &&
           (text_is_letter(text[length]) || text_is_digit(text[length]) || text[length] == '-' || text[length] == '_'))
        length++;
    return length;
}

const struct term *term_find(const struct dialect *dialect, struct xml_text at, unsigned kinds, struct errors *errors)
{
    const char *name = arena_text_part(errors->arena, at.text, term_name_length(at.text));
    const struct term *term = name ? table_find(&dialect->terms, name) : NULL;
    if (term && (kinds >> term->kind & 1))
        return term;
    if (name)
        xml_error(errors, at,
                  kinds >> TERM_DEFINE & 1 ? MSG("there is no <define> or <words> named \"%s\"", name)
                                           : MSG("there is no <words> or <list> named \"%s\"", name));
    return NULL;
}

static int longest_first(const void *left, const void *right)
{
    const char *one = *(const char *const *)left;
    const char *other = *(const char *const *)right;
    return strlen(one) != strlen(other) ? (strlen(one) < strlen(other) ? 1 : -1) : strcmp(one, other);
}

/* Adds a pattern for both spellings of the letter that `text` starts with, as "ä" or, if it `may_be_spelt_out`, as
 * "ae". Gives the length of that in `text`, or 0 if the language has no such letter. */
static size_t add_spellings(struct buffer *out, const struct language *language, const char *text,
                            bool may_be_spelt_out)
{
    const struct phrase *phrase = NULL;
    for (size_t i = 0; (phrase = language_phrase_at(language, language_spelling, i)); i++) {
        bool is_spelt_out = may_be_spelt_out && text_starts_with(text, phrase->english);
        if (is_spelt_out || text_starts_with(text, phrase->translation)) {
            buffer_format(out, "(?:%s|%s)", phrase->translation, phrase->english);
            return strlen(is_spelt_out ? phrase->english : phrase->translation);
        }
    }
    return 0;
}

static void add_word(struct buffer *out, const struct language *language, const char *word)
{
    while (*word) {
        size_t length = add_spellings(out, language, word, true);
        if (length == 0) {
            buffer_add(out, strchr("\\^$.[]|()?*+{}", *word) ? "\\" : "");
            buffer_add_char(out, *word++);
        }
        word += length;
    }
}

static bool add_words(struct buffer *out, const struct language *language, const struct term *table)
{
    const char **words = (const char **)calloc(table->words.count, sizeof *words);
    if (!words)
        return false;
    memcpy((void *)words, (const void *)table->words.words, table->words.count * sizeof *words);
    qsort((void *)words, table->words.count, sizeof *words, longest_first);
    for (size_t i = 0; i < table->words.count; i++) {
        buffer_add(out, i > 0 ? "|" : "");
        add_word(out, language, words[i]);
    }
    free((void *)words);
    return true;
}

static bool expand(struct expansion *expansion, struct xml_text pattern, int depth);

static bool add_term(struct expansion *expansion, struct xml_text name, int depth)
{
    const struct term *term =
        term_find(expansion->dialect, name, 1U << TERM_DEFINE | 1U << TERM_WORDS, expansion->errors);
    if (!term)
        return false;
    if (depth == DEEPEST_DEFINITION)
        return xml_error(expansion->errors, name,
                         MSG("definitions use each other in a circle, or more than %d deep", DEEPEST_DEFINITION));
    buffer_add(&expansion->text, "(?:");
    bool is_added = term->kind == TERM_DEFINE ? expand(expansion, term->element->content, depth + 1)
                                              : add_words(&expansion->text, expansion->dialect->language, term) ||
                                                    errors_out_of_memory(expansion->errors);
    buffer_add_char(&expansion->text, ')');
    return is_added;
}

/* An escape, with the braces that PCRE2 itself gives a meaning, as in \p{L}; or else one byte. */
static size_t length_to_copy(const char *text)
{
    if (text[0] != '\\' || !text[1])
        return 1;
    return strchr("pPxogkN", text[1]) && text[2] == '{' ? 3 : 2;
}

/* Only a file that names the language has its patterns respelt, for that is not allowed in a lookbehind. */
static const struct language *language_of(const struct dialect *dialect, struct xml_text pattern)
{
    for (size_t i = 0; i < dialect->layer_count; i++) {
        if (dialect->layers[i]->tag.source == pattern.source && xml_value(dialect->layers[i], "language"))
            return dialect->language;
    }
    return NULL;
}

/* Gives the length of what it took from `text`. */
static size_t add_next(struct buffer *out, const struct language *language, const char *text, bool *is_in_set)
{
    bool may_respell = !*is_in_set && (unsigned char)*text >= UTF8_ASCII_END;
    size_t length = may_respell ? add_spellings(out, language, text, false) : 0;
    if (length > 0)
        return length;
    *is_in_set = *text == '[' || (*is_in_set && *text != ']');
    buffer_add_part(out, text, length_to_copy(text));
    return length_to_copy(text);
}

static bool expand(struct expansion *expansion, struct xml_text pattern, int depth)
{
    const char *text = pattern.text;
    const struct language *language = language_of(expansion->dialect, pattern);
    bool is_in_set = false;
    for (size_t i = 0; text[i];) {
        size_t blank_length = strspn(text + i, blanks);
        size_t name_length = text[i] == '{' ? term_name_length(text + i + 1) : 0;
        if (expansion->text.length <= expansion->wanted)
            expansion->found = xml_text_from(pattern, i);
        if (blank_length > 0) {
            buffer_add(&expansion->text, memchr(text + i, '\n', blank_length) ? "" : " ");
            i += blank_length;
        } else if (name_length > 0 && text[i + 1 + name_length] == '}') {
            if (!add_term(expansion, xml_text_from(pattern, i + 1), depth))
                return false;
            i += name_length + 2;
        } else {
            i += add_next(&expansion->text, language, text + i, &is_in_set);
        }
        if (expansion->text.length > LIMIT_FREE_LINE_BYTES)
            return xml_error(
                expansion->errors, pattern,
                MSG("written out, this pattern is longer than the limit of %d bytes", LIMIT_FREE_LINE_BYTES));
    }
    return !expansion->text.failed || errors_out_of_memory(expansion->errors);
}

const struct regex *line_pattern_compile(const struct dialect *dialect, struct xml_text pattern, enum regex_scope scope,
                                         struct errors *errors)
{
    struct expansion expansion = {dialect, errors, .found = pattern};
    struct regex_fault fault = {0};
    const struct regex *regex = NULL;
    if (expand(&expansion, pattern, 0))
        regex = regex_compile(errors->arena, buffer_text(&expansion.text), scope, &fault);
    /* A second expansion finds the place in the file that PCRE2's offset stands for. */
    expansion.wanted = fault.offset;
    buffer_truncate(&expansion.text, 0);
    if (fault.message && expand(&expansion, pattern, 0))
        xml_error(errors, expansion.found, MSG("bad pattern: %s", fault.message));
    buffer_free(&expansion.text);
    return regex;
}
