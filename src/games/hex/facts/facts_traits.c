/* Facts of a unit's place in its army, and of its make and condition. */
#include "games/hex/facts/facts.h"

#include <string.h>

static struct value text_trait(const struct query *query, uint32_t unit, enum aspect aspect, const char *text)
{
    return text ? about_unit(query, unit, aspect, value_text(text))
                : or_none((struct value){.missing = doubt_about(aspect, unit)});
}

static struct value number_trait(const struct query *query, uint32_t unit, enum aspect aspect,
                                 struct stated_number number)
{
    return number.is_stated ? about_unit(query, unit, aspect, value_number(number.value))
                            : value_range(0, AMOUNT_OPEN, doubt_about(aspect, unit));
}

static struct value choice_trait(const struct query *query, uint32_t unit, enum aspect aspect,
                                 struct stated_number choice, const char *const *words)
{
    return choice.is_stated ? about_unit(query, unit, aspect, value_choice(choice.value))
                            : any_choice(words, doubt_about(aspect, unit));
}

/* The highest level at which the record names a command for the unit, or UNSTATED. */
static int highest_level(const struct unit *unit)
{
    int level = COMMAND_LEVELS - 1;
    while (level > UNSTATED && !unit->traits.commands[level])
        level--;
    return level;
}

/* A detachment that names no command has its parent's. */
static uint32_t bearer_of_commands(const struct query *query, uint32_t unit)
{
    const struct unit *units = battle_of(query)->roster.units;
    for (int depth = 0;
         depth < LIMIT_FORMATION_DEPTH && units[unit].parent != NOBODY && highest_level(&units[unit]) == UNSTATED;
         depth++)
        unit = units[unit].parent;
    return unit;
}

static struct value command(struct query *query, const struct value *arguments)
{
    uint32_t index = bearer_of_commands(query, arguments[0].thing);
    const struct unit *unit = &battle_of(query)->roster.units[index];
    int level = choice_of(arguments[1], RANK_MONARCH);
    if (level == RANK_MONARCH || (!unit->traits.commands[level] && highest_level(unit) > level))
        return value_none();
    return text_trait(query, index, ASPECT_COMMAND, unit->traits.commands[level]);
}

static struct value compare_commands(const struct query *query, uint32_t one, uint32_t other, int level)
{
    const struct unit *units = battle_of(query)->roster.units;
    const char *const *ours = units[one].traits.commands;
    const char *const *theirs = units[other].traits.commands;
    /* Two divisions may each have a "1st" brigade. */
    for (int above = level; above < COMMAND_LEVELS; above++) {
        if (ours[above] && theirs[above] && !text_same(ours[above], theirs[above]))
            return value_truth(false);
    }
    if (ours[level] && theirs[level])
        return value_truth(true);
    uint32_t lacking = ours[level] ? other : one;
    bool stands_outside = (ours[level] || theirs[level]) && highest_level(&units[lacking]) > level;
    return stands_outside ? value_truth(false) : value_maybe(doubt_about(ASPECT_COMMAND, lacking));
}

static struct value same_command(struct query *query, const struct value *arguments)
{
    const struct roster *roster = &battle_of(query)->roster;
    uint32_t one = arguments[0].thing;
    uint32_t other = arguments[1].thing;
    int level = choice_of(arguments[2], RANK_MONARCH);
    if (state_of(query, one)->side != state_of(query, other)->side)
        return value_truth(false);
    if (level == RANK_MONARCH || roster_body_of(roster, one) == roster_body_of(roster, other))
        return value_truth(true);
    one = bearer_of_commands(query, one);
    other = bearer_of_commands(query, other);
    return about_unit(query, one, ASPECT_COMMAND,
                      about_unit(query, other, ASPECT_COMMAND, compare_commands(query, one, other, level)));
}

static struct value nation(struct query *query, const struct value *arguments)
{
    return text_trait(query, arguments[0].thing, ASPECT_NATION, unit_of(query, arguments)->traits.nation);
}

static struct value weapon(struct query *query, const struct value *arguments)
{
    return text_trait(query, arguments[0].thing, ASPECT_WEAPON, unit_of(query, arguments)->traits.weapon);
}

static struct value rank(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_of(query, arguments);
    return unit->arm == ARM_OFFICER || unit->is_arm_unknown
               ? choice_trait(query, arguments[0].thing, ASPECT_RANK, unit->traits.rank, rank_words)
               : value_none();
}

static struct value kind(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_of(query, arguments);
    if (!unit->traits.kind.is_stated && unit->arm != ARM_CAVALRY && unit->arm != ARM_ARTILLERY && !unit->is_arm_unknown)
        return value_none();
    return choice_trait(query, arguments[0].thing, ASPECT_KIND, unit->traits.kind, kind_words);
}

static struct value calibre(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_of(query, arguments);
    return unit->arm == ARM_ARTILLERY || unit->is_arm_unknown
               ? number_trait(query, arguments[0].thing, ASPECT_CALIBRE, unit->traits.calibre)
               : value_none();
}

static struct value quality(struct query *query, const struct value *arguments)
{
    return number_trait(query, arguments[0].thing, ASPECT_QUALITY, unit_of(query, arguments)->traits.quality);
}

static struct value fatigue(struct query *query, const struct value *arguments)
{
    return number_trait(query, arguments[0].thing, ASPECT_FATIGUE, state_of(query, arguments[0].thing)->fatigue);
}

static struct value parts(struct query *query, const struct value *arguments)
{
    const struct roster *roster = &battle_of(query)->roster;
    uint32_t body = roster_body_of(roster, arguments[0].thing);
    struct value list = {0};
    for (uint32_t unit = 0; unit < roster->count; unit++) {
        const struct unit_state *state = state_of(query, unit);
        if (state->whereabouts == UNIT_ON_MAP && roster_body_of(roster, unit) == body)
            query_add(query, &list,
                      (struct list_member){unit, 0, estimate_of(state->estimated, ASPECT_PRESENCE, unit)});
    }
    list.missing = is_behind_fog(query, state_of(query, arguments[0].thing)->side) ? doubt_about(ASPECT_FOG, 0) : 0;
    return list;
}

static struct value extended(struct query *query, const struct value *arguments)
{
    uint32_t index = arguments[0].thing;
    const struct unit_state *state = state_of(query, index);
    if (state->extended.is_stated)
        return about_unit(query, index, ASPECT_EXTENDED, value_truth(state->extended.value == ANSWER_YES));
    if (unit_of(query, arguments)->arm != ARM_INFANTRY)
        return value_truth(false);
    struct value all = parts(query, arguments);
    struct value has_half = all.missing ? value_maybe(all.missing) : value_truth(false);
    for (size_t i = 0; i < all.count; i++) {
        if (all.members[i].thing != index && battle_of(query)->roster.units[all.members[i].thing].arm == ARM_INFANTRY)
            has_half = value_or(has_half, member_truth(all.members[i]));
    }
    return has_half;
}

static struct value full_strength(struct query *query, const struct value *arguments)
{
    const struct roster *roster = &battle_of(query)->roster;
    uint32_t body = roster_body_of(roster, arguments[0].thing);
    doubt what = doubt_about(ASPECT_FULL, arguments[0].thing);
    struct amount fielded = {0};
    bool is_estimate = false;
    for (uint32_t index = 0; index < roster->count; index++) {
        const struct unit *unit = &roster->units[index];
        if (roster_body_of(roster, index) != body)
            continue;
        if (unit->traits.full.is_stated)
            return number_trait(query, index, ASPECT_FULL, unit->traits.full);
        fielded = amount_add(fielded, unit->fielded);
        is_estimate = is_estimate || unit->is_fielded_estimated;
    }
    if (battle_is_fogged(battle_of(query), state_of(query, arguments[0].thing)->side))
        fielded.most = AMOUNT_OPEN;
    return value_resting_on(amount_value(fielded, what), is_estimate ? what : 0);
}

static struct value has_tag(struct query *query, const struct value *arguments)
{
    uint32_t unit = arguments[0].thing;
    if (battle_is_fogged(battle_of(query), state_of(query, unit)->side))
        return value_maybe(doubt_about(ASPECT_TAGS, unit));
    return about_unit(query, unit, ASPECT_TAGS,
                      value_truth(text_has_word(state_of(query, unit)->tags, arguments[1].text, ", ")));
}

/* clang-format off */
const struct fact trait_facts[] = {
    {"command", command, TYPE_TEXT, {TYPE_UNIT, TYPE_RANK}, .needs = NEED_BRIGADES,
     .about = N_("The name of the unit's command at that level, as in unit.command(division). A detachment has its "
                 "parent's. It is none if the record names only a higher one, and unknown if it names neither.")},
    {"same_command", same_command, TYPE_TRUTH, {TYPE_UNIT, TYPE_UNIT, TYPE_RANK}, .needs = NEED_BRIGADES,
     .about = N_("Whether two friends belong to one brigade, division or higher command. The parts of one battalion "
                 "always do, and at the level monarch so does a whole side. Unknown if the record does not place them.")},
    {"nation", nation, TYPE_TEXT, {TYPE_UNIT},
     .about = N_("The unit's nation; unknown unless the record gives it.")},
    {"rank", rank, TYPE_RANK, {TYPE_UNIT}, .needs = NEED_ARMS,
     .about = N_("What an officer commands; unknown unless the record gives it. Other units have none.")},
    {"kind", kind, TYPE_KIND, {TYPE_UNIT}, .needs = NEED_ARMS,
     .about = N_("The kind of cavalry or artillery; unknown unless the record gives it. Other units have none.")},
    {"weapon", weapon, TYPE_TEXT, {TYPE_UNIT},
     .about = N_("The unit's weapon, which in a Tiller file is one letter; unknown unless the record gives it.")},
    {"calibre", calibre, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_ARMS,
     .about = N_("A battery's weight of shot, in pounds; unknown unless the record gives it. Other units have none.")},
    {"quality", quality, TYPE_NUMBER, {TYPE_UNIT},
     .about = N_("The unit's quality, the higher the better; unknown unless the record gives it.")},
    {"fatigue", fatigue, TYPE_NUMBER, {TYPE_UNIT},
     .about = N_("The unit's fatigue; unknown unless the record gives it.")},
    {"parts", parts, TYPE_UNITS, {TYPE_UNIT}, .needs = NEED_PARENTS,
     .about = N_("All counters on the map of the unit's battalion or regiment, itself included: its parent, "
                 "skirmishers, squadrons and halves.")},
    {"extended", extended, TYPE_TRUTH, {TYPE_UNIT}, .needs = NEED_FORMATIONS,
     .about = N_("Whether the unit is half of an extended line. Unless the record says, infantry is so while another "
                 "formed part of its battalion is on the map.")},
    {"full_strength", full_strength, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_STRENGTHS,
     .about = N_("The men, or guns, of all the unit's parts at full strength. Without the key full, it is what they "
                 "began the record with.")},
    {"has_tag", has_tag, TYPE_TRUTH, {TYPE_UNIT, TYPE_TEXT},
     .about = N_("Whether the word is among the unit's tags. Tags are for whatever else a club needs to know, such as "
                 "low-ammo.")},
    {0},
};
/* clang-format on */
