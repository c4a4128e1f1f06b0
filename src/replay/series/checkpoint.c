#include "replay/series/checkpoint.h"

#include "base/hash.h"
#include "base/io/ignored_files.h"
#include "base/io/output_file.h"
#include "base/io/shipped.h"
#include "read/tiller/profile.h"
#include "replay/saves.h"

#include <inttypes.h>
#include <zlib.h>

/* The file is this line, a hash of the terms and the rest, and the rest. */
static const char heading[] = "hexlint checkpoint 1\n";
enum { HEADING_BYTES = sizeof heading - 1, FRONT_BYTES = HEADING_BYTES + sizeof(uint64_t) };

static uint64_t hash_words(uint64_t hash, struct word_list list)
{
    for (size_t i = 0; i < list.count; i++)
        hash = hash_text(hash, list.words[i]);
    return hash_number(hash, list.count);
}

static uint64_t hash_choices(uint64_t hash, const struct rule_choices *choices)
{
    hash = hash_words(hash_words(hash_words(hash, choices->settings), choices->select), choices->ignore);
    for (size_t i = 0; i < choices->agreement.count; i++) {
        const struct agreed_point *point = &choices->agreement.points[i];
        hash = hash_text(hash_text(hash_number(hash, point->kind), point->name), point->value);
    }
    return hash_number(hash, choices->are_carried_over);
}

/* Without one, a save gets a shipped set. */
static uint64_t hash_ruleset(uint64_t hash, const struct ruleset *ruleset)
{
    if (!ruleset)
        return hash;
    const struct game_file *game = ruleset->game.grammar->kind->file;
    for (size_t i = 0; i < game->layer_count; i++)
        hash = hash_text(hash, game->layers[i]->tag.source->text);
    for (size_t i = 0; i < ruleset->layer_count; i++)
        hash = hash_text(hash_text(hash, ruleset->layers[i]->name), ruleset->layers[i]->root->tag.source->text);
    return hash;
}

static uint64_t hash_options(const struct replay_options *options)
{
    const struct input_options *input = &options->input;
    const struct ruleset_cache *of_run = options->rulesets->shared ? options->rulesets->shared : options->rulesets;
    const char *const texts[] = {source_checksum,      of_run->language, input->game_folder,
                                 input->profile->text, input->side,      input->encoding};
    const int64_t numbers[] = {sizeof(size_t),
                               sizeof(long),
                               input->sight,
                               input->is_for_umpire,
                               options->terms.leaves_out,
                               options->wanted_turns.first,
                               options->wanted_turns.last};
    uint64_t hash = hash_bytes(HASH_OF_NOTHING, numbers, sizeof numbers);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        hash = hash_text(hash, texts[i]);
    return hash_ruleset(hash_choices(hash, &options->choices), options->ruleset);
}

/* Adds all the files that a save needs. False if it cannot be read. */
static bool hash_companions(const struct series *series, const char *save, uint64_t *hash)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena}; /* the replay will meet them again */
    struct position_file file = {0};
    struct allowed_folders allowed =
        allowed_folders_around(series->input.files, &arena, save, series->input.game_folder);
    allowed.files = files_hashed(allowed.files, &arena, hash);
    bool is_read =
        allowed.files && position_open(&file, save, series->input, &allowed, (struct statement_sink){0}, &ignored);
    position_close(&file);
    arena_free_scratch(&arena, series->errors->arena);
    return is_read;
}

static void transfer_stamp(struct snapshot *snapshot, void *value, void *user)
{
    struct stamp *stamp = value;
    (void)user;
    snapshot_text(snapshot, &stamp->game);
    snapshot_text(snapshot, &stamp->title);
    SNAPSHOT(snapshot, stamp->is_save);
    SNAPSHOT(snapshot, stamp->turn);
    SNAPSHOT(snapshot, stamp->side);
    SNAPSHOT(snapshot, stamp->phase);
}

/* The game follows. */
static void transfer_contents(struct checkpoint *checkpoint, struct snapshot *snapshot)
{
    snapshot_table(snapshot, &checkpoint->stamps, (struct snapshot_of_value){sizeof(struct stamp), transfer_stamp});
    snapshot_table(snapshot, &checkpoint->answers, (struct snapshot_of_value){sizeof(int)});
    SNAPSHOT(snapshot, checkpoint->member_count);
    SNAPSHOT(snapshot, checkpoint->course);
}

static uint64_t hash_contents(const struct checkpoint *checkpoint, const char *bytes, size_t length)
{
    return hash_number(hash_number(checkpoint->terms, length), crc32_z(0, (const Bytef *)bytes, length));
}

static void read_file(struct checkpoint *checkpoint, struct files *files, struct arena *arena)
{
    struct buffer file = {0};
    struct message problem = {0};
    bool is_read = files_kind(files, checkpoint->path) == FILE_REGULAR &&
                   files_read_all(files_unnoted(files), checkpoint->path, &file, &problem);
    size_t length = file.length;
    const char *bytes = buffer_finish(&file, arena);
    if (!is_read || !bytes || length < FRONT_BYTES || memcmp(bytes, heading, HEADING_BYTES) != 0)
        return;
    uint64_t hash = hash_contents(checkpoint, bytes + FRONT_BYTES, length - FRONT_BYTES);
    if (memcmp(bytes + HEADING_BYTES, &hash, sizeof hash) != 0)
        return;
    checkpoint->stored = (struct snapshot){arena, true, bytes + FRONT_BYTES, length - FRONT_BYTES};
    transfer_contents(checkpoint, &checkpoint->stored);
}

void checkpoint_open(struct series *series, struct checkpoint *checkpoint, const char *copy, const struct stamp *stamp)
{
    struct files *files = series->input.files;
    struct arena *arena = series->errors->arena;
    /* No stranger knows where the folder lies on the disk, so a checkpoint that came with one is never believed. */
    checkpoint->terms = files_hash_identity(files, checkpoint->folder, hash_options(checkpoint->options));
    /* A folder may hold several games, and a drawn replay goes on from an earlier save than others do. */
    const char *name =
        arena_format(arena, CHECKPOINT_PREFIX "-%016" PRIx64 "-%d%s", hash_text(HASH_OF_NOTHING, stamp->game),
                     checkpoint->number, checkpoint->options->wants_frames ? "-drawn" : "");
    checkpoint->path = name ? path_join(arena, checkpoint->folder, name) : NULL;
    if (checkpoint->options->choices.trace_request.rule || checkpoint->options->recorder.take || !checkpoint->path ||
        files_is_link(files, checkpoint->path) || !hash_companions(series, copy, &checkpoint->terms))
        return;
    series->checkpoint = checkpoint;
    read_file(checkpoint, files, arena);
    checkpoint_keep_stamp(series, copy, stamp);
}

const struct stamp *checkpoint_find_stamp(const struct series *series, const char *path)
{
    struct files *files = series->input.files;
    const struct stamp *stamp =
        series->checkpoint ? table_find_number(&series->checkpoint->stamps, files_hash(files, path, 0)) : NULL;
    /* It is an input all the same, which no output may replace. */
    return stamp && files_note(files, path) ? stamp : NULL;
}

void checkpoint_keep_stamp(const struct series *series, const char *path, const struct stamp *stamp)
{
    struct stamp *kept = series->checkpoint
                             ? table_obtain_number(&series->checkpoint->stamps, series->errors->arena,
                                                   files_hash(series->input.files, path, 0), sizeof *kept)
                             : NULL;
    if (kept)
        *kept = *stamp;
}

int checkpoint_ask(struct series *series, struct pair_question question, const struct series_member *one,
                   const struct series_member *other)
{
    struct checkpoint *checkpoint = series->checkpoint;
    struct files *files = series->input.files;
    uint64_t key =
        checkpoint ? files_hash(files, other->path, files_hash(files, one->path, text_hash(question.name))) : 0;
    int *kept = checkpoint ? table_find_number(&checkpoint->answers, key) : NULL;
    int answer = 0;
    if (kept)
        return *kept;
    if (question.work_out(series, one, other, &answer) && checkpoint &&
        (kept = table_obtain_number(&checkpoint->answers, series->errors->arena, key, sizeof *kept)))
        *kept = answer;
    return answer;
}

static uint64_t hash_course(const struct series *series, size_t count)
{
    uint64_t hash = hash_number(hash_number(HASH_OF_NOTHING, (uint64_t)series->first_side), series->is_order_guessed);
    for (size_t i = 0; i < count; i++)
        hash = files_hash(series->input.files, series->members[i].path, hash);
    return hash;
}

size_t checkpoint_resume(const struct series *series, struct replay *replay, size_t most)
{
    struct checkpoint *checkpoint = series->checkpoint;
    /* It was made without errors, and so lacks what these would have softened. */
    if (!checkpoint || checkpoint->member_count == 0 || checkpoint->member_count > most ||
        errors_count(series->errors) > 0 || checkpoint->course != hash_course(series, checkpoint->member_count))
        return 1;
    replay_snapshot(&checkpoint->stored, replay);
    return checkpoint->member_count;
}

static void write_file(const struct checkpoint *checkpoint, struct files *files, struct buffer *contents,
                       struct arena *arena)
{
    struct errors ignored = {.arena = arena};
    struct buffer front = {0};
    uint64_t hash = hash_contents(checkpoint, contents->bytes, contents->length);
    buffer_add(&front, heading);
    buffer_add_part(&front, (const char *)&hash, sizeof hash);
    /* Not replaced, which would write through a hard link. */
    output_file_remove_stale(files, checkpoint->path);
    struct output_file *output = output_file_create(files, checkpoint->path, REPLACE_NOTHING, &ignored);
    if (output) {
        output_file_write(output, &front);
        output_file_write(output, contents);
        output_file_close(output, true);
    }
    buffer_free(&front);
}

void checkpoint_store(const struct series *series, struct replay *replay, size_t count)
{
    struct checkpoint *checkpoint = series->checkpoint;
    if (!checkpoint || errors_count(series->errors) > 0)
        return;
    struct arena arena = {0};
    struct snapshot snapshot = {&arena};
    checkpoint->member_count = replay->is_started ? count : 0;
    checkpoint->course = hash_course(series, count);
    transfer_contents(checkpoint, &snapshot);
    if (replay->is_started)
        replay_snapshot(&snapshot, replay);
    if (errors_count(series->errors) == 0 && !arena.failed)
        write_file(checkpoint, series->input.files, &snapshot.written, &arena);
    buffer_free(&snapshot.written);
    arena_free_scratch(&arena, series->errors->arena);
}
