#include "mutate.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_PIECE = 1024, MOST_REPEATS = 300 };

enum way { DROP_LINE, COPY_LINE, BORROW_LINE, REPEAT_WORD, COPY_WORD, BORROW_WORD, EDGE_NUMBER, NEAR_NUMBER, WAYS };

struct piece {
    const char *start;
    size_t length;
};

static size_t below(struct mutant *mutant, size_t limit)
{
    return limit > 0 ? (size_t)rand_r(&mutant->seed) % limit : 0;
}

/* VASSAL ends each command with an escape. */
static bool is_in_line(char byte)
{
    return byte != '\n' && byte != '\x1B';
}

static bool is_in_word(char byte)
{
    return (unsigned char)byte > ' ' && !strchr("<>=\"/;,.(){}\\", byte);
}

/* Some run of such bytes; it may be empty. A long one, or one after a long gap, is the likelier. */
static struct piece pick(struct mutant *mutant, struct piece text, bool (*belongs)(char))
{
    size_t start = below(mutant, text.length);
    while (start < text.length && !belongs(text.start[start]))
        start++;
    size_t end = start;
    while (end < text.length && belongs(text.start[end]))
        end++;
    while (start > 0 && belongs(text.start[start - 1]))
        start--;
    return (struct piece){text.start + start, end - start};
}

/* Each is as likely as any other. Empty if there is none. */
static struct piece pick_number(struct mutant *mutant, struct piece text)
{
    struct piece chosen = {text.start, 0};
    size_t count = 0;
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && text_is_digit(text.start[end]))
            end++;
        if (end > start && below(mutant, ++count) == 0)
            chosen = (struct piece){text.start + start, end - start};
    }
    return chosen;
}

static struct piece with_next_byte(struct piece piece, struct piece text)
{
    return (struct piece){piece.start, piece.length + (piece.start + piece.length < text.start + text.length)};
}

static struct piece pick_line(struct mutant *mutant, struct piece text)
{
    return with_next_byte(pick(mutant, text, is_in_line), text);
}

/* `old` lies in the mutant, and `fresh` may. */
static bool replace(struct mutant *mutant, struct piece old, struct piece fresh)
{
    char copy[LONGEST_PIECE];
    size_t start = (size_t)(old.start - mutant->bytes);
    size_t length = mutant->length - old.length + fresh.length;
    if (fresh.length > sizeof copy || length > mutant->capacity)
        return false;
    memcpy(copy, fresh.start, fresh.length);
    memmove(mutant->bytes + start + fresh.length, old.start + old.length, mutant->length - start - old.length);
    memcpy(mutant->bytes + start, copy, fresh.length);
    mutant->length = length;
    return true;
}

static struct piece place_before(struct piece piece)
{
    return (struct piece){piece.start, 0};
}

/* For long lists and deep nesting. */
static bool repeat(struct mutant *mutant, struct piece piece)
{
    size_t times = 1 + below(mutant, 1 + below(mutant, 1 + below(mutant, MOST_REPEATS)));
    size_t done = 0;
    while (done < times && replace(mutant, place_before(piece), piece))
        done++;
    return done > 0;
}

static struct piece edge_number(struct mutant *mutant)
{
    static const char *const numbers[] = {"0",       "-1",       "33",         "255",         "999",
                                          "1000",    "9999",     "65536",      "0.000001",    "999999",
                                          "1000000", "-1000000", "2147483647", "-2147483648", "999999999999999999"};
    const char *number = numbers[below(mutant, COUNT_OF(numbers))];
    return (struct piece){number, strlen(number)};
}

bool mutate(struct mutant *mutant, const struct memory_file *donor)
{
    static const char digits[] = "0123456789";
    struct piece own = {mutant->bytes, mutant->length};
    struct piece other = {donor->bytes, donor->length};
    size_t way = below(mutant, WAYS + WAYS / 2);
    struct piece line = pick_line(mutant, own);
    struct piece word = pick(mutant, own, is_in_word);
    struct piece number = pick_number(mutant, own);
    switch (way) {
    case DROP_LINE:
        return replace(mutant, line, place_before(line));
    case COPY_LINE:
    case BORROW_LINE:
        return replace(mutant, place_before(line), pick_line(mutant, way == COPY_LINE ? own : other));
    case REPEAT_WORD:
        return repeat(mutant, with_next_byte(word, own));
    case COPY_WORD:
    case BORROW_WORD:
        return replace(mutant, word, pick(mutant, way == COPY_WORD ? own : other, is_in_word));
    case EDGE_NUMBER:
        return number.length > 0 && replace(mutant, number, edge_number(mutant));
    case NEAR_NUMBER:
        return number.length > 0 && replace(mutant, number, (struct piece){digits + below(mutant, strlen(digits)), 1});
    default:
        return false;
    }
}
