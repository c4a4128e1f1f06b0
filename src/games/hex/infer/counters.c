#include "games/hex/infer/counters.h"

struct search {
    const struct hex_form *form;
    const char *lacking; /* the first word that was not found */
};

static int found(struct search *search, int place, const char *word)
{
    search->lacking = place < 0 && !search->lacking ? word : search->lacking;
    return place < 0 ? 0 : place;
}

static int find_attribute(struct search *search, const char *name, enum attribute_type type)
{
    int place = form_find_attribute(search->form, TYPE_UNIT, name);
    const struct hex_attribute *attribute = place < 0 ? NULL : &search->form->attributes[place];
    return found(search,
                 attribute && attribute->type == type && attribute->declaring_field != UNSTATED ? place : UNSTATED,
                 name);
}

static void check_start(struct search *search, const char *const *options, const char *const *wanted)
{
    for (int i = 0; wanted[i]; i++)
        found(search, text_index(options, wanted[i]) == i ? i : UNSTATED, wanted[i]);
}

static void find_verbs(struct search *search, struct tiller_words *words)
{
    static const struct {
        const char *name;
        enum effect_kind effect;
    } verbs[TILLER_VERBS] = {{"move", EFFECT_MOVE},      {"retreat", EFFECT_MOVE},  {"advance", EFFECT_MOVE},
                             {"face", EFFECT_TURN},      {"detach", EFFECT_SPAWN},  {"split", EFFECT_SPAWN},
                             {"rejoin", EFFECT_MERGE},   {"fire", EFFECT_ATTACK},   {"melee", EFFECT_ATTACK},
                             {"overrun", EFFECT_ATTACK}, {"loss", EFFECT_SUBTRACT}, {"eliminate", EFFECT_REMOVE},
                             {"exit", EFFECT_REMOVE},    {"set", EFFECT_SET},       {"release", EFFECT_SET}};
    const struct hex_form *form = search->form;
    for (int i = 0; i < TILLER_VERBS; i++) {
        int place = text_index(form->event_words, verbs[i].name);
        bool fits =
            place >= 0 && event_has(&form->events[place], verbs[i].effect) && form->events[place].defenders == UNSTATED;
        words->verbs[i] = &form->events[found(search, fits ? place : UNSTATED, verbs[i].name)];
    }
}

const char *tiller_words_find(struct tiller_words *words, const struct hex_form *form)
{
    static const char *const phases[TILLER_PHASES] = {"movement", "offensive", "melee", "turn"};
    struct search search = {form};
    words->men = find_attribute(&search, "men", ATTRIBUTE_AMOUNT);
    words->guns = find_attribute(&search, "guns", ATTRIBUTE_AMOUNT);
    words->order = find_attribute(&search, "order", ATTRIBUTE_CHOICE);
    words->presumed = find_attribute(&search, "presumed", ATTRIBUTE_CHOICE);
    words->formation = find_attribute(&search, "formation", ATTRIBUTE_CHOICE);
    words->fatigue = find_attribute(&search, "fatigue", ATTRIBUTE_NUMBER);
    words->extended = find_attribute(&search, "extended", ATTRIBUTE_FLAG);
    words->fixed = find_attribute(&search, "fixed", ATTRIBUTE_FLAG);
    words->spent = find_attribute(&search, "spent", ATTRIBUTE_NUMBER);
    check_start(&search, form->arm_words, WORDS("infantry", "skirmisher", "cavalry", "artillery", "officer", "wagon"));
    check_start(&search, form->attributes[words->order].options, WORDS("good", "disordered", "routed"));
    words->limbered = found(&search, text_index(form->attributes[words->formation].options, "limbered"), "limbered");
    words->blocked = found(&search, text_index(form->terrain_words, "blocked"), "blocked");
    words->water = found(&search, text_index(form->terrain_words, "water"), "water");
    for (int i = 0; i < TILLER_PHASES; i++)
        words->phases[i] = found(&search, text_index(form->phase_words, phases[i]), phases[i]);
    find_verbs(&search, words);
    return search.lacking;
}

/* An order that the Tiller games do not know is as good as unknown. */
static enum order order_in(const struct column *column, uint32_t unit, enum order fallback)
{
    int order = column_get(column, unit, (int)fallback);
    return order < ORDER_UNKNOWN ? (enum order)order : ORDER_UNKNOWN;
}

struct counter counter_of(const struct tiller_words *words, const struct battle *battle, uint32_t unit)
{
    const struct hex_tables *tables = battle->tables;
    const struct attribute_columns *of = tables->attributes;
    enum order order = order_in(of[words->order].stated, unit, ORDER_UNKNOWN);
    uint32_t cell = unit_cell(tables, unit);
    return (struct counter){unit,
                            battle->roster.units[unit].id,
                            (enum arm)unit_arm(tables, unit),
                            unit_parent(tables, unit),
                            column_get(of[words->spent].stated, unit, 0),
                            {unit_whereabouts(tables, unit), cell == NOWHERE ? 0 : cell, unit_side(tables, unit),
                             amount_in(of[words->men].stated, unit), amount_in(of[words->guns].stated, unit), order,
                             order_in(of[words->presumed].stated, unit, order), unit_facing(tables, unit),
                             column_get(of[words->fatigue].stated, unit, UNSTATED),
                             column_is_estimate(of[words->order].stated, unit),
                             column_get(of[words->formation].stated, unit, UNSTATED) == words->limbered,
                             truth_in(of[words->fixed].stated, unit)}};
}
