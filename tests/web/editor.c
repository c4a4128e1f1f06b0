#include "web/editor.h"

#include "support/program.h"

enum { MOST_ARGUMENTS = 40 };

static const char *value_in(struct fixture *fixture, const char *json, const char *path)
{
    const char *value = json_at(fixture, json, path);
    if (*value != '\'')
        return value;
    struct buffer text = {0};
    for (const char *next = value + 1; next[1]; next++) {
        bool is_escape = *next == '\\';
        next += is_escape;
        buffer_add_char(&text, (char)(is_escape && *next == 'n' ? '\n' : *next));
    }
    return finish_text(fixture, &text);
}

const char *editor_value(const struct editor *editor, const char *path)
{
    return value_in(editor->fixture, editor->result, path);
}

const char *editor_call_with(struct editor *editor, const char *job, const char *const *arguments)
{
    const char *all[MOST_ARGUMENTS] = {"path", "position.hexlog", "text", editor->text};
    for (size_t i = 0; arguments[i]; i++) {
        assert_true(i + 5 < MOST_ARGUMENTS);
        all[i + 4] = arguments[i];
    }
    editor->result = call_job_with(editor->fixture, &editor->engine, job, all);
    if (strcmp(editor_value(editor, "errors"), "[]") == 0 && strcmp(editor_value(editor, "text"), "absent") != 0)
        editor->text = editor_value(editor, "text");
    return editor->result;
}

void editor_require(const struct editor *editor, const char *result)
{
    if (strcmp(json_at(editor->fixture, result, "errors"), "[]") != 0)
        FAIL("%s\n%s", json_at(editor->fixture, result, "errors"), editor->text ? editor->text : "");
}

void editor_open_with(struct editor *editor, struct fixture *fixture, const char *const *arguments)
{
    *editor = (struct editor){fixture, .result = call_job_with(fixture, NULL, "position-begin", arguments)};
    editor_require(editor, editor->result);
    editor->text = editor_value(editor, "text");
    editor_require(editor, editor_call(editor, "position", "lang", "en"));
}

void editor_add_unit(struct editor *editor, const char *side, const char *arm, const char *hex)
{
    edit(editor, "add-unit", "hex", hex, "field", "side", "value", side, "field", "arm", "value", arm);
}

void editor_set(struct editor *editor, const char *unit, const char *field, const char *value)
{
    edit(editor, "set-unit", "edit-unit", unit, "field", field, "value", value);
}

static const char *member(const struct editor *editor, const char *json, const char *list, int index, const char *name)
{
    return value_in(editor->fixture, json, format_text(editor->fixture, "%s.%d.%s", list, index, name));
}

static int count_items(const struct editor *editor, const char *json, const char *list)
{
    int count = 0;
    while (strcmp(member(editor, json, list, count, "verdict"), "absent") != 0)
        count++;
    return count;
}

const char *editor_findings(const struct editor *editor)
{
    struct buffer text = {0};
    for (int i = 0; i < count_items(editor, editor->result, "findings"); i++) {
        const char *key = member(editor, editor->result, "findings", i, "key");
        buffer_format(&text, "%s%.*s %s", i > 0 ? "; " : "", (int)strcspn(key, " "), key,
                      member(editor, editor->result, "findings", i, "verdict"));
    }
    return finish_text(editor->fixture, &text);
}

void editor_close(struct editor *editor, int earlier)
{
    editor_require(editor, editor_call(editor, "position", "lang", "en"));
    web_engine_free(&editor->engine);
    write_file("position.hexlog", editor->text);
    const char *report = run_hexlint(editor->fixture, "check --format json position.hexlog").out;
    int count = count_items(editor, editor->result, "findings");
    assert_string_equal(json_at(editor->fixture, report, "games.0.errors"), "[]");
    assert_int_equal(count_items(editor, report, "games.0.findings"), count + earlier);
    for (int i = 0; i < count; i++) {
        int same = 0;
        while (same < count + earlier && strcmp(member(editor, report, "games.0.findings", same, "message"),
                                                member(editor, editor->result, "findings", i, "message")) != 0)
            same++;
        assert_string_equal(member(editor, report, "games.0.findings", same, "verdict"),
                            member(editor, editor->result, "findings", i, "verdict"));
    }
}
