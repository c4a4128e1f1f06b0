#include "games/file/lint.h"

#include "base/io/shipped.h"
#include "rules/syntax/lexer.h"

static void warn(struct errors *warnings, struct xml_text at, const struct message *message, const struct message *hint)
{
    xml_error(warnings, at, message);
    errors_hint(warnings, hint);
}

static void lint_root(struct linted_game game, struct errors *warnings)
{
    const struct game_file *file = game.file;
    const struct xml_element *root = file->layers[file->layer_count - 1];
    if (!game.is_shipped && shipped_find(SHIPPED_GAMES, file->name))
        warn(warnings, xml_attribute(root, "name"), MSG("hexlint ships a game that is called \"%s\" too", file->name),
             MSG("choose another name, since \"game %s\" in a record means the shipped one", file->name));
    if (!file->ruleset.text)
        warn(warnings, root->tag, MSG("the game names no rule set, so a record of it cannot pass without --ruleset"),
             MSG("add %s=\"...\" to this tag", "ruleset"));
}

/* A board may add words to a choice or number the types anew, but it keeps the words themselves. */
static bool is_taken_by_field(const struct grammar *grammar, const struct game_type *type)
{
    for (const struct verb *verb = grammar->verbs; verb->name; verb++) {
        for (size_t i = 0; i < verb_field_count(verb); i++) {
            if (verb->fields[i].choices && verb->fields[i].choices[0] == type->choices[0])
                return true;
        }
    }
    return false;
}

static bool is_given_by_fact(const struct vocabulary *vocabulary, const char *type_name)
{
    for (const struct fact *const *group = vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            int type = fact->type % TYPE_LIST;
            if (type >= TYPE_FIRST_GAME && text_same(vocabulary->types[type - TYPE_FIRST_GAME].name, type_name))
                return true;
        }
    }
    return false;
}

static bool is_named_by_rules(const struct ruleset *ruleset, const struct game_type *type)
{
    static const char separators[] = " \t\n\"'<>=()[]{},:.|";
    for (size_t i = 0; ruleset && i < ruleset->layer_count; i++) {
        const char *text = ruleset->layers[i]->root->tag.source->text;
        if (ruleset->layers[i]->is_base && ruleset->layers[i] != ruleset->top)
            continue;
        bool is_named = text_has_word(text, type->name, separators);
        for (const char *const *option = type->choices; *option && !is_named; option++)
            is_named = text_has_word(text, *option, separators);
        if (is_named)
            return true;
    }
    return false;
}

static void lint_choice(struct linted_game game, const struct declared_type *declared, struct errors *warnings)
{
    const struct game_type *type = &declared->type;
    if (!is_taken_by_field(game.grammar, type) && !is_given_by_fact(game.vocabulary, type->name) &&
        !is_named_by_rules(game.ruleset, type))
        warn(warnings, declared->element->tag, MSG("the choice \"%s\" is never used", type->name),
             MSG("give it as the type of an attribute or a field, or take it out"));
    if (text_index(type->choices, "unknown") >= 0)
        warn(warnings, declared->element->tag,
             MSG("rules take the option \"unknown\" of \"%s\" for a known value", type->name),
             MSG("take it out, and write \"%s or unknown\" as the type of the field", type->name));
    if (text_index(type->choices, "none") >= 0)
        warn(warnings, declared->element->tag,
             MSG("in a rule, none without quotes means no value, and not the option of \"%s\"", type->name),
             MSG("give the option another name"));
}

static size_t count_namesakes(const struct vocabulary *vocabulary, const char *name, const char *owner)
{
    size_t count = 0;
    for (const struct fact *const *group = vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            int first = fact->parameters[0];
            bool has_owner = first >= TYPE_FIRST_GAME && first < TYPE_LIST && owner &&
                             text_same(vocabulary->types[first - TYPE_FIRST_GAME].name, owner);
            count += text_same(fact->name, name) && !fact->parameters[1] && (owner ? has_owner : !first);
        }
    }
    return count;
}

static bool can_be_named(const char *name, bool has_owner)
{
    return !strchr(name, '-') && (has_owner || !token_is_keyword(lexer_token(name)));
}

static void lint_attribute(struct linted_game game, const struct declared_attribute *attribute, struct errors *warnings)
{
    struct xml_text name = xml_attribute(attribute->element, "name");
    const struct declared_type *owner = game_file_type(game.file, attribute->owner);
    if (!can_be_named(name.text, owner != NULL))
        warn(warnings, name, MSG("a rule cannot name the attribute \"%s\"", name.text),
             MSG("choose a name without \"-\" that is no word of the rule language"));
    else if (count_namesakes(game.vocabulary, name.text, owner ? owner->type.name : NULL) > 1)
        warn(warnings, name, MSG("the board has a fact \"%s\" too, and rules see only one of the two", name.text),
             MSG("\"hexlint rules --reference\" lists the names that are taken"));
}

/* A log has only blanks between its plain arguments. */
static bool may_swallow(const struct field *field, const struct field *next)
{
    bool takes_any_word = field->type == FIELD_WORD || field->type == FIELD_CHOICE;
    if (field->style & FIELD_LIST)
        return field->type != FIELD_UNIT && (takes_any_word || field->type == next->type);
    return (field->style & FIELD_OPTIONAL) && field->type != FIELD_DATE && !(next->style & FIELD_OPTIONAL);
}

static void lint_verb(struct linted_game game, const struct declared_verb *verb, struct errors *warnings)
{
    for (size_t i = 0; i < verb->field_count; i++) {
        const struct declared_field *field = &verb->fields[i];
        if (!can_be_named(field->name.text, false) && count_namesakes(game.vocabulary, field->name.text, NULL) > 0)
            warn(warnings, field->name, MSG("a rule cannot name the field \"%s\"", field->name.text),
                 MSG("choose a name without \"-\" that is no word of the rule language"));
    }
    for (size_t i = 1; i < verb->field_count && !(verb->verb.fields[i].style & FIELD_KEYED); i++) {
        const struct field *field = &verb->verb.fields[i];
        if (may_swallow(field - 1, field))
            warn(warnings, verb->fields[i].name,
                 MSG("in a log, \"%s\" would be read as part of \"%s\"", field->name, field[-1].name),
                 MSG("put a list or an optional field last, or move one of the two to \"keys\""));
    }
}

void game_file_lint(struct linted_game game, struct errors *warnings)
{
    const struct game_file *file = game.file;
    lint_root(game, warnings);
    for (size_t i = 0; i < file->type_count; i++) {
        if (file->types[i].type.choices && game_file_owns(file, file->types[i].element))
            lint_choice(game, &file->types[i], warnings);
    }
    for (size_t i = 0; i < file->attribute_count; i++) {
        if (game_file_owns(file, file->attributes[i].element))
            lint_attribute(game, &file->attributes[i], warnings);
    }
    for (size_t i = 0; i < file->verb_count; i++) {
        if (game_file_owns(file, file->verbs[i].element))
            lint_verb(game, &file->verbs[i], warnings);
    }
}
