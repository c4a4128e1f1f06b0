include files.am

# With -std=c11, glibc needs this to declare POSIX. macOS and the BSDs do so unless a standard is named.
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(LIBRARIES_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS = hexlint
hexlint_LDADD = libhexlint.a $(LIBRARIES_LIBS)
hexlint_SOURCES = $(program_sources)

noinst_LIBRARIES = libhexlint.a
nodist_libhexlint_a_SOURCES = shipped_files.c languages.c source_checksum.c
libhexlint_a_SOURCES = $(library_sources)

# Compiled into the program, and installed as examples to copy from.
shipped_files.c: $(shipped_data) $(whole_rulesets) $(joined_rulesets) build-aux/embed Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed $(srcdir) $(shipped_data) $(shipped_rulesets) >$@.tmp && mv $@.tmp $@

languages.c: $(translations) build-aux/compile-po Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) build-aux/compile-po $(translations)) >$@.tmp && mv $@.tmp $@

# A checkpoint is for the very program that wrote it, and two builds of one version may differ.
source_checksum.c: $(library_sources) shipped_files.c languages.c
	$(AM_V_GEN)sum=`(cat shipped_files.c languages.c && cd $(srcdir) && cat $(library_sources)) | cksum` && \
		printf '#include "base/io/shipped.h"\nconst char source_checksum[] = "%s";\n' "$$sum" >$@.tmp && mv $@.tmp $@

$(joined_rulesets): $(ruleset_topics) build-aux/join-ruleset Makefile
	$(AM_V_GEN)$(MKDIR_P) joined && \
		$(SHELL) $(srcdir)/build-aux/join-ruleset $(srcdir)/rulesets/`basename $@ .xml` >$@.tmp && mv $@.tmp $@

nobase_dist_pkgdata_DATA = $(shipped_data) $(whole_rulesets)
rulesetsdir = $(pkgdatadir)/rulesets
rulesets_DATA = $(joined_rulesets)

# Schemas follow from the tables of verbs and completions from those of options, so the program writes them.
bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
if CAN_RUN_PROGRAM
pkgdata_DATA = hexlog.xsd $(schemas)
bashcompletion_DATA = completions/hexlint
zshcompletion_DATA = completions/_hexlint
endif

hexlog.xsd $(schemas): hexlint$(EXEEXT)
	$(AM_V_GEN)./hexlint$(EXEEXT) schema `echo $@ | sed 's/^hexlog-*//; s/[.]xsd$$//'` >$@.tmp && mv $@.tmp $@

completions/hexlint: hexlint$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) completions && ./hexlint$(EXEEXT) completions bash >$@.tmp && mv $@.tmp $@

completions/_hexlint: hexlint$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) completions && ./hexlint$(EXEEXT) completions zsh >$@.tmp && mv $@.tmp $@

# Automake leaves the folders that it made. Those that bear our name are ours to remove.
uninstall-hook:
	@for folder in '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)'; do \
		case $$folder in */$(PACKAGE) | */$(PACKAGE)/) test ! -d "$$folder" || find "$$folder" -depth -type d -empty -exec rmdir {} \; ;; esac; \
	done

.PHONY: windows web
windows web: $(nodist_libhexlint_a_SOURCES)
	@test ! -f $@/page.html || { echo 'The page is not built among its sources. Use "./quickstart web".' >&2 && exit 1; }
	@$(MKDIR_P) $@
	@$(MAKE) -C $@ --no-print-directory -f '$(abs_srcdir)/build-aux/$@.mk' srcdir='$(abs_srcdir)' \
		VERSION='$(PACKAGE_VERSION)' WARNINGS='$(PROJECT_CFLAGS)' $(CROSS_GOAL)

# CMake, which the libraries need anyway, makes the ZIP archive.
release_folder = release-$(PACKAGE_VERSION)
.PHONY: release
release: dist windows web
	rm -rf $(release_folder)
	$(MKDIR_P) $(release_folder)
	cp $(distdir).tar.gz $(release_folder)/
	cp web/hexlint.html $(release_folder)/$(distdir).html
	cd windows && cmake -E tar cf ../$(release_folder)/$(distdir)-windows.zip --format=zip hexlint.exe LICENCES.txt

clean-local:
	rm -rf $(release_folder)
	rm -rf windows/src windows/*.o windows/hexlint.exe windows/LICENCES.txt
	test -f web/page.html || rm -rf web/src web/*.*
	rm -rf bench/games bench/small-games

distclean-local:
	rm -rf windows
	test -f web/page.html || rm -rf web

EXTRA_DIST = $(translations) po/words.pot build-aux/compile-po build-aux/update-po build-aux/check-game-words \
	LICENSE quickstart build-aux/embed build-aux/list-files build-aux/packages.sh build-aux/windows.mk \
	build-aux/cross-libraries build-aux/cross.mk build-aux/web.mk build-aux/join-page.mjs build-aux/join-ruleset \
	src/web/exports.c $(web_files) $(ruleset_topics) $(test_files) $(tool_files)
CLEANFILES = $(joined_rulesets) $(nodist_libhexlint_a_SOURCES) test_topics.c \
	hexlog.xsd $(schemas) completions/hexlint completions/_hexlint

AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

# For .ci/portability, which brings its own libraries, and for clang-tidy.
.PHONY: print-compiler-flags print-cppflags
print-compiler-flags:
	@echo -DPACKAGE_VERSION='"$(PACKAGE_VERSION)"' -D_GNU_SOURCE -Isrc $(PROJECT_CFLAGS)

print-cppflags:
	@echo -DPACKAGE_VERSION='"$(PACKAGE_VERSION)"' $(AM_CPPFLAGS) $(CMOCKA_CFLAGS)

dist_man_MANS = $(manual_pages)

# Installed with their folders, so that the links between them hold.
nobase_dist_doc_DATA = ChangeLog README.md $(documents)

include tests/Makefile.inc
include bench/Makefile.inc
include fuzz/Makefile.inc
