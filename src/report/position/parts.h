/* What the parts of a position's report share. Only this folder includes it. */
#ifndef HEXLINT_REPORT_POSITION_PARTS_H
#define HEXLINT_REPORT_POSITION_PARTS_H

#include "report/html/html.h"
#include "report/position/position_report.h"

/* Adds the markup as a text, and frees it. */
static inline void json_move_markup(struct json *json, const char *name, struct buffer *markup)
{
    json_text(json, name, buffer_text(markup));
    json->out->failed = json->out->failed || markup->failed;
    buffer_free(markup);
}

/* forms.c */

struct form_field {
    const struct verb *verb;
    int field;
    const char *value; /* as record/lone_value.h spells it; NULL if it is not set */
    bool is_minor;
    uint32_t near; /* the unit around which others are offered, or NOBODY */
};

/* An item of an array. */
void form_add_field(const struct position_report *report, struct form_field field);

/* The array "fields", with a statement's values: one of its fields, or with UNSTATED all that are worth showing. */
void form_add_statement(const struct position_report *report, const struct statement *statement, int only);

/* The name of a verb or a field, as a heading or a label. The scratch arena owns it. */
const char *form_word(const struct position_report *report, const char *kind, const char *name);

/* Members that say to which line a form's values go, or else which is to be added, with its "title" and "fields". */
void form_add_line(const struct position_report *report, const struct verb *verb, size_t line, int only);

/* verdict.c */

/* The finding that the view names, or NULL. */
const struct finding *position_find_chosen(const struct position_report *report);

/* The scratch arena owns it. */
const char *position_finding_key(const struct position_report *report, const struct finding *finding);

#endif
