/* Reads <choice>, <phases> and <thing>. */
#include "games/file/parts.h"

#include "base/text/utf8.h"

#include <utf8proc.h>

static bool is_letter_or_digit(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

/* A log must be able to spell it as one bare word. */
static bool is_option(const char *word)
{
    for (const char *cursor = word; *cursor;) {
        bool is_first = cursor == word;
        uint32_t character = utf8_next(&cursor);
        bool is_sign = character < UTF8_ASCII_END && !is_first && strchr("_-:./", (int)character);
        if (!is_sign && !is_letter_or_digit(character))
            return false;
    }
    return true;
}

bool add_option(struct word_list *options, struct xml_text word, struct errors *errors)
{
    if (!is_option(word.text)) {
        xml_error(errors, word, MSG("\"%s\" cannot be an option", word.text));
        return errors_hint(errors, MSG("put blanks between options; each is made of letters, digits and _ - : . /"));
    }
    if (word_set_find(*options, word.text))
        return xml_error(errors, word, MSG("\"%s\" is given twice", word.text));
    if (options->count == LIMIT_OPTIONS)
        return xml_error(errors, word, MSG("a choice has more than the limit of %d options", LIMIT_OPTIONS));
    return word_list_add(options, errors->arena, word.text);
}

static void read_option_elements(const struct file_reader *reader, struct declared_type *type, struct word_list *words)
{
    for (const struct xml_element *child = type->element->first_child; child; child = child->next) {
        if (!xml_is(child, "option"))
            continue;
        file_reader_allow(reader, child, WORDS("name", "about"), NULL);
        file_reader_refuse_text(reader, child);
        struct xml_text name = xml_required(child, "name", reader->errors);
        if (name.text && add_option(words, name, reader->errors))
            type->options[words->count - 1] = child;
        else if (words->count == LIMIT_OPTIONS)
            return;
    }
}

static void read_choice(const struct file_reader *reader, struct declared_type *type)
{
    const struct xml_element *element = type->element;
    struct errors *errors = reader->errors;
    struct word_list words = {0};
    size_t known_errors = errors->count;
    file_reader_allow(reader, element,
                      xml_is(element, "choice") ? WORDS("name", "about", "word-kind") : WORDS("about", "word-kind"),
                      WORDS("option"));
    if (!(type->options = arena_array(errors->arena, LIMIT_OPTIONS, sizeof(struct xml_element *))))
        return;
    struct xml_text rest = element->content;
    for (struct xml_text word; phrase_next_word(&rest, &word, errors);) {
        if (!add_option(&words, word, errors) && words.count == LIMIT_OPTIONS)
            break;
    }
    if (words.count > 0 && xml_child(element, "option"))
        xml_error(errors, element->tag, MSG("give the options as words or as <option> elements, not both"));
    read_option_elements(reader, type, &words);
    if (words.count == 0 && errors->count == known_errors)
        xml_error(errors, element->tag, MSG("<%s> has no options", element->name));
    type->type.choices = word_list_end(words, errors->arena);
    type->type.word_kind = xml_value(element, "word-kind");
    type->option_count = words.count;
}

static void read_thing(const struct file_reader *reader, struct declared_type *type)
{
    file_reader_allow(reader, type->element, WORDS("name", "plural", "stand-in", "about"), NULL);
    file_reader_refuse_text(reader, type->element);
    struct xml_text plural = xml_required(type->element, "plural", reader->errors);
    type->type.plural = phrase_is_name(plural, reader->errors) ? plural.text : NULL;
    type->type.stand_in = xml_value(type->element, "stand-in");
}

void read_type(const struct file_reader *reader, struct declared_type *type)
{
    if (value_form_reserves(type->type.name))
        xml_error(reader->errors, xml_attribute(type->element, "name"),
                  MSG("\"%s\" is a word of hexlint's own; choose another name", type->type.name));
    type->about = file_reader_about(reader, type->element, false);
    (xml_is(type->element, "thing") ? read_thing : read_choice)(reader, type);
}

void check_plural(const struct file_reader *reader, const struct declared_type *type)
{
    const char *plural = type->type.plural;
    if (!plural)
        return;
    const struct declared_type *namesake = game_file_type(reader->file, game_file_find_type(reader->file, plural));
    bool is_taken = namesake || value_form_reserves(plural);
    for (const struct declared_type *other = reader->file->types; other < type; other++)
        is_taken = is_taken || (other->type.plural && text_same(other->type.plural, plural));
    if (is_taken)
        xml_error(reader->errors,
                  namesake && namesake > type ? xml_attribute(namesake->element, "name")
                                              : xml_attribute(type->element, "plural"),
                  MSG("\"%s\" is the name of a type already", plural));
}

int find_thing(const struct file_reader *reader, struct xml_text name)
{
    struct word_list things = {0};
    for (size_t i = 0; i < reader->file->type_count; i++) {
        const struct declared_type *type = &reader->file->types[i];
        if (!xml_is(type->element, "thing"))
            continue;
        if (text_same(type->type.name, name.text))
            return TYPE_FIRST_GAME + (int)i;
        word_list_add(&things, reader->errors->arena, type->type.name);
    }
    const char **names = word_list_end(things, reader->errors->arena);
    if (names)
        xml_error_not_among(reader->errors, name, MSG("thing"), name.text, names);
    return 0;
}
