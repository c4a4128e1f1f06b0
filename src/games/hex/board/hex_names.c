#include "games/hex/board/board.h"

#include <string.h>

enum { LETTERS = 26, LONGEST_NUMBER = 6 };

static const char digits[] = "0123456789";

static bool give_name(struct board *board, uint32_t cell, const char *name, struct position at, struct errors *errors)
{
    if (!board->names)
        board->names = arena_array(errors->arena, board_size(board), sizeof *board->names);
    const char **holder = table_find(&board->by_name, name);
    if (!board->names)
        return false;
    if (holder && holder != &board->names[cell])
        return errors_add(errors, at, MSG("two hexes are named \"%s\"", name));
    board->names[cell] = arena_text(errors->arena, name);
    return board->names[cell] && table_put(&board->by_name, errors->arena, board->names[cell], &board->names[cell]);
}

bool board_name_row(struct board *board, uint32_t first, const struct statement *statement, struct errors *errors)
{
    const struct argument *names = &statement->arguments[NAMES_FIELD_NAMES];
    struct offset place = board_offset(board, first);
    for (size_t i = 0; i < names->count; i++, place.column++) {
        struct position at = statement_position(statement, &names->items[i]);
        uint32_t cell = board_cell_at(board, place);
        if (cell == NOWHERE)
            return errors_add(errors, at, MSG("these are more names than the row has hexes"));
        if (strcmp(names->items[i].text, "-") != 0 && !give_name(board, cell, names->items[i].text, at, errors))
            return false;
    }
    return true;
}

/* The column's or the row's part of a name. */
struct counter {
    int first;
    int width; /* 0 for letters, which run from A to Z and then AA, BB, CC */
};

static bool read_counter(const char *text, size_t length, struct counter *counter)
{
    char number[LONGEST_NUMBER + 1] = {0};
    if (length == 0 || length > LONGEST_NUMBER)
        return false;
    memcpy(number, text, length);
    counter->width = (int)length;
    return text_to_int(number, 0, LIMIT_NUMBER, &counter->first);
}

static void print_counter(struct buffer *out, struct counter counter, int place)
{
    int value = counter.first + place;
    if (counter.width > 0)
        buffer_format(out, "%0*d", counter.width, value);
    for (int i = 0; counter.width == 0 && i <= value / LETTERS; i++)
        buffer_add_char(out, (char)('A' + value % LETTERS));
}

bool board_name_all(struct board *board, const char *first, struct position at, struct errors *errors)
{
    int letter = first[0] >= 'a' ? first[0] - 'a' : first[0] - 'A';
    bool has_letter = letter >= 0 && letter < LETTERS;
    size_t length = has_letter ? 1 : strspn(first, digits);
    size_t gap = strspn(first + length, ".-:");
    if (!has_letter && gap == 0)
        length = length % 2 == 0 ? length / 2 : 0;
    struct counter column = {letter};
    struct counter row;
    if ((!has_letter && !read_counter(first, length, &column)) ||
        !read_counter(first + length + gap, strlen(first + length + gap), &row))
        return errors_add(errors, at, MSG("names= takes the name of the top left hex, such as A1, 0101 or 1.1"));
    struct buffer name = {0};
    bool is_named = true;
    for (uint32_t cell = 0; is_named && cell < board_size(board); cell++) {
        buffer_truncate(&name, 0);
        print_counter(&name, column, board_offset(board, cell).column);
        buffer_add_part(&name, first + length, gap);
        print_counter(&name, row, board_offset(board, cell).row);
        is_named = name.failed ? errors_out_of_memory(errors) : give_name(board, cell, buffer_text(&name), at, errors);
    }
    buffer_free(&name);
    return is_named;
}

uint32_t board_find_named(const struct board *board, const char *name, struct position at, struct errors *errors)
{
    const char **holder = table_find(&board->by_name, name);
    if (holder)
        return (uint32_t)(holder - board->names);
    const char *example = NULL;
    for (uint32_t cell = 0; board->names && cell < board_size(board) && !example; cell++)
        example = board->names[cell];
    if (example)
        errors_add(errors, at, MSG("no hex is named \"%s\"; the names on this map are like \"%s\"", name, example));
    else
        errors_add(errors, at, MSG("expected a hex such as 5,4, not \"%s\"; this map gives its hexes no names", name));
    return NOWHERE;
}
