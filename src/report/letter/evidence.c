/* What a letter shows of the game. */
#include "report/letter/composing.h"

void letter_add_event(struct letter *letter, const struct illustration *illustration)
{
    letter_tell(letter, MSG("Event"), illustration ? illustration->event : NULL);
}

void letter_add_figures(struct letter *letter, const struct illustration *illustration)
{
    letter_tell(letter, MSG("Measured"), illustration ? illustration->measured : NULL);
    letter_tell(letter, MSG("Limit"), illustration ? illustration->limit : NULL);
}

static const char *find_place_name(const struct drawing *ground, struct drawn_point at)
{
    for (size_t i = 0; i < ground->place_count; i++) {
        if (ground->places[i].at.x == at.x && ground->places[i].at.y == at.y)
            return ground->places[i].name;
    }
    return NULL;
}

/* With `is_news` false, only if the disclosure has nothing on that unit yet. */
static void note_unit(struct letter *letter, struct shown_unit shown, bool is_news)
{
    struct disclosure *disclosure = &letter->disclosures[letter->disclosure_count - 1];
    for (size_t i = 0; i < disclosure->unit_count; i++) {
        const struct shown_unit *known = &disclosure->units[i];
        if (text_equal(known->id, shown.id) && (!is_news || message_same(known->description, shown.description)))
            return;
    }
    shown.description = message_keep(letter->arena, shown.description);
    ARENA_APPEND(letter->arena, disclosure->units, disclosure->unit_count, shown);
}

void letter_note_unnamed(struct letter *letter, const struct animation *animation, const struct drawing *cause)
{
    for (size_t i = 0; cause && i < cause->piece_count; i++) {
        const struct drawn_piece *piece = &cause->pieces[i];
        const struct message *description = MSG("something of %s, which is not shown, but on which the values rest",
                                                piece->name ? piece->name : piece->id);
        note_unit(letter,
                  (struct shown_unit){piece->id, drawing_side_name(&animation->ground, piece), description,
                                      piece->is_hidden, piece->unseen_by},
                  false);
    }
}

/* Only the first is known to be of the finding's side. */
void letter_note_named(struct letter *letter, const struct finding *finding)
{
    for (size_t i = 0; i < finding->unit_count; i++) {
        const struct finding_unit *unit = &finding->units[i];
        note_unit(letter,
                  (struct shown_unit){unit->id, i == 0 ? finding->side : NULL,
                                      MSG("%s, by name only", unit->name ? unit->name : unit->id)},
                  false);
    }
}

static bool shows_move(const struct drawing *cause, const char *id)
{
    for (size_t i = 0; i < cause->shape_count; i++) {
        if (cause->shapes[i].style == DRAWN_MOVE && text_equal(cause->shapes[i].ids[0], id))
            return true;
    }
    return false;
}

/* `drawn` is the piece on the letter's map; or NULL. */
static void add_unit(struct letter *letter, const struct drawing *ground, const struct drawing *cause,
                     const struct drawn_piece *piece, const struct drawn_piece *drawn)
{
    const char *side = drawing_side_name(ground, piece);
    const char *place = drawn ? find_place_name(ground, piece->alone.at) : NULL;
    const char *name = piece->name ? piece->name : piece->id;
    const struct message *kind = MSG_IF(", %s", piece->kind ? MSG_WORD("drawn", piece->kind) : NULL);
    const struct message *where = place ? MSG_LAYOUT(", %s", MSG("at %s", place)) : NULL;
    if (drawn)
        letter_add(letter, (struct letter_block){
                               LETTER_UNIT, MSG_TEXT(drawn->id),
                               MSG_LAYOUT("%s%s%s%s%s", name,
                                          MSG_IF(" (%s)", piece->name && drawn->id != piece->id ? piece->id : NULL),
                                          MSG_IF(", %s", side ? MSG_WORD("side", side) : NULL), kind, where)});
    const struct message *description = MSG_LAYOUT(
        "%s%s%s%s%s", name, kind, drawn && !place ? MSG_LAYOUT(", %s", MSG("with its place")) : where,
        drawn && drawn->has_facing ? MSG_LAYOUT(", %s", MSG("with its facing")) : NULL,
        drawn && shows_move(cause, piece->id) ? MSG_LAYOUT(", %s", MSG("with the way that it moved")) : NULL);
    note_unit(letter, (struct shown_unit){piece->id, side, description, piece->is_hidden, piece->unseen_by}, true);
}

void letter_add_map(struct letter *letter, const struct animation *animation, const struct illustration *illustration)
{
    if (!animation || !illustration)
        return;
    const struct drawing *cause = &illustration->cause;
    const struct picture *picture = extract_picture(&animation->ground, cause, letter->places_of_map, letter->arena);
    letter_add(letter, (struct letter_block){LETTER_MAP, .picture = picture});
    for (size_t i = 0; i < illustration->reason_count; i++) {
        const struct reason *reason = &illustration->reasons[i];
        letter_note_statement(letter, reason->place, reason->text);
        letter_add(letter, (struct letter_block){LETTER_REASON,
                                                 animation->ground.place_count > 0
                                                     ? MSG_LAYOUT("(%s) %s", reason->tag, reason->place)
                                                     : reason->place,
                                                 reason->text});
    }
    for (size_t i = 0, drawn = 0; i < cause->piece_count; i++) {
        bool is_drawn = picture && drawn < picture->cause->piece_count && picture->cause->pieces[drawn].number == i;
        add_unit(letter, &animation->ground, cause, &cause->pieces[i],
                 is_drawn ? &picture->cause->pieces[drawn++] : NULL);
    }
}
