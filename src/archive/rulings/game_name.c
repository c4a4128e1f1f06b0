#include "archive/rulings/game_name.h"

#include "base/io/files.h"
#include "base/io/key_file.h"
#include "base/text/utf8.h"
#include "read/tiller/profile.h"
#include "replay/replay.h"

#include <inttypes.h>
#include <string.h>

static const char standard_input_prefix[] = "- ";

const char *game_name_base(struct files *files, struct arena *arena, const char *file)
{
    const char *folder = path_folder(arena, file);
    return folder ? files_real_path(files, arena, folder) : NULL;
}

const char *game_name_shared_base(struct files *files, struct arena *arena, const char *file)
{
    const char *target = files_follow_links(files, arena, file);
    return target ? game_name_base(files, arena, target) : NULL;
}

const char *game_name_escape(struct arena *arena, const char *way)
{
    struct buffer name = {0};
    for (const char *rest = way; *rest;) {
        const char *start = rest;
        uint32_t character = utf8_next(&rest);
        bool is_malformed = character == UTF8_REPLACEMENT && rest == start + 1;
        bool is_trimmed = (start == way || !*rest) && (utf8_is_blank(character) || character == '"');
        bool is_escaped =
            is_malformed || is_trimmed || utf8_is_unprintable(character) || (character == '\\' && *rest == 'x');
        for (; start < rest; start++)
            buffer_format(&name, is_escaped ? "\\x%02x" : "%c", (unsigned char)*start);
    }
    return buffer_finish(&name, arena);
}

static const char *way_to(const struct game_name *name, const char *path)
{
    const char *real = path ? files_real_path(name->files, name->arena, path) : NULL;
    return real ? path_between(name->arena, name->folder, real) : path;
}

static void note_fit(struct game_name *name, const char *text, enum name_fit fit)
{
    const char *key = text ? path_key(name->arena, text) : NULL;
    enum name_fit *known = key ? table_obtain(&name->fits, name->arena, key, sizeof *known) : NULL;
    if (known && *known < fit)
        *known = fit;
}

/* Returns the name of that path. */
static const char *note_path(struct game_name *name, const char *path, enum name_fit fit)
{
    const char *way = way_to(name, path);
    if (!way)
        return NULL;
    note_fit(name, key_file_as_stored(name->arena, way), FITS_VAGUELY);
    const char *text = game_name_escape(name->arena, way);
    note_fit(name, text, fit);
    return text;
}

static void note_part(struct game_name *name, const char *path)
{
    note_path(name, path, FITS_AS_PART);
    note_path(name, path_folder(name->arena, path), FITS_AS_PART);
}

struct game_name game_name_of(const char *folder, const struct outcome *outcome)
{
    const char *path = outcome->own_path ? outcome->own_path : outcome->path;
    struct game_name name = {NULL,           folder,        path, outcome->errors->arena, outcome->encoding,
                             outcome->files, outcome->games};
    if (files_is_standard_input(path)) {
        name.text = arena_format(name.arena, "%s%016" PRIx64, standard_input_prefix,
                                 files_standard_input_hash(outcome->files, name.arena));
        note_fit(&name, name.text, FITS_EXACTLY);
        note_fit(&name, path, FITS_VAGUELY);
    } else if (files_kind(outcome->files, path) != FILE_SPECIAL) {
        name.text = note_path(&name, path, FITS_EXACTLY);
    }
    if (outcome->own_path)
        note_path(&name, outcome->path, FITS_VAGUELY);
    for (size_t i = 0; i < outcome->parts.count; i++)
        note_part(&name, outcome->parts.words[i]);
    if (text_ends_with_any(path, save_endings))
        note_part(&name, path);
    return name;
}

/* 0 unless it is a log or XML. */
static size_t format_length(const char *name)
{
    static const char *const endings[] = {".hexlog", ".hexlog.gz", ".xml", ".xml.gz"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with(name, endings[i]))
            return strlen(endings[i]);
    }
    return 0;
}

static enum read_result read_past_comments(struct reader *reader, struct statement *statement)
{
    enum read_result result = READ_ABORTED;
    while (reader && (result = reader_next(reader, statement)) == READ_STATEMENT &&
           (statement_is(statement, COMMON_COMMENT) || statement_is(statement, COMMON_BLANK)))
        continue;
    return result;
}

/* Whether both files can be read and make the same statements. */
static bool records_are_same(const struct game_name *name, const char *left, const char *right)
{
    struct arena scratch = {0};
    struct errors ignored = {.arena = &scratch};
    struct input_options input = {.profile = profile_load(name->files, NULL, &ignored),
                                  .files = name->files,
                                  .games = name->games,
                                  .encoding = name->encoding};
    struct read_context contexts[] = {read_context_for(left, input, &ignored),
                                      read_context_for(right, input, &ignored)};
    struct reader *readers[] = {open_reader(left, &contexts[0]), open_reader(right, &contexts[1])};
    struct statement statements[2] = {{0}};
    enum read_result results[2];
    do {
        for (size_t i = 0; i < COUNT_OF(readers); i++)
            results[i] = read_past_comments(readers[i], &statements[i]);
    } while (results[0] == READ_STATEMENT && results[1] == READ_STATEMENT &&
             statements_are_same(&statements[0], &statements[1]));
    reader_close(readers[0]);
    reader_close(readers[1]);
    arena_free_scratch(&scratch, name->arena);
    return results[0] == READ_END && results[1] == READ_END;
}

/* While both files are there, they must also hold the same record: a.xml may be another game than a.hexlog. */
static bool is_in_other_format(const struct game_name *name, const char *ending)
{
    const char *real = files_real_path(name->files, name->arena, name->path);
    const char *other =
        real ? arena_format(name->arena, "%.*s%s", (int)(strlen(real) - format_length(real)), real, ending) : NULL;
    enum file_kind kind = other ? files_kind(name->files, other) : FILE_SPECIAL;
    return kind == FILE_MISSING || (kind == FILE_REGULAR && records_are_same(name, real, other));
}

enum name_fit game_name_fit(struct game_name *name, const char *stored)
{
    const char *key = path_key(name->arena, stored);
    const enum name_fit *known = key ? table_find(&name->fits, key) : NULL;
    if (known || !name->text)
        return known ? *known : FITS_NOT;
    size_t stem = strlen(stored) - format_length(stored);
    if (!stored[stem] || format_length(name->text) == 0 || strlen(name->text) != stem + format_length(name->text) ||
        strncmp(stored, name->text, stem) != 0)
        return FITS_NOT;
    enum name_fit fit = is_in_other_format(name, stored + stem) ? FITS_AS_OTHER_FORMAT : FITS_NOT;
    note_fit(name, stored, fit);
    return fit;
}

bool game_name_is_standard_input(const char *stored)
{
    return files_is_standard_input(stored) || text_starts_with(stored, standard_input_prefix);
}

bool game_name_exists(struct files *files, const char *folder, const char *stored)
{
    if (game_name_is_standard_input(stored) || strstr(stored, "\\x"))
        return true;
    struct arena arena = {0};
    /* Only a game on another drive has an absolute name. */
    const char *path = platform_is_absolute(stored) ? stored : path_join(&arena, folder, stored);
    bool exists = !path || platform_is_remote(stored) || files_kind(files, path) != FILE_MISSING;
    arena_free(&arena);
    return exists;
}
