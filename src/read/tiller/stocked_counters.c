/* The counters of a save, of which only those are translated that differ from their last statement in the stock. */
#include "base/limits.h"
#include "read/tiller/companions.h"
#include "read/tiller/translate.h"

/* All that translate_counter makes attributes of, besides the member and the profile. */
struct counter_values {
    int facing, strength, fatigue, movement;
    uint32_t flags, unknown_flags;
};

struct stocked_counter {
    uint32_t number;
    bool is_in_stock;
    struct counter_values values;
};

struct stocking {
    const struct ground_keeper *keeper;
    uint32_t number;
};

void begin_stocking(struct tiller_game *game)
{
    const struct read_context *context = game->context;
    const struct scenario *scenario = &game->scenario;
    bool fits = context->ground.stock_unit && companions_hold_members(context, &game->members) &&
                context->companions->stocked.count < LIMIT_UNITS;
    /* Only its statement gets a counter off the map its error. */
    for (size_t i = 0; fits && i < scenario->counter_count; i++)
        fits = map_at(&game->map, (struct map_point){scenario->counters[i].x, scenario->counters[i].y}) != NULL;
    game->stocked = fits ? arena_array(context->errors->arena, scenario->counter_count, sizeof *game->stocked) : NULL;
}

/* By the piece's id. NULL when memory runs out. */
static struct stocked_counter *find_stocked(struct companions *kept, const struct piece *piece)
{
    uint64_t key =
        ((uint64_t)piece->member->number * (LIMIT_UNITS + 1) + (uint64_t)piece->number) * 2 + piece->is_skirmisher;
    size_t count = kept->stocked.count;
    struct stocked_counter *stocked = table_obtain_number(&kept->stocked, kept->arena, key, sizeof *stocked);
    if (stocked && kept->stocked.count > count)
        stocked->number = (uint32_t)count;
    return stocked;
}

static void put_in_stock(void *user, const struct statement *statement)
{
    const struct stocking *stocking = user;
    stocking->keeper->stock_unit(stocking->keeper->user, stocking->number, statement);
}

static bool renew(struct builder *out, const struct tiller_game *game, size_t index, struct stocked_counter *stocked)
{
    const struct piece *piece = &game->pieces[index];
    const struct counter *counter = piece->counter;
    struct counter_values values = {counter->facing,   counter->strength, counter->fatigue,
                                    counter->movement, counter->flags,    piece->unknown_flags};
    if (stocked->is_in_stock && memcmp(&values, &stocked->values, sizeof values) == 0)
        return true;
    struct statement_sink sink = out->sink;
    struct stocking stocking = {&game->context->ground, stocked->number};
    out->sink = (struct statement_sink){put_in_stock, &stocking};
    stocked->is_in_stock = translate_counter(out, game, index);
    stocked->values = values;
    out->sink = sink;
    return stocked->is_in_stock;
}

bool stock_counter(struct builder *out, const struct tiller_game *game, size_t index)
{
    const struct read_context *context = game->context;
    const struct piece *piece = &game->pieces[index];
    const struct piece *parent = piece_parent(piece);
    const struct counter *counter = piece->counter;
    struct stocked_counter *stocked = find_stocked(context->companions, piece);
    if (!stocked)
        return errors_out_of_memory(context->errors);
    if (!renew(out, game, index, stocked))
        return false;
    game->stocked[index] = (struct stocked_unit){
        stocked->number, parent ? (int)(parent - game->pieces) : -1, counter->x, counter->y, counter->arrival > 0,
        piece->id,       tiller_position(game, counter->at)};
    if (index + 1 == game->scenario.counter_count && errors_count(context->errors) == 0)
        context->ground.declare_stocked(context->ground.user, game->stocked, index + 1);
    return true;
}
