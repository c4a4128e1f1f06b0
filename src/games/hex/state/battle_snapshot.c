/* All that the steps between saves can change in a game. The map, its areas and the sides come from the first save. */
#include "games/hex/state/battle.h"
#include "store/store_snapshot.h"

static void transfer_list(struct snapshot *snapshot, struct index_list *list)
{
    size_t count = snapshot_number(snapshot, list->count);
    list->count = snapshot->is_reading ? 0 : count;
    for (size_t i = 0; i < count && !snapshot->has_run_short; i++) {
        uint32_t item = snapshot->is_reading ? 0 : list->items[i];
        SNAPSHOT(snapshot, item);
        if (snapshot->is_reading)
            index_list_add(list, snapshot->arena, item);
    }
}

/* False after an error. */
static bool transfer_unit(struct snapshot *snapshot, struct battle *battle, uint32_t unit)
{
    struct roster *roster = &battle->roster;
    struct unit_record record = unit < roster->count ? roster->units[unit] : (struct unit_record){0};
    struct item id = {.text = record.id};
    struct item name = {.text = column_text(battle->tables->name, unit)};
    snapshot_text(snapshot, &id.text);
    snapshot_text(snapshot, &name.text);
    snapshot_position(snapshot, &record.declared_at);
    SNAPSHOT(snapshot, record.left_in_doubt);
    SNAPSHOT(snapshot, record.is_on_the_move);
    SNAPSHOT(snapshot, record.is_active);
    SNAPSHOT(snapshot, record.was_given_move);
    snapshot_message(snapshot, &record.evidence);
    snapshot_position(snapshot, &record.last_order);
    if (snapshot->has_run_short)
        return false;
    if (unit == roster->count &&
        (unit == battle->unseen_unit
             ? roster_add_unlisted(roster, id.text, record.declared_at, battle->errors)
             : roster_add(roster, &(struct statement){.at = record.declared_at}, &id, &name, battle->errors)) == NOBODY)
        return false;
    record.id = roster->units[unit].id;
    roster->units[unit] = record;
    return true;
}

static void transfer_event(struct snapshot *snapshot, struct event *event, const struct hex_form *form)
{
    size_t number = snapshot_number(snapshot, event->form ? (size_t)(event->form - form->events) + 1 : 0);
    event->form = number > 0 ? &form->events[number - 1] : NULL;
    snapshot_position(snapshot, &event->at);
    SNAPSHOT(snapshot, event->marks.is_estimated);
    SNAPSHOT(snapshot, event->marks.basis);
    snapshot_message(snapshot, &event->marks.evidence);
    SNAPSHOT(snapshot, event->is_automatic);
    transfer_list(snapshot, &event->named);
    transfer_list(snapshot, &event->actors);
    transfer_list(snapshot, &event->opponents);
    transfer_list(snapshot, &event->path);
    SNAPSHOT(snapshot, event->hex);
    SNAPSHOT(snapshot, event->other);
    SNAPSHOT(snapshot, event->amount);
    SNAPSHOT(snapshot, event->has_amount);
}

static void transfer_blocks(struct snapshot *snapshot, const struct hex_tables *tables)
{
    struct attack *attack = block_edit(tables->attack);
    struct history *history = block_edit(tables->history);
    transfer_event(snapshot, block_edit(tables->event), tables->form);
    transfer_list(snapshot, &attack->attackers);
    transfer_list(snapshot, &attack->defenders);
    transfer_list(snapshot, &attack->targets);
    SNAPSHOT(snapshot, attack->is_open);
    SNAPSHOT(snapshot, attack->is_estimated);
    transfer_list(snapshot, block_edit(tables->movers));
    snapshot_bytes(snapshot, block_edit(tables->coverage), sizeof(struct coverage));
    snapshot_bytes(snapshot, block_edit(tables->losses), losses_size(tables->form));
    snapshot_table(snapshot, &history->tallies, (struct snapshot_of_value){sizeof(struct event_tally)});
    SNAPSHOT(snapshot, history->serials);
}

static void transfer_phase(struct snapshot *snapshot, struct phase *phase)
{
    SNAPSHOT(snapshot, phase->is_open);
    SNAPSHOT(snapshot, phase->is_estimated);
    SNAPSHOT(snapshot, phase->side);
    SNAPSHOT(snapshot, phase->kind);
    snapshot_position(snapshot, &phase->at);
    SNAPSHOT(snapshot, phase->basis);
    snapshot_message(snapshot, &phase->evidence);
}

void battle_snapshot(struct snapshot *snapshot, void *game)
{
    struct battle *battle = game;
    /* The next step would do this first. */
    battle_settle_pending(battle, true);
    uint32_t count = battle->roster.count;
    SNAPSHOT(snapshot, count);
    SNAPSHOT(snapshot, battle->unseen_unit);
    for (uint32_t unit = 0; unit < count && !snapshot->has_run_short; unit++)
        snapshot->has_run_short = !transfer_unit(snapshot, battle, unit);
    store_snapshot(snapshot, &battle->store);
    transfer_blocks(snapshot, battle->tables);
    for (uint32_t side = 0; side < battle->side_count; side++)
        SNAPSHOT(snapshot, battle->sides[side].positions_judged);
    SNAPSHOT(snapshot, battle->clock);
    transfer_phase(snapshot, &battle->phase);
    SNAPSHOT(snapshot, battle->course);
    SNAPSHOT(snapshot, battle->habits);
    transfer_list(snapshot, &battle->active);
    transfer_list(snapshot, &battle->burning);
    transfer_list(snapshot, &battle->in_sight);
    SNAPSHOT(snapshot, battle->has_new_losses);
    SNAPSHOT(snapshot, battle->has_play);
}
