/* Turns and phases, and what a record from VASSAL cannot show. */
#include "read/vassal/translation.h"
#include "record/scanner.h"

#include <string.h>

/* The chat line's value or the piece's location, for a source that goes by one; NULL if there is none now. */
static const char *find_raw_value(struct translation *game, const struct tabletop *table, const struct source *source,
                                  struct arena *scratch)
{
    const char *value = NULL;
    for (size_t i = 0; source->chat && i < table->step.chat.count; i++) {
        struct regex_match match;
        if (regex_find(source->chat, table->step.chat.items[i], 0, scratch, &match) == REGEX_MATCHES)
            value = regex_group(&match, "value") ? regex_group(&match, "value") : table->step.chat.items[i];
    }
    for (size_t i = 0; source->piece && i < table->pieces.count; i++) {
        const struct piece *piece = table->pieces.items[i];
        const struct layout *layout = piece->place.map && text_same(piece->name, source->piece)
                                          ? atlas_layout(&game->atlas, table, piece->place.map)
                                          : NULL;
        value = layout ? layout_location(layout, piece->place.point, scratch) : value;
    }
    return value;
}

static const char *find_value(struct translation *game, const struct tabletop *table, const struct source *source,
                              struct arena *scratch)
{
    struct subject subject = {.module = game->viewer.module, .table = table};
    if (!source->is_given)
        return NULL;
    if (source->chat || source->piece) {
        properties_add(&subject.properties, scratch, source->property, find_raw_value(game, table, source, scratch));
        if (subject.properties.count == 0)
            return NULL;
    }
    module_list_turns(game->viewer.module, table, scratch, &subject.properties);
    struct source any_word = *source;
    any_word.choices = NULL;
    const char *value = source_value(&any_word, subject);
    return value ? scanner_tidy_text(scratch, value, strlen(value)) : NULL;
}

static void keep(const struct translation *game, const char **kept, const char *value)
{
    if (value && !are_same_text(*kept, value))
        *kept = arena_text(game->errors->arena, value);
}

void read_course(struct translation *game, const struct tabletop *table, struct course_reading *course,
                 struct arena *scratch)
{
    const struct mapping *mapping = game->mapping;
    const char *turn = find_value(game, table, &mapping->turn, scratch);
    const char *digits = turn ? turn + strcspn(turn, "0123456789") : "";
    int64_t number = 0;
    /* A report without a number begins the next turn. */
    bool is_counted = mapping->turn.chat && !regex_has_group(mapping->turn.chat, "value") && !mapping->turn.rows;
    if (is_counted) {
        course->turn = (course->has_turn ? course->turn : 1) + (turn != NULL);
        course->has_turn = true;
    } else if (text_scan_digits(&digits, &number) && number <= LIMIT_NUMBER) {
        course->turn = (int)number / mapping->turn.divisor;
        course->has_turn = true;
    }
    const char *acting = find_value(game, table, &mapping->acting, scratch);
    if (acting && (source_is_own_word(&mapping->acting, acting) ||
                   viewer_may_read(&game->viewer, table, table->passwords, acting)))
        keep(game, &course->acting, acting);
    const char *phase = find_value(game, table, &mapping->phase, scratch);
    keep(game, &course->phase, phase && marked_word_index(mapping->phase.choices, phase) < 0 ? "~turn" : phase);
}

bool is_before_play(const struct sitting *sitting)
{
    const struct source *acting = &sitting->game->mapping->acting;
    return sitting->survey.has_acting && !sitting->game->course.acting && !acting->chat;
}

static bool reports(const struct mapping *mapping, const char *verb)
{
    for (const struct attack_report *report = mapping->attacks; report; report = report->next) {
        if (report->verb ? text_same(report->verb, verb) : strcmp(verb, "overrun") != 0)
            return true;
    }
    return false;
}

static void declare_play(struct sitting *sitting)
{
    const struct mapping *mapping = sitting->game->mapping;
    say(sitting, "unknown legality%s\n", mapping->phase.is_given ? "" : " phase");
    say(sitting, "lacks charge advance detach split rejoin capture");
    for (const char *const *verb = (const char *const[]){"fire", "melee", "overrun", NULL}; *verb; verb++)
        say(sitting, "%s%s", reports(mapping, *verb) ? "" : " ", reports(mapping, *verb) ? "" : *verb);
    say(sitting, "%s%s%s\n", mapping->fields[field_place(mapping->unit_verb, "facing")].is_given ? "" : " face",
        mapping->strength.is_given ? "" : " loss", mapping->attacks ? "" : " retreat");
    if (mapping->attacks)
        say(sitting, "infers retreat\n");
}

void translate_opening(struct sitting *sitting)
{
    struct translation *game = sitting->game;
    bool has_steps = sitting->survey.undo.count > 0;
    if (!game->has_begun && !has_steps && !sitting->survey.has_turn && sitting->manner == MANNER_OF_SETUP)
        return;
    if (!game->has_begun) {
        game->has_begun = true;
        game->phase_count = 1;
        game->said.turn = game->course.has_turn ? game->course.turn : 1;
        say(sitting, "unknown time\nturn %d\n", game->said.turn);
    }
    if (!has_steps)
        return;
    /* Where phases are only inferred, a new log is taken to begin one. */
    if (!game->course.acting)
        game->said.acting = NULL;
    if (!game->has_declared_play)
        declare_play(sitting);
    game->has_declared_play = true;
    if (!sitting->survey.has_turn && !game->is_turn_unknown)
        say(sitting, "unknown turn\n");
    if (!sitting->survey.has_acting && !game->is_acting_unknown)
        say(sitting, "unknown acting\n");
    game->is_turn_unknown |= !sitting->survey.has_turn;
    game->is_acting_unknown |= !sitting->survey.has_acting;
}

static void begin_phase(struct sitting *sitting, const char *side, const char *evidence)
{
    struct translation *game = sitting->game;
    if (game->said.acting && text_same(game->said.acting, side))
        return;
    keep(game, &game->said.acting, side);
    game->phase_count++;
    say_side(sitting, side);
    say(sitting, "phase");
    say_word(sitting, side);
    say(sitting, " %s", game->course.phase ? game->course.phase : game->mapping->phase.is_given ? "~turn" : "turn");
    say_end(sitting, evidence);
}

void translate_course(struct sitting *sitting)
{
    struct translation *game = sitting->game;
    if (game->course.has_turn && game->course.turn != game->said.turn) {
        game->said = (struct course_reading){.turn = game->course.turn};
        say(sitting, "turn %d", game->said.turn);
        say_end(sitting, NULL);
    }
    if (!are_same_text(game->course.phase, game->said.phase)) {
        game->said.phase = game->course.phase;
        game->said.acting = NULL;
    }
    if (game->course.acting)
        begin_phase(sitting, game->course.acting, NULL);
}

void translate_action(struct sitting *sitting, const char *side)
{
    if (!sitting->game->course.acting)
        begin_phase(sitting, side, "a piece of this side acts");
}
