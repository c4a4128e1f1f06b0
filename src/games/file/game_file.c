/* Gathers the declarations of a game file's layers, and looks them up. */
#include "games/file/parts.h"

#include "base/io/shipped.h"

static const char *const *joined(const char *const *own, const char *const *added, struct arena *arena)
{
    struct word_list words = {0};
    for (; own && *own; own++)
        word_list_add(&words, arena, *own);
    for (; added && *added; added++)
        word_list_add(&words, arena, *added);
    return word_list_end(words, arena);
}

void file_reader_allow(const struct file_reader *reader, const struct xml_element *element,
                       const char *const *attributes, const char *const *children)
{
    struct arena scratch = {0};
    for (const struct board_markup *markup = reader->markup; markup && markup->element; markup++) {
        if (xml_is(element, markup->element)) {
            attributes = joined(attributes, markup->attributes, &scratch);
            children = joined(children, markup->children, &scratch);
        }
    }
    if (!scratch.failed)
        xml_allow(element, attributes, children, reader->errors);
    arena_free_scratch(&scratch, reader->errors->arena);
}

void file_reader_refuse_text(const struct file_reader *reader, const struct xml_element *element)
{
    struct xml_text rest = element->content;
    struct xml_text word;
    if (phrase_next_word(&rest, &word, reader->errors))
        xml_error(reader->errors, element->first_child ? element->tag : word,
                  MSG("<%s> takes no text, but has \"%s\"", element->name, word.text));
}

const char *file_reader_about(const struct file_reader *reader, const struct xml_element *element, bool has_prose)
{
    const char *about = xml_value(element, "about");
    if (about && has_prose)
        file_reader_refuse_text(reader, element);
    return phrase_prose(about || !has_prose ? about : element->content.text, reader->errors);
}

/* The elements that share their names. */
struct declarations {
    const char *const *tags;
    size_t limit;
    const char *what; /* marked with N_ */
    struct declaration {
        const char *name;
        const char *owner; /* may be NULL */
        const struct xml_element *element;
    } * items;
    size_t count;
};

static struct declaration *find_earlier(const struct declarations *found, struct declaration wanted)
{
    for (size_t i = 0; i < found->count; i++) {
        const struct declaration *item = &found->items[i];
        if (text_same(item->name, wanted.name) &&
            (!item->owner || !wanted.owner || text_same(item->owner, wanted.owner)))
            return &found->items[i];
    }
    return NULL;
}

/* False if there is no room for more. */
static bool declare(struct declarations *found, const struct xml_element *element, struct errors *errors)
{
    struct xml_text name = element->tag;
    if (xml_is(element, "phases"))
        name.text = "phase";
    else if (!phrase_is_name(name = xml_required(element, "name", errors), errors))
        return true;
    struct declaration item = {name.text, xml_is(element, "attribute") ? xml_value(element, "of") : NULL, element};
    struct declaration *earlier = find_earlier(found, item);
    if (earlier && (earlier->element->parent == element->parent ||
                    xml_is(earlier->element, "thing") != xml_is(element, "thing"))) {
        struct position at = xml_position(earlier->element->tag);
        xml_error(errors, name, MSG("\"%s\" is declared already, in line %d of %s", name.text, at.line, at.file));
    } else if (earlier) {
        *earlier = item;
    } else if (found->count == found->limit) {
        return xml_error(errors, name, MSG("more than the limit of %zu %s", found->limit, MSG_MARKED(found->what)));
    } else {
        return ARENA_APPEND(errors->arena, found->items, found->count, item);
    }
    return true;
}

/* Gives a zeroed array for them, and their number. */
static void *gather(const struct file_reader *reader, struct declarations *found, size_t size, size_t *count)
{
    bool has_room = true;
    for (size_t i = 0; i < reader->file->layer_count; i++) {
        for (const struct xml_element *child = reader->file->layers[i]->first_child; child; child = child->next) {
            if (has_room && text_index(found->tags, child->name) >= 0)
                has_room = declare(found, child, reader->errors) && !errors_are_full(reader->errors);
        }
    }
    void *array = arena_array(reader->errors->arena, found->count + 1, size);
    *count = array ? found->count : 0;
    return array;
}

static void read_types(const struct file_reader *reader)
{
    struct game_file *file = reader->file;
    struct declarations found = {WORDS("choice", "phases", "thing"), LIMIT_TYPES, N_("choices and things")};
    file->types = gather(reader, &found, sizeof *file->types, &file->type_count);
    for (size_t i = 0; i < file->type_count; i++) {
        file->types[i] = (struct declared_type){{found.items[i].name}, .element = found.items[i].element};
        read_type(reader, &file->types[i]);
    }
    for (size_t i = 0; i < file->type_count; i++)
        check_plural(reader, &file->types[i]);
}

static void read_attributes(const struct file_reader *reader)
{
    struct game_file *file = reader->file;
    struct declarations found = {WORDS("attribute"), LIMIT_ATTRIBUTES, N_("attributes")};
    size_t count = 0;
    file->attributes = gather(reader, &found, sizeof *file->attributes, &count);
    for (size_t i = 0; i < count; file->attribute_count = ++i) {
        file->attributes[i] = (struct declared_attribute){found.items[i].name, .element = found.items[i].element};
        read_attribute(reader, &file->attributes[i]);
    }
}

static void read_triggers(const struct file_reader *reader)
{
    struct game_file *file = reader->file;
    struct declarations found = {WORDS("trigger"), LIMIT_TRIGGERS, N_("triggers")};
    file->triggers = gather(reader, &found, sizeof *file->triggers, &file->trigger_count);
    for (size_t i = 0; i < file->trigger_count; i++) {
        const struct xml_element *element = found.items[i].element;
        file_reader_allow(reader, element, WORDS("name", "about"), NULL);
        file->triggers[i] =
            (struct declared_trigger){found.items[i].name, file_reader_about(reader, element, true), element};
    }
}

static void read_verbs(const struct file_reader *reader)
{
    struct game_file *file = reader->file;
    struct declarations found = {WORDS("verb"), LIMIT_VERBS, N_("verbs")};
    file->verbs = gather(reader, &found, sizeof *file->verbs, &file->verb_count);
    for (size_t i = 0; i < file->verb_count; i++) {
        file->verbs[i] = (struct declared_verb){{found.items[i].name, (int)i}, .element = found.items[i].element};
        read_verb(reader, &file->verbs[i]);
    }
}

static void read_roots(const struct file_reader *reader)
{
    struct game_file *file = reader->file;
    struct xml_text bases = {0};
    for (size_t i = 0; i < file->layer_count; i++) {
        const struct xml_element *root = file->layers[i];
        file_reader_allow(reader, root,
                          WORDS("version", "name", "board", "ruleset", "extends", "base-rulesets", "about"),
                          WORDS("choice", "phases", "thing", "attribute", "trigger", "verb", "sentence", "starter"));
        if (xml_child(root, "starter"))
            file_reader_allow(reader, xml_child(root, "starter"), NULL, NULL);
        file_reader_refuse_text(reader, root);
        if (xml_value(root, "about"))
            file->about = xml_value(root, "about");
        if (xml_value(root, "base-rulesets"))
            bases = xml_attribute(root, "base-rulesets");
    }
    const struct xml_element *own = file->layers[file->layer_count - 1];
    struct xml_text name = xml_required(own, "name", reader->errors);
    file->name = phrase_is_name(name, reader->errors) ? name.text : NULL;
    if (xml_value(own, "ruleset"))
        file->ruleset = xml_required(own, "ruleset", reader->errors);
    struct word_list names = {0};
    for (struct xml_text word; phrase_next_word(&bases, &word, reader->errors);) {
        const struct shipped_file *shipped = shipped_find("rulesets", word.text);
        if (shipped)
            word_list_add(&names, reader->errors->arena, shipped->name);
        else
            shipped_report_unknown(reader->errors, xml_position(word), "rulesets", MSG("rule set"), word.text);
    }
    file->base_rulesets = word_list_end(names, reader->errors->arena);
}

bool game_file_read(struct game_file *file, const struct board_markup *markup, struct errors *errors)
{
    static void (*const stages[])(const struct file_reader *) = {read_roots,    read_types, read_attributes,
                                                                 read_triggers, read_verbs, read_sentences};
    const struct file_reader reader = {file, markup, errors};
    size_t known_errors = errors_count(errors);
    for (size_t i = 0; i < COUNT_OF(stages) && !errors->arena->failed; i++)
        stages[i](&reader);
    return errors_count(errors) == known_errors && !errors->arena->failed;
}

int game_file_find_type(const struct game_file *file, const char *name)
{
    for (size_t i = 0; i < file->type_count; i++) {
        if (text_same(file->types[i].type.name, name))
            return TYPE_FIRST_GAME + (int)i;
    }
    return 0;
}

const struct declared_type *game_file_type(const struct game_file *file, int type)
{
    bool is_own = type >= TYPE_FIRST_GAME && (size_t)(type - TYPE_FIRST_GAME) < file->type_count;
    return is_own ? &file->types[type - TYPE_FIRST_GAME] : NULL;
}

const struct declared_attribute *game_file_find_attribute(const struct game_file *file, int owner, const char *name)
{
    for (size_t i = 0; i < file->attribute_count; i++) {
        if (file->attributes[i].owner == owner && text_same(file->attributes[i].name, name))
            return &file->attributes[i];
    }
    return NULL;
}

const struct declared_verb *game_file_find_verb(const struct game_file *file, const char *name)
{
    for (size_t i = 0; i < file->verb_count; i++) {
        if (text_same(file->verbs[i].verb.name, name))
            return &file->verbs[i];
    }
    return NULL;
}

int game_file_find_trigger(const struct game_file *file, const char *name)
{
    for (size_t i = 0; i < file->trigger_count; i++) {
        if (text_same(file->triggers[i].name, name))
            return (int)i;
    }
    return -1;
}

bool game_file_owns(const struct game_file *file, const struct xml_element *declaration)
{
    return declaration->parent == file->layers[file->layer_count - 1];
}

const struct xml_element *game_file_child(const struct game_file *file, const char *name)
{
    const struct xml_element *found = NULL;
    for (size_t i = 0; i < file->layer_count; i++) {
        for (const struct xml_element *child = file->layers[i]->first_child; child; child = child->next)
            found = xml_is(child, name) ? child : found;
    }
    return found;
}
