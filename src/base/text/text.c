#include "base/text/text.h"

#include "base/text/utf8.h"

#include <string.h>

/* Where `text` goes on after `start`, or NULL if it does not begin with it. */
static const char *after(const char *text, const char *start)
{
    while (*start) {
        if (!*text || utf8_fold(utf8_next(&text)) != utf8_fold(utf8_next(&start)))
            return NULL;
    }
    return text;
}

bool text_same_throughout(const char *left, const char *right)
{
    while (*left == *right && *left && (unsigned char)*left < UTF8_ASCII_END)
        left++, right++;
    if (((unsigned char)*left | (unsigned char)*right) < UTF8_ASCII_END &&
        (!*left || utf8_fold((unsigned char)*left) != utf8_fold((unsigned char)*right)))
        return *left == *right;
    const char *rest = after(left, right);
    return rest && !*rest;
}

bool text_equal(const char *left, const char *right)
{
    return left == right || (left && right && strcmp(left, right) == 0);
}

bool text_starts_with(const char *text, const char *start)
{
    return after(text, start) != NULL;
}

bool text_ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);
    size_t end_length = strlen(end);
    return length >= end_length && text_same(text + length - end_length, end);
}

bool text_ends_with_any(const char *text, const char *const *ends)
{
    while (*ends && !text_ends_with(text, *ends))
        ends++;
    return *ends != NULL;
}

uint64_t text_hash(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    while (*text)
        hash = (hash ^ utf8_fold(utf8_next(&text))) * 0x100000001B3U;
    return hash;
}

int text_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++) {
        if (text_same(words[i], word))
            return i;
    }
    return -1;
}

bool text_scan_digits(const char **cursor, int64_t *number)
{
    enum { MOST_DIGITS = 18 };
    size_t length = 0;
    while (text_is_digit((*cursor)[length]))
        length++;
    if (length == 0 || length > MOST_DIGITS)
        return false;
    *number = 0;
    for (size_t i = 0; i < length; i++)
        *number = *number * 10 + (*(*cursor)++ - '0');
    return true;
}

bool text_to_integer(const char *text, int64_t least, int64_t most, int64_t *number)
{
    bool is_negative = *text == '-';
    int64_t value = 0;
    text += is_negative;
    if (!text_scan_digits(&text, &value) || *text)
        return false;
    value = is_negative ? -value : value;
    if (value < least || value > most)
        return false;
    *number = value;
    return true;
}

bool text_to_int(const char *text, int least, int most, int *number)
{
    int64_t value = 0;
    if (!text_to_integer(text, least, most, &value))
        return false;
    *number = (int)value;
    return true;
}

char *text_trim(char *text, const char *blanks)
{
    for (size_t length = text ? strlen(text) : 0; length > 0 && strchr(blanks, text[length - 1]);)
        text[--length] = '\0';
    return text ? text + strspn(text, blanks) : NULL;
}

char *text_cut_word(char **cursor, const char *separators)
{
    char *word = *cursor + strspn(*cursor, separators);
    char *end = word + strcspn(word, separators);
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

bool text_has_word(const char *text, const char *word, const char *separators)
{
    while (text && *(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        if (after(text, word) == text + length)
            return true;
        text += length;
    }
    return false;
}

enum { LONGEST_COMPARED = 40 };

static size_t fold_word(const char *word, uint32_t folded[LONGEST_COMPARED])
{
    size_t length = 0;
    while (*word && length < LONGEST_COMPARED)
        folded[length++] = utf8_fold(utf8_next(&word));
    return length;
}

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

/* Edits between two words, where swapping two neighbouring letters is one edit. */
static size_t edit_distance(const uint32_t *left, size_t rows, const uint32_t *right, size_t columns)
{
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = smaller(best, cost[i - 1][j - 1] + (left[i - 1] != right[j - 1]));
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

void suggestion_offer(struct suggestion *suggestion, const char *candidate)
{
    uint32_t typed[LONGEST_COMPARED];
    uint32_t offered[LONGEST_COMPARED];
    size_t typed_length = fold_word(suggestion->typed, typed);
    size_t offered_length = fold_word(candidate, offered);
    size_t distance = edit_distance(typed, typed_length, offered, offered_length);
    size_t longer = typed_length > offered_length ? typed_length : offered_length;
    if (distance * 3 <= longer * 2 && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

struct suggestion suggestion_among(const char *typed, const char *const *words)
{
    struct suggestion suggestion = {.typed = typed};
    for (; *words; words++)
        suggestion_offer(&suggestion, *words);
    return suggestion;
}

int text_compare_by_numbers(const char *left, const char *right)
{
    for (;;) {
        int64_t numbers[2] = {0};
        if (text_is_digit(*left) && text_is_digit(*right) && text_scan_digits(&left, &numbers[0]) &&
            text_scan_digits(&right, &numbers[1])) {
            if (numbers[0] != numbers[1])
                return numbers[0] < numbers[1] ? -1 : 1;
        } else if (*left != *right || !*left) {
            return (unsigned char)*left - (unsigned char)*right;
        } else {
            left++;
            right++;
        }
    }
}
