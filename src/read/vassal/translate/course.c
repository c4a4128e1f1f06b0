/* Turns and phases, and what a record from VASSAL cannot show. */
#include "base/io/locate.h"
#include "read/vassal/translate/translation.h"
#include "record/scanner.h"

#include <string.h>

/* The chat line's value or the piece's location, for a source that goes by one; NULL if there is none now. */
static const char *find_raw_value(struct translation *game, const struct game_state *table, const struct source *source,
                                  struct arena *scratch)
{
    const char *value = NULL;
    for (size_t i = 0; source->chat && i < table->step.chat_count; i++) {
        struct regex_match match;
        if (chat_line_find(&table->step.chat[i], source->chat, scratch, &match) == REGEX_MATCHES)
            value = regex_group(&match, "value") ? regex_group(&match, "value") : table->step.chat[i].text;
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

static const char *find_value(struct translation *game, const struct game_state *table, const struct source *source,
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

void read_course(struct translation *game, const struct game_state *table, struct course_reading *course,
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
    bool has_steps = sitting->survey.has_new_steps;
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
    /* A log in which nobody acts may be a player's whole turn. */
    game->turns.run += game->turns.last_played_file > game->turns.last_acted_file;
    game->turns.last_played_file = 0;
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

static bool is_acting(const struct translation *game, const char *side)
{
    return game->said.acting && text_same(game->said.acting, side);
}

/* The players may have moved the acting side's marker, and forgotten that of the turn. */
static void doubt_turn_if_repeated(struct sitting *sitting, const char *side)
{
    struct translation *game = sitting->game;
    struct text_list *phases = &game->turns.phases;
    struct arena *arena = game->errors->arena;
    size_t count = phases->count;
    const char *phase =
        game->is_turn_unknown ? NULL : arena_format(arena, "%s %s", side, game->course.phase ? game->course.phase : "");
    if (phase)
        text_list_add_once(phases, arena, phase);
    if (phase && phases->count == count) {
        say(sitting, "unknown turn");
        say_end(sitting, "this side acts a second time, and the turn's marker has not moved");
    }
}

static void begin_phase(struct sitting *sitting, const char *side, const char *evidence)
{
    struct translation *game = sitting->game;
    keep(game, &game->said.acting, side);
    game->phase_count++;
    game->turns.own_file = game->turns.other_file = 0;
    game->turns.is_interrupted = false;
    say_side(sitting, side);
    say(sitting, "phase");
    say_word(sitting, side);
    say(sitting, " %s", game->course.phase ? game->course.phase : game->mapping->phase.is_given ? "~turn" : "turn");
    say_end(sitting, evidence);
    doubt_turn_if_repeated(sitting, side);
}

void translate_course(struct sitting *sitting)
{
    struct translation *game = sitting->game;
    if (game->course.has_turn && game->course.turn != game->said.turn) {
        game->said = (struct course_reading){.turn = game->course.turn};
        game->phase_count++;
        game->turns.phases = (struct text_list){0};
        say(sitting, "turn %d", game->said.turn);
        say_end(sitting, NULL);
    }
    if (!are_same_text(game->course.phase, game->said.phase)) {
        game->said.phase = game->course.phase;
        game->said.acting = NULL;
    }
    if (game->course.acting && !is_acting(game, game->course.acting))
        begin_phase(sitting, game->course.acting, NULL);
}

void translate_action(struct sitting *sitting, const char *side)
{
    struct translation *game = sitting->game;
    struct turn_signs *turns = &game->turns;
    if (!game->course.acting && !is_acting(game, side)) {
        begin_phase(sitting, side, "a piece of this side acts");
    } else if (is_acting(game, side) && turns->own_file < turns->other_file && turns->other_file < game->file_count) {
        sitting_note(sitting,
                     "In %s, a new turn of the side %s is taken to begin: only the other side moved in the log before, "
                     "though no marker showed its turn.",
                     path_name(sitting->table.path), side);
        begin_phase(sitting, side, "the other side has played a log since this one last acted");
    }
    turns->run += !turns->last_actor || !text_same(turns->last_actor, side);
    keep(game, &turns->last_actor, side);
    turns->last_acted_file = game->file_count;
    turns->own_file = is_acting(game, side) ? game->file_count : turns->own_file;
}

void note_march(struct translation *game, const char *side)
{
    if (is_acting(game, side))
        return;
    game->turns.other_file = game->file_count;
    game->turns.is_interrupted = game->turns.own_file > 0;
}

const char *note_actor(struct sitting *sitting, struct counter *counter)
{
    const struct translation *game = sitting->game;
    if (counter->acted_in != game->phase_count) {
        counter->acted_in = game->phase_count;
        counter->first_run = game->turns.run;
    }
    if (counter->look.is_doubtful)
        return "the piece may be no unit";
    if (counter->doubted_in == game->phase_count)
        return counter->doubt;
    /* A rule may add up what a whole side does, too. */
    if (game->turns.is_interrupted || counter->first_run != game->turns.run)
        return "a turn may have passed in this phase, with no marker moved";
    return sitting->doubt;
}
