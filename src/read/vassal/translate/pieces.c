/* Brings what has been stated of the pieces up to date. */
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"

static const char *copy_if_new(struct arena *arena, const char *text, const char *kept)
{
    return !text ? NULL : text_equal(text, kept) ? kept : arena_text(arena, text);
}

/* The mapping owns the names. */
static struct properties copy_watched(struct arena *arena, struct properties watched, struct properties kept)
{
    bool is_same = watched.count == kept.count;
    for (size_t i = 0; is_same && i < watched.count; i++)
        is_same =
            watched.items[i].name == kept.items[i].name && text_equal(watched.items[i].value, kept.items[i].value);
    struct properties copy = {0};
    for (size_t i = 0; !is_same && i < watched.count; i++)
        properties_add(&copy, arena, watched.items[i].name, watched.items[i].value);
    return is_same ? kept : copy;
}

static void store_look(struct arena *arena, struct look *kept, struct look look)
{
    look.place.map = copy_if_new(arena, look.place.map, kept->place.map);
    look.location = copy_if_new(arena, look.location, kept->location);
    look.watched = copy_watched(arena, look.watched, kept->watched);
    look.side = copy_if_new(arena, look.side, kept->side);
    look.strength = copy_if_new(arena, look.strength, kept->strength);
    for (size_t i = 0; i < LIMIT_FIELDS; i++)
        look.values[i] = copy_if_new(arena, look.values[i], kept->values[i]);
    *kept = look;
}

/* NULL if no counter stands for this piece now. */
static struct counter *find_counter(const struct translation *game, const struct piece *piece)
{
    struct counter *counter = table_find(&game->counters, piece->id);
    return counter && text_same(counter->id, piece->id) ? counter : NULL;
}

static struct counter *make_counter(struct arena *arena, const struct piece *piece)
{
    struct counter *counter = arena_alloc(arena, sizeof *counter);
    if (counter)
        *counter = (struct counter){arena_text(arena, piece->id), arena_text(arena, piece->name), {.cell = OFF_FIELD}};
    return arena->failed ? NULL : counter;
}

static void add_counter(struct translation *game, struct counter *counter)
{
    table_put(&game->counters, game->errors->arena, counter->id, counter);
    *(game->last_counter ? &game->last_counter->next : &game->first_counter) = counter;
    game->last_counter = counter;
}

/* With an enemy that can hide, rules must allow for one in any hex. */
static void allow_for_hiding(struct file_translation *file, const struct piece *piece, const struct look *look)
{
    struct translation *game = file->game;
    const char *side = game->viewer.side;
    bool may_be_enemy =
        look->view == PIECE_HIDDEN || (look->is_unit && !(look->side && side && text_same(look->side, side)));
    if (!side || game->has_fog || !may_be_enemy || !traits_include(piece->traits, TRAIT_HIDE))
        return;
    game->has_fog = true;
    declare_side(file, side);
    begin_statement(file, VERB_FOG);
    build_word(file->out, FOG_FIELD_SIDE, side);
    end_statement(file, NULL);
}

static struct change update(struct file_translation *file, struct counter *counter, const struct piece *piece)
{
    struct translation *game = file->game;
    struct change change = {counter, counter->look, counter->last_moved};
    if (!piece || piece->is_gone) {
        /* The step may have moved it first. */
        change.gone_from = piece && !file->is_catching_up ? piece->gone_from : counter->look.place;
        change.gone_from_cell = cell_of_place(file, change.gone_from);
    }
    struct arena_mark mark = arena_mark(&file->scratch);
    store_look(game->errors->arena, &counter->look, look_at(file, piece));
    arena_rewind(&file->scratch, mark);
    const struct look *look = &counter->look;
    counter->file = game->file_count;
    if (!are_same_place(look->place, change.before.place))
        counter->last_moved = ++game->change_count;
    if (piece)
        allow_for_hiding(file, piece, look);
    if (game->viewer.audience == FOR_ANYONE && look->is_unit && look->cell != OFF_FIELD && look->view != PIECE_OPEN) {
        errors_add(
            game->errors, (struct position){.file = file->state.path},
            MSG("this game has masked or hidden units; give --side for what one side can see, or --umpire for all"));
        file->failed = !errors_lack(game->errors, LACKS_SIDE, NULL);
    }
    return change;
}

/* `changes` has room for every touched piece and, in catching up, for every counter too. */
static size_t gather_changes(struct file_translation *file, struct change *changes)
{
    struct translation *game = file->game;
    struct piece_list touched = file->state.touched;
    size_t count = 0;
    for (size_t i = 0; i < touched.count; i++) {
        const struct piece *piece = touched.items[i];
        struct counter *known = find_counter(game, piece);
        struct counter *counter = known || piece->is_gone ? known : make_counter(game->errors->arena, piece);
        if (counter) {
            changes[count] = update(file, counter, piece);
            changes[count++].is_new = !known;
        }
    }
    for (struct counter *counter = game->first_counter; file->is_catching_up && counter; counter = counter->next) {
        if (counter->file != game->file_count)
            changes[count++] = update(file, counter, NULL);
    }
    count = match_new_pieces(file, changes, count);
    for (size_t i = 0; i < count; i++) {
        if (changes[i].is_new)
            add_counter(game, changes[i].counter);
        file->new_ids += changes[i].has_new_id && changes[i].counter->unit_id && changes[i].before.view == PIECE_OPEN;
    }
    return count;
}

void translate_pieces(struct file_translation *file)
{
    size_t most = file->state.touched.count + (file->is_catching_up ? file->game->counters.count : 0);
    struct change *changes = arena_array(&file->scratch, most, sizeof *changes);
    size_t count = changes ? gather_changes(file, changes) : 0;
    game_state_settle(&file->state);
    file->is_catching_up = false;
    if (file->failed)
        return;
    for (size_t i = 0; i < count; i++) {
        const struct look *before = &changes[i].before;
        const struct look *now = &changes[i].counter->look;
        if (before->tile && (before->tile != now->tile || before->cell != now->cell))
            translate_tiles(file, before->cell, before->tile);
        if (now->tile && (before->tile != now->tile || before->cell != now->cell))
            translate_tiles(file, now->cell, now->tile);
        translate_features(file, before, now);
    }
    translate_events(file, changes, count);
    translate_units(file, changes, count);
    if (file->manner == MANNER_OF_MISMATCH && changes)
        translate_mismatches(file, changes, count);
}
