
#include "read/dialect/parts.h"
#include "record/log_writer.h"
#include "record/scanner.h"

#include <string.h>

enum { MOST_FILTERS = 4 };

enum piece_kind { PIECE_TEXT, PIECE_HOLE, PIECE_OPTION, PIECE_OPTION_END };

/* A template is its first piece. */
struct template
{
    enum piece_kind kind;
    const char *text;                             /* or the name of the hole's group */
    const struct term *filters[MOST_FILTERS + 1]; /* NULL-terminated */
    const struct template *next;
};

struct parser {
    const struct dialect *dialect;
    const struct regex *regex;
    struct xml_text source;
    struct errors *errors;
    size_t offset;
    bool is_in_option;
};

static struct xml_text here(const struct parser *parser)
{
    return xml_text_from(parser->source, parser->offset);
}

static bool is_group(const struct parser *parser, const char *name)
{
    for (size_t i = 0; i < parser->dialect->remembered_count; i++) {
        if (strcmp(parser->dialect->remembered[i].name, name) == 0)
            return true;
    }
    return regex_has_group(parser->regex, name);
}

/* hole = "{" group { "|" filter } "}" */
static bool parse_hole(struct parser *parser, struct template *piece)
{
    const char *text = parser->source.text;
    size_t length = strcspn(text + ++parser->offset, "|} \n");
    *piece = (struct template){PIECE_HOLE, arena_text_part(parser->errors->arena, text + parser->offset, length)};
    if (!piece->text || !is_group(parser, piece->text))
        return piece->text &&
               xml_error(parser->errors, here(parser), MSG("the pattern has no group \"%s\"", piece->text));
    parser->offset += length;
    for (size_t count = 0; text[parser->offset] == '|' && count < MOST_FILTERS; count++) {
        parser->offset++;
        piece->filters[count] = term_find(parser->dialect, here(parser), ~(1U << TERM_DEFINE), parser->errors);
        if (!piece->filters[count])
            return false;
        parser->offset += term_name_length(text + parser->offset);
    }
    if (text[parser->offset] != '}')
        return xml_error(parser->errors, here(parser), MSG("expected \"}\""));
    parser->offset++;
    return true;
}

static bool parse_piece(struct parser *parser, struct template *piece)
{
    const char *text = parser->source.text + parser->offset;
    if (*text == '{')
        return parse_hole(parser, piece);
    if (*text == '[' || *text == ']') {
        if (parser->is_in_option != (*text == ']'))
            return xml_error(parser->errors, here(parser), MSG("square brackets come in pairs, and do not nest"));
        parser->is_in_option = !parser->is_in_option;
        piece->kind = parser->is_in_option ? PIECE_OPTION : PIECE_OPTION_END;
        parser->offset++;
        return true;
    }
    size_t length = strcspn(text, "{[]");
    parser->offset += length;
    piece->text = scanner_tidy_part(parser->errors->arena, text, length);
    return piece->text != NULL;
}

const struct template *template_compile(const struct dialect *dialect, const struct regex *regex, struct xml_text text,
                                        struct errors *errors)
{
    struct parser parser = {dialect, regex, text, errors};
    const struct template *first = NULL;
    const struct template **link = &first;
    do {
        struct template *piece = arena_alloc(errors->arena, sizeof *piece);
        if (!piece || !parse_piece(&parser, piece))
            return NULL;
        *link = piece;
        link = &piece->next;
    } while (text.text[parser.offset]);
    if (parser.is_in_option)
        xml_error(errors, here(&parser), MSG("expected \"]\""));
    return parser.is_in_option ? NULL : first;
}

bool template_is_verbatim(const struct template *template)
{
    for (const struct template *piece = template; piece; piece = piece->next) {
        for (const struct term *const *filter = piece->filters; *filter; filter++) {
            if ((*filter)->kind == TERM_VERBATIM)
                return true;
        }
    }
    return false;
}

/* Whatever a player wrote must stay one value: it may not add a key, a comment or a mark to the statement. */
static void add_value(struct buffer *out, const char *value)
{
    static const char of_hexes_and_times[] = "0123456789,-";
    if (scanner_is_plain_word(value) || (*value && !value[strspn(value, of_hexes_and_times)]))
        buffer_add(out, value);
    else
        log_write_quoted(out, value);
}

static bool add_filtered(struct buffer *out, const char *value, const struct term *const *filters,
                         const struct filling *filling);

static bool add_list(struct buffer *out, const char *value, const struct term *const *filters,
                     const struct filling *filling)
{
    const struct term *list = *filters;
    size_t count = 0;
    for (size_t from = 0, length = strlen(value); from < length;) {
        struct regex_match match = {length, length};
        if (regex_find(list->regex, value, from, filling->arena, &match) == REGEX_GAVE_UP || match.start < from ||
            match.end <= from)
            return errors_add(filling->errors, filling->at,
                              MSG("the dialect's list \"%s\" gave up on this line", list->name));
        size_t start = list->is_split ? from : match.start;
        size_t end = list->is_split ? match.start : match.end;
        from = match.end;
        if (start >= end)
            continue;
        const char *item = regex_group(&match, "item");
        item = item ? item : arena_text_part(filling->arena, value + start, end - start);
        buffer_add(out, count++ > 0 ? list->joint : "");
        if (!item || !add_filtered(out, item, filters + 1, filling))
            return false;
    }
    return true;
}

static bool add_meaning(struct buffer *out, const char *value, const struct term *const *filters,
                        const struct filling *filling)
{
    const struct term *table = *filters;
    const char *meaning = table_find(&table->meanings, language_spelt_out(filling->language, value, filling->arena));
    if (meaning && !filters[1]) {
        buffer_add(out, meaning);
        return true;
    }
    if (meaning || table->keeps_others)
        return add_filtered(out, meaning ? meaning : value, filters + 1, filling);
    struct suggestion suggestion = {.typed = value};
    for (size_t i = 0; i < table->words.count; i++)
        suggestion_offer(&suggestion, table->words.words[i]);
    return errors_add_unknown(filling->errors, filling->at, MSG_TEXT(table->name), suggestion);
}

static bool add_filtered(struct buffer *out, const char *value, const struct term *const *filters,
                         const struct filling *filling)
{
    if (!*filters)
        add_value(out, value);
    else if ((*filters)->kind == TERM_QUOTED)
        log_write_quoted(out, value);
    else if ((*filters)->kind == TERM_VERBATIM)
        buffer_add(out, value);
    else
        return ((*filters)->kind == TERM_LIST ? add_list : add_meaning)(out, value, filters, filling);
    return true;
}

static const char *value_of(const struct template *hole, const struct filling *filling)
{
    const char *value = regex_group(filling->match, hole->text);
    return value ? value : table_find(filling->remembered, hole->text);
}

/* The option's last piece if one of its holes has no value; else its first. */
static const struct template *enter_option(const struct template *option, const struct filling *filling)
{
    bool is_whole = true;
    const struct template *piece = option;
    for (; piece->kind != PIECE_OPTION_END; piece = piece->next)
        is_whole = is_whole && (piece->kind != PIECE_HOLE || value_of(piece, filling));
    return is_whole ? option : piece;
}

const char *template_fill(const struct template *template, const struct filling *filling)
{
    struct buffer line = {0};
    bool is_sound = true;
    for (const struct template *piece = template; piece && is_sound; piece = piece->next) {
        const char *value = piece->kind == PIECE_HOLE ? value_of(piece, filling) : NULL;
        if (piece->kind == PIECE_TEXT)
            buffer_add(&line, piece->text);
        else if (piece->kind == PIECE_OPTION)
            piece = enter_option(piece, filling);
        else if (value)
            is_sound = add_filtered(&line, value, piece->filters, filling);
        else if (piece->kind == PIECE_HOLE)
            is_sound = errors_add_with_cause(filling->errors, filling->at, NULL,
                                             MSG("this line does not say which %s is meant", piece->text));
    }
    const char *text = buffer_finish(&line, filling->arena);
    return is_sound ? text : NULL;
}
