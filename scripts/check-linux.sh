#!/usr/bin/env bash
# Builds the Linux package, and uses it outside the checkout as a user would.
# shellcheck source=scripts/window.bash
. "$(dirname "$0")/window.bash"

archive=$(sh scripts/package.sh linux)
tar -C "$scratch" -xzf "$archive"
cd "$scratch"
export HOME="$scratch/Zoé at home"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME WAYLAND_DISPLAY
bin=$HOME/.local/bin
share=$HOME/.local/share
settings=$HOME/.config/corescope/settings.json

corescope-*/install.sh
desktop-file-validate "$share"/applications/*.desktop
grep -q '^Exec=".*/Zoé at home/.local/bin/corescope" %F$' "$share"/applications/*.desktop || fail "the menu entry starts the program"
grep -q 'text/x-redcode:\*\.red' "$share/mime/globs2" || fail ".red has a file type"
grep -q '^text/x-redcode=.*corescope' "$share/applications/mimeinfo.cache" || fail "Corescope opens that type"

"$bin/mars" -b -r 3 "$folder"/*.red | grep -x 'Results: 3 0 0' || fail "mars plays a match"

"$bin/corescope" --paused "$folder"/*.red >log 2>&1 &
program=$!
finish_match
xprop -id "$(xdotool getactivewindow)" -f _NET_WM_ICON 32c -len 8 _NET_WM_ICON WM_CLASS >properties
grep -q '^_NET_WM_ICON.* = 512, 512' properties || fail "the window has the icon: $(cat properties)"
grep -q '^WM_CLASS.*"Corescope"$' properties || fail "the window has the menu entry's class: $(cat properties)"
quit $program

"$bin/corescope" --paused >>log 2>&1 &
program=$!
await "the next start remembers the warriors" titled '^Runner vs Idle'
quit $program

for display in "" "$scratch/dead:0"; do
	DISPLAY=$display "$bin/corescope" "$folder"/*.red >log 2>&1 || fail "a start with DISPLAY='$display' succeeds"
	grep -q 'no display' log || fail "a start with DISPLAY='$display' says so"
done
xvfb-run --auto-servernum --server-args '-extension GLX' timeout 20 "$bin/corescope" >log 2>&1 || true
grep -q 'needs OpenGL.*Install' log || fail "a start without OpenGL says what to do"
echo "ok: starts without a display and without OpenGL explain themselves"

corescope-*/install.sh --remove
left=$(find "$HOME/.local" -type f \( -name '*corescope*' -o -name '*redcode*' -o -name mars \))
[ -z "$left" ] || fail "the removal leaves $left"
[ -e "$settings" ] || fail "the removal keeps the settings"
echo "ok: the removal leaves only the settings"
