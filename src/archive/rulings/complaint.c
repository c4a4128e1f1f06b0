#include "archive/rulings/complaint.h"

#include "archive/rulings/fingerprint.h"
#include "archive/run_context.h"

bool complaint_read(const char *rule, const char *unit, const char *turn, struct complaint *complaint,
                    struct errors *errors)
{
    *complaint = (struct complaint){rule, unit};
    if (!rule && !unit && !turn)
        return true;
    if (!rule || !unit || !turn)
        return request_fail(errors, MSG("a complaint needs --rule, --unit and --turn"));
    return text_to_int(turn, 0, LIMIT_NUMBER, &complaint->turn) ||
           request_fail(errors, MSG("--turn takes the number of a turn, not \"%s\"", turn));
}

static const struct rule *find_rule(const struct outcome *outcome, const char *word)
{
    const struct rule *rule = outcome->rules ? ruleset_find_rule(outcome->rules, &(struct suggestion){word}) : NULL;
    return rule && !rule->is_note ? rule : NULL;
}

/* Only a game knows its units' names, and it gives them as it describes a finding. */
static struct finding describe_units(const struct replay *replay, struct involvement involved, int turn,
                                     struct arena *arena)
{
    struct finding finding = {.turn = turn};
    replay->kind->vocabulary->describe(replay->game, &involved, &finding, arena);
    return finding;
}

/* The units of the result are all those of the game, by their numbers. */
static struct finding describe_all_units(const struct replay *replay, struct arena *arena)
{
    size_t count = replay->kind->board->count_units(replay->game);
    struct list_member *members = arena_array(arena, count, sizeof *members);
    if (!members)
        return (struct finding){0};
    for (uint32_t i = 0; i < count; i++)
        members[i].thing = i;
    return describe_units(replay, (struct involvement){.others = {.members = members, .count = count}}, 0, arena);
}

static bool identify_unit(struct complaint *complaint, const struct replay *replay, struct errors *errors)
{
    struct finding all = describe_all_units(replay, errors->arena);
    if (errors->arena->failed)
        return false;
    struct message_list namesakes = {0};
    size_t place = all.unit_count;
    for (size_t i = 0; i < all.unit_count; i++) {
        if (text_same(all.units[i].id, complaint->unit)) {
            place = i;
            namesakes.count = 0;
            break;
        }
        if (all.units[i].name && text_same(all.units[i].name, complaint->unit)) {
            place = i;
            message_list_add(&namesakes, errors->arena, MSG_TEXT(all.units[i].id));
        }
    }
    if (place == all.unit_count)
        return request_fail(errors, MSG("the game has no unit \"%s\"; give an id or a full name, as a click on its "
                                        "counter in the HTML report shows them",
                                        complaint->unit));
    if (namesakes.count > 1)
        return request_fail(
            errors, MSG("several units have the name \"%s\"; give the id %s", complaint->unit, MSG_ONE_OF(namesakes)));
    struct list_member member = {.thing = (uint32_t)place};
    struct finding one =
        describe_units(replay, (struct involvement){{.members = &member, .count = 1}}, complaint->turn, errors->arena);
    *complaint = (struct complaint){complaint->rule, all.units[place].id, complaint->turn, all.units[place].name,
                                    one.side,        one.turn_name};
    return true;
}

static bool identify_turn(int turn, const struct animation *animation, struct errors *errors)
{
    int first = 0;
    int last = 0;
    for (size_t i = 0; i < animation->frame_count; i++) {
        last = animation->frames[i].clock.turn;
        first = first > 0 ? first : last;
        if (last == turn)
            return true;
    }
    return request_fail(errors, MSG("the record has no turn %d; its first is %d, and its last %d", turn, first, last));
}

bool complaint_identify(struct complaint *complaint, const struct replay *replay, struct errors *errors)
{
    const struct outcome *outcome = &replay->outcome;
    const struct animation *animation = outcome->judgement.animation;
    const struct rule *rule = find_rule(outcome, complaint->rule);
    if (!rule || !animation)
        return request_fail(errors, MSG("\"%s\" was not judged by rule %s", outcome->path, complaint->rule));
    complaint->rule = rule->id;
    return identify_turn(complaint->turn, animation, errors) && identify_unit(complaint, replay, errors);
}

static void list_units(const struct replay *replay, struct complaint_choices *choices, struct arena *arena)
{
    const struct animation *animation = replay->outcome.judgement.animation;
    struct table drawn = {0};
    for (size_t i = 0; i < animation->frame_count; i++) {
        for (size_t j = 0; j < animation->frames[i].change_count; j++) {
            const struct drawn_piece *piece = animation->frames[i].changes[j].piece;
            const char **side = piece ? table_obtain(&drawn, arena, piece->id, sizeof *side) : NULL;
            if (side)
                *side = drawing_side_name(&animation->ground, piece);
        }
    }
    struct finding all = describe_all_units(replay, arena);
    for (size_t i = 0; i < all.unit_count; i++) {
        const char *const *side = table_find(&drawn, all.units[i].id);
        struct complaint_unit unit = {all.units[i].id, all.units[i].name, side ? *side : NULL};
        if (side)
            ARENA_APPEND(arena, choices->units, choices->unit_count, unit);
    }
}

static void list_turns(const struct animation *animation, struct complaint_choices *choices, struct arena *arena)
{
    for (size_t i = 0; i < animation->frame_count; i++) {
        struct drawn_clock clock = animation->frames[i].clock;
        if (choices->turn_count == 0 || clock.turn > choices->turns[choices->turn_count - 1].turn)
            ARENA_APPEND(arena, choices->turns, choices->turn_count, clock);
    }
}

struct complaint_choices complaint_list_choices(const struct replay *replay, struct arena *arena)
{
    const struct outcome *outcome = &replay->outcome;
    struct complaint_choices choices = {0};
    if (!outcome->rules || !outcome->judgement.animation)
        return choices;
    for (size_t i = 0; i < outcome->rules->rule_count; i++) {
        const struct rule *rule = &outcome->rules->rules[i];
        if (rule_is_house_rule(rule))
            ARENA_APPEND(arena, choices.rules, choices.rule_count, rule);
    }
    list_units(replay, &choices, arena);
    list_turns(outcome->judgement.animation, &choices, arena);
    return choices;
}

bool complaint_has_finding(const struct complaint *complaint, const struct outcome *outcome, size_t finding)
{
    const struct finding *found = &outcome->judgement.findings[finding];
    return !standing_is_of_complaint(&outcome->standings[finding]) && text_same(found->rule->id, complaint->rule) &&
           finding_lasts_into(found, complaint->turn) && finding_names_unit(found, complaint->unit);
}

bool complaint_make_stand_in(const struct complaint *complaint, const struct outcome *outcome,
                             struct stand_in *stand_in)
{
    struct arena *arena = outcome->errors->arena;
    const struct rule *rule = find_rule(outcome, complaint->rule);
    struct finding_unit *unit = rule ? arena_alloc(arena, sizeof *unit) : NULL;
    if (!unit)
        return false;
    *unit = (struct finding_unit){complaint->unit, complaint->name};
    const struct message *named = unit->name ? MSG_LAYOUT("%s (%s)", unit->name, unit->id) : MSG_TEXT(unit->id);
    const struct participant *side = complaint->side ? outcome_find_side(outcome, complaint->side) : NULL;
    stand_in->finding = (struct finding){
        rule,
        VERDICT_REVIEW,
        message_keep(arena, MSG("A complaint under this rule names %s. The check itself gave no finding.", named)),
        .at = {outcome->path},
        .turn = complaint->turn,
        .last_turn = complaint->turn,
        .side = complaint->side,
        .player = side ? side->player : NULL,
        .units = unit,
        .unit_count = 1,
        .turn_name = complaint->turn_name};
    stand_in->fingerprint = fingerprint_complaint(outcome, &stand_in->finding);
    return !arena->failed;
}

/* The unit after the last play of its side in that turn, or else at the turn's end. NULL if the game is not drawn. */
static const struct illustration *illustrate(const struct outcome *outcome, const struct complaint *complaint)
{
    const struct animation *animation = outcome->judgement.animation;
    struct arena *arena = outcome->errors->arena;
    struct illustration *illustration = animation ? arena_alloc(arena, sizeof *illustration) : NULL;
    if (!illustration)
        return NULL;
    bool has_own_play = false;
    for (size_t i = 0; i < animation->frame_count; i++) {
        struct drawn_clock clock = animation->frames[i].clock;
        bool is_own = clock.side && complaint->side && text_same(clock.side, complaint->side);
        if (clock.turn == complaint->turn && (is_own || !has_own_play)) {
            illustration->frame = i;
            has_own_play = is_own;
        }
    }
    struct arena scratch = {0};
    struct pieces pieces = animation_pieces_at(animation, illustration->frame, &scratch);
    const struct drawn_piece *piece = pieces_find(&pieces, complaint->unit);
    illustration->cause.arena = arena;
    if (piece) {
        struct drawn_piece lined_up = pieces_lined_up(&pieces, piece);
        drawing_add_piece(&illustration->cause, &lined_up);
    }
    arena_free_scratch(&scratch, arena);
    return illustration;
}

/* The record or the rules have changed since the ruling. One that set the complaint aside did not know of this finding. */
static bool give_way_to_findings(struct outcome *outcome, const struct ruling *ruling)
{
    bool has_finding = false;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        struct standing *standing = &outcome->standings[i];
        if (!complaint_has_finding(&ruling->complaint, outcome, i) ||
            !text_same(outcome->judgement.findings[i].units[0].id, ruling->complaint.unit))
            continue;
        has_finding = true;
        if (standing->ruling)
            continue;
        standing->ruling = ruling->decision == DECISION_UPHELD ? ruling : NULL;
        outcome_add_note(outcome, standing->ruling
                                      ? MSG("The complaint %s now has the finding %s, which takes its ruling.",
                                            ruling->fingerprint, standing->fingerprint)
                                      : MSG("The complaint %s was set aside when it had no finding. It now has "
                                            "the finding %s, which needs a ruling of its own.",
                                            ruling->fingerprint, standing->fingerprint));
    }
    return has_finding;
}

void complaint_enter(struct outcome *outcome, const struct stand_in *stand_in, const struct ruling *ruling)
{
    if (give_way_to_findings(outcome, ruling))
        return;
    struct judgement *judgement = &outcome->judgement;
    size_t count = judgement->finding_count;
    struct finding *findings = arena_array(outcome->errors->arena, count + 1, sizeof *findings);
    struct standing *standings = arena_array(outcome->errors->arena, count + 1, sizeof *standings);
    if (!findings || !standings)
        return;
    size_t place = 0;
    while (place < count && judgement->findings[place].turn <= stand_in->finding.turn)
        place++;
    for (size_t i = 0; i < count; i++) {
        findings[i + (i >= place)] = judgement->findings[i];
        standings[i + (i >= place)] = outcome->standings[i];
    }
    findings[place] = stand_in->finding;
    findings[place].illustration = illustrate(outcome, &ruling->complaint);
    standings[place] = (struct standing){stand_in->fingerprint, .ruling = ruling};
    judgement->findings = findings;
    judgement->finding_count++;
    outcome->standings = standings;
}
