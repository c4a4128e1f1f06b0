# Builds hexlint.html in the current folder, for "make web". WEB_LDFLAGS=-O0 links in a fraction of the time.
WEB_CFLAGS ?= -O2
WEB_LDFLAGS ?= -O2
WEB_LIBRARIES ?= libraries

# Where Debian keeps the modules that emscripten needs.
export NODE_PATH = /usr/share/nodejs

# The compiler that emcc would call. Starting emcc for each file takes as long as compiling it.
compiler := clang-$(shell em-config CLANG_ADD_VERSION) $(shell emcc --cflags)

target = web
library_folder = $(WEB_LIBRARIES)
compile = $(compiler) $(WEB_CFLAGS)
sources = $(web_sources) src/web/exports.c
flags = -D_GNU_SOURCE
include $(srcdir)/build-aux/cross.mk

all: hexlint.html

# It comes with engine.wasm.
engine.js: $(objects) $(srcdir)/web/imports.js
	@echo "  CCLD     $@"
	@emcc $(WEB_LDFLAGS) -o $@ $(objects) $(library_flags) --no-entry --js-library $(srcdir)/web/imports.js \
		-sENVIRONMENT=worker -sMODULARIZE -sEXPORT_NAME=createModule -sWASM_BIGINT -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 \
		-sTOTAL_STACK=$(stack_bytes) -sINITIAL_MEMORY=33554432 -sALLOW_MEMORY_GROWTH \
		-sEXPORTED_FUNCTIONS=_web_start,_web_answer,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,ERRNO_CODES \
		'-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$$ERRNO_CODES'

engine.wasm.gz: engine.js
	@gzip -9n <engine.wasm >$@

page.js worker.js: %.js: $(addprefix $(srcdir)/,$(filter %.js,$(web_files) $(shipped_data)) samples/millbrook-breaches.hexlog)
	@esbuild --bundle --loader:.hexlog=text --minify --target=es2022 --log-level=warning --outfile=$@ \
		$(srcdir)/web/script/$(if $(filter page,$*),main.js,worker/worker.js)

styles = $(addprefix $(srcdir)/,data/report/page-style.css data/report/map-style.css web/style/base.css \
	$(filter-out %/base.css,$(filter %.css,$(web_files))))

page.css: $(styles)
	@cat $(styles) | esbuild --loader=css --minify --log-level=warning >$@

hexlint.html: $(srcdir)/build-aux/join-page.mjs $(srcdir)/web/page.html page.css page.js engine.js worker.js engine.wasm.gz \
		LICENCES.txt
	@echo "  GEN      $@"
	@node $(srcdir)/build-aux/join-page.mjs $(srcdir)/web/page.html $(VERSION) >$@
