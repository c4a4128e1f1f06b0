/* Joins the modules of a page's script, since a page is one file. They then share one scope, so their names at the top
 * level must differ. An import is one line, renames nothing, and stands before all code. */
#include "base/io/shipped.h"
#include "report/html/html.h"

#include <string.h>

/* Of a line such as: import { find } from "./dom.js"; */
static const char *imported_name(const char *line, struct arena *scratch)
{
    static const char before[] = " from \"./";
    const char *start = strstr(line, before);
    const char *name = start ? start + strlen(before) : "";
    return arena_format(scratch, "%.*s", (int)strcspn(name, "."), name);
}

static void add_module(const struct html *html, const char *name, struct table *added)
{
    if (name && table_find(added, name))
        return;
    const struct shipped_file *file = name ? shipped_find("data/report/script", name) : NULL;
    char *rest = file ? arena_text(html->scratch, (const char *)file->bytes) : NULL;
    if (!rest || !table_put(added, html->scratch, name, rest)) {
        html->out->failed = true;
        return;
    }
    for (const char *line = NULL; (line = text_cut_word(&rest, "\n"));) {
        if (text_starts_with(line, "import "))
            add_module(html, imported_name(line, html->scratch), added);
        else
            buffer_format(html->out, "%s\n", line);
    }
}

void html_add_script(const struct html *html, const char *name)
{
    add_module(html, name, &(struct table){0});
}
