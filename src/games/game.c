/* Makes a kind of game of a game file and its board. */
#include "games/game.h"

#include "base/io/shipped.h"
#include "base/memory/word_list.h"
#include "games/file/further_errors.h"

static const struct game_board *const boards[] = {&hex_board, &skirmish_board, &flank_board, &trench_board,
                                                  &campaign_board};

static const struct game_board *find_board(const struct xml_element *root, struct errors *errors)
{
    struct xml_text name = xml_required(root, "board", errors);
    const char *names[COUNT_OF(boards) + 1] = {0};
    for (size_t i = 0; name.text && i < COUNT_OF(boards); i++) {
        if (text_same(boards[i]->name, name.text))
            return boards[i];
        names[i] = boards[i]->name;
    }
    if (name.text)
        xml_error_not_among(errors, name, MSG("board"), name.text, names);
    return NULL;
}

static struct xml_element *parse(struct xml_source source, struct errors *errors)
{
    return xml_tree_parse(source.file, source.text, "game", MSG("game file"), errors);
}

static const struct shipped_file *find_base(const struct game_board *board)
{
    const struct shipped_file *file = shipped_find("games/boards", board->base);
    return file ? file : shipped_find(SHIPPED_GAMES, board->base);
}

/* The shipped file that a root extends. NULL if there is none, and after an error. */
static const struct xml_element *parse_base(const struct xml_element *root, const struct game_board *board,
                                            struct errors *errors)
{
    struct xml_text name = xml_attribute(root, "extends");
    const struct shipped_file *file = name.text ? shipped_find(SHIPPED_GAMES, name.text) : find_base(board);
    if (name.text && !file) {
        size_t first = errors->count;
        shipped_report_unknown(errors, xml_position(name), SHIPPED_GAMES, MSG("kind of game"), name.text);
        xml_show_line(errors, first, name);
    }
    if (!file || root->tag.source->text == (const char *)file->bytes)
        return NULL;
    const struct xml_element *base = parse((struct xml_source){file->path, (const char *)file->bytes}, errors);
    if (!base || text_equal(xml_value(base, "board"), board->name))
        return base;
    xml_error(errors, name, MSG("\"%s\" is played on another board", file->name));
    return NULL;
}

static const struct game_file *read_file(const struct xml_element *root, const struct game_board *board,
                                         struct errors *errors)
{
    const struct xml_element *roots[LIMIT_LAYERS];
    size_t count = 0;
    for (; root && count < LIMIT_LAYERS; root = parse_base(root, board, errors))
        roots[count++] = root;
    struct game_file *file = errors_count(errors) == 0 ? arena_alloc(errors->arena, sizeof *file) : NULL;
    while (file && count > 0)
        file->layers[file->layer_count++] = roots[--count];
    return file && game_file_read(file, board->markup, errors) ? file : NULL;
}

static const char *const *list_extended(const struct game_file *file, struct arena *arena)
{
    struct word_list names = {0};
    for (size_t i = 0; i < file->layer_count; i++) {
        if (xml_value(file->layers[i], "extends"))
            word_list_add(&names, arena, xml_value(file->layers[i], "extends"));
    }
    return word_list_end(names, arena);
}

static bool make_grammar(struct game_kind *kind, struct arena *arena)
{
    const struct game_file *file = kind->file;
    kind->verbs = arena_array(arena, file->verb_count + 1, sizeof *kind->verbs);
    kind->grammar = arena_alloc(arena, sizeof *kind->grammar);
    if (arena->failed)
        return false;
    for (size_t i = 0; i < file->verb_count; i++)
        kind->verbs[i] = file->verbs[i].verb;
    *kind->grammar = (struct grammar){file->name, kind->verbs, .extended = list_extended(file, arena)};
    return !arena->failed;
}

static bool make_vocabulary(struct game_kind *kind, struct arena *arena)
{
    const struct game_file *file = kind->file;
    const char **triggers = arena_array(arena, file->trigger_count + 1, sizeof *triggers);
    const char **abouts = arena_array(arena, file->trigger_count + 1, sizeof *abouts);
    kind->types = arena_array(arena, file->type_count + 1, sizeof *kind->types);
    kind->vocabulary = arena_alloc(arena, sizeof *kind->vocabulary);
    if (arena->failed)
        return false;
    for (size_t i = 0; i < file->type_count; i++)
        kind->types[i] = file->types[i].type;
    for (size_t i = 0; i < file->trigger_count; i++) {
        triggers[i] = file->triggers[i].name;
        abouts[i] = file->triggers[i].about;
    }
    *kind->vocabulary = (struct vocabulary){.game = file->name,
                                            .base_rulesets = file->base_rulesets,
                                            .types = kind->types,
                                            .triggers = triggers,
                                            .about_triggers = abouts};
    return true;
}

static const struct game_kind *read_kind(const struct xml_element *root, bool is_shipped, struct errors *errors)
{
    const struct game_board *board = find_board(root, errors);
    const struct game_file *file = board ? read_file(root, board, errors) : NULL;
    struct game_kind *kind = file ? arena_alloc(errors->arena, sizeof *kind) : NULL;
    if (!kind)
        return NULL;
    *kind = (struct game_kind){board, file, .is_shipped = is_shipped, .default_ruleset = file->ruleset.text};
    if (!make_grammar(kind, errors->arena) || !make_vocabulary(kind, errors->arena) || !board->complete(kind, errors) ||
        errors_count(errors) > 0)
        return NULL;
    kind->grammar->board = board->name;
    kind->grammar->kind = kind;
    return kind;
}

static void read_for_errors(const struct xml_element *root, struct errors *errors)
{
    (void)read_kind(root, false, errors);
}

const struct game_kind *game_kind_load(struct xml_source source, bool is_shipped, struct errors *errors)
{
    struct xml_element *root = parse(source, errors);
    const struct game_kind *kind = root ? read_kind(root, is_shipped, errors) : NULL;
    if (root && !kind)
        further_errors_find(root, read_for_errors, errors);
    return kind;
}

bool game_is_past(const struct statement *statement, int turn, struct last_moment last)
{
    if (last.type != FIELD_TIME && last.type != FIELD_DATE)
        return turn > last.number;
    const struct item *moment = statement_item(statement, last.type == FIELD_TIME ? "time" : "date");
    return moment && moment->number > last.number;
}
