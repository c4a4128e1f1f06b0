/* Decodes the tile numbers of a layer as its text arrives, so that nothing is ever held unpacked. */
#ifndef HEXLINT_READ_TILED_LAYER_DATA_H
#define HEXLINT_READ_TILED_LAYER_DATA_H

#include "base/text/errors.h"

#define ZLIB_CONST
#include <zlib.h>

enum data_encoding { DATA_CSV, DATA_BASE64, DATA_ELEMENTS };

/* Set the members down to `user`, and leave the rest zero. */
struct layer_data {
    struct errors *errors;
    struct position at;
    size_t expected; /* tiles */
    void (*take)(void *user, size_t index, uint32_t tile);
    void *user;

    enum data_encoding encoding;
    bool has_failed;
    size_t given;
    uint64_t number;  /* the tile being read */
    int number_parts; /* its digits or bytes so far */
    bool wants_comma;
    uint32_t bits; /* of base64, that make no byte yet */
    int bit_count;
    bool is_packed, is_unpacked;
    z_stream inflater;
};

/* Takes the attributes of <data>, either of which may be NULL. False after an error, as are all below. */
bool layer_data_choose(struct layer_data *data, const char *encoding, const char *compression);

bool layer_data_add_text(struct layer_data *data, const char *text, size_t length);

/* The attribute of a <tile>, or NULL. */
bool layer_data_add_element(struct layer_data *data, const char *tile);

/* Checks that all tiles came. The decoder is then ready for another chunk. */
bool layer_data_end(struct layer_data *data);

void layer_data_free(struct layer_data *data);

#endif
