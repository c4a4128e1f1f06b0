#include "hexlint.h"

#include "base/io/shipped.h"
#include "report/rulebook/reference.h"
#include "report/rulebook/rulebook.h"
#include "report/rulebook/rulebook_diff.h"

/* Only the set-up is read: it names the rule set and holds the agreement. */
static bool read_game(struct run_context *run, const char *path, const struct rule_choices *choices,
                      struct book_request *book)
{
    struct replay_options options = {book->input, &run->rulesets,      book->ruleset,
                                     *choices,    .stops_early = true, .last_turn = -1};
    struct replay replay;
    replay_file(&replay, path, &options, run->errors);
    if (!replay.kind)
        errors_hint(run->errors, MSG("this argument is a game; a rule set is named with --ruleset"));
    if (!replay.judge)
        return false;
    book->ruleset = judge_ruleset(replay.judge);
    book->choices = judge_choices(replay.judge);
    return true;
}

void hexlint_write_rules(struct run_context *run, const struct rules_request *request, struct page *out)
{
    const struct user_options *options = &request->options;
    struct rule_choices choices;
    struct bound_choices bound;
    struct book_request book = {NULL, &bound, .rulesets = &run->rulesets, request->format == RULES_HTML,
                                request->pictures};
    if (!user_rule_choices(options, &choices, run->errors) ||
        !user_input_options(run->files, run->games, options, false, &book.input, run->errors))
        return;
    if ((options->ruleset || !request->game) &&
        !(book.ruleset = user_ruleset(&run->rulesets, options->ruleset, run->errors)))
        return;
    if (request->game ? !read_game(run, request->game, &choices, &book)
                      : !choices_bind(book.ruleset, &choices, &bound, request_position(), run->errors))
        return;
    if (request->format == RULES_TEXT)
        rulebook_write_text(out, book.ruleset, book.choices);
    else if (request->format == RULES_JSON)
        rulebook_write_json(&out->text, book.ruleset, book.choices);
    else
        book_print(&out->text, &book, run->errors);
}

void hexlint_compare_rules(struct run_context *run, const char *const names[2], bool wants_json, struct page *out)
{
    const struct ruleset *left = user_ruleset(&run->rulesets, names[0], run->errors);
    const struct ruleset *right = user_ruleset(&run->rulesets, names[1], run->errors);
    if (!left || !right)
        return;
    if (left->vocabulary != right->vocabulary)
        request_fail(run->errors, MSG("these rule sets are for different kinds of game: %s and %s",
                                      left->vocabulary->game, right->vocabulary->game));
    else if (wants_json)
        diff_write_json(&out->text, compare_rulesets(left, right, run->errors->arena), names);
    else
        diff_write_text(out, compare_rulesets(left, right, run->errors->arena), names);
}

static void add_terms(struct run_context *run, const char *name, const struct vocabulary *vocabulary,
                      struct buffer *out)
{
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&run->rulesets, name, run->errors);
    if (ruleset && ruleset->vocabulary == vocabulary)
        reference_write_terms(out, ruleset, ruleset->top);
}

static void add_shipped_terms(struct run_context *run, const struct vocabulary *vocabulary, struct buffer *out)
{
    for (const char *const *base = vocabulary->base_rulesets; *base; base++)
        add_terms(run, *base, vocabulary, out);
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, "rulesets") == 0 && text_index(vocabulary->base_rulesets, file->name) < 0)
            add_terms(run, file->name, vocabulary, out);
    }
}

void hexlint_write_reference(struct run_context *run, const char *name, struct buffer *out)
{
    const struct ruleset *ruleset = user_ruleset(&run->rulesets, name, run->errors);
    if (!ruleset)
        return;
    const struct game_kind *kind = ruleset->game.grammar->kind;
    reference_write_game(out, ruleset->words, kind, name ? name : ruleset->top->name);
    if (kind->is_shipped)
        add_shipped_terms(run, kind->vocabulary, out);
    for (size_t i = 0; i < ruleset->layer_count; i++) {
        if (!kind->is_shipped || shipped_name_is_path(ruleset->layers[i]->identity))
            reference_write_terms(out, ruleset, ruleset->layers[i]);
    }
    if (text_ends_with(buffer_text(out), "\n\n"))
        buffer_truncate(out, out->length - 1);
}

void hexlint_explain(struct run_context *run, const char *name, const char *word, bool is_in_full, struct page *out)
{
    struct suggestion wanted = {.typed = rulebook_without_section_sign(word)};
    const struct ruleset *ruleset = user_ruleset(&run->rulesets, name, run->errors);
    if (!ruleset)
        return;
    const struct rule *rule = ruleset_find_rule(ruleset, &wanted);
    struct message_list others = {0};
    for (const struct ruleset *const *next = rule || name ? NULL
                                                          : ruleset_cache_load_shipped(&run->rulesets, run->errors);
         next && *next; next++) {
        const struct rule *found = ruleset_find_rule(*next, &wanted);
        if (found && !rule) {
            ruleset = *next;
            rule = found;
        } else if (found && found->layer == (*next)->top && !text_same(found->layer->name, rule->layer->name)) {
            message_list_add(&others, run->errors->arena, MSG_TEXT(found->layer->name));
        }
    }
    if (rule)
        rulebook_explain(out, ruleset, rule, is_in_full);
    else
        errors_add_unknown(run->errors, request_position(), MSG("rule"), wanted);
    if (others.count > 0)
        page_write(
            out, "\n%s\n",
            MSG("Other rule sets have such a rule too: %s. Choose one with --ruleset.", MSG_JOINED(others, ", ")));
}
