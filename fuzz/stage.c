#include "stage.h"

#include "base/io/disk_files.h"
#include "base/io/locate.h"
#include "base/io/shipped.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

static const char *const archive_endings[] = {".zip", ".vmod", ".vlog", NULL};

_Noreturn void cannot(const char *what, const char *path)
{
    (void)fprintf(stderr, "cannot %s %s\n", what, path ? path : "");
    abort();
}

/* Anew for each look, since the archives on the stage change. No standard input is read, so `disk` needs no freeing. */
static struct files *open_disk(struct disk_files *disk)
{
    struct files *files = files_create(disk_file_system(disk));
    REQUIRE(files != NULL, "open", "the disk");
    return files;
}

struct buffer read_whole(const char *path)
{
    struct disk_files disk = {0};
    struct files *files = open_disk(&disk);
    const char *problem = NULL;
    struct input_file *file = files_open(files, path, &problem);
    REQUIRE(file != NULL, "open", path);
    problem = NULL;
    struct buffer whole = {0};
    char chunk[BUFSIZ];
    for (size_t length; (length = files_read(file, chunk, sizeof chunk, &problem)) > 0;)
        buffer_add_part(&whole, chunk, length);
    files_close(file);
    files_free(files);
    REQUIRE(!problem && !whole.failed, "read", path);
    return whole;
}

static void put_in_archive(const char *path, const char *name, const char *bytes, size_t length)
{
    enum { SOME_DAY = 1000000000 }; /* so that the seeds are the same on every run */
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    zip_source_t *source = archive ? zip_source_buffer(archive, bytes, length, 0) : NULL;
    zip_int64_t index = source ? zip_file_add(archive, name, source, ZIP_FL_OVERWRITE) : -1;
    REQUIRE(index >= 0 && zip_file_set_mtime(archive, (zip_uint64_t)index, SOME_DAY, 0) == 0 &&
                zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0 && zip_close(archive) == 0,
            "add to", path);
}

void stage_put(const char *path, const char *bytes, size_t length)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        char outer[FILENAME_MAX];
        (void)snprintf(outer, sizeof outer, "%.*s", (int)(slash - path), path);
        if (text_ends_with_any(outer, archive_endings)) {
            put_in_archive(outer, slash + 1, bytes, length);
            return;
        }
        REQUIRE(platform_create_folder(outer), "create", outer);
    }
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0, "write", path);
}

/* A folder with the name of an archive becomes one. */
static void copy_tree(struct arena *arena, const char *from, const char *to)
{
    REQUIRE(from && to, "copy to", to);
    if (platform_file_kind(from) != FILE_FOLDER) {
        struct buffer whole = read_whole(from);
        stage_put(to, buffer_text(&whole), whole.length);
        buffer_free(&whole);
        return;
    }
    const char **names = platform_list_folder(arena, from);
    REQUIRE(names != NULL, "list", from);
    for (; *names; names++)
        copy_tree(arena, path_join(arena, from, *names), path_join(arena, to, *names));
}

static void list_tree(struct stage *stage, const char *path)
{
    REQUIRE(path != NULL, "list", "the stage");
    struct disk_files disk = {0};
    struct files *files = open_disk(&disk);
    bool is_folder = files_kind(files, path) == FILE_FOLDER;
    const struct fuzz_commands *entry = is_folder ? NULL : fuzz_commands_for(path);
    if (entry) {
        stage->files = arena_grow(&stage->arena, stage->files, stage->count, sizeof *stage->files);
        REQUIRE(stage->files != NULL, "list", path);
        stage->files[stage->count++] = (struct stage_file){path, entry, read_whole(path)};
    }
    bool is_entered = is_folder || text_ends_with(path, ".vmod") || text_ends_with(path, ".vlog");
    const char **names = is_entered ? files_list(files, &stage->arena, path) : NULL;
    files_free(files);
    for (; names && *names; names++)
        list_tree(stage, path_join(&stage->arena, path, *names));
}

static void make(const struct stage *stage, const char *line)
{
    REQUIRE(line && stage->runner.run(stage->runner.user, line) == 0, "run", line);
}

/* Seeds in the formats that the program writes itself. */
static void make_files(struct stage *stage)
{
    REQUIRE(platform_create_folder("made") && platform_create_folder("out"), "create", "folders");
    for (size_t i = 0; i < stage->count; i++) {
        const char *path = stage->files[i].path;
        if (text_ends_with(path, "-slips.hexlog") || text_ends_with(path, "every-verb.hexlog"))
            make(stage, arena_format(&stage->arena, "convert %s --force -o made/%s-%s.xml", path,
                                     path_name(path_folder(&stage->arena, path)), path_name(path)));
    }
    make(stage, "convert seeds/club/round1/duel.hexlog --force -o made/duel.hexlog.gz");
    make(stage, "convert seeds/club/round1/duel.hexlog --force -o made/duel.xml.gz");
    make(stage, "check -j 1 --format csv --write-baseline made/baseline.txt seeds/club");
    copy_tree(&stage->arena, "seeds/club", "made/club.zip");
    copy_tree(&stage->arena, "samples/tiller", "made/tiller.zip");
    copy_tree(&stage->arena, "made/duel.hexlog.gz", "made/one.zip/duel.hexlog.gz");
}

void stage_build(struct stage *stage, const char *source, struct runner runner)
{
    static const char *const folders[] = {"samples", "profiles", "data/dialects", "data/starters", "fuzz/seeds"};
    *stage = (struct stage){runner};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *place = text_starts_with(folders[i], "fuzz/") ? path_name(folders[i]) : folders[i];
        copy_tree(&stage->arena, path_join(&stage->arena, source, folders[i]), place);
        list_tree(stage, place);
    }
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, "rulesets") == 0)
            stage_put(file->path, (const char *)file->bytes, strlen((const char *)file->bytes));
    }
    list_tree(stage, "rulesets");
    make_files(stage);
    list_tree(stage, "made");
}

void stage_free(struct stage *stage)
{
    for (size_t i = 0; i < stage->count; i++)
        buffer_free(&stage->files[i].original);
    arena_free(&stage->arena);
}

static void spell(const struct stage_file *file, size_t command, char line[static FILENAME_MAX])
{
    size_t length = 0;
    for (const char *rest = file->entry->commands[command]; *rest; rest++) {
        size_t part = *rest == '@'   ? strlen(file->path)
                      : *rest == '%' ? (size_t)(path_name(file->path) - file->path - 1)
                                     : 1;
        REQUIRE(length + part < FILENAME_MAX, "spell a command for", file->path);
        memcpy(line + length, *rest == '@' || *rest == '%' ? file->path : rest, part);
        length += part;
    }
    line[length] = '\0';
}

struct stage_input stage_input(const struct stage *stage, const char *bytes, size_t length)
{
    for (size_t i = 0; i < stage->count; i++) {
        size_t line = strlen(stage->files[i].path);
        if (length > line && bytes[line] == '\n' && memcmp(bytes, stage->files[i].path, line) == 0)
            return (struct stage_input){&stage->files[i], bytes + line + 1, length - line - 1};
    }
    return (struct stage_input){0};
}

bool stage_try(const struct stage *stage, struct stage_input input, size_t command)
{
    char line[FILENAME_MAX];
    spell(input.file, command, line);
    char *sequel = strchr(line, ';');
    if (sequel)
        *sequel++ = '\0';
    stage_put(input.file->path, input.bytes, input.length);
    const struct runner *runner = &stage->runner;
    bool is_sound = runner->run(runner->user, line) != 0 || !sequel || runner->run(runner->user, sequel) == 0;
    stage_put(input.file->path, buffer_text(&input.file->original), input.file->original.length);
    return is_sound;
}
