#!/bin/sh
# Installs the system packages that are missing, to build Corescope or to test it too.
# It asks first, unless it runs as root or in CI.
set -eu

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

case ${1:-} in
build | test) purpose=$1 ;;
*) fail "usage: $0 build|test" ;;
esac

have go || fail "Corescope needs Go 1.26 or later, and there is no go on the PATH: see https://go.dev/doc/install"

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
refresh=

if [ "$(uname -s)" = Darwin ]; then
	xcode-select -p >/dev/null 2>&1 || fail "Corescope needs Apple's compiler. Run: xcode-select --install"
	for_build=
	for_test=
	sudo=
	install="brew install"
	installed() { false; }
elif have apt-get; then
	for_build="gcc libc6-dev libgtk-3-dev libxxf86vm-dev libgl1-mesa-dri"
	for_test="make git xvfb xauth openbox xdotool imagemagick xclip"
	refresh="apt-get update -qq"
	install="env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends"
	installed() { dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q ' installed$'; }
elif have dnf; then
	for_build="gcc glibc-devel gtk3-devel mesa-libGL-devel mesa-dri-drivers libXcursor-devel libXrandr-devel
		libXinerama-devel libXi-devel libXxf86vm-devel"
	for_test="make git xorg-x11-server-Xvfb xorg-x11-xauth openbox xdotool ImageMagick xclip"
	install="dnf install -y"
	installed() { rpm -q --whatprovides "$1" >/dev/null 2>&1; }
elif have pacman; then
	for_build="gcc pkgconf gtk3 mesa libxcursor libxrandr libxinerama libxi libxxf86vm"
	for_test="make git xorg-server-xvfb xorg-xauth openbox xdotool imagemagick xclip"
	install="pacman -S --needed --noconfirm"
	installed() { pacman -T "$1" >/dev/null 2>&1; }
else
	echo "There is no apt, dnf or pacman here, so the system's packages go unchecked."
	echo "The build needs a C compiler and, on Linux and BSD, the headers of GTK 3, OpenGL and X11."
	exit 0
fi

missing=
want() {
	for package in "$@"; do
		installed "$package" || missing="$missing $package"
	done
}

# shellcheck disable=SC2086 # the lists are split on purpose
want $for_build
# clang only shortens the first build, so it is no reason by itself to install anything.
if [ -n "$missing" ] && [ -z "${CC:-}" ] && ! have clang; then
	want clang
fi
if [ "$purpose" = test ]; then
	# shellcheck disable=SC2086
	want $for_test
	have nats-server || want nats-server
fi
[ -n "$missing" ] || exit 0

echo "To $purpose Corescope, these packages must be installed:$missing"
by_hand="Install them yourself, or add SETUP=skip to the make command to go on without them."
if [ "$(id -u)" != 0 ] && [ -z "${CI:-}" ]; then
	[ -z "$sudo" ] || have sudo || fail "There is no sudo here. $by_hand"
	printf 'Install them%s? [Y/n] ' "${sudo:+ with sudo}"
	read -r answer || answer=no
	case $answer in
	"" | [Yy]*) ;;
	*) fail "" "Nothing was installed. $by_hand" ;;
	esac
fi

# One unreachable third-party source fails the refresh, and need not stop the installation.
# shellcheck disable=SC2086
[ -z "$refresh" ] || $sudo $refresh || echo "Going on with the package lists as they are."
# shellcheck disable=SC2086
$sudo $install $missing || fail "The installation failed. $by_hand"
