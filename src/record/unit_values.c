#include "record/unit_values.h"

#include <string.h>

struct unit_value unit_value_text(const char *text, bool is_estimate)
{
    return (struct unit_value){text != NULL, is_estimate, text};
}

struct unit_value unit_value_amount(int least, int most, bool is_estimate)
{
    return (struct unit_value){true, is_estimate, NULL, least, most};
}

bool unit_value_changes(struct unit_value before, struct unit_value now)
{
    return now.is_known && (!before.is_known || before.is_estimate != now.is_estimate || before.least != now.least ||
                            before.most != now.most || (before.text && now.text && strcmp(before.text, now.text) != 0));
}

int unit_value_loss(struct unit_value before, struct unit_value now)
{
    bool are_exact = before.is_known && now.is_known && before.least == before.most && now.least == now.most;
    return are_exact && now.most < before.least ? before.least - now.most : 0;
}

void build_unit_value(struct builder *builder, int field, struct unit_value value)
{
    if (!value.is_known || field < 0)
        return;
    enum field_type type = builder->statement.verb->fields[field].type;
    if (type == FIELD_AMOUNT)
        build_amount(builder, field, value.least, value.most);
    else if (type == FIELD_FLAG)
        build_flag(builder, field, value.least != 0);
    else if (!value.text && type == FIELD_CHOICE)
        build_choice(builder, field, value.least);
    else if (!value.text)
        build_number(builder, field, value.least);
    else
        (type == FIELD_TEXT ? build_text : type == FIELD_UNIT ? build_unit : build_word)(builder, field, value.text);
    build_estimate(builder, field, value.is_estimate);
}

void build_unit_values(struct builder *builder, const struct unit_values *values)
{
    for (int field = 0; field < LIMIT_FIELDS; field++)
        build_unit_value(builder, field, values->of[field]);
}
