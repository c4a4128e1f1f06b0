#include "position/unset_facts.h"

#include "games/hex/describe.h"

static void point_at_unit(const struct draft_game *game, uint32_t unit, int field, struct unset_fact *unset)
{
    const struct battle *battle = draft_battle(game);
    if (field != UNSTATED && edit_can_set(game, battle->roster.units[unit].id, field))
        *unset =
            (struct unset_fact){unset->fact, unset->rule, battle->form->notation.unit, field, unit, NOWHERE, NO_LINE};
}

static void point_at_line(const struct draft *draft, size_t line, int field, struct unset_fact *unset)
{
    if (line == NO_LINE || field == UNSTATED)
        return;
    unset->verb = draft_at(draft, line)->verb;
    unset->line = line;
    unset->field = field;
}

/* A statement that the draft has once, or not yet. */
static void point_at_circumstance(const struct draft *draft, int code, struct unset_fact *unset)
{
    unset->verb = draft_verb(draft, code);
    unset->line = draft_find_last(draft, unset->verb, draft->count);
}

static size_t find_side(const struct draft *draft, const char *name)
{
    size_t line = draft->count;
    while ((line = draft_find_last(draft, draft_verb(draft, VERB_SIDE), line)) != NO_LINE &&
           !text_same(item_at(draft_at(draft, line), SIDE_FIELD_NAME)->text, name))
        continue;
    return line;
}

static void point_at_attribute(const struct draft_game *game, int place, uint32_t subject, struct unset_fact *unset)
{
    const struct battle *battle = draft_battle(game);
    const struct hex_attribute *attribute = &battle->form->attributes[place];
    int code = place < BOARD_ATTRIBUTES ? VERB_TERRAIN + place - ATTRIBUTE_TERRAIN : VERB_OF_ATTRIBUTE + place;
    if (attribute->owner == TYPE_UNIT) {
        point_at_unit(game, subject, place == ATTRIBUTE_ARM ? UNIT_FIELD_ARM : attribute->declaring_field, unset);
    } else if (attribute->owner == TYPE_SIDE) {
        point_at_line(game->draft, find_side(game->draft, battle->sides[subject].name), attribute->declaring_field,
                      unset);
    } else if (attribute->owner != TYPE_HEX) {
        point_at_circumstance(game->draft, code, unset);
    } else if (attribute->type != ATTRIBUTE_FLAG) {
        unset->verb = draft_verb(game->draft, code);
        unset->field = 0;
        unset->cell = subject;
    }
}

/* The finding may be on a later line than the event that lacks the field, as a retreat is than its attack. */
static void point_at_field(const struct draft *draft, const struct finding *finding, const char *name,
                           struct unset_fact *unset)
{
    size_t start = draft_setup_end(draft);
    for (size_t line = (size_t)finding->at.line < draft->count ? (size_t)finding->at.line : draft->count;
         line-- > start && !unset->verb;)
        point_at_line(draft, line, verb_find_field(draft_at(draft, line)->verb, name), unset);
}

static void locate(const struct draft_game *game, const struct finding *finding, struct unset_fact *unset)
{
    const struct draft *draft = game->draft;
    const struct battle *battle = draft_battle(game);
    const struct hex_form *form = battle->form;
    int aspect = (int)(finding->missing_doubt >> DOUBT_SUBJECT_BITS);
    uint32_t subject = finding->missing_doubt & ((UINT32_C(1) << DOUBT_SUBJECT_BITS) - 1);
    for (int place = 0; place < form->attribute_count; place++) {
        if (form->attributes[place].aspect == aspect)
            point_at_attribute(game, place, subject, unset);
    }
    if (aspect == ASPECT_PARENT || aspect == ASPECT_HIDDEN)
        point_at_unit(game, subject, aspect == ASPECT_PARENT ? form->notation.parent : form->notation.hidden, unset);
    else if (aspect == ASPECT_TIME)
        point_at_line(draft, play_find_turn(draft), TURN_FIELD_TIME, unset);
    else if (aspect == ASPECT_NIGHT)
        point_at_circumstance(draft, VERB_NIGHT, unset);
    else if (aspect == ASPECT_FIELD)
        point_at_field(draft, finding, form->field_columns[subject].name, unset);
    size_t move = aspect == ASPECT_WAY ? edit_find_move(game, battle->roster.units[subject].id, NO_LINE) : NO_LINE;
    if (move != NO_LINE)
        point_at_line(draft, move, form_event(form, draft_at(draft, move)->verb)->hexes, unset);
}

static void add(struct unset_facts *facts, struct unset_fact unset, struct arena *arena)
{
    for (size_t i = 0; i < facts->count; i++) {
        if (message_same(facts->items[i].fact, unset.fact) && facts->items[i].line == unset.line)
            return;
    }
    ARENA_APPEND(arena, facts->items, facts->count, unset);
}

static struct unset_fact unset_for(const struct message *fact, const struct rule *rule)
{
    return (struct unset_fact){fact, rule, .field = UNSTATED, .unit = NOBODY, .cell = NOWHERE, .line = NO_LINE};
}

/* A rule that needs the hour is not judged at all without it. */
static void add_hours(const struct draft_game *game, const struct rule *rule, struct unset_facts *facts,
                      struct arena *arena)
{
    static const struct message time = {N_("the time of day")};
    static const struct message night = {N_("the hours of night")};
    const struct clock *clock = &draft_battle(game)->clock;
    uint64_t needs = play_needs(game, rule);
    struct unset_fact unset = unset_for(clock->has_time ? &night : &time, rule);
    if (needs & (NEED_TIME | NEED_NIGHT) && !clock->has_time)
        point_at_line(game->draft, play_find_turn(game->draft), TURN_FIELD_TIME, &unset);
    else if (needs & NEED_NIGHT && !clock->has_night_hours)
        point_at_circumstance(game->draft, VERB_NIGHT, &unset);
    if (unset.verb)
        add(facts, unset, arena);
}

static size_t count_possible_parents(const struct hex_tables *tables, uint32_t child)
{
    size_t count = 0;
    for (uint32_t unit = 0; unit < unit_count_in(tables); unit++) {
        const struct arm_form *arm = unit_arm_form(tables, unit);
        count += unit_is_on_map(tables, unit) && unit_side(tables, unit) == unit_side(tables, child) && arm->fights &&
                 !arm->detachment;
    }
    return count;
}

/* To a log, a detachment that names no parent has none, and rules then take the nearest friend for it. That may be the
 * wrong one of several. */
static void add_parents(const struct draft_game *game, const struct rule *rule, struct unset_facts *facts,
                        struct arena *arena)
{
    const struct battle *battle = draft_battle(game);
    const struct hex_tables *tables = battle->tables;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        if (!unit_arm_form(tables, unit)->detachment || unit_parent(tables, unit) != NOBODY ||
            !unit_is_on_map(tables, unit) || side_is_fogged(tables, unit_side(tables, unit)) ||
            !play_has_unit(game->draft, battle->roster.units[unit].id) || count_possible_parents(tables, unit) < 2)
            continue;
        struct unset_fact unset = unset_for(describe_doubt(battle, doubt_about(ASPECT_PARENT, unit), arena), rule);
        point_at_unit(game, unit, battle->form->notation.parent, &unset);
        add(facts, unset, arena);
    }
}

struct unset_facts unset_facts_find(const struct draft_game *game, struct arena *arena)
{
    const struct judgement *judgement = &game->replay->outcome.judgement;
    struct unset_facts facts = {0};
    for (size_t i = 0; i < judgement->finding_count; i++) {
        const struct finding *finding = &judgement->findings[i];
        struct unset_fact unset = unset_for(finding->missing, finding->rule);
        if (!finding->illustration || !finding->missing)
            continue;
        if (finding->missing_doubt < DOUBT_OF_RULE_SET)
            locate(game, finding, &unset);
        add(&facts, unset, arena);
    }
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        if (!judgement->unchecked[i].is_waived && rule_is_house_rule(judgement->unchecked[i].rule))
            add_hours(game, judgement->unchecked[i].rule, &facts, arena);
    }
    for (size_t i = 0; i < judgement->checked_count; i++) {
        if (rule_is_house_rule(judgement->checked[i]) && play_needs(game, judgement->checked[i]) & NEED_PARENTS)
            add_parents(game, judgement->checked[i], &facts, arena);
    }
    return facts;
}
