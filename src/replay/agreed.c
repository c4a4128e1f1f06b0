#include "replay/agreed.h"

bool agreed_is_stated_by(const struct statement *statement)
{
    return statement_is(statement, COMMON_AGREE) || statement_is(statement, COMMON_WAIVE) ||
           statement_is(statement, COMMON_ADOPT);
}

static bool keep_point(struct agreement *agreement, struct agreed_point point, struct errors *errors)
{
    if (agreement->count == LIMIT_RULES)
        return errors_add(errors, point.at, MSG("the agreement has more than the limit of %d points", LIMIT_RULES));
    return choices_add_point(agreement, point, errors->arena);
}

bool agreed_take(struct agreement *agreement, enum point_kind kind, const struct statement *statement,
                 struct errors *errors)
{
    struct arena *arena = errors->arena;
    const struct argument *names = statement_argument(statement, kind == POINT_AGREE ? "setting" : "rules");
    struct agreed_point point = {
        kind, .value = kind == POINT_AGREE ? arena_text(arena, statement_item(statement, "value")->text) : NULL,
        .source_line = statement->source_line ? arena_text(arena, statement->source_line) : NULL};
    const char *file = arena_text(arena, statement->at.file);
    for (size_t i = 0; i < names->count; i++) {
        point.at = statement_position(statement, &names->items[i]);
        point.at.file = file;
        /* Commas may stand between rules, as they do on the command line. */
        char *rest = arena_text(arena, names->items[i].text);
        while (rest && (point.name = text_cut_word(&rest, ","))) {
            if (!keep_point(agreement, point, errors))
                return false;
        }
    }
    return !arena->failed;
}
