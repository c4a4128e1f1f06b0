# The benchmark of doc/performance.md. HEXLINT_CORPUS may name a folder of Tiller files with the Vitoria scenario.
EXTRA_PROGRAMS += bench/run-bench
bench_run_bench_SOURCES = bench/battle.c bench/battle.h bench/chess.c bench/chess.h bench/main.c \
	bench/stopwatch.c bench/stopwatch.h
bench_run_bench_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
bench_run_bench_LDADD = libhexlint.a

EXTRA_DIST += bench/refusals bench/run
CLEANFILES += bench/run-bench$(EXEEXT) bench/games/*.* bench/games/archive/*.hexlog

.PHONY: bench
bench: bench/run-bench$(EXEEXT) hexlint$(EXEEXT)
	@$(SHELL) $(srcdir)/bench/run '$(abs_builddir)' "$$HEXLINT_CORPUS"
