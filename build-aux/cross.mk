# What windows.mk and web.mk share. Each sets target, library_folder, compile, sources and flags, and includes this.
# Makefile.am calls them in their own folder, and gives srcdir, VERSION and WARNINGS.
include $(srcdir)/files.am

# As large as on other systems, for rules are evaluated by recursion.
stack_bytes = 8388608

all_flags = $(filter -W% -std=%,$(WARNINGS)) $(flags) -DPACKAGE_VERSION='"$(VERSION)"' -I$(srcdir)/src \
	-isystem $(library_folder)/include -isystem $(library_folder)/include/libxml2
library_flags = -L$(library_folder)/lib -lxml2 -lpcre2-8 -lzip -lz -lutf8proc
compiled = $(patsubst %.c,%.o,$(filter %.c,$(sources) $(library_sources)))
generated = shipped_files.o languages.o source_checksum.o
objects = $(compiled) $(generated)
libraries = $(library_folder)/complete

.DELETE_ON_ERROR:
.DEFAULT_GOAL = all
.PHONY: all print-flags

$(compiled): %.o: $(srcdir)/%.c $(libraries) $(srcdir)/configure.ac $(srcdir)/build-aux/cross.mk \
		$(srcdir)/build-aux/$(target).mk
	@echo "  CC       $@"
	@mkdir -p $(@D)
	@$(compile) $(all_flags) -MMD -MP -c -o $@ $<

$(generated): %.o: ../%.c $(libraries)
	@$(compile) $(all_flags) -c -o $@ $<

$(libraries): $(srcdir)/build-aux/cross-libraries
	@$(SHELL) $(srcdir)/build-aux/cross-libraries $(target) $(library_folder)
	@touch $@

LICENCES.txt: $(srcdir)/LICENSE $(libraries)
	@for licence in $(srcdir)/LICENSE $(library_folder)/licences/*; do \
		printf '======== %s\n\n' "$$(basename "$$licence" | sed 's/^LICENSE$$/hexlint/')" && cat "$$licence" && echo; \
	done | sed 's/$$/\r/' >$@

# For clang-tidy.
print-flags:
	@echo $(filter-out -W%,$(all_flags))

-include $(compiled:.o=.d)
