#include "record/dictation.h"

#include "record/log_parser.h"
#include "record/log_writer.h"

void dictation_end_line(struct dictation *dictation, struct position at)
{
    struct statement statement;
    struct scanner scanner = {buffer_text(&dictation->line), &dictation->scratch, dictation->errors, at};
    if (!dictation->line.failed && log_parse_line(&scanner, dictation->grammar, &statement))
        dictation->sink.take(dictation->sink.user, &statement);
    if (dictation->line.failed || dictation->scratch.failed)
        errors_out_of_memory(dictation->errors);
    buffer_truncate(&dictation->line, 0);
    arena_clear(&dictation->scratch);
}

void dictation_end_event(struct dictation *dictation, struct position at, const char *evidence)
{
    buffer_format(&dictation->line, " %s", mark_fields[evidence ? MARK_INFERRED : MARK_OBSERVED].name);
    if (evidence) {
        buffer_add_char(&dictation->line, '=');
        log_write_quoted(&dictation->line, evidence);
    }
    dictation_end_line(dictation, at);
}

void dictation_free(struct dictation *dictation)
{
    buffer_free(&dictation->line);
    arena_free(&dictation->scratch);
}
