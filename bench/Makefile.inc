# The benchmark of doc/performance.md. HEXLINT_CORPUS may name a folder of Tiller files with the Vitoria scenario.
# BENCH holds further arguments of bench/run.
EXTRA_PROGRAMS += bench/run-bench
bench_run_bench_SOURCES = bench/battle.c bench/battle.h bench/bench.c bench/bench.h bench/chess.c bench/chess.h \
	bench/journals.c bench/journals.h bench/main.c bench/rows_html.c bench/rows_logs.c bench/rows_saves.c \
	bench/stopwatch.c bench/stopwatch.h bench/tiller.c bench/tiller.h bench/waterloo.c bench/waterloo.h
bench_run_bench_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
bench_run_bench_LDADD = libhexlint.a

EXTRA_DIST += bench/refusals bench/run
CLEANFILES += bench/run-bench$(EXEEXT)

.PHONY: bench
bench: bench/run-bench$(EXEEXT) hexlint$(EXEEXT)
	@$(SHELL) $(srcdir)/bench/run '$(abs_builddir)' "$$HEXLINT_CORPUS" $(BENCH)
