#!/bin/sh
# Installs corescope and mars with their menu entry, icon and file type, or removes them.
set -eu

fail() {
	echo "$1" >&2
	exit 2
}

remove=
if [ "${1:-}" = --remove ]; then
	remove=yes
	shift
fi
case $#:${1:-} in
0:) bin=$HOME/.local/bin share=${XDG_DATA_HOME:-$HOME/.local/share} ;;
1:/*) bin=$1/bin share=$1/share ;;
*) fail "usage: $0 [--remove] [PREFIX]
PREFIX is an absolute path, such as /usr/local. The default is ~/.local." ;;
esac
case $bin in
*[\"\`\$\\%]*) fail "A menu entry cannot name $bin: choose a PREFIX without any of \" \` \$ \\ %" ;;
esac

cd "$(dirname "$0")"
entry=applications/@ID@.desktop
icon=icons/hicolor/512x512/apps/@ID@.png
type=mime/packages/@ID@.xml

if [ "$remove" ]; then
	rm -f "$bin/corescope" "$bin/mars" "$share/$entry" "$share/$icon" "$share/$type"
	echo "Removed corescope and mars from $bin."
else
	install -D -t "$bin" corescope mars
	for file in $entry $icon $type; do
		install -D -m 644 "share/$file" "$share/$file"
	done
	# The desktop's PATH may lack the folder.
	{
		grep -v ^Exec= "share/$entry"
		printf 'Exec="%s/corescope" %%F\n' "$bin"
	} >"$share/$entry"
	echo "Installed corescope and mars in $bin."
	case :$PATH: in
	*:"$bin":*) ;;
	*) echo "Add that folder to your PATH to start them from a terminal." ;;
	esac
	if ldd corescope 2>&1 | grep 'not found'; then
		echo "The window needs these libraries. On Debian and Ubuntu: sudo apt install libgtk-3-0 libgl1"
	fi
fi

# A machine without a desktop has neither these tools nor a use for their caches.
update-mime-database "$share/mime" >/dev/null 2>&1 || true
update-desktop-database "$share/applications" >/dev/null 2>&1 || true
touch -c "$share/icons/hicolor"
