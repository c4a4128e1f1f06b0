/* Finds and parses a rule set's file and those that it extends. */
#include "base/io/files.h"
#include "base/io/shipped.h"
#include "base/io/text_stream.h"
#include "rules/compile/stages.h"

#include <string.h>

_Static_assert(LIMIT_LAYERS <= 32, "each layer has a bit");

struct loader {
    struct compiler *compiler;
    struct ruleset_request request;
    struct layer *seen[LIMIT_LAYERS];
    size_t seen_count;
    int base_depth; /* the base sets of a board serve all its games, whichever they name */
};

static const struct layer *load(struct loader *loader, const char *name, struct position named_at);

static void set_game(struct ruleset *ruleset, struct found_game game)
{
    ruleset->game = game;
    ruleset->vocabulary = game.vocabulary;
}

/* A set that names no game is for the game of the sets that it extends. Of two games of which one extends the other,
 * that one counts. */
static bool choose_game(struct loader *loader, const struct xml_element *root)
{
    struct compiler *compiler = loader->compiler;
    const struct vocabulary *chosen = compiler->ruleset->vocabulary;
    struct xml_text name = xml_attribute(root, "game");
    if (loader->base_depth > 0 || (chosen && !name.text))
        return true;
    struct game_source *games = loader->request.games;
    struct found_game game = name.text ? game_find_named_in(games, name, loader->request.allowed, compiler->errors)
                                       : game_find(games, (struct game_request){DEFAULT_GAME}, compiler->errors);
    if (!game.vocabulary) {
        if (name.text &&
            text_equal(errors_at(compiler->errors, errors_count(compiler->errors) - 1)->at.file, name.source->file))
            errors_hint(compiler->errors,
                        MSG("use the word that follows \"game\" in your logs, or leave the attribute out"));
        return false;
    }
    if (game_extends(compiler->ruleset->game.grammar, game))
        return true;
    if (chosen && chosen != game.vocabulary && !game_extends(game.grammar, compiler->ruleset->game))
        return compiler_error(compiler, name,
                              MSG("leave the attribute out; a set is for the game of those that it extends"),
                              MSG("this rule set extends one for the game \"%s\"", chosen->game));
    set_game(compiler->ruleset, game);
    return true;
}

static bool load_bases(struct loader *loader, struct layer *layer)
{
    struct compiler *compiler = loader->compiler;
    struct xml_text bases = xml_attribute(layer->root, "extends");
    char *copy = bases.text ? arena_text(compiler->arena, bases.text) : NULL;
    char *rest = copy;
    for (char *name; rest && (name = text_cut_word(&rest, ","));) {
        name = text_trim(name, " ");
        struct xml_text place = xml_text_from(bases, (size_t)(name - copy));
        struct wanted_file wanted = {name, MSG("rule set"), NULL, xml_position(place)};
        size_t first_error = compiler->errors->count;
        const char *path =
            shipped_name_is_path(name) ? locate_file(loader->request.allowed, wanted, compiler->errors) : name;
        const struct layer *base = path ? load(loader, path, wanted.named_at) : NULL;
        if (!base) {
            if (compiler->errors->count > first_error && !compiler->errors->items[compiler->errors->count - 1].hint)
                errors_hint(compiler->errors,
                            MSG("a name with a dot or a slash is a file beside this one; any other is a shipped set"));
            return xml_show_line(compiler->errors, first_error, place);
        }
        layer->extended |= base->bit | base->extended;
        if (!base->is_complete)
            compiler_error(compiler, place, MSG("put what both need in a third set that each extends"),
                           MSG("\"%s\" extends this rule set in turn", name));
    }
    return true;
}

static void name_layer(struct compiler *compiler, struct layer *layer)
{
    const char *name = xml_required(layer->root, "name", compiler->errors).text;
    layer->name = layer->declared_name = name ? name : layer->identity;
    char *rest = layer->is_shipped ? NULL : arena_text(compiler->arena, layer->name);
    const char *word = rest ? text_cut_word(&rest, " ") : NULL;
    if (word && shipped_find("rulesets", word) && !text_cut_word(&rest, " ")) {
        name = arena_format(compiler->arena, "%s in %s", word, path_name(layer->identity));
        layer->name = name ? name : layer->identity;
    }
}

static bool fill(struct loader *loader, struct layer *layer)
{
    static const char *const attributes[] = {
        "version", "name", "game", "extends", "blames", "library", "partial", "consistency-only", NULL};
    static const char *const children[] = {
        "title", "description", "setting", "set",    "define", "table",         "remember",   "duty", "pattern",
        "rule",  "note",        "disable", "enable", "lock",   "example-setup", "precedence", NULL};
    static const char *const blamed[] = {"player", "record", NULL};
    struct compiler *compiler = loader->compiler;
    struct ruleset *ruleset = compiler->ruleset;
    xml_allow_attributes(layer->root, attributes, compiler->errors);
    xml_allow_children(layer->root, children, compiler->errors);
    name_layer(compiler, layer);
    layer->is_consistency_only = compiler_flag(compiler, layer->root, "consistency-only");
    layer->is_partial = compiler_flag(compiler, layer->root, "partial");
    layer->is_library = compiler_flag(compiler, layer->root, "library");
    struct xml_text blames = xml_attribute(layer->root, "blames");
    if (blames.text && text_index(blamed, blames.text) < 0)
        xml_error_not_among(compiler->errors, blames, MSG("party"), blames.text, blamed);
    layer->blames_record = blames.text && text_same(blames.text, "record");
    if (!load_bases(loader, layer) || !choose_game(loader, layer->root))
        return false;
    /* The game's base sets come first; one of those itself gets only the ones before it. */
    for (const char *const *name = ruleset->vocabulary->base_rulesets; *name && strcmp(*name, layer->identity) != 0;
         name++) {
        loader->base_depth++;
        const struct layer *base = load(loader, *name, xml_position(layer->root->tag));
        loader->base_depth--;
        if (!base)
            return false;
        layer->extended |= base->bit | base->extended;
    }
    layer->is_base = text_index(ruleset->vocabulary->base_rulesets, layer->identity) >= 0;
    ruleset->layers[ruleset->layer_count++] = layer;
    layer->is_complete = true;
    return true;
}

/* Judged by its tags and attributes before it is parsed, since a tree takes many times the bytes of its text. */
static bool has_room_for(struct compiler *compiler, const char *text, const char *path)
{
    enum { BYTES_PER_TAG = 192, BYTES_PER_ATTRIBUTE = 64 };
    size_t bytes = compiler->arena->held;
    for (; *text; text++)
        bytes += *text == '<' ? BYTES_PER_TAG : *text == '=' ? BYTES_PER_ATTRIBUTE : 1;
    return bytes <= LIMIT_RULESET_BYTES ||
           errors_add(
               compiler->errors, (struct position){.file = path},
               MSG("with this file, the rule set passes the limit of %d MiB of memory", LIMIT_RULESET_BYTES >> 20));
}

/* A set that is still being loaded comes back incomplete. */
static const struct layer *load(struct loader *loader, const char *name, struct position named_at)
{
    struct compiler *compiler = loader->compiler;
    bool is_file = shipped_name_is_path(name);
    const struct shipped_file *shipped = is_file ? NULL : shipped_find("rulesets", name);
    if (!is_file && !shipped) {
        shipped_report_unknown(compiler->errors, named_at, "rulesets", MSG("rule set"), name);
        return NULL;
    }
    const char *identity =
        shipped ? shipped->name : files_real_path(loader->request.allowed->files, compiler->arena, name);
    for (size_t i = 0; identity && i < loader->seen_count; i++) {
        if (strcmp(loader->seen[i]->identity, identity) == 0)
            return loader->seen[i];
    }
    if (loader->seen_count == LIMIT_LAYERS) {
        errors_add(compiler->errors, named_at,
                   MSG("more than the limit of %d rule sets extend each other", LIMIT_LAYERS));
        return NULL;
    }
    const char *path = shipped ? shipped->path : arena_text(compiler->arena, name);
    struct layer *layer = arena_alloc(compiler->arena, sizeof *layer);
    if (!path || !layer)
        return NULL;
    const char *text =
        shipped ? (const char *)shipped->bytes : text_read_file(loader->request.allowed->files, path, compiler->errors);
    layer->identity = identity ? identity : path;
    layer->is_shipped = shipped != NULL;
    layer->bit = UINT32_C(1) << loader->seen_count;
    layer->root = text && has_room_for(compiler, text, path)
                      ? xml_tree_parse(path, text, "ruleset", MSG("rule set"), compiler->errors)
                      : NULL;
    loader->seen[loader->seen_count++] = layer;
    return layer->root && fill(loader, layer) ? layer : NULL;
}

/* What a game is judged by whose file names no rule set. */
static const struct layer *load_empty(struct loader *loader)
{
    struct compiler *compiler = loader->compiler;
    struct layer *layer = arena_alloc(compiler->arena, sizeof *layer);
    if (!layer)
        return NULL;
    *layer = (struct layer){.identity = "none", .is_shipped = true, .bit = 1};
    layer->root = xml_tree_parse(layer->identity, "<ruleset version='1' name='none'/>", "ruleset", MSG("rule set"),
                                 compiler->errors);
    loader->seen[loader->seen_count++] = layer;
    return layer->root && fill(loader, layer) ? layer : NULL;
}

bool load_layers(struct compiler *compiler, struct ruleset_request request)
{
    struct loader loader = {compiler, request};
    set_game(compiler->ruleset, (struct found_game){request.game.grammar, request.game.vocabulary});
    for (size_t i = 0; request.allowed && i < ALLOWED_ROOTS && shipped_name_is_path(request.name ? request.name : "");
         i++)
        compiler->ruleset->allowed.roots[i] =
            request.allowed->roots[i] ? arena_text(compiler->arena, request.allowed->roots[i]) : NULL;
    compiler->ruleset->top = request.name ? load(&loader, request.name, request.named_at) : load_empty(&loader);
    for (size_t i = 0; compiler->ruleset->top && i < compiler->ruleset->layer_count; i++) {
        struct layer *layer = compiler->ruleset->layers[i];
        layer->title = compiler_prose(compiler, layer->root, "title", false);
        layer->description = compiler_prose(compiler, layer->root, "description", false);
    }
    return compiler->ruleset->top != NULL;
}
