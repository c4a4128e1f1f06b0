#include "support/archive_files.h"

#include "support/save_files.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zip.h>

void zip_up(const char *path, const char *name, const char *text)
{
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    assert_non_null(archive);
    assert_true(zip_file_add(archive, name, zip_source_buffer(archive, text, strlen(text), 0), 0) >= 0);
    assert_int_equal(zip_close(archive), 0);
}

void zip_file(const char *path, const char *name)
{
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    assert_non_null(archive);
    assert_true(zip_file_add(archive, name, zip_source_file(archive, name, 0, -1), 0) >= 0);
    assert_int_equal(zip_close(archive), 0);
}

void write_three_saves(struct fixture *fixture, const char *folder)
{
    write_file(format_text(fixture, "%s/notes.txt", folder), "Your move!\n");
    assert_int_equal(chdir(folder), 0);
    write_heath(fixture);
    write_position(fixture, "t1.bte", FRENCH_TURN_1,
                   FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "4 1") JAEGERS("640", "20 1"));
    write_position(fixture, "t2.bte", FRENCH_TURN_2,
                   FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "4 1") JAEGERS("640", "20 1"));
    write_position(fixture, "t3.bte", ALLIED_TURN_2,
                   FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") JAEGERS("640", "20 1"));
    assert_int_equal(chdir(fixture->folder), 0);
}

struct run run_shell(struct fixture *fixture, const char *line)
{
    const char *program = getenv("HEXLINT_PROGRAM");
    assert_non_null(program);
    char *words[] = {arena_text(&fixture->arena, "sh"), arena_text(&fixture->arena, "-c"),
                     arena_format(&fixture->arena, "hexlint() { \"$PROGRAM\" \"$@\"; }; (%s) >.out 2>.err", line),
                     NULL};
    char **environment = program_environment(fixture, "");
    add_variable(fixture, environment, "PROGRAM", program);
    pid_t child = 0;
    int status = 0;
    assert_false(fixture->arena.failed);
    assert_int_equal(posix_spawn(&child, "/bin/sh", NULL, NULL, words, environment), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    return (struct run){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(fixture, ".out"),
                        read_file(fixture, ".err")};
}

const char *json_text_at(struct fixture *fixture, const char *json, const char *path)
{
    const char *value = json_at(fixture, json, path);
    if (*value != '\'')
        FAIL("%s is %s, and no text, in:\n%s", path, value, json);
    return format_text(fixture, "%.*s", (int)strlen(value) - 2, value + 1);
}

const char *games_of(struct fixture *fixture, int status, const char *arguments)
{
    const char *json = output_of(fixture, status, "check --format json %s", arguments);
    struct buffer list = {0};
    for (int i = 0; strcmp(json_at(fixture, json, format_text(fixture, "games.%d", i)), "absent") != 0; i++)
        buffer_format(&list, "%s %s; ", json_text_at(fixture, json, format_text(fixture, "games.%d.path", i)),
                      json_text_at(fixture, json, format_text(fixture, "games.%d.status", i)));
    return finish_text(fixture, &list);
}
