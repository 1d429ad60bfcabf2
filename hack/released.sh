#!/usr/bin/env bash
# Unpacks the last release from git history into the cache, and prints the directory that holds it.
set -euo pipefail

# The commit of the last release, which no other file names. See "Releasing" in docs/development.md.
RELEASED=08f0d3af739225a21e8478472e16f12320c21a65

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=hack/lib/common.sh
source "$root/hack/lib/common.sh"
directory=$CACHE/released/$RELEASED

unpack() {
  [[ ! -d $directory ]] || return 0
  rm -rf "$directory.partial"
  mkdir -p "$directory.partial"
  git -C "$root" archive "$RELEASED" | tar -xf - --no-same-owner -C "$directory.partial"
  mv "$directory.partial" "$directory"
}

git -C "$root" cat-file -e "$RELEASED^{commit}" ||
  die "git cannot read the last release, commit $RELEASED, in $root. Work in a clone with the whole history; 'git fetch --unshallow' completes a shallow one."
locked released unpack
echo "$directory"
