#include "read/vassal/translate/viewer.h"

#include "base/text/typed_word.h"

#include <string.h>

/* A trait notes its owner by password or, if the module says so, by side. */
static const char *side_of_owner(const struct viewer *viewer, const struct game_state *state, const char *owner)
{
    const char *side = table_find(&state->sides, owner);
    side = side ? side : word_set_find(state->side_names, owner);
    return side || !viewer->module ? side : word_set_find(viewer->module->sides, owner);
}

const char *side_of_masker(const struct viewer *viewer, const struct game_state *state, const struct piece *piece,
                           struct arena *scratch)
{
    const char *owner = traits_concealer(piece->traits, TRAIT_MASK, scratch);
    return owner ? side_of_owner(viewer, state, owner) : NULL;
}

static bool is_concealed(const struct viewer *viewer, const struct game_state *state, const char *owner,
                         const char *own_side)
{
    const char *side = owner ? side_of_owner(viewer, state, owner) : NULL;
    side = side || !own_side || *own_side == '~' ? side : own_side;
    return owner && !(side && viewer->side && text_same(side, viewer->side));
}

enum view_of_piece viewer_sees(const struct viewer *viewer, const struct game_state *state, const struct piece *piece,
                               const char *own_side, struct arena *scratch)
{
    if (viewer->audience == FOR_UMPIRE)
        return PIECE_OPEN;
    if (is_concealed(viewer, state, traits_concealer(piece->traits, TRAIT_HIDE, scratch), own_side))
        return PIECE_HIDDEN;
    if (is_concealed(viewer, state, traits_concealer(piece->traits, TRAIT_MASK, scratch), own_side))
        return PIECE_MASKED;
    const struct xml_element *map =
        viewer->module && piece->place.map ? module_find_map(viewer->module, piece->place.map) : NULL;
    return (piece->holder && piece->holder->is_face_down) || (map && map_is_closed_to(map, viewer->side))
               ? PIECE_PUT_AWAY
               : PIECE_OPEN;
}

static bool is_side(const struct viewer *viewer, const struct game_state *state, const char *text)
{
    return word_set_find(state->side_names, text) || (viewer->module && word_set_find(viewer->module->sides, text));
}

bool viewer_may_read(const struct viewer *viewer, const struct game_state *state, struct word_list passwords,
                     const char *text)
{
    /* A shorter one turns up inside other words by chance. */
    enum { SHORTEST_TELLING = 4 };
    for (size_t i = 0; i < passwords.count; i++) {
        const char *password = passwords.words[i];
        bool tells = strlen(password) < SHORTEST_TELLING ? strcmp(text, password) == 0 : strstr(text, password) != NULL;
        if (tells && !is_side(viewer, state, password))
            return is_side(viewer, state, text);
    }
    return true;
}

struct word_list viewer_list_sides(const struct viewer *viewer, const struct game_state *state, struct word_list others,
                                   struct arena *arena)
{
    const struct word_list lists[] = {others, state->side_names,
                                      viewer->module ? viewer->module->sides : (struct word_list){0}};
    struct word_list all = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++)
            word_set_add(&all, arena, lists[i].words[j]);
    }
    return all;
}

bool viewer_check_side(struct viewer *viewer, const struct game_state *state, struct word_list others,
                       struct arena *scratch)
{
    struct word_list all = viewer_list_sides(viewer, state, others, scratch);
    if (!viewer->side || all.count == 0 || word_set_find(all, viewer->side))
        return true;
    const char **names = word_list_end(all, scratch);
    if (!names)
        return errors_out_of_memory(state->errors);
    int place = typed_word_choose(state->errors, (struct position){.file = state->path}, MSG("side"), "side",
                                  viewer->side, names);
    const char *side = place < 0 ? NULL : arena_text(state->errors->arena, names[place]);
    viewer->side = side ? side : viewer->side;
    return side != NULL;
}
