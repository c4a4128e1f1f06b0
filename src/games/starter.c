#include "games/starter.h"

#include "base/io/shipped.h"
#include "record/hex_fields.h"
#include "record/log_writer.h"

static const char starters[] = "data/starters";
static const char board_starters[] = "data/starters/boards";

static void add_head(struct buffer *out, const char *name)
{
    buffer_format(out, "%s %d\n%s ", common_verbs[COMMON_HEADER].name, RECORD_VERSION, common_verbs[COMMON_GAME].name);
    log_write_argument(out, common_verbs[COMMON_GAME].fields, &(struct argument){&(struct item){name}, 1});
    buffer_add_char(out, '\n');
}

/* Without the margins that XML gives them. */
static void add_lines(struct buffer *out, const char *text)
{
    for (text += strspn(text, " \t\n"); *text; text += strspn(text, " \t")) {
        size_t length = strcspn(text, "\n");
        buffer_add_part(out, text, length);
        buffer_add_char(out, '\n');
        text += length + (text[length] == '\n');
    }
}

static void add_example(struct buffer *out, const struct field *field)
{
    static const char *const examples[] = {
        [FIELD_WORD] = "name",       [FIELD_TEXT] = "\"text\"", [FIELD_CELL] = "1,1", [FIELD_UNIT] = "b1",
        [FIELD_DATE] = "1815-06-18", [FIELD_TIME] = "10:00",    [FIELD_POINT] = "1,1"};
    if (field->type == FIELD_CHOICE)
        buffer_add(out, field->choices[0]);
    else if (examples[field->type])
        buffer_add(out, examples[field->type]);
    else
        buffer_format(out, "%d", field->is_bounded && (field->least > 1 || field->most < 1) ? field->least : 1);
}

/* Rules cannot judge by an attribute that is left unknown. */
static bool wants_value(const struct game_file *file, const struct verb *verb, const struct field *field)
{
    if (!(field->style & FIELD_OPTIONAL))
        return true;
    for (size_t i = 0; i < file->attribute_count; i++) {
        const struct declared_attribute *attribute = &file->attributes[i];
        const struct declared_type *owner = game_file_type(file, attribute->owner);
        if (owner && text_same(owner->type.name, verb->name) && text_same(attribute->name, field->name))
            return attribute->blank == WORD_UNKNOWN && field->type != FIELD_FLAG && !field->names;
    }
    return false;
}

/* A game that names its sides has those in place of the starter's own. */
static const char *word_of_game(const struct game_kind *kind, const char *word)
{
    const char *const *sides = kind->grammar->hex ? kind->grammar->hex->sides : NULL;
    int place = sides ? text_index(WORDS("Blue", "Red"), word) : -1;
    return place >= 0 && sides[place] ? sides[place] : word;
}

/* A line of a board's starter has only its first plain arguments, and then some keys. The game gives the rest. */
static void complete_line(struct buffer *out, const struct game_kind *kind, char *line)
{
    const char *word = text_cut_word(&line, " ");
    const struct verb *verb = grammar_find_verb(kind->grammar, word);
    if (!verb)
        return;
    buffer_add(out, verb->name);
    word = text_cut_word(&line, " ");
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct field *field = &verb->fields[i];
        bool is_key = field->style & FIELD_KEYED;
        size_t length = strlen(field->name);
        bool is_given = word && (is_key ? strncmp(word, field->name, length) == 0 && word[length] == '='
                                        : !strchr(word, '=') && field->type != FIELD_DATE);
        if (is_given) {
            buffer_format(out, " %s", word_of_game(kind, word));
            word = text_cut_word(&line, " ");
        } else if (wants_value(kind->file, verb, field)) {
            buffer_format(out, " %s%s", is_key ? field->name : "", is_key ? "=" : "");
            add_example(out, field);
        }
    }
    buffer_add_char(out, '\n');
}

static void add_board_lines(struct buffer *out, const struct game_kind *kind, const char *lines, struct arena *arena)
{
    char *rest = arena_text(arena, lines);
    for (char *line; rest && (line = text_cut_word(&rest, "\n"));) {
        if (*line == '#')
            buffer_format(out, "\n%s\n", line);
        else
            complete_line(out, kind, line);
    }
}

static void add_summary(struct buffer *out, const struct game_file *file)
{
    buffer_add(out, "\n# What this game adds. \"hexlint rules --reference\" on its game file tells more.\n");
    for (size_t i = 0; i < file->verb_count; i++) {
        if (!game_file_owns(file, file->verbs[i].element))
            continue;
        buffer_add(out, "# ");
        verb_write_usage(out, &file->verbs[i].verb);
        buffer_add_char(out, '\n');
    }
    for (size_t i = 0; i < file->type_count; i++) {
        const struct game_type *type = &file->types[i].type;
        if (!type->choices || !game_file_owns(file, file->types[i].element))
            continue;
        buffer_format(out, "# %s:", type->name);
        for (const char *const *option = type->choices; *option; option++)
            buffer_format(out, " %s", *option);
        buffer_add_char(out, '\n');
    }
}

static const char *find_text(const char *folder, const char *name)
{
    const struct shipped_file *file = shipped_find(folder, name);
    return file ? (const char *)file->bytes : NULL;
}

/* Past the lines that add_head writes. */
static const char *skip_head(const char *text)
{
    for (int line = 0; line < 2; line++)
        text += strcspn(text, "\n") + (strchr(text, '\n') != NULL);
    return text;
}

const char *game_starter(const struct game_kind *kind, const char *name, struct arena *arena)
{
    const struct xml_element *given = game_file_child(kind->file, "starter");
    const char *own = kind->is_shipped ? find_text(starters, kind->file->name) : NULL;
    const char *of_board = find_text(board_starters, kind->board->name);
    const char *of_base = find_text(starters, kind->board->base);
    if (own && !given)
        return own;
    struct buffer text = {0};
    add_head(&text, name);
    if (given || of_board)
        buffer_format(&text, "%s \"My game\"\n", common_verbs[COMMON_TITLE].name);
    if (given)
        add_lines(&text, given->content.text);
    else if (of_board)
        add_board_lines(&text, kind, of_board, arena);
    else if (of_base)
        buffer_add(&text, skip_head(of_base));
    if (!given)
        add_summary(&text, kind->file);
    return buffer_finish(&text, arena);
}
