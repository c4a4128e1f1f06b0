#include "base/xml/html_entity.h"

#include <libxml/HTMLparser.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 11, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_CODE_POINT = 0x10FFFF };

static uint32_t character_of(const char *name)
{
    if (*name != '#') {
        const htmlEntityDesc *entity = htmlEntityLookup((const xmlChar *)name);
        return entity ? entity->value : 0;
    }
    bool is_hexadecimal = name[1] == 'x' || name[1] == 'X';
    const char *digits = name + 1 + is_hexadecimal;
    if (digits[strspn(digits, is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789")])
        return 0;
    unsigned long value = strtoul(digits, NULL, is_hexadecimal ? 16 : 10);
    return value > LAST_CODE_POINT || (value >= FIRST_SURROGATE && value <= LAST_SURROGATE) ? 0 : (uint32_t)value;
}

uint32_t html_entity_scan(const char **cursor)
{
    if (**cursor != '&')
        return 0;
    const char *start = *cursor + 1;
    char name[LONGEST_NAME + 1] = {0};
    size_t length = 0;
    for (; length < LONGEST_NAME && start[length] && start[length] != ';'; length++)
        name[length] = start[length];
    uint32_t character = start[length] == ';' ? character_of(name) : 0;
    if (character)
        *cursor = start + length + 1;
    return character;
}
