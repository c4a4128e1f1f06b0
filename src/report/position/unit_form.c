/* The form of the chosen unit, with its values before the play. */
#include "report/position/parts.h"

#include <inttypes.h>

static int find_attribute(const struct hex_form *form, int field)
{
    for (int place = 0; place < form->attribute_count; place++) {
        if (form->attributes[place].owner == TYPE_UNIT && form->attributes[place].declaring_field == field)
            return place;
    }
    return field == UNIT_FIELD_ARM ? ATTRIBUTE_ARM : field == form->notation.facing ? ATTRIBUTE_FACING : UNSTATED;
}

/* Not every value applies to every arm. */
static bool applies(const struct hex_tables *tables, uint32_t unit, int place)
{
    const struct hex_attribute *attribute = &tables->form->attributes[place];
    return attribute->presumes == UNSTATED && unit_passes(tables, unit, attribute->only) &&
           (attribute->default_count == 0 || column_word(tables->attributes[place].seen_by_rules, unit) != WORD_NONE);
}

/* The form begins with what a counter and the report tell. */
static bool is_major(const struct hex_tables *tables, uint32_t unit, int field, int place)
{
    const struct hex_form *form = tables->form;
    if (place == UNSTATED || place == ATTRIBUTE_FACING)
        return place != UNSTATED || field == form->notation.name || field == form->notation.parent;
    for (size_t i = 0; i < form->counter.traits.count && place != ATTRIBUTE_ARM; i++) {
        const struct shown_value *trait = &form->counter.traits.items[i];
        if (trait->kind == SHOWN_VALUE && trait->attribute == place)
            return form->attributes[place].type != ATTRIBUTE_FLAG && unit_passes(tables, unit, trait->when);
    }
    return false;
}

static const char *spell(struct datum datum, struct arena *arena)
{
    if (datum.kind == DATUM_TRUTH)
        return datum.number ? "yes" : NULL;
    return datum.kind == DATUM_NUMBER ? arena_format(arena, "%" PRId64, datum.number) : datum.text;
}

/* What a line says that the state does not show: a facing after a move, or a parent that is declared later. */
static const char *find_stated(const struct position_report *report, const char *id, int field)
{
    const struct draft *draft = report->game->draft;
    const struct hex_notation *notation = &draft_battle(report->game)->form->notation;
    size_t line = field == notation->facing ? edit_find_move(report->game, id, report->view.line)
                  : field == notation->parent && !draft_battle(report->game)->is_setup_over
                      ? edit_find_declaration(draft, id)
                      : NO_LINE;
    const struct item *item =
        line == NO_LINE ? NULL : statement_item(draft_at(draft, line), notation->unit->fields[field].name);
    return !item                       ? NULL
           : field == notation->facing ? draft_battle(report->game)->form->directions[item->number]
                                       : item->text;
}

static const char *find_value(const struct position_report *report, uint32_t unit, int field, int place)
{
    const struct battle *battle = draft_battle(report->game);
    const struct hex_notation *notation = &battle->form->notation;
    const struct field *form = &notation->unit->fields[field];
    const char *stated = find_stated(report, battle->roster.units[unit].id, field);
    if (stated)
        return stated;
    if (field == notation->expected)
        return unit_whereabouts(battle->tables, unit) == UNIT_EXPECTED ? "yes" : NULL;
    struct shown_value shown = {.attribute = place,
                                .kind = place != UNSTATED           ? SHOWN_VALUE
                                        : field == notation->name   ? SHOWN_NAME
                                        : field == notation->parent ? SHOWN_PARENT
                                        : field == notation->hidden ? SHOWN_HIDDEN
                                                                    : SHOWN_SIDE};
    struct datum datum = battle_show_value(battle, unit, &shown, report->scratch);
    if (datum.kind == DATUM_TRUTH && form->type == FIELD_CHOICE)
        return form->choices[datum.number];
    const char *value = spell(datum, report->scratch);
    return value && form->type == FIELD_CHOICE && (form->style & FIELD_OPTIONAL) && text_same(value, "unknown") ? NULL
                                                                                                                : value;
}

void position_add_unit_form(const struct position_report *report)
{
    const struct battle *battle = draft_battle(report->game);
    const struct verb *verb = battle->form->notation.unit;
    uint32_t unit = report->view.unit ? roster_find_id(&battle->roster, report->view.unit) : NOBODY;
    json_open(report->json, "unitFields", '[', true);
    for (int field = 0; unit != NOBODY && field < (int)verb_field_count(verb); field++) {
        int place = find_attribute(battle->form, field);
        if (edit_can_set(report->game, report->view.unit, field) &&
            (place == UNSTATED || applies(battle->tables, unit, place)))
            form_add_field(report, (struct form_field){verb, field, find_value(report, unit, field, place),
                                                       !is_major(battle->tables, unit, field, place), unit});
    }
    json_close(report->json, ']');
}
