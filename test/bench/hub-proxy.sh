#!/usr/bin/env bash
# Installs JupyterHub's proxy and a Node.js for it into the cache, and prints the directory that holds both programs.
set -euo pipefail

# shellcheck source=hack/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../hack/lib/common.sh"

NODE=24.16.0
PROXY=5.3.0
prefix=$CACHE/tools/configurable-http-proxy-$PROXY-nodejs-$NODE

install_proxy() {
  [[ ! -e $prefix/.complete ]] || return 0
  have micromamba || die "micromamba is needed to install Node.js, and is not on PATH"
  say "Installing configurable-http-proxy $PROXY from npm into $CACHE"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "nodejs=$NODE"
  PATH=$prefix/bin:$PATH npm install --global --prefix "$prefix" --ignore-scripts --no-audit --no-fund "configurable-http-proxy@$PROXY"
  touch "$prefix/.complete"
}

locked tools install_proxy >&2
echo "$prefix/bin"
