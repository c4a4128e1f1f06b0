#include "replay/uses/verify_dialect.h"

#include "read/dialect/translation.h"
#include "record/log_parser.h"
#include "record/log_writer.h"

#include <string.h>

static struct text_stream *open_content(const struct xml_element *element, struct errors *errors)
{
    return text_stream_of(element->content.text, xml_position(element->content), errors);
}

/* The statements of an element, as "convert" spells them. */
static void spell_log(struct buffer *out, const struct xml_element *element, const struct grammar *grammar,
                      struct errors *errors)
{
    struct text_stream *stream = open_content(element, errors);
    for (const char *line; stream && (line = text_stream_line(stream));) {
        struct statement statement;
        struct scanner scanner = {line, errors->arena, errors, text_stream_position(stream)};
        if (log_parse_line(&scanner, grammar, &statement) && !statement_is(&statement, COMMON_BLANK))
            log_write_statement(out, &statement);
    }
    text_stream_close(stream);
}

static void spell_translation(struct buffer *out, const struct xml_element *text, struct translation translation)
{
    struct text_stream *stream = open_content(text, translation.errors);
    struct statement statement;
    enum read_result result = stream && translation_begin(&translation, stream) ? READ_ERROR : READ_ABORTED;
    while (result == READ_STATEMENT || result == READ_ERROR) {
        result = translation_next(&translation, &statement);
        if (result == READ_STATEMENT)
            log_write_statement(out, &statement);
    }
    translation_free(&translation);
    text_stream_close(stream);
}

static bool compare(const char *wanted, const char *given, const struct xml_element *gives, struct errors *errors)
{
    for (size_t length = 0; *wanted || *given; wanted += length, given += length) {
        length = strcspn(wanted, "\n");
        int given_length = (int)strcspn(given, "\n");
        if (strncmp(wanted, given, length + 1) != 0)
            return xml_error(errors, gives->tag,
                             MSG("this example should give %s%s, but gives %s%s", MSG_PART(wanted, length),
                                 *wanted ? "" : "nothing more", MSG_PART(given, given_length),
                                 *given ? "" : "nothing more"));
        length += wanted[length] == '\n';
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
    struct buffer wanted = {0};
    struct buffer given = {0};
    xml_allow_children(text, (const char *const[]){NULL}, errors);
    spell_log(&wanted, gives, translation.dialect->grammar, errors);
    spell_translation(&given, text, translation);
    const char *wanted_text = buffer_finish(&wanted, errors->arena);
    const char *given_text = buffer_finish(&given, errors->arena);
    return wanted_text && given_text && errors_count(errors) == known_errors &&
           compare(wanted_text, given_text, gives, errors);
}

struct dialect_verification verify_dialect(const struct dialect *dialect, struct errors *errors)
{
    const struct xml_element *root = dialect->layers[0];
    struct dialect_verification result = {0};
    bool *used = arena_array(errors->arena, dialect->rule_count + 1, sizeof *used);
    if (!used)
        return result;
    struct buffer start = {0};
    if (dialect->start)
        spell_log(&start, dialect->start, dialect->grammar, errors);
    buffer_free(&start);
    for (const struct xml_element *child = root->first_child; child; child = child->next) {
        if (xml_is(child, "example"))
            ++*(run_example(child, (struct translation){dialect, errors, used}) ? &result.passed : &result.failed);
    }
    for (size_t i = 0; i < dialect->rule_count && dialect->rules[i].element->parent == root; i++) {
        result.patterns++;
        if (!used[i])
            xml_error(errors, dialect->rules[i].element->tag, MSG("no <example> has a line that this pattern takes"));
    }
    return result;
}
