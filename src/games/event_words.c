#include "games/event_words.h"

#include "record/log_writer.h"

enum { MOST_LISTED = 4 };

static const char *spell(const struct field *field, struct item item, bool is_estimated, struct arena *arena)
{
    if (field->type == FIELD_CHOICE)
        return field->choices[item.number];
    if (field->type == FIELD_FLAG)
        return "";
    if (item.text)
        return arena_text(arena, item.text);
    struct buffer text = {0};
    log_write_argument(&text, field, &(struct argument){&item, 1, is_estimated});
    return buffer_finish(&text, arena);
}

struct noted_event *event_note(const struct game_kind *kind, const void *game, const struct statement *statement,
                               struct arena *arena)
{
    const struct verb *verb = statement->verb;
    const struct declared_verb *declared =
        verb->role == ROLE_EVENT || verb->role == ROLE_SETUP ? game_file_find_verb(kind->file, verb->name) : NULL;
    struct noted_event *event = declared ? arena_alloc(arena, sizeof *event) : NULL;
    if (!event)
        return NULL;
    *event = (struct noted_event){kind->file, declared,
                                  .is_estimate = statement->marks[MARK_ESTIMATED].count > 0 ||
                                                 statement->marks[MARK_INFERRED].count > 0};
    for (size_t place = 0; place < declared->field_count; place++) {
        /* The board may have given the verb further fields, and a field further choices. */
        int own = verb_find_field(verb, declared->verb.fields[place].name);
        if (own < 0)
            continue;
        const struct field *field = &verb->fields[own];
        const struct argument *argument = &statement->arguments[own];
        struct noted_field noted = {place, {arena}};
        for (size_t i = 0; i < argument->count; i++) {
            size_t count = noted.values.count;
            kind->board->drawing->look_up(game, field, &argument->items[i], &noted.values);
            if (noted.values.count == count)
                named_values_add(&noted.values, spell(field, argument->items[i], argument->is_estimated, arena), NULL);
        }
        if (noted.values.count > 0)
            ARENA_APPEND(arena, event->fields, event->field_count, noted);
    }
    return event;
}

static const struct field *form_of(const struct noted_event *event, const struct noted_field *field)
{
    return &event->verb->verb.fields[field->place];
}

static const struct noted_field *find_actors(const struct noted_event *event)
{
    for (size_t i = 0; i < event->field_count; i++) {
        const struct field *field = form_of(event, &event->fields[i]);
        if (field->type == FIELD_UNIT && !(field->style & FIELD_KEYED))
            return &event->fields[i];
    }
    return NULL;
}

struct named_values event_actors(const struct noted_event *event)
{
    const struct noted_field *actors = event ? find_actors(event) : NULL;
    return actors ? actors->values : (struct named_values){0};
}

static const struct noted_field *find_field(const struct noted_event *event, size_t place)
{
    for (size_t i = 0; i < event->field_count; i++) {
        if (event->fields[i].place == place)
            return &event->fields[i];
    }
    return NULL;
}

struct telling {
    const struct noted_event *event;
    const struct table *ids; /* of the units that may be told of; NULL for all */
    struct arena *scratch;
};

static bool may_tell(const struct telling *telling, const struct noted_field *field, size_t index)
{
    return !telling->ids || form_of(telling->event, field)->type != FIELD_UNIT ||
           table_find(telling->ids, field->values.items[index].id);
}

static size_t count_told(const struct telling *telling, const struct noted_field *field)
{
    size_t count = 0;
    for (size_t i = 0; i < field->values.count; i++)
        count += may_tell(telling, field, i);
    return count;
}

static const struct message *tell_value(const struct telling *telling, const struct noted_field *field, size_t index)
{
    const struct value_form *form = &telling->event->verb->fields[field->place].form;
    const struct declared_type *declared = game_file_type(telling->event->file, form->type);
    const char *kind = !declared ? "answer" : declared->type.word_kind ? declared->type.word_kind : declared->type.name;
    struct named_value value = field->values.items[index];
    bool is_word = form->field.type == FIELD_CHOICE || text_same(kind, "side");
    return message_keep(telling->scratch,
                        is_word ? MSG_WORD(kind, value.id) : MSG_TEXT(value.name ? value.name : value.id));
}

static const struct message *tell_field(const struct telling *telling, const struct noted_field *field)
{
    size_t count = count_told(telling, field);
    size_t listed = count > MOST_LISTED ? MOST_LISTED - 1 : count;
    struct message_list values = {0};
    for (size_t i = 0; i < field->values.count && values.count < listed; i++) {
        if (may_tell(telling, field, i))
            message_list_add(&values, telling->scratch, tell_value(telling, field, i));
    }
    if (listed < count)
        message_list_add(&values, telling->scratch, MSG("%zu others", count - listed));
    if (count == 0)
        message_list_add(&values, telling->scratch,
                         field == find_actors(telling->event) ? MSG("Another unit") : MSG("another unit"));
    return message_keep(telling->scratch, MSG_ALL_OF(values));
}

/* A time is the clock's to tell, and a free text may hold any unit's name. */
static bool belongs_to_rest(const struct telling *telling, const struct noted_field *field)
{
    const struct field *form = form_of(telling->event, field);
    bool is_free = (form->type == FIELD_TEXT || form->type == FIELD_WORD) && !form->names;
    return form->type != FIELD_TIME && !(telling->ids && is_free) && count_told(telling, field) > 0;
}

/* "die 3, result Dr", of the fields that have no bit. NULL if there are none. */
static const struct message *tell_rest(const struct telling *telling, uint64_t named)
{
    const struct noted_event *event = telling->event;
    struct message_list parts = {0};
    for (const struct noted_field *field = event->fields; field && field < event->fields + event->field_count;
         field++) {
        const struct field *form = form_of(event, field);
        if ((named >> field->place & 1) || !belongs_to_rest(telling, field))
            continue;
        const struct message *name = MSG_WORD("drawn", form->name);
        const struct message *value = tell_field(telling, field);
        message_list_add(&parts, telling->scratch,
                         form->type == FIELD_FLAG    ? name
                         : form->style & FIELD_KEYED ? MSG_LAYOUT("%s %s", name, value)
                                                     : value);
    }
    return parts.count > 0 ? message_keep(telling->scratch, MSG_JOINED(parts, ", ")) : NULL;
}

static bool counts_one(const struct telling *telling, const struct noted_field *field)
{
    enum field_type type = form_of(telling->event, field)->type;
    bool is_number = type == FIELD_NUMBER || type == FIELD_INTEGER || type == FIELD_AMOUNT || type == FIELD_DECIMAL;
    return count_told(telling, field) <= 1 && (!is_number || text_equal(field->values.items[0].id, "1"));
}

static void fill_gap(const struct telling *telling, const struct declared_sentence *sentence, struct pattern_span name,
                     struct message_list *gaps)
{
    struct sentence_gap gap;
    const char *word = arena_text_part(telling->scratch, name.start, name.length);
    if (!word || !sentence_find_gap(telling->event->verb, name, &gap))
        return;
    const struct noted_field *found = find_field(telling->event, gap.field);
    if (gap.is_rest)
        pattern_fill(gaps, telling->scratch, word, tell_rest(telling, sentence->named), false);
    if (!found || (count_told(telling, found) == 0 && !(sentence->needed >> gap.field & 1)))
        return;
    struct noted_field last = {found->place, {NULL, &found->values.items[found->values.count - 1], 1}};
    const struct noted_field *field = gap.is_last ? &last : found;
    pattern_fill(gaps, telling->scratch, word, tell_field(telling, field), counts_one(telling, field));
}

static bool fits(const struct telling *telling, const struct declared_sentence *sentence)
{
    const struct noted_event *event = telling->event;
    uint64_t given = 0;
    for (size_t i = 0; i < event->field_count; i++)
        given |= UINT64_C(1) << event->fields[i].place;
    if (sentence->needed & ~given)
        return false;
    if (sentence->options && text_index(sentence->options, find_field(event, sentence->tested)->values.items[0].id) < 0)
        return false;
    return !sentence->kinds || (event->kind && text_index(sentence->kinds, event->kind) >= 0);
}

static const struct message *tell_plainly(const struct telling *telling)
{
    const struct noted_field *actors = find_actors(telling->event);
    const struct message *verb = MSG_WORD("verb", telling->event->verb->verb.name);
    const struct message *rest = tell_rest(telling, actors ? UINT64_C(1) << actors->place : 0);
    const struct message *deed = rest ? MSG_LAYOUT("%s (%s)", verb, rest) : verb;
    return message_keep(telling->scratch, actors ? MSG_LAYOUT("%s: %s", tell_field(telling, actors), deed) : deed);
}

static const struct message *tell(const struct telling *telling)
{
    const struct declared_verb *verb = telling->event->verb;
    for (size_t i = 0; i < verb->sentence_count; i++) {
        if (!fits(telling, &verb->sentences[i]))
            continue;
        struct message_list gaps = {0};
        struct pattern_part part;
        for (const char *cursor = verb->sentences[i].pattern; pattern_next(&cursor, &part);) {
            if (part.kind == PATTERN_GAP)
                fill_gap(telling, &verb->sentences[i], part.text, &gaps);
        }
        return message_keep(telling->scratch, gaps.count > 0 ? MSG_PATTERN(verb->sentences[i].pattern, gaps)
                                                             : MSG_MARKED(verb->sentences[i].pattern));
    }
    return tell_plainly(telling);
}

/* A statement that only declares a unit does not name it as one. */
static bool is_only_about_others(const struct telling *telling)
{
    const struct noted_event *event = telling->event;
    bool names_units = event->verb->verb.role == ROLE_SETUP;
    for (size_t i = 0; i < event->field_count; i++) {
        if (form_of(event, &event->fields[i])->type != FIELD_UNIT)
            continue;
        if (count_told(telling, &event->fields[i]) > 0 && event->verb->verb.role != ROLE_SETUP)
            return false;
        names_units = true;
    }
    return names_units;
}

const struct message *event_in_words_among(const struct noted_event *event, const struct table *ids,
                                           struct arena *arena)
{
    struct arena scratch = {0};
    struct telling telling = {event, ids, &scratch};
    if (!event || arena->failed || (ids && is_only_about_others(&telling)))
        return NULL;
    const struct message *told = tell(&telling);
    told = message_keep(arena, event->is_estimate ? MSG("Not certain: %s", told) : told);
    arena_free_scratch(&scratch, arena);
    return told;
}

const struct message *event_in_words(const struct noted_event *event, struct arena *arena)
{
    return event_in_words_among(event, NULL, arena);
}
