/* Compiler hints, and the one array helper that everything uses. */
#ifndef HEXLINT_BASE_ATTRIBUTES_H
#define HEXLINT_BASE_ATTRIBUTES_H

/* To MinGW, "printf" is that of Windows, which knows no %zu; with C11 it links its own instead. */
#if defined __MINGW32__ && !defined __clang__
#define PRINTF_LIKE(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#elif defined __GNUC__
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

/* For the few functions on which the speed of judging hangs. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#else
#define ALWAYS_INLINE inline
#define NEVER_INLINE
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
