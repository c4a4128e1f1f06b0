/* Works on a position as the page's script does. */
#ifndef HEXLINT_TESTS_WEB_EDITOR_H
#define HEXLINT_TESTS_WEB_EDITOR_H

#include "web/web_call.h"

struct editor {
    struct fixture *fixture;
    struct web_engine engine;
    const char *text;
    const char *result; /* of the last job */
};

/* These take names and texts in turn. The first takes those of "position-begin", and must be ended by editor_close. */
#define editor_open(editor, fixture, ...) editor_open_with(editor, fixture, (const char *[]){__VA_ARGS__, NULL})
#define editor_call(editor, job, ...) editor_call_with(editor, job, (const char *[]){__VA_ARGS__, NULL})

/* The test fails if the change is refused. */
#define edit(editor, ...) editor_require(editor, editor_call(editor, "position", "edit", __VA_ARGS__))

void editor_open_with(struct editor *editor, struct fixture *fixture, const char *const *arguments);
const char *editor_call_with(struct editor *editor, const char *job, const char *const *arguments);
void editor_require(const struct editor *editor, const char *result);

/* The test fails unless the command line finds in the text what the editor showed last, and nothing else but `earlier`
 * findings of the game so far. */
void editor_close(struct editor *editor, int earlier);

void editor_add_unit(struct editor *editor, const char *side, const char *arm, const char *hex);
void editor_set(struct editor *editor, const char *unit, const char *field, const char *value);

/* Of the last result, and without the quotes of a text. */
const char *editor_value(const struct editor *editor, const char *path);

/* "2 violation; 6 unknown" */
const char *editor_findings(const struct editor *editor);

#endif
