# shellcheck shell=bash
# What one run keeps for the next, in any clone. Each entry is named after all that went into it, and none holds the
# result of a test. Source this at the top of the checkout, after checks.sh.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/hexlint
mkdir -p "$cache"

# Prints a short name for its input.
digest() {
    sha256sum | cut -c 1-32
}

# With ccache installed, this folder holds a stand-in for each compiler. Comments count, since some silence a warning.
export PATH=/usr/lib/ccache:$PATH CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 \
    CCACHE_COMPILERCHECK=content CCACHE_COMMENTS=1
# ccache would miss a new header that hides another. It preprocesses again when this changes, and C ignores it.
OBJC_INCLUDE_PATH=/$(find src tests bench fuzz -name '*.h' ! -path '*/node_modules/*' | LC_ALL=C sort | digest)
export OBJC_INCLUDE_PATH

export npm_config_cache=$cache/npm npm_config_prefer_offline=true

# from_conda_forge PACKAGE...: fetches what Debian lacks, and prints the folder that holds it.
from_conda_forge() {
    local folder
    folder=$cache/conda/$(digest <<<"$*")
    if [[ ! -e $folder/complete ]]; then
        command -v micromamba >/dev/null || fail "Please install micromamba, which fetches $* from conda-forge."
        rm -rf "$folder"
        micromamba create -q -y -p "$folder" --override-channels -c conda-forge "$@" >&2 || fail "cannot fetch $*"
        touch "$folder/complete"
    fi
    echo "$folder"
}

# libraries_key PACKAGE...: of the cross-compiler. The libraries are built from the sources of Debian's packages, so a
# new version of one of those renews them too.
libraries_key() {
    {
        cat build-aux/cross-libraries
        dpkg-query -W "$@" zlib1g libpcre2-8-0 libxml2 'libzip[0-9]*' 'libutf8proc[0-9]*'
    } | digest
}

cache_windows_libraries() {
    WINDOWS_LIBRARIES=$cache/windows/$(libraries_key gcc-mingw-w64-x86-64-win32 mingw-w64-common)
    export WINDOWS_LIBRARIES
}

cache_web_libraries() {
    WEB_LIBRARIES=$cache/web/$(libraries_key emscripten)
    export WEB_LIBRARIES
}
