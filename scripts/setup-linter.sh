#!/bin/sh
# Puts a linter in FOLDER/bin. conda-forge's build takes seconds; compiling PACKAGE takes minutes.
set -eu
usage="usage: $0 PACKAGE VERSION FOLDER"
package=${1:?$usage}
version=${2:?$usage}
folder=${3:?$usage}

# On Windows conda lays its programs out differently.
if [ "$(go env GOHOSTOS)" != windows ] && command -v micromamba >/dev/null 2>&1 &&
	micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "${package##*/}=$version"; then
	exit 0
fi
GOBIN=$folder/bin go install "$package@v$version"
