#include "program.h"

#include "base/io/shipped.h"
#include "rules/ruleset.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 32, LONGEST_LINE = 1024, MOST_KEPT = 64 };

int hexlint_main(int count, char **arguments) __asm__("__real_main");
struct ruleset *compile_ruleset(struct ruleset_request request, struct errors *errors) __asm__("__real_ruleset_load");
void free_ruleset(struct ruleset *ruleset) __asm__("__real_ruleset_free");
struct ruleset *load_or_reuse(struct ruleset_request request, struct errors *errors) __asm__("__wrap_ruleset_load");
void free_unless_kept(struct ruleset *ruleset) __asm__("__wrap_ruleset_free");

/* Compiling a shipped rule set takes longer than most games do, so each is kept from one run to the next. */
static struct {
    size_t count;
    const struct shipped_file *files[MOST_KEPT];
    struct ruleset *rulesets[MOST_KEPT];
} kept;

struct ruleset *load_or_reuse(struct ruleset_request request, struct errors *errors)
{
    const struct shipped_file *file = request.language ? NULL : shipped_find("rulesets", request.name);
    for (size_t i = 0; i < kept.count; i++) {
        if (kept.files[i] == file)
            return kept.rulesets[i];
    }
    struct ruleset *ruleset = compile_ruleset(request, errors);
    if (file && ruleset && kept.count < MOST_KEPT) {
        kept.files[kept.count] = file;
        kept.rulesets[kept.count++] = ruleset;
    }
    return ruleset;
}

void free_unless_kept(struct ruleset *ruleset)
{
    for (size_t i = 0; i < kept.count; i++) {
        if (kept.rulesets[i] == ruleset)
            return;
    }
    free_ruleset(ruleset);
}

int program_run(void *unused, const char *line)
{
    (void)unused;
    char text[LONGEST_LINE];
    if (snprintf(text, sizeof text, "hexlint %s", line) >= LONGEST_LINE)
        abort();
    char *words[MOST_WORDS + 1] = {0};
    int count = 0;
    for (char *rest = text; count < MOST_WORDS && (words[count] = text_cut_word(&rest, " "));)
        count++;
    return hexlint_main(count, words);
}
