/* The map: its hexes and their names, and its terrain from pieces. */
#include "read/vassal/terrain_file.h"
#include "read/vassal/translate/translation.h"

static void emit_map_line(struct file_translation *file)
{
    const struct battlefield *field = &file->game->field;
    bool faces_sides = mapping_facing_parity(file->game->mapping, field->is_pointy) == field->is_pointy;
    struct builder *out = file->out;
    begin_statement(file, VERB_MAP);
    build_number(out, MAP_FIELD_COLUMNS, field->columns);
    build_number(out, MAP_FIELD_ROWS, field->rows);
    build_word(out, MAP_FIELD_TOP, field->is_pointy ? "pointy" : "flat");
    build_word(out, MAP_FIELD_STAGGER, field->is_odd_shifted ? "odd" : "even");
    build_word(out, MAP_FIELD_FACINGS, faces_sides ? "side" : "corner");
    if (file->is_bare) {
        const struct verb *map = out->statement.verb;
        const char *module = file->game->viewer.module->name;
        build_text(out, verb_find_field(map, terrain_module_key), *module ? module : NULL);
        build_text(out, verb_find_field(map, terrain_boards_key), layout_title(field->layout, &file->arena));
    }
    build_end(out);
}

static void emit_hexes(struct file_translation *file)
{
    const struct battlefield *field = &file->game->field;
    struct builder *out = file->out;
    emit_map_line(file);
    for (int row = 0; row < field->rows; row++) {
        int first = row * field->columns;
        if (field->by_name.count > 0) {
            begin_statement(file, VERB_NAMES);
            build_cell(out, NAMES_FIELD_HEX, 0, row);
            for (int cell = first; cell < first + field->columns; cell++)
                build_word(out, NAMES_FIELD_NAMES, field->cells[cell].name ? field->cells[cell].name : "-");
            build_end(out);
        }
        const char *off_board = notation_of(file)->off_board;
        int hexes = off_board ? TERRAIN_FIELD_HEXES : ROAD_FIELD_HEXES;
        if (off_board)
            begin_terrain(file, off_board);
        else
            begin_statement(file, VERB_UNCHARTED);
        for (int cell = first; cell < first + field->columns; cell++) {
            if (!field->cells[cell].is_hex)
                add_cell(file, hexes, cell);
        }
        build_end_list(out, hexes);
    }
}

static void add_unknown_ground(struct file_translation *file)
{
    const struct mapping *mapping = file->game->mapping;
    const struct terrain_file *terrain = &file->game->terrain;
    bool has_heights = false;
    bool has_roads = false;
    for (const struct mapping_row *tile = mapping->tiles; tile && mapping->elsewhere; tile = tile->next) {
        has_heights = has_heights || tile->elevation;
        has_roads = has_roads || tile->has_road;
    }
    const char *const facts[] = {"terrain", has_heights ? NULL : "elevation", has_roads ? NULL : "road", "hexside",
                                 "bridge"};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        if (facts[i] && (!terrain->is_whole_board || word_set_find(terrain->unknown, facts[i])))
            build_word(file->out, UNKNOWN_FIELD_FACTS, facts[i]);
    }
}

static void add_unknown_of_units(struct file_translation *file)
{
    const struct mapping *mapping = file->game->mapping;
    build_word(file->out, UNKNOWN_FIELD_FACTS, mapping->strength.is_given ? NULL : "strength");
    const char *const *words = grammar_find_verb(file->game->grammar, "unknown")->fields[UNKNOWN_FIELD_FACTS].choices;
    for (; *words; words++) {
        int field = text_same(*words, "strength") ? -1 : verb_find_field(mapping->unit_verb, *words);
        if (field >= 0 && !mapping->fields[field].is_given)
            build_word(file->out, UNKNOWN_FIELD_FACTS, *words);
    }
}

static void emit_unknowns(struct file_translation *file)
{
    const struct mapping *mapping = file->game->mapping;
    begin_statement(file, VERB_UNKNOWN);
    add_unknown_ground(file);
    if (!file->is_bare)
        add_unknown_of_units(file);
    build_end_list(file->out, UNKNOWN_FIELD_FACTS);
    if (mapping->elsewhere) {
        begin_statement(file, VERB_ELSEWHERE);
        build_unit_value(file->out, TERRAIN_FIELD_TERRAIN, marked_word(mapping->elsewhere));
        build_end(file->out);
    }
}

bool translate_field(struct file_translation *file)
{
    struct translation *game = file->game;
    size_t size = (size_t)game->field.columns * (size_t)game->field.rows;
    game->base_terrain = arena_array(game->errors->arena, size, sizeof *game->base_terrain);
    game->in_area = arena_array(game->errors->arena, size, sizeof *game->in_area);
    if (!game->base_terrain || !game->in_area)
        return false;
    for (size_t i = 0; i < size; i++)
        game->base_terrain[i] = game->mapping->elsewhere;
    emit_hexes(file);
    emit_unknowns(file);
    if (game->field.has_stray_hexes)
        add_note(file, MSG("Some hexes of the map \"%s\" do not line up with its largest grid. Pieces on them count as "
                           "off the map.",
                           map_name(game->field.layout->map)));
    return true;
}

/* A tile that gives nothing makes the terrain unknown. */
static bool decides_terrain(const struct mapping_row *tile)
{
    return tile->value || (!tile->elevation && !tile->has_road);
}

void translate_tiles(struct file_translation *file, int cell, const struct mapping_row *changed)
{
    const char *terrain = file->game->base_terrain[cell];
    const char *elevation = "0";
    bool has_road = false;
    for (const struct counter *counter = file->game->first_counter; counter; counter = counter->next) {
        const struct mapping_row *tile = counter->look.cell == cell ? counter->look.tile : NULL;
        terrain = tile && decides_terrain(tile) ? tile->value : terrain;
        elevation = tile && tile->elevation ? tile->elevation : elevation;
        has_road = has_road || (tile && tile->has_road);
    }
    if (decides_terrain(changed)) {
        if (terrain)
            begin_terrain(file, terrain);
        else
            begin_statement(file, VERB_UNCHARTED);
        add_cell(file, terrain ? TERRAIN_FIELD_HEXES : ROAD_FIELD_HEXES, cell);
        end_statement(file, NULL);
    }
    if (changed->elevation) {
        begin_statement(file, VERB_ELEVATION);
        build_typed(file->out, ELEVATION_FIELD_LEVEL, elevation);
        add_cell(file, ELEVATION_FIELD_HEXES, cell);
        end_statement(file, NULL);
    }
    if (changed->has_road && has_road) {
        begin_statement(file, VERB_ROAD);
        add_cell(file, ROAD_FIELD_HEXES, cell);
        end_statement(file, NULL);
    }
}

/* NULL unless the piece is a tile that gives a value which fits. */
static const char *feature_of(struct file_translation *file, const struct hex_feature *feature, const struct look *look)
{
    struct subject subject = {look->watched, file->game->viewer.module, &file->state};
    const char *value =
        look->tile && mapping_match(feature->tiles, subject) ? source_value(&feature->source, subject) : NULL;
    return value && (source_is_own_word(&feature->source, value) ||
                     viewer_may_read(&file->game->viewer, &file->state, file->prepass.passwords, value))
               ? value
               : NULL;
}

/* The statement of a flag has no value, and can only set it. */
static void state_feature(struct file_translation *file, const struct verb *verb, const char *value, int cell)
{
    bool is_flag = verb->fields->type == FIELD_CELL;
    if (is_flag && !sets_flag(value))
        return;
    begin_statement(file, verb->code);
    if (verb->fields->type == FIELD_TEXT)
        build_text(file->out, 0, value);
    else if (!is_flag)
        build_typed(file->out, 0, value);
    add_cell(file, !is_flag, cell);
    end_statement(file, NULL);
}

void translate_features(struct file_translation *file, const struct look *before, const struct look *now)
{
    for (const struct hex_feature *feature = file->game->mapping->features; feature; feature = feature->next) {
        const char *former = feature_of(file, feature, before);
        const char *value = feature_of(file, feature, now);
        if (former && feature->fallback && (!value || before->cell != now->cell))
            state_feature(file, feature->verb, feature->fallback, before->cell);
        if (value && (!text_equal(value, former) || before->cell != now->cell))
            state_feature(file, feature->verb, value, now->cell);
    }
}
