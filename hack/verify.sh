#!/usr/bin/env bash
# Fails if generating the generated files again would change any, which it tries on a copy of the checkout,
# or if a CRD or a values schema drops or narrows anything that the last release had.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/committed"
(cd "$root" && git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -T - -cf -) | tar -xf - -C "$work/committed"
cp -R "$work/committed" "$work/generated"
make -s -C "$work/generated" generated
if ! (cd "$work" && diff -ru committed generated); then
  echo "These generated files are stale. Run: make generated" >&2
  exit 1
fi

released=$("$root/hack/released.sh")
go -C "$root" run ./hack/compat "$released" "$root"
