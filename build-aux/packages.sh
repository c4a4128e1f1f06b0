# shellcheck shell=sh
# For ./quickstart and .ci/run: notes the Debian packages that are missing, and installs them.
missing=

need_program() {
    command -v "$1" >/dev/null 2>&1 || missing="$missing $2"
}

need_header() {
    echo "#include <$1>" | ${CC:-cc} -E - >/dev/null 2>&1 || missing="$missing $2"
}

need_file() {
    [ -e "$1" ] || missing="$missing $2"
}

need_library() {
    pkg-config --exists "$1" 2>/dev/null || missing="$missing $2"
}

install_missing() {
    [ -n "$missing" ] || return 0
    as_root=
    [ "$(id -u)" -eq 0 ] || as_root=sudo
    if ! command -v apt-get >/dev/null 2>&1 || ! command -v "${as_root:-env}" >/dev/null 2>&1; then
        echo "Please install these, or what your system calls them, and run this again:$missing" >&2
        exit 1
    fi
    echo "Installing the missing packages with ${as_root:+sudo }apt-get:$missing"
    $as_root apt-get -qq update
    # shellcheck disable=SC2086 # one word for each package
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends -y $missing >/dev/null
    missing=
}
