/* Finds a dialect and those that it extends. */
#include "read/dialect/dialect.h"

#include "base/io/shipped.h"
#include "base/io/text_stream.h"
#include "base/xml/xml_prologue.h"
#include "read/dialect/compile.h"

static const char folder[] = "data/dialects";
static const char root_name[] = "dialect";

static const struct xml_element *parse_file(struct files *files, const char *path, struct errors *errors)
{
    const char *text = path ? text_read_file(files, path, errors) : NULL;
    return text ? xml_tree_parse(path, text, root_name, MSG("dialect"), errors) : NULL;
}

static const struct xml_element *find_root(const char *name, struct position named_at,
                                           const struct allowed_folders *allowed, struct errors *errors)
{
    if (shipped_name_is_path(name))
        return parse_file(allowed->files,
                          locate_file(allowed, (struct wanted_file){name, MSG("dialect"), NULL, named_at}, errors),
                          errors);
    const struct shipped_file *file = shipped_find(folder, name);
    if (file)
        return xml_tree_parse(file->path, (const char *)file->bytes, root_name, MSG("dialect"), errors);
    shipped_report_unknown(errors, named_at, folder, MSG("dialect"), name);
    return NULL;
}

static const struct dialect *load(const struct xml_element *root, const struct allowed_folders *allowed,
                                  grammar_source *grammars, struct errors *errors)
{
    struct dialect *dialect = root ? arena_alloc(errors->arena, sizeof *dialect) : NULL;
    while (dialect && root) {
        dialect->layers[dialect->layer_count++] = root;
        struct xml_text base = xml_attribute(root, "extends");
        if (!base.text)
            return dialect_compile(dialect, grammars, errors) ? dialect : NULL;
        if (dialect->layer_count == LIMIT_LAYERS) {
            xml_error(errors, base, MSG("dialects extend each other in a circle, or more than %d deep", LIMIT_LAYERS));
            break;
        }
        root = find_root(base.text, xml_position(base), allowed, errors);
    }
    return NULL;
}

const struct dialect *dialect_load_for_user(struct files *files, const char *name, struct position named_at,
                                            grammar_source *grammars, struct errors *errors)
{
    struct allowed_folders allowed = allowed_folders_around(files, errors->arena, name, NULL);
    return load(shipped_name_is_path(name) ? parse_file(files, name, errors)
                                           : find_root(name, named_at, &allowed, errors),
                &allowed, grammars, errors);
}

const struct dialect *dialect_load_for_record(const char *name, struct position named_at,
                                              const struct allowed_folders *allowed, grammar_source *grammars,
                                              struct errors *errors)
{
    return load(find_root(name, named_at, allowed, errors), allowed, grammars, errors);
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
        return shipped_find(folder, name) != NULL;
    struct arena arena = {0};
    struct errors unheard = {.arena = &arena};
    struct text_stream *stream = text_stream_open(files, name, &unheard);
    bool is_dialect = stream && xml_has_root(text_stream_peek(stream), root_name);
    text_stream_close(stream);
    arena_free(&arena);
    return is_dialect;
}
