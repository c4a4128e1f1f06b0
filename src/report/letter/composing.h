/* The parts of letter_compose. Only this folder includes this. */
#ifndef HEXLINT_REPORT_LETTER_COMPOSING_H
#define HEXLINT_REPORT_LETTER_COMPOSING_H

#include "report/letter/letter.h"

/* blocks.c. These copy the messages. A block without a text or a picture is passed over. */
void letter_add(struct letter *letter, struct letter_block block);
void letter_add_text(struct letter *letter, enum letter_block_kind kind, const struct message *text);

/* What is said of the game belongs to the last disclosure. The second also adds it as a row. `text` may be NULL. */
void letter_note_statement(struct letter *letter, const struct message *label, const struct message *text);
void letter_tell(struct letter *letter, const struct message *label, const struct message *text);

/* For the board alone. NULL is passed over. */
void letter_note_caution(struct letter *letter, const struct message *caution);

/* evidence.c: the parts of an illustration, which may be NULL. The map comes with its reasons and units. */
void letter_add_event(struct letter *letter, const struct illustration *illustration);
void letter_add_figures(struct letter *letter, const struct illustration *illustration);
void letter_add_map(struct letter *letter, const struct animation *animation, const struct illustration *illustration);

/* Tells the board of the pieces that the letter does not show, though what it says rests on them. `cause` may be NULL. */
void letter_note_unnamed(struct letter *letter, const struct animation *animation, const struct drawing *cause);

/* Likewise of a finding's units that are on no map, such as one that is gone. */
void letter_note_named(struct letter *letter, const struct finding *finding);

/* answer.c: why a complaint gives no finding. */
void letter_add_answer(struct letter *letter, const struct letter_point *point);

/* extract.c */

/* A cause with its own pieces and the ground around them, and nothing of the rest of the position. If its view has more places
 * than these, only those near a piece are kept. The pieces keep their order, and show no strength and no state. A long id gives
 * way to a number. The arena owns it. NULL if it would say nothing, and when memory runs out. */
const struct picture *extract_picture(const struct drawing *ground, const struct drawing *cause, size_t most_places,
                                      struct arena *arena);

#endif
