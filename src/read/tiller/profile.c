#include "read/tiller/profile.h"

#include "base/io/decoder.h"
#include "base/text/text.h"
#include "base/text/typed_word.h"
#include "base/xml/xml_file.h"

#include <ctype.h>

const char *const save_endings[] = {".btl", ".bte", ".btc", ".btt", NULL};

static const char default_profile[] = "wds";

/* The place of an attribute's value among the choices; -1 if it is absent, or after an error. */
static int choice(const struct xml_element *element, const char *name, const char *const *choices,
                  struct errors *errors)
{
    struct xml_text value = xml_attribute(element, name);
    int place = value.text ? text_index(choices, value.text) : -1;
    if (value.text && place < 0)
        xml_error_not_among(errors, value, MSG_TEXT(name), value.text, choices);
    return place;
}

static bool is_guess(const struct xml_element *element, struct errors *errors)
{
    return choice(element, "guess", WORDS("no", "yes"), errors) == 1;
}

static int number(const struct xml_element *element, const char *name, int least, int most, struct errors *errors)
{
    struct xml_text value = xml_required(element, name, errors);
    int result = least;
    if (value.text && !text_to_int(value.text, least, most, &result))
        xml_error(errors, value, MSG("\"%s\" must be a number from %d to %d", name, least, most));
    return result;
}

static void read_side(struct profile *profile, const struct xml_element *element, struct errors *errors)
{
    xml_allow_attributes(element, WORDS("number", "name", "nations"), errors);
    int place = number(element, "number", 0, 1, errors);
    struct xml_text name = xml_required(element, "name", errors);
    struct xml_text nations = xml_required(element, "nations", errors);
    char *side = name.text ? arena_text(errors->arena, name.text) : NULL;
    char *rest = nations.text ? arena_text(errors->arena, nations.text) : NULL;
    profile->sides[place] = side;
    for (const char *nation; side && rest && (nation = text_cut_word(&rest, " ,"));) {
        if (text_same(nation, "*"))
            profile->side_of_other_nations = side;
        else if (!table_put(&profile->nations, errors->arena, nation, side))
            return;
    }
}

static void read_type(struct profile *profile, const struct xml_element *element, struct errors *errors)
{
    static const char *const arms[] = {"infantry", "skirmisher", "cavalry", "artillery", NULL};
    static const char *const classes[] = {"line", "militia", "light", "guard", "pioneer", NULL};
    static const char *const kinds[] = {"light",  "heavy", "dragoon",  "lancer",     "cossack",
                                        "piquet", "horse", "emplaced", "regimental", NULL};
    xml_allow_attributes(element, WORDS("letters", "arm", "class", "kind"), errors);
    struct xml_text letters = xml_required(element, "letters", errors);
    int arm = xml_required(element, "arm", errors).text ? choice(element, "arm", arms, errors) : -1;
    int unit_class = choice(element, "class", classes, errors);
    int kind = choice(element, "kind", kinds, errors);
    for (const char *cursor = letters.text; cursor && *cursor && arm >= 0; cursor++) {
        int letter = toupper((unsigned char)*cursor);
        if (letter >= 'A' && letter <= 'Z')
            profile->types[letter - 'A'] = (struct unit_type){arms[arm], unit_class < 0 ? NULL : classes[unit_class],
                                                              kind < 0 ? NULL : kinds[kind]};
        else if (letter != ' ')
            xml_error(errors, letters, MSG("type letters run from A to Z"));
    }
}

/* Unlike type letters, these differ by their case. */
static void read_weapon(struct profile *profile, const struct xml_element *element, struct errors *errors)
{
    xml_allow_attributes(element, WORDS("letters", "calibre"), errors);
    struct xml_text letters = xml_required(element, "letters", errors);
    int calibre = number(element, "calibre", 1, 1000, errors);
    for (const char *cursor = letters.text; cursor && *cursor; cursor++)
        profile->calibres[(unsigned char)*cursor] = calibre;
}

static void read_bit(struct profile *profile, const struct xml_element *element, struct errors *errors)
{
    static const char *const meanings[] = {"fixed",      "disordered", "routed",   "column", "square",
                                           "skirmisher", "extended",   "harmless", NULL};

    xml_allow_attributes(element, WORDS("number", "means", "guess"), errors);
    uint32_t bit = UINT32_C(1) << number(element, "number", 0, 31, errors);
    int meaning = xml_required(element, "means", errors).text ? choice(element, "means", meanings, errors) : -1;
    if (meaning >= 0)
        profile->bits[meaning] |= bit;
    if (is_guess(element, errors))
        profile->guessed_bits |= bit;
}

static void read_element(struct profile *profile, const struct xml_element *element, struct errors *errors)
{
    static const char *const starts[] = {"dusk", "after-twilight", NULL};
    if (xml_is(element, "side")) {
        read_side(profile, element, errors);
    } else if (xml_is(element, "type")) {
        read_type(profile, element, errors);
    } else if (xml_is(element, "weapon")) {
        read_weapon(profile, element, errors);
    } else if (xml_is(element, "bit")) {
        read_bit(profile, element, errors);
    } else if (xml_is(element, "strength")) {
        xml_allow_attributes(element, WORDS("men-per-point", "guess"), errors);
        profile->is_scale_guessed = is_guess(element, errors);
        profile->men_per_point = number(element, "men-per-point", 1, 1000, errors);
    } else if (xml_is(element, "night")) {
        xml_allow_attributes(element, WORDS("starts"), errors);
        profile->has_twilight_after_dusk = choice(element, "starts", starts, errors) == 1;
    }
}

const struct profile *profile_load(struct files *files, const char *name, struct errors *errors)
{
    size_t known_errors = errors_count(errors);
    const struct xml_element *root = xml_file_load((struct xml_file_kind){"profiles", "profile", N_("profile")}, files,
                                                   name ? name : default_profile, request_position(), NULL, errors);
    struct profile *profile = root ? arena_alloc(errors->arena, sizeof *profile) : NULL;
    if (!profile)
        return NULL;
    xml_allow(root, WORDS("version", "name", "encoding"), WORDS("side", "type", "weapon", "bit", "strength", "night"),
              errors);
    profile->text = root->tag.source->text;
    profile->name = xml_required(root, "name", errors).text;
    struct xml_text encoding = xml_attribute(root, "encoding");
    profile->encoding = encoding.text ? encoding.text : "windows-1252";
    if (encoding.text && !decoder_knows(encoding.text))
        xml_error(errors, encoding, MSG("the encoding \"%s\" is not known", encoding.text));
    profile->men_per_point = 1;
    for (const struct xml_element *element = root->first_child; element; element = element->next)
        read_element(profile, element, errors);
    if (!profile->sides[0] || !profile->sides[1])
        xml_error(errors, root->tag, MSG("a profile needs a <side> number 0 and a <side> number 1"));
    return errors_count(errors) == known_errors ? profile : NULL;
}

uint32_t profile_known_bits(const struct profile *profile)
{
    uint32_t known = 0;
    for (size_t i = 0; i < BIT_MEANINGS; i++)
        known |= profile->bits[i];
    return known;
}

int profile_side_meant(const struct profile *profile, const char *typed, struct arena *arena)
{
    const char *const sides[] = {profile->sides[0], profile->sides[1], NULL};
    return typed ? typed_word_find(arena, "side", typed, sides) : -1;
}

const struct unit_type *profile_unit_type(const struct profile *profile, char letter)
{
    int capital = toupper((unsigned char)letter);
    if (capital < 'A' || capital > 'Z' || !profile->types[capital - 'A'].arm)
        return NULL;
    return &profile->types[capital - 'A'];
}
