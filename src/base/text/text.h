/* Words as users type them: compared without regard to letter case, and often slightly wrong. */
#ifndef HEXLINT_BASE_TEXT_TEXT_H
#define HEXLINT_BASE_TEXT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool text_same_throughout(const char *left, const char *right);

/* By their first letters. Searches among words ask this often, and it mostly decides. */
static inline bool text_may_be_same(const char *left, const char *right)
{
    enum { CASE_BIT = 'a' - 'A' };
    bool are_ascii = ((unsigned char)*left | (unsigned char)*right) <= '~';
    return !(are_ascii && ((*left ^ *right) & ~CASE_BIT));
}

static inline bool text_same(const char *left, const char *right)
{
    return text_may_be_same(left, right) && text_same_throughout(left, right);
}

/* Byte for byte. Either may be NULL. */
bool text_equal(const char *left, const char *right);

/* As strcmp, but numbers count by their value, so that turn2 comes before turn10. */
int text_compare_by_numbers(const char *left, const char *right);

bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);
bool text_ends_with_any(const char *text, const char *const *ends); /* NULL-terminated */

/* Equal for texts that text_same finds equal. */
uint64_t text_hash(const char *text);

/* A NULL-terminated list that lasts until the end of the block. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The place of `word` in a NULL-terminated list, or -1. */
int text_index(const char *const *words, const char *word);

static inline bool text_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Of ASCII. */
static inline bool text_is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* Reads digits and steps past them. False if there are none, or too many for 18 places. */
bool text_scan_digits(const char **cursor, int64_t *number);

/* The whole text as an integer with an optional minus sign, within the bounds. */
bool text_to_integer(const char *text, int64_t least, int64_t most, int64_t *number);
bool text_to_int(const char *text, int least, int most, int *number);

/* Cuts these characters off both ends of a text. NULL gives NULL. */
char *text_trim(char *text, const char *blanks);

/* Cuts the next word out of a text that may be changed; NULL at the end. */
char *text_cut_word(char **cursor, const char *separators);

/* Whether a word, in any letter case, stands between separators in a text, which may be NULL. */
bool text_has_word(const char *text, const char *word, const char *separators);

/* Finds the known word nearest to a mistyped one. Set `typed`, then offer each candidate. */
struct suggestion {
    const char *typed;
    const char *best; /* NULL while nothing comes close */
    size_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *candidate);
struct suggestion suggestion_among(const char *typed, const char *const *words);

#endif
