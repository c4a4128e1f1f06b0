#include "read/vassal/module/mapping.h"

#include "base/text/text.h"
#include "base/xml/xml_file.h"
#include "read/vassal/module/event_mapping.h"

#include <string.h>

static const struct xml_file_kind mapping_files = {"data/mappings", "mapping", N_("mapping")};

static const char *const *choices_of(const struct mapping_loader *loader, const char *verb_name, const char *field)
{
    const struct verb *verb = grammar_find_verb(loader->grammar, verb_name);
    return verb->fields[verb_find_field(verb, field)].choices;
}

const struct regex *mapping_read_pattern(const struct mapping_loader *loader, struct xml_text text,
                                         enum regex_scope scope)
{
    struct regex_fault fault = {0};
    const struct regex *regex = text.text ? regex_compile(loader->errors->arena, text.text, scope, &fault) : NULL;
    if (fault.message)
        xml_error(loader->errors, xml_text_from(text, fault.offset),
                  MSG("this is no regular expression: %s", fault.message));
    return regex;
}

const char *mapping_read_word(const struct mapping_loader *loader, struct xml_text text, const struct message *what,
                              const char *const *choices)
{
    if (!text.text)
        return NULL;
    const char *word = text_trim(arena_text(loader->errors->arena, text.text), " \t\n");
    if (word && choices && marked_word_index(choices, word) < 0)
        xml_error_not_among(loader->errors, text, what, word, choices);
    else if (word && strchr(word, '\n'))
        xml_error(loader->errors, text, MSG("a value is one line"));
    return word;
}

static void check_number(const struct mapping_loader *loader, struct xml_text text, const char *word, int least,
                         int *number)
{
    if (word && !text_to_int(word, least, LIMIT_NUMBER, number))
        xml_error(loader->errors, text, MSG("expected a whole number from %d to a million, not \"%s\"", least, word));
}

struct mapping_row *mapping_add_row(const struct mapping_loader *loader, struct mapping_row **rows,
                                    const struct xml_element *element, const char *property)
{
    while (*rows)
        rows = &(*rows)->next;
    struct mapping_row *row = *rows = arena_alloc(loader->errors->arena, sizeof *row);
    if (!row)
        return NULL;
    const char *own = xml_value(element, "property");
    row->condition = (struct condition){
        own ? own : property, xml_value(element, "is"),
        mapping_read_pattern(loader, xml_attribute(element, "matches"), REGEX_WHOLE_TEXT), xml_value(element, "words")};
    if (row->condition.is && row->condition.pattern)
        xml_error(loader->errors, element->tag, MSG("give \"is\" or \"matches\", not both"));
    else if (row->condition.words && (row->condition.is || row->condition.pattern))
        xml_error(loader->errors, element->tag, MSG("give \"words\" without \"is\" or \"matches\""));
    return row;
}

void mapping_read_rows(const struct mapping_loader *loader, const struct xml_element *element, struct source *source,
                       bool is_number)
{
    for (const struct xml_element *child = element->first_child; child; child = child->next) {
        bool is_row = xml_is(child, "when");
        xml_allow(child, is_row ? WORDS("property", "is", "matches", "words") : NULL, NULL, loader->errors);
        const char *value = mapping_read_word(loader, child->content, MSG_TEXT(element->name), source->choices);
        int number = 0;
        if (is_number && value && *value)
            check_number(loader, child->content, value + (*value == '~'), 0, &number);
        struct mapping_row *row =
            is_row ? mapping_add_row(loader, &source->rows, child, source->property ? source->property : "BasicName")
                   : NULL;
        *(row ? &row->value : &source->otherwise) = value;
    }
}

static void read_source(const struct mapping_loader *loader, const struct xml_element *element, struct source *kept,
                        struct field field, const char *const *attributes)
{
    xml_allow(element, attributes, WORDS("when", "otherwise"), loader->errors);
    struct source source = {true,
                            xml_value(element, "property"),
                            mapping_read_pattern(loader, xml_attribute(element, "chat"), REGEX_ANYWHERE),
                            xml_value(element, "piece"),
                            1,
                            field.choices};
    int origins = (source.property != NULL) + (xml_value(element, "chat") != NULL) + (source.piece != NULL);
    if (origins > 1)
        xml_error(loader->errors, element->tag, MSG("give one of \"property\", \"chat\" and \"piece\""));
    if (origins == 0 && !element->first_child)
        xml_error(loader->errors, element->tag,
                  MSG("<%s> needs a \"property\", or <when> or <otherwise> inside", element->name));
    if (source.chat || source.piece)
        source.property = value_group;
    check_number(loader, xml_attribute(element, "divide"), xml_value(element, "divide"), 1, &source.divisor);
    mapping_read_rows(loader, element, &source, field.type == FIELD_NUMBER);
    for (const struct xml_element *later = element->next; later; later = later->next) {
        if (xml_is(later, element->name))
            xml_error(loader->errors, later->tag, MSG("<%s> is given twice", element->name));
    }
    if (!kept->is_given)
        *kept = source;
}

static void read_facing(const struct mapping_loader *loader, const struct xml_element *element, int place)
{
    struct mapping *mapping = loader->mapping;
    struct field field = mapping->unit_verb->fields[place];
    const char *zero = mapping_read_word(loader, xml_attribute(element, "zero"), MSG("direction"), field.choices);
    if (zero && !mapping->fields[place].is_given)
        mapping->facing_at_zero = marked_word_index(field.choices, zero);
    read_source(loader, element, &mapping->fields[place], zero ? (struct field){.type = FIELD_NUMBER} : field,
                WORDS("property", "zero"));
}

void mapping_watch(const struct mapping_loader *loader, const char *property, const struct mapping_row *rows)
{
    if (property)
        word_set_add(&loader->mapping->watched, loader->errors->arena, property);
    for (; rows; rows = rows->next)
        word_set_add(&loader->mapping->watched, loader->errors->arena, rows->condition.property);
}

static void read_feature(const struct mapping_loader *loader, const struct xml_element *element,
                         struct mapping_row *tiles, const struct verb *verb)
{
    struct hex_feature *feature = arena_alloc(loader->errors->arena, sizeof *feature);
    if (!feature)
        return;
    struct field form = verb->fields->type == FIELD_CELL ? (struct field){0} : *verb->fields;
    *feature = (struct hex_feature){tiles, verb, .next = loader->mapping->features};
    read_source(loader, element, &feature->source, form, WORDS("property", "default"));
    feature->fallback =
        mapping_read_word(loader, xml_attribute(element, "default"), MSG_TEXT(verb->name), form.choices);
    mapping_watch(loader, feature->source.property, feature->source.rows);
    mapping_watch(loader, NULL, tiles);
    loader->mapping->features = feature;
}

static void read_features(const struct mapping_loader *loader, const struct xml_element *element)
{
    struct word_list attributes = {0};
    for (const struct verb *verb = loader->grammar->verbs; verb->name; verb++) {
        if (verb->code >= VERB_OF_ATTRIBUTE && verb_find_field(verb, "hexes") >= 0)
            word_list_add(&attributes, loader->errors->arena, verb->name);
    }
    const char **names = word_list_end(attributes, loader->errors->arena);
    struct mapping_row *tiles = NULL;
    xml_allow(element, WORDS("property", "is", "matches", "words"), names, loader->errors);
    mapping_add_row(loader, &tiles, element, "BasicName");
    for (const struct xml_element *child = element->first_child; names && child; child = child->next) {
        if (text_index(names, child->name) >= 0)
            read_feature(loader, child, tiles, grammar_find_verb(loader->grammar, child->name));
    }
}

static void read_tile(const struct mapping_loader *loader, const struct xml_element *element,
                      const char *const *terrains)
{
    xml_allow(element, WORDS("property", "is", "matches", "words", "terrain", "elevation", "road"), NULL,
              loader->errors);
    struct mapping_row *tile = mapping_add_row(loader, &loader->mapping->tiles, element, "BasicName");
    if (!tile)
        return;
    const char *road = mapping_read_word(loader, xml_attribute(element, "road"), MSG("answer"), WORDS("no", "yes"));
    int level = 0;
    tile->value = mapping_read_word(loader, xml_attribute(element, "terrain"), MSG("terrain"), terrains);
    tile->elevation = xml_value(element, "elevation");
    tile->has_road = road && text_same(road, "yes");
    check_number(loader, xml_attribute(element, "elevation"), tile->elevation, -LIMIT_NUMBER, &level);
}

static void read_ground(const struct mapping_loader *loader, const struct xml_element *element)
{
    struct mapping *mapping = loader->mapping;
    const char *const *terrains = choices_of(loader, "terrain", "terrain");
    xml_allow(element, WORDS("elsewhere", "file", "origin"), WORDS("tile", "features"), loader->errors);
    const char *elsewhere = mapping_read_word(loader, xml_attribute(element, "elsewhere"), MSG("terrain"), terrains);
    mapping->elsewhere = mapping->elsewhere ? mapping->elsewhere : elsewhere;
    if (!mapping->terrain_file && xml_value(element, "file")) {
        mapping->terrain_file = xml_value(element, "file");
        mapping->terrain_origin = xml_value(element, "origin");
        mapping->terrain_file_at = xml_position(xml_attribute(element, "file"));
    }
    for (const struct xml_element *child = element->first_child; child; child = child->next) {
        if (xml_is(child, "features"))
            read_features(loader, child);
        else
            read_tile(loader, child, terrains);
    }
}

static void read_home(const struct mapping_loader *loader, const struct xml_element *element)
{
    xml_allow(element, WORDS("side", "edge"), NULL, loader->errors);
    struct mapping_row *home = mapping_add_row(loader, &loader->mapping->homes, element, NULL);
    if (home) {
        home->condition.is =
            mapping_read_word(loader, xml_required(element, "side", loader->errors), MSG("side"), NULL);
        home->value = mapping_read_word(loader, xml_required(element, "edge", loader->errors), MSG("edge"),
                                        choices_of(loader, "side", "edge"));
    }
}

bool mapping_takes_field(const struct hex_notation *notation, int place)
{
    const struct field *field = &notation->unit->fields[place];
    for (size_t arm = 0; arm < notation->arm_count; arm++) {
        if (notation->arms[arm].strength == place)
            return false;
    }
    return field->type != FIELD_FLAG && !(field->style & FIELD_LIST) && place != UNIT_FIELD_ID &&
           place != UNIT_FIELD_AT;
}

/* NULL unless the element is a bare condition on pieces. */
static struct mapping_row **conditions_for(struct mapping *mapping, const struct xml_element *element)
{
    return xml_is(element, "units")        ? &mapping->units
           : xml_is(element, "eliminated") ? &mapping->eliminated
           : xml_is(element, "attacking")  ? &mapping->attacking
                                           : NULL;
}

static void read_element(const struct mapping_loader *loader, const struct xml_element *element)
{
    static const char *const of_piece[] = {"property", NULL};
    static const char *const of_game[] = {"property", "chat", "piece", NULL};
    struct mapping *mapping = loader->mapping;
    int place = verb_find_field(mapping->unit_verb, element->name);
    if (conditions_for(mapping, element)) {
        xml_allow(element, WORDS("property", "is", "matches", "words"), NULL, loader->errors);
        mapping_add_row(loader, conditions_for(mapping, element), element, "BasicName");
    } else if (xml_is(element, "facing")) {
        read_facing(loader, element, place);
    } else if (place >= 0 && mapping_takes_field(mapping->notation, place)) {
        read_source(loader, element, &mapping->fields[place], mapping->unit_verb->fields[place], of_piece);
    } else if (xml_is(element, "strength")) {
        read_source(loader, element, &mapping->strength, (struct field){.type = FIELD_NUMBER}, of_piece);
    } else if (xml_is(element, "turn")) {
        read_source(loader, element, &mapping->turn, (struct field){.type = FIELD_NUMBER},
                    WORDS("property", "chat", "piece", "divide"));
    } else if (xml_is(element, "acting")) {
        read_source(loader, element, &mapping->acting, (struct field){0}, of_game);
    } else if (xml_is(element, "phase")) {
        read_source(loader, element, &mapping->phase, (struct field){.choices = choices_of(loader, "phase", "kind")},
                    of_game);
    } else if (xml_is(element, "event") || xml_is(element, "attack")) {
        mapping_read_event(loader, element);
    } else if (xml_is(element, "ground")) {
        read_ground(loader, element);
    } else if (xml_is(element, "home")) {
        read_home(loader, element);
    }
}

/* NULL after an error. */
static const char *find_ruleset(struct files *files, struct xml_text name, struct errors *errors)
{
    static const char folder[] = "rulesets";
    struct position at = xml_position(name);
    if (shipped_name_is_path(name.text)) {
        struct allowed_folders allowed = allowed_folders_around(files, errors->arena, at.file, NULL);
        return locate_file(&allowed, (struct wanted_file){name.text, MSG("rule set"), NULL, at}, errors);
    }
    const struct shipped_file *file = shipped_find(folder, name.text);
    if (!file)
        shipped_report_unknown(errors, at, folder, MSG("rule set"), name.text);
    return file ? file->name : NULL;
}

/* What an earlier file has given stays, so a mapping is read before the one that it extends. */
static void read_root(struct files *files, const struct mapping_loader *loader, const struct xml_element *root)
{
    enum { OWN_ELEMENTS = 12 };
    const char *names[OWN_ELEMENTS + LIMIT_FIELDS + 1] = {"units",  "eliminated", "strength", "turn",
                                                          "acting", "phase",      "attack",   "attacking",
                                                          "ground", "home",       "event",    "pieces"};
    struct mapping *mapping = loader->mapping;
    for (size_t i = 0, count = OWN_ELEMENTS; i < verb_field_count(mapping->unit_verb); i++) {
        if (mapping_takes_field(mapping->notation, (int)i))
            names[count++] = mapping->unit_verb->fields[i].name;
    }
    xml_allow(root, WORDS("version", "module", "game", "map", "ruleset", "extends"), names, loader->errors);
    mapping->map = mapping->map ? mapping->map : xml_value(root, "map");
    if (!mapping->ruleset && xml_value(root, "ruleset"))
        mapping->ruleset = find_ruleset(files, xml_attribute(root, "ruleset"), loader->errors);
    for (const struct xml_element *element = root->first_child; element; element = element->next)
        read_element(loader, element);
}

/* `element` may be NULL. */
static void read_pieces(struct files *files, const struct mapping_loader *loader, const struct xml_element *element,
                        const char *encoding)
{
    struct mapping *mapping = loader->mapping;
    for (const struct xml_element *later = element ? element->next : NULL; later; later = later->next) {
        if (xml_is(later, element->name))
            xml_error(loader->errors, later->tag, MSG("<%s> is given twice", element->name));
    }
    mapping->pieces = element ? piece_table_load(files, element, mapping->notation, encoding, loader->errors) : NULL;
    for (int column = 0; mapping->pieces && column < PIECE_COLUMNS; column++)
        (column == PIECE_STRENGTH ? &mapping->strength : &mapping->fields[column])->is_given |=
            mapping->pieces->has_column[column];
}

static const struct xml_element *find_shipped(const struct module *module, struct errors *errors)
{
    for (const struct shipped_file *file = shipped_files; file->path; file++) {
        const struct xml_element *root =
            strcmp(file->folder, mapping_files.folder) == 0
                ? xml_file_load(mapping_files, NULL, file->name, (struct position){0}, NULL, errors)
                : NULL;
        if (root && xml_value(root, "module") && text_starts_with(module->name, xml_value(root, "module")))
            return root;
    }
    return NULL;
}

/* Adds those that the first root extends. Returns how many there are then. */
static size_t find_bases(struct files *files, const struct xml_element **roots, struct errors *errors)
{
    size_t count = 0;
    for (const struct xml_element *root = roots[0]; root;) {
        struct xml_text base = xml_attribute(root, "extends");
        roots[count++] = root;
        if (base.text && count == LIMIT_LAYERS)
            xml_error(errors, base, MSG("mappings extend each other in a circle, or more than %d deep", LIMIT_LAYERS));
        if (!base.text || count == LIMIT_LAYERS)
            break;
        struct allowed_folders allowed = allowed_folders_around(files, errors->arena, base.source->file, NULL);
        root = xml_file_load(mapping_files, files, base.text, xml_position(base), &allowed, errors);
    }
    return count;
}

/* The first that is named, unless a mapping that this extends is for a game that extends that one. */
static struct found_game find_game(struct files *files, struct game_source *games,
                                   const struct xml_element *const *roots, size_t count, struct errors *errors)
{
    struct found_game found = {0};
    for (size_t i = 0; i < count && !found.path; i++) {
        struct xml_text name = xml_attribute(roots[i], "game");
        if (!name.text)
            continue;
        struct allowed_folders allowed = allowed_folders_around(files, errors->arena, name.source->file, NULL);
        struct found_game game = game_find_named_in(games, name, &allowed, errors);
        if (!game.grammar)
            return game;
        if (!text_equal(game.grammar->board, HEX_BOARD)) {
            xml_error(errors, name, MSG("\"%s\" is played on another board", game.grammar->game));
            return (struct found_game){0};
        }
        found = !found.grammar || game_extends(game.grammar, found) ? game : found;
    }
    return found.grammar ? found : game_find(games, (struct game_request){DEFAULT_GAME}, errors);
}

const struct mapping *mapping_load(struct files *files, const char *name, const struct module *module,
                                   struct game_source *games, const char *encoding, bool *is_found,
                                   struct errors *errors)
{
    size_t known_errors = errors_count(errors);
    const struct xml_element *root = name ? xml_file_load(mapping_files, files, name, request_position(), NULL, errors)
                                          : find_shipped(module, errors);
    *is_found = root != NULL;
    if (name && !root)
        return NULL;
    if (root && xml_value(root, "module") && !module_names_agree(xml_value(root, "module"), module->name))
        xml_error(errors, xml_attribute(root, "module"),
                  MSG("this mapping is not for the module \"%s\"", module->name));
    const struct xml_element *roots[LIMIT_LAYERS] = {root};
    size_t count = find_bases(files, roots, errors);
    struct found_game game = find_game(files, games, roots, count, errors);
    struct mapping_loader loader = {arena_alloc(errors->arena, sizeof *loader.mapping), game.grammar, errors, module};
    if (!loader.mapping || !game.grammar)
        return NULL;
    loader.mapping->game = game;
    loader.mapping->notation = game.grammar->hex;
    loader.mapping->unit_verb = game.grammar->hex->unit;
    loader.mapping->facing_at_zero = -1;
    for (size_t i = 0; i < count && (i == 0 || errors_count(errors) == known_errors); i++)
        read_root(files, &loader, roots[i]);
    for (size_t i = 0; i < count && !loader.mapping->pieces && errors_count(errors) == known_errors; i++)
        read_pieces(files, &loader, xml_child(roots[i], "pieces"), encoding);
    if (errors_count(errors) == known_errors && !errors->arena->failed)
        mapping_finish_events(&loader);
    return errors_count(errors) == known_errors && !errors->arena->failed ? loader.mapping : NULL;
}
