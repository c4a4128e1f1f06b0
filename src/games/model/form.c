/* Makes a journal's form from its game file: attributes, verbs, triggers and looks. */
#include "games/model/form_reader.h"

#include "base/memory/word_list.h"
#include "games/model/facts.h"
#include "record/sheet_form.h"

const struct board_markup journal_markup[] = {
    {"game", NULL, WORDS("fact")},
    {"attribute", WORDS("fact", "exact", "definite", "while", "on")},
    {"option", WORDS("symbol", "shown-as", "marker", "badge")},
    {"verb", WORDS("judged", "optional"), WORDS("set", "add")},
    {0},
};

int journal_find_attribute(const struct journal_form *form, int owner, const char *name)
{
    for (size_t i = 0; i < form->attribute_count; i++) {
        const struct declared_attribute *declared = form->attributes[i].declared;
        if (declared->owner == owner && text_same(declared->name, name))
            return (int)i;
    }
    return NOWHERE;
}

uint64_t journal_read_triggers(const struct form_reader *reader, struct xml_text words)
{
    const char *const *triggers = reader->kind->vocabulary->triggers;
    uint64_t bits = 0;
    for (struct xml_text word; phrase_next_word(&words, &word, reader->errors);) {
        int trigger = text_index(triggers, word.text);
        if (trigger >= 0)
            bits |= ON(trigger);
        else
            xml_error_not_among(reader->errors, word, MSG("trigger"), word.text, triggers);
    }
    return bits;
}

static const char *const *board_events(const struct form_reader *reader)
{
    return game_file_type(reader->file, TYPE_VERB)->type.choices;
}

struct trigger_lists {
    struct word_list events, triggers, abouts;
};

/* Gives its number. */
static int add_trigger(const struct form_reader *reader, struct trigger_lists *lists, struct declared_trigger trigger)
{
    int number = (int)lists->triggers.count;
    if (number == LIMIT_TRIGGERS) {
        xml_error(reader->errors, trigger.element->tag,
                  MSG("more than the limit of %zu %s", (size_t)LIMIT_TRIGGERS, MSG("triggers")));
        errors_hint(reader->errors, MSG("a verb with role=\"setup\" needs no trigger, and may also stand in play"));
        return 0;
    }
    word_list_add(&lists->triggers, reader->errors->arena, trigger.name);
    word_list_add(&lists->abouts, reader->errors->arena,
                  trigger.about ? trigger.about : N_("When the record has this event."));
    return number;
}

static void add_event(const struct form_reader *reader, struct trigger_lists *lists, const struct declared_verb *verb)
{
    size_t place = (size_t)(verb - reader->file->verbs);
    size_t known_errors = errors_count(reader->errors);
    int code = add_trigger(reader, lists, (struct declared_trigger){verb->verb.name, verb->about, verb->element});
    if (errors_count(reader->errors) > known_errors)
        return;
    reader->kind->verbs[place].code = code;
    reader->form->verbs[place].event = (int)lists->events.count;
    reader->form->event_codes[lists->events.count] = code;
    word_list_add(&lists->events, reader->errors->arena, verb->verb.name);
    if (phrase_truth(verb->element, "optional", false, reader->errors))
        reader->form->optional_events |= ON(code);
}

static void number_other_verb(const struct form_reader *reader, size_t place)
{
    const struct game_file *file = reader->file;
    struct verb *verb = &reader->kind->verbs[place];
    int trigger = game_file_find_trigger(file, verb->name);
    int known = text_index(reader->form->board->unjudged_verbs, verb->name);
    reader->form->verbs[place].event = NOWHERE;
    if (trigger >= 0)
        verb->code = (int)game_file_type(file, TYPE_VERB)->option_count + trigger;
    else
        verb->code = FIRST_UNJUDGED_VERB + (known >= 0 ? known : LIMIT_VERBS + (int)place);
}

static void number_verbs(const struct form_reader *reader)
{
    const struct game_file *file = reader->file;
    struct arena *arena = reader->errors->arena;
    struct trigger_lists lists = {0};
    for (const char *const *word = board_events(reader); *word; word++)
        add_event(reader, &lists, game_file_find_verb(file, *word));
    for (size_t i = 0; i < file->trigger_count; i++)
        add_trigger(reader, &lists, file->triggers[i]);
    for (size_t i = 0; i < file->verb_count; i++) {
        if (file->verbs[i].verb.role != ROLE_EVENT)
            number_other_verb(reader, i);
        else if (text_index(board_events(reader), file->verbs[i].verb.name) < 0)
            add_event(reader, &lists, &file->verbs[i]);
    }
    reader->kind->types[TYPE_VERB - TYPE_FIRST_GAME].choices = word_list_end(lists.events, arena);
    reader->kind->vocabulary->triggers = word_list_end(lists.triggers, arena);
    reader->kind->vocabulary->about_triggers = word_list_end(lists.abouts, arena);
}

static void add_sheet_keys(const struct form_reader *reader, const struct declared_verb *declared, struct verb *verb)
{
    const struct field keys[] = {
        {sheet_key, FIELD_TEXT, FIELD_KEY}, {twin_key, FIELD_FLAG, FIELD_KEY}, {unsure_key, FIELD_FLAG, FIELD_KEY}};
    size_t count = COUNT_OF(keys) - (verb->role != ROLE_EVENT);
    if (declared->field_count + count > LIMIT_FIELDS)
        xml_error(
            reader->errors, declared->element->tag,
            MSG("with \"%s\", the verb \"%s\" passes the limit of %d fields", sheet_key, verb->name, LIMIT_FIELDS));
    else
        memcpy(&verb->fields[declared->field_count], keys, count * sizeof *keys);
}

static uint64_t read_needs(const struct form_reader *reader, struct xml_text words)
{
    const char *const *events = reader->kind->types[TYPE_VERB - TYPE_FIRST_GAME].choices;
    const char *const *others = reader->form->board->other_needs;
    uint64_t bits = 0;
    for (struct xml_text word; phrase_next_word(&words, &word, reader->errors);) {
        int event = text_index(events, word.text);
        int other = others ? text_index(others, word.text) : -1;
        if (other >= 0)
            bits |= ON(game_file_type(reader->file, TYPE_VERB)->option_count + (size_t)other);
        else if (event >= 0)
            bits |= ON(reader->form->event_codes[event]);
        else
            xml_error_not_among(reader->errors, word, MSG("event"), word.text, events);
    }
    return bits;
}

static void add_attribute(const struct form_reader *reader, const struct declared_attribute *declared, bool is_boards)
{
    const struct declared_attribute *shipped =
        game_file_find_attribute(reader->shipped, declared->owner, declared->name);
    if (is_boards && shipped && shipped->blank != declared->blank)
        xml_error(reader->errors, declared->element->tag,
                  MSG("the game keeps \"%s\" itself, so a game file cannot change it", declared->name));
    reader->form->attributes[reader->form->attribute_count++] =
        (struct attribute){declared,  !shipped,
                           is_boards, phrase_truth(declared->element, "definite", false, reader->errors),
                           NOWHERE,   read_needs(reader, declared->needs)};
}

static void read_condition(const struct form_reader *reader, struct attribute *attribute)
{
    struct xml_text name = xml_attribute(attribute->declared->element, "while");
    if (!name.text)
        return;
    attribute->condition = journal_find_attribute(reader->form, attribute->declared->owner, name.text);
    if (attribute->condition == NOWHERE)
        xml_error(reader->errors, name, MSG("\"%s\" is no attribute of the same thing", name.text));
}

static bool read_attributes(const struct form_reader *reader)
{
    const struct game_file *file = reader->file;
    struct journal_form *form = reader->form;
    for (const struct used_attribute *used = form->board->attributes; used->name; used++) {
        const struct declared_attribute *declared = game_file_find_attribute(file, used->owner, used->name);
        if (!declared)
            return xml_error(reader->errors, file->layers[file->layer_count - 1]->tag,
                             MSG("the board needs the attribute \"%s\" of the %s", used->name,
                                 used->owner ? game_file_type(file, used->owner)->type.name : "game"));
        add_attribute(reader, declared, !used->is_shared);
    }
    for (size_t i = 0; i < file->attribute_count; i++) {
        if (journal_find_attribute(form, file->attributes[i].owner, file->attributes[i].name) == NOWHERE)
            add_attribute(reader, &file->attributes[i], false);
    }
    for (size_t i = 0; i < form->attribute_count; i++)
        read_condition(reader, &form->attributes[i]);
    return true;
}

static struct look read_look(const struct xml_element *option, const char *word, struct errors *errors)
{
    static const char *const orders[] = {"steady", "shaken", "broken", NULL};
    if (!option)
        return (struct look){.word = word};
    const char *shown = xml_value(option, "shown-as");
    return (struct look){(enum drawn_symbol)phrase_choice(option, "symbol", drawn_symbol_names, DRAWN_PLAIN, errors),
                         shown ? shown : word, phrase_truth(option, "marker", false, errors),
                         (enum drawn_order)phrase_choice(option, "badge", orders, DRAWN_STEADY, errors)};
}

static void read_types(const struct form_reader *reader)
{
    for (size_t i = 0; i < reader->file->type_count; i++) {
        const struct declared_type *type = &reader->file->types[i];
        struct look *looks = arena_array(reader->errors->arena, type->option_count + 1, sizeof *looks);
        for (size_t j = 0; looks && j < type->option_count; j++)
            looks[j] = read_look(type->options[j], type->type.choices[j], reader->errors);
        reader->form->looks[i] = looks;
        reader->kind->types[i].name_thing = type->type.choices ? NULL : journal_name_thing;
    }
}

static void read_verbs(const struct form_reader *reader)
{
    for (size_t i = 0; i < reader->file->verb_count; i++) {
        if (reader->form->board->sheet)
            add_sheet_keys(reader, &reader->file->verbs[i], &reader->kind->verbs[i]);
        journal_read_effects(reader, &reader->file->verbs[i], &reader->form->verbs[i]);
    }
}

static struct journal_form *make_form(const struct game_file *file, const struct journal_board *board,
                                      struct arena *arena)
{
    struct journal_form *form = arena_alloc(arena, sizeof *form);
    if (!form)
        return NULL;
    form->board = board;
    form->attributes = arena_array(arena, file->attribute_count + 1, sizeof *form->attributes);
    form->verbs = arena_array(arena, file->verb_count + 1, sizeof *form->verbs);
    form->looks = arena_array(arena, file->type_count, sizeof(struct look *));
    form->type_count = file->type_count;
    return arena->failed ? NULL : form;
}

static void complete_vocabulary(struct vocabulary *vocabulary, const struct journal_board *board)
{
    vocabulary->asked_names = board->asked_names;
    vocabulary->culprit_type = TYPE_UNIT;
    vocabulary->place_type = board->place_type;
    vocabulary->name_doubt = journal_name_doubt;
    vocabulary->describe = journal_describe;
    vocabulary->list_event_units = journal_list_event_units;
    vocabulary->store_of = journal_store;
}

bool journal_complete(struct game_kind *kind, const struct journal_board *board, struct errors *errors)
{
    const struct game_file *file = kind->file;
    struct game_file shipped = {.layers = {file->layers[0]}, .layer_count = 1};
    struct form_reader reader = {kind, file, file->layer_count > 1 ? &shipped : file,
                                 make_form(file, board, errors->arena), errors};
    size_t known_errors = errors_count(errors);
    if (!reader.form || (file->layer_count > 1 && !game_file_read(&shipped, journal_markup, errors)))
        return false;
    kind->form = reader.form;
    kind->grammar->sheet = board->sheet;
    complete_vocabulary(kind->vocabulary, board);
    journal_check_contract(&reader);
    if (errors_count(errors) == known_errors)
        number_verbs(&reader);
    if (errors_count(errors) > known_errors || errors->arena->failed || !read_attributes(&reader))
        return false;
    read_types(&reader);
    read_verbs(&reader);
    journal_make_facts(&reader);
    return errors_count(errors) == known_errors && !errors->arena->failed;
}
