# The files of bench/ and fuzz/ add theirs.
EXTRA_PROGRAMS =

# Every topic that a test file defines, for tests/main.c.
test_topics.c: $(test_sources) Makefile
	$(AM_V_GEN)topics=`cd $(srcdir) && sed -n 's/^const struct topic \([a-z0-9_]*\) =.*/\1/p' $(test_sources)`; \
	{ echo '#include "support/fixture.h"'; printf 'extern const struct topic %s;\n' $$topics; \
	  echo 'const struct topic *const all_topics[] = {'; printf '&%s,\n' $$topics; echo 'NULL};'; } >$@

# Not automake's TESTS, whose harness would hide cmocka's output in a log file.
if HAVE_CMOCKA
check_PROGRAMS = tests/run-tests
tests_run_tests_SOURCES = $(test_sources) $(web_sources)
nodist_tests_run_tests_SOURCES = test_topics.c
tests_run_tests_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CMOCKA_CFLAGS)
tests_run_tests_LDADD = libhexlint.a $(LIBRARIES_LIBS) $(CMOCKA_LIBS)

check-local: tests/run-tests$(EXEEXT) hexlint$(EXEEXT)
	@HEXLINT_PROGRAM='$(abs_builddir)/hexlint$(EXEEXT)' HEXLINT_SOURCE='$(abs_srcdir)' \
		tests/run-tests$(EXEEXT) $(TOPICS)
else
check-local:
	@echo 'The tests need cmocka (on Debian, libcmocka-dev). Install it and run configure again,' >&2
	@echo 'or run "./quickstart test", which does both.' >&2
	@exit 1
endif

# Refuses allocations in turn. It sees leaks only with --enable-sanitizers.
EXTRA_PROGRAMS += tests/memory/failing_malloc
tests_memory_failing_malloc_SOURCES = tests/memory/failing_malloc.c tests/memory/separate_arena.c tests/memory/page_jobs.c \
	$(program_sources) $(web_sources)
tests_memory_failing_malloc_LDFLAGS = -Wl,--wrap=main,--wrap=malloc,--wrap=calloc,--wrap=realloc
tests_memory_failing_malloc_LDADD = $(hexlint_LDADD)

.PHONY: check-memory
check-memory: tests/run-tests$(EXEEXT) tests/memory/failing_malloc$(EXEEXT)
	@HEXLINT_PROGRAM='$(abs_builddir)/tests/memory/failing_malloc$(EXEEXT)' HEXLINT_SOURCE='$(abs_srcdir)' \
		HEXLINT_FAILS_MALLOC=yes tests/run-tests$(EXEEXT) memory

# The table of doc/saves.md.
GAMES = 1000
.PHONY: accuracy
accuracy: tests/run-tests$(EXEEXT)
	@HEXLINT_GAMES='$(GAMES)' tests/run-tests$(EXEEXT) accuracy
