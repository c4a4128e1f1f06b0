#include "read/vassal/module/event_mapping.h"

#include "base/text/text.h"

const char value_group[] = "value";

static bool read_answer(const struct mapping_loader *loader, const struct xml_element *element, const char *name)
{
    const char *word = mapping_read_word(loader, xml_attribute(element, name), MSG("answer"), WORDS("no", "yes"));
    return word && text_same(word, "yes");
}

static struct line_pattern *read_lines(const struct mapping_loader *loader, const struct xml_element *element)
{
    struct xml_text chat = xml_attribute(element, "chat");
    if (xml_value(element, "typed") && !chat.text)
        xml_error(loader->errors, element->tag, MSG("\"%s\" goes only with \"%s\"", "typed", "chat"));
    if (xml_value(element, "dice"))
        return dice_patterns(loader->module, xml_attribute(element, "dice"), loader->errors);
    const struct regex *regex = mapping_read_pattern(loader, chat, REGEX_ANYWHERE);
    struct line_pattern *line = regex ? arena_alloc(loader->errors->arena, sizeof *line) : NULL;
    if (line)
        *line = (struct line_pattern){regex, read_answer(loader, element, "typed")};
    return line;
}

static void add_search(const struct mapping_loader *loader, struct search **list, struct search search)
{
    while (*list)
        list = &(*list)->next;
    if ((*list = arena_alloc(loader->errors->arena, sizeof search)))
        **list = search;
}

static void read_search(const struct mapping_loader *loader, const struct xml_element *element, struct search **list)
{
    xml_allow(element, WORDS("named", "hex", "marker", "property", "is", "matches", "words"), NULL, loader->errors);
    struct search search = {xml_value(element, "named"), xml_value(element, "hex"), xml_value(element, "marker"),
                            .joins = xml_is(element, "also"), .is_denied = xml_is(element, "unless")};
    size_t places = (size_t)(search.named != NULL) + (search.hex != NULL) + (search.marker != NULL);
    struct mapping_row *condition = NULL;
    if (element->attribute_count == 0)
        xml_error(loader->errors, element->tag,
                  MSG("<%s> needs \"named\", \"hex\", \"marker\" or a condition", element->name));
    else if (search.hex && search.marker)
        xml_error(loader->errors, element->tag, MSG("give \"hex\" or \"marker\", not both"));
    else if (element->attribute_count > places)
        search.condition = mapping_add_row(loader, &condition, element, "BasicName");
    add_search(loader, list, search);
}

static struct event_field *find_field(const struct mapped_event *event, int place)
{
    struct event_field *field = event->fields;
    while (field && field->place != place)
        field = field->next;
    return field;
}

static struct event_field *add_field(const struct mapping_loader *loader, struct mapped_event *event, int place,
                                     const char *property)
{
    struct event_field **link = &event->fields;
    while (*link && (*link)->place < place)
        link = &(*link)->next;
    struct event_field *field = arena_alloc(loader->errors->arena, sizeof *field);
    if (field) {
        *field = (struct event_field){place, .source = {true, property}, .next = *link};
        *link = field;
    }
    return field;
}

static void read_field_on_map(const struct mapping_loader *loader, const struct xml_element *element,
                              struct event_field *field)
{
    xml_allow(element, WORDS("name", "property"), WORDS("find", "also"), loader->errors);
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        read_search(loader, child, &field->searches);
}

static void read_field_of_value(const struct mapping_loader *loader, const struct xml_element *element,
                                struct event_field *field, const struct field *form)
{
    xml_allow(element, WORDS("name", "property", "default", "chat", "typed", "dice"), WORDS("when", "otherwise"),
              loader->errors);
    if (xml_value(element, "chat") && xml_value(element, "dice"))
        xml_error(loader->errors, element->tag, MSG("give \"chat\" or \"dice\", not both"));
    field->lines = read_lines(loader, element);
    if (field->lines && !xml_value(element, "property") && !regex_has_group(field->lines->regex, form->name))
        field->source.property = value_group;
    bool is_constant = xml_child(element, "otherwise") || xml_child(element, "when");
    if (field->lines && !is_constant && !xml_value(element, "property") &&
        !regex_has_group(field->lines->regex, field->source.property))
        xml_error(loader->errors, element->tag, MSG("the pattern needs a group \"%s\"", form->name));
    field->source.choices = form->type == FIELD_FLAG ? WORDS("no", "yes") : form->choices;
    mapping_read_rows(loader, element, &field->source, form->type == FIELD_NUMBER);
    struct xml_text fallback = xml_attribute(element, "default");
    field->fallback = mapping_read_word(loader, fallback, MSG_TEXT(form->name),
                                        fallback.text && *fallback.text ? field->source.choices : NULL);
    field->source.choices = NULL;
}

static void read_field(const struct mapping_loader *loader, const struct xml_element *element,
                       struct mapped_event *event)
{
    struct xml_text name = xml_required(element, "name", loader->errors);
    const char *names[LIMIT_FIELDS + 1] = {0};
    for (size_t i = 0; i < verb_field_count(event->verb); i++)
        names[i] = event->verb->fields[i].name;
    int place = name.text ? text_index(names, name.text) : -1;
    if (name.text && place < 0)
        xml_error_not_among(loader->errors, name, MSG("field"), name.text, names);
    if (place < 0)
        return;
    if (find_field(event, place))
        xml_error(loader->errors, name, MSG("the field \"%s\" is given twice", name.text));
    const struct field *form = &event->verb->fields[place];
    const char *property = xml_value(element, "property");
    struct event_field *field = add_field(loader, event, place, property ? property : form->name);
    if (field && field_is_on_map(form))
        read_field_on_map(loader, element, field);
    else if (field)
        read_field_of_value(loader, element, field, form);
}

/* A group fills the field of its name, and a piece that changes is the unit. */
static void add_implied_fields(const struct mapping_loader *loader, const struct xml_element *element,
                               struct mapped_event *event)
{
    for (int place = 0; place < (int)verb_field_count(event->verb); place++) {
        const struct field *form = &event->verb->fields[place];
        if (find_field(event, place))
            continue;
        if (event->lines && regex_has_group(event->lines->regex, form->name))
            add_field(loader, event, place, form->name);
        else if (event->change && place == EVENT_FIELD_UNITS && field_is_on_map(form))
            add_field(loader, event, place, NULL);
        else if (!(form->style & (FIELD_OPTIONAL | FIELD_DEFAULTED)))
            xml_error(loader->errors, element->tag,
                      MSG("\"%s\" needs its field \"%s\": give a <field> or a group of that name", event->verb->name,
                          form->name));
    }
}

const struct event_notation *mapping_find_attack(const struct mapping *mapping, const struct verb *verb)
{
    const struct event_notation *attack = mapping->notation->attacks;
    while (attack->verb && attack->verb != verb)
        attack++;
    return attack->verb ? attack : NULL;
}

/* NULL if `name` is absent, and after an error. */
static const struct verb *read_verb(const struct mapping_loader *loader, struct xml_text name, bool is_attack)
{
    struct word_list names = {0};
    for (const struct verb *verb = loader->grammar->verbs; name.text && verb->name; verb++) {
        /* Other elements give the clock and the units. */
        if (is_attack ? !mapping_find_attack(loader->mapping, verb)
                      : verb->role == ROLE_CLOCK || verb->code == VERB_UNIT)
            continue;
        if (text_same(verb->name, name.text))
            return verb;
        word_list_add(&names, loader->errors->arena, verb->name);
    }
    const char **words = name.text ? word_list_end(names, loader->errors->arena) : NULL;
    if (words)
        xml_error_not_among(loader->errors, name, MSG("verb"), name.text, words);
    return NULL;
}

static void read_far_attack(const struct mapping_loader *loader, struct xml_text name, struct mapped_event *event)
{
    const struct verb *far = read_verb(loader, name, true);
    if (far && !event->attack)
        xml_error(loader->errors, name, MSG("\"far\" goes only with a verb that attacks"));
    event->far = far && event->attack ? mapping_find_attack(loader->mapping, far) : NULL;
    for (const struct event_field *field = event->fields; far && event->far && field; field = field->next) {
        const struct field *form = &event->verb->fields[field->place];
        int place = verb_find_field(far, form->name);
        if (field->place != EVENT_FIELD_UNITS && field->place != attack_target_field(event->attack) &&
            (place < 0 || far->fields[place].type != form->type))
            xml_error(loader->errors, name, MSG("\"%s\" has no such field as \"%s\"", far->name, form->name));
    }
}

static bool has_marker(const struct mapped_event *event)
{
    for (const struct event_field *field = event->fields; field; field = field->next) {
        for (const struct search *search = field->searches; search; search = search->next) {
            if (search->marker)
                return true;
        }
    }
    return false;
}

static void read_occasion(const struct mapping_loader *loader, const struct xml_element *element,
                          struct mapped_event *event)
{
    const char *changes = xml_value(element, "changes");
    if ((xml_value(element, "chat") != NULL) + (xml_value(element, "dice") != NULL) + (changes != NULL) != 1)
        xml_error(loader->errors, element->tag, MSG("give one of \"chat\", \"dice\" and \"changes\""));
    for (const char *const *test = WORDS("is", "matches", "words"); *test && !changes; test++) {
        if (xml_value(element, *test))
            xml_error(loader->errors, element->tag, MSG("\"%s\" goes only with \"%s\"", *test, "changes"));
    }
    event->lines = read_lines(loader, element);
    if (changes)
        mapping_add_row(loader, &event->change, element, changes);
}

static void read_long_form(const struct mapping_loader *loader, const struct xml_element *element,
                           struct mapped_event *event)
{
    size_t known_errors = errors_count(loader->errors);
    struct xml_text verb = xml_attribute(element, "verb");
    xml_allow(element, WORDS("verb", "far", "chat", "typed", "dice", "changes", "is", "matches", "words", "once"),
              verb.text ? WORDS("field", "if", "unless") : WORDS("if", "unless"), loader->errors);
    read_occasion(loader, element, event);
    event->verb = read_verb(loader, verb, false);
    event->attack = mapping_find_attack(loader->mapping, event->verb);
    for (const struct xml_element *child = element->first_child; child; child = child->next) {
        if (xml_is(child, "if") || xml_is(child, "unless"))
            read_search(loader, child, &event->tests);
        else if (xml_is(child, "field") && event->verb)
            read_field(loader, child, event);
    }
    if (errors_count(loader->errors) > known_errors)
        return;
    if (event->verb)
        add_implied_fields(loader, element, event);
    else if (!event->lines)
        xml_required(element, "verb", loader->errors);
    read_far_attack(loader, xml_attribute(element, "far"), event);
    event->is_once = read_answer(loader, element, "once");
    if (event->is_once && !has_marker(event))
        xml_error(loader->errors, element->tag, MSG("\"%s\" goes only with \"%s\"", "once", "marker"));
}

static void read_short_form(const struct mapping_loader *loader, const struct xml_element *element,
                            struct mapped_event *event)
{
    const struct hex_notation *notation = loader->mapping->notation;
    xml_allow(element, WORDS("chat", "verb", "from-piece", "at-piece"), NULL, loader->errors);
    event->lines = xml_required(element, "chat", loader->errors).text ? read_lines(loader, element) : NULL;
    if (!notation->attacks->verb)
        xml_error(loader->errors, element->tag, MSG("the game \"%s\" has no attacks", loader->grammar->game));
    if (!notation->attacks->verb || !event->lines)
        return;
    const struct verb *verb = read_verb(loader, xml_attribute(element, "verb"), true);
    struct search from = {"unit", "from", xml_value(element, "from-piece")};
    struct search at = {"target", "at", xml_value(element, "at-piece")};
    const struct regex *chat = event->lines->regex;
    if (!from.marker && !regex_has_group(chat, from.hex) && !regex_has_group(chat, from.named))
        xml_error(loader->errors, element->tag,
                  MSG("an attack needs \"from-piece\", or a group \"from\" or \"unit\" in its pattern"));
    if (!at.marker && !regex_has_group(chat, at.hex) && !regex_has_group(chat, at.named))
        xml_error(loader->errors, element->tag,
                  MSG("an attack needs \"at-piece\", or a group \"at\" or \"target\" in its pattern"));
    event->lines->may_be_typed = event->is_short_form = true;
    event->is_once = from.marker && at.marker;
    event->attack = verb ? mapping_find_attack(loader->mapping, verb) : notation->near_attack;
    event->far = verb ? NULL : notation->far_attack;
    event->verb = event->attack->verb;
    struct event_field *attackers = add_field(loader, event, EVENT_FIELD_UNITS, NULL);
    struct event_field *target = add_field(loader, event, attack_target_field(event->attack), NULL);
    if (attackers && target) {
        add_search(loader, &attackers->searches, from);
        add_search(loader, &target->searches, at);
    }
}

void mapping_read_event(const struct mapping_loader *loader, const struct xml_element *element)
{
    struct mapped_event **link = &loader->mapping->events;
    while (*link)
        link = &(*link)->next;
    struct mapped_event *event = *link = arena_alloc(loader->errors->arena, sizeof *event);
    if (!event)
        return;
    event->index = loader->mapping->event_count++;
    (xml_is(element, "attack") ? read_short_form : read_long_form)(loader, element, event);
    loader->mapping->attacks |= event->attack != NULL;
}

/* A marker does not follow its unit, so the marked units stand in for an empty hex. */
static void add_marked_attackers(const struct mapping_loader *loader, struct event_field *attackers)
{
    struct search marked = {.condition = loader->mapping->attacking};
    if (attackers->searches->marker)
        add_search(loader, &attackers->searches, marked);
    marked.joins = true;
    add_search(loader, &attackers->searches, marked);
}

static void watch_searches(const struct mapping_loader *loader, const struct search *search, bool is_of_piece)
{
    for (; search; search = search->next) {
        mapping_watch(loader, is_of_piece ? search->named : NULL, search->condition);
        mapping_watch(loader, is_of_piece ? search->hex : NULL, NULL);
    }
}

void mapping_finish_events(const struct mapping_loader *loader)
{
    for (struct mapped_event *event = loader->mapping->events; event; event = event->next) {
        if (event->is_short_form && loader->mapping->attacking)
            add_marked_attackers(loader, event->fields);
        mapping_watch(loader, NULL, event->change);
        watch_searches(loader, event->tests, event->change != NULL);
        for (const struct event_field *field = event->fields; field; field = field->next) {
            watch_searches(loader, field->searches, event->change != NULL);
            if (event->change)
                mapping_watch(loader, field->source.property, field->source.rows);
        }
    }
}

bool mapping_gives(const struct mapping *mapping, const struct verb *verb)
{
    const struct mapped_event *event = mapping->events;
    while (event && !(verb && (event->verb == verb || (event->far && event->far->verb == verb))))
        event = event->next;
    return event != NULL;
}
