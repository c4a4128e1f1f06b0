/* <lock>: what a set fixes for the sets that extend it, and for the players. */
#include "rules/compile/stages.h"

void apply_locks(struct compiler *compiler, const struct layer *layer, lock_function *apply)
{
    size_t count = 0;
    for (const struct xml_element *lock = layer->root->first_child; lock && !compiler_has_stopped(compiler);
         lock = lock->next) {
        if (!xml_is(lock, "lock"))
            continue;
        if (++count > LIMIT_RULES) {
            compiler_error(compiler, lock->tag, MSG("\"*\" locks all rules or all settings"),
                           MSG("more than the limit of %d locks", LIMIT_RULES));
            return;
        }
        apply(compiler, lock, layer);
    }
}

bool may_change(struct compiler *compiler, const struct layer *locked_by, const struct layer *layer, struct xml_text at)
{
    return !locked_by || locked_by == layer ||
           compiler_error(compiler, at, MSG("leave it as it is, or extend a set that does not lock it"),
                          MSG("the rule set \"%s\" locks \"%s\"", locked_by->name, at.text));
}
