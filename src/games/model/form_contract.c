/* The board's C is written for the shipped game file. A club's file may add to that, but must leave the rest as it is. */
#include "games/model/form_reader.h"

#include "record/sheet_form.h"

static bool words_begin_with(const char *const *words, const char *const *first)
{
    for (; *first; first++, words++) {
        if (!*words || !text_equal(*words, *first))
            return false;
    }
    return true;
}

bool journal_field_fits(const struct form_reader *reader, const struct value_form *field, int type)
{
    const struct declared_type *declared = game_file_type(reader->file, type);
    if (field->type || !declared)
        return field->type == type && !field->may_be_unknown;
    return field->field.choices && declared->type.choices &&
           words_begin_with(declared->type.choices, field->field.choices);
}

static bool are_alike(const struct value_form *one, const struct value_form *other)
{
    if (one->type != other->type || one->field.type != other->field.type ||
        one->may_be_unknown != other->may_be_unknown)
        return false;
    return one->type || !one->field.choices ||
           (words_begin_with(one->field.choices, other->field.choices) &&
            words_begin_with(other->field.choices, one->field.choices));
}

static void check_type(const struct form_reader *reader, const struct declared_type *type,
                       const struct declared_type *shipped)
{
    bool is_closed = shipped == game_file_type(reader->shipped, TYPE_VERB);
    if (!shipped->type.choices || (words_begin_with(type->type.choices, shipped->type.choices) &&
                                   !(is_closed && type->option_count > shipped->option_count)))
        return;
    xml_error(reader->errors, type->element->tag,
              is_closed ? MSG("the game keeps \"%s\" itself, so a game file cannot change it", type->type.name)
                        : MSG("\"%s\" must begin with the options that it has in the game \"%s\"", type->type.name,
                              reader->shipped->name));
}

static bool report_changed(const struct form_reader *reader, struct xml_text at, const char *name)
{
    return xml_error(reader->errors, at,
                     MSG("\"%s\" must keep the type that it has in the game \"%s\"", name, reader->shipped->name));
}

size_t journal_count_shipped_fields(const struct form_reader *reader, const struct declared_verb *verb)
{
    const struct declared_verb *shipped = game_file_find_verb(reader->shipped, verb->verb.name);
    return shipped ? shipped->field_count : 0;
}

/* The board looks for some fields by their names in every verb. */
static bool suits_namesakes(const struct game_file *shipped, const struct value_form *form)
{
    bool has_namesake = false;
    for (size_t i = 0; i < shipped->verb_count; i++) {
        int place = verb_find_field(&shipped->verbs[i].verb, form->field.name);
        if (place >= 0 && are_alike(form, &shipped->verbs[i].fields[place].form))
            return true;
        has_namesake = has_namesake || place >= 0;
    }
    return !has_namesake;
}

static void check_added_field(const struct form_reader *reader, const struct declared_field *added)
{
    const struct field *field = &added->form.field;
    const struct declared_type *type = game_file_type(reader->shipped, field->names);
    if (sheet_is_bookkeeping(field))
        xml_error(reader->errors, added->name,
                  MSG("\"%s\" is a word of hexlint's own; choose another name", field->name));
    else if ((field->style & FIELD_DECLARES) && type)
        xml_error(reader->errors, added->name, MSG("only the game's own verbs can declare a %s", type->type.name));
    else if (!text_same(field->name, "id") && !suits_namesakes(reader->shipped, &added->form))
        report_changed(reader, added->name, field->name);
}

static bool keeps_fields(const struct declared_verb *verb, const struct declared_verb *shipped)
{
    bool is_kept = verb->verb.role == shipped->verb.role && verb->field_count >= shipped->field_count;
    for (size_t i = 0; is_kept && i < shipped->field_count; i++) {
        const struct value_form *own = &verb->fields[i].form;
        const struct value_form *first = &shipped->fields[i].form;
        is_kept = text_equal(own->field.name, first->field.name) && own->field.style == first->field.style &&
                  are_alike(own, first);
    }
    return is_kept;
}

static bool begins_like_row(const struct verb *verb)
{
    return verb_find_field(verb, "time") == 0 && verb_find_field(verb, "unit") == 1 &&
           !((verb->fields[0].style | verb->fields[1].style) & (FIELD_KEY | FIELD_LIST));
}

static void check_added_verb(const struct form_reader *reader, const struct declared_verb *declared)
{
    const struct verb *verb = &declared->verb;
    struct xml_text at = declared->element->tag;
    bool is_row = reader->form->board->sheet && verb->role == ROLE_EVENT;
    if (game_file_find_trigger(reader->file, verb->name) >= 0)
        xml_error(reader->errors, at, MSG("\"%s\" is a word of hexlint's own; choose another name", verb->name));
    else if (is_row && !begins_like_row(verb))
        xml_error(reader->errors, at, MSG("an event of this game begins with takes=\"time, unit\""));
    else if (!is_row &&
             (verb_moves_clock(verb) || verb_find_field(verb, "time") >= 0 || verb_find_field(verb, "date") >= 0))
        xml_error(reader->errors, at, MSG("only the game's own verbs can move its clock"));
}

static void check_declares_one(const struct form_reader *reader, const struct declared_verb *verb)
{
    size_t count = 0;
    for (size_t i = 0; i < verb->field_count; i++) {
        if ((verb->verb.fields[i].style & FIELD_DECLARES) && ++count > 1)
            xml_error(reader->errors, verb->fields[i].name, MSG("\"%s\" is given twice", "new"));
    }
}

static void check_verb(const struct form_reader *reader, const struct declared_verb *verb)
{
    const struct declared_verb *shipped = game_file_find_verb(reader->shipped, verb->verb.name);
    if (!shipped)
        check_added_verb(reader, verb);
    else if (!keeps_fields(verb, shipped))
        xml_error(reader->errors, verb->element->tag,
                  MSG("\"%s\" must keep its role, and begin with the fields that it has in the game \"%s\"",
                      verb->verb.name, reader->shipped->name));
    for (size_t i = journal_count_shipped_fields(reader, verb); i < verb->field_count; i++)
        check_added_field(reader, &verb->fields[i]);
    check_declares_one(reader, verb);
}

static void report_reserved(const struct form_reader *reader, const struct xml_element *element, const char *word)
{
    xml_error(reader->errors, element->tag, MSG("\"%s\" is a word of hexlint's own; choose another name", word));
}

/* A journal has no hexes, and each of its things has a side of itself. */
static void check_reserved(const struct form_reader *reader)
{
    const struct game_file *file = reader->file;
    for (const struct declared_type *type = file->types; type && type < file->types + file->type_count; type++) {
        if (type->type.plural && text_same(type->type.name, "hex"))
            report_reserved(reader, type->element, type->type.name);
        xml_allow_attributes(type->element, WORDS("name", "plural", "word-kind", "about"), reader->errors);
    }
    for (size_t i = 0; i < file->attribute_count; i++) {
        if (file->attributes[i].owner && text_same(file->attributes[i].name, "side"))
            report_reserved(reader, file->attributes[i].element, file->attributes[i].name);
    }
}

/* A declaration that is repeated keeps its place, so the two files' lists run side by side. */
void journal_check_contract(const struct form_reader *reader)
{
    const struct game_file *file = reader->file;
    const struct game_file *shipped = reader->shipped;
    for (size_t i = 0; i < shipped->type_count; i++)
        check_type(reader, &file->types[i], &shipped->types[i]);
    for (size_t i = 0; i < shipped->attribute_count; i++) {
        if (!are_alike(&file->attributes[i].form, &shipped->attributes[i].form))
            report_changed(reader, file->attributes[i].element->tag, file->attributes[i].name);
    }
    for (size_t i = shipped->trigger_count; i < file->trigger_count; i++)
        xml_error(reader->errors, file->triggers[i].element->tag,
                  MSG("nothing would fire this trigger; each event has one of its own name"));
    for (size_t i = 0; i < file->verb_count; i++)
        check_verb(reader, &file->verbs[i]);
    check_reserved(reader);
}
