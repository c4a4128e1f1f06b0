/* Reads <attribute>, and makes facts and doubts of one. */
#include "games/file/parts.h"

#include "base/text/calendar.h"

static bool parse_decimal(const char *text, int *thousandths)
{
    int sign = *text == '-' ? -1 : 1;
    int64_t whole = 0;
    text += sign < 0;
    if (!text_scan_digits(&text, &whole) || whole >= LIMIT_NUMBER)
        return false;
    int number = (int)whole * DECIMAL_SCALE;
    if (*text == '.' && text_is_digit(text[1]))
        text++;
    for (int worth = DECIMAL_SCALE / 10; worth > 0 && text_is_digit(*text); worth /= 10)
        number += worth * (*text++ - '0');
    *thousandths = sign * number;
    return !*text;
}

static bool parse_default(const struct value_form *form, const char *text, int *value)
{
    const struct field *field = &form->field;
    int least = field->type == FIELD_INTEGER ? -LIMIT_NUMBER : 0;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
    case FIELD_AMOUNT:
        return field->is_bounded ? text_to_int(text, field->least, field->most, value)
                                 : text_to_int(text, least, LIMIT_NUMBER, value);
    case FIELD_DECIMAL:
        return parse_decimal(text, value);
    case FIELD_TIME:
        return calendar_parse_time(text, value);
    default:
        return false;
    }
}

value_word attribute_read_value(const struct declared_attribute *attribute, struct xml_text given,
                                struct errors *errors)
{
    const struct field *field = &attribute->form.field;
    const char *const *words = field->type == FIELD_FLAG ? truth_words : field->choices;
    if (!given.text)
        return field->type == FIELD_FLAG || (field->style & FIELD_DEFAULTED) ? 0 : WORD_UNKNOWN;
    int value = words ? text_index(words, given.text) : -1;
    if (value >= 0 && !(attribute->form.may_be_unknown && !words[value + 1]))
        return value;
    if (text_same(given.text, "unknown"))
        return WORD_UNKNOWN;
    if (text_same(given.text, "none") && attribute->form.type != TYPE_TRUTH)
        return WORD_NONE;
    if (parse_default(&attribute->form, given.text, &value))
        return value;
    if (words) {
        xml_error_not_among(errors, given, MSG("choice"), given.text, words);
    } else {
        xml_error(errors, given, MSG("\"%s\" cannot be a value of \"%s\"", given.text, attribute->name));
        errors_hint(errors, MSG("give \"none\", \"unknown\", or a number or time that fits its type"));
    }
    return WORD_UNKNOWN;
}

static bool read_form(const struct file_reader *reader, struct declared_attribute *attribute)
{
    struct form_request request = {xml_attribute(attribute->element, "name"), xml_attribute(attribute->element, "type"),
                                   .is_key = true};
    bool is_namesake = false;
    if (!value_form_read(reader, request, &attribute->form, &is_namesake))
        return false;
    if (attribute->form.type && !(attribute->form.field.style & (FIELD_LIST | FIELD_DECLARES)))
        return true;
    xml_error(reader->errors, request.phrase, MSG("an attribute cannot have this type"));
    return errors_hint(reader->errors, MSG("it holds one number, time, text, truth, thing or option of a <choice>"));
}

void read_attribute(const struct file_reader *reader, struct declared_attribute *attribute)
{
    const struct xml_element *element = attribute->element;
    struct errors *errors = reader->errors;
    file_reader_allow(reader, element, WORDS("of", "name", "type", "default", "key", "needs", "doubt", "about"), NULL);
    struct xml_text owner = xml_required(element, "of", errors);
    bool is_of_game = owner.text && text_same(owner.text, "game");
    attribute->owner = owner.text && !is_of_game ? find_thing(reader, owner) : 0;
    attribute->is_key = phrase_truth(element, "key", true, errors);
    attribute->about = file_reader_about(reader, element, true);
    attribute->doubt = phrase_wording(element, "doubt", !is_of_game, errors);
    attribute->needs = xml_attribute(element, "needs");
    if (read_form(reader, attribute))
        attribute->blank = attribute_read_value(attribute, xml_attribute(element, "default"), errors);
    else /* so that its uses give no further errors */
        attribute->form = (struct value_form){{attribute->name, FIELD_WORD, FIELD_KEY}, TYPE_TEXT};
}

struct fact attribute_fact(const struct declared_attribute *attribute)
{
    return (struct fact){.name = attribute->name,
                         .type = attribute->form.type,
                         .parameters = {attribute->owner},
                         .about = attribute->about};
}

const struct message *attribute_doubt(const struct declared_attribute *attribute, const struct message *owner,
                                      struct arena *arena)
{
    if (attribute->doubt)
        return message_keep(arena, owner ? MSG_FILLED(attribute->doubt, owner) : MSG_MARKED(attribute->doubt));
    if (owner)
        return message_keep(arena, MSG("the \"%s\" of %s", attribute->name, owner));
    return message_keep(arena, MSG("the game's \"%s\"", attribute->name));
}
