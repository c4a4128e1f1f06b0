#include "read/record_file.h"

#include "base/io/files.h"
#include "read/vassal/file/stamp.h"
#include "read/vassal/terrain_file.h"

#include <string.h>

/* Whether the XML's first element is whole, and not that of a saved game. */
static bool is_other_xml(const char *text)
{
    for (const char *tag = text + strspn(text, " \t\n"); tag && *tag == '<';) {
        if (tag[1] != '?' && tag[1] != '!')
            return strchr(tag, '>') && !text_starts_with(tag + 1, common_verbs[COMMON_HEADER].name);
        const char *end = strstr(tag, text_starts_with(tag, "<!--") ? "-->" : ">");
        tag = end ? strchr(end, '<') : NULL;
    }
    return false;
}

static bool holds_game(const char *path, struct read_context context)
{
    static const char *const xml_endings[] = {".xml", ".xml.gz", NULL};
    struct text_stream *stream = text_stream_open(context.allowed.files, path, context.errors);
    /* What cannot be opened may be a game, and must not pass unseen. */
    if (!stream)
        return true;
    if (is_other_xml(text_stream_peek(stream))) {
        text_stream_close(stream);
        return false;
    }
    struct reader *reader = reader_open(stream, &context);
    bool is_recognised = reader != NULL;
    reader_close(reader);
    return is_recognised || text_ends_with_any(path, xml_endings);
}

static bool holds_painted_board(const char *path, struct read_context context)
{
    struct text_stream *stream = text_stream_open(context.allowed.files, path, context.errors);
    if (!stream || !strstr(text_stream_peek(stream), terrain_boards_key)) {
        text_stream_close(stream);
        return false;
    }
    struct reader *reader = reader_open(stream, &context);
    struct statement statement = {0};
    enum read_result result = READ_ABORTED;
    bool has_boards = false;
    while (reader && (result = reader_next(reader, &statement)) == READ_STATEMENT && terrain_file_has(&statement))
        has_boards = has_boards || statement_item(&statement, terrain_boards_key);
    reader_close(reader);
    return has_boards && result == READ_END;
}

bool file_is_painted_board(const char *path, const struct read_context *context)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    bool is_board = text_ends_with(path, ".hexlog") &&
                    holds_painted_board(path, read_context_for_glance(context, &ignored)) && !arena.failed;
    arena_free_scratch(&arena, context->errors->arena);
    return is_board;
}

bool file_is_game(const char *path, const struct read_context *context)
{
    static const char *const own_endings[] = {".hexlog", ".hexlog.gz", ".scn", ".vlog", ".vsav", NULL};
    /* Prose and reports may quote a record, and a module may bring games to start from. */
    static const char *const other_endings[] = {".md",  ".html", ".htm",  ".svg",  ".json", ".sarif",
                                                ".tmx", ".tmj",  ".vmod", ".vmdx", ".mod",  NULL};
    static const char *const vassal_endings[] = {".log", ".sav", ".zip", NULL};
    const struct free_text_options *free_text = &context->free_text;
    if (text_ends_with_any(path, other_endings) || file_is_painted_board(path, context) ||
        (free_text->setup && files_are_same(context->allowed.files, path, free_text->setup)))
        return false;
    if (text_ends_with_any(path, own_endings) || text_ends_with_any(path, save_endings) ||
        (free_text->dialect && text_ends_with(path, ".txt")) ||
        (text_ends_with_any(path, vassal_endings) && vassal_is_game(context->allowed.files, path, NULL)))
        return true;
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    bool is_game = holds_game(path, read_context_for_glance(context, &ignored)) || arena.failed;
    arena_free_scratch(&arena, context->errors->arena);
    return is_game;
}
