/* A finding's scene as a small map in plain characters, with a key. */
#ifndef HEXLINT_REPORT_TEXT_TEXT_SCENE_H
#define HEXLINT_REPORT_TEXT_TEXT_SCENE_H

#include "report/text/page.h"
#include "rules/judge/finding.h"

void page_add_scene(struct page *page, size_t indent, const struct scene *scene);

#endif
