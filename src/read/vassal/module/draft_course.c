/* Drafts what a mapping says of the course of a game, from the module's trackers, markers, dice and reports. */
#include "read/vassal/file/sequence.h"
#include "read/vassal/module/drafter.h"
#include "read/vassal/module/words.h"

#include <string.h>

static const struct xml_element *next_component(const struct drafter *drafter, const struct xml_element *part,
                                                const char *class_name, const char *key, const char *kind)
{
    const struct xml_element *root = drafter->module->root;
    for (part = part ? xml_after(part, root) : root; part; part = xml_after(part, root)) {
        const char *name = component_is(part, class_name) ? component_text(part, key, "") : "";
        if (*name && (!kind || draft_find_entry(drafter->words, kind, name)))
            return part;
    }
    return NULL;
}

/* The attribute `key` of the first such component whose attribute has a word of this kind, or with NULL any. */
static const char *find_name(const struct drafter *drafter, const char *class_name, const char *key, const char *kind)
{
    const struct xml_element *part = next_component(drafter, NULL, class_name, key, kind);
    return part ? xml_value(part, key) : NULL;
}

static void leave_task(const struct drafter *drafter, const struct message *task)
{
    message_list_add(drafter->tasks, drafter->arena, task);
}

static void write_eliminated(const struct drafter *drafter)
{
    static const struct {
        const char *class_name, *key, *property;
    } places[] = {{"Map", "mapName", "CurrentMap"}, {"Zone", "name", "CurrentZone"}};
    struct word_list found = {0};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        for (const struct xml_element *part = NULL;
             (part = next_component(drafter, part, places[i].class_name, places[i].key, "eliminated"));) {
            const char *name = xml_value(part, places[i].key);
            if (word_set_find(found, name))
                continue;
            word_set_add(&found, drafter->arena, name);
            buffer_format(drafter->out, "  <eliminated property=\"%s\"", places[i].property);
            draft_add_attribute(drafter->out, " is", name, "/>\n");
        }
    }
    if (found.count > 0)
        return;
    buffer_add(drafter->out, "  <!-- <eliminated property=\"CurrentMap\" is=\"MAP\"/> -->\n");
    leave_task(drafter, MSG("If eliminated units are put somewhere, name that place in <eliminated>."));
}

static const char *find_marker(const struct drafter *drafter, const char *kind)
{
    for (size_t i = 0; i < drafter->names.count; i++) {
        const char *name = piece_names_at(drafter->names, i);
        if (draft_find_entry(drafter->words, kind, name))
            return name;
    }
    return NULL;
}

static void write_turn(const struct drafter *drafter)
{
    const char *property = find_name(drafter, "CounterTurnLevel", "property", NULL);
    property = property ? property : find_name(drafter, "GlobalProperty", "name", "turn");
    const char *marker = find_marker(drafter, "turn");
    if (property) {
        draft_add_attribute(drafter->out, "  <turn property", property, "/>\n");
    } else if (marker) {
        draft_add_attribute(
            drafter->out, "  <turn piece", marker,
            ">\n    <!-- The turn is the first number in the name of its place, unless that is a hex. -->\n"
            "    <when matches=\"[A-Z]*\\d{3,}\"/>\n  </turn>\n");
    } else {
        buffer_add(
            drafter->out,
            "  <!-- <turn property=\"NAME\"/>, or chat=\"PATTERN\", or piece=\"NAME\" for a marker on a track -->\n");
        leave_task(drafter, MSG("If the module shows the turn, say where in <turn>."));
    }
}

/* A phase of the game that the text names, or that a word of it stands for. NULL if there is none. */
static const char *guess_phase(const struct drafter *drafter, const char *text)
{
    const char *const *phases = drafter->grammar->hex->phases;
    for (const char *const *phase = phases; *phase; phase++) {
        if (words_find_shared(text, *phase).length > 0)
            return *phase;
    }
    const struct xml_element *entry = draft_find_entry(drafter->words, "phase", text);
    int place = entry ? text_index(phases, xml_value(entry, "name")) : -1;
    return place < 0 ? NULL : phases[place];
}

/* The items of a tracker's level, with what each says of the side or of the phase. False if none says anything. */
static bool write_level(const struct drafter *drafter, const struct xml_element *level, bool is_of_sides)
{
    struct arena *arena = drafter->arena;
    struct piece_names items = {0};
    for (char *list = arena_text(arena, component_text(level, "list", "")); list;)
        piece_names_add_texts(&items, sequence_cut(&list, ','), "", arena);
    struct word_list roster = draft_roster(drafter);
    const char **sides = draft_guess_sides(items, roster, drafter->words, arena);
    const char *element = is_of_sides ? "acting" : "phase";
    bool has_any = false;
    for (size_t i = 0; !arena->failed && i < items.count; i++) {
        const char *item = piece_names_at(items, i);
        const char *value = !is_of_sides ? guess_phase(drafter, item)
                            : sides[i]   ? word_set_find(roster, sides[i])
                                         : NULL;
        if (value && !has_any) {
            buffer_format(drafter->out, "  <%s", element);
            draft_add_attribute(drafter->out, " property", xml_value(level, "property"), ">\n");
        }
        if (value) {
            draft_add_attribute(drafter->out, "    <when is", item, ">");
            xml_add_escaped(drafter->out, value);
            buffer_add(drafter->out, "</when>\n");
        }
        has_any = has_any || value;
    }
    /* Any other item leaves the side as it was. */
    if (has_any)
        buffer_format(drafter->out, "%s  </%s>\n", is_of_sides ? "    <otherwise/>\n" : "", element);
    return has_any;
}

static void write_acting_or_phase(const struct drafter *drafter, bool is_of_sides)
{
    const struct xml_element *level = NULL;
    while ((level = next_component(drafter, level, "ListTurnLevel", "property", NULL))) {
        if (write_level(drafter, level, is_of_sides))
            return;
    }
    const char *element = is_of_sides ? "acting" : "phase";
    const char *property =
        find_name(drafter, "GlobalProperty", "name", is_of_sides ? "acting-property" : "phase-property");
    buffer_format(drafter->out, "  <!-- <%s", element);
    draft_add_remark(drafter->out, " property=\"", property ? property : "NAME");
    buffer_format(drafter->out, "\"><when is=\"VALUE\">%s</when></%s> -->\n",
                  is_of_sides ? "SIDE" : drafter->grammar->hex->phases[0], element);
    leave_task(drafter, is_of_sides ? MSG("If the module shows whose turn it is, say where in <acting>.")
                                    : MSG("If the module shows the phase, say where in <phase>."));
}

/* The formats of the pieces' reports that speak of an attack. */
static struct word_list find_attack_reports(const struct drafter *drafter)
{
    static const char trait[] = "report;";
    enum { FORMAT = 2, FIELDS };
    struct word_list formats = {0};
    struct arena scratch = {0};
    const struct xml_element *root = drafter->module->root;
    for (const struct xml_element *part = root; part; part = xml_after(part, root), arena_clear(&scratch)) {
        char *fields[FIELDS];
        if (!strstr(part->content.text, trait) ||
            sequence_split(arena_text(&scratch, part->content.text), '/', fields, FIELDS) < FIELDS)
            continue;
        struct chain chain = chain_of(fields[FORMAT]);
        for (char *link; (link = chain_cut(&chain));) {
            if (text_starts_with(link, trait) && sequence_split(link, ';', fields, FIELDS) >= FIELDS &&
                draft_find_entry(drafter->words, "attack", fields[FORMAT]))
                word_set_add(&formats, drafter->arena, fields[FORMAT]);
        }
    }
    arena_free_scratch(&scratch, drafter->arena);
    return formats;
}

/* Only an example: a pattern that misses attacks would have the players accused of making none. */
static void write_attack(const struct drafter *drafter)
{
    const struct event_notation *attack = drafter->grammar->hex->attacks;
    struct buffer *out = drafter->out;
    if (!attack->verb)
        return;
    const struct field *fields = attack->verb->fields;
    struct word_list reports = find_attack_reports(drafter);
    const struct xml_element *dice = next_component(drafter, NULL, "DiceButton", "name", NULL);
    const char *button = !dice                                                       ? NULL
                         : next_component(drafter, dice, "DiceButton", "name", NULL) ? "any"
                                                                                     : xml_value(dice, "name");
    buffer_add(out, "\n  <!-- To judge combat, fit this to what the module reports or the players type.\n");
    for (size_t i = 0; i < reports.count; i++) {
        draft_add_remark(out, "       The module reports: ", reports.words[i]);
        buffer_add_char(out, '\n');
    }
    buffer_format(out, "  <event verb=\"%s\" chat=\"(?'%s'[^>*]+) attacks? (?'%s'.+)\" typed=\"yes\">\n",
                  attack->verb->name, fields[EVENT_FIELD_UNITS].name,
                  fields[attack->defenders >= 0 ? attack->defenders : attack->hexes].name);
    for (size_t i = 0; i < verb_field_count(attack->verb); i++) {
        if (fields[i].type == FIELD_NUMBER && fields[i].is_bounded && button) {
            buffer_format(out, "    <field name=\"%s\"", fields[i].name);
            draft_add_remark(out, " dice=\"", button);
            buffer_add(out, "\"/>\n");
            button = NULL;
        } else if (fields[i].type == FIELD_CHOICE) {
            buffer_format(out, "    <field name=\"%s\" chat=\"%s:? (?'value'\\S+)\" typed=\"yes\"/>\n", fields[i].name,
                          fields[i].name);
        }
    }
    buffer_add(out, "  </event>\n  -->\n");
    leave_task(drafter, MSG("To have combat judged too, fit the <event> in the comment to your chat."));
}

void draft_course(const struct drafter *drafter)
{
    write_eliminated(drafter);
    buffer_add_char(drafter->out, '\n');
    write_turn(drafter);
    write_acting_or_phase(drafter, true);
    write_acting_or_phase(drafter, false);
    write_attack(drafter);
}
