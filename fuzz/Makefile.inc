# doc/fuzzing.md describes all this.
target_sources = fuzz/inputs.c fuzz/inputs.h fuzz/readings.c fuzz/readings.h fuzz/targets.c fuzz/targets.h

# fuzz/run builds it, with clang.
EXTRA_PROGRAMS += fuzz/fuzzer
fuzz_fuzzer_SOURCES = fuzz/fuzzer.c fuzz/shortcuts.c fuzz/shortcuts.h fuzz/mutate.c fuzz/mutate.h \
	tests/memory/separate_arena.c tests/support/memory_files.c $(target_sources)
fuzz_fuzzer_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer -Wl,--wrap=module_load,--wrap=mapping_load \
	-Wl,--wrap=suggestion_offer,--wrap=sheet_offer \
	-Wl,--defsym=first_edge_counter=__start___sancov_cntrs,--defsym=end_of_edge_counters=__stop___sancov_cntrs
fuzz_fuzzer_LDADD = $(hexlint_LDADD)

if HAVE_CMOCKA
tests_run_tests_SOURCES += $(target_sources)
endif

EXTRA_DIST += fuzz/kept fuzz/run fuzz/seeds
