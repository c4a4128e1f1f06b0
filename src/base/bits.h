/* Sets that are kept as bits. */
#ifndef HEXLINT_BASE_BITS_H
#define HEXLINT_BASE_BITS_H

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

#endif
