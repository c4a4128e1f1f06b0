#include "support/fixture.h"

#include "base/os/platform.h"
#include "games/game.h"

#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

int fixture_open(void **state)
{
    struct fixture *fixture = calloc(1, sizeof *fixture);
    *state = fixture;
    if (!fixture)
        return -1;
    fixture->files = fixture->rulesets.files = files_create(disk_file_system(&fixture->disk));
    fixture->games = fixture->rulesets.games = game_cache_create(fixture->files);
    const char *temporary = getenv("TMPDIR");
    char *pattern =
        arena_format(&fixture->arena, "%s/hexlint-test-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    fixture->previous_folder = platform_real_path(&fixture->arena, ".");
    fixture->folder = pattern && mkdtemp(pattern) ? platform_real_path(&fixture->arena, pattern) : NULL;
    return fixture->files && fixture->previous_folder && fixture->folder ? chdir(fixture->folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int fixture_close(void **state)
{
    enum { OPEN_FOLDERS = 8 };
    struct fixture *fixture = *state;
    if (fixture->background > 0 && kill(fixture->background, SIGKILL) == 0)
        waitpid(fixture->background, NULL, 0);
    bool is_tidy = chdir(fixture->previous_folder) == 0 &&
                   nftw(fixture->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
    ruleset_cache_free(&fixture->rulesets);
    game_cache_free(fixture->games);
    files_free(fixture->files);
    disk_files_free(&fixture->disk);
    arena_free(&fixture->arena);
    free(fixture);
    return is_tidy ? 0 : -1;
}

void fail_at(const char *file, int line, const char *format, ...)
{
    /* Not through print_error, which cuts a long text short. */
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    _fail(file, line);
    abort(); /* cmocka has jumped away, but does not declare that it does */
}

const char *find_part(const char *text, const char *part)
{
    size_t length = strlen(part);
    while (text && strncmp(text, part, length) != 0)
        text = *text ? strchr(text + 1, *part) : NULL;
    return text;
}

void check_contains(const char *text, const char *part, bool is_wanted, const char *file, int line)
{
    if (!text || (find_part(text, part) != NULL) != is_wanted)
        fail_at(file, line, "expected %s\"%s\" in:\n%s", is_wanted ? "" : "no ", part, text ? text : "(null)");
}

void check_caret(const char *message, const char *part, const char *file, int line)
{
    const char *found = strstr(message, part);
    const char *below = found ? strchr(found, '\n') : NULL;
    const char *start = found;
    while (below && start > message && start[-1] != '\n')
        start--;
    if (!below || strcspn(below + 1, "^\n") != (size_t)(found - start) || below[1 + (found - start)] != '^')
        fail_at(file, line, "expected a caret under \"%s\" in:\n%s", part, message);
}

const char *format_text(struct fixture *fixture, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&fixture->arena, format, arguments);
    va_end(arguments);
    if (!text)
        FAIL("out of memory");
    return text;
}

const char *finish_text(struct fixture *fixture, struct buffer *buffer)
{
    const char *text = buffer_finish(buffer, &fixture->arena);
    if (!text)
        FAIL("out of memory");
    return text;
}

const char *in_english(struct fixture *fixture, const struct message *message)
{
    const char *sentence = sentence_of(&fixture->arena, NULL, message);
    assert_non_null(sentence);
    return sentence;
}

size_t count_parts(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = find_part(text, part)); text += strlen(part))
        count++;
    return count;
}

const char *replaced(struct fixture *fixture, const char *text, const char *part, const char *replacement)
{
    assert_contains(text, part);
    struct buffer result = {0};
    for (const char *found; (found = find_part(text, part)); text = found + strlen(part)) {
        buffer_add_part(&result, text, (size_t)(found - text));
        buffer_add(&result, replacement);
    }
    buffer_add(&result, text);
    return finish_text(fixture, &result);
}

const char *cut_before(struct fixture *fixture, const char *text, const char *part)
{
    assert_contains(text, part);
    return format_text(fixture, "%.*s", (int)(find_part(text, part) - text), text);
}

static void make_folders(const char *path)
{
    char folder[PATH_MAX];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (!file_exists(folder) && mkdir(folder, S_IRWXU) != 0)
            FAIL("cannot make the folder %s", folder);
    }
}

const char *write_bytes(const char *path, const void *bytes, size_t length)
{
    make_folders(path);
    FILE *file = fopen(path, "wb");
    if (!file)
        FAIL("cannot create %s", path);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *write_file(const char *path, const char *text)
{
    return write_bytes(path, text, strlen(text));
}

const char *write_gzip(const char *path, const char *text)
{
    make_folders(path);
    gzFile file = gzopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(gzputs(file, text), strlen(text));
    assert_int_equal(gzclose(file), Z_OK);
    return path;
}

static gzFile open_to_read(const char *path)
{
    gzFile file = gzopen(path, "rb");
    if (!file)
        FAIL("cannot open %s", path);
    return file;
}

const char *read_file(struct fixture *fixture, const char *path)
{
    gzFile file = open_to_read(path);
    struct buffer text = {0};
    char block[BUFSIZ];
    for (int length; (length = gzread(file, block, sizeof block)) > 0;)
        buffer_add_part(&text, block, (size_t)length);
    assert_int_equal(gzclose(file), Z_OK);
    return finish_text(fixture, &text);
}

bool is_gzip(const char *path)
{
    gzFile file = open_to_read(path);
    bool is_packed = !gzdirect(file);
    assert_int_equal(gzclose(file), Z_OK);
    return is_packed;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

const struct game_kind *game_named(struct fixture *fixture, const char *name)
{
    struct errors errors = {&fixture->arena};
    struct found_game game = game_find(fixture->games, (struct game_request){name, request_position()}, &errors);
    if (!game.grammar)
        FAIL("%s: %s", name, in_english(fixture, errors_at(&errors, 0)->message));
    return game.grammar->kind;
}

const char *source_path(struct fixture *fixture, const char *name)
{
    const char *root = getenv("HEXLINT_SOURCE");
    if (!root)
        FAIL("HEXLINT_SOURCE must be the full path of the source tree; \"make check\" sets it");
    return format_text(fixture, "%s/%s", root, name);
}

const char *local_copy_of(struct fixture *fixture, const char *name)
{
    return write_file("sample.hexlog", read_file(fixture, source_path(fixture, name)));
}
