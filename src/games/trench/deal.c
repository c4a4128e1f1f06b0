/* The deal: a post for each defender and an entry for each aircraft, by the rule set's odds. */
#include "games/trench/assault.h"

#include <inttypes.h>
#include <stdio.h>

/* One kind of thing that is dealt. */
struct dealt_kind {
    enum purpose purpose;
    const char *odds;  /* the rule set's table of weights */
    const char *limit; /* its setting for the number of choices; NULL if the game knows that */
    const char *what;
};

static const struct dealt_kind sectors = {PURPOSE_SECTOR, "sector_odds", NULL, N_IN("book", "sector")};
static const struct dealt_kind lines = {PURPOSE_LINE, "line_odds", NULL, N_IN("book", "line")};
static const struct dealt_kind strengths = {PURPOSE_STRENGTH, "strength_odds", "strength_levels",
                                            N_IN("book", "strength")};
static const struct dealt_kind entries = {PURPOSE_ENTRY, "entry_odds", "last_entry", N_IN("book", "entry period")};

/* 0 after an error. */
static int count_choices(struct assault *assault, const struct dealt_kind *kind)
{
    struct journal *journal = &assault->journal;
    int count = kind == &sectors ? trench_sector_count(assault) : DEALT_LINES;
    if (!kind->limit || (value_as_int(journal_ask(journal, kind->limit, TYPE_NUMBER, NULL), &count) && count >= 1 &&
                         count <= LIMIT_DEALT_CHOICES))
        return count;
    errors_add(journal->errors, assault->deal.at,
               MSG("the deal needs the setting \"%s\", a whole number from 1 to %d", kind->limit, LIMIT_DEALT_CHOICES));
    errors_hint(journal->errors,
                MSG("the rule book gives none; add a line such as \"agree %s 3\" to the roster", kind->limit));
    return 0;
}

/* Leaves what the roster has fixed. */
static bool deal_one(struct assault *assault, const struct unit *unit, const struct dealt_kind *kind, int *dealt)
{
    struct journal *journal = &assault->journal;
    if (*dealt)
        return true;
    uint32_t weights[LIMIT_DEALT_CHOICES];
    int count = count_choices(assault, kind);
    for (int i = 0; i < count; i++) {
        struct question question = {
            kind->odds,
            TYPE_NUMBER,
            {TYPE_ARM, kind == &lines ? TYPE_LINE : TYPE_NUMBER},
            {get_value(unit, UNIT_ARM), kind == &lines ? value_choice(i) : value_number(i + 1)}};
        struct value answer;
        int weight = 0;
        if (!judge_ask(journal->judge, &question, &answer) || !value_as_int(answer, &weight) || weight < 0)
            return errors_add(journal->errors, assault->deal.at,
                              MSG("\"%s\" must give a whole number, 0 or more, for %s and every %s", kind->odds,
                                  choice_word(journal, TYPE_ARM, get_choice(unit, UNIT_ARM)),
                                  MSG_WORD("book", kind->what)));
        weights[i] = (uint32_t)weight;
    }
    *dealt = trench_pick((struct draw){assault->deal.seed, kind->purpose, get_number(unit, UNIT_DEALT_NUMBER)}, weights,
                         (size_t)count);
    if (!*dealt && count > 0)
        errors_add(journal->errors, assault->deal.at,
                   MSG("\"%s\" leaves no %s for %s", kind->odds, MSG_WORD("book", kind->what), unit->thing.id));
    return *dealt != 0;
}

static bool deal_unit(struct assault *assault, struct unit *unit)
{
    struct post *post = &unit->dealt;
    *post = unit->stated;
    if (get_choice(unit, UNIT_ARM) == ARM_AIRCRAFT)
        return deal_one(assault, unit, &entries, &post->entry);
    return deal_one(assault, unit, &sectors, &post->sector) &&
           (get_choice(unit, UNIT_ARM) == ARM_OFF_TABLE ||
            (deal_one(assault, unit, &lines, &post->line) && deal_one(assault, unit, &strengths, &post->strength)));
}

static uint64_t seal_unit(uint64_t seal, const struct unit *unit)
{
    const int words[] = {get_truth(unit, UNIT_DEFENDS), get_choice(unit, UNIT_ARM), get_choice(unit, UNIT_QUALITY),
                         get_truth(unit, UNIT_DIRECT),  unit->dealt.sector,         unit->dealt.line,
                         unit->dealt.strength,          unit->dealt.entry};
    /* Not by the locale, which differs between platforms. */
    for (const unsigned char *byte = (const unsigned char *)unit->thing.id; *byte; byte++)
        seal = trench_mix(seal, *byte >= 'A' && *byte <= 'Z' ? *byte - 'A' + (uint64_t)'a' : *byte);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        seal = trench_mix(seal, (uint64_t)words[i]);
    return seal;
}

bool trench_deal(struct assault *assault)
{
    struct deal *deal = &assault->deal;
    uint64_t seal =
        trench_mix(trench_draw((struct draw){deal->seed, PURPOSE_SEAL}), (uint64_t)trench_sector_count(assault));
    for (struct unit *unit = things_first(&assault->journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (!get_number(unit, UNIT_DEALT_NUMBER))
            continue;
        if (!deal_unit(assault, unit))
            return false;
        seal = seal_unit(seal, unit);
    }
    (void)snprintf(deal->true_seal, sizeof deal->true_seal, "%016" PRIx64, seal);
    set_truth(assault, GAME_SEAL_FITS, !deal->seal || text_same(deal->seal, deal->true_seal));
    return true;
}
