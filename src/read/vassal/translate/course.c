/* Turns and phases, and what a record from VASSAL cannot show. */
#include "base/io/locate.h"
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"
#include "record/scanner.h"

#include <string.h>

/* The chat line's value or the piece's location, for a source that goes by one; NULL if there is none now. */
static const char *find_raw_value(struct translation *game, const struct game_state *state, const struct source *source,
                                  struct arena *scratch)
{
    const char *value = NULL;
    for (size_t i = 0; source->chat && i < state->step.chat_count; i++) {
        struct regex_match match;
        if (chat_line_find(&state->step.chat[i], source->chat, scratch, &match) == REGEX_MATCHES)
            value = regex_group(&match, "value") ? regex_group(&match, "value") : state->step.chat[i].text;
    }
    for (size_t i = 0; source->piece && i < state->pieces.count; i++) {
        const struct piece *piece = state->pieces.items[i];
        const struct layout *layout = piece->place.map && text_same(piece->name, source->piece)
                                          ? layout_cache_get(&game->layouts, state, piece->place.map)
                                          : NULL;
        value = layout ? layout_location(layout, piece->place.point, scratch) : value;
    }
    return value;
}

static const char *find_value(struct translation *game, const struct game_state *state, const struct source *source,
                              struct arena *scratch)
{
    struct subject subject = {.module = game->viewer.module, .state = state};
    if (!source->is_given)
        return NULL;
    if (source->chat || source->piece) {
        properties_add(&subject.properties, scratch, source->property, find_raw_value(game, state, source, scratch));
        if (subject.properties.count == 0)
            return NULL;
    }
    module_list_turns(game->viewer.module, state, scratch, &subject.properties);
    struct source any_word = *source;
    any_word.choices = NULL;
    const char *value = source_value(&any_word, subject);
    return scanner_tidy(scratch, value);
}

static void store_if_new(const struct translation *game, const char **kept, const char *value)
{
    if (value && !text_equal(*kept, value))
        *kept = arena_text(game->errors->arena, value);
}

void read_course(struct translation *game, const struct game_state *state, struct course_reading *course,
                 struct arena *scratch)
{
    const struct mapping *mapping = game->mapping;
    const char *turn = find_value(game, state, &mapping->turn, scratch);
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
    const char *acting = find_value(game, state, &mapping->acting, scratch);
    if (acting && (source_is_own_word(&mapping->acting, acting) ||
                   viewer_may_read(&game->viewer, state, state->passwords, acting)))
        store_if_new(game, &course->acting, acting);
    const char *phase = find_value(game, state, &mapping->phase, scratch);
    store_if_new(game, &course->phase,
                 phase && marked_word_index(mapping->phase.choices, phase) < 0
                     ? arena_format(scratch, "~%s", mapping->notation->usual_phase)
                     : phase);
}

bool is_before_play(const struct file_translation *file)
{
    const struct source *acting = &file->game->mapping->acting;
    return file->prepass.has_acting && !file->game->course.acting && !acting->chat;
}

/* NULL if the game has no such event, or the mapping tells it by reports. */
static const char *name_of(const struct mapping *mapping, enum plain_event event)
{
    const struct verb *verb = mapping->notation->events[event].verb;
    return verb && !mapping_gives(mapping, verb) ? verb->name : NULL;
}

static void begin_unknown(struct file_translation *file, const char *fact)
{
    begin_statement(file, VERB_UNKNOWN);
    build_word(file->out, UNKNOWN_FIELD_FACTS, fact);
}

static void declare_unknown(struct file_translation *file, const char *fact)
{
    begin_unknown(file, fact);
    build_end(file->out);
}

static void begin_turn(struct file_translation *file)
{
    begin_statement(file, VERB_TURN);
    build_number(file->out, TURN_FIELD_NUMBER, file->game->stated.turn);
}

static void declare_play(struct file_translation *file)
{
    const struct mapping *mapping = file->game->mapping;
    const struct hex_notation *notation = mapping->notation;
    struct builder *out = file->out;
    begin_unknown(file, "legality");
    build_word(out, UNKNOWN_FIELD_FACTS, mapping->phase.is_given || notation->moves_by_ends ? NULL : "phase");
    build_end(out);
    begin_common_statement(file, COMMON_LACKS);
    for (const char *const *event = mapping->notation->never_shown; *event; event++)
        build_word(out, COMMON_FIELD,
                   mapping_gives(mapping, grammar_find_verb(file->game->grammar, *event)) ? NULL : *event);
    for (const struct event_notation *attack = mapping->notation->attacks; attack->verb; attack++)
        build_word(out, COMMON_FIELD, mapping_gives(mapping, attack->verb) ? NULL : attack->verb->name);
    build_word(out, COMMON_FIELD,
               mapping->fields[mapping->notation->facing].is_given ? NULL : name_of(mapping, PLAIN_TURN));
    build_word(out, COMMON_FIELD, mapping->strength.is_given ? NULL : name_of(mapping, PLAIN_LOSS));
    build_word(out, COMMON_FIELD, mapping->attacks ? NULL : name_of(mapping, PLAIN_RETREAT));
    if (notation->moves_by_ends && !mapping->attacks) {
        build_word(out, COMMON_FIELD, name_of(mapping, PLAIN_ELIMINATION));
        build_word(out, COMMON_FIELD, notation->advance.verb ? notation->advance.verb->name : NULL);
    }
    build_end_list(out, COMMON_FIELD);
    if (mapping->attacks && !notation->moves_by_ends && name_of(mapping, PLAIN_RETREAT)) {
        begin_common_statement(file, COMMON_INFERS);
        build_word(out, COMMON_FIELD, name_of(mapping, PLAIN_RETREAT));
        build_end(out);
    }
}

void translate_opening(struct file_translation *file)
{
    struct translation *game = file->game;
    bool has_steps = file->prepass.has_new_steps;
    if (!game->has_begun && !has_steps && !file->prepass.has_turn && file->manner == MANNER_OF_SETUP)
        return;
    if (!game->has_begun) {
        game->has_begun = true;
        game->phase_count = 1;
        game->stated.turn = game->course.has_turn ? game->course.turn : 1;
        declare_unknown(file, "time");
        if (!notation_of(file)->moves_by_ends) {
            begin_turn(file);
            build_end(file->out);
        }
    }
    if (!has_steps)
        return;
    /* A log in which nobody acts may be a player's whole turn. */
    game->turns.run += game->turns.last_played_file > game->turns.last_acted_file;
    game->turns.last_played_file = 0;
    /* Where phases are only inferred, a new log is taken to begin one. */
    if (!game->course.acting)
        game->stated.acting = NULL;
    if (!game->has_declared_play)
        declare_play(file);
    game->has_declared_play = true;
    if (!file->prepass.has_turn && !game->is_turn_unknown)
        declare_unknown(file, "turn");
    if (!file->prepass.has_acting && !game->is_acting_unknown && !notation_of(file)->moves_by_ends)
        declare_unknown(file, "acting");
    game->is_turn_unknown |= !file->prepass.has_turn;
    game->is_acting_unknown |= !file->prepass.has_acting;
}

static bool is_acting(const struct translation *game, const char *side)
{
    return game->stated.acting && text_same(game->stated.acting, side);
}

/* The players may have moved the acting side's marker, and forgotten that of the turn. */
static void doubt_turn_if_repeated(struct file_translation *file, const char *side)
{
    struct translation *game = file->game;
    struct word_list *phases = &game->turns.phases;
    struct arena *arena = game->errors->arena;
    size_t count = phases->count;
    const char *phase =
        game->is_turn_unknown ? NULL : arena_format(arena, "%s %s", side, game->course.phase ? game->course.phase : "");
    if (phase)
        word_set_add(phases, arena, phase);
    if (phase && phases->count == count) {
        begin_unknown(file, "turn");
        end_statement(file, N_("this side acts a second time, and the turn's marker has not moved"));
    }
}

static void begin_phase(struct file_translation *file, const char *side, const char *evidence)
{
    struct translation *game = file->game;
    store_if_new(game, &game->stated.acting, side);
    game->phase_count++;
    game->turns.own_file = game->turns.other_file = 0;
    game->turns.is_interrupted = false;
    declare_side(file, side);
    begin_statement(file, VERB_PHASE);
    build_word(file->out, PHASE_FIELD_SIDE, side);
    build_unit_value(file->out, PHASE_FIELD_KIND,
                     game->course.phase
                         ? marked_word(game->course.phase)
                         : unit_value_text(notation_of(file)->usual_phase, game->mapping->phase.is_given));
    end_statement(file, evidence);
    doubt_turn_if_repeated(file, side);
}

void translate_course(struct file_translation *file)
{
    struct translation *game = file->game;
    if (notation_of(file)->moves_by_ends) {
        hold_markers(file);
        return;
    }
    if (game->course.has_turn && game->course.turn != game->stated.turn) {
        game->stated = (struct course_reading){.turn = game->course.turn};
        game->phase_count++;
        game->turns.phases = (struct word_list){0};
        begin_turn(file);
        end_statement(file, NULL);
    }
    if (!text_equal(game->course.phase, game->stated.phase)) {
        game->stated.phase = game->course.phase;
        game->stated.acting = NULL;
    }
    if (game->course.acting && !is_acting(game, game->course.acting))
        begin_phase(file, game->course.acting, NULL);
}

void translate_action(struct file_translation *file, const char *side)
{
    struct translation *game = file->game;
    struct turn_signs *turns = &game->turns;
    if (notation_of(file)->moves_by_ends) {
        game->play.march++;
        return;
    }
    if (!game->course.acting && !is_acting(game, side)) {
        begin_phase(file, side, N_("a piece of this side acts"));
    } else if (is_acting(game, side) && turns->own_file < turns->other_file && turns->other_file < game->file_count) {
        add_note(file,
                 MSG("In %s, a new turn of the side %s is taken to begin: only the other side moved in the log before, "
                     "though no marker showed its turn.",
                     path_name(file->path), MSG_WORD("side", side)));
        begin_phase(file, side, N_("the other side has played a log since this one last acted"));
    }
    turns->run += !turns->last_actor || !text_same(turns->last_actor, side);
    store_if_new(game, &turns->last_actor, side);
    turns->last_acted_file = game->file_count;
    turns->own_file = is_acting(game, side) ? game->file_count : turns->own_file;
}

void note_move(struct translation *game, const char *side)
{
    if (is_acting(game, side))
        return;
    game->turns.other_file = game->file_count;
    game->turns.is_interrupted = game->turns.own_file > 0;
}

const char *note_actor(struct file_translation *file, struct counter *counter)
{
    const struct translation *game = file->game;
    if (counter->acted_in != game->phase_count) {
        counter->acted_in = game->phase_count;
        counter->first_run = game->turns.run;
    }
    if (counter->look.is_doubtful)
        return counter->look.lacks_row ? N_("the table of pieces has no row for this one")
                                       : N_("the piece may be no unit");
    if (notation_of(file)->moves_by_ends)
        return counter->doubted_in == game->phase_count ? counter->doubt : NULL;
    if (counter->doubted_in == game->phase_count)
        return counter->doubt;
    /* A rule may add up what a whole side does, too. */
    if (game->turns.is_interrupted || counter->first_run != game->turns.run)
        return N_("a turn may have passed in this phase, with no marker moved");
    return file->doubt;
}
