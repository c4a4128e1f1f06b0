/* Reads <verb> and its fields. */
#include "games/file/parts.h"

#include "record/statement.h"

struct verb_reader {
    const struct file_reader *reader;
    struct declared_verb *verb;
    bool is_full;
};

/* Any statement may have these keys. */
static bool is_mark(const char *name)
{
    for (size_t i = 0; i < MARK_COUNT; i++) {
        if (text_same(mark_fields[i].name, name))
            return true;
    }
    return text_same(common_verbs[COMMON_COMMENT].name, name) || text_starts_with(name, "xmlns");
}

static bool may_add(struct verb_reader *fields, struct form_request request)
{
    const struct declared_verb *verb = fields->verb;
    struct errors *errors = fields->reader->errors;
    struct xml_text name = request.name;
    if (fields->is_full || !phrase_is_name(name, errors))
        return false;
    if (is_mark(name.text))
        return xml_error(errors, name, MSG("\"%s\" is a word of hexlint's own; choose another name", name.text));
    if (verb_find_field(&verb->verb, name.text) >= 0)
        return xml_error(errors, name, MSG("\"%s\" is given twice", name.text));
    if (!request.is_key && verb->field_count > 0 && (verb->verb.fields[verb->field_count - 1].style & FIELD_KEYED))
        return xml_error(errors, name, MSG("\"%s\" is no key, so it belongs before the keys", name.text));
    fields->is_full = verb->field_count == LIMIT_FIELDS;
    return !fields->is_full || xml_error(errors, name,
                                         MSG("with \"%s\", the verb \"%s\" passes the limit of %d fields", name.text,
                                             verb->verb.name, LIMIT_FIELDS));
}

static void add_field(struct verb_reader *fields, struct form_request request, const struct xml_element *element)
{
    struct declared_verb *verb = fields->verb;
    const struct file_reader *reader = fields->reader;
    if (!may_add(fields, request))
        return;
    if (verb->attribute_owner)
        request.namesake = game_file_find_attribute(reader->file, verb->attribute_owner, request.name.text);
    struct declared_field field = {.name = request.name, .element = element};
    bool is_namesake = false;
    if (!value_form_read(reader, request, &field.form, &is_namesake))
        return;
    field.attribute = is_namesake ? request.namesake : NULL;
    if (ARENA_APPEND(reader->errors->arena, verb->fields, verb->field_count, field))
        verb->verb.fields[verb->field_count - 1] = field.form.field;
}

/* list = field { "," field };  field = NAME [ ":" phrase ] */
static void read_list(struct verb_reader *fields, const char *attribute, bool is_key)
{
    struct errors *errors = fields->reader->errors;
    struct xml_text rest = xml_attribute(fields->verb->element, attribute);
    for (struct xml_text phrase, name; phrase_next_part(&rest, ',', &phrase, errors) && !errors_are_full(errors);) {
        if (!phrase_next_part(&phrase, ':', &name, errors))
            continue;
        if (!strchr(name.text, ' ')) {
            add_field(fields, (struct form_request){name, phrase, is_key}, NULL);
            continue;
        }
        xml_error(errors, name, MSG("\"%s\" cannot be a name", name.text));
        errors_hint(errors, MSG("write fields as in \"%s\"", "attackers: units, die: number 1 to 6"));
    }
}

static void read_elements(struct verb_reader *fields)
{
    const struct file_reader *reader = fields->reader;
    for (const struct xml_element *child = fields->verb->element->first_child; child; child = child->next) {
        if (!xml_is(child, "field"))
            continue;
        file_reader_allow(reader, child, WORDS("name", "type", "key", "about"), NULL);
        file_reader_refuse_text(reader, child);
        struct form_request request = {xml_required(child, "name", reader->errors), xml_attribute(child, "type"),
                                       phrase_truth(child, "key", false, reader->errors)};
        add_field(fields, request, child);
    }
}

/* An attribute that is required is so only where its owner is declared, and not in each event that may change it. */
static void add_attributes(struct verb_reader *fields)
{
    const struct game_file *file = fields->reader->file;
    const struct declared_verb *verb = fields->verb;
    bool only_changes = verb->verb.role == ROLE_EVENT;
    for (size_t i = 0; i < verb->field_count; i++)
        only_changes = only_changes && !(verb->verb.fields[i].style & FIELD_DECLARES);
    struct xml_text phrase = verb->element->tag;
    phrase.text = only_changes ? "optional" : NULL;
    for (size_t i = 0; verb->attribute_owner && i < file->attribute_count; i++) {
        const struct declared_attribute *attribute = &file->attributes[i];
        if (attribute->owner == verb->attribute_owner && attribute->is_key &&
            verb_find_field(&verb->verb, attribute->name) < 0)
            add_field(fields, (struct form_request){xml_attribute(attribute->element, "name"), phrase, true}, NULL);
    }
}

static void check_name(const struct declared_verb *verb, struct errors *errors)
{
    for (const struct verb *common = common_verbs; common->name; common++) {
        if (text_same(common->name, verb->verb.name))
            xml_error(errors, xml_attribute(verb->element, "name"),
                      MSG("\"%s\" is a word of hexlint's own; choose another name", verb->verb.name));
    }
}

void read_verb(const struct file_reader *reader, struct declared_verb *verb)
{
    static const char *const roles[] = {[ROLE_SETUP] = "setup", [ROLE_EVENT] = "event", [ROLE_CLOCK] = "clock", NULL};
    const struct xml_element *element = verb->element;
    struct errors *errors = reader->errors;
    file_reader_allow(reader, element, WORDS("name", "takes", "keys", "role", "attributes", "term", "mutual", "about"),
                      WORDS("field"));
    check_name(verb, errors);
    verb->verb.role = (enum verb_role)phrase_choice(element, "role", roles, ROLE_EVENT, errors);
    verb->verb.is_term = phrase_truth(element, "term", false, errors);
    verb->verb.is_mutual = phrase_truth(element, "mutual", false, errors);
    verb->about = file_reader_about(reader, element, true);
    struct xml_text owner = xml_attribute(element, "attributes");
    verb->attribute_owner = owner.text ? find_thing(reader, owner) : 0;
    struct verb_reader fields = {reader, verb};
    read_list(&fields, "takes", false);
    read_list(&fields, "keys", true);
    read_elements(&fields);
    add_attributes(&fields);
}
