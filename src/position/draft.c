#include "position/draft.h"

#include "record/hex_fields.h"
#include "record/log_parser.h"
#include "record/log_writer.h"
#include "record/lone_value.h"

enum { MOST_LINES_FOLLOWED = 5000 };

const char draft_setup_comment[] = " The game so far ends here. Changes to its position follow.";
const char draft_play_comment[] = " The play in question follows.";

bool draft_refuse(const struct draft *draft, const struct message *message)
{
    return errors_add(draft->errors, request_position(), message);
}

static size_t find_comment(const struct draft *draft, const char *comment)
{
    for (size_t line = draft->count; line-- > 0;) {
        const struct statement *statement = draft_at(draft, line);
        if (statement_is(statement, COMMON_COMMENT) && strstr(statement->comment, comment))
            return line;
    }
    return NO_LINE;
}

size_t draft_setup_end(const struct draft *draft)
{
    return find_comment(draft, draft_play_comment);
}

size_t draft_head_end(const struct draft *draft)
{
    size_t line = 0;
    for (size_t end = draft_setup_end(draft); line < end && draft_at(draft, line)->verb->role == ROLE_COMMON &&
                                              !statement_is(draft_at(draft, line), COMMON_SCENARIO);)
        line++;
    return line;
}

size_t draft_setup_start(const struct draft *draft)
{
    size_t line = find_comment(draft, draft_setup_comment);
    return line < draft_setup_end(draft) ? line + 1 : 0;
}

size_t draft_play_end(const struct draft *draft)
{
    size_t line = draft_find_last(draft, draft_verb(draft, VERB_UNFINISHED), draft->count);
    return line == NO_LINE ? draft->count : line;
}

const struct verb *draft_verb(const struct draft *draft, int code)
{
    const struct verb *verb = draft->game.grammar->verbs;
    while (verb->name && verb->code != code)
        verb++;
    return verb;
}

size_t draft_find_last(const struct draft *draft, const struct verb *verb, size_t end)
{
    while (end-- > 0) {
        if (draft_at(draft, end)->verb == verb)
            return end;
    }
    return NO_LINE;
}

struct statement *draft_insert(struct draft *draft, size_t line, const struct verb *verb)
{
    struct draft_line *added = arena_alloc(draft->errors->arena, sizeof *added);
    if (!added || !ARENA_PUSH(draft->errors->arena, draft->lines, draft->count, draft->capacity, added))
        return NULL;
    for (size_t i = draft->count - 1; i > line; i--)
        draft->lines[i] = draft->lines[i - 1];
    draft->lines[line] = added;
    added->statement.verb = verb;
    return &added->statement;
}

struct statement *draft_change(struct draft *draft, size_t line)
{
    draft->lines[line]->text = NULL;
    return &draft->lines[line]->statement;
}

void draft_remove(struct draft *draft, size_t line)
{
    draft->count--;
    for (size_t i = line; i < draft->count; i++)
        draft->lines[i] = draft->lines[i + 1];
}

bool draft_type(const struct draft *draft, struct statement *statement, int field, const char *typed)
{
    struct arena *arena = draft->errors->arena;
    const char *tidy = scanner_tidy(arena, typed);
    const char *text = tidy ? text_trim(arena_text(arena, tidy), " ") : NULL;
    statement->arguments[field] = (struct argument){0};
    return text && (!*text || lone_value_read(&(struct scanner){text, arena, draft->errors, request_position()},
                                              &statement->verb->fields[field], &statement->arguments[field],
                                              MSG("the end of the value")));
}

bool draft_add_item(const struct draft *draft, struct argument *argument, struct item item)
{
    size_t capacity = argument->count;
    return ARENA_PUSH(draft->errors->arena, argument->items, argument->count, capacity, item);
}

bool draft_set_item(const struct draft *draft, struct argument *argument, struct item item)
{
    *argument = (struct argument){0};
    return draft_add_item(draft, argument, item);
}

bool item_is_unit(const struct item *item, const char *id)
{
    return item->form == UNIT_BY_ID && text_same(item->text, id);
}

bool argument_lists_unit(const struct argument *units, const char *id)
{
    for (size_t i = 0; i < units->count; i++) {
        if (item_is_unit(&units->items[i], id))
            return true;
    }
    return false;
}

void argument_remove_item(struct argument *argument, size_t index)
{
    argument->count--;
    memmove(argument->items + index, argument->items + index + 1, (argument->count - index) * sizeof *argument->items);
}

static bool spell(const struct draft *draft, struct draft_line *line)
{
    struct buffer text = {0};
    log_write_statement(&text, &line->statement);
    line->text = buffer_finish(&text, draft->errors->arena);
    return line->text != NULL;
}

static bool read_again(const struct draft *draft, struct draft_line *line)
{
    struct arena *arena = draft->errors->arena;
    size_t length = strlen(line->text) - 1;
    if (length >= LIMIT_LINE_BYTES)
        return draft_refuse(draft, MSG("that is too long for one line of a log"));
    const char *text = arena_text_part(arena, line->text, length);
    if (!text || !log_parse_line(&(struct scanner){text, arena, draft->errors, request_position()}, draft->game.grammar,
                                 &line->statement))
        return false;
    const struct argument *step = &line->statement.marks[MARK_STEP];
    line->statement.at.step = step->count > 0 ? step->items->number : 0;
    return true;
}

bool draft_settle(struct draft *draft)
{
    for (size_t i = 0; i < draft->count; i++) {
        struct draft_line *line = draft->lines[i];
        if (!line->text && !(statement_check_complete(&line->statement, request_position(), draft->errors) &&
                             spell(draft, line) && read_again(draft, line)))
            return false;
        line->statement.at = (struct position){draft->path, (int)i + 1, 1, line->statement.at.step};
        line->statement.source_line = NULL;
    }
    return true;
}

void draft_write(const struct draft *draft, size_t end, struct buffer *out)
{
    for (size_t i = 0; i < end; i++)
        buffer_add(out, draft->lines[i]->text);
}

static bool keep(struct draft *draft, const struct statement *statement)
{
    struct statement *kept = draft_insert(draft, draft->count, statement->verb);
    if (kept)
        *kept = *statement;
    return kept && statement_keep(kept, draft->errors->arena) && spell(draft, draft->lines[draft->count - 1]);
}

static bool mark_play(struct draft *draft)
{
    size_t line = 0;
    for (size_t end = draft_play_end(draft); line < end && !verb_moves_clock(draft_at(draft, line)->verb);)
        line++;
    struct statement *comment = draft_insert(draft, line, &common_verbs[COMMON_COMMENT]);
    if (comment)
        comment->comment = draft_play_comment;
    return comment != NULL;
}

bool draft_read(struct draft *draft, struct text_stream *stream, const struct read_context *context)
{
    struct reader *reader = reader_open(stream, context);
    struct statement statement = {0};
    draft->is_all_typed = true;
    for (enum read_result result; reader && (result = reader_next(reader, &statement)) < READ_END;) {
        if (result == READ_STATEMENT && !keep(draft, &statement))
            break;
        draft->is_all_typed = draft->is_all_typed && reader_author(reader) == AUTHOR_PERSON;
    }
    if (reader)
        draft->game = reader_game(reader);
    reader_close(reader);
    if (!draft->game.grammar && errors_count(draft->errors) == 0)
        draft->game = game_find(context->games, (struct game_request){DEFAULT_GAME}, draft->errors);
    if (!draft->game.grammar || errors_count(draft->errors) > 0)
        return false;
    if (!draft->game.grammar->hex)
        return draft_refuse(draft, MSG("only a game on hexes can be set up here"));
    draft->was_marked = draft_setup_end(draft) != NO_LINE;
    return (draft->was_marked || mark_play(draft)) && draft_settle(draft);
}

/* Such a line means the same wherever it stands, and has no bearing on how others are read. */
static bool is_plain(const struct draft *draft, size_t line)
{
    const struct verb *verb = draft_at(draft, line)->verb;
    return verb && verb->role != ROLE_COMMON;
}

bool draft_follow(struct draft *draft, const char *text)
{
    size_t first = 0;
    size_t end = draft->count;
    size_t length = 0;
    for (; first < end && strncmp(text, draft->lines[first]->text, length = strlen(draft->lines[first]->text)) == 0;
         first++)
        text += length;
    size_t rest = strlen(text);
    for (; end > first && (length = strlen(draft->lines[end - 1]->text)) <= rest; end--, rest -= length) {
        if (memcmp(text + rest - length, draft->lines[end - 1]->text, length) != 0 ||
            (rest > length && text[rest - length - 1] != '\n'))
            break;
    }
    if (first <= draft_head_end(draft) || end - first > MOST_LINES_FOLLOWED)
        return false;
    for (; end > first; end--) {
        if (!is_plain(draft, first))
            return false;
        draft_remove(draft, first);
    }
    for (size_t line = first; rest > 0; line++, text += length, rest -= length) {
        length = strcspn(text, "\n") + 1;
        if (length > rest || line - first == MOST_LINES_FOLLOWED || !draft_insert(draft, line, NULL) ||
            !(draft->lines[line]->text = arena_text_part(draft->errors->arena, text, length)) ||
            !read_again(draft, draft->lines[line]) || !is_plain(draft, line))
            return false;
    }
    return draft_settle(draft);
}

bool draft_stands_alone(const struct draft *draft)
{
    return draft->is_all_typed && draft_find_last(draft, &common_verbs[COMMON_SCENARIO], draft->count) == NO_LINE &&
           draft_find_last(draft, &common_verbs[COMMON_SAVE], draft->count) == NO_LINE;
}
