/* Attacks, which a log has only as reports in its chat. They are made before the step's moves and losses. */
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"

static bool is_in_play(const struct counter *counter)
{
    return counter->unit_id && counter->declared.cell != OFF_FIELD;
}

/* Where an attack comes from or is aimed. */
struct end_of_attack {
    int cell;
    const struct counter *unit; /* if the report names one */
    int marked;                 /* when its marker was put there; 0 without one */
};

static struct end_of_attack find_end(const struct file_translation *file, const char *hex, const char *name,
                                     const char *marker)
{
    const struct translation *game = file->game;
    struct end_of_attack end = {hex ? battlefield_named(&game->field, hex) : OFF_FIELD};
    size_t namesakes = 0;
    for (const struct counter *counter = game->first_counter; marker && !hex && counter; counter = counter->next) {
        if (counter->look.cell != OFF_FIELD && counter->look.view == PIECE_OPEN && counter->last_moved > end.marked &&
            text_same(counter->name, marker))
            end = (struct end_of_attack){counter->look.cell, NULL, counter->last_moved};
    }
    for (const struct counter *counter = game->first_counter; name && counter; counter = counter->next) {
        const char *own = is_in_play(counter) ? counter->declared.values[notation_of(file)->name] : NULL;
        if (own && text_same(own, name) && (!(hex || marker) || counter->declared.cell == end.cell)) {
            end.unit = counter;
            namesakes++;
        }
    }
    end.unit = namesakes == 1 ? end.unit : NULL;
    end.cell = end.unit ? end.unit->declared.cell : end.cell;
    return end;
}

static const struct counter *first_in(const struct translation *game, int cell, const char *unless_side)
{
    const struct counter *counter = game->first_counter;
    while (counter && !(is_in_play(counter) && counter->declared.cell == cell && counter->declared.side &&
                        !text_equal(counter->declared.side, unless_side)))
        counter = counter->next;
    return counter;
}

static bool only_leads(const struct translation *game, const struct counter *counter)
{
    return arm_of_look(game, &counter->declared)->leads;
}

static const struct counter *first_marked(const struct translation *game)
{
    const struct counter *counter = game->first_counter;
    while (counter && !(is_in_play(counter) && counter->declared.is_attacking))
        counter = counter->next;
    return counter;
}

/* Whether the module marks it as attacking together with the other. */
static bool joins(const struct counter *counter, const struct counter *leader)
{
    return counter->declared.is_attacking && text_equal(counter->declared.side, leader->declared.side);
}

static void add_attackers(struct file_translation *file, struct end_of_attack from, const struct counter *leader)
{
    build_unit(file->out, EVENT_FIELD_UNITS, leader->unit_id);
    for (const struct counter *counter = file->game->first_counter; counter; counter = counter->next) {
        bool is_in_stack = !from.unit && counter->declared.cell == from.cell &&
                           text_equal(counter->declared.side, leader->declared.side);
        if (counter != leader && is_in_play(counter) && (is_in_stack || joins(counter, leader)) &&
            !only_leads(file->game, counter))
            build_unit(file->out, EVENT_FIELD_UNITS, counter->unit_id);
    }
}

static void add_target(struct file_translation *file, const struct event_notation *event, int cell,
                       const struct counter *leader)
{
    if (event->defenders < 0)
        add_cell(file, event->hexes, cell);
    for (const struct counter *counter = file->game->first_counter; event->defenders >= 0 && counter;
         counter = counter->next) {
        if (is_in_play(counter) && counter->declared.cell == cell &&
            !text_equal(counter->declared.side, leader->declared.side))
            build_unit(file->out, event->defenders, counter->unit_id);
    }
}

/* Gives why the attack is for review at most, or NULL. */
static const char *note_attack(struct file_translation *file, const struct counter *leader, int from, int at)
{
    struct translation *game = file->game;
    const char *doubt = NULL;
    for (struct counter *counter = game->first_counter; counter; counter = counter->next) {
        if (is_in_play(counter) && (counter->declared.cell == from || joins(counter, leader))) {
            const char *own = note_actor(file, counter);
            doubt = doubt ? doubt : own;
            counter->attacked_in = game->phase_count;
        }
        if (is_in_play(counter) && counter->declared.cell == at)
            counter->was_attacked_in = game->phase_count;
    }
    return doubt;
}

static bool attack(struct file_translation *file, const struct attack_report *report, struct end_of_attack from,
                   struct end_of_attack at)
{
    struct translation *game = file->game;
    const struct counter *leader = from.unit ? from.unit : first_in(game, from.cell, NULL);
    /* A marker does not follow its unit. */
    if (!leader && from.marked && (leader = first_marked(game)))
        from.cell = leader->declared.cell;
    if (!leader || !leader->declared.side || !first_in(game, at.cell, leader->declared.side))
        return false;
    for (const struct counter *counter = leader; !from.unit && counter && only_leads(game, leader);
         counter = counter->next) {
        if (is_in_play(counter) && counter->declared.cell == from.cell &&
            text_equal(counter->declared.side, leader->declared.side))
            leader = counter;
    }
    translate_action(file, leader->declared.side);
    bool is_far = battlefield_distance(&game->field, from.cell, at.cell) > 1;
    const struct event_notation *event = report->attack ? report->attack
                                         : is_far       ? notation_of(file)->far_attack
                                                        : notation_of(file)->near_attack;
    begin_statement(file, event->verb->code);
    add_attackers(file, from, leader);
    add_target(file, event, at.cell, leader);
    const char *doubt = note_attack(file, leader, from.cell, at.cell);
    end_statement(file, from.marked || at.marked ? N_("markers show the attacker or the target") : doubt);
    return true;
}

static bool try_report(struct file_translation *file, const struct attack_report *report, const struct chat_line *line)
{
    struct translation *game = file->game;
    struct regex_match match;
    enum regex_result result = chat_line_find(line, report->chat, &file->scratch, &match);
    file->lost_attacks += result == REGEX_GAVE_UP;
    if (result != REGEX_MATCHES)
        return false;
    struct end_of_attack from =
        find_end(file, regex_group(&match, "from"), regex_group(&match, "unit"), report->from_piece);
    struct end_of_attack at =
        find_end(file, regex_group(&match, "at"), regex_group(&match, "target"), report->at_piece);
    /* Dice are thrown for much else, so markers count for one attack only, and without them there is none. */
    if (report->from_piece && report->at_piece &&
        (!from.marked || !at.marked || (from.marked <= game->last_attack && at.marked <= game->last_attack)))
        return true;
    game->last_attack = game->change_count;
    file->lost_attacks += from.cell == OFF_FIELD || at.cell == OFF_FIELD || !attack(file, report, from, at);
    return true;
}

void translate_attacks(struct file_translation *file)
{
    const struct step *step = &file->state.step;
    for (size_t i = 0; i < step->chat_count; i++) {
        const struct attack_report *report = file->game->mapping->attacks;
        while (report && !try_report(file, report, &step->chat[i]))
            report = report->next;
    }
}
