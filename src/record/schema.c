#include "record/xml_writer.h"

#include "record/statement.h"

/* The spellings that xml_write_statement uses; the reader forgives more. */
#define WORD_PATTERN "[^ =+,()#&quot;]+|&quot;([^&quot;]|&quot;&quot;)+&quot;"
#define CELL_PATTERN "(-?[0-9]+,-?[0-9]+|[A-Za-z0-9.:\\-]*[0-9][A-Za-z0-9.:\\-]*|&quot;([^&quot;]|&quot;&quot;)+&quot;)"

#define DECIMAL_PATTERN "-?[0-9]+(\\.[0-9]{1,3})?"

static const char *const patterns[] = {
    [FIELD_WORD] = WORD_PATTERN,
    [FIELD_NUMBER] = "[0-9]+",
    [FIELD_INTEGER] = "-?[0-9]+",
    [FIELD_AMOUNT] = "[0-9]+(-[0-9]+)?|[0-9]*\\?+",
    [FIELD_CELL] = CELL_PATTERN,
    [FIELD_UNIT] = (WORD_PATTERN "|@" CELL_PATTERN),
    [FIELD_DATE] = "[0-9]{4}-[0-9]{2}-[0-9]{2}",
    [FIELD_TIME] = "[0-9]{2}:[0-9]{2}",
    [FIELD_FLAG] = "yes|no",
    [FIELD_DECIMAL] = DECIMAL_PATTERN,
    [FIELD_POINT] = (DECIMAL_PATTERN "," DECIMAL_PATTERN),
};

enum { MOST_LISTED_NUMBERS = 100 };

/* Of the signs that an option may have, only the dot means something in a pattern. */
static void write_choices(struct buffer *out, const char *const *choices)
{
    for (size_t i = 0; choices[i]; i++) {
        buffer_add(out, i > 0 ? "|" : "");
        for (const char *letter = choices[i]; *letter; letter++)
            buffer_format(out, "%s%c", *letter == '.' ? "\\" : "", *letter);
    }
}

static void write_item_pattern(struct buffer *out, const struct field *field)
{
    buffer_add_char(out, '(');
    if (field->type == FIELD_CHOICE) {
        write_choices(out, field->choices);
    } else if (field->is_bounded && field->type != FIELD_AMOUNT && field->most - field->least < MOST_LISTED_NUMBERS) {
        for (int number = field->least; number <= field->most; number++)
            buffer_format(out, "%s%d", number > field->least ? "|" : "", number);
    } else {
        buffer_add(out, patterns[field->type]);
    }
    buffer_add_char(out, ')');
}

static void write_field(struct buffer *out, const struct field *field)
{
    buffer_format(out, "      <xs:attribute name=\"%s\"%s", field->name,
                  field->style & FIELD_OPTIONAL ? "" : " use=\"required\"");
    if (field->type == FIELD_TEXT) {
        buffer_add(out, " type=\"xs:string\"/>\n");
        return;
    }
    buffer_add(out, ">\n        <xs:simpleType><xs:restriction base=\"xs:token\"><xs:pattern value=\"~?");
    write_item_pattern(out, field);
    if (field->style & FIELD_LIST) {
        buffer_add(out, field->type == FIELD_UNIT ? "(\\+" : "( ");
        write_item_pattern(out, field);
        buffer_add(out, ")*");
    }
    buffer_add(out, "\"/></xs:restriction></xs:simpleType>\n      </xs:attribute>\n");
}

static void write_verb_types(struct buffer *out, const struct verb *verbs)
{
    for (const struct verb *verb = verbs; verb->name; verb++) {
        buffer_format(out, "  <xs:complexType name=\"%s\">\n", verb->name);
        for (size_t i = 0; i < verb_field_count(verb); i++)
            write_field(out, &verb->fields[i]);
        buffer_add(out, "      <xs:attributeGroup ref=\"remarks\"/>\n  </xs:complexType>\n");
    }
}

static void write_verb_elements(struct buffer *out, const struct verb *verbs)
{
    for (const struct verb *verb = verbs; verb->name; verb++)
        buffer_format(out, "        <xs:element name=\"%s\" type=\"%s\"/>\n", verb->name, verb->name);
}

void schema_write(struct buffer *out, const struct grammar *grammar)
{
    const char *comment = common_verbs[COMMON_COMMENT].name;
    buffer_format(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<!-- Saved games of the kind \"%s\", version %d. Made by \"hexlint schema\". -->\n"
                  "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
                  "  <xs:element name=\"%s\">\n"
                  "    <xs:complexType>\n"
                  "      <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n"
                  "        <xs:element name=\"%s\" type=\"xs:string\"/>\n",
                  grammar->game, RECORD_VERSION, common_verbs[COMMON_HEADER].name, comment);
    write_verb_elements(out, &common_verbs[COMMON_GAME]);
    write_verb_elements(out, grammar->verbs);
    buffer_format(out,
                  "      </xs:choice>\n"
                  "      <xs:attribute name=\"version\" type=\"xs:token\" use=\"required\" fixed=\"%d\"/>\n"
                  "      <xs:attributeGroup ref=\"remarks\"/>\n"
                  "    </xs:complexType>\n"
                  "  </xs:element>\n"
                  "  <xs:attributeGroup name=\"remarks\">\n"
                  "      <xs:attribute name=\"%s\" type=\"xs:string\"/>\n",
                  RECORD_VERSION, comment);
    for (size_t i = 0; i < MARK_COUNT; i++)
        write_field(out, &mark_fields[i]);
    buffer_add(out, "  </xs:attributeGroup>\n");
    write_verb_types(out, &common_verbs[COMMON_GAME]);
    write_verb_types(out, grammar->verbs);
    buffer_add(out, "</xs:schema>\n");
}
