#include "record/grammar.h"

#include <ctype.h>

const struct verb common_verbs[] = {
    {"hexlog", COMMON_HEADER, ROLE_COMMON, {{"version", FIELD_NUMBER}}},
    {"comment", COMMON_COMMENT, ROLE_COMMON},
    {"", COMMON_BLANK, ROLE_COMMON},
    {"game", COMMON_GAME, ROLE_COMMON, {{"kind", FIELD_WORD}}},
    {"title", COMMON_TITLE, ROLE_COMMON, {{"text", FIELD_TEXT}}},
    {"ruleset", COMMON_RULESET, ROLE_COMMON, {{"name", FIELD_TEXT}}},
    {"scenario", COMMON_SCENARIO, ROLE_COMMON, {{"file", FIELD_TEXT}}},
    {"save", COMMON_SAVE, ROLE_COMMON, {{"file", FIELD_TEXT}}},
    {"lacks", COMMON_LACKS, ROLE_COMMON, {{"verbs", FIELD_WORD, FIELD_LIST}}, .is_term = true},
    {"infers", COMMON_INFERS, ROLE_COMMON, {{"verbs", FIELD_WORD, FIELD_LIST}}, .is_term = true},
    {"transcript", COMMON_TRANSCRIPT, ROLE_COMMON, {{"dialect", FIELD_WORD}, {"file", FIELD_TEXT}}},
    {"unmatched", COMMON_UNMATCHED, ROLE_COMMON, {{"text", FIELD_TEXT}}},
    {"agree", COMMON_AGREE, ROLE_COMMON, {{"setting", FIELD_WORD}, {"value", FIELD_TEXT}}},
    {"waive", COMMON_WAIVE, ROLE_COMMON, {{"rules", FIELD_WORD, FIELD_LIST}}},
    {"adopt", COMMON_ADOPT, ROLE_COMMON, {{"rules", FIELD_WORD, FIELD_LIST}}},
    {0},
};

static const struct verb *find_among(const struct verb *verbs, const char *name)
{
    while (verbs->name && !text_same(verbs->name, name))
        verbs++;
    return verbs->name ? verbs : NULL;
}

const struct verb *grammar_find_verb(const struct grammar *grammar, const char *name)
{
    const struct verb *verb = find_among(grammar->verbs, name);
    return verb ? verb : find_among(&common_verbs[COMMON_GAME], name);
}

bool grammar_report_unknown_verb(const struct grammar *grammar, const char *name, struct position at,
                                 struct errors *errors)
{
    if (text_same(name, common_verbs[COMMON_HEADER].name))
        return errors_add_with_cause(errors, at, NULL, MSG("a second \"%s\"; a file holds one game", name));
    struct suggestion suggestion = {.typed = name};
    for (const struct verb *verb = grammar->verbs; verb->name; verb++)
        suggestion_offer(&suggestion, verb->name);
    for (const struct verb *verb = &common_verbs[COMMON_GAME]; verb->name; verb++)
        suggestion_offer(&suggestion, verb->name);
    return errors_add_unknown(errors, at, MSG("verb"), suggestion);
}

bool field_report_repeated(const struct field *field, struct position at, struct errors *errors)
{
    return errors_add_with_cause(errors, at, NULL, MSG("\"%s\" is given twice", field->name));
}

int verb_find_field(const struct verb *verb, const char *name)
{
    for (int i = 0; i < LIMIT_FIELDS && verb->fields[i].name; i++) {
        if (text_same(verb->fields[i].name, name))
            return i;
    }
    return -1;
}

bool verb_names_units(const struct verb *verb)
{
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if (verb->fields[i].type == FIELD_UNIT)
            return true;
    }
    return false;
}

bool verb_moves_clock(const struct verb *verb)
{
    return verb->role == ROLE_CLOCK || (verb->role == ROLE_EVENT && verb->fields[0].type == FIELD_TIME);
}

void verb_write_usage(struct buffer *out, const struct verb *verb)
{
    buffer_add(out, verb->name);
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct field *field = &verb->fields[i];
        bool is_optional = field->style & FIELD_OPTIONAL;
        buffer_add(out, is_optional ? " [" : " ");
        if (field->style & FIELD_KEYED) {
            buffer_format(out, "%s%s", field->name, field->type == FIELD_FLAG ? "" : "=");
        } else {
            for (const char *letter = field->name; *letter; letter++)
                buffer_add_char(out, (char)toupper((unsigned char)*letter));
            buffer_add(out, (field->style & FIELD_LIST) && field->type != FIELD_UNIT ? "..." : "");
        }
        buffer_add(out, is_optional ? "]" : "");
    }
}
