/* What the files that make a journal's form share. Each reports its errors and goes on as far as it can. */
#ifndef HEXLINT_GAMES_MODEL_FORM_READER_H
#define HEXLINT_GAMES_MODEL_FORM_READER_H

#include "games/file/phrases.h"
#include "games/model/form.h"

struct form_reader {
    struct game_kind *kind;
    const struct game_file *file;
    const struct game_file *shipped; /* on which the board's C relies; it may be `file` */
    struct journal_form *form;
    struct errors *errors;
};

/* form.c */

/* Its place in the form, or NOWHERE. */
int journal_find_attribute(const struct journal_form *form, int owner, const char *name);
/* The bits of the triggers that an XML attribute names. */
uint64_t journal_read_triggers(const struct form_reader *reader, struct xml_text words);

/* form_contract.c: that a club's file keeps what the board relies on. */

void journal_check_contract(const struct form_reader *reader);
/* How many of the verb's first fields the shipped file has too. */
size_t journal_count_shipped_fields(const struct form_reader *reader, const struct declared_verb *verb);
/* Whether the field's value may stand for one of the type. */
bool journal_field_fits(const struct form_reader *reader, const struct value_form *field, int type);

/* form_effects.c */
void journal_read_effects(const struct form_reader *reader, const struct declared_verb *verb, struct verb_form *form);

/* form_facts.c */
void journal_make_facts(const struct form_reader *reader);

#endif
