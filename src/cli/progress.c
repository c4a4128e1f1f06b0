#include "cli/progress.h"

#include "base/os/platform.h"

enum { REDRAW_MILLISECONDS = 100, WIDEST_BAR = 40, ROOM_FOR_WORDS = 32 };

void progress_show(struct progress *progress, size_t done, size_t total)
{
    static const char full[WIDEST_BAR + 1] = "########################################";
    struct call *call = progress->call;
    if (call->out.text.length + call->messages.text.length > 0)
        progress_hide(progress);
    call_flush(call);
    if (done == 0)
        progress->width = total > 1 ? platform_terminal_width(stderr) : 0;
    if (progress->width <= ROOM_FOR_WORDS ||
        (progress->drawn > 0 && platform_now() - progress->drawn_at < REDRAW_MILLISECONDS))
        return;
    int length = progress->width - ROOM_FOR_WORDS < WIDEST_BAR ? progress->width - ROOM_FOR_WORDS : WIDEST_BAR;
    int filled = (int)(done * (size_t)length / total);
    struct buffer count = {0};
    sentence_add(&count, call->run.language, MSG("%zu of %zu", done, total));
    progress->drawn = fprintf(stderr, "\r[%-*.*s] %s", length, filled, full, buffer_text(&count));
    buffer_free(&count);
    progress->drawn_at = platform_now();
}

void progress_hide(struct progress *progress)
{
    if (progress->drawn > 0)
        (void)fprintf(stderr, "\r%*s\r", progress->drawn, "");
    progress->drawn = 0;
}

bool progress_advance(void *user, size_t done, size_t total)
{
    struct progress *progress = user;
    progress_show(progress, done, total);
    return !progress->call->has_lost_output;
}
