#include "base/xml/xml_file.h"
#include "read/vassal/module/drafter.h"
#include "read/vassal/module/words.h"

#include <string.h>

enum { VALUES_KEPT = 64, VALUES_SHOWN = 8, LONGEST_VALUE = 40 };

static void count_property(struct drafter *drafter, struct property property)
{
    struct usage *usage = table_find(&drafter->by_name, property.name);
    if (!usage) {
        usage = arena_alloc(drafter->arena, sizeof *usage);
        if (!usage || !(usage->name = arena_text(drafter->arena, property.name)) ||
            !table_put(&drafter->by_name, drafter->arena, usage->name, usage))
            return;
        *(drafter->last ? &drafter->last->next : &drafter->first) = usage;
        drafter->last = usage;
    }
    usage->pieces++;
    if (*property.value && strlen(property.value) <= LONGEST_VALUE && usage->values.count < VALUES_KEPT)
        word_set_add(&usage->values, drafter->arena, property.value);
}

static void gather(struct drafter *drafter)
{
    const struct xml_element *root = drafter->module->root;
    struct arena scratch = {0};
    for (const struct xml_element *slot = root; slot; slot = xml_after(slot, root)) {
        struct properties properties = {0};
        if (component_is(slot, "Slot"))
            traits_list(traits_of_definition(slot->content.text, &scratch), &drafter->module->prototypes, &scratch,
                        &properties);
        if (properties.count > 0)
            piece_names_add(&drafter->names, properties, drafter->arena);
        for (size_t i = 0; i < properties.count; i++) {
            struct property property = properties.items[i];
            bool is_shadowed = properties_find(properties, property.name) != property.value;
            bool is_nameless_level = text_ends_with(property.name, "_Name") && !*property.value;
            if (!is_shadowed && !is_nameless_level && !property.is_bookkeeping &&
                !text_ends_with(property.name, "_Image"))
                count_property(drafter, property);
        }
        drafter->arena->failed |= scratch.failed;
        arena_clear(&scratch);
    }
    arena_free(&scratch);
}

/* NULL unless the value begins with the word for an arm. */
static const char *guess_arm(const struct drafter *drafter, const char *value)
{
    const char *rest = value;
    struct word first = words_next(&rest);
    const char *word = arena_text_part(drafter->arena, first.start, first.length);
    return word && draft_find_entry(drafter->words, "arm", word)
               ? xml_value(draft_find_entry(drafter->words, "arm", value), "name")
               : NULL;
}

/* Each gives how well a property suits a fact; 0 if it does not. */
typedef size_t weigher(const struct drafter *drafter, const struct usage *usage);

static size_t weigh_side(const struct drafter *drafter, const struct usage *usage)
{
    size_t known = 0;
    if (usage->values.count < 2 || strcmp(usage->name, "BasicName") == 0)
        return 0;
    for (size_t i = 0; i < usage->values.count * drafter->module->sides.count; i++)
        known += text_same(usage->values.words[i % usage->values.count],
                           drafter->module->sides.words[i / usage->values.count]);
    if (draft_find_entry(drafter->words, "side-property", usage->name))
        return known + 1;
    /* A label may name a side by chance. */
    return known > 1 && 2 * known >= usage->values.count ? known : 0;
}

static size_t weigh_arm(const struct drafter *drafter, const struct usage *usage)
{
    size_t known = 0;
    for (size_t i = 0; i < usage->values.count; i++)
        known += guess_arm(drafter, usage->values.words[i]) != NULL;
    return 2 * known >= usage->values.count && strcmp(usage->name, "BasicName") != 0 ? known : 0;
}

static size_t weigh_strength(const struct drafter *drafter, const struct usage *usage)
{
    int number = 0;
    for (size_t i = 0; i < usage->values.count; i++) {
        if (!text_to_int(usage->values.words[i], 0, INT32_MAX, &number))
            return 0;
    }
    return words_count(usage->name) == 1 && draft_find_entry(drafter->words, "strength-property", usage->name);
}

static const struct usage *choose(const struct drafter *drafter, weigher *weigh)
{
    const struct usage *best = NULL;
    size_t most = 0;
    for (const struct usage *usage = drafter->first; usage; usage = usage->next) {
        size_t weight = weigh(drafter, usage);
        if (weight > most || (best && weight == most && usage->pieces > best->pieces)) {
            best = usage;
            most = weight;
        }
    }
    return best;
}

/* A comment cannot hold two hyphens in a row. */
void draft_add_remark(struct buffer *out, const char *before, const char *text)
{
    buffer_add(out, before);
    for (; *text; text++) {
        buffer_add_char(out, *text);
        buffer_add(out, text[0] == '-' && text[1] == '-' ? " " : "");
    }
}

static void write_side(const struct drafter *drafter)
{
    static const char hint[] = "  <!-- Allies must be one side: <when is=\"VALUE\">SIDE</when> -->\n  <side property";
    const struct usage *side = choose(drafter, weigh_side);
    if (side)
        draft_add_attribute(drafter->out, hint, side->name, "/>\n");
    else if (!draft_sides_by_name(drafter->out, drafter->names, drafter->module->sides, drafter->words, drafter->arena))
        buffer_add(drafter->out, "  <!-- <side property=\"NAME\"/> -->\n");
}

/* `usage` may be NULL. */
static void write_arm(const struct drafter *drafter, const struct usage *usage)
{
    struct buffer *out = drafter->out;
    if (!usage) {
        if (!draft_arms_by_name(out, drafter->names, drafter->words, drafter->arena))
            buffer_format(out, "  <!-- <arm property=\"NAME\"><when is=\"VALUE\">%s</when></arm> -->\n",
                          drafter->grammar->hex->unit->fields[UNIT_FIELD_ARM].choices[0]);
        return;
    }
    draft_add_attribute(out, "  <arm property", usage->name, ">\n");
    for (size_t i = 0; i < usage->values.count; i++) {
        const char *value = usage->values.words[i];
        const char *arm = guess_arm(drafter, value);
        if (arm) {
            draft_add_attribute(out, "    <when is", value, ">");
            /* "Cav" says it, while "Horse" only suggests it. */
            buffer_format(out, "%s%s</when>\n", text_starts_with(arm, value) ? "" : "~", arm);
        }
    }
    buffer_add(out, "  </arm>\n");
}

/* The first choice that a unit has and that can change, as an example. */
static void write_choice(const struct drafter *drafter)
{
    const struct hex_notation *notation = drafter->grammar->hex;
    for (size_t i = 0; i < verb_field_count(notation->unit); i++) {
        const struct field *field = &notation->unit->fields[i];
        if (notation->setting_fields[i] < 0 || !field->choices || !field->choices[1])
            continue;
        buffer_format(drafter->out,
                      "  <!-- <%s property=\"NAME\"><when is=\"true\">%s</when><otherwise>%s</otherwise></%s> -->\n",
                      field->name, field->choices[1], field->choices[0], field->name);
        return;
    }
}

static void write_guesses(const struct drafter *drafter)
{
    struct buffer *out = drafter->out;
    const struct usage *arm = choose(drafter, weigh_arm);
    const struct usage *strength = choose(drafter, weigh_strength);
    buffer_add(out, "  <!-- Which pieces are units. Without this, all that have a side are. -->\n");
    if (arm)
        draft_add_attribute(out, "  <units property", arm->name, "/>\n\n");
    else
        buffer_add(out, "  <!-- <units property=\"NAME\" is=\"VALUE\"/> -->\n\n");
    write_side(drafter);
    write_arm(drafter, arm);
    if (strength)
        draft_add_attribute(out, "  <strength property", strength->name, "/>\n");
    else
        buffer_add(out, "  <!-- <strength property=\"NAME\"/> -->\n");
    write_choice(drafter);
    buffer_add(out, "  <!-- <facing property=\"NAME_Degrees\" zero=\"n\"/> -->\n"
                    "  <!-- <parent property=\"NAME\"/> -->\n");
}

struct word_list draft_roster(const struct drafter *drafter)
{
    const char *const *sides = drafter->grammar->hex->sides;
    struct word_list roster = {0};
    for (size_t i = 0; sides && sides[i]; i++)
        word_list_add(&roster, drafter->arena, sides[i]);
    return sides ? roster : drafter->module->sides;
}

static void write_table(const struct drafter *drafter, struct mapping_draft *draft)
{
    struct buffer *out = drafter->out;
    /* By this mark a spreadsheet knows UTF-8. */
    buffer_add(&draft->table, draft->table_file ? "\xEF\xBB\xBF" : "");
    draft_table(drafter, choose(drafter, weigh_side), choose(drafter, weigh_arm), &draft->table);
    if (draft->table_file) {
        draft_add_attribute(out, "  <pieces file", draft->table_file, "/>\n");
    } else {
        buffer_add(out, "  <pieces>\n");
        for (const char *text = buffer_text(&draft->table); *text; text++) {
            if (strchr("<>&", *text))
                buffer_format(out, "&#%d;", *text);
            else
                buffer_add_char(out, *text);
        }
        buffer_add(out, "  </pieces>\n");
    }
    message_list_add(
        drafter->tasks, drafter->arena,
        MSG("In the table, check each value with a ~ and take the ~ off, and fill in the others. The side of a "
            "piece that is no unit is \"none\"."));
}

static void write_ground(const struct drafter *drafter)
{
    buffer_format(
        drafter->out,
        "\n  <!-- The terrain, from a log, a Tiled map, or pieces: <tile is=\"PIECE\" terrain=\"%s\"/> inside. -->\n"
        "  <!-- <ground file=\"terrain.hexlog\"/> -->\n\n",
        drafter->grammar->hex->terrains.last);
    message_list_add(
        drafter->tasks, drafter->arena,
        MSG("Paint the terrain in hexlint's page or type it, and give that file with --terrain or in <ground>."));
}

static void list_components(const struct drafter *drafter, const char *heading, const char *class_name, const char *key,
                            const char *detail)
{
    const struct xml_element *root = drafter->module->root;
    for (const struct xml_element *part = root; part; part = xml_after(part, root)) {
        const char *name = component_is(part, class_name) ? component_text(part, key, NULL) : NULL;
        if (!name)
            continue;
        const char *value = component_text(part, detail, "");
        buffer_add(drafter->out, heading);
        heading = "";
        draft_add_remark(drafter->out, "\n      ", name);
        if (*value && strlen(value) <= (size_t)VALUES_SHOWN * LONGEST_VALUE && *value != '<')
            draft_add_remark(drafter->out, ": ", value);
    }
}

static void write_inventory(const struct drafter *drafter)
{
    struct buffer *out = drafter->out;
    buffer_add(out, "  <!-- What the module holds.");
    for (size_t i = 0; i < drafter->module->sides.count; i++)
        draft_add_remark(out, i == 0 ? "\n\n    Sides: " : ", ", drafter->module->sides.words[i]);
    list_components(drafter, "\n\n    Maps:", "", "mapName", "");
    list_components(drafter, "\n\n    Dice:", "DiceButton", "name", "");
    list_components(drafter, "\n\n    Properties of turn trackers:", "TurnLevel", "property", "list");
    buffer_add(out, "\n\n    Properties of pieces, with the number of pieces and the values that they start with:");
    for (const struct usage *usage = drafter->first; usage; usage = usage->next) {
        draft_add_remark(out, "\n      ", usage->name);
        buffer_format(out, " (%zu)", usage->pieces);
        for (size_t i = 0; i < usage->values.count && i <= VALUES_SHOWN; i++)
            draft_add_remark(out, i == 0 ? ": " : ", ", i < VALUES_SHOWN ? usage->values.words[i] : "...");
    }
    list_components(drafter, "\n\n    Global properties:", "GlobalProperty", "name", "");
    buffer_add(out, "\n  -->\n");
}

static void add_entry(struct xml_element *words, struct xml_element entry, struct arena *arena)
{
    struct xml_element *copy = arena_alloc(arena, sizeof *copy);
    if (!copy)
        return;
    *copy = entry;
    copy->next = NULL;
    xml_adopt(words, copy);
}

static bool lists_arm(const struct xml_element *words, const char *arm)
{
    const struct xml_element *entry = words->first_child;
    while (entry && !(xml_is(entry, "arm") && text_same(xml_value(entry, "name"), arm)))
        entry = entry->next;
    return entry != NULL;
}

/* The list of words with the game's arms alone. One that it lacks is known by its own name. */
static const struct xml_element *words_for_game(const struct xml_element *all, const struct hex_notation *notation,
                                                struct arena *arena)
{
    const char *const *arms = notation->unit->fields[UNIT_FIELD_ARM].choices;
    struct xml_element *words = arena_alloc(arena, sizeof *words);
    struct xml_attribute *names = arena_array(arena, notation->arm_count, sizeof *names);
    if (!words || !names)
        return NULL;
    for (size_t i = 0; i < notation->arm_count; i++) {
        names[i] = (struct xml_attribute){"name", arms[i]};
        if (!lists_arm(all, arms[i]))
            add_entry(words, (struct xml_element){"arm", &names[i], 1, all->tag, {arms[i], all->tag.source}}, arena);
    }
    for (const struct xml_element *entry = all->first_child; entry; entry = entry->next) {
        if (!xml_is(entry, "arm") || text_index(arms, xml_value(entry, "name")) >= 0)
            add_entry(words, *entry, arena);
    }
    return arena->failed ? NULL : words;
}

bool vassal_draft_mapping(struct files *files, struct mapping_draft *draft, struct errors *errors)
{
    static const struct xml_file_kind word_files = {"data/mappings/draft", "words", N_("list of words")};
    const struct grammar *grammar = draft->grammar;
    const char *game = draft->game;
    struct buffer *out = &draft->mapping;
    struct drafter drafter = {module_load(files, draft->modules, errors),
                              errors->arena,
                              out,
                              grammar,
                              .words = xml_file_load(word_files, files, "words", (struct position){0}, NULL, errors),
                              .tasks = &draft->tasks};
    if (!drafter.module || !drafter.words ||
        !(drafter.words = words_for_game(drafter.words, grammar->hex, drafter.arena)))
        return false;
    gather(&drafter);
    buffer_add(
        out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             "<!-- A draft. What is filled in is a guess from names and values: check it with\n"
             "     \"hexlint show\" on a game. What stays left out is unknown, and rules that need it are unchecked.\n"
             "     A value with ~ is an estimate, and gives reviews at most; take the ~ off once it proves right.\n"
             "     To name the game's rules, give the mapping an attribute such as ruleset=\"club.xml\". -->\n");
    draft_add_attribute(out, "<mapping version=\"1\" module", drafter.module->name, game ? "" : ">\n");
    if (game)
        draft_add_attribute(out, " game", game, ">\n");
    if (game)
        write_table(&drafter, draft);
    else
        write_guesses(&drafter);
    write_ground(&drafter);
    draft_course(&drafter);
    buffer_add_char(out, '\n');
    write_inventory(&drafter);
    buffer_add(out, "</mapping>\n");
    errors->arena->failed |= out->failed || draft->table.failed;
    return !errors->arena->failed;
}
