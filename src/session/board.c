#include "hexlint.h"

#include "base/io/zip_entry.h"
#include "record/log_writer.h"
#include "session/board_transform.h"

static void write_statement(void *log, const struct statement *statement)
{
    log_write_statement(log, statement);
}

/* A club's own game goes by its name, which a check takes for the mapping's game wherever the file is kept. */
static const char *with_head(struct run_context *run, const struct bare_board *board, const char *ground)
{
    struct arena *arena = run->errors->arena;
    struct buffer log = {0};
    struct builder builder = {board->game.grammar, run->errors, {write_statement, &log}};
    buffer_format(&log, "%s %d\n", common_verbs[COMMON_HEADER].name, RECORD_VERSION);
    build_begin_common(&builder, COMMON_GAME, request_position());
    build_word(&builder, COMMON_FIELD, board->game.grammar->game);
    build_end(&builder);
    build_begin_common(&builder, COMMON_TITLE, request_position());
    build_text(&builder, COMMON_FIELD, arena_format(arena, "%s: %s", board->module, board->chosen->boards));
    build_end(&builder);
    builder_free(&builder);
    buffer_add(&log, ground);
    return buffer_finish(&log, arena);
}

bool hexlint_open_board(struct run_context *run, const struct board_request *request, struct paintable_board *result)
{
    struct errors *errors = run->errors;
    struct word_list modules = request->options.modules;
    struct input_options input;
    *result = (struct paintable_board){0};
    if (!request->game && modules.count == 0)
        return request_fail(errors, MSG("a board needs its module"));
    /* No piece is stated, so there is nothing to keep from either side. */
    struct user_options options = request->options;
    options.side = NULL;
    options.sight = 0;
    options.is_for_umpire = true;
    if (!user_input_options(run->files, run->games, &options, false, &input, errors))
        return false;
    struct read_context context = read_context_for(request->game ? request->game : modules.words[0], input, errors);
    struct buffer ground = {0};
    bool is_read =
        bare_board_read(&result->board, &context, request->wish, (struct statement_sink){write_statement, &ground});
    const char *text = buffer_finish(&ground, errors->arena);
    if (is_read && text && result->board.chosen) {
        result->log = with_head(run, &result->board, text);
        result->transforms = arena_array(errors->arena, result->board.picture_count, sizeof *result->transforms);
        for (size_t i = 0; result->transforms && i < result->board.picture_count; i++)
            result->transforms[i] = board_transform(&result->board, &result->board.pictures[i], errors->arena);
    }
    return is_read && !errors->arena->failed;
}

bool hexlint_read_picture(struct run_context *run, const struct module_picture *picture, struct buffer *out,
                          struct errors *errors)
{
    enum { BLOCK = 16 << 10 };
    struct position at = {.file = picture->path};
    struct zip_entry *entry = zip_entry_open(run->files, picture->path, (struct zip_choice){picture->entry}, errors);
    if (!entry)
        return false;
    struct message problem = {0};
    char block[BLOCK];
    size_t length = 0;
    while (!out->failed && (length = zip_entry_read(entry, block, sizeof block, &problem)) > 0 &&
           out->length + length <= LIMIT_HELD_ZIP_BYTES)
        buffer_add_part(out, block, length);
    bool is_read = out->failed ? errors_out_of_memory(errors)
                   : problem.id
                       ? errors_add(errors, at, MSG("cannot read the picture \"%s\": %s", picture->entry, &problem))
                   : length > 0 ? errors_add(errors, at,
                                             MSG("the picture \"%s\" is larger than the limit of %d MB", picture->entry,
                                                 LIMIT_HELD_ZIP_BYTES >> 20))
                                : true;
    zip_entry_close(entry);
    return is_read;
}

bool hexlint_draft_mapping(struct run_context *run, struct mapping_draft *draft)
{
    struct game_request request = {draft->game ? draft->game : DEFAULT_GAME, request_position()};
    draft->grammar = game_find(run->games, request, run->errors).grammar;
    if (draft->grammar && !draft->grammar->hex)
        return request_fail(run->errors, MSG("\"%s\" is played on another board", draft->grammar->game));
    return draft->grammar && vassal_draft_mapping(run->files, draft, run->errors);
}
