#include "games/hex/state/tables.h"

#include "record/log_writer.h"

struct amount amount_of(const struct item *item)
{
    return item ? (struct amount){item->number, item->most > item->number ? item->most : item->number}
                : (struct amount){0, AMOUNT_OPEN};
}

const char *amount_spell(struct amount amount, struct arena *arena)
{
    if (amount.most == AMOUNT_OPEN)
        return NULL;
    struct buffer text = {0};
    log_write_amount(&text, amount.least, amount.most);
    return buffer_finish(&text, arena);
}

struct amount amount_add(struct amount left, struct amount right)
{
    int64_t least = (int64_t)left.least + right.least;
    int64_t most = (int64_t)left.most + right.most;
    return (struct amount){least < AMOUNT_OPEN ? (int)least : left.least, most < AMOUNT_OPEN ? (int)most : AMOUNT_OPEN};
}

struct amount amount_subtract(struct amount whole, struct amount part)
{
    int least = whole.least - part.most;
    int most = whole.most == AMOUNT_OPEN ? AMOUNT_OPEN : whole.most - part.least;
    return (struct amount){least > 0 ? least : 0, most > 0 ? most : 0};
}
