#include "record/sheet_form.h"

#include "base/text/language.h"
#include "base/text/utf8.h"
#include "record/scanner.h"

#include <string.h>

const char sheet_mark[] = "hexsheet";
const char sheet_key[] = "sheet";
const char twin_key[] = "twin";
const char unsure_key[] = "unsure";

static const char word_kind[] = "sheet"; /* in po/ */

static const struct sheet_column common_columns[SHEET_COMMON_COLUMNS] = {
    [SHEET_TIME] = {"Time", {"time"}, COLUMN_REMINDER},
    [SHEET_VERB] = {"Event", .role = COLUMN_VERB},
    [SHEET_UNIT] = {"Unit", {"unit", "id", "units"}},
    {"Details", .role = COLUMN_DETAILS},
    {"Notes", .role = COLUMN_NOTES},
};

static const struct glossary_entry common_glossary[] = {
    {"Time", "ora|orario|ore|clock|timestamp"},
    {"Event", "evento|azione|action"},
    {"Unit", "unit\xC3\xA0|unita|reparto"},
    {"Details", "dettagli"},
    {"Notes", "note|remark|remarks|comment|comments|commento|commenti|osservazioni"},
    {"Date", "data|day|giorno"},
    {"Row", "riga|#"},
    {"yes", "s\xC3\xAC|si|y|x|1|true|vero"},
    {"no", "no|n|0|false|falso"},
    {0},
};

bool sheet_is_bookkeeping(const struct field *field)
{
    static const char *const keys[] = {sheet_key, twin_key, unsure_key, NULL};
    return text_index(keys, field->name) >= 0;
}

const struct sheet_column *sheet_column_at(const struct sheet_form *form, size_t index)
{
    if (index < SHEET_KEY_COLUMNS)
        return &common_columns[index];
    if (!form)
        return NULL;
    size_t own = 0;
    while (form->columns[own].heading)
        own++;
    if (index - SHEET_KEY_COLUMNS < own)
        return &form->columns[index - SHEET_KEY_COLUMNS];
    return index - own < SHEET_COMMON_COLUMNS ? &common_columns[index - own] : NULL;
}

int sheet_field_of(const struct sheet_column *column, const struct verb *verb)
{
    int place = -1;
    for (size_t i = 0; i < SHEET_COLUMN_FIELDS && column->fields[i] && place < 0; i++)
        place = verb_find_field(verb, column->fields[i]);
    return place;
}

static const char *find_among(const struct glossary_entry *glossary, const char *word)
{
    while (glossary->word && !text_same(glossary->word, word))
        glossary++;
    return glossary->others;
}

static const char *other_spellings(const struct sheet_form *form, const char *word)
{
    const char *others = find_among(common_glossary, word);
    return others || !form ? others : find_among(form->glossary, word);
}

/* The next letter or digit, in lower case; 0 at the end of a spelling. */
static uint32_t next_letter(const char **cursor)
{
    while (**cursor && **cursor != '|') {
        uint32_t character = utf8_fold(utf8_next(cursor));
        if (!utf8_is_blank(character) && !(character < 0x80 && strchr("\n_-'`.:*", (int)character)))
            return character;
    }
    return 0;
}

static bool is_same_spelling(const char *cell, const char *spelling)
{
    for (uint32_t letter; (letter = next_letter(&cell)) == next_letter(&spelling);) {
        if (letter == 0)
            return !*cell;
    }
    return false;
}

static const char *next_spelling(const char *spellings)
{
    const char *bar = strchr(spellings, '|');
    return bar ? bar + 1 : NULL;
}

bool sheet_says(const struct sheet_form *form, const char *cell, const char *word)
{
    bool says = is_same_spelling(cell, word);
    for (const char *other = says ? NULL : other_spellings(form, word); other && !says; other = next_spelling(other))
        says = is_same_spelling(cell, other);
    for (const struct language *language = languages; language->code && !says; language++)
        says = is_same_spelling(cell, language_word(language, word_kind, word));
    return says;
}

bool sheet_ignores(const char *heading)
{
    return sheet_says(NULL, heading, "Date") || sheet_says(NULL, heading, "Row");
}

bool sheet_verb_is_among(const struct statement *statement, uint64_t verbs)
{
    return statement->verb->role == ROLE_EVENT && (verbs >> statement->verb->code & 1);
}

void sheet_offer(const struct sheet_form *form, const char *word, struct suggestion *suggestion, struct arena *arena)
{
    suggestion_offer(suggestion, word);
    for (const struct language *language = languages; language->code; language++)
        suggestion_offer(suggestion, language_word(language, word_kind, word));
    for (const char *other = other_spellings(form, word); other; other = next_spelling(other)) {
        const char *spelling = arena_text_part(arena, other, strcspn(other, "|"));
        if (spelling)
            suggestion_offer(suggestion, spelling);
    }
}

const char *sheet_translate(const struct sheet_form *form, const char *code, const char *word, struct arena *arena)
{
    const char *others = text_equal(code, form->language) ? other_spellings(form, word) : NULL;
    return others ? arena_text_part(arena, others, strcspn(others, "|"))
                  : language_word(language_find(code), word_kind, word);
}

const char *sheet_name_of(const char *file_name, struct arena *arena)
{
    const char *ending = strchr(file_name + (*file_name != '\0'), '.');
    return scanner_tidy_part(arena, file_name, ending ? (size_t)(ending - file_name) : strlen(file_name));
}
