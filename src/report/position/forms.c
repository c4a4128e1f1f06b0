/* Forms for the fields of statements, as the game file declares them. */
#include "record/lone_value.h"
#include "report/position/parts.h"

#include <stdlib.h>

enum { MOST_UNITS_OFFERED = 12, MOST_PARENTS_OFFERED = 60 };

const char *form_word(const struct position_report *report, const char *kind, const char *name)
{
    const char *own = language_word(report->json->language, kind, name);
    /* Forms have words of their own only where those of the report are missing or do not suit. */
    const char *other = text_equal(kind, "field") ? "drawn" : text_equal(kind, "form") ? "verb" : kind;
    char *word = arena_text(report->scratch, own != name ? own : language_word(report->json->language, other, name));
    for (char *rest = word; rest && (rest = strchr(rest, '_'));)
        *rest = ' ';
    return word;
}

static const struct declared_field *find_declared(const struct game_file *file, struct form_field field)
{
    const struct declared_verb *verb =
        field.verb->role == ROLE_COMMON ? NULL : game_file_find_verb(file, field.verb->name);
    for (size_t i = 0; verb && i < verb->field_count; i++) {
        if (text_same(verb->fields[i].form.field.name, field.verb->fields[field.field].name))
            return &verb->fields[i];
    }
    return NULL;
}

static void add_option(struct json *json, const char *value, const char *label)
{
    json_open(json, NULL, '[', true);
    json_text(json, NULL, value);
    json_text(json, NULL, label);
    json_close(json, ']');
}

static void add_choices(const struct position_report *report, const struct field *field,
                        const struct declared_field *declared)
{
    const struct battle *battle = draft_battle(report->game);
    const struct declared_type *type =
        declared ? game_file_type(report->game->replay->kind->file, declared->form.type) : NULL;
    const char *kind = !type ? field->name : type->type.word_kind ? type->type.word_kind : type->type.name;
    bool is_facing = field->choices == battle->form->directions && text_same(field->name, "facing");
    for (int i = 0; field->choices[i]; i++) {
        bool is_blank =
            declared && declared->form.may_be_unknown && !field->choices[i + 1] && (field->style & FIELD_OPTIONAL);
        if (!is_blank && (!is_facing || grid_points_at_side(battle->board->grid, i) == battle->board->faces_sides))
            add_option(report->json, field->choices[i],
                       form_word(report, field->choices == truth_words ? "answer" : kind, field->choices[i]));
    }
}

struct offered_unit {
    uint32_t unit;
    int rank;
};

static int compare_offered(const void *one, const void *other)
{
    const struct offered_unit *left = one;
    const struct offered_unit *right = other;
    return left->rank != right->rank ? left->rank - right->rank
                                     : (left->unit > right->unit) - (left->unit < right->unit);
}

/* Those that it has, and then the nearest. A parent is a friend. */
static void add_units(const struct position_report *report, struct form_field field)
{
    const struct battle *battle = draft_battle(report->game);
    const struct hex_tables *tables = battle->tables;
    bool is_parent = field.verb == battle->form->notation.unit;
    uint32_t middle = field.near == NOBODY ? NOWHERE : unit_cell(tables, field.near);
    struct offered_unit *offered = NULL;
    size_t count = 0;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        bool is_had = text_has_word(field.value, battle->roster.units[unit].id, "+");
        bool suits = unit_is_on_map(tables, unit) &&
                     (!is_parent || (unit != field.near && unit_side(tables, unit) == unit_side(tables, field.near)));
        int rank = is_had                       ? -1
                   : suits && middle != NOWHERE ? board_distance(battle->board, middle, unit_hex(tables, unit))
                                                : 0;
        if (is_had || suits)
            ARENA_APPEND(report->scratch, offered, count, (struct offered_unit){unit, rank});
    }
    if (count > 0)
        qsort(offered, count, sizeof *offered, compare_offered);
    size_t most = field.verb->fields[field.field].style & FIELD_LIST ? MOST_UNITS_OFFERED : MOST_PARENTS_OFFERED;
    for (size_t i = 0; i < count && (i < most || offered[i].rank < 0); i++)
        add_option(report->json, battle->roster.units[offered[i].unit].id,
                   unit_label(tables, offered[i].unit, report->scratch));
}

static const char *kind_of(const struct field *field)
{
    bool is_list = field->style & FIELD_LIST;
    if (field->type == FIELD_UNIT)
        return is_list ? "several" : "choice";
    if (!is_list && (field->type == FIELD_CHOICE || field_names_side(field)))
        return "choice";
    if (field->type == FIELD_NUMBER || field->type == FIELD_AMOUNT)
        return "number";
    return field->type == FIELD_FLAG ? "flag" : "text";
}

static const char *example_of(const struct field *field)
{
    return field->type == FIELD_TIME ? "15:00" : field->type == FIELD_DATE ? "1815-06-18" : NULL;
}

void form_add_field(const struct position_report *report, struct form_field field)
{
    struct json *json = report->json;
    const struct battle *battle = draft_battle(report->game);
    const struct field *form = &field.verb->fields[field.field];
    const struct declared_field *declared = find_declared(report->game->replay->kind->file, field);
    json_open(json, NULL, '{', true);
    json_text(json, "name", form->name);
    json_text(json, "label", form_word(report, "field", form->name));
    json_text(json, "about",
              declared && declared->attribute ? language_text(json->language, declared->attribute->about) : NULL);
    json_text(json, "kind", kind_of(form));
    json_text(json, "example", example_of(form));
    json_text(json, "value", field.value ? field.value : "");
    json_truth(json, "isRequired", !(form->style & FIELD_OPTIONAL));
    json_truth(json, "isMinor", field.is_minor);
    json_open(json, "options", '[', true);
    if (form->type == FIELD_CHOICE)
        add_choices(report, form, declared);
    else if (form->type == FIELD_UNIT)
        add_units(report, field);
    for (uint32_t side = 0; field_names_side(form) && side < battle->side_count; side++)
        add_option(json, battle->sides[side].name, language_word(json->language, "side", battle->sides[side].name));
    json_close(json, ']');
    json_close(json, '}');
}

static bool is_worth_showing(const struct hex_form *form, const struct statement *statement, int field)
{
    enum field_type type = statement->verb->fields[field].type;
    return !statement_has_code(statement, VERB_TURN) || form->has_clock || item_at(statement, field) ||
           (type != FIELD_TIME && type != FIELD_DATE);
}

void form_add_statement(const struct position_report *report, const struct statement *statement, int only)
{
    const struct battle *battle = draft_battle(report->game);
    const struct event_form *event = form_event(battle->form, statement->verb);
    const struct item *actor = event ? item_at(statement, event->units) : NULL;
    uint32_t near = actor && actor->form == UNIT_BY_ID ? roster_find_id(&battle->roster, actor->text) : NOBODY;
    json_open(report->json, "fields", '[', true);
    for (int field = 0; field < (int)verb_field_count(statement->verb); field++) {
        struct buffer value = {0};
        if (only == UNSTATED ? !is_worth_showing(battle->form, statement, field) : field != only)
            continue;
        if (item_at(statement, field))
            lone_value_write(&value, &statement->verb->fields[field], &statement->arguments[field]);
        form_add_field(
            report, (struct form_field){statement->verb, field, buffer_finish(&value, report->scratch), false, near});
    }
    json_close(report->json, ']');
}

void form_add_line(const struct position_report *report, const struct verb *verb, size_t line, int only)
{
    json_text(report->json, "verb", verb->name);
    json_text(report->json, "title", form_word(report, "form", verb->name));
    if (line != NO_LINE)
        json_number(report->json, "line", (int64_t)line);
    form_add_statement(report, line == NO_LINE ? &(struct statement){verb} : draft_at(report->game->draft, line), only);
}
