# What check-linux.sh and check-wine.sh share: a private display, a folder and a way to wait.
# shellcheck shell=bash

set -euo pipefail
if [ -z "${CORESCOPE_OWN_DISPLAY:-}" ]; then
	CORESCOPE_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args '-screen 0 1400x900x24' bash "$0" "$@"
fi
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8 GSETTINGS_BACKEND=memory
scratch=$(mktemp -d)

clean_up() {
	# shellcheck disable=SC2046 # one word for each job
	kill $(jobs -p) 2>/dev/null || true
	rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
	echo "FAIL: $1" >&2
	echo "The active window is: $(title)" >&2
	[ ! -e "$scratch/log" ] || cat "$scratch/log" >&2
	exit 1
}

# await WHAT COMMAND... repeats the command until it succeeds.
await() {
	local what=$1 deadline=$((SECONDS + 120))
	shift
	until "$@"; do
		((SECONDS < deadline)) || fail "$what"
		sleep 0.3
	done
	echo "ok: $what"
}

title() { xdotool getactivewindow getwindowname 2>/dev/null; }
titled() { [[ $(title) =~ $1 ]]; }

# The two warriors of every check. Idle dies at its first move, so the result is certain.
folder="$scratch/Mes guerriers préférés"
mkdir "$folder"
printf ';name Runner\n;assert 1\nmov 0, 1\n' >"$folder/coureur d'été.red"
printf ';name Idle\n;assert 1\ndat 0, 0\n' >"$folder/déjà mort.red"

finish_match() {
	await "the window shows both warriors" titled '^Runner vs Idle – Corescope$'
	xdotool key ctrl+Return
	await "the match is played to its end" titled '^Runner wins.* – Corescope$'
}

# quit PROCESS
quit() {
	xdotool key ctrl+q
	await "the program ends" ended "$1"
	wait "$1" || fail "the program's exit code is $?"
}
ended() { ! kill -0 "$1" 2>/dev/null; }

openbox >/dev/null 2>&1 &
await "the window manager starts" eval 'xdotool get_num_desktops >/dev/null 2>&1'
