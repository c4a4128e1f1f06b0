/* The XML saved game. The parser pushes and a reader is pulled, so the elements of one block of text
 * wait in a queue. */
#include "base/text/utf8.h"
#include "base/xml/xml_parser.h"
#include "read/format.h"
#include "record/lone_value.h"

#include <string.h>

enum { PIECE_BYTES = 16 << 10 };

enum entry_kind { ENTRY_ELEMENT, ENTRY_COMMENT, ENTRY_BLANK, ENTRY_MISPLACED };

struct entry {
    enum entry_kind kind;
    struct xml_tag tag;
    const char *text; /* a comment, or the id of what is wrong */
    struct entry *next;
};

/* The field that an attribute was found to be. The next element is mostly of the same kind. */
struct known_field {
    const struct verb *verb;
    const char *name; /* the parser's */
    size_t place;
};

struct xml_state {
    struct xml_parser *parser;
    struct arena arena; /* owns the queue */
    struct entry *first;
    struct entry *last;
    struct buffer text; /* of the open <comment> */
    size_t line_ends;   /* elsewhere, since the last tag */
    bool has_stray_text;
    struct buffer early_comments;
    struct known_field known[LIMIT_FIELDS]; /* by the place of an attribute in its tag */
    const char *unfed;
    size_t unfed_length;
    size_t silent_bytes; /* fed since the last entry */
    bool is_in_root;
    bool is_in_comment;
    bool is_done;
    bool is_broken;
};

static bool recognise(const char *text)
{
    text += strspn(text, " \t\n");
    return text_starts_with(text, "<?xml") || text_starts_with(text, "<!") ||
           (*text == '<' && text_starts_with(text + 1, common_verbs[COMMON_HEADER].name));
}

static void enqueue_entry(struct xml_state *state, enum entry_kind kind, const struct xml_tag *tag, const char *text)
{
    struct entry *entry = arena_take(&state->arena, sizeof *entry);
    if (!entry)
        return;
    entry->kind = kind;
    entry->tag = *tag;
    entry->text = text;
    entry->next = NULL;
    *(state->first ? &state->last->next : &state->first) = entry;
    state->last = entry;
    state->silent_bytes = 0;
}

static void enqueue(struct xml_state *state, enum entry_kind kind, const char *text)
{
    enqueue_entry(state, kind, &(struct xml_tag){.at = xml_parser_position(state->parser)}, text);
}

/* A log has one line to a comment. */
static void enqueue_comment(struct xml_state *state, const char *text)
{
    do {
        size_t length = strcspn(text, "\r\n");
        enqueue(state, ENTRY_COMMENT, arena_text_part(&state->arena, text, length));
        text += length;
    } while (*text && *++text);
}

/* Between statements, an empty line is kept and any other text is a mistake. */
static inline void flush_text(struct xml_state *state)
{
    if (state->has_stray_text)
        enqueue(state, ENTRY_MISPLACED, N_("text belongs in an attribute or in <comment>"));
    for (size_t i = 1; i < state->line_ends && !state->has_stray_text; i++)
        enqueue(state, ENTRY_BLANK, NULL);
    state->line_ends = 0;
    state->has_stray_text = false;
}

static void on_start(void *user, const struct xml_tag *tag)
{
    struct xml_state *state = user;
    if (tag->depth > 1) {
        enqueue(state, ENTRY_MISPLACED, N_("statements do not nest; this element belongs directly in the root"));
        return;
    }
    flush_text(state);
    state->is_in_root = true;
    state->is_in_comment = tag->depth == 1 && text_same(tag->name, common_verbs[COMMON_COMMENT].name);
    if (!state->is_in_comment)
        enqueue_entry(state, ENTRY_ELEMENT, tag, NULL);
    if (tag->depth == 0 && state->early_comments.length > 0)
        enqueue_comment(state, buffer_text(&state->early_comments));
}

static void on_end(void *user, int depth)
{
    struct xml_state *state = user;
    if (depth == 1 && state->is_in_comment) {
        enqueue_comment(state, buffer_text(&state->text));
        buffer_truncate(&state->text, 0);
        state->is_in_comment = false;
    } else if (depth <= 1) {
        flush_text(state);
    }
}

static void on_text(void *user, const char *text, size_t length)
{
    struct xml_state *state = user;
    if (state->is_in_comment) {
        buffer_add_part(&state->text, text, length);
        return;
    }
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n')
            state->line_ends++;
        else if (text[i] != ' ' && text[i] != '\t')
            state->has_stray_text = true;
    }
}

static void on_comment(void *user, const char *text)
{
    struct xml_state *state = user;
    if (!state->is_in_root) {
        buffer_format(&state->early_comments, "%s\n", text);
        return;
    }
    if (!state->is_in_comment)
        flush_text(state);
    enqueue_comment(state, text);
}

/* What the parser says of damaged XML may quote it. */
static bool parse(struct reader *reader, const char *text, size_t length)
{
    const struct xml_state *state = reader->state;
    struct errors *errors = reader->context->errors;
    size_t first_error = errors->count;
    bool is_parsed = xml_parser_feed(state->parser, text, length);
    if (reader->context->audience == FOR_ONE_SIDE)
        errors_withhold(errors, first_error, false);
    return is_parsed;
}

static bool feed(struct reader *reader)
{
    struct xml_state *state = reader->state;
    if (state->unfed_length == 0)
        state->unfed = text_stream_block(reader->stream, &state->unfed_length);
    if (!state->unfed) {
        state->is_done = true;
        return !text_stream_failed(reader->stream) && parse(reader, NULL, 0);
    }
    size_t length = state->unfed_length < PIECE_BYTES ? state->unfed_length : PIECE_BYTES;
    state->silent_bytes += length;
    if (state->silent_bytes > LIMIT_LINE_BYTES)
        return errors_add(reader->context->errors, xml_parser_position(state->parser),
                          MSG("the statement is longer than the limit of %d MiB", LIMIT_LINE_BYTES >> 20));
    state->unfed += length;
    state->unfed_length -= length;
    return parse(reader, state->unfed - length, length);
}

static void fill_queue(struct reader *reader)
{
    static const struct xml_handler handler = {on_start, on_end, on_text, on_comment};
    struct xml_state *state = reader->state;
    struct errors *errors = reader->context->errors;
    if (!state->parser &&
        (state->parser = xml_parser_create(&handler, state, text_stream_position(reader->stream).file, errors)))
        xml_parser_keep_tags(state->parser, &state->arena);
    arena_clear(&state->arena);
    while (!state->first && !state->is_done && !state->is_broken)
        state->is_broken = !state->parser || !feed(reader);
    if (state->arena.failed || state->text.failed || state->early_comments.failed) {
        errors_out_of_memory(errors);
        state->first = NULL;
        state->is_broken = true;
    }
}

static bool bind_field(struct scanner *scanner, const struct field *field, struct argument *argument)
{
    return argument->count > 0 ? field_report_repeated(field, scanner->at, scanner->errors)
                               : lone_value_read(scanner, field, argument, MSG("the end of the attribute"));
}

/* A comment keeps its tabs and other blanks, as it does in a log, but must stay on one line. NULL when memory runs
 * out. */
static const char *tidy_value(struct arena *arena, struct xml_attribute attribute)
{
    if (attribute.is_plain || utf8_is_plain(attribute.value, strlen(attribute.value)) ||
        (text_same(attribute.name, common_verbs[COMMON_COMMENT].name) && !strpbrk(attribute.value, "\r\n")))
        return attribute.value;
    return scanner_tidy(arena, attribute.value);
}

static struct argument *find_field(struct known_field *known, struct statement *statement, const char *name,
                                   const struct field **field)
{
    if (known->verb == statement->verb && known->name == name) {
        *field = &known->verb->fields[known->place];
        return &statement->arguments[known->place];
    }
    int place = verb_find_field(statement->verb, name);
    if (place >= 0)
        *known = (struct known_field){statement->verb, name, (size_t)place};
    return statement_find_field(statement, name, field);
}

static bool bind_attribute(struct reader *reader, struct xml_attribute attribute, struct known_field *known,
                           struct statement *statement)
{
    if (!(attribute.value = tidy_value(&reader->scratch, attribute)))
        return false;
    struct scanner scanner = {attribute.value, &reader->scratch, reader->context->errors, statement->at};
    const struct field *field = NULL;
    struct argument *argument = find_field(known, statement, attribute.name, &field);
    if (argument)
        return bind_field(&scanner, field, argument);
    if (text_same(attribute.name, common_verbs[COMMON_COMMENT].name)) {
        statement->comment = attribute.value;
        return true;
    }
    const char *names[LIMIT_FIELDS + MARK_COUNT + 1] = {0};
    for (size_t i = 0; (field = statement_field_at(statement, i)); i++)
        names[i] = field->name;
    return errors_add_not_among(scanner.errors, statement->at, MSG("attribute"), attribute.name, names);
}

static bool bind_element(struct reader *reader, const struct xml_tag *tag, struct statement *statement)
{
    struct xml_state *state = reader->state;
    struct errors *errors = reader->context->errors;
    if (!reader->game.grammar && tag->depth > 0 && !reader_prepare_for_verb(reader, tag->name))
        return false;
    statement->verb = tag->depth == 0 ? &common_verbs[COMMON_HEADER]
                                      : verb_index_find(&reader->verbs, reader->grammar, tag->name, strlen(tag->name),
                                                        &reader->scratch);
    if (!statement->verb)
        return grammar_report_unknown_verb(reader->grammar, tag->name, tag->at, errors);
    if (tag->depth == 0 && !text_same(statement->verb->name, tag->name))
        return errors_add(errors, tag->at,
                          MSG("unknown format: this XML starts with <%.80s>, but a saved game with <%s>", tag->name,
                              statement->verb->name));
    for (size_t i = 0; i < tag->attribute_count; i++) {
        if (!bind_attribute(reader, tag->attributes[i], &state->known[i % LIMIT_FIELDS], statement))
            return false;
    }
    return statement_check_complete(statement, tag->at, errors);
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct xml_state *state = reader->state;
    if (!state->first)
        fill_queue(reader);
    const struct entry *entry = state->first;
    if (!entry)
        return state->is_broken ? READ_ABORTED : READ_END;
    state->first = entry->next;
    statement_clear(statement);
    statement->at = entry->tag.at;
    if (entry->kind == ENTRY_MISPLACED) {
        errors_add_with_cause(reader->context->errors, entry->tag.at, NULL, MSG_MARKED(entry->text));
        return READ_ERROR;
    }
    if (entry->kind != ENTRY_ELEMENT) {
        statement->verb = &common_verbs[entry->kind == ENTRY_COMMENT ? COMMON_COMMENT : COMMON_BLANK];
        statement->comment = entry->text;
        return READ_STATEMENT;
    }
    if (bind_element(reader, &entry->tag, statement))
        return READ_STATEMENT;
    return entry->tag.depth == 0 ? READ_ABORTED : READ_ERROR;
}

static void close_xml(struct reader *reader)
{
    struct xml_state *state = reader->state;
    xml_parser_free(state->parser);
    arena_free(&state->arena);
    buffer_free(&state->text);
    buffer_free(&state->early_comments);
}

const struct format xml_format = {N_("an XML saved game"), sizeof(struct xml_state), recognise, next,
                                  .close = close_xml,      .is_typed = true};
