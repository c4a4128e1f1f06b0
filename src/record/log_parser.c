#include "record/log_parser.h"

static bool report_unknown_key(struct scanner *scanner, const struct statement *statement, const char *key,
                               struct position at)
{
    const char *keys[LIMIT_FIELDS + MARK_COUNT + 1] = {0};
    size_t count = 0;
    const struct field *field = NULL;
    for (size_t i = 0; (field = statement_field_at(statement, i)); i++) {
        if (field->style & FIELD_KEYED)
            keys[count++] = field->name;
    }
    if (count == MARK_COUNT && !suggestion_among(key, keys).best)
        return errors_add(scanner->errors, at,
                          MSG("\"%s\" takes nothing more, but \"%.80s\" follows", statement->verb->name, key));
    return errors_add_not_among(scanner->errors, at, MSG("key"), key, keys);
}

/* key = name "=" value | [ "~" ] flag */
static bool parse_key(struct scanner *scanner, struct statement *statement)
{
    struct position at = scanner_position(scanner);
    bool is_estimated = scanner_accept(scanner, '~');
    const char *key = scanner_word(scanner);
    if (!key || !*key)
        return key && scanner_expected(scanner, MSG("a key or the end of the line"));
    const struct field *field = NULL;
    struct argument *argument = statement_find_field(statement, key, &field);
    if (!argument || !(field->style & FIELD_KEYED))
        return report_unknown_key(scanner, statement, key, at);
    if (argument->count > 0)
        return field_report_repeated(field, at, scanner->errors);
    argument->is_estimated = is_estimated;
    if (scanner_accept(scanner, '='))
        return scanner_argument(scanner, field, argument);
    if (field->type != FIELD_FLAG)
        return errors_add_with_cause(scanner->errors, at, NULL,
                                     MSG("\"%s\" needs a value: %s=...", field->name, field->name));
    return ARENA_APPEND(scanner->arena, argument->items, argument->count, (struct item){0});
}

bool log_parse_keys(struct scanner *scanner, struct statement *statement)
{
    while (!scanner_at_end(scanner)) {
        if (!parse_key(scanner, statement))
            return false;
    }
    if (*scanner->cursor == '#')
        statement->comment = scanner->cursor + 1;
    return true;
}

/* As the time is in "start saved". A field that takes words gets the word, even if a flag has that name. */
static bool is_left_out_before_flag(const struct scanner *scanner, struct statement *statement,
                                    const struct field *field)
{
    enum { TAKE_WORDS = 1 << FIELD_WORD | 1 << FIELD_TEXT | 1 << FIELD_CHOICE | 1 << FIELD_UNIT | 1 << FIELD_CELL };
    if (!(field->style & FIELD_OPTIONAL) || (TAKE_WORDS >> field->type & 1) || !text_is_letter(*scanner->cursor))
        return false;
    struct scanner ahead = *scanner;
    const char *word = scanner_word(&ahead);
    const struct field *named = NULL;
    return word && statement_find_field(statement, word, &named) && named->type == FIELD_FLAG;
}

/* arguments = { value } { key } [ "#" comment ] */
bool log_parse_arguments(struct scanner *scanner, struct statement *statement)
{
    const struct field *fields = statement->verb->fields;
    for (size_t i = 0; *scanner->cursor && i < LIMIT_FIELDS && fields[i].name && !(fields[i].style & FIELD_KEYED);
         i++) {
        if (is_left_out_before_flag(scanner, statement, &fields[i]))
            break;
        if (!scanner_argument_if_any(scanner, &fields[i], &statement->arguments[i]))
            return false;
    }
    return (!*scanner->cursor || log_parse_keys(scanner, statement)) &&
           (!statement_find_lack(statement) ||
            statement_check_complete(statement, scanner_position(scanner), scanner->errors));
}

static bool report_no_verb(struct scanner *scanner, const struct grammar *grammar, const char *word, size_t length)
{
    const char *name = arena_text_part(scanner->arena, word, length);
    if (!name || !*name)
        return name && scanner_expected(scanner, MSG("a verb"));
    return grammar_report_unknown_verb(grammar, name, scanner->at, scanner->errors);
}

bool log_parse_next_line(struct scanner *scanner, const struct grammar *grammar, struct verb_index *verbs,
                         struct statement *statement)
{
    statement_clear(statement);
    statement->at = scanner_position(scanner);
    if (!*scanner->cursor || *scanner->cursor == '#') {
        statement->verb = &common_verbs[*scanner->cursor ? COMMON_COMMENT : COMMON_BLANK];
        return log_parse_arguments(scanner, statement);
    }
    const char *word = NULL;
    size_t length = scanner_word_in_place(scanner, &word);
    statement->verb = verb_index_find(verbs, grammar, word, length, scanner->arena);
    return statement->verb ? log_parse_arguments(scanner, statement) : report_no_verb(scanner, grammar, word, length);
}

bool log_parse_line(struct scanner *scanner, const struct grammar *grammar, struct statement *statement)
{
    return log_parse_next_line(scanner, grammar, &(struct verb_index){0}, statement);
}
