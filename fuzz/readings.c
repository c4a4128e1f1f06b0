#include "readings.h"

#include "archive/archive.h"
#include "archive/options/check_options.h"
#include "archive/rulings/baseline.h"
#include "archive/rulings/rulings.h"
#include "games/file/lint.h"
#include "games/game_cache.h"
#include "games/starter.h"
#include "read/dialect/dialect.h"
#include "read/tiller/profile.h"
#include "read/vassal/file/stamp.h"
#include "read/vassal/module/draft.h"
#include "read/vassal/module/mapping.h"
#include "record/log_writer.h"
#include "record/xml_writer.h"
#include "replay/series/series.h"
#include "replay/sheets/sheets.h"
#include "replay/uses/example.h"
#include "replay/uses/inspect.h"
#include "replay/uses/verify.h"
#include "support/memory_files.h"

void read_into_game(struct attempt *attempt)
{
    struct replay replay;
    replay_file(&replay, attempt->path, &(struct replay_options){attempt->input}, attempt->errors);
}

/* `write` may be NULL. */
static void copy_statements(const struct attempt *attempt, void (*write)(struct buffer *, const struct statement *),
                            struct buffer *out)
{
    struct read_context context = read_context_for(attempt->path, attempt->input, attempt->errors);
    struct reader *reader =
        reader_open(reader_open_stream(attempt->input.files, attempt->path, attempt->errors), &context);
    struct statement statement = {0};
    for (enum read_result result; reader && (result = reader_next(reader, &statement)) < READ_END;) {
        if (result == READ_STATEMENT && write)
            write(out, &statement);
    }
    reader_close(reader);
}

/* Frees the text. Like "convert", it takes nothing for written after an error. */
static void read_again(struct attempt *attempt, const char *name, struct buffer *text)
{
    struct memory_files memory = {&(struct memory_file){name, buffer_text(text), text->length}, 1};
    bool is_written = errors_count(attempt->errors) == 0 && !text->failed;
    struct files *files = is_written ? files_create(memory_file_system(&memory)) : NULL;
    if (files) {
        struct input_options input = {
            .profile = attempt->input.profile, .is_for_umpire = true, .files = files, .games = attempt->input.games};
        copy_statements(&(struct attempt){name, input, .errors = attempt->errors}, NULL, NULL);
        attempt->is_written_wrongly = errors_count(attempt->errors) > 0;
        files_free(files);
    }
    buffer_free(text);
}

void read_and_rewrite_as_log(struct attempt *attempt)
{
    struct buffer text = {0};
    copy_statements(attempt, log_write_statement, &text);
    read_again(attempt, "written.hexlog", &text);
}

void read_and_rewrite_as_xml(struct attempt *attempt)
{
    struct buffer text = {0};
    copy_statements(attempt, xml_write_statement, &text);
    xml_write_end(&text);
    read_again(attempt, "written.xml", &text);
}

void read_as_listing(struct attempt *attempt)
{
    struct listing listing;
    inspect_file(attempt->path, attempt->input, &listing, attempt->errors);
}

void read_sheets(struct attempt *attempt)
{
    struct word_list paths = {files_list(attempt->input.files, attempt->errors->arena, ".")};
    while (paths.words && paths.words[paths.count])
        paths.count++;
    struct replay replay;
    if (paths.count > 0)
        sheets_replay(&replay, paths, NULL, &(struct replay_options){attempt->input}, attempt->errors);
}

void read_profile(struct attempt *attempt)
{
    profile_load(attempt->input.files, attempt->path, attempt->errors);
}

void read_vassal_commands(struct attempt *attempt)
{
    struct vassal_stamp stamp;
    vassal_read_stamp(attempt->input.files, attempt->path, &stamp, attempt->errors);
}

void read_vassal_metadata(struct attempt *attempt)
{
    save_metadata_read(attempt->input.files, attempt->path, attempt->errors->arena);
}

/* It has a cache of its own, since that of the folder would keep every input. */
void read_game_file(struct attempt *attempt)
{
    struct errors *errors = attempt->errors;
    struct replay_options options = {attempt->input};
    if (!(options.input.games = game_cache_create(attempt->input.files)))
        return;
    struct found_game game =
        game_find(options.input.games, (struct game_request){attempt->path, request_position()}, errors);
    const struct game_kind *kind = game.grammar ? game.grammar->kind : NULL;
    const char *starter = kind ? game_starter(kind, path_name(attempt->path), errors->arena) : NULL;
    if (starter) {
        game_file_lint((struct linted_game){kind->file, game.grammar, game.vocabulary},
                       &(struct errors){errors->arena});
        struct replay replay;
        replay_begin(&replay, attempt->path, &options, errors);
        replay_feed(&replay, text_stream_of(starter, (struct position){attempt->path, 1}, errors));
        replay_end(&replay);
    }
    game_cache_free(options.input.games);
}

void read_mapping(struct attempt *attempt)
{
    const struct module *module = module_load(attempt->input.files, attempt->input.vassal.modules, attempt->errors);
    bool is_found = false;
    if (module)
        mapping_load(attempt->input.files, attempt->path, module, attempt->input.games, NULL, &is_found,
                     attempt->errors);
}

void read_module(struct attempt *attempt)
{
    module_load(attempt->input.files, (struct word_list){&attempt->path, 1}, attempt->errors);
}

void read_picture(struct attempt *attempt)
{
    picture_measure(attempt->input.files, &(struct module_picture){attempt->path, "images/box.png"},
                    attempt->errors->arena);
}

void read_module_for_draft(struct attempt *attempt)
{
    static const char *const games[] = {NULL, "napoleon-at-waterloo"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct game_request request = {games[i] ? games[i] : DEFAULT_GAME};
        struct mapping_draft draft = {
            {&attempt->path, 1}, game_find(attempt->input.games, request, attempt->errors).grammar, games[i]};
        if (draft.grammar)
            vassal_draft_mapping(attempt->input.files, &draft, attempt->errors);
        buffer_free(&draft.mapping);
        buffer_free(&draft.table);
    }
}

void read_dialect(struct attempt *attempt)
{
    dialect_load_for_user(attempt->input.files, attempt->path, request_position(), attempt->input.games,
                          attempt->errors);
}

void read_dialect_and_examples(struct attempt *attempt)
{
    verify_dialect(attempt->input.files, attempt->input.games, attempt->path, attempt->errors);
}

/* Gives the one game of a rule set without its base sets, which would take most of the time. */
struct bare_source {
    struct game_source source;
    struct game_source *games;
    const struct vocabulary *original;
    struct vocabulary copy;
};

static struct found_game find_without_base_sets(struct game_source *source, struct game_request request,
                                                struct errors *errors)
{
    static const char *const none[] = {NULL};
    struct bare_source *bare = (struct bare_source *)source;
    struct found_game game = game_find(bare->games, request, errors);
    if (game.vocabulary && !bare->original) {
        bare->original = game.vocabulary;
        bare->copy = *game.vocabulary;
        bare->copy.base_rulesets = none;
    }
    if (game.vocabulary && game.vocabulary == bare->original)
        game.vocabulary = &bare->copy;
    return game;
}

/* The caller frees it. */
static struct ruleset *lint_ruleset(const struct attempt *attempt)
{
    struct errors warnings = {attempt->errors->arena};
    struct allowed_folders allowed = allowed_folders_around(attempt->input.files, warnings.arena, attempt->path, NULL);
    struct bare_source bare = {{find_without_base_sets}, attempt->input.games};
    struct ruleset_request request = {attempt->path, request_position(), &allowed, &bare.source};
    struct ruleset *ruleset = ruleset_lint(request, attempt->errors, &warnings);
    if (ruleset)
        ruleset->vocabulary = ruleset->game.vocabulary = ruleset->game.grammar->kind->vocabulary;
    return ruleset;
}

void read_ruleset(struct attempt *attempt)
{
    ruleset_free(lint_ruleset(attempt));
}

static void play_examples(const struct attempt *attempt, const struct ruleset *ruleset, const struct rule *rule)
{
    struct replay_options options = {attempt->input, attempt->rulesets, ruleset};
    const struct judge *judge = NULL;
    for (const struct xml_element *child = rule->element->first_child; child; child = child->next) {
        if (xml_is(child, "example") && errors_count(attempt->errors) == 0)
            example_play(options, rule, child, &judge, attempt->errors);
    }
}

/* Only of the hex game: the others cannot be played without their base sets. */
void read_ruleset_and_examples(struct attempt *attempt)
{
    struct ruleset *ruleset = lint_ruleset(attempt);
    if (ruleset && text_equal(ruleset->vocabulary->game, DEFAULT_GAME)) {
        for (size_t i = 0; i < ruleset->rule_count; i++) {
            if (ruleset->rules[i].layer == ruleset->top)
                play_examples(attempt, ruleset, &ruleset->rules[i]);
        }
    }
    ruleset_free(ruleset);
}

void read_config(struct attempt *attempt)
{
    struct user_options given = {0};
    struct notices notices = {attempt->errors->arena};
    struct config_finder finder;
    if (!config_begin(attempt->input.files, &finder, &given, &notices, attempt->errors))
        return;
    struct config config = config_find(&finder, attempt->path, false);
    check_options_configure(&(struct check_options){&given}, &config, attempt->rulesets, attempt->errors);
}

void read_rulings(struct attempt *attempt)
{
    const struct rulings *rulings = rulings_load(attempt->input.files, attempt->path, false, attempt->errors);
    if (rulings)
        rulings_report_unused(rulings, &(struct notices){attempt->errors->arena});
}

void read_baseline(struct attempt *attempt)
{
    baseline_load(attempt->input.files, attempt->path, attempt->errors);
}

static bool is_never_series(void *user, const char *folder)
{
    (void)user, (void)folder;
    return false;
}

void read_list_of_paths(struct attempt *attempt)
{
    struct archive archive = {&(struct notices){attempt->errors->arena}, attempt->input, .is_series = is_never_series};
    archive_add_list(&archive, attempt->path, attempt->errors);
}

static void read_to_end(struct files *files, const char *path, struct errors *errors)
{
    struct text_stream *stream = reader_open_stream(files, path, errors);
    while (stream && text_stream_line(stream))
        continue;
    text_stream_close(stream);
}

void read_packed_game(struct attempt *attempt)
{
    read_to_end(attempt->input.files, attempt->path, attempt->errors);
}

void read_packed_folder(struct attempt *attempt)
{
    struct word_list members = zip_contents_of(attempt->input.files, attempt->errors->arena, attempt->path).files;
    for (size_t i = 0; i < members.count; i++)
        read_to_end(attempt->input.files, members.words[i], attempt->errors);
}
