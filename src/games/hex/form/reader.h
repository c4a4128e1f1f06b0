/* The stages that make a form of a game file. Each goes on after an error, and the errors' arena owns all. */
#ifndef HEXLINT_GAMES_HEX_FORM_READER_H
#define HEXLINT_GAMES_HEX_FORM_READER_H

#include "base/memory/table.h"
#include "games/file/phrases.h"
#include "games/game.h"
#include "games/hex/form/form.h"

struct form_reader {
    struct game_kind *kind;
    const struct game_file *file;
    struct errors *errors;
    struct arena *arena;
    struct hex_form *form;

    /* The form's own, while they may still be changed. */
    struct verb *verbs;
    struct hex_attribute *attributes;
    struct event_form *events;
    struct field_column *field_columns;

    struct table usuals[TYPE_VERB - TYPE_TERRAIN]; /* for each of those choices, by option */
    const struct declared_verb **declared_events;
    const char *const *unknown_words;
    uint64_t last_need; /* that has been given to something of the file's */
    struct fact *named_facts;

    size_t named_fact_count;
};

/* The elements and attributes that the board adds to the format. */
extern const struct board_markup hex_markup[];

/* Makes the kind's form, grammar and vocabulary. False after an error. */
bool hex_form_read(struct game_kind *kind, struct errors *errors);

/* Whether the board's own file declares it. */
static inline bool is_of_board(const struct form_reader *reader, const struct xml_element *element)
{
    return element->parent == reader->file->layers[0];
}

/* The next child of this name among the roots of all files; the first after NULL. */
const struct xml_element *form_next_element(const struct form_reader *reader, const struct xml_element *last,
                                            const char *name);

/* The attribute as the last file that has it on its root gives it. */
struct xml_text form_root_attribute(const struct form_reader *reader, const char *name);

/* The words in the last such child of a root, NULL-terminated. NULL if there are none. */
const char *const *form_read_words(const struct form_reader *reader, const char *name);

/* read_verbs.c: the grammar, and the words of "unknown" */
bool check_board_verbs(const struct form_reader *reader); /* false if the file has replaced one that it may not */
void read_verbs(struct form_reader *reader);
void read_unknown_words(struct form_reader *reader);
struct verb *form_verb(const struct form_reader *reader, int code);
/* Those of some words of "unknown". The text may be NULL. */
uint64_t read_needs(const struct form_reader *reader, struct xml_text words);
/* A bit for something of the file's. Once they run out they are shared, so more goes unchecked than need be. */
uint64_t form_new_need(struct form_reader *reader);

/* read_attributes.c */
void read_attributes(struct form_reader *reader);
void complete_attributes(struct form_reader *reader); /* once the events and arms are known */

/* read_values.c. These give UNSTATED for a text that is NULL, and after an error. */
enum { ANY_TYPE = -1, NUMBERS = 1 << ATTRIBUTE_NUMBER | 1 << ATTRIBUTE_AMOUNT };
/* Of a unit. `types` has a bit for each that will do. */
int read_attribute_name(const struct form_reader *reader, struct xml_text name, int types);
int read_event_name(const struct form_reader *reader, struct xml_text name);
int read_option(const struct form_reader *reader, struct xml_text word, const char *const *options);
int read_number(const struct form_reader *reader, struct xml_text text, int least, int most, int fallback);
/* A plain value, "none" or "unknown". WORD_UNKNOWN after an error. */
value_word read_value(const struct form_reader *reader, struct xml_text text, int attribute);
/* A condition in an attribute of the element, which may be absent. */
struct unit_test read_test(const struct form_reader *reader, const struct xml_element *element, const char *name);
/* Whether a field can give an attribute its value. False after an error at `where`. */
bool check_fit_of_field(const struct form_reader *reader, const struct declared_field *field, int attribute,
                        struct xml_text where);

/* The other read_*.c */
void read_options(struct form_reader *reader);
void read_events(struct form_reader *reader);
void read_thoughts(struct form_reader *reader);
void read_views(struct form_reader *reader);
void read_named_facts(struct form_reader *reader);

/* notation.c and vocabulary.c */
void make_notation(struct form_reader *reader);
void make_vocabulary(struct form_reader *reader);

#endif
