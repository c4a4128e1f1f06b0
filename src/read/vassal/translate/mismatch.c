/* Where a file does not start as the last one ended. */
#include "base/io/locate.h"
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"

#include <string.h>

static const struct message *describe_place(const struct look *look, struct arena *arena)
{
    struct point point = look->place.point;
    bool is_offboard = !look->location || strcmp(look->location, "offboard") == 0;
    if (look->cell != OFF_FIELD && !is_offboard)
        return message_keep(arena, MSG_IN("place", "in %s", look->location));
    if (!look->place.map)
        return message_keep(arena, MSG_IN("place", "absent"));
    return message_keep(
        arena, is_offboard ? MSG("on the map \"%s\" in offboard (%d,%d)", look->place.map, point.x, point.y)
                           : MSG("on the map \"%s\" in %s (%d,%d)", look->place.map, look->location, point.x, point.y));
}

static bool add_difference(struct message_list *list, struct arena *arena, const char *name, const char *before,
                           const char *now)
{
    if (text_equal(before, now))
        return false;
    const struct message *unknown = MSG_IN("value", "unknown");
    message_list_add(list, arena,
                     MSG("%s was %s and is %s", MSG_WORD("column", name), before ? MSG_WORD(name, before) : unknown,
                         now ? MSG_WORD(name, now) : unknown));
    return true;
}

/* True if a difference is more than a new version of the module may bring by the way. */
static bool list_differences(struct message_list *list, struct file_translation *file, const struct change *change)
{
    struct arena *arena = &file->scratch;
    const struct look *before = &change->before;
    const struct look *now = &change->counter->look;
    bool is_elsewhere =
        now->cell != before->cell || (now->cell == OFF_FIELD && !are_same_place(now->place, before->place));
    if (is_elsewhere)
        message_list_add(list, arena,
                         MSG("it was %s and is %s", describe_place(before, arena), describe_place(now, arena)));
    if (!before->place.map || !now->place.map)
        return is_elsewhere;
    const struct verb *verb = file->game->mapping->unit_verb;
    bool has_other_value = false;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if (add_difference(list, arena, verb->fields[i].name, before->values[i], now->values[i]))
            has_other_value |= !change->has_new_id || (int)i != notation_of(file)->name;
    }
    has_other_value |= add_difference(list, arena, N_IN("column", "strength"), before->strength, now->strength);
    return is_elsewhere || (has_other_value && !change->is_guessed);
}

static bool may_be_compared(const struct file_translation *file, const struct change *change)
{
    enum view_of_piece view = change->before.view;
    return view == change->counter->look.view &&
           (view == PIECE_OPEN || (view == PIECE_MASKED && file->game->viewer.audience != FOR_ANYONE));
}

/* `unit_id` is NULL where it is only for review. */
static void emit_mismatch(struct file_translation *file, const struct message *text, const char *unit_id)
{
    begin_statement(file, VERB_MISMATCH);
    build_worded(file->out, MISMATCH_FIELD_TEXT, text);
    build_unit(file->out, MISMATCH_FIELD_UNITS, unit_id);
    end_statement(file, NULL);
}

void translate_mismatches(struct file_translation *file, const struct change *changes, size_t count)
{
    bool has_refreshed_properties = false;
    for (const struct change *change = changes; change < changes + count; change++) {
        const struct counter *counter = change->counter;
        if (!may_be_compared(file, change))
            continue;
        struct message_list list = {0};
        bool concerns_unit = list_differences(&list, file, change) && counter->unit_id;
        if (list.count == 0 && change->before.place.map && change->before.state != counter->look.state) {
            has_refreshed_properties |= change->has_new_id;
            message_list_add(&list, &file->scratch, change->has_new_id ? NULL : MSG("its properties have changed"));
        }
        const char *last = list.count > 0 ? path_name(file->game->last_path) : NULL;
        if (last)
            emit_mismatch(file,
                          counter->look.view == PIECE_OPEN
                              ? MSG("%s (%s) differs between the end of %s and the start of this file: %s",
                                    counter->name, counter->id, last, MSG_JOINED(list, "; "))
                              : MSG("a masked piece differs between the end of %s and the start of this file: %s", last,
                                    MSG_JOINED(list, "; ")),
                          concerns_unit ? counter->unit_id : NULL);
        /* The enemy's log may be missing. */
        file->game->turns.run += concerns_unit;
    }
    if (has_refreshed_properties)
        emit_mismatch(file, MSG("the counters were refreshed before this file, and properties have changed"), NULL);
}

void translate_version(struct file_translation *file)
{
    struct translation *game = file->game;
    const char *version = file->prepass.metadata.module_version;
    if (version && game->last_version && strcmp(version, game->last_version) != 0)
        emit_mismatch(file, MSG("the module's version was %s and is %s in this file", game->last_version, version),
                      NULL);
    game->last_version = version ? arena_text(game->errors->arena, version) : game->last_version;
}
