#include "read/tiled/layer_data.h"

#include <string.h>

enum { BYTES_PER_TILE = 4, BLOCK_BYTES = 4096, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static bool fail(struct layer_data *data, const struct message *problem)
{
    if (!data->has_failed)
        errors_add(data->errors, data->at, MSG("this layer's data is damaged: %s", problem));
    data->has_failed = true;
    return false;
}

bool layer_data_choose(struct layer_data *data, const char *encoding, const char *compression)
{
    static const char *const encodings[] = {"csv", "base64", NULL};
    static const char *const compressions[] = {"zlib", "gzip", NULL};
    int choice = encoding && *encoding ? text_index(encodings, encoding) : DATA_ELEMENTS;
    if (choice < 0)
        return errors_add_not_among(data->errors, data->at, MSG("encoding"), encoding, encodings);
    data->encoding = (enum data_encoding)choice;
    if (!compression || !*compression || data->encoding != DATA_BASE64)
        return true;
    if (text_same(compression, "zstd"))
        return errors_add(
            data->errors, data->at,
            MSG("this layer is packed with zstd, which hexlint does not read; in Tiled's Map Properties, set "
                "the Tile Layer Format to CSV, zlib or gzip"));
    if (text_index(compressions, compression) < 0)
        return errors_add_not_among(data->errors, data->at, MSG("compression"), compression, compressions);
    data->is_packed = inflateInit2(&data->inflater, ZLIB_OR_GZIP) == Z_OK;
    return data->is_packed || errors_out_of_memory(data->errors);
}

static void give_number(struct layer_data *data)
{
    if (data->given == data->expected)
        fail(data, MSG("it holds more tiles than its width and height allow"));
    else
        data->take(data->user, data->given++, (uint32_t)data->number);
    data->number = 0;
    data->number_parts = 0;
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\n' || character == '\t' || character == '\r';
}

static void add_csv(struct layer_data *data, char character)
{
    if (text_is_digit(character) && !data->wants_comma) {
        data->number = data->number * 10 + (uint64_t)(character - '0');
        data->number_parts = 1;
        if (data->number > UINT32_MAX)
            fail(data, MSG("a tile's number is too large"));
    } else if (is_blank(character)) {
        data->wants_comma = data->number_parts > 0;
    } else if (character == ',' && data->number_parts > 0) {
        data->wants_comma = false;
        give_number(data);
    } else {
        fail(data, MSG("it is not a list of numbers with commas between them"));
    }
}

static void add_bytes(struct layer_data *data, const unsigned char *bytes, size_t count)
{
    for (size_t i = 0; i < count && !data->has_failed; i++) {
        data->number |= (uint64_t)bytes[i] << (8 * data->number_parts);
        if (++data->number_parts == BYTES_PER_TILE)
            give_number(data);
    }
}

static void unpack(struct layer_data *data, const unsigned char *bytes, size_t count)
{
    unsigned char block[BLOCK_BYTES];
    z_stream *inflater = &data->inflater;
    inflater->next_in = bytes;
    inflater->avail_in = (uInt)count;
    for (bool has_more = true; has_more && !data->is_unpacked && !data->has_failed;) {
        inflater->next_out = block;
        inflater->avail_out = sizeof block;
        int result = inflate(inflater, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR)
            fail(data, MSG("it cannot be unpacked"));
        data->is_unpacked = result == Z_STREAM_END;
        has_more = inflater->avail_out == 0;
        add_bytes(data, block, sizeof block - inflater->avail_out);
    }
    if (inflater->avail_in > 0)
        fail(data, MSG("something follows its packed tiles"));
    inflater->next_in = inflater->next_out = NULL;
}

static void add_base64(struct layer_data *data, const char *text, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned char block[BLOCK_BYTES];
    size_t count = 0;
    for (size_t i = 0; i < length && !data->has_failed; i++) {
        const char *digit = memchr(digits, text[i], sizeof digits - 1);
        if (digit) {
            data->bits = data->bits << 6 | (uint32_t)(digit - digits);
            data->bit_count += 6;
        } else if (text[i] != '=' && !is_blank(text[i])) {
            fail(data, MSG("it is not base64"));
        }
        if (data->bit_count >= 8) {
            data->bit_count -= 8;
            block[count++] = (unsigned char)(data->bits >> data->bit_count);
        }
        if (count == sizeof block || (count > 0 && i + 1 == length)) {
            (data->is_packed ? unpack : add_bytes)(data, block, count);
            count = 0;
        }
    }
}

bool layer_data_add_text(struct layer_data *data, const char *text, size_t length)
{
    if (data->encoding == DATA_BASE64)
        add_base64(data, text, length);
    for (size_t i = 0; data->encoding != DATA_BASE64 && i < length && !data->has_failed; i++) {
        if (data->encoding == DATA_CSV)
            add_csv(data, text[i]);
        else if (!is_blank(text[i]))
            fail(data, MSG("it holds text, but names no encoding"));
    }
    return !data->has_failed;
}

bool layer_data_add_element(struct layer_data *data, const char *tile)
{
    int64_t number = 0;
    if (data->encoding != DATA_ELEMENTS)
        return fail(data, MSG("it names an encoding, but holds <tile> elements"));
    if (tile && !text_to_integer(tile, 0, UINT32_MAX, &number))
        return fail(data, MSG("a \"gid\" is not the number of a tile"));
    data->number = (uint64_t)number;
    give_number(data);
    return !data->has_failed;
}

bool layer_data_end(struct layer_data *data)
{
    if (data->encoding == DATA_CSV && data->number_parts > 0)
        give_number(data);
    if (data->given < data->expected)
        return fail(data, MSG("it holds fewer tiles than its width and height ask for"));
    if (data->number_parts > 0 || data->is_packed != data->is_unpacked)
        return fail(data, MSG("it breaks off"));
    data->given = 0;
    data->bit_count = 0;
    data->wants_comma = data->is_unpacked = false;
    return !data->has_failed && (!data->is_packed || inflateReset(&data->inflater) == Z_OK);
}

void layer_data_free(struct layer_data *data)
{
    if (data->is_packed)
        inflateEnd(&data->inflater);
    data->is_packed = false;
}
