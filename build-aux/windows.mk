# Cross-builds hexlint.exe in the current folder. "make windows" calls it, and gives srcdir, VERSION and WARNINGS.
include $(srcdir)/files.am

host = x86_64-w64-mingw32
WINDOWS_CC ?= $(host)-gcc
WINDOWS_CFLAGS ?= -O2
LIBRARY_FOLDER ?= libraries

# MinGW's own isfinite draws that warning.
flags = $(filter -W% -std=%,$(WARNINGS)) -Wno-float-conversion -DPACKAGE_VERSION='"$(VERSION)"' -I$(srcdir)/src \
	-D_WIN32_WINNT=0x0601 -DLIBXML_STATIC -DPCRE2_STATIC -DZIP_STATIC -DUTF8PROC_STATIC \
	-isystem $(LIBRARY_FOLDER)/include -isystem $(LIBRARY_FOLDER)/include/libxml2
objects = $(patsubst %.c,%.o,$(filter %.c,$(program_sources) $(library_sources)))
generated = shipped_files.o languages.o source_checksum.o
libraries = $(LIBRARY_FOLDER)/complete

.DELETE_ON_ERROR:
.PHONY: all print-flags
all: hexlint.exe LICENCES.txt

# The stack is as large as on other systems, for rules are evaluated by recursion.
hexlint.exe: $(objects) $(generated)
	@echo "  CCLD     $@"
	@$(WINDOWS_CC) $(WINDOWS_CFLAGS) -static -s -Wl,--stack,8388608,--no-insert-timestamp -o $@ $^ \
		-L$(LIBRARY_FOLDER)/lib -lxml2 -lpcre2-8 -lzip -lz -lutf8proc -liconv -lole32

$(objects): %.o: $(srcdir)/%.c $(libraries) $(srcdir)/configure.ac $(srcdir)/build-aux/windows.mk
	@echo "  CC       $@"
	@mkdir -p $(@D)
	@$(WINDOWS_CC) $(flags) $(WINDOWS_CFLAGS) -MMD -MP -c -o $@ $<

$(generated): %.o: ../%.c
	@$(WINDOWS_CC) $(flags) $(WINDOWS_CFLAGS) -c -o $@ $<

$(libraries): $(srcdir)/build-aux/cross-libraries
	@$(SHELL) $(srcdir)/build-aux/cross-libraries windows $(LIBRARY_FOLDER)
	@touch $@

LICENCES.txt: $(srcdir)/LICENSE $(libraries)
	@for licence in $(srcdir)/LICENSE $(LIBRARY_FOLDER)/licences/*; do \
		printf '======== %s\n\n' "$$(basename "$$licence" | sed 's/^LICENSE$$/hexlint/')" && cat "$$licence" && echo; \
	done | sed 's/$$/\r/' >$@

# For clang-tidy.
print-flags:
	@echo --target=$(host) $(filter-out -W%,$(flags))

-include $(objects:.o=.d)
