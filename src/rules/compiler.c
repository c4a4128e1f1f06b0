#include "rules/compiler.h"

doubt compiler_add_doubt(struct compiler *compiler, const struct message *what)
{
    struct message_list *doubts = &compiler->ruleset->doubts;
    message_list_add(doubts, compiler->arena, what);
    return compiler->arena->failed ? DOUBT_NO_NUMBER : DOUBT_OF_RULE_SET + (doubt)doubts->count - 1;
}

/* The name of a duty stands for the triggers at which it falls due. */
static uint64_t triggers_of_word(const struct ruleset *ruleset, const char *name)
{
    int trigger = text_index(ruleset->vocabulary->triggers, name);
    const struct definition *duty = trigger < 0 ? table_find(&ruleset->names, name) : NULL;
    uint64_t triggers = trigger < 0 ? 0 : UINT64_C(1) << trigger;
    for (; duty; duty = duty->namesake)
        triggers |= duty->due_triggers;
    return triggers;
}

uint64_t compiler_triggers(struct compiler *compiler, struct xml_text names)
{
    const char *const *known = compiler->ruleset->vocabulary->triggers;
    char *copy = names.text ? arena_text(compiler->arena, names.text) : NULL;
    char *rest = copy;
    uint64_t triggers = 0;
    for (const char *name; rest && (name = text_cut_word(&rest, " ,"));) {
        uint64_t named = triggers_of_word(compiler->ruleset, name);
        if (named == 0) {
            xml_error_not_among(compiler->errors, xml_text_from(names, (size_t)(name - copy)), MSG("trigger"), name,
                                known);
            return 0;
        }
        triggers |= named;
    }
    if (copy && triggers == 0)
        compiler_error(compiler, names, MSG("name an occasion that \"hexlint rules --reference\" lists"),
                       MSG("no trigger is named here"));
    return triggers;
}

bool compiler_flag(struct compiler *compiler, const struct xml_element *element, const char *name)
{
    static const char *const answers[] = {"no", "yes", NULL};
    struct xml_text value = xml_attribute(element, name);
    int answer = value.text ? text_index(answers, value.text) : 0;
    if (answer < 0)
        xml_error_not_among(compiler->errors, value, MSG("answer"), value.text, answers);
    return answer == 1;
}

bool compiler_error(struct compiler *compiler, struct xml_text at, const struct message *hint,
                    const struct message *message)
{
    xml_error(compiler->errors, at, message);
    compiler->faults++;
    return errors_hint(compiler->errors, hint);
}

bool compiler_warn(struct compiler *compiler, struct xml_text at, const struct message *hint,
                   const struct message *message)
{
    if (!compiler->warnings || at.source != compiler->ruleset->top->root->tag.source)
        return false;
    xml_error(compiler->warnings, at, message);
    return errors_hint(compiler->warnings, hint);
}

bool compiler_spend(struct compiler *compiler, struct xml_text at, size_t bytes)
{
    static const struct message hint = {N_("say what is repeated once, in a <define> or <table>, or split the set")};
    if (compiler_has_stopped(compiler))
        return false;
    compiler->text_bytes += bytes;
    if (compiler->text_bytes > LIMIT_CONDITION_BYTES)
        compiler_error(compiler, at, &hint,
                       MSG("with %s, the conditions and messages pass the limit of %d MiB", compiler->owner,
                           LIMIT_CONDITION_BYTES >> 20));
    else if (compiler->arena->held > LIMIT_RULESET_BYTES)
        compiler_error(compiler, at, &hint,
                       MSG("with %s, the rule set passes the limit of %d MiB of memory", compiler->owner,
                           LIMIT_RULESET_BYTES >> 20));
    else
        return true;
    compiler->is_exhausted = true;
    return false;
}

bool compiler_has_stopped(const struct compiler *compiler)
{
    return compiler->is_exhausted || errors_are_full(compiler->errors);
}

size_t compiler_faults(const struct compiler *compiler)
{
    return compiler->faults + errors_count(compiler->errors);
}
