#include "base/xml/xml_parser.h"

#include "base/text/text.h"

#include <string.h>

const char *xml_skip_prologue(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\n");
        const char *closing = text_starts_with(text, "<?") ? "?>" : text_starts_with(text, "<!--") ? "-->" : NULL;
        const char *end = closing ? strstr(text, closing) : NULL;
        if (!end)
            return text;
        text = end + strlen(closing);
    }
}

size_t xml_doctype_length(const char *text)
{
    size_t length = strcspn(text, "[>");
    return text_starts_with(text, "<!DOCTYPE") && text[length] == '>' ? length + 1 : 0;
}

bool xml_has_root(const char *text, const char *name)
{
    text = xml_skip_prologue(text);
    text = xml_skip_prologue(text + xml_doctype_length(text));
    size_t length = strlen(name);
    return *text == '<' && strncmp(text + 1, name, length) == 0 && strchr(" \t\n/>", text[1 + length]);
}
