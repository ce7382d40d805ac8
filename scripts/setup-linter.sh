#!/bin/sh
# Puts golangci-lint VERSION in FOLDER/bin. conda-forge's build takes seconds; compiling takes minutes.
set -eu
version=${1:?usage: $0 VERSION FOLDER}
folder=${2:?usage: $0 VERSION FOLDER}

if command -v micromamba >/dev/null 2>&1 &&
	micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "golangci-lint=$version"; then
	exit 0
fi
GOBIN=$folder/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
