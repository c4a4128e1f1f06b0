#include "games/hex/form/reader.h"

#include "base/memory/word_list.h"

const struct board_markup hex_markup[] = {
    {"game", WORDS("clock"), WORDS("fact", "ahead", "unseen", "show", "counter", "usual", "unit-names", "sides")},
    {"field", WORDS("omitted")},
    {"choice", WORDS("strength")},
    {"option",
     WORDS("look", "colour", "letter", "height", "cover", "across", "also", "off-board", "symbol", "level", "strength",
           "fights", "leads", "counts-as", "detachment", "moves", "reaction", "whole-turn", "badge")},
    {"attribute", WORDS("fact", "only", "otherwise", "presumes", "inherited", "until", "seen", "restated", "reason"),
     WORDS("default")},
    {"verb", WORDS("follows", "optional"),
     WORDS("move", "place", "turn", "remove", "attack", "add", "subtract", "spawn", "merge", "change-side", "end-phase",
           "set", "hide", "reveal")},
    {0},
};

int form_find_attribute(const struct hex_form *form, int owner, const char *name)
{
    for (int i = 0; i < form->attribute_count; i++) {
        if (form->attributes[i].owner == owner && text_same(form->attributes[i].name, name))
            return i;
    }
    return UNSTATED;
}

const struct xml_element *form_next_element(const struct form_reader *reader, const struct xml_element *last,
                                            const char *name)
{
    const struct game_file *file = reader->file;
    size_t layer = 0;
    while (last && file->layers[layer] != last->parent)
        layer++;
    const struct xml_element *element = last ? last->next : file->layers[0]->first_child;
    while (element ? !xml_is(element, name) : layer + 1 < file->layer_count)
        element = element ? element->next : file->layers[++layer]->first_child;
    return element;
}

struct xml_text form_root_attribute(const struct form_reader *reader, const char *name)
{
    size_t layer = reader->file->layer_count - 1;
    while (layer > 0 && !xml_value(reader->file->layers[layer], name))
        layer--;
    return xml_attribute(reader->file->layers[layer], name);
}

const char *const *form_read_words(const struct form_reader *reader, const char *name)
{
    const struct xml_element *element = game_file_child(reader->file, name);
    if (!element)
        return NULL;
    xml_allow(element, NULL, NULL, reader->errors);
    struct word_list words = {0};
    for (struct xml_text rest = element->content, word; phrase_next_word(&rest, &word, reader->errors);)
        word_list_add(&words, reader->arena, word.text);
    return words.count > 0 ? word_list_end(words, reader->arena) : NULL;
}

static void refuse(const struct form_reader *reader, const struct xml_element *element)
{
    struct xml_text name = xml_attribute(element, "name");
    xml_error(reader->errors, name.text ? name : element->tag,
              MSG("the board declares this itself, or has no use for it: <%s> \"%s\"", element->name, name.text));
}

/* The C relies on the board's things and some of its choices, and knows no other things or triggers. */
static void check_declarations(struct form_reader *reader)
{
    const struct game_file *file = reader->file;
    for (size_t i = 0; i < file->type_count; i++) {
        int type = TYPE_FIRST_GAME + (int)i;
        bool is_fixed = !file->types[i].type.choices || (type >= TYPE_VERB && type < TYPE_FIRST_DECLARED);
        if (is_fixed && !is_of_board(reader, file->types[i].element))
            refuse(reader, file->types[i].element);
    }
    for (size_t i = 0; i < file->trigger_count; i++)
        refuse(reader, file->triggers[i].element);
    reader->form->directions = game_file_type(file, TYPE_DIRECTION)->type.choices;
    struct xml_text clock = form_root_attribute(reader, "clock");
    reader->form->has_clock = read_option(reader, clock, truth_words) == 1;
}

bool hex_form_read(struct game_kind *kind, struct errors *errors)
{
    static void (*const stages[])(struct form_reader *) = {
        check_declarations, read_attributes, read_options, read_verbs,    read_unknown_words,  read_events,
        read_named_facts,   read_thoughts,   read_views,   make_notation, complete_attributes, make_vocabulary};
    struct form_reader reader = {kind, kind->file, errors, errors->arena,
                                 arena_alloc(errors->arena, sizeof *reader.form)};
    kind->form = reader.form;
    /* Each stage relies on those before it. */
    for (size_t i = 0; i < COUNT_OF(stages) && errors_count(errors) == 0; i++)
        stages[i](&reader);
    return errors_count(errors) == 0;
}
