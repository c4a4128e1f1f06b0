#include "replay/uses/verify.h"

#include "read/dialect/translation.h"
#include "record/log_parser.h"
#include "record/log_writer.h"
#include "record/queue.h"

static struct text_stream *open_content(const struct xml_element *element, struct errors *errors)
{
    return text_stream_of(element->content.text, xml_position(element->content), errors);
}

static void read_log(struct statement_sink out, const struct xml_element *element, const struct grammar *grammar,
                     struct errors *errors)
{
    struct text_stream *stream = open_content(element, errors);
    for (const char *line; stream && (line = text_stream_line(stream));) {
        struct statement statement = {0};
        struct scanner scanner = {line, errors->arena, errors, text_stream_position(stream)};
        if (log_parse_line(&scanner, grammar, &statement) && !statement_is(&statement, COMMON_BLANK))
            out.take(out.user, &statement);
    }
    text_stream_close(stream);
}

static void translate(struct statement_sink out, const struct xml_element *text, struct translation translation)
{
    struct text_stream *stream = open_content(text, translation.errors);
    struct statement statement = {0};
    enum read_result result = stream && translation_begin(&translation, stream) ? READ_ERROR : READ_ABORTED;
    while (result == READ_STATEMENT || result == READ_ERROR) {
        result = translation_next(&translation, &statement);
        if (result == READ_STATEMENT)
            out.take(out.user, &statement);
    }
    translation_free(&translation);
    text_stream_close(stream);
}

/* NULL is the end of the example. The arena owns the result. */
static const struct message *quote(const struct statement *statement, struct arena *arena)
{
    struct buffer line = {0};
    if (statement)
        log_write_statement(&line, statement);
    const char *text = buffer_finish(&line, arena);
    return message_keep(arena, statement && text ? MSG_PART(text, strcspn(text, "\n")) : MSG("nothing more"));
}

static bool compare(struct statement_queue *wanted, struct statement_queue *given, const struct xml_element *gives,
                    struct errors *errors)
{
    while (wanted->first || given->first) {
        struct statement statements[2];
        const struct statement *left = statement_queue_next(wanted, &statements[0]) ? &statements[0] : NULL;
        const struct statement *right = statement_queue_next(given, &statements[1]) ? &statements[1] : NULL;
        if (!left || !right || !statements_are_same(left, right))
            return xml_error(errors, gives->tag,
                             MSG("this example should give %s, but gives %s", quote(left, errors->arena),
                                 quote(right, errors->arena)));
    }
    return true;
}

static bool run_example(const struct xml_element *example, struct translation translation)
{
    struct errors *errors = translation.errors;
    size_t known_errors = errors_count(errors);
    const struct xml_element *text = xml_child(example, "text");
    const struct xml_element *gives = xml_child(example, "gives");
    if (!text || !gives || example->first_child->next->next)
        return xml_error(errors, example->tag, MSG("an <example> has one <text> and one <gives>"));
    struct statement_queue wanted = {0};
    struct statement_queue given = {0};
    xml_allow_children(text, (const char *const[]){NULL}, errors);
    read_log(statement_queue_sink(&wanted, errors), gives, translation.dialect->grammar, errors);
    translate(statement_queue_sink(&given, errors), text, translation);
    bool holds = errors_count(errors) == known_errors && compare(&wanted, &given, gives, errors);
    statement_queue_free(&wanted);
    statement_queue_free(&given);
    return holds;
}

struct verification verify_dialect(struct files *files, struct game_source *games, const char *name,
                                   struct errors *errors)
{
    const struct dialect *dialect = dialect_load_for_user(files, name, request_position(), games, errors);
    struct verification result = {dialect != NULL};
    bool *used = dialect ? arena_array(errors->arena, dialect->rule_count + 1, sizeof *used) : NULL;
    if (!used)
        return result;
    const struct xml_element *root = dialect->layers[0];
    struct statement_queue start = {0};
    if (dialect->start)
        read_log(statement_queue_sink(&start, errors), dialect->start, dialect->grammar, errors);
    statement_queue_free(&start);
    for (const struct xml_element *child = root->first_child; child; child = child->next) {
        if (xml_is(child, "example"))
            ++*(run_example(child, (struct translation){dialect, errors, used}) ? &result.passed : &result.failed);
    }
    for (size_t i = 0; i < dialect->rule_count && dialect->rules[i].element->parent == root; i++) {
        result.rules++;
        if (!used[i])
            xml_error(errors, dialect->rules[i].element->tag, MSG("no <example> has a line that this pattern takes"));
    }
    return result;
}
