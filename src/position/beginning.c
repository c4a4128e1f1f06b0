#include "position/beginning.h"

#include "base/io/shipped.h"
#include "games/starter.h"
#include "position/edit.h"
#include "record/log_writer.h"

enum { MOST_COLUMNS = 13, MOST_ROWS = 9 }; /* that a screen shows at a size which a finger can hit */

bool beginning_read_starter(struct draft *starter, struct found_game game, const struct input_options *input)
{
    const char *text = game_starter(game.grammar->kind, game.grammar->game, starter->errors->arena);
    struct read_context context = read_context_for(starter->path, *input, starter->errors);
    context.chosen_game = game;
    return text &&
           draft_read(starter, text_stream_of(text, (struct position){starter->path, 1}, starter->errors), &context);
}

static void write_common(struct buffer *out, enum common_verb verb, const char *text)
{
    struct item item = {text};
    log_write_statement(out, &(struct statement){&common_verbs[verb], .arguments = {{&item, 1}}});
}

static void write_head(struct buffer *out, const char *game)
{
    buffer_format(out, "%s %d\n", common_verbs[COMMON_HEADER].name, RECORD_VERSION);
    if (!text_same(game, DEFAULT_GAME))
        write_common(out, COMMON_GAME, game);
}

/* So that nobody has to ask by which rules it was judged. A game file names its own. */
static bool names_default_ruleset(struct found_game game)
{
    return !game.path && game.grammar->kind->default_ruleset;
}

static void write_end(struct buffer *out, const struct draft *draft)
{
    buffer_format(out, "#%s\n%s\n", draft_play_comment, draft_verb(draft, VERB_UNFINISHED)->name);
}

static void write_map(struct buffer *out, struct statement map)
{
    struct item *columns = map.arguments[MAP_FIELD_COLUMNS].items;
    struct item *rows = map.arguments[MAP_FIELD_ROWS].items;
    columns->number = columns->number < MOST_COLUMNS ? columns->number : MOST_COLUMNS;
    rows->number = rows->number < MOST_ROWS ? rows->number : MOST_ROWS;
    map.comment = NULL;
    log_write_statement(out, &map);
}

bool beginning_write_empty(struct found_game game, const char *name, const struct input_options *input,
                           struct errors *errors, struct buffer *out)
{
    struct draft starter = {errors, game.path ? game.path : name};
    if (!beginning_read_starter(&starter, game, input))
        return false;
    write_head(out, name);
    if (names_default_ruleset(game))
        write_common(out, COMMON_RULESET, game.grammar->kind->default_ruleset);
    for (size_t line = 0; line < starter.count; line++) {
        const struct statement *statement = draft_at(&starter, line);
        if (statement_has_code(statement, VERB_MAP))
            write_map(out, *statement);
        else if (statement_has_code(statement, VERB_UNKNOWN))
            log_write_statement(out, statement);
        else if (statement_has_code(statement, VERB_SIDE))
            log_write_statement(
                out, &(struct statement){statement->verb, .arguments = {statement->arguments[SIDE_FIELD_NAME]}});
    }
    /* So that the play may begin with any phase. */
    const struct verb *start = draft_verb(&starter, VERB_START);
    if (game.grammar->hex->moves_by_ends)
        buffer_format(out, "%s %s\n", start->name, start->fields[START_FIELD_SAVED].name);
    write_end(out, &starter);
    return true;
}

bool beginning_add_turn(struct draft_game *game)
{
    struct draft *draft = game->draft;
    const struct clock *clock = &draft_battle(game)->clock;
    if (clock->has_turn)
        return true;
    struct statement *turn = draft_insert(draft, draft_play_end(draft), draft_verb(draft, VERB_TURN));
    struct argument *arguments = turn ? turn->arguments : NULL;
    return turn &&
           draft_set_item(draft, &arguments[TURN_FIELD_NUMBER],
                          (struct item){.number = clock->turn > 0 ? clock->turn : 1}) &&
           (!clock->has_date || draft_set_item(draft, &arguments[TURN_FIELD_DATE],
                                               (struct item){.number = clock->date_of_day_0 + clock->day})) &&
           (!clock->has_time ||
            draft_set_item(draft, &arguments[TURN_FIELD_TIME], (struct item){.number = clock->minutes})) &&
           edit_state_time(game) && draft_settle(draft);
}

static void take_recorded(void *user, const struct statement *statement)
{
    struct recorded_game *recorded = user;
    recorded->has_play = recorded->has_play || verb_moves_clock(statement->verb);
    recorded->names_ruleset = recorded->names_ruleset || statement_is(statement, COMMON_RULESET);
    if (!statement_is(statement, COMMON_HEADER) && !statement_is(statement, COMMON_GAME) &&
        !statement_is(statement, COMMON_RULESET) && !statement_has_code(statement, VERB_UNFINISHED))
        log_write_statement(&recorded->text, statement);
}

struct statement_sink recorded_game_sink(struct recorded_game *recorded)
{
    return (struct statement_sink){take_recorded, recorded};
}

struct companion_list beginning_list_companions(struct files *files, struct found_game game,
                                                const struct ruleset *ruleset, struct arena *arena)
{
    struct companion_list list = {0};
    struct word_list paths = {0};
    if (game.path)
        word_list_add(&paths, arena, files_real_path(files, arena, game.path));
    for (size_t i = ruleset->layer_count; i-- > 0;) {
        if (!ruleset->layers[i]->is_shipped)
            word_list_add(&paths, arena, arena_text(arena, ruleset->layers[i]->identity));
    }
    /* They name each other, so they keep their places as seen from the first. */
    for (size_t i = 0; i < paths.count && paths.words[0] && paths.words[i]; i++) {
        const char *folder = path_folder(arena, paths.words[0]);
        const char *name = folder ? path_between(arena, folder, paths.words[i]) : NULL;
        if (name)
            ARENA_APPEND(
                arena, list.items, list.count,
                (struct companion_file){paths.words[i], text_starts_with(name, "../") ? path_name(name) : name});
    }
    return list;
}

static const char *name_of(const struct ruleset *ruleset, struct companion_list companions)
{
    const char *name = ruleset->top->identity;
    for (size_t i = 0; i < companions.count && !ruleset->top->is_shipped; i++)
        name = text_equal(companions.items[i].path, ruleset->top->identity) ? companions.items[i].name : name;
    return name;
}

bool beginning_name_ruleset(struct draft *draft, const struct ruleset *ruleset, struct companion_list companions)
{
    size_t line = draft_find_last(draft, &common_verbs[COMMON_RULESET], draft->count);
    struct statement *statement = line != NO_LINE
                                      ? draft_change(draft, line)
                                      : draft_insert(draft, draft_head_end(draft), &common_verbs[COMMON_RULESET]);
    return statement &&
           draft_set_item(draft, &statement->arguments[COMMON_FIELD], (struct item){name_of(ruleset, companions)}) &&
           draft_settle(draft);
}

/* What the user or a hexlint.conf has set must now come with the record. */
static void write_settings(struct buffer *out, const struct ruleset *ruleset, const struct bound_choices *choices)
{
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (!definition_is_setting(setting) || setting_in_force(setting, choices).origin != ORIGIN_COMMAND_LINE)
            continue;
        struct item items[] = {{setting->name}, {setting_in_force(setting, choices).value}};
        log_write_statement(
            out, &(struct statement){&common_verbs[COMMON_AGREE], .arguments = {{&items[0], 1}, {&items[1], 1}}});
    }
}

void beginning_write_recorded(const struct recorded_game *recorded, const struct outcome *outcome,
                              struct companion_list companions, struct buffer *out)
{
    struct found_game game = outcome->rules->game;
    write_head(out, game.path ? path_name(game.path) : game.grammar->game);
    if (outcome->ruleset_origin != RULESET_BY_DEFAULT || recorded->names_ruleset || names_default_ruleset(game))
        write_common(out, COMMON_RULESET, name_of(outcome->rules, companions));
    write_settings(out, outcome->rules, outcome->judgement.choices);
    buffer_add(out, buffer_text(&recorded->text));
    out->failed = out->failed || recorded->text.failed;
    if (recorded->has_play)
        buffer_format(out, "#%s\n", draft_setup_comment);
    write_end(out, &(struct draft){.game = game});
}
