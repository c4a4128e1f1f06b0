/* The names, values and conditions within the board's elements. */
#include "games/hex/form/reader.h"

static bool is_of_types(const struct hex_attribute *attribute, int types)
{
    return attribute->owner == TYPE_UNIT && ((unsigned)types >> attribute->type & 1) &&
           !(types == NUMBERS && attribute->may_be_negative);
}

int read_attribute_name(const struct form_reader *reader, struct xml_text name, int types)
{
    const struct hex_form *form = reader->form;
    int found = name.text ? form_find_attribute(form, TYPE_UNIT, name.text) : UNSTATED;
    if (!name.text || (found != UNSTATED && is_of_types(&form->attributes[found], types)))
        return found;
    if (found != UNSTATED) {
        xml_error(reader->errors, name, MSG("the attribute \"%s\" is of a type that does not fit here", name.text));
        return UNSTATED;
    }
    struct suggestion nearest = {.typed = name.text};
    for (int i = 0; i < form->attribute_count; i++) {
        if (is_of_types(&form->attributes[i], types))
            suggestion_offer(&nearest, form->attributes[i].name);
    }
    xml_error_unknown(reader->errors, name, MSG("attribute of units"), nearest);
    return UNSTATED;
}

int read_option(const struct form_reader *reader, struct xml_text word, const char *const *options)
{
    int place = word.text ? text_index(options, word.text) : UNSTATED;
    if (word.text && place < 0)
        xml_error_not_among(reader->errors, word, MSG("choice"), word.text, options);
    return place;
}

int read_event_name(const struct form_reader *reader, struct xml_text name)
{
    int place = name.text ? text_index(reader->form->event_words, name.text) : UNSTATED;
    if (name.text && place < 0)
        xml_error_not_among(reader->errors, name, MSG("event"), name.text, reader->form->event_words);
    return place;
}

int read_number(const struct form_reader *reader, struct xml_text text, int least, int most, int fallback)
{
    int number = fallback;
    if (!text.text || text_to_int(text.text, least, most, &number))
        return number;
    xml_error(reader->errors, text,
              MSG("expected %s, not \"%s\"", MSG("a whole number from %d to %d", least, most), text.text));
    return fallback;
}

value_word read_value(const struct form_reader *reader, struct xml_text text, int attribute)
{
    const struct hex_attribute *form = &reader->form->attributes[attribute];
    if (!text.text)
        return WORD_UNKNOWN;
    if (form->declared)
        return attribute_read_value(form->declared, text, reader->errors);
    /* An arm or a facing. */
    if (text_index(form->options, text.text) < 0 && text_same(text.text, "unknown"))
        return WORD_UNKNOWN;
    int option = read_option(reader, text, form->options);
    return option == UNSTATED ? WORD_UNKNOWN : option;
}

/* part = ATTRIBUTE ":" [ "not" ] OPTION { OPTION } */
static bool read_test_part(const struct form_reader *reader, struct xml_text text, struct option_test *part)
{
    struct errors *errors = reader->errors;
    struct xml_text whole = text;
    struct xml_text word = {0};
    if (!strchr(text.text, ':') || !phrase_next_part(&text, ':', &word, errors)) {
        xml_error(errors, whole, MSG("expected %s, not \"%s\"", MSG("a condition"), whole.text));
        return errors_hint(errors, MSG("write a condition as in \"%s\"", "arm: tank gun; morale: not broken"));
    }
    *part = (struct option_test){read_attribute_name(reader, word, 1 << ATTRIBUTE_CHOICE | 1 << ATTRIBUTE_FLAG)};
    if (part->attribute == UNSTATED)
        return false;
    const char *const *options = reader->form->attributes[part->attribute].options;
    for (bool is_first = true; phrase_next_word(&text, &word, errors); is_first = false) {
        if (is_first && text_same(word.text, "not")) {
            part->passes_none = true;
            continue;
        }
        int option = read_option(reader, word, options ? options : truth_words);
        if (option == UNSTATED)
            return false;
        part->options |= UINT64_C(1) << option;
    }
    if (part->options == 0)
        return xml_error(errors, whole, MSG("expected %s, but nothing follows", MSG("choice")));
    part->options = part->passes_none ? ~part->options : part->options;
    return true;
}

/* test = part { ";" part } */
struct unit_test read_test(const struct form_reader *reader, const struct xml_element *element, const char *name)
{
    struct xml_text rest =
        xml_value(element, name) ? xml_required(element, name, reader->errors) : (struct xml_text){0};
    struct option_test *parts = NULL;
    size_t count = 0;
    struct option_test part;
    for (struct xml_text text;
         phrase_next_part(&rest, ';', &text, reader->errors) && read_test_part(reader, text, &part);)
        ARENA_APPEND(reader->arena, parts, count, part);
    return (struct unit_test){parts, count};
}

bool check_fit_of_field(const struct form_reader *reader, const struct declared_field *field, int attribute,
                        struct xml_text where)
{
    const struct hex_attribute *form = &reader->form->attributes[attribute];
    enum field_type type = field->form.field.type;
    bool fits = field->form.type == form->rule_type && !(field->form.field.style & FIELD_LIST) &&
                type != FIELD_DECIMAL && (type != FIELD_INTEGER || form->may_be_negative) &&
                (type != FIELD_AMOUNT || form->type == ATTRIBUTE_AMOUNT);
    return fits ||
           xml_error(reader->errors, where,
                     MSG("the field \"%s\" has another type than the attribute \"%s\"", field->name.text, form->name));
}
