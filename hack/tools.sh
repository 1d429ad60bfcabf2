#!/usr/bin/env bash
# Installs pinned tools from conda-forge into the cache, without root, and prints the directory that holds them.
#
#   PATH=$(hack/tools.sh kubectl helm3):$PATH
set -euo pipefail

# shellcheck source=hack/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

KUBERNETES=1.34.3

# Name, packages, programs. LINK=PROGRAM gives a program another name.
PINS="
control-plane kubernetes-server=$KUBERNETES,etcd=3.4.16 kube-apiserver,kube-controller-manager,kube-scheduler,etcd
node          kubernetes-node=$KUBERNETES               kubelet,kube-proxy
kubectl       kubernetes-client=$KUBERNETES             kubectl
helm3         kubernetes-helm=3.19.0                    helm3=helm
helm4         kubernetes-helm=4.2.0                     helm4=helm
kustomize     kustomize=5.8.1                           kustomize
golangci-lint golangci-lint=2.12.2                      golangci-lint
shellcheck    shellcheck=0.11.0                         shellcheck
actionlint    actionlint=1.7.12                         actionlint
ruff          ruff=0.16.9                               ruff
mypy          mypy=2.3.0                                mypy
python        python=3.9                                python3.9
coredns       coredns=1.8.4                             coredns
traefik       traefik=3.7.1                             traefik
restic        restic=0.18.1                             restic
seaweedfs     seaweedfs=4.18                            weed
nbgrader      nbgrader=0.9.5,qiskit=2.5.2               nbgrader
mailpit       mailpit=1.30                              mailpit
"

names() { awk 'NF { printf " %s", $1 }' <<<"$PINS"; }

# is_linked PREFIX PROGRAM...
is_linked() {
  local prefix=$1 program
  [[ -e $prefix/.complete ]] || return
  for program in "${@:2}"; do
    [[ $CACHE/bin/${program%=*} -ef $prefix/bin/${program#*=} ]] || return
  done
}

# create PREFIX PACKAGE...
create() {
  local prefix=$1 output
  have micromamba || die "micromamba is needed to install ${*:2}, and is not on PATH.
Install it with your package manager (for example 'brew install micromamba', or 'conda install -c conda-forge
micromamba'), or follow \"Micromamba Installation\" in the Mamba documentation. It is one file and needs no root."
  say "Installing ${*:2} from conda-forge into $CACHE"
  rm -rf "$prefix"
  output=$(micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" 2>&1) ||
    die "micromamba could not install ${*:2}:"$'\n'"$output"
  touch "$prefix/.complete"
}

# install_tool PREFIX PACKAGES PROGRAM...
install_tool() {
  local prefix=$1 packages program
  IFS=, read -ra packages <<<"$2"
  [[ -e $prefix/.complete ]] || create "$prefix" "${packages[@]}"
  mkdir -p "$CACHE/bin"
  for program in "${@:3}"; do
    [[ -x $prefix/bin/${program#*=} ]] || die "$2 has no program ${program#*=} for this platform"
    # A rename, so that a concurrent test never finds the link missing.
    ln -sf "$prefix/bin/${program#*=}" "$CACHE/bin/.new"
    mv -f "$CACHE/bin/.new" "$CACHE/bin/${program%=*}"
  done
}

ensure() {
  local name packages list programs prefix
  while read -r name packages list; do
    [[ -n $name && $name == "$1" ]] || continue
    IFS=, read -ra programs <<<"$list"
    # The pins are part of the path, so changing one installs afresh.
    prefix=$CACHE/tools/${packages//[=,]/-}
    is_linked "$prefix" "${programs[@]}" || locked tools install_tool "$prefix" "$packages" "${programs[@]}" </dev/null
    return
  done <<<"$PINS"
  die "unknown tool '$1'; choose from:$(names)"
}

[[ $# -gt 0 ]] || die "usage: hack/tools.sh NAME...; the names are:$(names)"
for tool in "$@"; do ensure "$tool"; done
echo "$CACHE/bin"
