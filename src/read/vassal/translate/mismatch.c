/* Where a file does not start as the last one ended. */
#include "base/io/locate.h"
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"

#include <string.h>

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

static bool print_value(struct buffer *out, const char *name, const char *before, const char *now)
{
    if (text_equal(before, now))
        return false;
    buffer_format(out, "%s%s was %s and is %s", out->length > 0 ? "; " : "", name, before ? before : "unknown",
                  now ? now : "unknown");
    return true;
}

/* True if a difference is more than a new version of the module may bring by the way. */
static bool print_differences(struct buffer *out, const struct file_translation *file, const struct change *change)
{
    const struct look *before = &change->before;
    const struct look *now = &change->counter->look;
    bool is_elsewhere =
        now->cell != before->cell || (now->cell == OFF_FIELD && !are_same_place(now->place, before->place));
    if (is_elsewhere) {
        buffer_add(out, "it was ");
        print_place(out, before);
        buffer_add(out, " and is ");
        print_place(out, now);
    }
    if (!before->place.map || !now->place.map)
        return is_elsewhere;
    const struct verb *verb = file->game->mapping->unit_verb;
    bool has_other_value = false;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if (print_value(out, verb->fields[i].name, before->values[i], now->values[i]))
            has_other_value |= !change->has_new_id || i != UNIT_FIELD_NAME;
    }
    has_other_value |= print_value(out, "strength", before->strength, now->strength);
    return is_elsewhere || (has_other_value && !change->is_guessed);
}

static bool may_be_compared(const struct file_translation *file, const struct change *change)
{
    enum view_of_piece view = change->before.view;
    return view == change->counter->look.view &&
           (view == PIECE_OPEN || (view == PIECE_MASKED && file->game->viewer.audience != FOR_ANYONE));
}

/* `unit_id` is NULL where it is only for review. */
static void emit_mismatch(struct file_translation *file, const char *text, const char *unit_id)
{
    if (!text)
        return;
    begin_statement(file, VERB_MISMATCH);
    build_text(file->out, MISMATCH_FIELD_TEXT, text);
    build_unit(file->out, MISMATCH_FIELD_UNITS, unit_id);
    end_statement(file, NULL);
}

static const char *describe(struct file_translation *file, const struct counter *counter, const char *difference)
{
    const char *piece = counter->look.view == PIECE_OPEN
                            ? arena_format(&file->scratch, "%s (%s)", counter->name, counter->id)
                            : "a masked piece";
    return piece ? arena_format(&file->scratch, "%s differs between the end of %s and the start of this file: %s",
                                piece, path_name(file->game->last_path), difference)
                 : NULL;
}

void translate_mismatches(struct file_translation *file, const struct change *changes, size_t count)
{
    bool has_refreshed_properties = false;
    for (const struct change *change = changes; change < changes + count; change++) {
        const struct counter *counter = change->counter;
        if (!may_be_compared(file, change))
            continue;
        struct buffer text = {0};
        bool concerns_unit = print_differences(&text, file, change) && counter->unit_id;
        if (text.length == 0 && change->before.place.map && change->before.state != counter->look.state) {
            has_refreshed_properties |= change->has_new_id;
            buffer_add(&text, change->has_new_id ? "" : "its properties have changed");
        }
        if (text.length > 0)
            emit_mismatch(file, describe(file, counter, buffer_text(&text)), concerns_unit ? counter->unit_id : NULL);
        /* The enemy's log may be missing. */
        file->game->turns.run += concerns_unit;
        file->scratch.failed |= text.failed;
        buffer_free(&text);
    }
    if (has_refreshed_properties)
        emit_mismatch(file, "the counters were refreshed before this file, and properties have changed", NULL);
}

void translate_version(struct file_translation *file)
{
    struct translation *game = file->game;
    const char *version = file->prepass.metadata.module_version;
    if (version && game->last_version && strcmp(version, game->last_version) != 0)
        emit_mismatch(file,
                      arena_format(&file->scratch, "the module's version was %s and is %s in this file",
                                   game->last_version, version),
                      NULL);
    game->last_version = version ? arena_text(game->errors->arena, version) : game->last_version;
}
