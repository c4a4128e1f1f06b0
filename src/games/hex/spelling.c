#include "games/hex/spelling.h"

#include "games/hex/state/traits.h"
#include "record/log_writer.h"

#include <string.h>

static const char *mark_of(const struct unit_state *state, enum aspect aspect)
{
    return estimate_of(state->estimated, aspect, 0) ? "~" : "";
}

void spell_start(struct buffer *line, const char *verb, const char *id)
{
    buffer_add(line, verb);
    spell_word(line, id);
}

void spell_word(struct buffer *line, const char *word)
{
    buffer_add_char(line, ' ');
    log_write_word(line, word);
}

/* By column and row, which need no quotes. */
static void add_cell(struct buffer *line, const struct board *board, uint32_t cell)
{
    buffer_format(line, "%d,%d", board_offset(board, cell).column, board_offset(board, cell).row);
}

void spell_cell(struct buffer *line, const struct board *board, uint32_t cell)
{
    buffer_add_char(line, ' ');
    add_cell(line, board, cell);
}

void spell_facing(struct buffer *line, const struct unit_state *state)
{
    if (state->facing != UNSTATED)
        buffer_format(line, " facing=%s%s", mark_of(state, ASPECT_FACING), direction_words[state->facing]);
}

void spell_amount(struct buffer *line, const char *key, struct amount amount, bool is_estimate)
{
    if (amount.most == AMOUNT_OPEN)
        return;
    buffer_format(line, " %s%s", key, is_estimate ? "~" : "");
    log_write_amount(line, amount.least, amount.most);
}

void spell_name(struct buffer *line, const struct unit *unit)
{
    if (unit->name) {
        buffer_add(line, " name=");
        log_write_quoted(line, unit->name);
    }
}

static bool differ(struct amount left, struct amount right)
{
    return left.least != right.least || left.most != right.most;
}

void spell_changes(struct buffer *line, const struct unit_state *from, const struct unit_state *to)
{
    if (differ(from->men, to->men))
        spell_amount(line, "men=", to->men, *mark_of(to, ASPECT_MEN));
    if (differ(from->guns, to->guns))
        spell_amount(line, "guns=", to->guns, *mark_of(to, ASPECT_GUNS));
    if (from->order != to->order || unit_likely_order(from) != unit_likely_order(to) ||
        *mark_of(from, ASPECT_ORDER) != *mark_of(to, ASPECT_ORDER)) {
        buffer_format(line, " order=%s%s", mark_of(to, ASPECT_ORDER), stated_order_words[to->order]);
        if (to->presumed_order.is_stated)
            buffer_format(line, " presumed=%s", order_words[to->presumed_order.value]);
    }
    if (from->formation != to->formation && to->formation != UNSTATED)
        buffer_format(line, " formation=%s%s", mark_of(to, ASPECT_FORMATION), formation_words[to->formation]);
    spell_condition(line, from, to);
}

void spell_unit(struct buffer *line, const struct battle *battle, const struct unit *unit, const char *parent)
{
    const struct unit_state *state = &unit->states[VIEW_NOW];
    const struct unit_state blank = {.men = amount_of(NULL), .guns = amount_of(NULL), .formation = UNSTATED};
    spell_start(line, "unit", unit->id);
    spell_word(line, battle->sides[state->side].name);
    buffer_format(line, " %s%s at=%s", mark_of(state, ASPECT_IDENTITY),
                  unit->is_arm_unknown ? "unknown" : arm_words[unit->arm], mark_of(state, ASPECT_PLACE));
    add_cell(line, &battle->board, state->cell);
    spell_name(line, unit);
    if (parent) {
        buffer_format(line, " parent=%s", mark_of(state, ASPECT_PARENT));
        log_write_word(line, parent);
    }
    spell_traits(line, unit);
    if (unit->arm == ARM_INFANTRY || unit->arm == ARM_SKIRMISHER)
        buffer_format(line, " class=%s%s", mark_of(state, ASPECT_CLASS),
                      unit->is_class_unknown ? "unknown" : class_words[unit_class_of(unit)]);
    spell_facing(line, state);
    spell_changes(line, &blank, state);
    if (state->is_hidden)
        buffer_format(line, " %shidden", mark_of(state, ASPECT_HIDDEN));
    if (state->is_fixed)
        buffer_format(line, " %sfixed", mark_of(state, ASPECT_FIXED));
    buffer_add(line, state->whereabouts == UNIT_EXPECTED ? " expected" : "");
}

void dictate_seen_hex(struct dictation *out, const struct board *board, uint32_t cell, size_t *count,
                      struct position at)
{
    enum { HEXES_PER_LINE = 16 };
    if (cell != NOWHERE) {
        buffer_add(&out->line, out->line.length == 0 ? "seen" : "");
        spell_cell(&out->line, board, cell);
    }
    if (out->line.length > 0 && (cell == NOWHERE || ++*count % HEXES_PER_LINE == 0))
        dictation_end_line(out, at);
}

int id_stem_length(const char *id)
{
    return (int)strcspn(id, "/");
}

const char *id_of_counter(struct arena *arena, const char *relative, bool is_skirmisher, int number)
{
    int length = id_stem_length(relative);
    if (!is_skirmisher && number == 1)
        return arena_format(arena, "%.*s", length, relative);
    return arena_format(arena, "%.*s/%s%d", length, relative, is_skirmisher ? "s" : "", number);
}
