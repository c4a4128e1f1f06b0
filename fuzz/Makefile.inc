# doc/fuzzing.md describes all this.
stage_sources = fuzz/fuzz_commands.c fuzz/fuzz_commands.h fuzz/stage.c fuzz/stage.h

# fuzz/run builds it, with clang, and sets LIBFUZZER.
EXTRA_PROGRAMS += fuzz/fuzzer
fuzz_fuzzer_SOURCES = fuzz/fuzzer.c fuzz/mutate.c fuzz/mutate.h fuzz/program.c fuzz/program.h \
	tests/memory/separate_arena.c $(stage_sources) $(program_sources)
fuzz_fuzzer_LDFLAGS = -Wl,--wrap=main,--wrap=ruleset_load,--wrap=ruleset_free
fuzz_fuzzer_LDADD = $(hexlint_LDADD) $(LIBFUZZER) -lstdc++

if HAVE_CMOCKA
tests_run_tests_SOURCES += $(stage_sources)
endif

EXTRA_DIST += fuzz/kept fuzz/run fuzz/seeds
