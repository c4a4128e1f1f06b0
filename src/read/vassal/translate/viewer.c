#include "read/vassal/translate/viewer.h"

#include "base/text/typed_word.h"

#include <string.h>

static const char *find_among(struct text_list list, const char *name)
{
    for (size_t i = 0; i < list.count; i++) {
        if (text_same(list.items[i], name))
            return list.items[i];
    }
    return NULL;
}

/* A trait notes its owner by password or, if the module says so, by side. */
static const char *side_of_owner(const struct viewer *viewer, const struct game_state *table, const char *owner)
{
    const char *side = table_find(&table->sides, owner);
    side = side ? side : find_among(table->side_names, owner);
    return side || !viewer->module ? side : find_among(viewer->module->sides, owner);
}

const char *side_of_masker(const struct viewer *viewer, const struct game_state *table, const struct piece *piece,
                           struct arena *scratch)
{
    const char *owner = traits_concealer(piece->traits, TRAIT_MASK, scratch);
    return owner ? side_of_owner(viewer, table, owner) : NULL;
}

static bool is_concealed(const struct viewer *viewer, const struct game_state *table, const char *owner,
                         const char *own_side)
{
    const char *side = owner ? side_of_owner(viewer, table, owner) : NULL;
    side = side || !own_side || *own_side == '~' ? side : own_side;
    return owner && !(side && viewer->side && text_same(side, viewer->side));
}

enum view_of_piece viewer_sees(const struct viewer *viewer, const struct game_state *table, const struct piece *piece,
                               const char *own_side, struct arena *scratch)
{
    if (viewer->audience == FOR_UMPIRE)
        return PIECE_OPEN;
    if (is_concealed(viewer, table, traits_concealer(piece->traits, TRAIT_HIDE, scratch), own_side))
        return PIECE_HIDDEN;
    if (is_concealed(viewer, table, traits_concealer(piece->traits, TRAIT_MASK, scratch), own_side))
        return PIECE_MASKED;
    const struct component *map =
        viewer->module && piece->place.map ? module_find_map(viewer->module, piece->place.map) : NULL;
    return (piece->holder && piece->holder->is_face_down) || (map && map_is_closed_to(map, viewer->side))
               ? PIECE_PUT_AWAY
               : PIECE_OPEN;
}

static bool is_side(const struct viewer *viewer, const struct game_state *table, const char *text)
{
    return find_among(table->side_names, text) || (viewer->module && find_among(viewer->module->sides, text));
}

bool viewer_may_read(const struct viewer *viewer, const struct game_state *table, struct text_list passwords,
                     const char *text)
{
    /* A shorter one turns up inside other words by chance. */
    enum { SHORTEST_TELLING = 4 };
    for (size_t i = 0; i < passwords.count; i++) {
        const char *password = passwords.items[i];
        bool tells = strlen(password) < SHORTEST_TELLING ? strcmp(text, password) == 0 : strstr(text, password) != NULL;
        if (tells && !is_side(viewer, table, password))
            return is_side(viewer, table, text);
    }
    return true;
}

bool viewer_check_side(struct viewer *viewer, const struct game_state *table, struct text_list others,
                       struct arena *scratch)
{
    const struct text_list lists[] = {others, table->side_names,
                                      viewer->module ? viewer->module->sides : (struct text_list){0}};
    struct text_list all = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++)
            text_list_add_once(&all, scratch, lists[i].items[j]);
    }
    if (!viewer->side || all.count == 0 || find_among(all, viewer->side))
        return true;
    const char **names = arena_array(scratch, all.count + 1, sizeof *names);
    for (size_t i = 0; names && i < all.count; i++)
        names[i] = all.items[i];
    if (!names)
        return errors_out_of_memory(table->errors);
    int place =
        typed_word_choose(table->errors, (struct position){.file = table->path}, "side", "side", viewer->side, names);
    const char *side = place < 0 ? NULL : arena_text(table->errors->arena, names[place]);
    viewer->side = side ? side : viewer->side;
    return side != NULL;
}
