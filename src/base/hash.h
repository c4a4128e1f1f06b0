/* A hash of bytes, to tell whether something has changed. It is FNV-1a, and no defence against whoever knows the input. */
#ifndef HEXLINT_BASE_HASH_H
#define HEXLINT_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HASH_OF_NOTHING UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return hash;
}

static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    return hash_bytes(hash, &number, sizeof number);
}

/* NULL differs from every text. */
static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    return hash_bytes(hash_number(hash, size), text, size);
}

#endif
