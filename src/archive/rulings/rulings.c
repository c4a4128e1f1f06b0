#include "archive/rulings/rulings.h"

#include "archive/rulings/complaint.h"
#include "archive/rulings/fingerprint.h"
#include "archive/rulings/game_name.h"
#include "base/io/files.h"
#include "base/io/key_file.h"
#include "base/io/text_stream.h"
#include "base/text/calendar.h"
#include "base/text/typed_word.h"

#include <string.h>

struct filed_ruling {
    struct ruling ruling;
    const char *decision, *turn;  /* as written */
    struct filed_ruling *earlier; /* with the same fingerprint */
    const char *holds_for;        /* the name of a game whose finding has it; else NULL */
    const char *misses;           /* the name of one with such a finding, for which it does not hold; or NULL */
    bool is_vague;                /* about its game */
    bool has_other_players;       /* than the game that it names */
};

static void read_decision(struct ruling *ruling, const struct key_line *line, struct errors *errors)
{
    int decision = typed_word_choose(errors, line->at, MSG("decision"), "decision", line->value, decision_names);
    if (decision >= 0)
        ruling->decision = (enum decision)decision;
}

static void read_field(struct filed_ruling *filed, const struct key_line *line, struct errors *errors)
{
    static const char *const keys[] = {"decision", "by",   "why",  "date", "game", "players", "finding",
                                       "rule",     "unit", "turn", "name", "side", NULL};
    struct ruling *ruling = &filed->ruling;
    struct complaint *complaint = &ruling->complaint;
    const char **fields[] = {&filed->decision, &ruling->by,      &ruling->why,     &ruling->date,
                             &ruling->game,    &ruling->players, &ruling->finding, &complaint->rule,
                             &complaint->unit, &filed->turn,     &complaint->name, &complaint->side};
    int key = text_index(keys, line->key);
    if (key < 0)
        errors_add_not_among(errors, line->at, MSG("key"), line->key, keys);
    else if (*fields[key])
        errors_add(errors, line->at, MSG("this ruling has \"%s\" twice", keys[key]));
    else if (fields[key] == &filed->decision)
        read_decision(ruling, line, errors);
    else if (fields[key] == &filed->turn && !text_to_int(line->value, 0, LIMIT_NUMBER, &complaint->turn))
        errors_add(errors, line->at, MSG("\"%s\" is not the number of a turn", line->value));
    if (key >= 0 && *line->value)
        *fields[key] = line->value;
}

static void file_ruling(struct rulings *rulings, struct filed_ruling *filed, struct errors *errors)
{
    struct ruling *ruling = &filed->ruling;
    if (!fingerprint_is_valid(ruling->fingerprint))
        errors_add(
            errors, ruling->at,
            MSG("a ruling starts with a finding's fingerprint, which has %d hexadecimal digits", FINGERPRINT_DIGITS));
    if (!filed->decision || !ruling->by || !ruling->why)
        errors_add(errors, ruling->at, MSG("a ruling needs \"decision\", \"by\" and \"why\""));
    const struct complaint *complaint = &ruling->complaint;
    if ((complaint->rule || complaint->unit || filed->turn) &&
        !(complaint->rule && complaint->unit && filed->turn && ruling->game))
        errors_add(errors, ruling->at, MSG("a ruling on a complaint needs \"rule\", \"unit\", \"turn\" and \"game\""));
    else if (complaint->rule)
        ARENA_APPEND(rulings->arena, rulings->complaints, rulings->complaint_count, ruling);
    filed->earlier = table_find(&rulings->by_fingerprint, ruling->fingerprint);
    table_put(&rulings->by_fingerprint, rulings->arena, ruling->fingerprint, filed);
}

static void read_rulings(struct rulings *rulings, const struct key_file *file, struct errors *errors)
{
    rulings->items = arena_array(rulings->arena, file->count, sizeof *rulings->items);
    for (size_t i = 0; rulings->items && i < file->count; i++) {
        const struct key_line *line = &file->lines[i];
        if (!line->key)
            rulings->items[rulings->count++].ruling = (struct ruling){line->value, .at = line->at};
        else if (rulings->count == 0)
            errors_add(errors, line->at,
                       MSG("a ruling starts with a line such as [0123456789abcdef], the finding's fingerprint"));
        else
            read_field(&rulings->items[rulings->count - 1], line, errors);
    }
    for (size_t i = 0; i < rulings->count; i++)
        file_ruling(rulings, &rulings->items[i], errors);
    if (file->count > 0 && !file->has_version)
        errors_add(errors, (struct position){rulings->path, 1, 1},
                   MSG("a file of rulings starts with \"version = %d\"", KEY_FILE_VERSION));
}

struct rulings *rulings_load(struct files *files, const char *path, bool may_be_missing, struct errors *errors)
{
    size_t known_errors = errors_count(errors);
    struct rulings *rulings = arena_alloc(errors->arena, sizeof *rulings);
    struct key_file file = {0};
    if (!rulings || (!(may_be_missing && files_kind(files, path) == FILE_MISSING) &&
                     !key_file_read(files, &file, path, (struct key_file_form){LIMIT_WHOLE_FILE_BYTES}, errors)))
        return NULL;
    *rulings = (struct rulings){path, game_name_shared_base(files, errors->arena, path), file.has_version,
                                .arena = errors->arena, .files = files};
    if (!rulings->folder)
        errors_add(errors, (struct position){.file = path}, MSG("the folder of this file does not exist"));
    read_rulings(rulings, &file, errors);
    return errors_count(errors) == known_errors && !errors->arena->failed ? rulings : NULL;
}

bool rulings_recognise(struct files *files, const char *path, struct arena *arena)
{
    struct errors ignored = {arena};
    struct text_stream *stream = text_stream_open(files, path, &ignored);
    char *line = NULL;
    while (stream && (line = text_stream_line(stream))) {
        line = key_file_trim(line);
        if (*line && !strchr("#;", *line) && !text_starts_with(line, "version"))
            break;
    }
    const char *section = line && *line == '[' ? text_cut_word(&line, "[] \t") : NULL;
    bool is_rulings = section && fingerprint_is_valid(section);
    text_stream_close(stream);
    return is_rulings;
}

const struct ruling *rulings_at(const struct rulings *rulings, size_t place)
{
    return &rulings->items[place].ruling;
}

/* "Anna, Ben", or NULL. */
static const char *list_players(const struct outcome *outcome)
{
    struct buffer list = {0};
    for (size_t i = 0; i < outcome->participant_count; i++) {
        if (outcome->participants[i].player) {
            buffer_add(&list, list.length > 0 ? ", " : "");
            buffer_add_line(&list, outcome->participants[i].player);
        }
    }
    const char *players = buffer_finish(&list, outcome->errors->arena);
    return players && *players ? players : NULL;
}

/* Whether each player of `some` is among `all`. */
static bool are_among(const char *some, const char *all, struct arena *arena)
{
    const char *framed = arena_format(arena, ", %s,", all);
    char *rest = arena_text(arena, some);
    for (char *player; framed && rest && (player = text_cut_word(&rest, ","));) {
        const char *wanted = arena_format(arena, ", %s,", key_file_trim(player));
        const char *place = framed;
        while (wanted && *place && !text_starts_with(place, wanted))
            place++;
        if (!*place)
            return false;
    }
    return true;
}

/* A player who is named later, or no longer, makes no other game. */
static bool have_other_players(const char *left, const char *right, struct arena *arena)
{
    return left && right && !are_among(left, right, arena) && !are_among(right, left, arena);
}

/* The game that rulings are looked up for. */
struct ruled_game {
    struct game_name name;
    const char *kept_name; /* in the rulings' arena */
    const char *players;
    bool are_players_submitted;
};

static enum name_fit fit_of(struct filed_ruling *filed, struct ruled_game *game)
{
    const struct ruling *ruling = &filed->ruling;
    enum name_fit fit = ruling->game ? game_name_fit(&game->name, ruling->game) : FITS_VAGUELY;
    /* Or a player could shake off a ruling by taking another name. */
    bool ignores_players = game->are_players_submitted && ruling->decision == DECISION_UPHELD;
    if (fit != FITS_NOT && !ignores_players && have_other_players(game->players, ruling->players, game->name.arena)) {
        filed->has_other_players = true;
        return FITS_NOT;
    }
    /* It was made for one game, so in one run it does not hold for two. */
    bool is_taken = filed->holds_for && strcmp(filed->holds_for, game->kept_name) != 0;
    return fit == FITS_VAGUELY && is_taken ? FITS_NOT : fit;
}

/* The latest ruling that surely means this game, or else the latest that may. Sets `best` to how it fits. */
static const struct ruling *choose(struct rulings *rulings, const char *fingerprint, struct ruled_game *game,
                                   enum name_fit *best)
{
    const struct ruling *chosen = NULL;
    *best = FITS_NOT;
    for (struct filed_ruling *filed = table_find(&rulings->by_fingerprint, fingerprint); filed;
         filed = filed->earlier) {
        enum name_fit fit = fit_of(filed, game);
        if (fit == FITS_NOT) {
            filed->misses = filed->misses ? filed->misses : game->kept_name;
            continue;
        }
        filed->holds_for = game->kept_name;
        filed->is_vague = fit == FITS_VAGUELY;
        if (!chosen || (*best == FITS_VAGUELY && fit != FITS_VAGUELY)) {
            chosen = &filed->ruling;
            *best = fit;
        }
    }
    return chosen;
}

static struct ruled_game name_game(struct rulings *rulings, const struct outcome *outcome)
{
    struct ruled_game game = {game_name_of(rulings->folder, outcome), .players = list_players(outcome),
                              .are_players_submitted = outcome->are_players_submitted};
    game.kept_name = game.name.text ? arena_text(rulings->arena, game.name.text) : NULL;
    return game;
}

void rulings_apply(struct rulings *rulings, struct outcome *outcome)
{
    struct ruled_game game = name_game(rulings, outcome);
    const char *key = game.kept_name ? path_key(rulings->arena, game.kept_name) : NULL;
    if (!key || !table_put(&rulings->checked_games, rulings->arena, key, rulings))
        return;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        struct standing *standing = &outcome->standings[i];
        enum name_fit fit = FITS_NOT;
        const struct ruling *ruling = choose(rulings, standing->fingerprint, &game, &fit);
        if (!ruling && standing->dated_fingerprint)
            ruling = choose(rulings, standing->dated_fingerprint, &game, &fit);
        standing->ruling = ruling;
        if (ruling && ruling->game && fit != FITS_EXACTLY)
            outcome_add_note(outcome, MSG("The ruling on %s was made for %s, which is taken to be this game.",
                                          standing->fingerprint, ruling->game));
    }
}

static bool was_checked(const struct judgement *judgement, const struct rule *rule)
{
    for (size_t i = 0; i < judgement->checked_count; i++) {
        if (judgement->checked[i] == rule)
            return true;
    }
    return false;
}

void rulings_add_complaints(struct rulings *rulings, struct outcome *outcome)
{
    struct ruled_game game = rulings->complaint_count > 0 ? name_game(rulings, outcome) : (struct ruled_game){0};
    for (size_t i = 0; game.kept_name && i < rulings->complaint_count; i++) {
        const struct ruling *ruling = rulings->complaints[i];
        struct stand_in stand_in;
        enum name_fit fit = FITS_NOT;
        if (complaint_make_stand_in(&ruling->complaint, outcome, &stand_in) &&
            text_same(stand_in.fingerprint, ruling->fingerprint) &&
            choose(rulings, ruling->fingerprint, &game, &fit) == ruling &&
            (!outcome->is_narrowed || was_checked(&outcome->judgement, stand_in.finding.rule)))
            complaint_enter(outcome, &stand_in, ruling);
    }
}

static void report_unused(const struct rulings *rulings, const struct filed_ruling *filed, struct notices *notices)
{
    const struct ruling *ruling = &filed->ruling;
    const char *key = ruling->game ? path_key(rulings->arena, ruling->game) : NULL;
    bool is_gone = key && !game_name_exists(rulings->files, rulings->folder, ruling->game);
    if (filed->has_other_players)
        notices_add(
            notices, ruling->at,
            MSG("the ruling on %s does not hold, for it was made for a game of other players; if it is the same "
                "game, correct its line \"players = %s\"",
                ruling->fingerprint, ruling->players));
    else if (!key)
        notices_add(notices, ruling->at, MSG("the ruling on %s matches no finding", ruling->fingerprint));
    else if (table_find(&rulings->checked_games, key))
        notices_add(notices, ruling->at,
                    MSG("the ruling on %s matches no finding in %s", ruling->fingerprint, ruling->game));
    else if (is_gone && filed->misses)
        notices_add(
            notices, ruling->at,
            MSG("the ruling on %s does not hold, for its game %s is gone; if that has only moved, give the ruling "
                "its new path, such as \"game = %s\"",
                ruling->fingerprint, ruling->game, filed->misses));
    else if (is_gone)
        notices_add(
            notices, ruling->at,
            MSG("the ruling on %s matches no finding, and its game %s is gone", ruling->fingerprint, ruling->game));
    else if (filed->misses && game_name_is_standard_input(filed->misses))
        notices_add(
            notices, ruling->at,
            MSG("the ruling on %s was made for %s, and does not hold for the standard input; if that is the same "
                "game, check it as it was given to \"decide\"",
                ruling->fingerprint, ruling->game));
}

void rulings_report_unused(const struct rulings *rulings, struct notices *notices)
{
    for (size_t i = 0; i < rulings->count; i++) {
        const struct filed_ruling *filed = &rulings->items[i];
        if (!filed->holds_for)
            report_unused(rulings, filed, notices);
        else if (filed->is_vague)
            notices_add(notices, filed->ruling.at,
                        MSG("the ruling on %s does not say for certain which game it is for; give it the line \"game = "
                            "%s\" if that is the one",
                            filed->ruling.fingerprint, filed->holds_for));
    }
}

const struct ruling *rulings_latest(const struct rulings *rulings, const struct ruling *like)
{
    const struct filed_ruling *filed = table_find(&rulings->by_fingerprint, like->fingerprint);
    while (filed && !(filed->ruling.game && strcmp(filed->ruling.game, like->game) == 0))
        filed = filed->earlier;
    return filed ? &filed->ruling : NULL;
}

static const char *today(struct arena *arena)
{
    enum { MILLISECONDS_PER_DAY = MINUTES_PER_DAY * 60 * 1000 };
    int epoch = 0;
    struct buffer date = {0};
    if (calendar_day(1970, 1, 1, &epoch))
        calendar_print_date(&date, epoch + (int)(platform_now() / MILLISECONDS_PER_DAY));
    return buffer_finish(&date, arena);
}

struct ruling rulings_draft(const struct rulings *rulings, const struct outcome *outcome)
{
    struct arena *arena = outcome->errors->arena;
    return (struct ruling){
        .date = today(arena), .game = game_name_of(rulings->folder, outcome).text, .players = list_players(outcome)};
}
