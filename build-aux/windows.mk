# Cross-builds hexlint.exe in the current folder, for "make windows".
WINDOWS_CC ?= x86_64-w64-mingw32-gcc
WINDOWS_CFLAGS ?= -O2
WINDOWS_LIBRARIES ?= libraries

target = windows
library_folder = $(WINDOWS_LIBRARIES)
compile = $(WINDOWS_CC) $(WINDOWS_CFLAGS)
sources = $(program_sources)
# MinGW's own isfinite draws that warning.
flags = -Wno-float-conversion -D_WIN32_WINNT=0x0601 -DLIBXML_STATIC -DPCRE2_STATIC -DZIP_STATIC -DUTF8PROC_STATIC
include $(srcdir)/build-aux/cross.mk

all: hexlint.exe LICENCES.txt

hexlint.exe: $(objects)
	@echo "  CCLD     $@"
	@$(compile) -static -s -Wl,--stack,$(stack_bytes),--no-insert-timestamp -o $@ $^ $(library_flags) -liconv -lole32
