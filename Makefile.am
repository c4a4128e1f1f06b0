AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src $(LIBRARIES_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS = hexlint
hexlint_LDADD = libhexlint.a $(LIBRARIES_LIBS)
hexlint_SOURCES = \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/check_command.c \
	src/cli/checker.c src/cli/checker.h \
	src/cli/command.c src/cli/command.h \
	src/cli/convert_command.c \
	src/cli/explain_command.c \
	src/cli/inspect_command.c \
	src/cli/main.c \
	src/cli/rules_command.c \
	src/cli/schema_command.c \
	src/cli/show_command.c \
	src/cli/verify_command.c \
	src/cli/watch.c

noinst_LIBRARIES = libhexlint.a
nodist_libhexlint_a_SOURCES = shipped_files.c
libhexlint_a_SOURCES = \
	src/base/arena.c src/base/arena.h \
	src/base/attributes.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/byte_stream.c src/base/byte_stream.h \
	src/base/calendar.c src/base/calendar.h \
	src/base/decoder.c src/base/decoder.h \
	src/base/errors.c src/base/errors.h \
	src/base/limits.h \
	src/base/listing.c src/base/listing.h \
	src/base/locate.c src/base/locate.h \
	src/base/output_file.c src/base/output_file.h \
	src/base/platform.h \
	src/base/platform_posix.c \
	src/base/shipped.c src/base/shipped.h \
	src/base/table.c src/base/table.h \
	src/base/text.c src/base/text.h \
	src/base/text_stream.c src/base/text_stream.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/xml_parser.c src/base/xml_parser.h \
	src/base/xml_tree.c src/base/xml_tree.h \
	src/base/zip_entry.c src/base/zip_entry.h \
	src/check/convert.c src/check/convert.h \
	src/check/inspect.c src/check/inspect.h \
	src/check/keep.c src/check/keep.h \
	src/check/library.c src/check/library.h \
	src/check/outcome.h \
	src/check/replay.c src/check/replay.h \
	src/check/saves.c src/check/saves.h \
	src/check/series.c src/check/series.h \
	src/check/verify.c src/check/verify.h \
	src/games/game.c src/games/game.h \
	src/games/hex/ahead.c \
	src/games/hex/battle.h \
	src/games/hex/board.c src/games/hex/board.h \
	src/games/hex/clock.c \
	src/games/hex/describe.c \
	src/games/hex/doubts.h \
	src/games/hex/events.c \
	src/games/hex/facts.h \
	src/games/hex/facts_event.c \
	src/games/hex/facts_game.c \
	src/games/hex/facts_place.c \
	src/games/hex/facts_unit.c \
	src/games/hex/fog.c src/games/hex/fog.h \
	src/games/hex/geometry.c src/games/hex/geometry.h \
	src/games/hex/hex_game.c src/games/hex/hex_game.h \
	src/games/hex/infer_combat.c \
	src/games/hex/infer_common.c \
	src/games/hex/infer_movement.c \
	src/games/hex/inference.c src/games/hex/inference.h \
	src/games/hex/matching.c src/games/hex/matching.h \
	src/games/hex/play.c \
	src/games/hex/position.c \
	src/games/hex/roster.c src/games/hex/roster.h \
	src/games/hex/setup.c \
	src/games/hex/sight.c src/games/hex/sight.h \
	src/games/hex/sightings.c src/games/hex/sightings.h \
	src/games/hex/spelling.c src/games/hex/spelling.h \
	src/games/hex/verbs.c src/games/hex/verbs.h \
	src/games/hex/vocabulary.c \
	src/read/format.h \
	src/read/log_reader.c \
	src/read/reader.c src/read/reader.h \
	src/read/tiller/lines.c src/read/tiller/lines.h \
	src/read/tiller/map.c src/read/tiller/map.h \
	src/read/tiller/order_of_battle.c src/read/tiller/order_of_battle.h \
	src/read/tiller/profile.c src/read/tiller/profile.h \
	src/read/tiller/scenario.c src/read/tiller/scenario.h \
	src/read/tiller/script.c src/read/tiller/script.h \
	src/read/tiller/tiller_reader.c \
	src/read/tiller/translate.h \
	src/read/tiller/translate_counters.c \
	src/read/tiller/translate_map.c \
	src/read/xml_reader.c \
	src/record/dictation.c src/record/dictation.h \
	src/record/grammar.c src/record/grammar.h \
	src/record/log_parser.c src/record/log_parser.h \
	src/record/log_writer.c src/record/log_writer.h \
	src/record/scanner.c src/record/scanner.h \
	src/record/schema.c src/record/schema.h \
	src/record/statement.c src/record/statement.h \
	src/record/xml_writer.c src/record/xml_writer.h \
	src/report/json.c src/report/json.h \
	src/report/json_report.c \
	src/report/listing_report.c src/report/listing_report.h \
	src/report/page.c src/report/page.h \
	src/report/report.c src/report/report.h \
	src/report/rulebook.c src/report/rulebook.h \
	src/report/text_report.c \
	src/report/text_scene.c src/report/text_scene.h \
	src/rules/check_compiler.c \
	src/rules/checker.c \
	src/rules/choices.c src/rules/choices.h \
	src/rules/compiler.c src/rules/compiler.h \
	src/rules/definitions.c \
	src/rules/docket.c src/rules/docket.h \
	src/rules/evaluator.c src/rules/evaluator.h \
	src/rules/evaluator_loops.c \
	src/rules/finding.h \
	src/rules/judge.c src/rules/judge.h \
	src/rules/layers.c \
	src/rules/lexer.c src/rules/lexer.h \
	src/rules/memory.c src/rules/memory.h \
	src/rules/message_compiler.c \
	src/rules/names.c \
	src/rules/node.c src/rules/node.h \
	src/rules/number.c src/rules/number.h \
	src/rules/parser.c src/rules/parser.h \
	src/rules/pattern.c src/rules/pattern.h \
	src/rules/rule_compiler.c \
	src/rules/ruleset.c src/rules/ruleset.h \
	src/rules/setting.c src/rules/setting.h \
	src/rules/types.c src/rules/types.h \
	src/rules/usage.c src/rules/usage.h \
	src/rules/value.c src/rules/value.h \
	src/rules/verdict.c src/rules/verdict.h \
	src/rules/vocabulary.h

# Compiled into the program, and installed as examples to copy from.
shipped = \
	profiles/battleground.xml \
	profiles/wds.xml \
	rulesets/advanced.xml \
	rulesets/battleground-terms.xml \
	rulesets/beginner.xml \
	rulesets/hex-terms.xml \
	rulesets/historical.xml \
	rulesets/replay.xml

shipped_files.c: $(shipped) build-aux/embed Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed $(srcdir) $(shipped) >$@.tmp && mv $@.tmp $@

# The schema follows from the table of verbs, so the program writes it.
hexlog.xsd: hexlint$(EXEEXT)
	$(AM_V_GEN)./hexlint$(EXEEXT) schema >$@.tmp && mv $@.tmp $@

pkgdata_DATA = hexlog.xsd
nobase_dist_pkgdata_DATA = $(shipped)

EXTRA_DIST = LICENSE build-aux/embed build-aux/packages.sh quickstart
CLEANFILES = shipped_files.c hexlog.xsd

AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

# For clang-tidy.
.PHONY: print-cppflags
print-cppflags:
	@echo -DPACKAGE_VERSION='"$(PACKAGE_VERSION)"' $(AM_CPPFLAGS) $(CMOCKA_CFLAGS)

include doc/Makefile.inc
include tests/Makefile.inc
