/* The event log. What stands above its header, such as a mail's greeting, follows it as comments. */
#include "base/text/buffer.h"
#include "base/text/utf8.h"
#include "read/format.h"
#include "record/log_parser.h"

#include <string.h>

struct log_state {
    bool has_header;
    struct buffer preamble; /* its lines, each ended by a NUL */
    size_t preamble_given;
};

/* Where the version stands if this line is the header. A greeting may start with the same word. */
static const char *find_version(const char *line)
{
    const char *name = common_verbs[COMMON_HEADER].name;
    line = utf8_skip_blanks(line);
    if (!text_starts_with(line, name))
        return NULL;
    const char *version = utf8_skip_blanks(line + strlen(name));
    const char *rest = version + strspn(version, "0123456789.");
    bool is_header = (text_is_digit(*version) || rest == version) && strchr("#\n", *utf8_skip_blanks(rest));
    return is_header ? version : NULL;
}

static bool recognise(const char *text)
{
    for (const char *line = text; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (find_version(line))
            return true;
    }
    return false;
}

static inline struct scanner scan_line(struct reader *reader, const char *line)
{
    struct position at = text_stream_position(reader->stream);
    at.column = 1;
    return (struct scanner){
        line, &reader->scratch, reader->context->errors, at, line, utf8_is_plain(line, strlen(line))};
}

static enum read_result read_header(struct reader *reader, struct statement *statement)
{
    struct log_state *state = reader->state;
    const char *line = text_stream_line(reader->stream);
    for (; line && !find_version(line); line = text_stream_line(reader->stream)) {
        if (*utf8_skip_blanks(line))
            buffer_add_part(&state->preamble, line, strlen(line) + 1);
    }
    if (state->preamble.failed)
        errors_out_of_memory(reader->context->errors);
    if (!line)
        return READ_ABORTED;
    state->has_header = true;
    struct scanner scanner = scan_line(reader, line);
    *statement = (struct statement){.verb = &common_verbs[COMMON_HEADER], .at = scanner_position(&scanner)};
    scanner.cursor = find_version(line);
    return log_parse_arguments(&scanner, statement) ? READ_STATEMENT : READ_ABORTED;
}

static enum read_result give_preamble(struct reader *reader, struct statement *statement)
{
    struct log_state *state = reader->state;
    const char *line = state->preamble.bytes + state->preamble_given;
    state->preamble_given += strlen(line) + 1;
    line = utf8_skip_blanks(line);
    *statement = (struct statement){
        .verb = &common_verbs[COMMON_COMMENT],
        .at = text_stream_position(reader->stream),
        .comment = *line == '#' ? line + 1 : arena_format(&reader->scratch, " %s", line),
    };
    return READ_STATEMENT;
}

static bool ends_like_a_file_name(const char *text)
{
    const char *dot = strrchr(text, '.');
    return dot && dot[1] && !strpbrk(dot, " 0123456789");
}

/* A statement such as "scenario" takes the rest of its line, and later errors quote that. If a line's end was lost,
 * the rest may be the enemy's statement. */
static bool may_hold_another_line(struct reader *reader, const struct statement *statement, const char *line)
{
    size_t last = verb_field_count(statement->verb) - 1;
    if (statement->verb->role != ROLE_COMMON || statement->verb->code < COMMON_RULESET ||
        statement_is(statement, COMMON_UNMATCHED) || statement->verb->fields[last].type != FIELD_TEXT)
        return false;
    const char *value = statement->arguments[last].items->text;
    const char *start = strstr(line, value);
    if (ends_like_a_file_name(value) || (start && start > line && start[-1] == '"'))
        return false;
    for (const struct verb *verb = reader->grammar->verbs; verb->name; verb++) {
        const char *found = verb_names_units(verb) ? strstr(value, verb->name) : NULL;
        if (!found)
            continue;
        struct errors ignored = {.arena = &reader->scratch};
        struct scanner scanner = {found, &reader->scratch, &ignored, statement->at};
        struct statement second = {0};
        if (log_parse_line(&scanner, reader->grammar, &second))
            return true;
    }
    return false;
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    const struct log_state *state = reader->state;
    if (!state->has_header)
        return read_header(reader, statement);
    if (state->preamble_given < state->preamble.length)
        return give_preamble(reader, statement);
    const char *line = text_stream_line(reader->stream);
    if (!line)
        return READ_END;
    struct scanner scanner = scan_line(reader, line);
    if (!reader->game.grammar && !reader_prepare_for_verb(reader, utf8_skip_blanks(line)))
        return READ_ABORTED;
    size_t first_error = scanner.errors->count;
    if (!log_parse_next_line(&scanner, reader->grammar, &reader->verbs, statement)) {
        errors_show_line(scanner.errors, first_error, scanner.at, line, strlen(line));
        return READ_ERROR;
    }
    if (reader->context->audience == FOR_ONE_SIDE && may_hold_another_line(reader, statement, line)) {
        errors_add(scanner.errors, statement->at,
                   MSG("two statements seem to share this line; if it holds one, put its last value in quotes"));
        return READ_ERROR;
    }
    statement->source_line = line;
    return READ_STATEMENT;
}

static void close_log(struct reader *reader)
{
    struct log_state *state = reader->state;
    buffer_free(&state->preamble);
}

const struct format log_format = {N_("an event log"), sizeof(struct log_state), recognise, next,
                                  .close = close_log, .is_typed = true};
