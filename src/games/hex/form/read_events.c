/* The effects of a <verb>, and the fields that these leave to the rules. */
#include "games/hex/form/reader.h"

struct event_reader {
    struct form_reader *reader;
    const struct declared_verb *verb;
    struct event_form *event;
    struct effect *effects;
    uint64_t used; /* a bit for each field that an effect has taken */
};

#define TYPE(type) (1U << (type))

/* In the order of enum effect_kind. */
static const char *const effect_names[] = {"move",      "place",    "turn",  "remove", "attack",
                                           "add",       "subtract", "spawn", "merge",  "change-side",
                                           "end-phase", "set",      "hide",  "reveal", NULL};

static bool fits(const struct event_reader *events, int place, unsigned types, bool may_be_list)
{
    const struct field *field = &events->verb->verb.fields[place];
    return (TYPE(field->type) & types) && (may_be_list || !(field->style & FIELD_LIST));
}

/* How an effect finds one of its fields. */
struct wanted_field {
    const char *attribute; /* that may name it; else it is the first that fits and is not taken */
    unsigned types;
    bool may_be_list;
    bool is_needed; /* it must be there, and a statement must give it */
};

static int take_field(struct event_reader *events, const struct xml_element *element, struct wanted_field wanted)
{
    struct errors *errors = events->reader->errors;
    struct xml_text name = xml_attribute(element, wanted.attribute);
    int count = (int)events->verb->field_count;
    int place = name.text ? verb_find_field(&events->verb->verb, name.text) : 0;
    while (!name.text && place < count &&
           ((events->used >> place & 1) || !fits(events, place, wanted.types, wanted.may_be_list)))
        place++;
    if (!name.text && (place == count || !wanted.is_needed)) {
        if (wanted.is_needed)
            xml_error(errors, element->tag,
                      MSG("<%s> needs a field of the verb for its \"%s\"", element->name, wanted.attribute));
        return UNSTATED;
    }
    if (place < 0 || !fits(events, place, wanted.types, wanted.may_be_list) ||
        (wanted.is_needed && (events->verb->verb.fields[place].style & FIELD_OPTIONAL))) {
        xml_error(errors, name.text ? name : element->tag,
                  place < 0 ? MSG("the verb has no field \"%s\"", name.text)
                            : MSG("the field \"%s\" does not fit here, by its type or because it may be left out",
                                  events->verb->verb.fields[place].name));
        return UNSTATED;
    }
    events->used |= UINT64_C(1) << place;
    return place;
}

static void add_effect(struct event_reader *events, const struct xml_element *element, struct effect effect)
{
    struct form_reader *reader = events->reader;
    if (events->event->effect_count == LIMIT_EFFECTS) {
        xml_error(reader->errors, element->tag, MSG("more than the limit of %d effects", LIMIT_EFFECTS));
        return;
    }
    ARENA_APPEND(reader->arena, events->effects, events->event->effect_count, effect);
    reader->form->loss_events |= effect.is_loss ? UINT64_C(1) << events->event->verb->code : 0;
    events->event->kinds |= effect.is_on_new_unit ? 0 : UINT32_C(1) << effect.kind;
    if (effect.attribute != UNSTATED && !effect.is_on_new_unit)
        reader->attributes[effect.attribute].is_set_by_event = true;
}

static struct effect new_effect(const struct event_reader *events, const struct xml_element *element,
                                enum effect_kind kind)
{
    return (struct effect){kind,     read_test(events->reader, element, "when"),        UNSTATED, UNSTATED, 0,
                           UNSTATED, .is_on_new_unit = xml_is(element->parent, "spawn")};
}

/* Sets an attribute from a field. The one that may presume it comes along. */
static void add_setting(struct event_reader *events, const struct xml_element *element, struct effect effect)
{
    const struct form_reader *reader = events->reader;
    const struct declared_field *fields = events->verb->fields;
    int presumed = reader->attributes[effect.attribute].presumed_in;
    effect.presumed_field =
        presumed == UNSTATED ? UNSTATED : verb_find_field(&events->verb->verb, reader->attributes[presumed].name);
    events->used |=
        UINT64_C(1) << effect.field | (effect.presumed_field < 0 ? 0 : UINT64_C(1) << effect.presumed_field);
    if (check_fit_of_field(reader, &fields[effect.field], effect.attribute, fields[effect.field].name) &&
        (effect.presumed_field < 0 ||
         check_fit_of_field(reader, &fields[effect.presumed_field], presumed, element->tag)))
        add_effect(events, element, effect);
}

/* A bare <set> takes each field that is named after an attribute, and the parent. */
static void add_all_settings(struct event_reader *events, const struct xml_element *element, struct effect effect)
{
    for (int i = 0; i < (int)events->verb->field_count; i++) {
        const struct field *field = &events->verb->verb.fields[i];
        effect.field = i;
        effect.attribute = form_find_attribute(events->reader->form, TYPE_UNIT, field->name);
        if (events->used >> i & 1)
            continue;
        if (effect.attribute != UNSTATED && events->reader->attributes[effect.attribute].presumes == UNSTATED) {
            add_setting(events, element, effect);
        } else if (text_same(field->name, "parent") && fits(events, i, TYPE(FIELD_UNIT), false) &&
                   !effect.is_on_new_unit) {
            events->used |= UINT64_C(1) << i;
            add_effect(events, element, (struct effect){EFFECT_ADOPT, effect.when, UNSTATED, i});
        }
    }
}

static void read_set(struct event_reader *events, const struct xml_element *element)
{
    const struct form_reader *reader = events->reader;
    xml_allow(element, WORDS("when", "attribute", "to", "field"), NULL, reader->errors);
    struct effect effect = new_effect(events, element, EFFECT_SET);
    if (!xml_value(element, "attribute") && !xml_value(element, "to") && !xml_value(element, "field")) {
        add_all_settings(events, element, effect);
        return;
    }
    effect.attribute = read_attribute_name(reader, xml_required(element, "attribute", reader->errors), ANY_TYPE);
    if (effect.attribute == UNSTATED)
        return;
    if (!xml_value(element, "to") == !xml_value(element, "field")) {
        xml_error(reader->errors, element->tag, MSG("give \"to\" or \"field\", and not both"));
    } else if (xml_value(element, "to")) {
        effect.constant = read_value(reader, xml_attribute(element, "to"), effect.attribute);
        add_effect(events, element, effect);
    } else if ((effect.field = take_field(events, element, (struct wanted_field){"field", ~0U})) != UNSTATED) {
        add_setting(events, element, effect);
    }
}

/* A move turns its units too, if the verb has a field "facing". */
static void add_turn(struct event_reader *events, const struct xml_element *element, struct effect effect,
                     bool is_needed)
{
    effect.attribute = ATTRIBUTE_FACING;
    effect.field = verb_find_field(&events->verb->verb, "facing");
    if (effect.field >= 0)
        add_setting(events, element, effect);
    else if (is_needed)
        xml_error(events->reader->errors, element->tag, MSG("the verb has no field \"%s\"", "facing"));
}

static void read_move(struct event_reader *events, const struct xml_element *element, enum effect_kind kind)
{
    struct errors *errors = events->reader->errors;
    xml_allow(element, kind == EFFECT_MOVE ? WORDS("to", "forced") : WORDS("to"), NULL, errors);
    events->event->hexes =
        take_field(events, element, (struct wanted_field){"to", TYPE(FIELD_CELL), kind == EFFECT_MOVE, true});
    events->event->is_forced = phrase_truth(element, "forced", false, errors);
    add_effect(events, element, new_effect(events, element, kind));
    add_turn(events, element, new_effect(events, element, EFFECT_SET), false);
}

static void read_attack(struct event_reader *events, const struct xml_element *element)
{
    struct event_form *event = events->event;
    struct errors *errors = events->reader->errors;
    xml_allow(element, WORDS("on", "automatic", "trigger", "about", "range", "reach"), NULL, errors);
    int target =
        take_field(events, element, (struct wanted_field){"on", TYPE(FIELD_CELL) | TYPE(FIELD_UNIT), true, true});
    if (target != UNSTATED && (target == event->units || !(fits(events, target, TYPE(FIELD_UNIT), true) ||
                                                           fits(events, target, TYPE(FIELD_CELL), false))))
        xml_error(errors, element->tag, MSG("an attack is on one hex, or on units other than the attackers"));
    else if (target != UNSTATED)
        *(fits(events, target, TYPE(FIELD_UNIT), true) ? &event->defenders : &event->hexes) = target;
    event->automatic = take_field(events, element, (struct wanted_field){"automatic", TYPE(FIELD_FLAG)});
    if (event->automatic != UNSTATED && phrase_is_name(xml_required(element, "trigger", errors), errors))
        event->automatic_trigger = events->reader->form->first_board_trigger++;
    add_effect(events, element, new_effect(events, element, EFFECT_ATTACK));
}

static int take_amount(struct event_reader *events, const struct xml_element *element, bool is_needed)
{
    int field = take_field(events, element,
                           (struct wanted_field){"amount", TYPE(FIELD_NUMBER) | TYPE(FIELD_AMOUNT), false, is_needed});
    events->event->amount = events->event->amount == UNSTATED ? field : events->event->amount;
    return field;
}

static void read_sum(struct event_reader *events, const struct xml_element *element, enum effect_kind kind)
{
    const struct form_reader *reader = events->reader;
    xml_allow(element, WORDS("when", "attribute", "amount"), NULL, reader->errors);
    struct effect effect = new_effect(events, element, kind);
    struct xml_text amount = xml_attribute(element, "amount");
    effect.attribute = read_attribute_name(reader, xml_attribute(element, "attribute"), NUMBERS);
    effect.is_loss = kind == EFFECT_SUBTRACT && effect.attribute == UNSTATED;
    if (!xml_value(element, "attribute") && reader->form->strength == UNSTATED)
        xml_required(element, "attribute", reader->errors);
    if (amount.text && text_is_digit(*amount.text))
        effect.constant = read_number(reader, amount, 0, LIMIT_NUMBER, 0);
    else
        effect.field = take_amount(events, element, !amount.text);
    for (int arm = 0; effect.attribute == UNSTATED && arm < reader->form->arm_count; arm++) {
        if (reader->form->arms[arm].strength != UNSTATED)
            reader->attributes[reader->form->arms[arm].strength].is_set_by_event = true;
    }
    add_effect(events, element, effect);
}

static void read_spawn(struct event_reader *events, const struct xml_element *element)
{
    const struct form_reader *reader = events->reader;
    struct event_form *event = events->event;
    xml_allow(element, WORDS("id", "name", "attribute", "amount"), WORDS("set"), reader->errors);
    struct effect effect = new_effect(events, element, EFFECT_SPAWN);
    event->new_id = take_field(events, element, (struct wanted_field){"id", TYPE(FIELD_WORD), false, true});
    event->new_name = take_field(events, element, (struct wanted_field){"name", TYPE(FIELD_TEXT)});
    effect.attribute = read_attribute_name(reader, xml_attribute(element, "attribute"), NUMBERS);
    if (effect.attribute != UNSTATED)
        event->amount = effect.field = take_amount(events, element, !xml_value(element, "amount"));
    add_effect(events, element, effect);
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        read_set(events, child);
}

static void read_simple(struct event_reader *events, const struct xml_element *element, enum effect_kind kind)
{
    const struct form_reader *reader = events->reader;
    xml_allow(element,
              kind == EFFECT_REMOVE        ? WORDS("when", "loss")
              : kind == EFFECT_MERGE       ? WORDS("attribute")
              : kind == EFFECT_CHANGE_SIDE ? WORDS("when", "to", "refusal")
              : kind == EFFECT_END_PHASE   ? NULL
                                           : WORDS("when"),
              NULL, reader->errors);
    struct effect effect = new_effect(events, element, kind);
    effect.is_loss = phrase_truth(element, "loss", false, reader->errors);
    effect.attribute = read_attribute_name(reader, xml_attribute(element, "attribute"), NUMBERS);
    if (kind == EFFECT_CHANGE_SIDE) {
        events->event->captor = take_field(events, element, (struct wanted_field){"to", TYPE(FIELD_UNIT), false, true});
        events->event->refusal = phrase_wording(element, "refusal", 1, reader->errors);
    }
    if (kind == EFFECT_TURN)
        add_turn(events, element, effect, true);
    else
        add_effect(events, element, effect);
}

/* Whether the effect goes with the verb's first field, and with its effects so far. False after an error. */
static bool may_have(const struct event_reader *events, const struct xml_element *element, enum effect_kind kind)
{
    enum {
        MAIN = 1 << EFFECT_MOVE | 1 << EFFECT_PLACE | 1 << EFFECT_ATTACK | 1 << EFFECT_SPAWN | 1 << EFFECT_MERGE |
               1 << EFFECT_CHANGE_SIDE | 1 << EFFECT_END_PHASE
    };
    struct errors *errors = events->reader->errors;
    const struct event_form *event = events->event;
    bool takes_one = kind == EFFECT_SPAWN || kind == EFFECT_CHANGE_SIDE;
    if (kind != EFFECT_END_PHASE && (event->units == UNSTATED || !fits(events, 0, TYPE(FIELD_UNIT), !takes_one)))
        return xml_error(errors, element->tag,
                         takes_one ? MSG("<%s> needs a verb whose first field is one unit", element->name)
                                   : MSG("<%s> needs a verb whose first field is a unit, or several", element->name));
    if ((MAIN >> kind & 1) && (event->kinds & (MAIN | 1 << EFFECT_REMOVE)))
        return xml_error(errors, element->tag,
                         MSG("<%s> does not go with the verb's effects before it", element->name));
    return true;
}

static void read_effect(struct event_reader *events, const struct xml_element *element)
{
    int place = text_index(effect_names, element->name);
    enum effect_kind kind = (enum effect_kind)(place < 0 ? 0 : place);
    if (place < 0 || !may_have(events, element, kind))
        return;
    if (kind == EFFECT_MOVE || kind == EFFECT_PLACE)
        read_move(events, element, kind);
    else if (kind == EFFECT_ATTACK)
        read_attack(events, element);
    else if (kind == EFFECT_ADD || kind == EFFECT_SUBTRACT)
        read_sum(events, element, kind);
    else if (kind == EFFECT_SPAWN)
        read_spawn(events, element);
    else if (kind == EFFECT_SET)
        read_set(events, element);
    else
        read_simple(events, element, kind);
}

/* Its place among the form's; UNSTATED after an error. */
static int find_field_column(const struct event_reader *events, const struct declared_field *declared)
{
    struct form_reader *reader = events->reader;
    struct hex_form *form = reader->form;
    const struct field *field = &declared->form.field;
    const struct declared_type *type = game_file_type(reader->file, declared->form.type);
    struct field_column column = {field->name, field->type, declared->form.type ? declared->form.type : TYPE_TEXT,
                                  type ? type->type.choices : NULL};
    bool is_visible = !(field->style & (FIELD_LIST | FIELD_DECLARES)) &&
                      !(TYPE(field->type) & (TYPE(FIELD_DATE) | TYPE(FIELD_POINT) | TYPE(FIELD_DECIMAL))) &&
                      column.type != TYPE_BRIDGE && column.type != TYPE_STEP && column.type != TYPE_VERB;
    int place = 0;
    while (place < form->field_column_count && !text_same(reader->field_columns[place].name, field->name))
        place++;
    if (!is_visible)
        xml_error(reader->errors, declared->name,
                  MSG("no effect takes the field \"%s\", and rules cannot see one of its type", field->name));
    else if (place == LIMIT_EVENT_FIELDS)
        xml_error(reader->errors, declared->name,
                  MSG("more than the limit of %d fields for the rules", LIMIT_EVENT_FIELDS));
    else if (place < form->field_column_count && (reader->field_columns[place].type != column.type ||
                                                  reader->field_columns[place].field_type != column.field_type))
        xml_error(reader->errors, declared->name, MSG("another verb has a field \"%s\" of another type", field->name));
    else if (place < form->field_column_count)
        return place;
    else {
        reader->field_columns[form->field_column_count++] = column;
        return place;
    }
    return UNSTATED;
}

static void leave_fields_to_rules(const struct event_reader *events)
{
    struct form_reader *reader = events->reader;
    struct field_fact *facts = NULL;
    for (int i = 0; i < (int)events->verb->field_count; i++) {
        int place = events->used >> i & 1 ? UNSTATED : find_field_column(events, &events->verb->fields[i]);
        if (place == UNSTATED)
            continue;
        reader->field_columns[place].is_of_attack |= event_has(events->event, EFFECT_ATTACK);
        const struct xml_element *element = events->verb->fields[i].element;
        bool is_none = element && phrase_choice(element, "omitted", WORDS("unknown", "none"), 0, reader->errors) == 1;
        ARENA_APPEND(reader->arena, facts, events->event->fact_count, (struct field_fact){i, place, is_none});
    }
    events->event->facts = facts;
}

static void read_event(struct form_reader *reader, int place)
{
    struct hex_form *form = reader->form;
    const struct declared_verb *verb = reader->declared_events[place];
    const struct field *first = &verb->verb.fields[0];
    bool has_units = first->name && first->type == FIELD_UNIT && !(first->style & (FIELD_OPTIONAL | FIELD_KEYED));
    struct event_form *event = &reader->events[place];
    *event = (struct event_form){&reader->verbs[place], .units = has_units ? EVENT_FIELD_UNITS : UNSTATED,
                                 .hexes = UNSTATED,     .amount = UNSTATED,
                                 .captor = UNSTATED,    .defenders = UNSTATED,
                                 .automatic = UNSTATED, .new_id = UNSTATED,
                                 .new_name = UNSTATED,  .counter = UNSTATED};
    struct event_reader events = {reader, verb, event, NULL, has_units};
    size_t known_errors = errors_count(reader->errors);
    event->follows_attack = read_option(reader, xml_attribute(verb->element, "follows"), WORDS("attack")) == 0;
    for (const struct xml_element *child = verb->element->first_child; child; child = child->next)
        read_effect(&events, child);
    event->effects = events.effects;
    if (errors_count(reader->errors) == known_errors)
        leave_fields_to_rules(&events);

    form->optional_events |= phrase_truth(verb->element, "optional", false, reader->errors) ? UINT64_C(1) << place : 0;
    form->reveal_events |= event_has(event, EFFECT_REVEAL) ? UINT64_C(1) << place : 0;
    event->needs = event_has(event, EFFECT_CHANGE_SIDE) ? NEED_CAPTURES : 0;
    if (form->first_board_trigger > LIMIT_TRIGGERS - BOARD_TRIGGERS && event->automatic != UNSTATED)
        xml_error(reader->errors, verb->element->tag,
                  MSG("more than the limit of %d events", LIMIT_TRIGGERS - BOARD_TRIGGERS));
}

void read_events(struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    form->events = reader->events = arena_array(reader->arena, (size_t)form->event_count, sizeof *reader->events);
    form->field_columns = reader->field_columns =
        arena_array(reader->arena, LIMIT_EVENT_FIELDS, sizeof *reader->field_columns);
    form->first_board_trigger = form->event_count;
    for (int i = 0; !reader->arena->failed && i < form->event_count; i++)
        read_event(reader, i);
}
