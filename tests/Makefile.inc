# Every topic that a test file defines, for tests/main.c.
test_topics.c: $(test_sources) Makefile
	$(AM_V_GEN)topics=`cd $(srcdir) && sed -n 's/^const struct topic \([a-z0-9_]*\) =.*/\1/p' $(test_sources)`; \
	{ echo '#include "support/bench.h"'; printf 'extern const struct topic %s;\n' $$topics; \
	  echo 'const struct topic *const all_topics[] = {'; printf '&%s,\n' $$topics; echo 'NULL};'; } >$@

# Not automake's TESTS, whose harness would hide cmocka's output in a log file.
if HAVE_CMOCKA
check_PROGRAMS = tests/run-tests
tests_run_tests_SOURCES = $(test_sources)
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
