test_sources = \
	tests/command_test.c \
	tests/doubt_test.c \
	tests/fog_test.c \
	tests/geometry_test.c \
	tests/language_test.c \
	tests/log_test.c \
	tests/main.c \
	tests/number_test.c \
	tests/property_test.c \
	tests/ruleset_test.c \
	tests/sample_test.c \
	tests/save_test.c \
	tests/series_test.c \
	tests/simulated_game_test.c \
	tests/support/bench.c tests/support/bench.h \
	tests/support/dice.h \
	tests/support/json_path.c tests/support/json_path.h \
	tests/support/judging.c tests/support/judging.h \
	tests/support/lawful_play.c tests/support/lawful_play.h \
	tests/support/planted_breaches.c tests/support/planted_breaches.h \
	tests/support/program.c tests/support/program.h \
	tests/support/random_game.c tests/support/random_game.h \
	tests/support/reported.c tests/support/reported.h \
	tests/support/save_files.c tests/support/save_files.h \
	tests/support/simulation.c tests/support/simulation.h \
	tests/support/tiller_files.c tests/support/tiller_files.h \
	tests/tiller_test.c \
	tests/watch_test.c \
	tests/xml_test.c

# Not automake's TESTS, whose harness would hide cmocka's output in a log file.
if HAVE_CMOCKA
check_PROGRAMS = tests/run-tests
tests_run_tests_SOURCES = $(test_sources)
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
