/* Makes the statements of events. A field may come in another line than its event, sooner or later in the phase. From
 * the first such line or event on, all statements are therefore held back until the phase or the file ends. */
#include "base/text/text.h"
#include "read/vassal/translate/events.h"

#include <string.h>

/* An event that waits for fields, or the value of such a field. */
struct held_line {
    const struct mapped_event *event;
    struct made_event *made;  /* NULL for a value */
    const char *field;        /* the name of a value's */
    struct field_value value; /* likewise */
    size_t statements_before;
    size_t first_part; /* of an event: the place of the first line that gave it a value, or SIZE_MAX */
    bool is_paired;    /* with the lines of its field */
};

/* A player may have typed it, so only a word is repeated. */
static const char *shown_word(const char *text)
{
    enum { LONGEST_WORD = 16 };
    return strlen(text) <= LONGEST_WORD && !strchr(text, ' ') ? text : "...";
}

static void build_value(struct file_translation *file, const struct verb *verb, int place, const char *text, int step)
{
    const struct field *form = &verb->fields[place];
    struct errors *errors = file->game->errors;
    struct position at = {file->path, step, 0, step};
    int least = form->is_bounded ? form->least : form->type == FIELD_INTEGER ? -LIMIT_NUMBER : 0;
    int most = form->is_bounded ? form->most : LIMIT_NUMBER;
    int number = 0;
    if (form->type == FIELD_FLAG) {
        build_flag(file->out, place, sets_flag(text));
    } else if (form->type == FIELD_CHOICE && text_index(form->choices, text) < 0) {
        errors_add_not_among(errors, at, MSG_TEXT(form->name), shown_word(text), form->choices);
    } else if (form->type == FIELD_CHOICE || form->type == FIELD_WORD) {
        build_word(file->out, place, text);
    } else if (form->type == FIELD_TEXT) {
        build_text(file->out, place, text);
    } else if (form->type == FIELD_UNIT) {
        build_unit(file->out, place, text);
    } else if (form->type != FIELD_NUMBER && form->type != FIELD_INTEGER) {
        build_typed(file->out, place, shown_word(text));
    } else if (text_to_int(text, least, most, &number)) {
        build_number(file->out, place, number);
    } else {
        errors_add(errors, at,
                   MSG("the \"%s\" of \"%s\" must be a whole number from %d to %d, not \"%s\"", form->name, verb->name,
                       least, most, shown_word(text)));
    }
}

static bool is_complete(const struct made_event *made)
{
    for (size_t i = 0; made->verb && i < verb_field_count(made->verb); i++) {
        if (made->values[i].words.count + made->values[i].cell_count == 0 &&
            !(made->verb->fields[i].style & (FIELD_OPTIONAL | FIELD_DEFAULTED)))
            return false;
    }
    return made->verb != NULL;
}

static void build_event(struct file_translation *file, const struct made_event *made)
{
    struct position at = {file->path, made->step, 0, made->step};
    size_t known_errors = errors_count(file->game->errors);
    if (is_complete(made)) {
        build_begin(file->out, made->verb->code, at);
        for (int place = 0; place < (int)verb_field_count(made->verb); place++) {
            const struct field_value *value = &made->values[place];
            for (size_t i = 0; i < value->words.count; i++)
                build_value(file, made->verb, place, value->words.words[i], value->step);
            for (size_t i = 0; i < value->cell_count; i++)
                add_cell(file, place, value->cells[i]);
            build_estimate(file->out, place, value->is_estimate && made->verb->fields[place].type != FIELD_TEXT);
        }
        build_mark_inferred(file->out, made->evidence ? MSG_MARKED(made->evidence) : NULL);
    } else if (made->event->is_short_form) {
        file->lost_attacks++;
        return;
    } else {
        build_begin_common(file->out, COMMON_UNMATCHED, at);
        build_worded(file->out, COMMON_FIELD,
                     MSG("the units or values of a reported \"%s\" were not found", made->event->verb->name));
    }
    build_mark_step(file->out, made->step);
    /* A second error would say that the bad value is missing. */
    if (errors_count(file->game->errors) == known_errors || !statement_find_lack(&file->out->statement))
        build_end(file->out);
}

static void hold_statement(void *user, const struct statement *statement)
{
    struct held_statements *held = user;
    held->count++;
    held->to_queue.take(held->to_queue.user, statement);
}

static void hold(struct file_translation *file, struct held_line line)
{
    struct held_statements *held = &file->held;
    line.statements_before = held->count;
    if (!ARENA_APPEND(&file->arena, held->lines, held->line_count, line) || held->line_count > 1)
        return;
    held->phase = file->game->phase_count;
    held->to_queue = statement_queue_sink(&held->queue, file->game->errors);
    held->to_reader = file->out->sink;
    file->out->sink = (struct statement_sink){hold_statement, held};
}

static struct field_value kept_value(struct arena *arena, struct field_value value)
{
    struct field_value kept = {.is_estimate = value.is_estimate, .step = value.step};
    for (size_t i = 0; i < value.words.count; i++)
        word_list_add(&kept.words, arena, arena_text(arena, value.words.words[i]));
    for (size_t i = 0; i < value.cell_count; i++)
        ARENA_APPEND(arena, kept.cells, kept.cell_count, value.cells[i]);
    return kept;
}

static const char *name_of_field(const struct mapped_event *event, const struct event_field *field)
{
    return event->verb->fields[field->place].name;
}

/* With a NULL `name`, for any field. */
static bool waits_for(const struct mapped_event *event, const char *name)
{
    const struct event_field *field = event->fields;
    while (field && !(field->lines && (!name || text_equal(name_of_field(event, field), name))))
        field = field->next;
    return field != NULL;
}

void state_event(struct file_translation *file, const struct made_event *made)
{
    if (!waits_for(made->event, NULL)) {
        build_event(file, made);
        return;
    }
    struct made_event *kept = arena_alloc(&file->arena, sizeof *kept);
    if (!kept)
        return;
    *kept = *made;
    for (size_t i = 0; i < LIMIT_FIELDS; i++)
        kept->values[i] = kept_value(&file->arena, made->values[i]);
    hold(file, (struct held_line){made->event, kept, .first_part = SIZE_MAX});
}

void state_part(struct file_translation *file, const struct mapped_event *event, const struct event_field *field,
                struct field_value value)
{
    hold(file, (struct held_line){event, NULL, name_of_field(event, field), kept_value(&file->arena, value)});
}

/* The places of the held events that wait for one field, and of its values. */
struct pairing {
    struct held_line *lines;
    size_t *events, *parts;
    size_t event_count, part_count;
    bool is_doubtful; /* an earlier log has left an event or a value of this phase over */
};

static void join(const struct pairing *pairing, size_t event, size_t part, bool is_guess)
{
    struct held_line *taker = &pairing->lines[pairing->events[event]];
    const struct held_line *given = &pairing->lines[pairing->parts[part]];
    if (pairing->parts[part] < taker->first_part)
        taker->first_part = pairing->parts[part];
    if (!taker->made->verb)
        return;
    struct field_value *value = &taker->made->values[verb_find_field(taker->made->verb, given->field)];
    *value = given->value;
    value->is_estimate |= is_guess || pairing->is_doubtful;
}

/* Each event takes the nearest value on the side on which the first value lies. That is sure only for the one value
 * after an event, and only while every event has had one. Returns how many were taken. */
static size_t pair_unequal(const struct pairing *pairing)
{
    bool are_before = pairing->parts[0] < pairing->events[0];
    size_t taken = 0;
    for (size_t event = 0, end = 0; event < pairing->event_count; event++) {
        size_t limit_event = are_before ? event : event + 1;
        size_t limit = limit_event < pairing->event_count ? pairing->events[limit_event] : SIZE_MAX;
        size_t start = end;
        while (end < pairing->part_count && pairing->parts[end] < limit)
            end++;
        if (start == end)
            continue;
        join(pairing, event, are_before ? end - 1 : start, are_before || end - start > 1 || taken < event);
        taken++;
    }
    return taken;
}

static void pair_field(struct file_translation *file, const struct held_line *first, bool is_doubtful)
{
    struct held_statements *held = &file->held;
    struct pairing pairing = {held->lines, .is_doubtful = is_doubtful};
    for (size_t i = 0; i < held->line_count; i++) {
        struct held_line *line = &held->lines[i];
        if (!are_of_one_kind(line->event, first->event))
            continue;
        if (line->made && waits_for(line->event, first->field))
            ARENA_APPEND(&file->scratch, pairing.events, pairing.event_count, i);
        if (text_equal(line->field, first->field))
            line->is_paired = ARENA_APPEND(&file->scratch, pairing.parts, pairing.part_count, i);
    }
    if (pairing.event_count == pairing.part_count) {
        for (size_t i = 0; i < pairing.event_count; i++)
            join(&pairing, i, i, false);
    } else {
        file->game->events.unpaired_in = held->phase;
        file->unused_values += pairing.part_count - (pairing.events && pairing.parts ? pair_unequal(&pairing) : 0);
    }
}

static void hand_on(struct held_statements *held, size_t *done, size_t count)
{
    struct statement statement;
    for (; *done < count && statement_queue_next(&held->queue, &statement); ++*done)
        held->to_reader.take(held->to_reader.user, &statement);
}

void release_events(struct file_translation *file)
{
    struct held_statements *held = &file->held;
    if (held->line_count == 0 || file->arena.failed)
        return;
    file->out->sink = held->to_reader;
    bool is_doubtful = file->game->events.unpaired_in == held->phase;
    for (size_t i = 0; i < held->line_count && !file->scratch.failed; i++) {
        if (!held->lines[i].made && !held->lines[i].is_paired)
            pair_field(file, &held->lines[i], is_doubtful);
    }
    size_t done = 0;
    for (size_t i = 0, last_part = 0; i < held->line_count; i++) {
        const struct held_line *line = &held->lines[i];
        if (!line->made)
            continue;
        /* Of events that are announced together, each happens at its own roll. */
        bool has_part = line->first_part != SIZE_MAX;
        hand_on(held, &done, held->lines[has_part && last_part > i ? line->first_part : i].statements_before);
        build_event(file, line->made);
        if (has_part)
            last_part = line->first_part;
        else
            file->game->events.unpaired_in = held->phase;
    }
    hand_on(held, &done, held->count);
    held->lines = NULL;
    held->line_count = held->count = 0;
}
