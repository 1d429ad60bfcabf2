#!/usr/bin/env bash
# Builds an archive of the kubectl plugin for each platform, and the krew manifest qiskit.yaml that names them.
#
#   hack/krew/package.sh DIRECTORY RELEASE_URL OS/ARCH...
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
mkdir -p "$1"
out=$(cd "$1" && pwd) url=$2 version=v$(<"$root/VERSION")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

sed "s/@VERSION@/$version/" "$root/hack/krew/qiskit.yaml.in" >"$work/qiskit.yaml"
for platform in "${@:3}"; do
  os=${platform%/*} arch=${platform#*/} program=kubectl-qiskit
  [[ $os != windows ]] || program+=.exe
  archive=kubectl-qiskit_${version}_${os}_$arch.tar.gz
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch go -C "$root" build -trimpath -ldflags='-s -w' -o "$work/$program" ./cmd/kubectl-qiskit
  cp "$root/LICENSE" "$root/hack/krew/kubectl_complete-qiskit" "$work"
  tar -czf "$out/$archive" -C "$work" "$program" kubectl_complete-qiskit LICENSE
  read -r sum _ < <(sha256sum "$out/$archive" 2>/dev/null || shasum -a 256 "$out/$archive")
  cat >>"$work/qiskit.yaml" <<YAML
    - selector: {matchLabels: {os: $os, arch: $arch}}
      uri: $url/$archive
      sha256: "$sum"
      bin: $program
YAML
done
mv "$work/qiskit.yaml" "$out/qiskit.yaml"
