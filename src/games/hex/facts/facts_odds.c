/* The columns of a table of combat results, in a game whose choice "odds" has options such as 1:2 and 3:1. */
#include "games/hex/facts/facts.h"
#include "rules/eval/number.h"

static bool read_ratio(const char *option, struct fraction *ratio, struct arena *arena)
{
    char *rest = arena_text(arena, option);
    const char *left = rest ? text_cut_word(&rest, ":") : NULL;
    const char *right = left ? text_cut_word(&rest, "") : NULL;
    int attack = 0;
    int defence = 0;
    struct value value;
    if (!right || !text_to_int(left, 1, LIMIT_NUMBER, &attack) || !text_to_int(right, 1, LIMIT_NUMBER, &defence) ||
        !number_from_fraction(attack, defence, &value))
        return false;
    *ratio = value.least;
    return true;
}

const struct fraction *odds_read(const char *const *options, struct arena *arena)
{
    size_t count = 0;
    while (options[count])
        count++;
    struct fraction *ratios = arena_array(arena, count + 1, sizeof *ratios);
    for (size_t i = 0; ratios && i < count; i++) {
        if (!read_ratio(options[i], &ratios[i], arena))
            return NULL;
    }
    return count > 0 ? ratios : NULL;
}

/* There is at least one. */
static int count_columns(const struct fraction *odds)
{
    int count = 1;
    while (odds[count].denominator != 0)
        count++;
    return count;
}

static struct value odds_of(struct query *query, const struct value *arguments)
{
    const struct fraction *odds = tables_of(query)->form->odds;
    int lowest = 0;
    int best = UNSTATED;
    for (int i = 0; odds[i].denominator != 0; i++) {
        struct value needed = number_multiply(number_of_fraction(odds[i]), arguments[1]);
        if (needed.missing)
            return (struct value){.choices = UINT64_MAX, .missing = needed.missing};
        if (value_is_true(number_is_at_most(needed, arguments[0])) &&
            (best == UNSTATED || fraction_is_less(odds[best], odds[i])))
            best = i;
        lowest = fraction_is_less(odds[i], odds[lowest]) ? i : lowest;
    }
    return value_choice(best == UNSTATED ? lowest : best);
}

static struct value shifted(struct query *query, const struct value *arguments)
{
    int count = count_columns(tables_of(query)->form->odds);
    int64_t place =
        (int64_t)choice_of(arguments[0], count) + arguments[1].least.numerator / arguments[1].least.denominator;
    return value_choice(place < 0 ? 0 : place >= count ? count - 1 : (int)place);
}

static struct value ratio(struct query *query, const struct value *arguments)
{
    const struct fraction *odds = tables_of(query)->form->odds;
    return number_of_fraction(odds[choice_of(arguments[0], count_columns(odds))]);
}

/* clang-format off */
const struct fact odds_facts[] = {
    {"odds_of", odds_of, TYPE_OF_ODDS, {TYPE_NUMBER, TYPE_NUMBER},
     .about = N_("The best odds that an attack of the first strength reaches against the second, or else the worst that "
                 "there are. So it is rounded for the defender.")},
    {"shifted", shifted, TYPE_OF_ODDS, {TYPE_OF_ODDS, TYPE_NUMBER},
     .about = N_("The odds so many columns to the right, or to the left for less than 0. They stop at the first and the last.")},
    {"ratio", ratio, TYPE_NUMBER, {TYPE_OF_ODDS},
     .about = N_("The odds as a number, to compare them: 1 1/2 for 3:2.")},
    {0},
};
/* clang-format on */
