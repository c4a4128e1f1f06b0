/* Lints a game file, and finds the rule set that is to be verified after it. */
#include "replay/uses/verify.h"

#include "base/io/shipped.h"
#include "games/file/lint.h"

/* NULL if it has none, and after an error. */
static const char *locate_ruleset(struct files *files, struct found_game game, struct errors *errors)
{
    struct xml_text name = game.grammar->kind->file->ruleset;
    if (!name.text || shipped_find("rulesets", name.text))
        return name.text;
    struct position at = xml_position(name);
    size_t first_error = errors->count;
    const char *path = NULL;
    if (shipped_name_is_path(name.text)) {
        at.file = game.path ? game.path : at.file;
        struct allowed_folders allowed = allowed_folders_around(files, errors->arena, at.file, NULL);
        path = locate_file(&allowed, (struct wanted_file){name.text, MSG("rule set"), NULL, at}, errors);
    } else {
        shipped_report_unknown(errors, at, "rulesets", MSG("rule set"), name.text);
    }
    xml_show_line(errors, first_error, name);
    return path;
}

struct game_verification verify_game(struct ruleset_cache *rulesets, const char *name, struct errors *errors,
                                     struct errors *warnings)
{
    struct found_game game = game_find(rulesets->games, (struct game_request){name, request_position()}, errors);
    if (!game.grammar)
        return (struct game_verification){0};
    const struct game_kind *kind = game.grammar->kind;
    const char *ruleset_name = locate_ruleset(rulesets->files, game, errors);
    /* Its errors are told when it is verified itself. */
    struct errors unheard = {errors->arena};
    struct allowed_folders allowed;
    struct ruleset *ruleset =
        ruleset_name ? ruleset_lint(ruleset_cache_request_for_user(rulesets, ruleset_name, &allowed, errors->arena),
                                    &unheard, &(struct errors){errors->arena})
                     : NULL;
    if (ruleset && ruleset->vocabulary != game.vocabulary) {
        xml_error(errors, kind->file->ruleset,
                  MSG("the rule set \"%s\" is for another kind of game", ruleset->top->name));
        errors_hint(errors, MSG("give its <ruleset> the attribute game=\"%s\"",
                                game.path ? path_name(game.path) : game.grammar->game));
    }
    game_file_lint((struct linted_game){kind->file, game.grammar, game.vocabulary, ruleset, kind->is_shipped},
                   warnings);
    ruleset_free(ruleset);
    return (struct game_verification){kind->file, errors_count(errors) == 0 ? ruleset_name : NULL};
}
