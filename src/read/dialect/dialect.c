/* Finds a dialect and those that it extends. */
#include "read/dialect/dialect.h"

#include "base/io/text_stream.h"
#include "base/xml/xml_file.h"
#include "base/xml/xml_parser.h"
#include "read/dialect/parts.h"

static const struct xml_file_kind kind = {"data/dialects", "dialect", N_("dialect")};

static const struct dialect *load(const struct xml_element *root, const struct allowed_folders *allowed,
                                  struct game_source *games, struct errors *errors)
{
    struct dialect *dialect = root ? arena_alloc(errors->arena, sizeof *dialect) : NULL;
    while (dialect && root) {
        dialect->layers[dialect->layer_count++] = root;
        struct xml_text base = xml_attribute(root, "extends");
        if (!base.text)
            return dialect_compile(dialect, games, allowed, errors) ? dialect : NULL;
        if (dialect->layer_count == LIMIT_LAYERS) {
            xml_error(errors, base, MSG("dialects extend each other in a circle, or more than %d deep", LIMIT_LAYERS));
            break;
        }
        root = xml_file_load(kind, allowed->files, base.text, xml_position(base), allowed, errors);
    }
    return NULL;
}

const struct dialect *dialect_load_for_user(struct files *files, const char *name, struct position named_at,
                                            struct game_source *games, struct errors *errors)
{
    struct allowed_folders allowed = allowed_folders_around(files, errors->arena, name, NULL);
    return load(xml_file_load(kind, files, name, named_at, NULL, errors), &allowed, games, errors);
}

const struct dialect *dialect_load_for_record(const char *name, struct position named_at,
                                              const struct allowed_folders *allowed, struct game_source *games,
                                              struct errors *errors)
{
    return load(xml_file_load(kind, allowed->files, name, named_at, allowed, errors), allowed, games, errors);
}

bool dialect_element_is_shipped(const struct xml_element *element)
{
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (element->tag.source->text == (const char *)file->bytes)
            return true;
    }
    return false;
}

bool dialect_is_named(struct files *files, const char *name)
{
    if (!shipped_name_is_path(name))
        return shipped_find(kind.folder, name) != NULL;
    struct arena arena = {0};
    struct errors unheard = {.arena = &arena};
    struct text_stream *stream = text_stream_open(files, name, &unheard);
    bool is_dialect = stream && xml_has_root(text_stream_peek(stream), kind.root);
    text_stream_close(stream);
    arena_free(&arena);
    return is_dialect;
}
