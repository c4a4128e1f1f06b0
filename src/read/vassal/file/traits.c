#include "read/vassal/file/traits.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "read/vassal/file/sequence.h"
#include "record/scanner.h"

#include <stdlib.h>
#include <string.h>

static const char *const prefixes[] = {
    [TRAIT_BASIC] = "piece;",         [TRAIT_MARKER] = "mark;",
    [TRAIT_PROPERTY] = "PROP;",       [TRAIT_LAYER] = "emb2;",
    [TRAIT_ROTATE] = "rotate;",       [TRAIT_LABEL] = "label;",
    [TRAIT_PROTOTYPE] = "prototype;", [TRAIT_MASK] = "obs;",
    [TRAIT_HIDE] = "hide;",           [TRAIT_OLD_LAYER] = "emb;",
    [TRAIT_SHEET] = "propertysheet;", [TRAIT_NAME] = "basicName;",
};

static struct trait make_trait(const char *type, const char *state, struct arena *arena)
{
    for (size_t kind = TRAIT_BASIC; kind < COUNT_OF(prefixes); kind++) {
        size_t length = strlen(prefixes[kind]);
        if (strncmp(type, prefixes[kind], length) == 0)
            return (struct trait){(enum trait_kind)kind, arena_text(arena, type + length), arena_text(arena, state)};
    }
    return (struct trait){TRAIT_OTHER};
}

struct traits traits_parse(char *type, char *state, struct arena *arena)
{
    size_t most = 1;
    for (const char *tab = strchr(type, '\t'); tab; tab = strchr(tab + 1, '\t'))
        most++;
    struct traits traits = {arena_array(arena, most, sizeof *traits.items)};
    struct chain types = chain_of(type);
    struct chain states = chain_of(state);
    for (const char *link; traits.items && (link = chain_cut(&types));) {
        const char *own = chain_cut(&states);
        traits.items[traits.count++] = make_trait(link, own ? own : "", arena);
    }
    return arena->failed ? (struct traits){0} : traits;
}

struct traits traits_of_definition(const char *command, struct arena *arena)
{
    enum { VERB, ID, TYPE, STATE, FIELDS };
    char *fields[FIELDS];
    if (sequence_split(arena_text(arena, command), '/', fields, FIELDS) < FIELDS)
        return (struct traits){0};
    return traits_parse(fields[TYPE], fields[STATE], arena);
}

bool traits_merge(struct traits traits, char *new_state, char *old_state, struct arena *arena)
{
    struct chain news = chain_of(new_state);
    struct chain olds = old_state ? chain_of(old_state) : (struct chain){0};
    bool has_new_place = false;
    for (size_t i = 0; i < traits.count; i++) {
        const char *now = chain_cut(&news);
        const char *before = chain_cut(&olds);
        if (!now || traits.items[i].kind == TRAIT_OTHER || (before && strcmp(now, before) == 0))
            continue;
        const char *kept = arena_text(arena, now);
        traits.items[i].state = kept ? kept : "";
        has_new_place = has_new_place || traits.items[i].kind == TRAIT_BASIC;
    }
    return has_new_place;
}

static const char *field_of(const char *text, char delimiter, size_t place, struct arena *arena)
{
    char *cursor = arena_text(arena, text);
    const char *field = NULL;
    for (size_t i = 0; i <= place && (field = sequence_cut(&cursor, delimiter)); i++)
        continue;
    return field ? field : "";
}

const char *traits_name(struct traits traits, struct arena *arena)
{
    enum { NAME = 3 };
    if (traits.count == 0 || traits.items[traits.count - 1].kind != TRAIT_BASIC)
        return "";
    const char *name = field_of(traits.items[traits.count - 1].type, ';', NAME, arena);
    for (size_t i = 0; i < traits.count && !*name; i++)
        name = traits.items[i].kind == TRAIT_NAME ? field_of(traits.items[i].type, ';', 0, arena) : name;
    name = scanner_tidy(arena, name);
    return name ? name : "";
}

bool traits_include(struct traits traits, enum trait_kind kind)
{
    for (size_t i = 0; i < traits.count; i++) {
        if (traits.items[i].kind == kind)
            return true;
    }
    return false;
}

const char *traits_concealer(struct traits traits, enum trait_kind kind, struct arena *arena)
{
    for (size_t i = 0; i < traits.count; i++) {
        const char *state = traits.items[i].state;
        if (traits.items[i].kind != kind || !*state)
            continue;
        const char *owner = kind == TRAIT_MASK ? field_of(state, ';', 0, arena) : state;
        if (strcmp(owner, "null") != 0)
            return owner;
    }
    return NULL;
}

void properties_add(struct properties *properties, struct arena *arena, const char *name, const char *value)
{
    struct property property = {name, scanner_tidy(arena, value)};
    if (name && property.value)
        ARENA_APPEND(arena, properties->items, properties->count, property);
}

const char *properties_find(struct properties properties, const char *name)
{
    for (size_t i = 0; i < properties.count; i++) {
        if (strcmp(properties.items[i].name, name) == 0)
            return properties.items[i].value;
    }
    return NULL;
}

struct lister {
    const struct table *prototypes;
    struct arena *arena;
    struct properties *out;
    size_t inherited; /* the traits met in prototypes, which may name each other in a circle */
};

static void add_part(struct lister *lister, const char *name, const char *suffix, const char *value)
{
    properties_add(lister->out, lister->arena, arena_format(lister->arena, "%s_%s", name, suffix), value);
}

static void list_markers(struct lister *lister, const struct trait *trait)
{
    char *names = arena_text(lister->arena, trait->type);
    char *values = arena_text(lister->arena, trait->state);
    while (names) {
        const char *name = sequence_cut(&names, ',');
        properties_add(lister->out, lister->arena, name, values ? sequence_cut(&values, ',') : "");
    }
}

/* From 1, and negative while the layer is switched off. 0 if the state is none. */
static int level_of(const struct trait *layer, struct arena *arena)
{
    int level = 0;
    return text_to_int(field_of(layer->state, ';', 0, arena), -LIMIT_NUMBER, LIMIT_NUMBER, &level) ? level : 0;
}

/* A "+" at one end of a level's name stands for the name of the piece. */
static const char *without_plus(const char *name, struct arena *arena)
{
    if (*name == '+')
        return name + 1;
    return text_ends_with(name, "+") ? arena_text_part(arena, name, strlen(name) - 1) : name;
}

static void add_level(struct lister *lister, const char *layer, int level, const char *image, const char *name)
{
    add_part(lister, layer, "Level", arena_format(lister->arena, "%d", level));
    add_part(lister, layer, "Active", level > 0 ? "true" : "false");
    add_part(lister, layer, "Name", level > 0 ? without_plus(name, lister->arena) : "");
    add_part(lister, layer, "Image", level > 0 ? image : "");
}

static void list_layer(struct lister *lister, const struct trait *trait)
{
    enum { IMAGES = 15, LEVEL_NAMES, LAYER_NAME = 18, FOLLOWS_PROPERTY = 21, FIELDS };
    struct arena *arena = lister->arena;
    char *fields[FIELDS];
    int level = level_of(trait, arena);
    /* A layer that follows a property stores a level that means nothing. */
    if (level == 0 || sequence_split(arena_text(arena, trait->type), ';', fields, FIELDS) == 0 ||
        strcmp(fields[FOLLOWS_PROPERTY], "true") == 0)
        return;
    size_t place = (size_t)abs(level) - 1;
    add_level(lister, fields[LAYER_NAME], level, field_of(fields[IMAGES], ',', place, arena),
              field_of(fields[LEVEL_NAMES], ',', place, arena));
}

/* It has no name, and a field for each level, with its image and name. */
static void list_old_layer(struct lister *lister, const struct trait *trait)
{
    enum { BEFORE_LEVELS = 7 };
    struct arena *arena = lister->arena;
    int level = level_of(trait, arena);
    const char *own = field_of(trait->type, ';', BEFORE_LEVELS + (size_t)abs(level), arena);
    if (level != 0)
        add_level(lister, "", level, field_of(own, ',', 0, arena), field_of(own, ',', 1, arena));
}

/* An entry is a digit for its kind, and its name. Tick marks are stored as "3/5", for three of five. */
static void list_sheet(struct lister *lister, const struct trait *trait)
{
    char *entries = arena_text(lister->arena, field_of(trait->type, ';', 0, lister->arena));
    char *values = arena_text(lister->arena, trait->state);
    while (entries) {
        const char *entry = sequence_cut(&entries, '~');
        char *value = *entry ? sequence_cut(&values, '~') : NULL;
        if (value && strchr("3456", *entry))
            value[strcspn(value, "/")] = '\0';
        if (*entry && entry[1])
            properties_add(lister->out, lister->arena, entry + 1, value ? value : "");
    }
}

static void list_rotation(struct lister *lister, const struct trait *trait)
{
    enum { FREE_NAME = 5, STEPPED_NAME = 7, CIRCLE = 360 };
    struct arena *arena = lister->arena;
    int facings = 0;
    double state = strtod(trait->state, NULL);
    if (!text_to_int(field_of(trait->type, ';', 0, arena), 1, LIMIT_NUMBER, &facings) ||
        !(state >= -LIMIT_NUMBER && state <= LIMIT_NUMBER))
        return;
    const char *name = field_of(trait->type, ';', facings == 1 ? FREE_NAME : STEPPED_NAME, arena);
    int degrees = (int)(facings == 1 ? -state : state * CIRCLE / facings) % CIRCLE;
    add_part(lister, name, "Degrees", arena_format(arena, "%d", (degrees + CIRCLE) % CIRCLE));
    if (facings > 1)
        add_part(lister, name, "Facing", arena_format(arena, "%d", (int)state + 1));
}

/* Newer engines keep properties after the place, the palette's id and their number. */
static void list_bookkeeping(struct lister *lister, const struct trait *trait)
{
    enum { FIRST_KEY = 5 };
    char *cursor = arena_text(lister->arena, trait->state);
    for (size_t i = 0; i < FIRST_KEY; i++)
        sequence_cut(&cursor, ';');
    size_t first = lister->out->count;
    while (cursor) {
        const char *name = sequence_cut(&cursor, ';');
        properties_add(lister->out, lister->arena, name, sequence_cut(&cursor, ';'));
    }
    for (size_t i = first; i < lister->out->count; i++)
        lister->out->items[i].is_bookkeeping = true;
}

static void list(struct lister *lister, struct traits traits, int depth)
{
    enum { LABEL_PROPERTY = 15 };
    for (size_t i = 0; i < traits.count && (depth == 0 || lister->inherited++ < LIMIT_PROTOTYPE_TRAITS); i++) {
        const struct trait *trait = &traits.items[i];
        if (trait->kind == TRAIT_MARKER) {
            list_markers(lister, trait);
        } else if (trait->kind == TRAIT_LAYER) {
            list_layer(lister, trait);
        } else if (trait->kind == TRAIT_OLD_LAYER) {
            list_old_layer(lister, trait);
        } else if (trait->kind == TRAIT_SHEET) {
            list_sheet(lister, trait);
        } else if (trait->kind == TRAIT_NAME) {
            properties_add(lister->out, lister->arena, "BasicName", field_of(trait->type, ';', 0, lister->arena));
        } else if (trait->kind == TRAIT_ROTATE) {
            list_rotation(lister, trait);
        } else if (trait->kind == TRAIT_BASIC && depth == 0) {
            list_bookkeeping(lister, trait);
        } else if (trait->kind == TRAIT_PROPERTY || trait->kind == TRAIT_LABEL) {
            const char *name =
                field_of(trait->type, ';', trait->kind == TRAIT_LABEL ? LABEL_PROPERTY : 0, lister->arena);
            properties_add(lister->out, lister->arena, *name ? name : NULL, trait->state);
        } else if (trait->kind == TRAIT_PROTOTYPE && lister->prototypes && depth < LIMIT_COMPONENT_DEPTH) {
            const struct traits *prototype =
                table_find(lister->prototypes, field_of(trait->type, ';', 0, lister->arena));
            list(lister, prototype ? *prototype : (struct traits){0}, depth + 1);
        }
    }
}

/* Many pieces have none of their own, and show the first of their innermost layer. NULL if there is none. */
static const char *find_image(struct traits traits, struct arena *arena)
{
    enum { OF_BASIC = 2, OF_LAYER = 15 };
    for (size_t i = traits.count; i-- > 0;) {
        const struct trait *trait = &traits.items[i];
        const char *image = trait->kind == TRAIT_BASIC ? field_of(trait->type, ';', OF_BASIC, arena)
                            : trait->kind == TRAIT_LAYER
                                ? field_of(field_of(trait->type, ';', OF_LAYER, arena), ',', 0, arena)
                                : "";
        if (image[strspn(image, " ")])
            return image;
    }
    return NULL;
}

void traits_list(struct traits traits, const struct table *prototypes, struct arena *arena, struct properties *out)
{
    list(&(struct lister){prototypes, arena, out}, traits, 0);
    properties_add(out, arena, "BasicName", traits_name(traits, arena));
    size_t place = out->count;
    properties_add(out, arena, "BasicImage", find_image(traits, arena));
    if (place < out->count)
        out->items[place].is_bookkeeping = true;
}

/* For a layer, by level. An image may be blank. */
static struct word_list images_of(const struct trait *trait, struct arena *arena)
{
    enum { OF_BASIC = 2, OF_OLD_LAYER = 8, OF_LAYER = 15 };
    struct word_list images = {0};
    bool is_old = trait->kind == TRAIT_OLD_LAYER;
    if (trait->kind == TRAIT_BASIC)
        word_list_add(&images, arena, field_of(trait->type, ';', OF_BASIC, arena));
    if (trait->kind != TRAIT_LAYER && !is_old)
        return images;
    char *cursor = arena_text(arena, is_old ? trait->type : field_of(trait->type, ';', OF_LAYER, arena));
    for (size_t i = 0; cursor; i++) {
        const char *field = sequence_cut(&cursor, is_old ? ';' : ',');
        if (!is_old || i >= OF_OLD_LAYER)
            word_list_add(&images, arena, is_old ? field_of(field, ',', 0, arena) : field);
    }
    return images;
}

/* From 1; less if it shows none, or follows what is not known. */
static int shown_level(const struct trait *trait, struct properties properties, struct arena *arena)
{
    enum { FOLLOWS_PROPERTY = 21, PROPERTY, FIRST_VALUE };
    if (trait->kind == TRAIT_BASIC)
        return 1;
    if (trait->kind != TRAIT_LAYER || strcmp(field_of(trait->type, ';', FOLLOWS_PROPERTY, arena), "true") != 0)
        return level_of(trait, arena);
    const char *name = text_trim(arena_text(arena, field_of(trait->type, ';', PROPERTY, arena)), "{} ");
    const char *value = name ? properties_find(properties, name) : NULL;
    int number = 0;
    int first = 0;
    return value && text_to_int(value, -LIMIT_NUMBER, LIMIT_NUMBER, &number) &&
                   text_to_int(field_of(trait->type, ';', FIRST_VALUE, arena), -LIMIT_NUMBER, LIMIT_NUMBER, &first)
               ? number - first + 1
               : 0;
}

static void add_image(struct word_list *images, const char *image, struct arena *arena)
{
    image = scanner_tidy(arena, image);
    image = image ? text_trim(arena_text(arena, image), " ") : NULL;
    if (image && *image)
        word_list_add(images, arena, image);
}

struct word_list traits_images(struct traits traits, struct properties properties, struct arena *arena)
{
    struct word_list shown = {0};
    for (size_t i = 0; i < traits.count; i++) {
        struct word_list images = images_of(&traits.items[i], arena);
        int level = images.count > 0 ? shown_level(&traits.items[i], properties, arena) : 0;
        if (level > 0 && (size_t)level <= images.count)
            add_image(&shown, images.words[level - 1], arena);
    }
    return shown;
}

struct word_list traits_faces(struct traits traits, struct arena *arena)
{
    enum { MOST_FACES = 4 };
    struct word_list faces = {0};
    for (size_t i = traits.count; i-- > 0;) {
        struct word_list images = images_of(&traits.items[i], arena);
        size_t known = faces.count;
        /* Over a picture, so many are marks that are laid on it. */
        if (known > 0 && images.count > MOST_FACES)
            continue;
        for (size_t level = 0; level < images.count; level++)
            add_image(&faces, images.words[level], arena);
        if (faces.count > known && traits.items[i].kind != TRAIT_BASIC)
            break;
    }
    return faces;
}
