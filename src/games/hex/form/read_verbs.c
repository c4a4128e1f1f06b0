/* The grammar: the file's events, the board's verbs, and one verb for each attribute of hexes or of the game. */
#include "games/hex/form/reader.h"

#include "base/memory/word_list.h"

/* In the order of enum hex_verb. */
static const char *const board_verbs[] = {
    "map",     "terrain",  "elevation", "road",  "names", "uncharted", "elsewhere",  "hexside", "bridge",
    "burning", "side",     "night",     "start", "unit",  "place",     "judge",      "area",    "losses",
    "unknown", "mismatch", "fog",       "seen",  "turn",  "phase",     "unfinished", "gap",     NULL};

static const struct {
    const char *word;
    uint64_t needs;
    enum aspect ground;
    const char *reason;
} board_unknowns[] = {
    {"terrain", NEED_TERRAIN, ASPECT_TERRAIN, N_("the record does not give the terrain")},
    {"elevation", NEED_ELEVATION, ASPECT_ELEVATION, N_("the record does not give elevations")},
    {"road", NEED_ROADS, ASPECT_ROAD, N_("the record does not give roads")},
    {"hexside", NEED_HEXSIDES, ASPECT_HEXSIDE, N_("the record does not give hexsides")},
    {"bridge", NEED_BRIDGES, ASPECT_BRIDGE, N_("the record does not give bridges")},
    {"side", NEED_SIDES, 0, N_("the record does not give the units' sides")},
    {"arm", NEED_ARMS, 0, N_("the record does not give the units' arms")},
    {"facing", NEED_FACINGS, 0, N_("the record does not give the units' facings")},
    {"strength", NEED_STRENGTHS, 0, N_("the record does not give the units' strengths")},
    {"parent", NEED_PARENTS, 0, N_("the record does not give the units' parents")},
    {"time", NEED_TIME | NEED_NIGHT, 0, N_("the record does not give the time of day")},
    {"turn", NEED_TURNS, 0, N_("the record does not show where a turn begins")},
    {"phase", NEED_PHASES, 0, N_("the record does not show the kind of a phase")},
    {"acting", NEED_ACTING | NEED_MOVES, 0, N_("the record does not show which side is acting")},
    {"legality", NEED_ENFORCEMENT, 0, N_("the game program lets any piece be put anywhere at any time")},
};

struct verb *form_verb(const struct form_reader *reader, int code)
{
    struct verb *verb = reader->verbs;
    while (verb->code != code)
        verb++;
    return verb;
}

uint64_t form_new_need(struct form_reader *reader)
{
    reader->last_need <<= 1;
    reader->last_need = reader->last_need ? reader->last_need : NEED_FIRST_DECLARED;
    return reader->last_need;
}

bool check_board_verbs(const struct form_reader *reader)
{
    for (const char *const *name = board_verbs; *name; name++) {
        const struct declared_verb *verb = game_file_find_verb(reader->file, *name);
        bool may_differ = text_index(WORDS("unit", "unknown"), *name) >= 0 && verb->verb.role == ROLE_SETUP;
        if (!may_differ && !is_of_board(reader, verb->element))
            xml_error(reader->errors, xml_attribute(verb->element, "name"),
                      MSG("\"%s\" is a word of hexlint's own; choose another name", *name));
    }
    return errors_count(reader->errors) == 0;
}

/* A file that declares an event again gives it its own place. */
static bool is_declared_before(const struct form_reader *reader, const struct declared_verb *one,
                               const struct declared_verb *other)
{
    const struct xml_element *const *layer = reader->file->layers;
    while (*layer != one->element->parent && *layer != other->element->parent)
        layer++;
    return one->element->parent == other->element->parent ? one->element->tag.offset < other->element->tag.offset
                                                          : *layer == one->element->parent;
}

static void gather_events(struct form_reader *reader)
{
    const struct declared_verb **events = reader->declared_events;
    for (const struct declared_verb *verb = reader->file->verbs;
         verb && verb < reader->file->verbs + reader->file->verb_count; verb++) {
        if (text_index(board_verbs, verb->verb.name) >= 0)
            continue;
        if (verb->verb.role != ROLE_EVENT)
            xml_error(reader->errors, xml_attribute(verb->element, "role"),
                      MSG("on this board, a game's own verbs are events"));
        int place = reader->form->event_count++;
        for (; place > 0 && is_declared_before(reader, verb, events[place - 1]); place--)
            events[place] = events[place - 1];
        events[place] = verb;
    }
    if (reader->form->event_count > LIMIT_TRIGGERS - BOARD_TRIGGERS)
        xml_error(reader->errors, events[LIMIT_TRIGGERS - BOARD_TRIGGERS]->element->tag,
                  MSG("more than the limit of %d events", LIMIT_TRIGGERS - BOARD_TRIGGERS));
}

/* "NAME VALUE" for the game, "NAME VALUE HEXES" for hexes, and "NAME HEXES" for a flag of theirs. */
static struct verb verb_of_attribute(const struct form_reader *reader, int place)
{
    const struct hex_attribute *attribute = &reader->attributes[place];
    struct verb verb = {attribute->name, VERB_OF_ATTRIBUTE + place, ROLE_SETUP};
    struct field value = attribute->declared->form.field;
    bool is_bare = value.type == FIELD_FLAG && attribute->owner == TYPE_HEX;
    if (attribute->type == ATTRIBUTE_FLAG)
        value = (struct field){"answer", FIELD_CHOICE, 0, truth_words};
    else
        value.name = "value";
    value.style = 0;
    verb.fields[0] = value;
    if (attribute->owner == TYPE_HEX)
        verb.fields[!is_bare] = (struct field){"hexes", FIELD_CELL, FIELD_LIST, .names = TYPE_HEX};
    return verb;
}

static struct verb *add_attribute_verbs(const struct form_reader *reader, struct verb *next)
{
    for (int i = BOARD_ATTRIBUTES; i < reader->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &reader->attributes[i];
        if (attribute->owner != 0 && attribute->owner != TYPE_HEX)
            continue;
        bool is_taken = game_file_find_verb(reader->file, attribute->name) ||
                        (attribute->owner && form_find_attribute(reader->form, 0, attribute->name) != UNSTATED);
        for (const struct verb *common = common_verbs; common->name; common++)
            is_taken = is_taken || text_same(common->name, attribute->name);
        if (is_taken)
            xml_error(reader->errors, xml_attribute(attribute->declared->element, "name"),
                      MSG("\"%s\" is a verb already, so no statement could give this attribute", attribute->name));
        *next++ = verb_of_attribute(reader, i);
    }
    return next;
}

/* It gets a key for each arm that has losses of its own. */
static void complete_losses(const struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    struct verb *verb = form_verb(reader, VERB_LOSSES);
    int *arms = arena_array(reader->arena, LIMIT_FIELDS, sizeof *arms);
    for (int arm = 0, field = LOSSES_FIELD_SIDE + 1; arms && arm < form->arm_count && field < LIMIT_FIELDS; arm++) {
        if (form->arms[arm].counts_as != arm || verb_find_field(verb, form->arm_words[arm]) >= 0 ||
            !text_is_letter(*form->arm_words[arm]) || strpbrk(form->arm_words[arm], ":/"))
            continue;
        verb->fields[field] = (struct field){form->arm_words[arm], FIELD_AMOUNT, FIELD_KEY};
        arms[field++] = arm;
    }
    form->arms_of_losses = arms;
}

static void bind_declaring_fields(const struct form_reader *reader, const struct declared_verb *verb, int owner)
{
    for (size_t i = 0; i < verb->field_count; i++) {
        int place = form_find_attribute(reader->form, owner, verb->verb.fields[i].name);
        if (place == UNSTATED || !check_fit_of_field(reader, &verb->fields[i], place, verb->fields[i].name))
            continue;
        reader->attributes[place].declaring_field = (int)i;
        reader->attributes[place].takes_unknown = verb->fields[i].form.may_be_unknown;
    }
}

/* A file may give the keys of "unit" its own order, but must keep the board's fields. */
static void check_unit_verb(const struct form_reader *reader, const struct declared_verb *verb)
{
    static const struct field wanted[] = {{"id", FIELD_WORD},   {"side", FIELD_WORD},     {"arm", FIELD_CHOICE},
                                          {"at", FIELD_CELL},   {"facing", FIELD_CHOICE}, {"parent", FIELD_UNIT},
                                          {"name", FIELD_TEXT}, {"hidden", FIELD_FLAG},   {"expected", FIELD_FLAG}};
    size_t known = 0;
    for (int i = 0; i < (int)COUNT_OF(wanted); i++) {
        int place = verb_find_field(&verb->verb, wanted[i].name);
        const struct field *field = place < 0 ? NULL : &verb->verb.fields[place];
        known += field && field->type == wanted[i].type && !(field->style & FIELD_LIST) &&
                 (i > UNIT_FIELD_AT || place == i) && (i >= UNIT_FIELD_AT || field->style == 0);
    }
    if (known < COUNT_OF(wanted))
        xml_error(reader->errors, verb->element->tag,
                  MSG("\"unit\" must begin with id, side, arm and at, and keep the keys facing, parent, name, hidden "
                      "and expected"));
    for (size_t i = UNIT_FIELD_AT + 1; i < verb->field_count; i++) {
        if (text_index(WORDS("parent", "name", "hidden", "expected"), verb->verb.fields[i].name) < 0)
            read_attribute_name(reader, verb->fields[i].name, ANY_TYPE);
    }
}

void read_verbs(struct form_reader *reader)
{
    const struct game_file *file = reader->file;
    struct hex_form *form = reader->form;
    struct verb *next = reader->verbs =
        arena_array(reader->arena, file->verb_count + file->attribute_count + 1, sizeof *next);
    reader->declared_events = arena_array(reader->arena, file->verb_count, sizeof(struct declared_verb *));
    const char **words = arena_array(reader->arena, file->verb_count, sizeof *words);
    if (reader->arena->failed)
        return;
    gather_events(reader);
    for (int i = 0; i < form->event_count; i++, next++) {
        *next = reader->declared_events[i]->verb;
        next->code = i;
        words[i] = next->name;
    }
    form->event_words = words;
    for (int i = 0; board_verbs[i]; i++, next++) {
        next = VERB_MAP + i == VERB_SIDE ? add_attribute_verbs(reader, next) : next;
        *next = game_file_find_verb(file, board_verbs[i])->verb;
        next->code = VERB_MAP + i;
    }
    reader->kind->grammar->verbs = reader->verbs;
    if (errors_count(reader->errors) > 0)
        return;
    if (!form->has_clock)
        form_verb(reader, VERB_START)->fields[START_FIELD_TIME].style |= FIELD_OPTIONAL;
    complete_losses(reader);
    check_unit_verb(reader, game_file_find_verb(file, "unit"));
    bind_declaring_fields(reader, game_file_find_verb(file, "unit"), TYPE_UNIT);
    bind_declaring_fields(reader, game_file_find_verb(file, "side"), TYPE_SIDE);
}

/* The board's words, and the attributes that fall under no other. */
static const char *const *usual_unknown_words(const struct form_reader *reader)
{
    struct word_list words = {0};
    for (size_t i = 0; i < COUNT_OF(board_unknowns); i++)
        word_list_add(&words, reader->arena, board_unknowns[i].word);
    for (int i = BOARD_ATTRIBUTES; i < reader->form->attribute_count && words.count < LIMIT_OPTIONS; i++) {
        const struct hex_attribute *attribute = &reader->attributes[i];
        if (attribute->is_fact && !attribute->declared->needs.text && !word_set_find(words, attribute->name))
            word_list_add(&words, reader->arena, attribute->name);
    }
    return word_list_end(words, reader->arena);
}

static struct unknown_word read_unknown_word(struct form_reader *reader, const char *word, struct xml_text where)
{
    for (size_t i = 0; i < COUNT_OF(board_unknowns); i++) {
        if (text_same(board_unknowns[i].word, word))
            return (struct unknown_word){board_unknowns[i].needs, board_unknowns[i].ground,
                                         message_keep(reader->arena, MSG_MARKED(board_unknowns[i].reason))};
    }
    for (size_t i = 0; i < reader->file->attribute_count; i++) {
        const struct declared_attribute *attribute = &reader->file->attributes[i];
        if (!text_same(attribute->name, word))
            continue;
        const char *reason = phrase_wording(attribute->element, "reason", 0, reader->errors);
        return (struct unknown_word){
            form_new_need(reader), 0,
            message_keep(reader->arena, reason ? MSG_MARKED(reason) : MSG("the record does not give \"%s\"", word))};
    }
    xml_error(reader->errors, where, MSG("\"%s\" is neither an attribute nor a word of the board's", word));
    return (struct unknown_word){0};
}

void read_unknown_words(struct form_reader *reader)
{
    const struct declared_verb *declared = game_file_find_verb(reader->file, "unknown");
    struct field *field = &form_verb(reader, VERB_UNKNOWN)->fields[UNKNOWN_FIELD_FACTS];
    if (is_of_board(reader, declared->element))
        field->choices = usual_unknown_words(reader);
    struct unknown_word *words = arena_array(reader->arena, LIMIT_OPTIONS + 1, sizeof *words);
    for (size_t i = 0; !reader->arena->failed && i < COUNT_OF(board_unknowns); i++) {
        if (!field->choices || text_index(field->choices, board_unknowns[i].word) < 0 || field->style != FIELD_LIST) {
            xml_error(reader->errors, declared->element->tag,
                      MSG("\"unknown\" takes a list of words, and among them must be \"%s\"", board_unknowns[i].word));
            return;
        }
    }
    for (size_t i = 0; !reader->arena->failed && field->choices[i]; i++)
        words[i] = read_unknown_word(reader, field->choices[i], declared->element->tag);
    reader->unknown_words = field->choices;
    reader->form->unknown_words = words;
}

uint64_t read_needs(const struct form_reader *reader, struct xml_text words)
{
    uint64_t needs = 0;
    for (struct xml_text word; phrase_next_word(&words, &word, reader->errors);) {
        int place = read_option(reader, word, reader->unknown_words);
        needs |= place == UNSTATED ? 0 : reader->form->unknown_words[place].needs;
    }
    return needs;
}
