/* Reads a phrase that gives the type of a field or an attribute:
 *
 *     phrase = { "optional" | "required" | "defaulted" | "new" | "list of" } [ type [ bounds ] [ "or unknown" ] ]
 *     type   = NAME | "one of" WORD { WORD }
 *     bounds = NUMBER "to" NUMBER */
#include "games/file/parts.h"

const char *const truth_words[] = {"no", "yes", NULL};

static const struct value_form plain_forms[] = {
    {{"word", FIELD_WORD}, TYPE_TEXT},
    {{"text", FIELD_TEXT}, TYPE_TEXT},
    {{"number", FIELD_NUMBER}, TYPE_NUMBER},
    {{"integer", FIELD_INTEGER}, TYPE_NUMBER},
    {{"amount", FIELD_AMOUNT}, TYPE_NUMBER},
    {{"decimal", FIELD_DECIMAL}, TYPE_NUMBER},
    {{"point", FIELD_POINT}},
    {{"date", FIELD_DATE}},
    {{"time", FIELD_TIME}, TYPE_TIME},
    {{"flag", FIELD_FLAG}, TYPE_TRUTH},
    {{"yes-no", FIELD_CHOICE, 0, truth_words}, TYPE_TRUTH},
};

enum prefix { PREFIX_OPTIONAL, PREFIX_REQUIRED, PREFIX_DEFAULTED, PREFIX_NEW, PREFIX_LIST };
static const char *const prefixes[] = {"optional", "required", "defaulted", "new", "list", NULL};

struct phrase {
    const struct game_file *file;
    struct errors *errors;
    struct xml_text word; /* the next; its text is NULL at the end */
    struct xml_text rest;
};

bool value_form_reserves(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(plain_forms); i++) {
        if (text_same(plain_forms[i].field.name, word))
            return true;
    }
    return text_index(prefixes, word) >= 0 || text_index(WORDS("one", "game", "truth", "none"), word) >= 0;
}

static void advance(struct phrase *phrase)
{
    if (!phrase_next_word(&phrase->rest, &phrase->word, phrase->errors))
        phrase->word = (struct xml_text){NULL, phrase->rest.source, phrase->rest.offset};
}

static bool accept(struct phrase *phrase, const char *word)
{
    bool is_there = phrase->word.text && text_same(phrase->word.text, word);
    if (is_there)
        advance(phrase);
    return is_there;
}

static bool report_expected(const struct phrase *phrase, const struct message *expected)
{
    if (!phrase->word.text)
        return xml_error(phrase->errors, phrase->word, MSG("expected %s, but nothing follows", expected));
    return xml_error(phrase->errors, phrase->word, MSG("expected %s, not \"%s\"", expected, phrase->word.text));
}

static bool expect(struct phrase *phrase, const char *word)
{
    return accept(phrase, word) || report_expected(phrase, MSG("\"%s\"", word));
}

/* Gives a bit for each. */
static bool read_prefixes(struct phrase *phrase, unsigned *bits)
{
    for (int prefix; phrase->word.text && (prefix = text_index(prefixes, phrase->word.text)) >= 0;) {
        *bits |= 1U << prefix;
        advance(phrase);
        if (prefix == PREFIX_LIST && !expect(phrase, "of"))
            return false;
    }
    return true;
}

static struct value_form form_of_type(const struct game_type *type, int number, bool is_list)
{
    struct field field = {.type = FIELD_CHOICE, .style = is_list ? FIELD_LIST : 0, .choices = type->choices};
    if (!type->choices) {
        field.type = text_same(type->name, "unit")  ? FIELD_UNIT
                     : text_same(type->name, "hex") ? FIELD_CELL
                                                    : FIELD_WORD;
        field.names = number;
    }
    return (struct value_form){field, number};
}

static bool find_form(const struct game_file *file, const char *name, struct value_form *form)
{
    for (size_t i = 0; i < COUNT_OF(plain_forms); i++) {
        if (text_same(plain_forms[i].field.name, name)) {
            *form = plain_forms[i];
            return true;
        }
    }
    for (size_t i = 0; i < file->type_count; i++) {
        const struct game_type *type = &file->types[i].type;
        bool is_list = type->plural && text_same(type->plural, name);
        if (is_list || text_same(type->name, name)) {
            *form = form_of_type(type, TYPE_FIRST_GAME + (int)i, is_list);
            return true;
        }
    }
    return false;
}

static bool report_unknown_type(const struct phrase *phrase, struct xml_text name, bool is_bare)
{
    struct suggestion nearest = {.typed = name.text};
    struct message_list plain = {0};
    for (size_t i = 0; i < COUNT_OF(plain_forms); i++) {
        suggestion_offer(&nearest, plain_forms[i].field.name);
        message_list_add(&plain, phrase->errors->arena, MSG_TEXT(plain_forms[i].field.name));
    }
    for (size_t i = 0; i < phrase->file->type_count; i++) {
        const struct game_type *type = &phrase->file->types[i].type;
        suggestion_offer(&nearest, type->name);
        suggestion_offer(&nearest, type->plural ? type->plural : type->name);
    }
    for (size_t i = 0; is_bare && i < phrase->file->attribute_count; i++)
        suggestion_offer(&nearest, phrase->file->attributes[i].name);
    if (is_bare && !nearest.best)
        xml_error(phrase->errors, name, MSG("\"%s\" needs a type", name.text));
    else
        xml_error_unknown(phrase->errors, name, MSG("type"), nearest);
    return errors_hint(phrase->errors,
                       MSG("a type is %s, or the name of a choice or a thing", MSG_JOINED(plain, ", ")));
}

static bool read_words(struct phrase *phrase, struct value_form *form)
{
    struct word_list words = {0};
    if (!expect(phrase, "of") || (!phrase->word.text && !report_expected(phrase, MSG("a name"))))
        return false;
    for (; phrase->word.text; advance(phrase)) {
        if (!add_option(&words, phrase->word, phrase->errors))
            return false;
    }
    *form = (struct value_form){{.type = FIELD_CHOICE, .choices = word_list_end(words, phrase->errors->arena)}};
    return form->field.choices != NULL;
}

static bool read_type_name(struct phrase *phrase, struct value_form *form)
{
    if (accept(phrase, "one"))
        return read_words(phrase, form);
    if (!find_form(phrase->file, phrase->word.text, form))
        return report_unknown_type(phrase, phrase->word, false);
    advance(phrase);
    return true;
}

static bool read_bound(struct phrase *phrase, int least, int *bound)
{
    if (!phrase->word.text || !text_to_int(phrase->word.text, least, LIMIT_NUMBER, bound))
        return report_expected(phrase, MSG("a whole number from %d to %d", least, LIMIT_NUMBER));
    advance(phrase);
    return true;
}

static bool read_bounds(struct phrase *phrase, struct field *field)
{
    bool is_whole = field->type == FIELD_NUMBER || field->type == FIELD_INTEGER || field->type == FIELD_AMOUNT;
    if (!is_whole || !phrase->word.text || text_is_letter(*phrase->word.text))
        return true;
    field->is_bounded = true;
    return read_bound(phrase, field->type == FIELD_INTEGER ? -LIMIT_NUMBER : 0, &field->least) &&
           expect(phrase, "to") && read_bound(phrase, field->least, &field->most);
}

static bool read_unknown(struct phrase *phrase, struct value_form *form)
{
    if (form->type < TYPE_FIRST_GAME || !form->field.choices || !accept(phrase, "or"))
        return true;
    struct xml_text place = phrase->word;
    if (!expect(phrase, "unknown"))
        return false;
    if (text_index(form->field.choices, place.text) >= 0)
        return xml_error(phrase->errors, place, MSG("\"%s\" is given twice", place.text));
    struct word_list words = {0};
    for (const char *const *word = form->field.choices; *word; word++)
        word_list_add(&words, phrase->errors->arena, *word);
    word_list_add(&words, phrase->errors->arena, "unknown");
    form->may_be_unknown = true;
    form->field.choices = word_list_end(words, phrase->errors->arena);
    return form->field.choices != NULL;
}

static bool check_end(const struct phrase *phrase)
{
    if (!phrase->word.text)
        return true;
    xml_error(phrase->errors, phrase->word, MSG("\"%s\" does not belong to this type", phrase->word.text));
    return errors_hint(phrase->errors, MSG("put a comma between two fields, and a word such as \"optional\" first"));
}

/* What is wrong with the field's style, or NULL. */
static const char *find_misfit(const struct field *field)
{
    if (field->type == FIELD_FLAG && field->style != FIELD_KEY)
        return N_("a flag is a key that may be left out, and no list");
    if (field->type == FIELD_TEXT && (field->style & FIELD_LIST))
        return N_("there is no list of texts; take a list of words");
    if ((field->style & FIELD_DEFAULTED) && (field->type != FIELD_CHOICE || (field->style & FIELD_LIST)))
        return N_("\"defaulted\" goes with one choice");
    if ((field->style & FIELD_DECLARES) && (!field->names || (field->style & (FIELD_LIST | FIELD_OPTIONAL))))
        return N_("\"new\" goes with one thing that must be given");
    return NULL;
}

static void apply_prefixes(struct field *field, unsigned bits, bool is_optional)
{
    is_optional =
        bits & (1U << PREFIX_OPTIONAL | 1U << PREFIX_DEFAULTED) || (is_optional && !(bits & 1U << PREFIX_REQUIRED));
    field->style |= (is_optional ? FIELD_OPTIONAL : 0U) | (bits & 1U << PREFIX_DEFAULTED ? FIELD_DEFAULTED : 0U) |
                    (bits & 1U << PREFIX_NEW ? FIELD_DECLARES : 0U) | (bits & 1U << PREFIX_LIST ? FIELD_LIST : 0U);
    if (bits & 1U << PREFIX_NEW)
        field->type = FIELD_WORD;
}

bool value_form_read(const struct file_reader *reader, struct form_request request, struct value_form *form,
                     bool *is_namesake)
{
    struct phrase phrase = {reader->file, reader->errors, .rest = request.phrase};
    unsigned bits = 0;
    advance(&phrase);
    if (!read_prefixes(&phrase, &bits))
        return false;
    *is_namesake = !phrase.word.text && request.namesake;
    if (*is_namesake)
        *form = request.namesake->form;
    else if (!phrase.word.text && !find_form(reader->file, request.name.text, form))
        return report_unknown_type(&phrase, request.name, true);
    else if (phrase.word.text && !(read_type_name(&phrase, form) && read_bounds(&phrase, &form->field) &&
                                   read_unknown(&phrase, form) && check_end(&phrase)))
        return false;
    struct field *field = &form->field;
    bool is_optional = request.is_key && (!*is_namesake || (field->style & FIELD_OPTIONAL));
    field->name = request.name.text;
    field->style &= request.is_key ? FIELD_LIST | FIELD_DEFAULTED : FIELD_LIST;
    field->style |= request.is_key ? FIELD_KEYED : 0U;
    apply_prefixes(field, bits, is_optional);
    const char *misfit = find_misfit(field);
    return !misfit || xml_error(reader->errors, request.name, MSG_MARKED(misfit));
}
