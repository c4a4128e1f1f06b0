/* What the files that read a game file share. Each function reports its errors and goes on as far as it can. */
#ifndef HEXLINT_GAMES_FILE_PARTS_H
#define HEXLINT_GAMES_FILE_PARTS_H

#include "base/memory/word_list.h"
#include "games/file/game_file.h"
#include "games/file/phrases.h"

struct file_reader {
    struct game_file *file;
    const struct board_markup *markup; /* may be NULL */
    struct errors *errors;
};

/* game_file.c. Reports what neither these NULL-terminated lists, which may be NULL, nor the board allow. */
void file_reader_allow(const struct file_reader *reader, const struct xml_element *element,
                       const char *const *attributes, const char *const *children);

/* From "about", or else the element's own text if it `has_prose`. May be NULL. */
const char *file_reader_about(const struct file_reader *reader, const struct xml_element *element, bool has_prose);

/* For an element whose text would be lost. */
void file_reader_refuse_text(const struct file_reader *reader, const struct xml_element *element);

/* declared_types.c */
void read_type(const struct file_reader *reader, struct declared_type *type);
void check_plural(const struct file_reader *reader, const struct declared_type *type);
/* False after an error. */
bool add_option(struct word_list *options, struct xml_text word, struct errors *errors);
/* The type of thing that the text names, or 0 after an error. */
int find_thing(const struct file_reader *reader, struct xml_text name);

/* declared_attributes.c */
void read_attribute(const struct file_reader *reader, struct declared_attribute *attribute);

/* declared_verbs.c */
void read_verb(const struct file_reader *reader, struct declared_verb *verb);

/* declared_sentences.c */
void read_sentences(const struct file_reader *reader);

/* value_form.c */

/* Where a phrase stands. */
struct form_request {
    struct xml_text name;
    struct xml_text phrase; /* its text may be NULL */
    bool is_key;
    const struct declared_attribute *namesake; /* gives the type if the phrase does not; may be NULL */
};

/* False after an error. `*is_namesake` tells whether the namesake gave the type. */
bool value_form_read(const struct file_reader *reader, struct form_request request, struct value_form *form,
                     bool *is_namesake);

/* Whether a phrase gives the word a meaning of its own. */
bool value_form_reserves(const char *word);

#endif
