#!/bin/sh
# Compiles mars for other systems, and type-checks all the code, tests too, for macOS and Windows.
set -eu
cd "$(dirname "$0")/.."
export CGO_ENABLED=0

for target in darwin/arm64 darwin/amd64 windows/amd64 linux/arm64; do
	echo "mars for $target"
	GOOS=${target%/*} GOARCH=${target#*/} go build -o "bin/${target%/*}-${target#*/}/" ./cmd/mars
done

# The tag ci has Fyne leave out OpenGL, and so its C.
echo "types for windows/amd64"
GOOS=windows GOARCH=amd64 go vet -tags ci ./...

# On macOS two more of Fyne's functions are Objective-C, which only a Mac compiles. A copy of Fyne
# has Go in their place. It is kept, as the build cache knows it by its path.
echo "types for darwin/arm64"
go mod download fyne.io/fyne/v2
fyne=bin/tools/fyne-$(go list -m -f '{{.Version}}' fyne.io/fyne/v2)
if [ ! -e "$fyne/internal/app/stub_darwin.go" ]; then
	mkdir -p "$fyne"
	cp -Rf "$(go list -m -f '{{.Dir}}' fyne.io/fyne/v2)/." "$fyne"
	chmod -R u+w "$fyne"
	rm "$fyne"/internal/widget/*.m
	echo 'package widget; func isScrollerPageOnTap() bool { return false }' >"$fyne/internal/widget/stub_darwin.go"
	echo 'package app; import "fyne.io/fyne/v2"; func DefaultVariant() fyne.ThemeVariant { return 0 }' >"$fyne/internal/app/stub_darwin.go"
fi
cp go.mod bin/tools/darwin.mod
cp go.sum bin/tools/darwin.sum
go mod edit -replace "fyne.io/fyne/v2=./$fyne" bin/tools/darwin.mod
GOOS=darwin GOARCH=arm64 go vet -modfile bin/tools/darwin.mod -tags ci ./...
