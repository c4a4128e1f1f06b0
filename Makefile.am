include files.am

AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src $(LIBRARIES_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS = hexlint
hexlint_LDADD = libhexlint.a $(LIBRARIES_LIBS)
hexlint_SOURCES = $(program_sources)

noinst_LIBRARIES = libhexlint.a
nodist_libhexlint_a_SOURCES = shipped_files.c
libhexlint_a_SOURCES = $(library_sources)

# Compiled into the program, and installed as examples to copy from.
shipped_files.c: $(shipped) build-aux/embed Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed $(srcdir) $(shipped) >$@.tmp && mv $@.tmp $@

# The schema follows from the table of verbs, so the program writes it.
hexlog.xsd: hexlint$(EXEEXT)
	$(AM_V_GEN)./hexlint$(EXEEXT) schema >$@.tmp && mv $@.tmp $@

pkgdata_DATA = hexlog.xsd
nobase_dist_pkgdata_DATA = $(shipped)

EXTRA_DIST = LICENSE build-aux/embed build-aux/list-files build-aux/packages.sh quickstart $(test_files)
CLEANFILES = shipped_files.c hexlog.xsd test_topics.c

AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

# For clang-tidy.
.PHONY: print-cppflags
print-cppflags:
	@echo -DPACKAGE_VERSION='"$(PACKAGE_VERSION)"' $(AM_CPPFLAGS) $(CMOCKA_CFLAGS)

dist_man_MANS = $(manual_pages)

# Installed with their folders, so that the links between them hold.
nobase_dist_doc_DATA = ChangeLog README.md $(documents)

include tests/Makefile.inc
include bench/Makefile.inc
include fuzz/Makefile.inc
