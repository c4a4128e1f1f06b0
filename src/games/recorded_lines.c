#include "games/recorded_lines.h"

#include "base/text/utf8.h"
#include "record/log_writer.h"

#include <string.h>

enum { QUOTED_BYTES = 400 };

/* The last line at one position, or the last there that names one unit. All that is worked out from one save has the same
 * position. */
struct line_entry {
    const struct recorded_line *last;
    size_t count;
};

static const char *quote(const struct statement *statement, bool is_secret, struct arena *arena)
{
    /* Nobody typed the step of a log, and its ids are a machine's. */
    if (statement->at.step > 0 && !statement->source_line)
        return "";
    struct buffer text = {0};
    if (statement->source_line && !is_secret) {
        buffer_add(&text, statement->source_line + strspn(statement->source_line, " \t"));
    } else {
        struct statement bare = *statement;
        bare.comment = NULL;
        log_write_statement(&text, &bare);
    }
    const char *start = buffer_text(&text);
    const char *end = start;
    while (*end && *end != '\n' && end - start < QUOTED_BYTES)
        utf8_next(&end);
    bool is_cut = *end && *end != '\n';
    buffer_truncate(&text, (size_t)(end - start));
    buffer_add(&text, is_cut ? "..." : "");
    return buffer_finish(&text, arena);
}

/* `id` may be NULL. */
static uint64_t key_of(struct position at, const char *id)
{
    enum { STEP_SHIFT = 32 };
    return (text_hash(at.file ? at.file : "") + (uint64_t)at.line + ((uint64_t)at.step << STEP_SHIFT)) ^
           (id ? 3 * text_hash(id) : 0);
}

bool recorded_line_is_at(const struct recorded_line *line, struct position at)
{
    return line->at.line == at.line && line->at.step == at.step && text_equal(line->at.file, at.file);
}

struct id_cursor {
    size_t field, item;
};

/* The next word among a statement's plain arguments that may be a unit's id; NULL after the last. */
static const char *next_id(const struct statement *statement, struct id_cursor *cursor)
{
    const struct field *fields = statement->verb->fields;
    for (; cursor->field < LIMIT_FIELDS && fields[cursor->field].name; cursor->field++, cursor->item = 0) {
        const struct field *field = &fields[cursor->field];
        const struct argument *argument = &statement->arguments[cursor->field];
        bool holds_ids = (field->type == FIELD_UNIT || field->type == FIELD_WORD) && !(field->style & FIELD_KEYED);
        while (holds_ids && cursor->item < argument->count) {
            const struct item *item = &argument->items[cursor->item++];
            if (item->form == UNIT_BY_ID && item->text)
                return item->text;
        }
    }
    return NULL;
}

static void enter(struct recorded_lines *lines, const struct recorded_line *line, const char *id)
{
    struct line_entry *entry = table_obtain_number(&lines->by_key, lines->arena, key_of(line->at, id), sizeof *entry);
    if (entry)
        *entry = (struct line_entry){line, entry->count + 1};
}

struct recorded_line *recorded_lines_add(struct recorded_lines *lines, const struct statement *statement,
                                         bool is_secret)
{
    struct recorded_line *line = arena_alloc(lines->arena, sizeof *line);
    if (!line)
        return NULL;
    *line = (struct recorded_line){statement->at, quote(statement, is_secret, lines->arena)};
    enter(lines, line, NULL);
    struct id_cursor cursor = {0};
    for (const char *id; (id = next_id(statement, &cursor));)
        enter(lines, line, id);
    return line;
}

static const struct line_entry *find_entry(const struct recorded_lines *lines, struct position at, const char *id)
{
    const struct line_entry *entry = table_find_number(&lines->by_key, key_of(at, id));
    return entry && recorded_line_is_at(entry->last, at) ? entry : NULL;
}

const struct recorded_line *recorded_lines_find(const struct recorded_lines *lines, const struct finding *finding)
{
    const struct line_entry *entry =
        finding->unit_count > 0 ? find_entry(lines, finding->at, finding->units[0].id) : NULL;
    if (entry)
        return entry->last;
    entry = find_entry(lines, finding->at, NULL);
    return entry && entry->count == 1 && (finding->at.line > 0 || finding->at.step > 0) ? entry->last : NULL;
}
