/* Brings what has been said of the pieces up to date, and reports where a log starts elsewhere. */
#include "base/locate.h"
#include "read/vassal/translation.h"
#include "record/log_writer.h"

#include <string.h>

static const char *keep(struct arena *arena, const char *text, const char *kept)
{
    return !text ? NULL : are_same_text(text, kept) ? kept : arena_text(arena, text);
}

static void keep_look(struct arena *arena, struct look *kept, struct look look)
{
    look.place.map = keep(arena, look.place.map, kept->place.map);
    look.location = keep(arena, look.location, kept->location);
    look.side = keep(arena, look.side, kept->side);
    look.strength = keep(arena, look.strength, kept->strength);
    for (size_t i = 0; i < LIMIT_FIELDS; i++)
        look.values[i] = keep(arena, look.values[i], kept->values[i]);
    *kept = look;
}

static struct counter *find_counter(struct translation *game, const struct piece *piece)
{
    struct arena *arena = game->errors->arena;
    struct counter *counter = table_find(&game->counters, piece->id);
    if (counter || !(counter = arena_alloc(arena, sizeof *counter)))
        return counter;
    *counter = (struct counter){arena_text(arena, piece->id), arena_text(arena, piece->name), {.cell = OFF_FIELD}};
    if (arena->failed || !table_put(&game->counters, arena, counter->id, counter))
        return NULL;
    *(game->last_counter ? &game->last_counter->next : &game->first_counter) = counter;
    return game->last_counter = counter;
}

/* With an enemy that can hide, rules must allow for one in any hex. */
static void allow_for_hiding(struct sitting *sitting, const struct piece *piece, const struct look *look)
{
    struct translation *game = sitting->game;
    const char *side = game->viewer.side;
    bool may_be_enemy =
        look->view == PIECE_HIDDEN || (look->is_unit && !(look->side && side && text_same(look->side, side)));
    if (!side || game->has_fog || !may_be_enemy || !traits_include(piece->traits, TRAIT_HIDE))
        return;
    game->has_fog = true;
    say_side(sitting, side);
    say(sitting, "fog");
    say_word(sitting, side);
    say_end(sitting, NULL);
}

static struct change update(struct sitting *sitting, struct counter *counter, const struct piece *piece)
{
    struct translation *game = sitting->game;
    struct change change = {counter, counter->look};
    struct arena_mark mark = arena_mark(&sitting->scratch);
    keep_look(game->errors->arena, &counter->look, look_at(sitting, piece));
    arena_rewind(&sitting->scratch, mark);
    const struct look *look = &counter->look;
    counter->file = game->file_count;
    if (!are_same_place(look->place, change.before.place))
        counter->last_moved = ++game->change_count;
    if (piece)
        allow_for_hiding(sitting, piece, look);
    if (game->viewer.audience == FOR_ANYONE && look->is_unit && look->cell != OFF_FIELD && look->view != PIECE_OPEN)
        sitting->failed = !errors_add(
            game->errors, (struct position){.file = sitting->table.path},
            "this game has masked or hidden units; give --side for what one side can see, or --umpire for all");
    return change;
}

static void print_place(struct buffer *out, const struct look *look)
{
    if (look->cell != OFF_FIELD && look->location && strcmp(look->location, "offboard") != 0)
        buffer_format(out, "in %s", look->location);
    else if (look->place.map)
        buffer_format(out, "on the map \"%s\" in %s (%d,%d)", look->place.map,
                      look->location ? look->location : "offboard", look->place.point.x, look->place.point.y);
    else
        buffer_add(out, "absent");
}

static void print_value(struct buffer *out, const char *name, const char *before, const char *now)
{
    if (!are_same_text(before, now))
        buffer_format(out, "%s%s was %s and is %s", out->length > 0 ? "; " : "", name, before ? before : "unknown",
                      now ? now : "unknown");
}

static void report_mismatch(struct sitting *sitting, const struct change *change)
{
    const struct counter *counter = change->counter;
    const struct look *before = &change->before;
    const struct look *now = &counter->look;
    if (before->view == PIECE_HIDDEN || now->view == PIECE_HIDDEN || before->view == PIECE_PUT_AWAY ||
        now->view == PIECE_PUT_AWAY)
        return;
    bool is_open = before->view == PIECE_OPEN && now->view == PIECE_OPEN;
    if (!is_open && (before->view != now->view || sitting->game->viewer.audience == FOR_ANYONE))
        return;
    struct buffer text = {0};
    if (now->cell != before->cell || (now->cell == OFF_FIELD && !are_same_place(now->place, before->place))) {
        buffer_add(&text, "it was ");
        print_place(&text, before);
        buffer_add(&text, " and is ");
        print_place(&text, now);
    }
    const struct verb *verb = sitting->game->mapping->unit_verb;
    bool is_in_both = before->place.map && now->place.map;
    for (size_t i = 0; is_in_both && i < verb_field_count(verb); i++)
        print_value(&text, verb->fields[i].name, before->values[i], now->values[i]);
    if (is_in_both)
        print_value(&text, "strength", before->strength, now->strength);
    bool concerns_unit = text.length > 0 && counter->unit_id;
    if (text.length == 0 && is_in_both && before->state != now->state)
        buffer_add(&text, "its properties have changed");
    const char *piece =
        is_open ? arena_format(&sitting->scratch, "%s (%s)", counter->name, counter->id) : "a masked piece";
    const char *line =
        text.length > 0 && piece
            ? arena_format(&sitting->scratch, "%s differs between the end of %s and the start of this file: %s", piece,
                           path_name(sitting->game->last_path), buffer_text(&text))
            : NULL;
    sitting->scratch.failed |= text.failed;
    buffer_free(&text);
    if (!line)
        return;
    say(sitting, "mismatch ");
    log_write_quoted(&sitting->script, line);
    if (concerns_unit)
        say(sitting, " units=%s", counter->unit_id);
    say_end(sitting, NULL);
}

void translate_pieces(struct sitting *sitting)
{
    struct translation *game = sitting->game;
    struct piece_list touched = sitting->table.touched;
    bool is_sequel = sitting->manner == MANNER_OF_MISMATCH;
    struct change *changes =
        arena_array(&sitting->scratch, touched.count + (is_sequel ? game->counters.count : 0), sizeof *changes);
    size_t count = 0;
    for (size_t i = 0; changes && i < touched.count; i++) {
        struct counter *counter = find_counter(game, touched.items[i]);
        if (counter)
            changes[count++] = update(sitting, counter, touched.items[i]);
    }
    for (struct counter *counter = game->first_counter; changes && is_sequel && counter; counter = counter->next) {
        if (counter->file != game->file_count)
            changes[count++] = update(sitting, counter, NULL);
    }
    tabletop_settle(&sitting->table);
    if (sitting->failed)
        return;
    for (size_t i = 0; i < count; i++) {
        const struct look *before = &changes[i].before;
        const struct look *now = &changes[i].counter->look;
        if (before->tile && (before->tile != now->tile || before->cell != now->cell))
            translate_tiles(sitting, before->cell, before->tile);
        if (now->tile && (before->tile != now->tile || before->cell != now->cell))
            translate_tiles(sitting, now->cell, now->tile);
    }
    if (sitting->manner == MANNER_OF_PLAY)
        translate_attacks(sitting);
    translate_units(sitting, changes, count);
    for (size_t i = 0; is_sequel && i < count; i++)
        report_mismatch(sitting, &changes[i]);
}
