/* Sets that are kept as bits. */
#ifndef HEXLINT_BASE_BITS_H
#define HEXLINT_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Its place. `bits` is not 0. */
static inline uint32_t lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t place = 0;
    while (!(bits >> place & 1))
        place++;
    return place;
#endif
}

/* A set of the numbers below `count` is an array of this many bytes. It has a word to spare, for bits_from. */
static inline size_t bits_size(size_t count)
{
    return (count / 64 + 2) * sizeof(uint64_t);
}

static inline void bits_add(uint64_t *set, size_t number)
{
    set[number / 64] |= UINT64_C(1) << number % 64;
}

static inline bool bits_have(const uint64_t *set, size_t number)
{
    return set[number / 64] >> number % 64 & 1;
}

/* Those of `count` numbers, which are fewer than 64. That of `first` is the lowest. */
static inline uint64_t bits_from(const uint64_t *set, size_t first, unsigned count)
{
    const uint64_t *word = &set[first / 64];
    return (word[0] >> first % 64 | word[1] << 1 << (63 - first % 64)) & ((UINT64_C(1) << count) - 1);
}

#endif
