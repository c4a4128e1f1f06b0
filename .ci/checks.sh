# shellcheck shell=bash
# For the scripts beside it: comparisons, ways to run a command, and a terminal to type at. The terminal needs tmux and a
# folder in $scratch.

# The processor time is that of the commands which this shell has run so far.
step() {
    local fields
    read -ra fields <"/proc/$BASHPID/stat"
    printf '\n== %s (at %d s; %d s of processor time)\n' "$1" "$SECONDS" $(((fields[15] + fields[16]) / $(getconf CLK_TCK)))
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# expect WHAT WANTED GOT
expect() {
    [[ $2 == "$3" ]] || fail "$1: expected $2, got $3"
    echo "$1: $3"
}

# expect_part WHAT PART TEXT
expect_part() {
    [[ $3 == *"$2"* ]] || fail "$1: expected \"$2\" in:" "$3"
    echo "$1: $2"
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    "$@" >"${scratch:?}/quiet.log" 2>&1 || fail "$(cat "$scratch/quiet.log")" "failed: $*"
}

# Put before a command, it gives that and its children the same addresses in every run. Containers may not allow it.
with_fixed_addresses=(setarch "$(uname -m)" -R)
"${with_fixed_addresses[@]}" true 2>/dev/null || with_fixed_addresses=(env)

terminal_count=0

terminal() {
    tmux -u -f /dev/null -S "${scratch:?}/terminal" "$@"
}

# open_terminal COMMAND ARGUMENT...: in the current folder. The screen stays when the command has ended.
open_terminal() {
    terminal_name=test$((++terminal_count))
    terminal start-server \; set-option -g remain-on-exit on \; \
        new-session -d -s "$terminal_name" -x 200 -y 150 -c "$PWD" "$@"
}

close_terminals() {
    ((terminal_count == 0)) || terminal kill-server
}

# type_text TEXT [KEY...]
type_text() {
    terminal send-keys -t "$terminal_name" -l -- "$1"
    [[ $# -eq 1 ]] || press "${@:2}"
}

press() {
    terminal send-keys -t "$terminal_name" "$@"
}

screen_text() {
    terminal capture-pane -p -J -S - -t "$terminal_name"
}

# await COMMAND...: until it succeeds, for a minute at most.
await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "$(screen_text | cat -s)" "waited in vain for: $*"
        sleep 0.05
    done
}

screen_shows() {
    [[ $(screen_text) == *"$1"* ]]
}

# Not by the screen's "Pane is dead": tmux writes that only once it has the exit status, which it sometimes misses.
command_has_ended() {
    [[ $(terminal display-message -p -t "$terminal_name" '#{pane_dead}') == 1 ]]
}
