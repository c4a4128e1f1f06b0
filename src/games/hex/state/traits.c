#include "games/hex/state/traits.h"

#include "record/log_writer.h"

#include <string.h>

const struct item *unit_take_item(struct unit_state *state, const struct statement *statement, const char *field,
                                  enum aspect aspect)
{
    const struct item *item = statement_item(statement, field);
    if (item)
        mark_estimate(&state->estimated, aspect, statement_doubts(statement, field));
    return item;
}

static struct stated_number stated(const struct item *item)
{
    return (struct stated_number){item != NULL, item ? item->number : 0};
}

static const char *copy_text(struct arena *arena, const struct item *item)
{
    return item && *item->text ? arena_text(arena, item->text) : NULL;
}

void traits_take(struct unit *unit, const struct statement *statement, struct arena *arena)
{
    struct unit_state *state = &unit->states[VIEW_NOW];
    struct traits *traits = &unit->traits;
    for (int level = 0; level < COMMAND_LEVELS; level++) {
        traits->commands[level] = copy_text(arena, statement_item(statement, rank_words[level]));
        if (traits->commands[level] && statement_doubts(statement, rank_words[level]))
            mark_estimate(&state->estimated, ASPECT_COMMAND, true);
    }
    traits->nation = copy_text(arena, unit_take_item(state, statement, "nation", ASPECT_NATION));
    traits->weapon = copy_text(arena, unit_take_item(state, statement, "weapon", ASPECT_WEAPON));
    traits->rank = stated(unit_take_item(state, statement, "rank", ASPECT_RANK));
    traits->kind = stated(unit_take_item(state, statement, "kind", ASPECT_KIND));
    traits->calibre = stated(unit_take_item(state, statement, "calibre", ASPECT_CALIBRE));
    traits->quality = stated(unit_take_item(state, statement, "quality", ASPECT_QUALITY));
    traits->full = stated(unit_take_item(state, statement, "full", ASPECT_FULL));
    unit->spent = stated(statement_item(statement, "spent")).value;
}

void condition_take(struct unit_state *state, const struct statement *statement, struct arena *arena)
{
    const struct item *fatigue = unit_take_item(state, statement, "fatigue", ASPECT_FATIGUE);
    const struct item *extended = unit_take_item(state, statement, "extended", ASPECT_EXTENDED);
    const struct item *tags = unit_take_item(state, statement, "tags", ASPECT_TAGS);
    state->fatigue = fatigue ? stated(fatigue) : state->fatigue;
    state->extended = extended ? stated(extended) : state->extended;
    state->tags = tags ? copy_text(arena, tags) : state->tags;
}

/* A text has no mark of its own: it is an estimate only where its whole statement is. */
static void spell_text(struct buffer *line, const char *key, const char *text)
{
    if (text) {
        buffer_format(line, " %s=", key);
        log_write_quoted(line, text);
    }
}

/* `words` is NULL for a plain number. */
static void spell_number(struct buffer *line, const char *key, struct stated_number number, const char *const *words,
                         bool is_estimate)
{
    if (!number.is_stated)
        return;
    buffer_format(line, " %s=%s", key, is_estimate ? "~" : "");
    if (words)
        buffer_add(line, words[number.value]);
    else
        buffer_format(line, "%d", number.value);
}

static bool doubts(const struct unit_state *state, enum aspect aspect)
{
    return estimate_of(state->estimated, aspect, 0) != 0;
}

void spell_traits(struct buffer *line, const struct unit *unit)
{
    const struct unit_state *state = &unit->states[VIEW_NOW];
    const struct traits *traits = &unit->traits;
    for (int level = 0; level < COMMAND_LEVELS; level++)
        spell_text(line, rank_words[level], traits->commands[level]);
    spell_text(line, "nation", traits->nation);
    spell_text(line, "weapon", traits->weapon);
    spell_number(line, "rank", traits->rank, rank_words, doubts(state, ASPECT_RANK));
    spell_number(line, "kind", traits->kind, kind_words, doubts(state, ASPECT_KIND));
    spell_number(line, "calibre", traits->calibre, NULL, doubts(state, ASPECT_CALIBRE));
    spell_number(line, "quality", traits->quality, NULL, doubts(state, ASPECT_QUALITY));
    spell_number(line, "full", traits->full, NULL, doubts(state, ASPECT_FULL));
    spell_number(line, "spent", (struct stated_number){unit->spent > 0, unit->spent}, NULL, false);
}

static bool differ(struct stated_number left, struct stated_number right)
{
    return left.is_stated != right.is_stated || left.value != right.value;
}

void spell_condition(struct buffer *line, const struct unit_state *from, const struct unit_state *to)
{
    if (differ(from->fatigue, to->fatigue))
        spell_number(line, "fatigue", to->fatigue, NULL, doubts(to, ASPECT_FATIGUE));
    if (differ(from->extended, to->extended))
        spell_number(line, "extended", to->extended, answer_words, doubts(to, ASPECT_EXTENDED));
    if (to->tags && (!from->tags || strcmp(from->tags, to->tags) != 0))
        spell_text(line, "tags", to->tags);
}

void traits_conceal(struct unit *unit)
{
    const struct stated_number unstated = {0};
    struct unit_state *state = &unit->states[VIEW_NOW];
    unit->traits.quality = unit->traits.full = state->fatigue = state->extended = unstated;
    state->tags = NULL;
    unit->spent = 0;
}
