#include "record/scanner.h"

#include "base/text/calendar.h"
#include "base/text/utf8.h"

#include <string.h>

enum { LONGEST_COLUMN = 3 };

static inline bool is_quote(uint32_t character)
{
    return utf8_fold(character) == '"' || character == 0xAB || character == 0xBB;
}

static bool is_space(uint32_t character)
{
    return utf8_is_blank(character) || character == '\n';
}

static uint32_t peek(const char *cursor)
{
    return utf8_next(&cursor);
}

static const char *skip_any_blanks(const char *cursor)
{
    for (const char *next = cursor; *cursor && is_space(utf8_next(&next));)
        cursor = next;
    return cursor;
}

static inline const char *skip_blanks(const char *cursor)
{
    cursor += *cursor == ' ';
    return (*cursor > ' ' && *cursor <= '~') || !*cursor ? cursor : skip_any_blanks(cursor);
}

static const char *end_of_run(const char *cursor, const char *stops)
{
    for (const char *next = cursor; *cursor && !strchr(stops, *cursor); cursor = next) {
        uint32_t character = utf8_next(&next);
        if (is_space(character) || is_quote(character))
            break;
    }
    return cursor;
}

/* Digits, letters and some signs: what is surely no blank, quote or stop. */
static inline bool is_surely_of_word(char character)
{
    return (unsigned char)(character - '-') <= '~' - '-' && character != '=';
}

static inline const char *end_of_word(const char *cursor)
{
    while (is_surely_of_word(*cursor))
        cursor++;
    return *cursor == ' ' || *cursor == ',' || !*cursor ? cursor : end_of_run(cursor, "=+,()#");
}

bool scanner_is_plain_word(const char *text)
{
    return *text && *text != '@' && *text != '~' && !*end_of_word(text);
}

/* A name is quoted, or holds a digit and is no column: G7, or 0907, which is too long for one. */
static bool is_name_of_cell(const char *text)
{
    const char *end = end_of_word(text);
    size_t length = (size_t)(end - text);
    bool is_number = strspn(text, "-0123456789") >= length;
    bool is_column = is_number && *skip_blanks(end) == ',' && (length <= LONGEST_COLUMN || *text == '-');
    bool is_plain = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.:-") >= length;
    return is_quote(peek(text)) || (is_plain && strcspn(text, "0123456789") < length && !is_column);
}

bool scanner_is_plain_cell_name(const char *text)
{
    return scanner_is_plain_word(text) && is_name_of_cell(text);
}

const char *scanner_tidy_part(struct arena *arena, const char *text, size_t length)
{
    if (utf8_is_plain(text, length))
        return arena_text_part(arena, text, length);
    struct buffer tidy = {0};
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text);
        buffer_add_code_point(&tidy, is_space(character) || utf8_is_control(character) ? ' ' : character);
    }
    return buffer_finish(&tidy, arena);
}

const char *scanner_tidy(struct arena *arena, const char *text)
{
    return text ? scanner_tidy_part(arena, text, strlen(text)) : NULL;
}

bool scanner_at_end(struct scanner *scanner)
{
    scanner->cursor = skip_blanks(scanner->cursor);
    return !*scanner->cursor || *scanner->cursor == '#';
}

bool scanner_accept(struct scanner *scanner, char character)
{
    const char *next = skip_blanks(scanner->cursor);
    if (*next == character)
        scanner->cursor = next + 1;
    return *next == character;
}

static void count_columns_to(struct scanner *scanner, const char *place)
{
    if (scanner->counted && scanner->counted < place) {
        scanner->at.column += (int)utf8_count(scanner->counted, (size_t)(place - scanner->counted));
        scanner->counted = place;
    }
}

/* 0 if columns are not counted. */
static inline int column_of(struct scanner *scanner, const char *place)
{
    if (scanner->is_ascii)
        return scanner->at.column + (place > scanner->counted ? (int)(place - scanner->counted) : 0);
    if (scanner->counted)
        count_columns_to(scanner, place);
    return scanner->counted ? scanner->at.column : 0;
}

struct position scanner_position(struct scanner *scanner)
{
    scanner->cursor = skip_blanks(scanner->cursor);
    count_columns_to(scanner, scanner->cursor);
    return scanner->at;
}

size_t scanner_word_in_place(struct scanner *scanner, const char **word)
{
    *word = skip_blanks(scanner->cursor);
    scanner->cursor = end_of_word(*word);
    return (size_t)(scanner->cursor - *word);
}

const char *scanner_word(struct scanner *scanner)
{
    const char *word = NULL;
    size_t length = scanner_word_in_place(scanner, &word);
    return arena_text_part(scanner->arena, word, length);
}

/* Whether "name=" comes next. */
static bool is_at_key(const struct scanner *scanner)
{
    const char *start = skip_blanks(scanner->cursor);
    const char *end = end_of_word(start);
    return end > start && *skip_blanks(end) == '=';
}

bool scanner_expected(struct scanner *scanner, const struct message *expected)
{
    enum { LONGEST_QUOTED = 40 };
    struct position at = scanner_position(scanner);
    if (scanner_at_end(scanner))
        return errors_add_with_cause(scanner->errors, at, NULL, MSG("expected %s, but nothing follows", expected));
    const char *end = scanner->cursor;
    for (int count = 0; *end && !is_space(peek(end)) && count < LONGEST_QUOTED; count++)
        utf8_next(&end);
    return errors_add_with_cause(
        scanner->errors, at, MSG("expected %s", expected),
        MSG("expected %s, not \"%s\"", expected, MSG_PART(scanner->cursor, (end - scanner->cursor))));
}

bool scanner_expected_value(struct scanner *scanner, enum field_type type)
{
    static const char *const values[] = {
        [FIELD_NUMBER] = N_("a whole number, up to a million"),
        [FIELD_INTEGER] = N_("a whole number, up to a million"),
        [FIELD_AMOUNT] = N_("an amount such as 250, 2?? or 150-249, up to a million"),
        [FIELD_TEXT] = N_("a text"),
        [FIELD_CELL] = N_("a hex such as 5,4"),
        [FIELD_DATE] = N_("a date such as 1815-06-18"),
        [FIELD_TIME] = N_("a time such as 14:30"),
        [FIELD_DECIMAL] = N_("a number such as 3.9, with at most three decimals"),
        [FIELD_POINT] = N_("a point such as 10.5,4, with at most three decimals after a dot"),
    };
    return scanner_expected(scanner, values[type] ? MSG_MARKED(values[type]) : MSG("a name"));
}

/* Goes back to where a value starts that is not of its type. */
static bool refuse_from(struct scanner *scanner, const char *start, enum field_type type)
{
    scanner->cursor = start;
    return scanner_expected_value(scanner, type);
}

/* Inside straight quotes, curly ones are text and "" is one quote. But a word processor may have
 * curled only one of a pair, so with no straight quote to come, a curly one closes too. */
static bool scan_quoted(struct scanner *scanner, struct item *item)
{
    struct position at = scanner_position(scanner);
    const char *cursor = scanner->cursor;
    bool is_straight = utf8_next(&cursor) == '"' && strchr(cursor, '"');
    struct buffer text = {0};
    while (*cursor) {
        uint32_t character = utf8_next(&cursor);
        if (character == '"' && *cursor == '"') {
            cursor++;
        } else if (is_straight ? character == '"' : is_quote(character)) {
            scanner->cursor = cursor;
            item->text = buffer_finish(&text, scanner->arena);
            return item->text != NULL;
        }
        buffer_add_code_point(&text, is_space(character) ? ' ' : character);
    }
    buffer_free(&text);
    return errors_add(scanner->errors, at, MSG("this quote is not closed"));
}

static bool scan_word(struct scanner *scanner, struct item *item)
{
    if (is_quote(peek(scanner->cursor))) {
        struct position at = scanner_position(scanner);
        return scan_quoted(scanner, item) &&
               (*item->text || errors_add(scanner->errors, at, MSG("the quotes hold no name")));
    }
    const char *start = scanner->cursor;
    const char *end = end_of_word(start);
    if (end == start || *start == '@')
        return scanner_expected_value(scanner, FIELD_WORD);
    scanner->cursor = end;
    item->text = arena_text_part(scanner->arena, start, (size_t)(end - start));
    return item->text != NULL;
}

static bool scan_text(struct scanner *scanner, const struct field *field, struct item *item)
{
    if (is_quote(peek(scanner->cursor)))
        return scan_quoted(scanner, item);
    const char *start = scanner->cursor;
    const char *end = end_of_run(start, "#");
    for (const char *cursor = end; !(field->style & FIELD_KEYED) && *cursor && *cursor != '#';) {
        if (!is_space(utf8_next(&cursor)))
            end = cursor;
    }
    if (end == start)
        return scanner_expected_value(scanner, FIELD_TEXT);
    scanner->cursor = end;
    item->text = scanner_tidy_part(scanner->arena, start, (size_t)(end - start));
    return item->text != NULL;
}

static bool scan_choice(struct scanner *scanner, const struct field *field, struct item *item)
{
    struct position at = scanner_position(scanner);
    if (!scan_word(scanner, item))
        return false;
    item->number = text_index(field->choices, item->text);
    return item->number >= 0 ||
           errors_add_not_among(scanner->errors, at, MSG_TEXT(field->name), item->text, field->choices);
}

static bool parse_amount(const char *text, struct item *item)
{
    int64_t least = 0;
    bool has_digits = text_scan_digits(&text, &least);
    int64_t most = least;
    size_t hidden_digits = strspn(text, "?");
    if (has_digits && *text == '-') {
        if (!text_to_integer(text + 1, least, LIMIT_NUMBER, &most))
            return false;
    } else if (text[hidden_digits] || (!has_digits && hidden_digits < 2)) {
        return false;
    }
    for (size_t i = 0; i < hidden_digits && most <= LIMIT_NUMBER; i++) {
        least *= 10;
        most = most * 10 + 9;
    }
    if (most > LIMIT_NUMBER)
        return false;
    /* A game shows "??" only for a unit that has some strength. */
    item->number = least == 0 && hidden_digits > 0 ? 1 : (int)least;
    item->most = (int)most;
    return true;
}

static bool check_bounds(struct scanner *scanner, const struct field *field, const struct item *item, const char *start)
{
    if (item->number >= field->least && (field->type == FIELD_AMOUNT ? item->most : item->number) <= field->most)
        return true;
    scanner->cursor = start;
    return scanner_expected(scanner, MSG("a number from %d to %d for \"%s\"", field->least, field->most, field->name));
}

static bool scan_number(struct scanner *scanner, const struct field *field, struct item *item)
{
    const char *start = scanner->cursor;
    if (field->type == FIELD_INTEGER)
        scanner_accept(scanner, '+');
    const char *word = scanner_word(scanner);
    if (!word)
        return false;
    int least = field->type == FIELD_INTEGER ? -LIMIT_NUMBER : 0;
    bool is_amount = field->type == FIELD_AMOUNT;
    /* A comma ends an item of a list; anywhere else it would be a decimal or a thousands mark. */
    if ((*scanner->cursor != ',' || (field->style & FIELD_LIST)) &&
        (is_amount ? parse_amount(word, item) : text_to_int(word, least, LIMIT_NUMBER, &item->number)))
        return !field->is_bounded || check_bounds(scanner, field, item, start);
    return refuse_from(scanner, start, field->type);
}

static bool scan_coordinate(struct scanner *scanner, int *coordinate)
{
    const char *word = scanner_word(scanner);
    return word && text_to_int(word, -LIMIT_NUMBER, LIMIT_NUMBER, coordinate);
}

static bool scan_cell(struct scanner *scanner, struct item *item)
{
    const char *start = scanner->cursor = skip_blanks(scanner->cursor);
    if (is_name_of_cell(start)) {
        item->x = item->y = -1;
        return scan_word(scanner, item);
    }
    bool has_bracket = scanner_accept(scanner, '(');
    if (scan_coordinate(scanner, &item->x) && scanner_accept(scanner, ',') && scan_coordinate(scanner, &item->y) &&
        (!has_bracket || scanner_accept(scanner, ')')))
        return true;
    return refuse_from(scanner, start, FIELD_CELL);
}

/* `marks` are the characters that may stand before the fraction. */
static bool parse_decimal(const char **cursor, const char *marks, int *thousandths)
{
    const char *text = skip_blanks(*cursor);
    bool is_negative = *text == '-';
    text += is_negative;
    int64_t number = 0;
    if (!text_scan_digits(&text, &number) || number > LIMIT_NUMBER)
        return false;
    number *= DECIMAL_SCALE;
    if (*text && strchr(marks, *text) && text_is_digit(text[1])) {
        text++;
        for (int place = DECIMAL_SCALE / 10; place > 0 && text_is_digit(*text); place /= 10)
            number += (int64_t)(*text++ - '0') * place;
    }
    *thousandths = (int)(is_negative ? -number : number);
    *cursor = text;
    return end_of_word(text) == text;
}

static bool scan_decimal(struct scanner *scanner, struct item *item)
{
    const char *start = scanner->cursor;
    return parse_decimal(&scanner->cursor, ".,", &item->number) || refuse_from(scanner, start, FIELD_DECIMAL);
}

static bool scan_point(struct scanner *scanner, struct item *item)
{
    const char *start = scanner->cursor;
    bool has_bracket = scanner_accept(scanner, '(');
    if (parse_decimal(&scanner->cursor, ".", &item->x) && scanner_accept(scanner, ',') &&
        parse_decimal(&scanner->cursor, ".", &item->y) && (!has_bracket || scanner_accept(scanner, ')')) &&
        !(*scanner->cursor == ',' && text_is_digit(scanner->cursor[1])))
        return true;
    return refuse_from(scanner, start, FIELD_POINT);
}

static bool scan_unit(struct scanner *scanner, struct item *item)
{
    if (scanner_accept(scanner, '@')) {
        item->form = UNIT_BY_CELL;
        return scan_cell(scanner, item);
    }
    item->form = is_quote(peek(scanner->cursor)) ? UNIT_BY_NAME : UNIT_BY_ID;
    return scan_word(scanner, item);
}

static bool scan_date(struct scanner *scanner, struct item *item)
{
    const char *start = scanner->cursor;
    struct position at = scanner_position(scanner);
    const char *word = scanner_word(scanner);
    enum date_reading reading = word ? calendar_parse_date(word, &item->number) : DATE_MALFORMED;
    if (reading == DATE_AMBIGUOUS)
        return errors_add(
            scanner->errors, at,
            MSG("the date %s is ambiguous: day or month may come first; write it as year-month-day", word));
    if (reading == DATE_IMPOSSIBLE)
        return errors_add(scanner->errors, at, MSG("there is no date %s", word));
    return reading == DATE_READ || refuse_from(scanner, start, FIELD_DATE);
}

static bool scan_time(struct scanner *scanner, struct item *item)
{
    const char *start = scanner->cursor;
    const char *word = scanner_word(scanner);
    const char *end = scanner->cursor;
    const char *half = scanner_word(scanner);
    if (word && half && calendar_is_half_of_day(half))
        word = arena_format(scanner->arena, "%s%s", word, half);
    else
        scanner->cursor = end;
    return (word && calendar_parse_time(word, &item->number)) || refuse_from(scanner, start, FIELD_TIME);
}

static bool scan_item(struct scanner *scanner, const struct field *field, struct item *item)
{
    switch (field->type) {
    case FIELD_WORD:
        return scan_word(scanner, item);
    case FIELD_TEXT:
        return scan_text(scanner, field, item);
    case FIELD_CHOICE:
        return scan_choice(scanner, field, item);
    case FIELD_NUMBER:
    case FIELD_INTEGER:
    case FIELD_AMOUNT:
        return scan_number(scanner, field, item);
    case FIELD_CELL:
        return scan_cell(scanner, item);
    case FIELD_UNIT:
        return scan_unit(scanner, item);
    case FIELD_DATE:
        return scan_date(scanner, item);
    case FIELD_TIME:
        return scan_time(scanner, item);
    case FIELD_DECIMAL:
        return scan_decimal(scanner, item);
    case FIELD_POINT:
        return scan_point(scanner, item);
    case FIELD_FLAG:
        break;
    }
    return errors_add_with_cause(scanner->errors, scanner_position(scanner), NULL,
                                 MSG("\"%s\" takes no value", field->name));
}

bool scanner_at_value(struct scanner *scanner, const struct field *field)
{
    if (scanner_at_end(scanner) || (field->type != FIELD_TEXT && is_at_key(scanner)))
        return false;
    const char *start = scanner->cursor + (*scanner->cursor == '~');
    if (field->type == FIELD_DATE) {
        /* 18.06.1815 has two separators where the time 09.00 has one. */
        size_t separators = 0;
        for (const char *end = end_of_word(start); start < end && strchr("0123456789-./", *start); start++)
            separators += !text_is_digit(*start);
        return separators >= 2;
    }
    return true;
}

static inline bool list_goes_on(struct scanner *scanner, const struct field *field)
{
    if (field->type == FIELD_UNIT)
        return *skip_blanks(scanner->cursor) == '+' && scanner_accept(scanner, '+');
    scanner_accept(scanner, ',');
    if (!scanner_at_value(scanner, field))
        return false;
    const char *start = scanner->cursor + (*scanner->cursor == '~');
    bool is_numeric = field->type == FIELD_CELL || field->type == FIELD_POINT || field->type == FIELD_NUMBER;
    if (field->type == FIELD_CELL && is_name_of_cell(start))
        return true;
    return !is_numeric || text_is_digit(*start) || *start == '(' || *start == '-';
}

/* Adds an item that starts there. NULL when memory runs out. */
static inline struct item *add_item(struct scanner *scanner, struct argument *argument, const char *start)
{
    struct item *items = argument->items ? arena_grow(scanner->arena, argument->items, argument->count, sizeof *items)
                                         : arena_take(scanner->arena, ARENA_FIRST_CAPACITY * sizeof *items);
    if (!items)
        return NULL;
    argument->items = items;
    items[argument->count] = (struct item){.column = column_of(scanner, start)};
    return &items[argument->count++];
}

static bool scan_next_item(struct scanner *scanner, const struct field *field, struct argument *argument)
{
    if (field->type != FIELD_TEXT && scanner_accept(scanner, '~'))
        argument->is_estimated = true;
    scanner->cursor = skip_blanks(scanner->cursor);
    struct item *item = add_item(scanner, argument, scanner->cursor);
    return item && scan_item(scanner, field, item);
}

/* Steps past a few digits. -1 if there is none. */
static inline int parse_short_number(const char **cursor)
{
    const char *digits = *cursor;
    if (!text_is_digit(digits[0]))
        return -1;
    int number = digits[0] - '0';
    int length = 1;
    for (; length < LONGEST_COLUMN && text_is_digit(digits[length]); length++)
        number = number * 10 + (digits[length] - '0');
    *cursor += length;
    return number;
}

/* As in "5,4 6,4". */
static inline bool scan_plain_cells(struct scanner *scanner, const struct field *field, struct argument *argument)
{
    size_t earlier = argument->count;
    const char *cursor = scanner->cursor;
    do {
        const char *start = cursor + (*cursor == ' ');
        const char *end = start;
        int x = parse_short_number(&end);
        int y = x >= 0 && *end++ == ',' ? parse_short_number(&end) : -1;
        struct item *item = y >= 0 && (*end == ' ' || !*end) ? add_item(scanner, argument, start) : NULL;
        if (!item)
            break;
        item->x = x;
        item->y = y;
        cursor = end;
    } while (*cursor && (field->style & FIELD_LIST));
    scanner->cursor = cursor;
    return argument->count > earlier;
}

/* An id or name in ASCII that ends the text, or that another word follows. So it is no key. */
static inline bool scan_plain_word(struct scanner *scanner, struct argument *argument)
{
    const char *start = scanner->cursor + (*scanner->cursor == ' ');
    const char *end = start;
    while (is_surely_of_word(*end))
        end++;
    if (end == start || *start == '@' || *start == '~' || (*end && (*end != ' ' || !is_surely_of_word(end[1]))))
        return false;
    char *word = arena_take(scanner->arena, (size_t)(end - start) + 1);
    struct item *item = word ? add_item(scanner, argument, start) : NULL;
    if (item) {
        item->text = memcpy(word, start, (size_t)(end - start));
        word[end - start] = '\0';
        scanner->cursor = end;
    }
    return item != NULL;
}

/* A short cut for the spellings of which a long record mostly consists. False if no such value comes next. */
static inline bool scan_plain(struct scanner *scanner, const struct field *field, struct argument *argument)
{
    if (field->type == FIELD_CELL)
        return scan_plain_cells(scanner, field, argument);
    return (field->type == FIELD_UNIT || field->type == FIELD_WORD) && scan_plain_word(scanner, argument);
}

static inline bool scan_values(struct scanner *scanner, const struct field *field, struct argument *argument,
                               bool is_optional)
{
    do {
        if (!scan_plain(scanner, field, argument)) {
            if (is_optional && !scanner_at_value(scanner, field))
                return true;
            if (!scan_next_item(scanner, field, argument))
                return false;
        }
        is_optional = false;
    } while (*scanner->cursor && (field->style & FIELD_LIST) && list_goes_on(scanner, field));
    return true;
}

bool scanner_argument(struct scanner *scanner, const struct field *field, struct argument *argument)
{
    return scan_values(scanner, field, argument, false);
}

bool scanner_argument_if_any(struct scanner *scanner, const struct field *field, struct argument *argument)
{
    return scan_values(scanner, field, argument, true);
}
