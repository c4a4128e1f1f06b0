#include "record/builder.h"

#include "base/text/calendar.h"
#include "base/text/sentence.h"
#include "record/log_writer.h"
#include "record/scanner.h"

#include <inttypes.h>

enum { MOST_BYTES_BESIDE_TEXT = 64, MOST_THOUSANDTHS = (LIMIT_NUMBER + 1) * DECIMAL_SCALE - 1 };

#define TYPE(type) (1U << (type))

void builder_free(struct builder *builder)
{
    arena_free(&builder->scratch);
}

static void begin(struct builder *builder, const struct verb *verb, struct position at)
{
    arena_clear(&builder->scratch);
    statement_clear(&builder->statement);
    builder->statement.verb = verb;
    builder->statement.at = at;
    builder->most_bytes = 0;
    builder->wrapped = NULL;
    builder->has_failed = false;
}

/* For what no file can bring about. */
static void report_misuse(struct builder *builder)
{
    if (!builder->has_failed)
        errors_add(builder->errors, builder->statement.at,
                   MSG("a statement was built wrongly; this is a bug in hexlint"));
    builder->has_failed = true;
}

void build_begin(struct builder *builder, int code, struct position at)
{
    const struct verb *verb = builder->grammar->verbs;
    while (verb->name && verb->code != code)
        verb++;
    begin(builder, verb, at);
    if (!verb->name)
        report_misuse(builder);
}

void build_begin_common(struct builder *builder, enum common_verb verb, struct position at)
{
    begin(builder, &common_verbs[verb], at);
}

/* NULL if the statement has failed, or fails here because the field is of none of these types or has its value. */
static inline const struct field *open_field(struct builder *builder, int place, unsigned types)
{
    const struct statement *statement = &builder->statement;
    const struct field *field = place >= 0 && place < LIMIT_FIELDS ? &statement->verb->fields[place] : NULL;
    if (!field || !field->name || !(TYPE(field->type) & types)) {
        report_misuse(builder);
    } else if (!builder->has_failed && statement->arguments[place].count > 0 && !(field->style & FIELD_LIST)) {
        builder->has_failed = !field_report_repeated(field, statement->at, builder->errors);
    }
    return builder->has_failed ? NULL : field;
}

static inline void append(struct builder *builder, struct argument *argument, struct item item)
{
    if (argument == builder->wrapped && argument->items && argument->count < BUILD_VALUES_PER_LINE)
        argument->items[argument->count++] = item;
    else
        ARENA_APPEND(&builder->scratch, argument->items, argument->count, item);
    builder->most_bytes += MOST_BYTES_BESIDE_TEXT + (item.text ? 2 * strlen(item.text) : 0);
}

static inline void add(struct builder *builder, int field, struct item item)
{
    append(builder, &builder->statement.arguments[field], item);
}

static struct scanner scanner_of(struct builder *builder, const char *text)
{
    return (struct scanner){text, &builder->scratch, builder->errors, builder->statement.at};
}

/* In the scanner's words. `shown` is NULL if memory has run out. */
static void refuse(struct builder *builder, const struct field *field, const char *shown)
{
    struct scanner scanner = scanner_of(builder, shown);
    if (shown)
        scanner_expected_value(&scanner, field->type);
    builder->has_failed = true;
}

/* A stored record gets the English. If a name in it had to be tidied, so does every report. */
static struct item worded_item(struct builder *builder, const struct message *wording)
{
    const char *english = sentence_of(&builder->scratch, NULL, wording);
    const char *text = scanner_tidy(&builder->scratch, english);
    return (struct item){text, .wording = text && strcmp(text, english) == 0 ? message_keep(&builder->scratch, wording)
                                                                             : NULL};
}

void build_worded(struct builder *builder, int field, const struct message *wording)
{
    if (wording && open_field(builder, field, TYPE(FIELD_TEXT)))
        add(builder, field, worded_item(builder, wording));
}

static void add_name(struct builder *builder, int place, const struct field *field, struct item item)
{
    if (!*item.text)
        refuse(builder, field, "");
    else if ((item.text = scanner_tidy(&builder->scratch, item.text)))
        add(builder, place, item);
}

void build_word(struct builder *builder, int field, const char *word)
{
    const struct field *open = word ? open_field(builder, field, TYPE(FIELD_WORD) | TYPE(FIELD_CHOICE)) : NULL;
    if (!open)
        return;
    int place = open->type == FIELD_CHOICE ? text_index(open->choices, word) : -1;
    if (open->type == FIELD_WORD)
        add_name(builder, field, open, (struct item){word});
    else if (place >= 0)
        add(builder, field, (struct item){open->choices[place], place});
    else
        builder->has_failed =
            !errors_add_not_among(builder->errors, builder->statement.at, MSG_TEXT(open->name), word, open->choices);
}

void build_text(struct builder *builder, int field, const char *text)
{
    if (text && open_field(builder, field, TYPE(FIELD_TEXT)))
        add(builder, field, (struct item){scanner_tidy(&builder->scratch, text)});
}

void build_choice(struct builder *builder, int field, int place)
{
    const struct field *open = open_field(builder, field, TYPE(FIELD_CHOICE));
    int count = 0;
    while (open && count <= place && open->choices[count])
        count++;
    if (open && place >= 0 && place < count)
        add(builder, field, (struct item){open->choices[place], place});
    else
        report_misuse(builder);
}

static void add_number(struct builder *builder, int place, const struct field *field, int64_t number, int least,
                       int most)
{
    if (number < least || number > most || (field->is_bounded && (number < field->least || number > field->most)))
        refuse(builder, field, arena_format(&builder->scratch, "%" PRId64, number));
    else
        add(builder, place,
            (struct item){.number = (int)number, .most = field->type == FIELD_AMOUNT ? (int)number : 0});
}

void build_number(struct builder *builder, int field, int64_t number)
{
    const struct field *open =
        open_field(builder, field, TYPE(FIELD_NUMBER) | TYPE(FIELD_INTEGER) | TYPE(FIELD_AMOUNT));
    if (open)
        add_number(builder, field, open, number, open->type == FIELD_INTEGER ? -LIMIT_NUMBER : 0, LIMIT_NUMBER);
}

void build_amount(struct builder *builder, int field, int least, int most)
{
    const struct field *open = open_field(builder, field, TYPE(FIELD_AMOUNT));
    if (open && least == most)
        build_number(builder, field, least);
    else if (open && (least < 0 || least > most || most > LIMIT_NUMBER))
        refuse(builder, open, arena_format(&builder->scratch, "%d-%d", least, most));
    else if (open)
        add(builder, field, (struct item){.number = least, .most = most});
}

void build_decimal(struct builder *builder, int field, int thousandths)
{
    const struct field *open = open_field(builder, field, TYPE(FIELD_DECIMAL));
    if (open)
        add_number(builder, field, open, thousandths, -MOST_THOUSANDTHS, MOST_THOUSANDTHS);
}

void build_date(struct builder *builder, int field, int day)
{
    const struct field *open = open_field(builder, field, TYPE(FIELD_DATE));
    int last = 0;
    if (open && calendar_day(9999, 12, 31, &last))
        add_number(builder, field, open, day, 0, last);
}

void build_time(struct builder *builder, int field, int minutes)
{
    const struct field *open = open_field(builder, field, TYPE(FIELD_TIME));
    if (open)
        add_number(builder, field, open, minutes, 0, MINUTES_PER_DAY);
}

void build_cell(struct builder *builder, int field, int column, int row)
{
    const struct field *open = open_field(builder, field, TYPE(FIELD_CELL));
    /* A column of four digits would be read back as a hex's name. */
    if (open && (column < -LIMIT_NUMBER || column >= LIMIT_MAP_SIDE || row < -LIMIT_NUMBER || row > LIMIT_NUMBER))
        refuse(builder, open, arena_format(&builder->scratch, "%d,%d", column, row));
    else if (open)
        add(builder, field, (struct item){.x = column, .y = row});
}

void build_named_cell(struct builder *builder, int field, const char *name)
{
    const struct field *open = name ? open_field(builder, field, TYPE(FIELD_CELL)) : NULL;
    if (open)
        add_name(builder, field, open, (struct item){name, .x = -1, .y = -1});
}

void build_unit(struct builder *builder, int field, const char *id)
{
    const struct field *open = id ? open_field(builder, field, TYPE(FIELD_UNIT)) : NULL;
    const char *word = open ? scanner_tidy(&builder->scratch, id) : NULL;
    /* An id that needs quotes is read back as a name, which finds the unit too. */
    if (word && *word)
        add(builder, field, (struct item){word, .form = scanner_is_plain_word(word) ? UNIT_BY_ID : UNIT_BY_NAME});
    else if (word)
        refuse(builder, open, "");
}

void build_flag(struct builder *builder, int field, bool is_set)
{
    if (is_set && open_field(builder, field, TYPE(FIELD_FLAG)))
        add(builder, field, (struct item){0});
}

void build_typed(struct builder *builder, int field, const char *typed)
{
    const struct field *open = typed ? open_field(builder, field, ~TYPE(FIELD_FLAG)) : NULL;
    struct scanner scanner = scanner_of(builder, open ? scanner_tidy(&builder->scratch, typed) : NULL);
    if (!scanner.cursor)
        return;
    struct argument read = {0};
    builder->has_failed =
        !scanner_argument(&scanner, open, &read) ||
        !((scanner_at_end(&scanner) && !*scanner.cursor) || scanner_expected(&scanner, MSG("nothing more")));
    for (size_t i = 0; i < read.count && !builder->has_failed; i++)
        add(builder, field, read.items[i]);
    build_estimate(builder, field, read.is_estimated);
}

void build_estimate(struct builder *builder, int field, bool is_estimate)
{
    struct statement *statement = &builder->statement;
    if (!is_estimate)
        return;
    /* A log has no way to mark a text. */
    if (field < 0 || (size_t)field >= verb_field_count(statement->verb) ||
        statement->verb->fields[field].type == FIELD_TEXT)
        report_misuse(builder);
    else
        statement->arguments[field].is_estimated = statement->arguments[field].count > 0;
}

static void set_mark(struct builder *builder, enum mark mark, struct item item)
{
    builder->statement.marks[mark] = (struct argument){0};
    append(builder, &builder->statement.marks[mark], item);
}

void build_mark_estimated(struct builder *builder, bool is_estimate)
{
    if (is_estimate)
        set_mark(builder, MARK_ESTIMATED, (struct item){0});
}

void build_mark_observed(struct builder *builder)
{
    set_mark(builder, MARK_OBSERVED, (struct item){0});
}

void build_mark_inferred(struct builder *builder, const struct message *evidence)
{
    if (evidence)
        set_mark(builder, MARK_INFERRED, worded_item(builder, evidence));
}

void build_mark_step(struct builder *builder, int step)
{
    if (step > 0 && step <= LIMIT_NUMBER)
        set_mark(builder, MARK_STEP, (struct item){.number = step});
    else if (step != 0 && !builder->has_failed)
        refuse(builder, &mark_fields[MARK_STEP], arena_format(&builder->scratch, "%d", step));
}

void build_comment(struct builder *builder, const char *text)
{
    if (!text)
        return;
    struct buffer comment = {0};
    buffer_add_char(&comment, ' ');
    buffer_add_printable(&comment, text);
    builder->most_bytes += comment.length;
    builder->statement.comment = buffer_finish(&comment, &builder->scratch);
}

bool build_has_keys(const struct builder *builder)
{
    const struct statement *statement = &builder->statement;
    for (size_t i = 0, count = verb_field_count(statement->verb); i < count; i++) {
        if (statement->arguments[i].count > 0 && (statement->verb->fields[i].style & FIELD_KEYED))
            return true;
    }
    return builder->scratch.failed;
}

static bool fits_a_line(struct builder *builder)
{
    if (builder->most_bytes < LIMIT_LINE_BYTES / 2)
        return true;
    struct buffer line = {0};
    log_write_statement(&line, &builder->statement);
    bool has_failed = line.failed;
    size_t length = line.length;
    buffer_free(&line);
    if (has_failed)
        return errors_out_of_memory(builder->errors);
    return length <= LIMIT_LINE_BYTES ||
           errors_add(builder->errors, builder->statement.at,
                      MSG("the statement is longer than the limit of %d MiB", LIMIT_LINE_BYTES >> 20));
}

bool build_end(struct builder *builder)
{
    const struct statement *statement = &builder->statement;
    if (builder->scratch.failed)
        return errors_out_of_memory(builder->errors);
    if (builder->has_failed || !statement_check_complete(statement, statement->at, builder->errors) ||
        !fits_a_line(builder))
        return false;
    builder->sink.take(builder->sink.user, statement);
    return true;
}

void build_wrap(struct builder *builder, int field)
{
    if (!open_field(builder, field, ~0U) || builder->statement.arguments[field].count < BUILD_VALUES_PER_LINE)
        return;
    builder->has_failed = !build_end(builder);
    builder->statement.arguments[field].count = 0;
    builder->wrapped = &builder->statement.arguments[field];
    builder->most_bytes -= (size_t)BUILD_VALUES_PER_LINE * MOST_BYTES_BESIDE_TEXT;
}

bool build_end_list(struct builder *builder, int field)
{
    bool is_empty = open_field(builder, field, ~0U) && builder->statement.arguments[field].count == 0;
    return (is_empty && !builder->scratch.failed) || build_end(builder);
}
