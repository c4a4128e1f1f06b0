#include "cli/progress.h"

#include "base/platform.h"

enum { REDRAW_MILLISECONDS = 100, WIDEST_BAR = 40, ROOM_FOR_WORDS = 32 };

struct progress progress_begin(size_t total)
{
    return (struct progress){total, total > 1 ? platform_terminal_width(stderr) : 0};
}

void progress_show(struct progress *progress, size_t done)
{
    static const char full[WIDEST_BAR + 1] = "########################################";
    if (progress->width <= ROOM_FOR_WORDS ||
        (progress->drawn > 0 && platform_now() - progress->drawn_at < REDRAW_MILLISECONDS))
        return;
    int length = progress->width - ROOM_FOR_WORDS < WIDEST_BAR ? progress->width - ROOM_FOR_WORDS : WIDEST_BAR;
    int filled = (int)(done * (size_t)length / progress->total);
    progress->drawn = fprintf(stderr, "\r[%-*.*s] %zu of %zu", length, filled, full, done, progress->total);
    progress->drawn_at = platform_now();
}

void progress_hide(struct progress *progress)
{
    if (progress->drawn > 0)
        (void)fprintf(stderr, "\r%*s\r", progress->drawn, "");
    progress->drawn = 0;
}
