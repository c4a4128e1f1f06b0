/* <show> and <counter>: what is shown of a unit in a table and in a picture. */
#include "games/hex/form/reader.h"

/* In the order of enum shown_kind, from SHOWN_ID on. */
static const char *const board_values[] = {"id", "name", "side", "hex", "parent", "hidden", NULL};

struct shown_list {
    struct shown_value *items;
    size_t count;
};

static struct shown_value shown_by_name(const struct form_reader *reader, struct xml_text name, int types)
{
    int own = types == ANY_TYPE && name.text ? text_index(board_values, name.text) : UNSTATED;
    if (own >= 0)
        return (struct shown_value){board_values[own], (enum shown_kind)(SHOWN_ID + own), UNSTATED};
    return (struct shown_value){name.text, SHOWN_VALUE, read_attribute_name(reader, name, types)};
}

static struct shown_value read_shown(const struct form_reader *reader, const struct xml_element *element)
{
    xml_allow(element,
              xml_is(element, "column") ? WORDS("name", "when", "least", "most", "for-scripts") : WORDS("name", "when"),
              NULL, reader->errors);
    struct xml_text name = xml_required(element, "name", reader->errors);
    const char *bound = xml_value(element, "least") ? "least" : xml_value(element, "most") ? "most" : NULL;
    struct shown_value shown = bound ? shown_by_name(reader, xml_attribute(element, bound), 1 << ATTRIBUTE_AMOUNT)
                                     : shown_by_name(reader, name, ANY_TYPE);
    if (bound && phrase_is_name(name, reader->errors)) {
        shown.name = name.text;
        shown.kind = xml_value(element, "least") ? SHOWN_LEAST : SHOWN_MOST;
    }
    shown.when = read_test(reader, element, "when");
    shown.is_for_scripts_only = phrase_truth(element, "for-scripts", false, reader->errors);
    return shown;
}

static struct shown_values read_list(const struct form_reader *reader, const struct xml_element *element)
{
    struct shown_list list = {0};
    for (const struct xml_element *child = element->first_child; child; child = child->next) {
        struct shown_value shown = read_shown(reader, child);
        for (size_t i = 0; shown.name && i < list.count; i++) {
            if (text_equal(list.items[i].name, shown.name))
                xml_error(reader->errors, xml_attribute(child, "name"), MSG("\"%s\" is given twice", shown.name));
        }
        ARENA_APPEND(reader->arena, list.items, list.count, shown);
    }
    return (struct shown_values){list.items, list.count};
}

/* `first` are words of the board's. The file's attributes follow, and then the board's others. */
static struct shown_values usual_list(const struct form_reader *reader, const char *const *first)
{
    struct shown_list list = {0};
    for (; *first; first++)
        ARENA_APPEND(reader->arena, list.items, list.count, shown_by_name(reader, (struct xml_text){*first}, ANY_TYPE));
    for (int i = BOARD_ATTRIBUTES; i < reader->form->attribute_count; i++) {
        if (reader->attributes[i].owner == TYPE_UNIT)
            ARENA_APPEND(reader->arena, list.items, list.count,
                         (struct shown_value){reader->attributes[i].name, SHOWN_VALUE, i});
    }
    for (const char *const *name = WORDS("facing", "parent", "hidden"); *name; name++)
        ARENA_APPEND(reader->arena, list.items, list.count, shown_by_name(reader, (struct xml_text){*name}, ANY_TYPE));
    return (struct shown_values){list.items, list.count};
}

static void read_columns(const struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    const struct xml_element *show = game_file_child(reader->file, "show");
    if (show)
        xml_allow(show, NULL, WORDS("column"), reader->errors);
    form->columns = show && show->first_child ? read_list(reader, show)
                                              : usual_list(reader, WORDS("id", "name", "side", "arm", "hex"));
    struct listing_column *columns = arena_array(reader->arena, form->columns.count + 1, sizeof *columns);
    for (size_t i = 0; columns && i < form->columns.count; i++)
        columns[i] = (struct listing_column){form->columns.items[i].name, form->columns.items[i].is_for_scripts_only};
    form->listing_columns = columns;
}

/* Unless the file says, a counter bears its first two numbers, as in "4-6". */
static void read_captions(const struct form_reader *reader, const struct xml_element *element,
                          struct counter_form *counter)
{
    enum { USUAL_CAPTIONS = 2 };
    struct xml_text rest = element ? xml_attribute(element, "caption") : (struct xml_text){0};
    bool is_usual = !rest.text;
    int *captions = NULL;
    for (int i = BOARD_ATTRIBUTES;
         is_usual && i < reader->form->attribute_count && counter->caption_count < USUAL_CAPTIONS; i++) {
        if (reader->attributes[i].owner == TYPE_UNIT && (NUMBERS >> reader->attributes[i].type & 1))
            ARENA_APPEND(reader->arena, captions, counter->caption_count, i);
    }
    for (struct xml_text word; phrase_next_word(&rest, &word, reader->errors);)
        ARENA_APPEND(reader->arena, captions, counter->caption_count,
                     read_attribute_name(reader, word, ~(1 << ATTRIBUTE_FLAG)));
    counter->captions = captions;
    counter->joins_captions = !element || phrase_truth(element, "joined", true, reader->errors);
}

static void read_badges(const struct form_reader *reader, struct xml_text name, struct counter_form *counter)
{
    counter->badge = read_attribute_name(reader, name, 1 << ATTRIBUTE_CHOICE);
    if (counter->badge == UNSTATED)
        return;
    const struct hex_attribute *attribute = &reader->attributes[counter->badge];
    const struct declared_type *choice = game_file_type(reader->file, attribute->rule_type);
    enum drawn_order *badges = arena_array(reader->arena, choice->option_count, sizeof *badges);
    for (size_t i = 0; badges && i < choice->option_count; i++) {
        if (choice->options[i])
            badges[i] = (enum drawn_order)phrase_choice(choice->options[i], "badge", WORDS("none", "shaken", "broken"),
                                                        DRAWN_STEADY, reader->errors);
    }
    counter->badges = badges;
    counter->badge_unknown = arena_format(reader->arena, "%s unknown", attribute->name);
}

void read_views(struct form_reader *reader)
{
    struct counter_form *counter = &reader->form->counter;
    const struct xml_element *element = game_file_child(reader->file, "counter");
    read_columns(reader);
    if (element)
        xml_allow(element, WORDS("caption", "joined", "badge"), WORDS("trait"), reader->errors);
    counter->traits =
        element && element->first_child ? read_list(reader, element) : usual_list(reader, (const char *const[]){NULL});
    read_captions(reader, element, counter);
    read_badges(reader, element ? xml_attribute(element, "badge") : (struct xml_text){0}, counter);
}
