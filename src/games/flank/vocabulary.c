/* What a battle with miniatures offers to rules. */
#include "games/flank/battle.h"
#include "games/model/facts.h"
#include "rules/eval/types.h"

static struct value attack_value(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    if (!unit->attack.target)
        return value_absent(query->fact->type);
    return query->fact->type == TYPE_UNIT ? member_thing(query, arguments) : member_value(query, arguments);
}

static struct value attack_truth(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    return unit->attack.target ? member_truth_of(query, arguments) : value_truth(false);
}

static struct value shot_value(struct query *query, const struct value *arguments)
{
    return ((const struct battle *)query_world(query))->shot.gun ? member_value(query, arguments) : value_none();
}

static struct value shot_is_measured(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct shot *shot = &((const struct battle *)query_world(query))->shot;
    return value_truth(shot->gun && shot->is_measured);
}

static struct value frontage(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    return unit->base.width > 0 ? flank_length(unit->base.width, unit->old_shape) : value_none();
}

static struct value removed(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    return value_truth(unit->removed_on_line != 0);
}

static struct value noted(struct query *query, const struct value *arguments)
{
    const struct journal *journal = query_world(query);
    if (!event_states(journal, arguments[0].text))
        return value_none();
    const struct verb *verb = journal->event.statement->verb;
    enum field_type type = verb->fields[verb_find_field(verb, arguments[0].text)].type;
    return type == FIELD_INTEGER || type == FIELD_NUMBER ? event_value(journal, arguments[0].text, value_none())
                                                         : value_none();
}

static double as_double(struct value number)
{
    return (double)number.least.numerator / number.least.denominator;
}

static struct value inches(struct query *query, const struct value *arguments)
{
    double length = as_double(arguments[0]);
    const char *number = flank_spell(length, query->scratch);
    return value_of_message(query->scratch, length == 1 ? MSG("%s inch", number) : MSG("%s inches", number));
}

static struct value with_sign(struct query *query, const struct value *arguments)
{
    double modifier = as_double(arguments[0]);
    const char *number = flank_spell(modifier, query->scratch);
    return value_text(number && modifier > 0 ? arena_format(query->scratch, "+%s", number) : number);
}

static struct value in_figures(struct query *query, const struct value *arguments)
{
    return value_text(flank_spell(as_double(arguments[0]), query->scratch));
}

#define OF_ATTACK(name, member, type) READ(name, attack_value, type, TYPE_UNIT, struct unit, attack.member)
#define IN_ATTACK(name, member) READ(name, attack_truth, TYPE_TRUTH, TYPE_UNIT, struct unit, attack.member)
#define OF_SHOT(member) #member, shot_value, TYPE_NUMBER, .detail = offsetof(struct battle, shot.member)

static const struct fact state_facts[] = {
    {GAME_MEMBER(struct battle, turn, TYPE_NUMBER), .about = N_("The turn's number.")},
    {GAME_MEMBER(struct battle, phase, TYPE_PHASE), .about = N_("The kind of the present phase, or none.")},
    {GAME_MEMBER(struct battle, phasing_side, TYPE_SIDE), .about = N_("Whose phase it is, or none.")},
    {GAME_MEMBER(struct battle, unfinished, TYPE_TRUTH), .about = N_("The record has said that it ends in mid-phase.")},
    {OF_UNIT(arm, TYPE_ARM), .about = N_("Infantry, cavalry or artillery.")},
    {OF_UNIT(formation, TYPE_FORMATION), .about = N_("Its formation; march is a column of march.")},
    {OF_UNIT(order, TYPE_ORDER), .about = N_("Good, disordered or routed.")},
    {OF_UNIT(bases, TYPE_NUMBER), .about = N_("How many bases it has.")},
    {OF_UNIT(response, TYPE_NUMBER), .about = N_("Its response number.")},
    {OF_UNIT(leader, TYPE_LEADER), .about = N_("The grade of the attached leader, or absent.")},
    {OF_UNIT(guard, TYPE_TRUTH), .about = N_("It belongs to the guard.")},
    {OF_UNIT(max_losses, TYPE_NUMBER), .about = N_("The most that it can lose in one combat, or none if not given.")},
    {OF_UNIT(buildings, TYPE_TRUTH), .about = N_("The record says that it stands in buildings.")},
    {OF_UNIT(deployed, TYPE_TRUTH), .about = N_("It is deployed in buildings.")},
    {FACT("frontage", frontage, TYPE_NUMBER, TYPE_UNIT), .about = N_("The width of its front in inches, or none.")},
    {OF_UNIT(moved, TYPE_TRUTH), .needs = ON(VERB_MOVE), .about = N_("It has had a \"move\" in this phase.")},
    {OF_UNIT(stirred, TYPE_TRUTH), .about = N_("In this turn it has moved, attacked or been set in another place.")},
    {FACT("removed", removed, TYPE_TRUTH, TYPE_UNIT), .about = N_("It has left the table.")},
    {OF_UNIT(tested, TYPE_TRUTH), .needs = ON(VERB_RESPONSE),
     .about = N_("It has taken a response test in this round of combat.")},
    {OF_UNIT(opportunity_turn, TYPE_NUMBER),
     .about = N_("The turn of its last opportunity fire; none once a fire phase of its side has ended since.")},
    {OF_UNIT(fires_since, TYPE_NUMBER), .about = N_("How often it has fired since its last opportunity fire.")},
    {0},
};

static const struct fact attack_facts[] = {
    {GAME_MEMBER(struct battle, attacker, TYPE_UNIT),
     .about = N_("The unit whose attack is made, answered by a test, or ended; or none.")},
    {OF_ATTACK("defender", target, TYPE_UNIT), .about = N_("Whom it is attacking, or none.")},
    {IN_ATTACK("attack_is_measured", is_measured), .about = N_("Both units had places when it attacked.")},
    {OF_ATTACK("stated_aspect", stated_aspect, TYPE_ASPECT), .about = N_("What its \"attack\" says, or none.")},
    {OF_ATTACK("measured_aspect", measured_aspect, TYPE_ASPECT),
     .about = N_("What the places show; unknown without them.")},
    {OF_ATTACK("rival_aspect", rival_aspect, TYPE_ASPECT),
     .about = N_("What they would show after a shift within the tolerance, if that is another; else none.")},
    {OF_ATTACK("gap", gap, TYPE_NUMBER), .about = N_("Inches from its front to the defender's outline, or none.")},
    {OF_ATTACK("overlap", overlap, TYPE_NUMBER), .about = N_("Inches that its front stands in the defender, or none.")},
    {OF_ATTACK("order_at_attack", own_order, TYPE_ORDER), .about = N_("Its order as it attacked.")},
    {OF_ATTACK("meets_formation", target_formation, TYPE_FORMATION), .about = N_("The defender's formation then.")},
    {IN_ATTACK("overtaken", is_overtaken),
     .about =
         N_("Since then, outside a combat phase, it has lost its order or place, or the defender has routed or gone.")},
    {OF_ATTACK("meets_deployed", target_deployed, TYPE_TRUTH), .about = N_("The defender was deployed then.")},
    {OF_ATTACK("meets_perimeter", inside, TYPE_TRUTH), .about = N_("The edge that it attacks lies inside a town.")},
    {IN_ATTACK("crosses_obstacle", obstacle), .about = N_("It attacks across an obstacle.")},
    {IN_ATTACK("answered", tested), .about = N_("The defender has taken a response test for this attack.")},
    {IN_ATTACK("square_tried", square_tried), .about = N_("The defender has tried a square since the attack.")},
    {OF_ATTACK("defender_failed", failed, TYPE_TRUTH), .about = N_("The defender failed that response test.")},
    {OF_ATTACK("defender_order", order_at_test, TYPE_ORDER),
     .about = N_("The defender's order before that test, or else at the attack.")},
    {IN_ATTACK("defender_routed", target_routed), .needs = ON(VERB_ROUT),
     .about = N_("The defender has routed since the attack.")},
    {OF_ATTACK("defender_losses", losses, TYPE_NUMBER), .about = N_("The losses of that rout, or none.")},
    {IN_ATTACK("recalled", recalled), .needs = ON(VERB_RECALL),
     .about = N_("It has tested for recall since the attack.")},
    {0},
};

static const struct fact event_facts[] = {
    {"target", field_or_none, TYPE_UNIT, .about = N_("The line's target, or none.")},
    {FACT("noted", noted, TYPE_NUMBER, TYPE_TEXT),
     .about = N_("The whole number that the line gives for this key, or none.")},
    {"roll", field_or_unknown, TYPE_NUMBER, .about = N_("The die of a test.")},
    {"needs", field_or_unknown, TYPE_NUMBER, .about = N_("The number that the line says a test needed.")},
    {"result", field_or_none, TYPE_RESULT, .about = N_("Of a test as the line gives it, or none.")},
    {"order", field_or_none, TYPE_ORDER, .about = N_("The order that the line gives, or none.")},
    {"opportunity", field_or_none, TYPE_TRUTH, .about = N_("The line is opportunity fire.")},
    {"aspect", field_or_unknown, TYPE_ASPECT, .about = N_("As the line states it.")},
    {"range", field_or_unknown, TYPE_NUMBER, .about = N_("As the line states it, in inches.")},
    {"cone", field_or_unknown, TYPE_TRUTH, .about = N_("The line states that the target is in the gun's cone.")},
    {"enfilade", field_or_unknown, TYPE_NUMBER,
     .about = N_("That modifier of a \"fire\"; unknown if the line lacks it.")},
    {"penalty", field_or_unknown, TYPE_NUMBER, .about = N_("That of a \"fire\" or a \"square\", likewise.")},
    {"shot_is_measured", shot_is_measured, TYPE_TRUTH, .about = N_("Both units of a \"fire\" have places.")},
    {OF_SHOT(distance), .about = N_("Inches from the gun's front to the nearest point of the target.")},
    {OF_SHOT(ahead),
     .about = N_("How far the middle of the gun's front lies ahead of the line that extends the target's "
                 "front; negative beyond it.")},
    {OF_SHOT(aside), .about = N_("How far it lies outside the line that extends the target's nearer side.")},
    {OF_SHOT(behind), .about = N_("How far it lies behind the line that extends the target's back.")},
    {OF_SHOT(distance_in_cone), .about = N_("Inches to the nearest part of the target in the cone, or none. For "
                                            "opportunity fire without \"at\", anywhere on its way.")},
    {OF_SHOT(distance_to_cone), .about = N_("Inches from the cone to the target, likewise; 0 inside it.")},
    {FACT("inches", inches, TYPE_TEXT, TYPE_NUMBER), .about = N_("A length for a message: \"3.9 inches\".")},
    {FACT("signed", with_sign, TYPE_TEXT, TYPE_NUMBER), .about = N_("A modifier for a message: \"+1\".")},
    {FACT("in_figures", in_figures, TYPE_TEXT, TYPE_NUMBER), .about = N_("A number as a text: \"7\".")},
    {0},
};

static const struct fact *const fact_groups[] = {journal_facts, state_facts, attack_facts, event_facts, NULL};

const struct vocabulary flank_vocabulary = {
    .fact_groups = fact_groups,
    .asked_names =
        WORDS("tolerance", "cone_degrees", "opportunity_range", "response_rank", "square_rank", "test_failed",
              "order_after_test", "taken_as_opportunity", "shown_aspect", "shown_range", "shown_due"),
    JOURNAL_VOCABULARY,
};
