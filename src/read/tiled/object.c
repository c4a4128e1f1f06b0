#include "read/tiled/object.h"

#include "base/limits.h"
#include "read/tiled/document.h"

/* A template numbers its tile by a tileset of its own. */
struct template_reader {
    struct tilesets tilesets;
    struct object *object; /* NULL until it begins */
    bool is_in_object;
};

/* What the tag leaves out stays as the template has it. */
static bool take_attributes(struct object *object, const struct tilesets *tilesets, const struct xml_tag *tag)
{
    struct errors *errors = tilesets->errors;
    object->at = tag->at;
    object->depth = tag->depth;
    tag_pixels(tag, "x", &object->x);
    tag_pixels(tag, "y", &object->y);
    tag_pixels(tag, "width", &object->width);
    tag_pixels(tag, "height", &object->height);
    tag_pixels(tag, "rotation", &object->rotation);
    if (tag_class(tag) && !(object->class_name = arena_text(errors->arena, tag_class(tag))))
        return false;
    const char *gid = tag_value(tag, "gid");
    int64_t number = 0;
    if (!gid || (text_to_integer(gid, 0, UINT32_MAX, &number) && number == 0))
        return true;
    object->tile = tilesets_find(tilesets, tile_unflipped((uint32_t)number));
    return object->tile.set ||
           errors_add(errors, tag->at, MSG("this object has tile %.40s, which is in no tileset", gid));
}

bool object_describe(struct object *object, const struct tilesets *tilesets, const struct xml_tag *tag)
{
    enum { ITS_CHILD = 1, ITS_PROPERTY };
    size_t known_errors = errors_count(tilesets->errors);
    int level = tag->depth - object->depth;
    if (level == ITS_CHILD && !tag_is(tag, "properties")) {
        object->is_point = tag_is(tag, "point");
        object->is_free_form = !object->is_point && !tag_is(tag, "ellipse");
    } else if (level == ITS_PROPERTY && tag_is(tag, "property")) {
        if (meaning_is_ignoring_property(tag_text(tag, "name")))
            object->of_properties.is_ignored = false;
        object->of_properties =
            meaning_over(meaning_of_property(tilesets->terrains, tag, tilesets->errors), object->of_properties);
    } else if (tag_is(tag, "property") && !object->of_properties.is_ignored) {
        meaning_refuse_stray(tilesets->terrains, tag, tilesets->errors);
    }
    return errors_count(tilesets->errors) == known_errors;
}

static void on_start(void *user, const struct xml_tag *tag)
{
    struct template_reader *reader = user;
    struct tilesets *tilesets = &reader->tilesets;
    struct errors *errors = tilesets->errors;
    if (tag->depth > 1 && reader->is_in_object)
        object_describe(reader->object, tilesets, tag);
    if (tag->depth != 1)
        return;
    reader->is_in_object = false;
    if (tag_is(tag, "tileset") && tag_value(tag, "source") && tilesets->count == 0) {
        tilesets_add(tilesets, tag);
    } else if (tag_is(tag, "object") && !tag_value(tag, "template") && !reader->object) {
        reader->object = arena_alloc(errors->arena, sizeof *reader->object);
        reader->is_in_object = reader->object && take_attributes(reader->object, tilesets, tag);
    } else if (tag_is(tag, "tileset") || tag_is(tag, "object")) {
        errors_add(errors, tag->at, MSG("a template holds one object, and names no more than the file of its tileset"));
    }
}

/* NULL after an error. */
static const struct object *find_template(struct objects *objects, const char *name, struct position at)
{
    const struct tilesets *of_map = objects->tilesets;
    struct errors *errors = of_map->errors;
    const char *key = path_key(errors->arena, name);
    const struct object *known = key ? table_find(&objects->templates, key) : NULL;
    if (known || !key)
        return known;
    struct template_reader reader = {{of_map->terrains, of_map->allowed, errors}};
    bool is_read = (objects->templates.count < LIMIT_TILED_TEMPLATES ||
                    errors_add(errors, at, MSG("more than the limit of %d templates", LIMIT_TILED_TEMPLATES))) &&
                   document_read((struct named_document){name, N_IN("tiled", "template"), ".tx", at}, of_map->allowed,
                                 on_start, &reader, errors) &&
                   (reader.object || errors_add(errors, at, MSG("the template \"%s\" holds no object", name)));
    return is_read && table_put(&objects->templates, errors->arena, key, reader.object) ? reader.object : NULL;
}

bool object_begin(struct object *object, struct objects *objects, const struct xml_tag *tag)
{
    const char *name = tag_text(tag, "template");
    const struct object *template = *name ? find_template(objects, name, tag->at) : &(struct object){0};
    if (!template)
        return false;
    *object = *template;
    object->x = object->y = 0;
    return take_attributes(object, objects->tilesets, tag);
}

struct meaning object_meaning(const struct object *object, const struct terrain_words *terrains)
{
    struct meaning own = meaning_over(object->of_properties, meaning_of_word(terrains, object->class_name));
    struct meaning of_tile = object->tile.tile.meaning;
    /* A mere picture can stand for ground, if the object says which. */
    return meaning_is_ground(own) && of_tile.is_ignored ? own : meaning_over(own, of_tile);
}

bool object_box(const struct object *object, struct box *box)
{
    const struct tileset *set = object->tile.set;
    *box =
        (struct box){object->x, object->y, object->is_point ? 0 : object->width, object->is_point ? 0 : object->height};
    if (set) {
        box->left += set->shift_x - set->anchor_x * box->width;
        box->top += set->shift_y - set->anchor_y * box->height;
    }
    return !object->is_free_form && (object->rotation == 0 || object->is_point) &&
           (!set || (box->width > 0 && box->height > 0));
}
