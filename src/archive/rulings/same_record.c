#include "archive/rulings/same_record.h"

#include "read/tiller/profile.h"
#include "record/log_writer.h"
#include "replay/replay.h"

#include <string.h>

/* Leaves `line` empty at the end of the record. False after an error. */
static bool spell_next(struct reader *reader, struct buffer *line)
{
    buffer_truncate(line, 0);
    for (;;) {
        struct statement statement = {0};
        enum read_result result = reader_next(reader, &statement);
        if (result != READ_STATEMENT)
            return result == READ_END;
        if (statement_is(&statement, COMMON_COMMENT) || statement_is(&statement, COMMON_BLANK))
            continue;
        statement.comment = NULL;
        log_write_statement(line, &statement);
        return !line->failed;
    }
}

bool records_are_same(struct files *files, const char *left, const char *right, const char *encoding,
                      struct arena *arena)
{
    struct arena scratch = {0};
    struct errors ignored = {.arena = &scratch};
    struct input_options input = {.profile = profile_load(files, NULL, &ignored), .files = files, .encoding = encoding};
    struct read_context contexts[] = {read_context_for(left, input, &ignored),
                                      read_context_for(right, input, &ignored)};
    struct reader *readers[] = {reader_open(reader_open_stream(files, left, &ignored), &contexts[0]),
                                reader_open(reader_open_stream(files, right, &ignored), &contexts[1])};
    struct buffer lines[2] = {{0}};
    bool are_same = readers[0] && readers[1];
    do {
        are_same = are_same && spell_next(readers[0], &lines[0]) && spell_next(readers[1], &lines[1]) &&
                   strcmp(buffer_text(&lines[0]), buffer_text(&lines[1])) == 0;
    } while (are_same && lines[0].length > 0);
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        scratch.failed = scratch.failed || lines[i].failed;
        buffer_free(&lines[i]);
        reader_close(readers[i]);
    }
    arena_free_scratch(&scratch, arena);
    return are_same;
}
