#include "cli/pool.h"

#include "base/limits.h"
#include "base/os/platform.h"

enum { RESULTS_PER_THREAD = 4 };

struct slot {
    void *result;
    bool is_filled;
};

struct pool {
    const struct jobs *work;
    struct lock *lock;
    size_t width; /* of the ring of slots */
    size_t begun, collected, end;
    struct slot slots[LIMIT_JOBS * RESULTS_PER_THREAD];
};

static void serve(void *user)
{
    struct pool *pool = user;
    platform_lock(pool->lock);
    while (pool->begun < pool->end) {
        if (pool->begun - pool->collected == pool->width) {
            platform_wait(pool->lock);
            continue;
        }
        size_t task = pool->begun++;
        platform_unlock(pool->lock);
        void *result = pool->work->perform(pool->work->user, task);
        platform_lock(pool->lock);
        pool->slots[task % pool->width] = (struct slot){result, true};
        if (task == pool->collected)
            platform_wake_all(pool->lock);
    }
    platform_unlock(pool->lock);
}

static void collect_all(struct pool *pool)
{
    platform_lock(pool->lock);
    while (pool->collected < pool->end) {
        struct slot *slot = &pool->slots[pool->collected % pool->width];
        if (!slot->is_filled) {
            platform_wait(pool->lock);
            continue;
        }
        platform_unlock(pool->lock);
        bool goes_on = pool->work->collect(pool->work->user, pool->collected, slot->result);
        platform_lock(pool->lock);
        slot->is_filled = false;
        pool->collected++;
        pool->end = goes_on ? pool->end : pool->begun;
        platform_wake_all(pool->lock);
    }
    platform_unlock(pool->lock);
}

bool pool_run(const struct jobs *work, int most_threads)
{
    size_t wanted = most_threads < LIMIT_JOBS ? (size_t)most_threads : LIMIT_JOBS;
    wanted = wanted < work->count ? wanted : work->count;
    struct pool pool = {work, platform_create_lock(), wanted * RESULTS_PER_THREAD, .end = work->count};
    struct thread *threads[LIMIT_JOBS];
    size_t started = 0;
    while (pool.lock && started < wanted && (threads[started] = platform_start_thread(serve, &pool)))
        started++;
    if (started > 0)
        collect_all(&pool);
    for (size_t i = 0; i < started; i++)
        platform_join_thread(threads[i]);
    platform_free_lock(pool.lock);
    return started > 0;
}
