/* What rules can say of a game: its types, its triggers, and the board's facts together with the file's. */
#include "games/hex/describe.h"
#include "games/hex/facts/facts.h"
#include "games/hex/form/reader.h"
#include "games/hex/state/battle.h"

static const char *const board_triggers[BOARD_TRIGGERS][2] = {
    [TRIGGER_EVENT] = {"event", N_("Before any event on units is applied, even an impossible one.")},
    [TRIGGER_CHANGE] = {"change",
                        N_("After any event on units but an attack, after unit and place during play, and once for all "
                           "units when the set-up ends.")},
    [TRIGGER_MISMATCH] = {"mismatch",
                          N_("For each difference between the start of a log and the end of the one before.")},
    [TRIGGER_TURN] = {"turn", N_("When a turn begins.")},
    [TRIGGER_NIGHTFALL] = {"nightfall", N_("Just before turn, in the first turn of a night.")},
    [TRIGGER_DAYBREAK] = {"daybreak", N_("Just before turn, in the first turn after a night.")},
    [TRIGGER_PHASE] = {"phase", N_("When a phase begins.")},
    [TRIGGER_POSITION] = {"position", N_("When a phase ends in which units move.")},
    [TRIGGER_PHASE_END] = {"phase-end", N_("When any phase ends, after position.")},
    [TRIGGER_MOVES_END] =
        {"moves-end", N_("Before an attack, and before the end of a phase, if units have moved since the last such "
                         "moment. A move that is made in several parts is then whole.")},
    [TRIGGER_ATTACK_END] = {"attack-end", N_("When all that follows an attack has happened: before the next attack or "
                                             "the end of the phase, and after moves-end.")},
};

struct trigger_list {
    const char *names[LIMIT_TRIGGERS + 1], *abouts[LIMIT_TRIGGERS + 1];
    uint64_t needs_of_forgetting[LIMIT_TRIGGERS + 1];
};

static void add_trigger(const struct form_reader *reader, struct trigger_list *triggers, int place,
                        struct xml_text name, const char *about)
{
    for (int i = 0; i < LIMIT_TRIGGERS; i++) {
        if (triggers->names[i] && text_same(triggers->names[i], name.text))
            xml_error(reader->errors, name, MSG("\"%s\" is the name of a trigger already", name.text));
    }
    triggers->names[place] = name.text;
    triggers->abouts[place] = about;
}

static void make_triggers(const struct form_reader *reader, struct vocabulary *vocabulary)
{
    const struct hex_form *form = reader->form;
    struct trigger_list *triggers = arena_alloc(reader->arena, sizeof *triggers);
    if (!triggers)
        return;
    for (int i = 0; i < BOARD_TRIGGERS; i++) {
        triggers->names[form->first_board_trigger + i] = board_triggers[i][0];
        triggers->abouts[form->first_board_trigger + i] = board_triggers[i][1];
    }
    for (int i = 0; i < form->event_count; i++) {
        const struct declared_verb *verb = reader->declared_events[i];
        const struct xml_element *attack = xml_child(verb->element, "attack");
        const char *usual = attack ? N_("At this attack, before its outcome.") : N_("After this event.");
        add_trigger(reader, triggers, i, xml_attribute(verb->element, "name"), verb->about ? verb->about : usual);
        if (attack && form->events[i].automatic != UNSTATED)
            add_trigger(reader, triggers, form->events[i].automatic_trigger, xml_attribute(attack, "trigger"),
                        xml_value(attack, "about") ? phrase_prose(xml_value(attack, "about"), reader->errors) : usual);
    }
    triggers->needs_of_forgetting[form_trigger(form, TRIGGER_TURN)] = NEED_TURN_STARTS;
    vocabulary->triggers = triggers->names;
    vocabulary->about_triggers = triggers->abouts;
    vocabulary->needs_of_forgetting = triggers->needs_of_forgetting;
}

static uint64_t triggers_with(const struct hex_form *form, enum effect_kind kind)
{
    uint64_t triggers = 0;
    for (int i = 0; i < form->event_count; i++)
        triggers |= event_has(&form->events[i], kind) ? UINT64_C(1) << i : 0;
    return triggers;
}

/* `occasions` has bits of enum occasion. */
static uint64_t triggers_of(const struct hex_form *form, uint64_t occasions)
{
    uint64_t attacks = triggers_with(form, EFFECT_ATTACK);
    for (int i = 0; attacks && i < form->event_count; i++)
        attacks |= form->events[i].follows_attack ? UINT64_C(1) << i : 0;
    attacks |= attacks ? UINT64_C(1) << form_trigger(form, TRIGGER_ATTACK_END) : 0;
    /* In the order of the bits. */
    const uint64_t triggers[] = {triggers_with(form, EFFECT_MOVE),
                                 attacks,
                                 (UINT64_C(2) << form_trigger(form, TRIGGER_EVENT)) - 1,
                                 triggers_with(form, EFFECT_CHANGE_SIDE),
                                 triggers_with(form, EFFECT_SPAWN),
                                 UINT64_C(1) << form_trigger(form, TRIGGER_CHANGE),
                                 UINT64_C(1) << form_trigger(form, TRIGGER_MISMATCH),
                                 UINT64_C(1) << form_trigger(form, TRIGGER_MOVES_END)};
    uint64_t all = 0;
    for (size_t i = 0; i < COUNT_OF(triggers); i++)
        all |= occasions >> i & 1 ? triggers[i] : 0;
    return all;
}

struct fact_list {
    struct fact *items;
    size_t count;
};

static void add_board_facts(const struct form_reader *reader, struct fact_list *facts, const struct fact *group)
{
    for (; group->name; group++) {
        struct fact fact = *group;
        fact.triggers = triggers_of(reader->form, group->triggers);
        if (fact.triggers || !group->triggers)
            ARENA_APPEND(reader->arena, facts->items, facts->count, fact);
    }
}

/* Rules tell facts of one name apart by their first parameter, and by how many they have. */
static void add_own_fact(const struct form_reader *reader, struct fact_list *facts, struct fact fact,
                         struct xml_text name)
{
    for (const struct fact *other = facts->items; other && other < facts->items + facts->count; other++) {
        if (text_same(other->name, fact.name) && other->parameters[0] == fact.parameters[0] &&
            !other->parameters[1] == !fact.parameters[1] && !other->parameters[2] == !fact.parameters[2])
            xml_error(reader->errors, name, MSG("rules have a fact \"%s\" already; choose another name", fact.name));
    }
    fact.about = fact.about ? fact.about : N_("As the record gives it.");
    ARENA_APPEND(reader->arena, facts->items, facts->count, fact);
}

static void add_attribute_facts(const struct form_reader *reader, struct fact_list *facts)
{
    const struct hex_form *form = reader->form;
    for (int i = BOARD_ATTRIBUTES; i < form->attribute_count; i++) {
        const struct declared_attribute *declared = form->attributes[i].declared;
        int word = text_index(reader->unknown_words, declared->name);
        struct fact fact = attribute_fact(declared);
        fact.needs = read_needs(reader, declared->needs) | (word >= 0 ? form->unknown_words[word].needs : 0);
        for (int arm = 0; arm < form->arm_count; arm++)
            fact.needs |= form->arms[arm].strength == i ? NEED_STRENGTHS : 0;
        if (form->attributes[i].is_fact)
            add_own_fact(reader, facts, fact, xml_attribute(declared->element, "name"));
    }
}

static void add_field_fact(const struct form_reader *reader, struct fact_list *facts, int place)
{
    const struct hex_form *form = reader->form;
    const struct field_column *column = &form->field_columns[place];
    struct fact fact = {column->name, NULL, column->type,
                        .triggers = column->is_of_attack ? triggers_of(form, ON_ATTACKS_AND_AFTER) : 0};
    struct xml_text name = {0};
    for (int i = 0; i < form->event_count; i++) {
        for (size_t j = 0; j < form->events[i].fact_count; j++) {
            const struct declared_field *field = &reader->declared_events[i]->fields[form->events[i].facts[j].field];
            if (form->events[i].facts[j].place != place)
                continue;
            fact.triggers |= UINT64_C(1) << i;
            name = field->name;
            if (field->element && !fact.about)
                fact.about = phrase_prose(xml_value(field->element, "about"), reader->errors);
        }
    }
    add_own_fact(reader, facts, fact, name);
}

/* Only for a game whose choice of this name has ratios for its options. */
static void add_odds_facts(const struct form_reader *reader, struct fact_list *facts)
{
    int type = game_file_find_type(reader->file, "odds");
    if (type < TYPE_FIRST_DECLARED ||
        !(reader->form->odds = odds_read(game_file_type(reader->file, type)->type.choices, reader->arena)))
        return;
    for (const struct fact *pattern = odds_facts; pattern->name; pattern++) {
        struct fact fact = *pattern;
        fact.type = fact.type == TYPE_OF_ODDS ? type : fact.type;
        fact.parameters[0] = fact.parameters[0] == TYPE_OF_ODDS ? type : fact.parameters[0];
        ARENA_APPEND(reader->arena, facts->items, facts->count, fact);
    }
}

static const struct fact *make_facts(const struct form_reader *reader)
{
    static const struct fact *const groups[] = {unit_facts,   place_facts, event_facts, game_facts,
                                                layout_facts, route_facts, way_facts,   history_facts};
    struct fact_list facts = {0};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        add_board_facts(reader, &facts, groups[i]);
    for (size_t i = 0; i < facts.count; i++) {
        if (facts.items[i].parameters[0] == TYPE_UNIT && text_equal(facts.items[i].name, "hex"))
            facts.items[i].exceptions = form_read_words(reader, "unit-names");
    }
    if (reader->arena->failed)
        return NULL;
    add_odds_facts(reader, &facts);
    add_attribute_facts(reader, &facts);
    const struct xml_element *element = NULL;
    for (size_t i = 0; (element = form_next_element(reader, element, "fact")); i++)
        add_own_fact(reader, &facts, reader->named_facts[i], xml_attribute(element, "name"));
    for (int i = 0; i < reader->form->field_column_count; i++)
        add_field_fact(reader, &facts, i);
    return ARENA_APPEND(reader->arena, facts.items, facts.count, (struct fact){0}) ? facts.items : NULL;
}

static bool is_judged(const void *world, uint32_t unit)
{
    const struct battle *battle = world;
    return !battle->coverage->is_excerpt || battle->roster.units[unit].is_judged;
}

static bool is_unseen(const void *world, uint32_t cell)
{
    const struct battle *battle = world;
    return !cell_is_in_sight(battle->tables, cell);
}

static struct store *store_of(void *world)
{
    return &((struct battle *)world)->store;
}

void make_vocabulary(struct form_reader *reader)
{
    static const char *const asked_names[] = {"night_from", "night_to", NULL};
    struct game_kind *kind = reader->kind;
    struct vocabulary *vocabulary = kind->vocabulary;
    const struct fact **groups = arena_array(reader->arena, 2, sizeof(struct fact *));
    if (!groups)
        return;
    for (int type = TYPE_UNIT; type <= TYPE_STEP; type++)
        kind->types[type - TYPE_FIRST_GAME].name_thing = describe_thing;
    kind->types[TYPE_VERB - TYPE_FIRST_GAME].choices = reader->form->event_words;
    make_triggers(reader, vocabulary);
    groups[0] = make_facts(reader);
    vocabulary->fact_groups = groups;
    vocabulary->asked_names = asked_names;
    vocabulary->culprit_type = TYPE_UNIT;
    vocabulary->place_type = TYPE_HEX;
    vocabulary->name_doubt = describe_doubt;
    vocabulary->describe = describe_finding;
    vocabulary->list_event_units = describe_event_units;
    vocabulary->is_judged = is_judged;
    vocabulary->is_unseen = is_unseen;
    vocabulary->store_of = store_of;
}
