#include "replay/uses/solo.h"

#include "base/os/platform.h"
#include "games/trench/generator.h"

struct writer {
    struct replay *replay;
    struct solo_lines *lines;
};

static void write_down(void *user, const struct statement *statement)
{
    struct writer *writer = user;
    struct arena *arena = writer->replay->context.errors->arena;
    struct statement kept = *statement;
    if (statement_keep(&kept, arena))
        ARENA_APPEND(arena, writer->lines->statements, writer->lines->count, kept);
}

static void apply(void *user, const struct statement *statement)
{
    struct replay *replay = user;
    replay_take(replay, replay->kind->grammar, statement);
}

static void write_down_and_apply(void *user, const struct statement *statement)
{
    const struct writer *writer = user;
    write_down(user, statement);
    apply(writer->replay, statement);
}

bool solo_play(const struct solo_request *request, struct solo_lines *lines, struct errors *errors)
{
    struct position whole_file = {.file = request->path};
    struct replay replay;
    struct writer writer = {&replay, lines};
    struct builder trial = {NULL, errors, {apply, &replay}};
    struct builder out = {NULL, errors, {request->is_deal ? write_down : write_down_and_apply, &writer}};
    *lines = (struct solo_lines){0};
    replay_begin(&replay, request->path, &request->options, errors);
    replay_feed(&replay, reader_open_stream(request->options.input.files, request->path, errors));
    trial.grammar = out.grammar = replay.kind ? replay.kind->grammar : NULL;
    if (errors_count(errors) == 0 && (!replay.kind || replay.kind->board != &trench_board)) {
        errors_add(errors, whole_file, MSG("this is no record of a trench assault"));
        errors_hint(errors, MSG("\"hexlint new trench\" prints a roster to start from"));
    }
    if (errors_count(errors) == 0 && request->is_deal)
        trench_build_deal(replay.game, request->seed, whole_file, &trial, &out);
    else if (errors_count(errors) == 0)
        trench_build_reaction(replay.game, request->scope, whole_file, &out);
    builder_free(&trial);
    builder_free(&out);
    /* So that a refusal is not followed by complaints about a game that never began. */
    replay.is_over = replay.is_over || errors_count(errors) > 0;
    replay_end(&replay);
    return errors_count(errors) == 0;
}

uint64_t solo_fresh_seed(void)
{
    return trench_mix(0, (uint64_t)platform_now()) % UINT64_C(1000000000);
}
