#include "read/dialect/translation.h"

#include "read/dialect/parts.h"
#include "record/log_parser.h"

#include <string.h>

struct free_line {
    const char *source, *plain;
    int number;
    bool is_undone;         /* or has itself undone another */
    bool undoes_nothing;    /* though it says so */
    struct free_line *twin; /* the last before it with the same text that still stands */
    struct free_line *next;
};

static struct position position_of(const struct translation *translation, const struct free_line *line)
{
    return (struct position){translation->file, line->number, 1 + (int)strspn(line->source, " \t")};
}

static enum regex_result try_rule(struct translation *translation, const struct line_rule *rule,
                                  const struct free_line *line, const struct free_line *previous)
{
    if (strlen(line->plain) > LIMIT_FREE_LINE_BYTES || (rule->after && !previous))
        return REGEX_DIFFERS;
    enum regex_result result = rule->after ? regex_test(rule->after, previous->plain) : REGEX_MATCHES;
    if (result == REGEX_MATCHES)
        result = regex_find(rule->regex, line->plain, 0, &translation->line_arena, &translation->match);
    if (result == REGEX_GAVE_UP) {
        struct position at = xml_position(rule->element->tag);
        errors_add(translation->errors, position_of(translation, line),
                   MSG("the dialect's pattern at %s:%d takes more than the limit of %d steps on this line", at.file,
                       at.line, LIMIT_MATCH_STEPS));
    }
    if (result == REGEX_MATCHES && translation->used_rules)
        translation->used_rules[rule - translation->dialect->rules] = true;
    return result;
}

enum rule_sort { RULES_UNDOING, RULES_OTHERS, RULES_SHIPPED_OTHERS };

static bool is_of_sort(const struct line_rule *rule, enum rule_sort sort)
{
    return (rule->role == LINE_UNDOES) == (sort == RULES_UNDOING) &&
           (sort != RULES_SHIPPED_OTHERS || dialect_element_is_shipped(rule->element));
}

/* Sets `rule` to the first of a sort that matches. False after an error. */
static bool find_rule(struct translation *translation, const struct free_line *line, const struct free_line *previous,
                      enum rule_sort sort)
{
    const struct dialect *dialect = translation->dialect;
    enum regex_result result = REGEX_DIFFERS;
    arena_clear(&translation->line_arena);
    translation->rule = NULL;
    for (size_t i = 0; i < dialect->rule_count && result == REGEX_DIFFERS; i++) {
        if (is_of_sort(&dialect->rules[i], sort))
            result = try_rule(translation, &dialect->rules[i], line, previous);
        translation->rule = result == REGEX_MATCHES ? &dialect->rules[i] : NULL;
    }
    return result != REGEX_GAVE_UP;
}

static bool choose_rule(struct translation *translation, const struct free_line *line, const struct free_line *previous)
{
    if (translation->prefers_shipped && !find_rule(translation, line, previous, RULES_SHIPPED_OTHERS))
        return false;
    return (translation->rule && translation->rule->role == LINE_SAYS) ||
           find_rule(translation, line, previous, RULES_OTHERS);
}

/* `latest` leads from a text to the last line that has it. */
static bool settle_undo(struct translation *translation, struct free_line *line, struct table *latest)
{
    if (!find_rule(translation, line, NULL, RULES_UNDOING))
        return false;
    if (!translation->rule) {
        struct free_line *twin = table_find(latest, line->plain);
        line->twin = twin && !twin->is_undone ? twin : NULL;
        return table_put(latest, &translation->arena, line->plain, line);
    }
    const char *repeated = regex_group(&translation->match, "line");
    struct free_line *undone = repeated ? table_find(latest, repeated) : NULL;
    line->undoes_nothing = !undone || undone->is_undone;
    if (line->undoes_nothing)
        return true;
    line->is_undone = undone->is_undone = true;
    return !undone->twin || table_put(latest, &translation->arena, undone->plain, undone->twin);
}

/* Such a text holds the players' passwords, so none of it may be quoted. Its separator of commands is a control
 * character, which has been decoded as U+FFFD. */
static bool is_vassal_game(const char *line)
{
    return text_starts_with(line, "!VCSK") || strstr(line, "begin_save\xEF\xBF\xBD") ||
           strstr(line, "\xEF\xBF\xBDPLAYER\t") || strstr(line, "\xEF\xBF\xBDLOG\t");
}

static bool read_lines(struct translation *translation, struct text_stream *stream)
{
    struct arena *arena = &translation->arena;
    struct table latest = {0};
    struct free_line **link = &translation->next_line;
    size_t size = 0;
    for (const char *text; (text = text_stream_line(stream));) {
        size += strlen(text) + 1;
        if (size > LIMIT_FREE_TEXT_BYTES || text_stream_position(stream).line > LIMIT_FREE_LINES)
            return errors_add(translation->errors, text_stream_position(stream),
                              MSG("the text is longer than the limit of %d MiB or %d lines",
                                  LIMIT_FREE_TEXT_BYTES >> 20, LIMIT_FREE_LINES));
        if (is_vassal_game(text))
            return errors_add(
                translation->errors, (struct position){.file = text_stream_position(stream).file},
                MSG("this is the inside of a VASSAL file, not a text; give the .vlog or .vsav file itself, "
                    "without a dialect"));
        struct arena_mark mark = arena_mark(arena);
        const char *plain = plain_line(arena, text, translation->dialect->has_html);
        if (plain && !*plain) {
            arena_rewind(arena, mark);
            continue;
        }
        struct free_line *line = plain ? arena_alloc(arena, sizeof *line) : NULL;
        if (!line)
            return false;
        *line = (struct free_line){strcmp(text, plain) == 0 ? plain : arena_text(arena, text), plain,
                                   text_stream_position(stream).line};
        *link = line;
        link = &line->next;
        if (!line->source || !settle_undo(translation, line, &latest))
            return false;
    }
    return !text_stream_failed(stream);
}

static void remember(struct translation *translation, const char *group, const char *value)
{
    if (value)
        table_put_text(&translation->remembered, &translation->arena, group, value);
}

void translation_follow_clock(struct translation *translation, const struct table *words)
{
    const struct dialect *dialect = translation->dialect;
    for (size_t i = 0; i < dialect->remembered_count; i++) {
        if (dialect->remembered[i].follows_clock)
            remember(translation, dialect->remembered[i].name, table_find(words, dialect->remembered[i].name));
    }
}

static bool has_memory(const struct translation *translation)
{
    return (!translation->arena.failed && !translation->line_arena.failed) || errors_out_of_memory(translation->errors);
}

bool translation_begin(struct translation *translation, struct text_stream *stream)
{
    const struct dialect *dialect = translation->dialect;
    translation->file = text_stream_position(stream).file;
    for (size_t i = 0; i < dialect->remembered_count; i++)
        remember(translation, dialect->remembered[i].name, dialect->remembered[i].start);
    bool is_read = read_lines(translation, stream);
    translation->rule = NULL;
    return has_memory(translation) && is_read;
}

/* READ_END if the template comes out empty. */
static enum read_result give_template(struct translation *translation, struct statement *statement)
{
    struct errors *errors = translation->errors;
    struct filling filling = {&translation->match,
                              &translation->remembered,
                              &translation->line_arena,
                              errors,
                              position_of(translation, translation->line),
                              translation->dialect->language};
    struct scanner scanner = {template_fill(translation->rule->templates[translation->templates_given++], &filling),
                              filling.arena, errors, filling.at};
    if (!scanner.cursor || !log_parse_line(&scanner, translation->dialect->grammar, statement))
        return READ_ERROR;
    if (statement_is(statement, COMMON_TRANSCRIPT) || statement_is(statement, COMMON_GAME)) {
        errors_add(errors, filling.at, MSG("a dialect cannot say \"%s\"", statement->verb->name));
        return READ_ERROR;
    }
    statement->source_line = translation->line->source;
    return statement_is(statement, COMMON_BLANK) ? READ_END : READ_STATEMENT;
}

/* READ_END if the line gives nothing, or nothing yet. */
static enum read_result begin_line(struct translation *translation, struct statement *statement)
{
    const struct dialect *dialect = translation->dialect;
    const struct free_line *previous = translation->line;
    const struct free_line *line = translation->line = translation->next_line;
    translation->next_line = line->next;
    translation->rule = NULL;
    translation->templates_given = 0;
    if (line->is_undone)
        return READ_END;
    if (!line->undoes_nothing && !choose_rule(translation, line, previous))
        return READ_ERROR;
    if (!translation->rule)
        return statement_make(statement, COMMON_UNMATCHED, (struct item){line->plain}, position_of(translation, line),
                              &translation->line_arena)
                   ? READ_STATEMENT
                   : READ_ABORTED;
    for (size_t i = 0; translation->rule->role == LINE_SAYS && i < dialect->remembered_count; i++)
        remember(translation, dialect->remembered[i].name,
                 regex_group(&translation->match, dialect->remembered[i].name));
    return READ_END;
}

enum read_result translation_next(struct translation *translation, struct statement *statement)
{
    size_t first_error = translation->errors->count;
    enum read_result result = READ_END;
    while (result == READ_END) {
        if (translation->rule && translation->templates_given < translation->rule->template_count)
            result = give_template(translation, statement);
        else if (translation->next_line)
            result = begin_line(translation, statement);
        else
            break;
    }
    if (result == READ_ERROR)
        errors_show_line(translation->errors, first_error, position_of(translation, translation->line),
                         translation->line->source, strlen(translation->line->source));
    return has_memory(translation) ? result : READ_ABORTED;
}

enum author translation_author(const struct translation *translation)
{
    const struct line_rule *rule = translation->rule;
    bool is_shipped = rule && translation->templates_given > 0 && dialect_element_is_shipped(rule->element) &&
                      !template_is_verbatim(rule->templates[translation->templates_given - 1]);
    return is_shipped ? AUTHOR_DIALECT : AUTHOR_PERSON;
}

void translation_free(struct translation *translation)
{
    arena_free(&translation->arena);
    arena_free(&translation->line_arena);
}
