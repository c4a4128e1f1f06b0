#include "archive/options/user_options.h"

#include "base/io/decoder.h"
#include "base/io/files.h"
#include "base/io/shipped.h"
#include "base/text/typed_word.h"
#include "games/game_cache.h"
#include "read/dialect/dialect.h"
#include "read/tiller/profile.h"

enum { USUAL_SIGHT = 20 };

static bool load_dialect(const struct user_options *options, struct input_options *input, struct errors *errors)
{
    input->free_text = (struct free_text_options){.setup = options->setup, .lists_unmatched = options->lists_unmatched};
    if (!options->dialect)
        return !options->setup || request_fail(errors, MSG("--setup goes with --dialect"));
    /* The user named the set-up, so it may read its own map wherever the text lies. */
    if (options->setup && !input->game_folder)
        input->game_folder = game_folder_of(input->files, errors->arena, options->setup);
    input->free_text.dialect =
        dialect_load_for_user(input->files, options->dialect, request_position(), input->games, errors);
    return input->free_text.dialect != NULL;
}

bool user_input_options(struct files *files, struct game_source *games, const struct user_options *options,
                        bool may_get_side, struct input_options *input, struct errors *errors)
{
    *input = (struct input_options){
        options->game_folder,   NULL,           options->side, options->sight != 0 ? options->sight : USUAL_SIGHT,
        options->is_for_umpire, .files = files, .games = games};
    if (input->side && input->is_for_umpire)
        return request_fail(errors, MSG("give --side or --umpire, not both"));
    if (options->sight != 0 && ((!input->side && !may_get_side) || input->sight < 1 || input->sight > LIMIT_MAP_SIDE))
        return request_fail(errors,
                            MSG("--sight takes a number of hexes from 1 to %d, and goes with --side", LIMIT_MAP_SIDE));
    if (input->game_folder && files_kind(files, input->game_folder) != FILE_FOLDER)
        return request_fail(errors, MSG("--game-dir: there is no folder \"%s\"", input->game_folder));
    input->encoding = options->encoding;
    if (input->encoding && !decoder_knows(input->encoding))
        return request_fail(errors, MSG("the encoding \"%s\" is not known; give a name such as windows-1252 or utf-16",
                                        input->encoding));
    input->vassal =
        (struct vassal_options){options->modules, options->mapping, options->terrains, options->kept_terrains};
    input->profile = profile_load(files, options->profile, errors);
    return input->profile != NULL && load_dialect(options, input, errors);
}

static bool split_at_commas(struct word_list values, const char *option, struct word_list *words, struct errors *errors)
{
    for (size_t i = 0; i < values.count; i++) {
        char *rest = arena_text(errors->arena, values.words[i]);
        for (const char *word; rest && (word = text_cut_word(&rest, ", "));)
            word_list_add(words, errors->arena, word);
    }
    if (values.count > 0 && words->count == 0)
        return request_fail(errors, MSG("--%s names no rule", option));
    return !errors->arena->failed;
}

bool user_rule_choices(const struct user_options *options, struct rule_choices *choices, struct errors *errors)
{
    *choices = (struct rule_choices){.settings = options->settings};
    return split_at_commas(options->select, "select", &choices->select, errors) &&
           split_at_commas(options->ignore, "ignore", &choices->ignore, errors);
}

const char *user_ruleset_name(struct files *files, struct arena *arena, const char *typed)
{
    return shipped_find("rulesets", typed) || files_kind(files, typed) == FILE_REGULAR
               ? typed
               : typed_word_in_english(arena, "ruleset", typed);
}

/* A game stands for the rule set that its file names. */
static const struct ruleset *load_of_game(struct ruleset_cache *rulesets, const char *name, struct errors *errors)
{
    struct found_game game = game_find(rulesets->games, (struct game_request){name, request_position()}, errors);
    struct allowed_folders allowed = {rulesets->files};
    if (game.path)
        allowed = allowed_folders_around(rulesets->files, errors->arena, game.path, NULL);
    const struct ruleset *ruleset = game.grammar ? ruleset_cache_load_of_game(rulesets, game, &allowed, errors) : NULL;
    if (!ruleset || ruleset->vocabulary == game.vocabulary)
        return ruleset;
    errors_add(errors, (struct position){.file = name},
               MSG("the rule set \"%s\" is for another kind of game", ruleset->top->name));
    return NULL;
}

const struct ruleset *user_ruleset(struct ruleset_cache *rulesets, const char *typed, struct errors *errors)
{
    if (!typed || (shipped_name_is_path(typed) && game_file_is_named(rulesets->files, typed)))
        return load_of_game(rulesets, typed ? typed : DEFAULT_GAME, errors);
    return ruleset_cache_load_for_user(rulesets, user_ruleset_name(rulesets->files, errors->arena, typed), errors);
}

const struct message *umpire_warning(bool is_for_umpire)
{
    static const struct message warning = {
        N_("This is for the umpire and shows both armies. Keep it from the players while the game runs.")};
    return is_for_umpire ? &warning : NULL;
}
