#!/usr/bin/env bash
# Builds OLM's programs into the cache, and prints the directory that holds them.
# Usage: hack/olm/build.sh olm|catalog|opm...
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=hack/lib/common.sh
source ../lib/common.sh

[[ $# -gt 0 ]] || die "name at least one of: olm catalog opm"
packages=()
for program in "$@"; do
  packages+=("$(go list -tags containers_image_openpgp tool | grep "/cmd/$program\$")") ||
    die "unknown program '$program'; choose from: olm catalog opm"
  [[ -x $CACHE/olm/$program ]] || say "Building $program (once, a few minutes)"
done
# The Makefile's settings, so that what the operator's build has compiled is not compiled again.
locked olm env CGO_ENABLED=0 go build -trimpath -buildvcs=false -tags containers_image_openpgp -ldflags '-s -w' \
  -o "$CACHE/olm/" "${packages[@]}"
echo "$CACHE/olm"
