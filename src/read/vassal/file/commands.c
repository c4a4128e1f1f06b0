#include "read/vassal/file/commands.h"

#include "base/io/zip_entry.h"
#include "base/limits.h"
#include "base/text/buffer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char saved_game_entry[] = "savedGame";

enum { CHUNK_BYTES = 64 << 10, HEADER_BYTES = 5, NONE = -1, SEPARATOR = 0x1B };

enum obfuscation { OBFUSCATION_NONE, OBFUSCATION_HEX, OBFUSCATION_BYTES };

struct commands {
    struct zip_entry *entry;
    struct position at;
    struct errors *errors;
    struct buffer command;
    enum obfuscation obfuscation;
    int key, high_digit;
    bool is_at_top; /* the next command is not part of a group */
    bool is_drained, failed;
    size_t total, next, length;
    char chunk[CHUNK_BYTES];
};

static void fail(struct commands *commands, const struct message *cause)
{
    errors_add(commands->errors, commands->at, MSG("cannot read the saved game: %s", cause));
    commands->failed = true;
}

/* Each pair of hex digits, XOR the first pair, is a byte. Most of a file's time goes here, hence the table. */
static void reveal_hex(struct commands *commands)
{
    /* One more than the digit's value, so that all else is 0. */
    static const unsigned char digits[UCHAR_MAX + 1] = {
        ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, ['A'] = 11, 12, 13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};
    unsigned char *bytes = (unsigned char *)commands->chunk;
    int high = commands->high_digit;
    int key = commands->key;
    bool is_damaged = false;
    size_t kept = 0;
    for (size_t i = commands->next, length = commands->length; i < length; i++) {
        int digit = digits[bytes[i]] - 1;
        if (digit == NONE) {
            is_damaged = is_damaged || (bytes[i] != '\n' && bytes[i] != '\r');
        } else if (high == NONE) {
            high = digit;
        } else {
            if (key == NONE)
                key = high << 4 | digit;
            else
                bytes[kept++] = (unsigned char)((high << 4 | digit) ^ key);
            high = NONE;
        }
    }
    if (is_damaged)
        fail(commands, MSG("its obfuscated text is damaged"));
    commands->high_digit = high;
    commands->key = key;
    commands->next = 0;
    commands->length = kept;
}

/* Each byte, XOR the first, is one of the text. */
static void reveal_bytes(struct commands *commands)
{
    unsigned char *bytes = (unsigned char *)commands->chunk;
    if (commands->key == NONE && commands->next < commands->length)
        commands->key = bytes[commands->next++];
    for (size_t i = commands->next; i < commands->length; i++)
        bytes[i] ^= (unsigned char)commands->key;
}

static void read_header(struct commands *commands)
{
    char header[HEADER_BYTES + 1] = {0};
    for (size_t i = 0;
         i < HEADER_BYTES && i < commands->length && commands->chunk[i] > ' ' && commands->chunk[i] <= '~'; i++)
        header[i] = commands->chunk[i];
    if (strcmp(header, "!VCSK") == 0) {
        commands->obfuscation = OBFUSCATION_HEX;
        commands->next = HEADER_BYTES;
    } else if (strncmp(header, "VOBS", strlen("VOBS")) == 0) {
        commands->obfuscation = OBFUSCATION_BYTES;
        commands->next = strlen("VOBS");
    } else if (*header == '!') {
        errors_add(commands->errors, commands->at,
                   MSG("unknown obfuscation header \"%s\"; hexlint reads \"!VCSK\", \"VOBS\" and plain text", header));
        commands->failed = true;
    } else if (commands->length == 0) {
        fail(commands, MSG("it is empty"));
    }
}

static void refill(struct commands *commands)
{
    struct message problem = {0};
    bool is_first = commands->total == 0;
    commands->next = 0;
    commands->length = zip_entry_read(commands->entry, commands->chunk, sizeof commands->chunk, &problem);
    commands->total += commands->length;
    commands->is_drained = commands->length == 0;
    if (problem.id)
        fail(commands, &problem);
    else if (commands->total > LIMIT_FILE_BYTES)
        commands->failed = !errors_add(commands->errors, commands->at,
                                       MSG("the file holds more than the limit of %d MiB", LIMIT_FILE_BYTES >> 20));
    else if (commands->is_drained &&
             (commands->high_digit != NONE || (commands->obfuscation != OBFUSCATION_NONE && commands->key == NONE)))
        fail(commands, MSG("it is truncated"));
    else if (is_first)
        read_header(commands);
    if (commands->obfuscation == OBFUSCATION_HEX && !commands->failed)
        reveal_hex(commands);
    if (commands->obfuscation == OBFUSCATION_BYTES && !commands->failed)
        reveal_bytes(commands);
    if (!commands->failed && memchr(commands->chunk + commands->next, '\0', commands->length - commands->next))
        fail(commands, MSG("it holds binary data, under an unknown obfuscation header or none"));
}

struct commands *commands_open(struct files *files, const char *path, struct errors *errors)
{
    struct zip_entry *entry = zip_entry_open(files, path, (struct zip_choice){saved_game_entry}, errors);
    struct commands *commands = entry ? calloc(1, sizeof *commands) : NULL;
    if (!commands) {
        if (entry)
            errors_out_of_memory(errors);
        zip_entry_close(entry);
        return NULL;
    }
    commands->entry = entry;
    commands->at.file = path;
    commands->errors = errors;
    commands->key = commands->high_digit = NONE;
    commands->is_at_top = true;
    return commands;
}

/* Gathers the text up to the next separator, whatever its depth: the leaves of the groups are the commands. */
static void gather(struct commands *commands)
{
    struct buffer *text = &commands->command;
    for (const char *end = NULL; !end && !commands->failed && !commands->is_drained;) {
        const char *start = commands->chunk + commands->next;
        end = memchr(start, SEPARATOR, commands->length - commands->next);
        buffer_add_part(text, start, end ? (size_t)(end - start) : commands->length - commands->next);
        if (end)
            commands->next = (size_t)(end + 1 - commands->chunk);
        else
            refill(commands);
    }
    size_t length = text->length;
    while (!commands->is_drained && length > 0 && text->bytes[length - 1] == '\\')
        length--;
    commands->is_at_top = length == text->length;
    buffer_truncate(text, length);
}

bool commands_next(struct commands *commands, struct command_text *command)
{
    static const char logged[] = "LOG\t";
    if (commands->is_drained || commands->failed)
        return false;
    bool is_at_top = commands->is_at_top;
    buffer_truncate(&commands->command, 0);
    gather(commands);
    buffer_add_char(&commands->command, '\0'); /* so that even an empty command has bytes */
    if (commands->command.failed)
        commands->failed = !errors_out_of_memory(commands->errors);
    if (commands->failed)
        return false;
    bool is_logged = strncmp(commands->command.bytes, logged, strlen(logged)) == 0;
    *command =
        (struct command_text){commands->command.bytes + (is_logged ? strlen(logged) : 0), is_logged && is_at_top};
    return true;
}

bool commands_failed(const struct commands *commands)
{
    return commands->failed;
}

void commands_close(struct commands *commands)
{
    if (!commands)
        return;
    zip_entry_close(commands->entry);
    buffer_free(&commands->command);
    free(commands);
}
