#!/usr/bin/env bash
# Runs the real-cluster suite, by default on a local node that it starts and removes.
#
#   E2E_RUN=REGEXP       run only these tests
#   E2E_TAGS=TAG         also build the tests that have this tag, which are too slow for every run
#   E2E_KEEP=1           leave the local node up; the next run reuses it
#   E2E_PARALLEL=4       how many tests run at once
#   E2E_SHUFFLE=SEED     repeat the order of an earlier run, which printed its seed
#   E2E_SCREENSHOTS=DIR  save screenshots of each page of the console there, also on a phone in the dark
#   E2E_KUBECONFIG=FILE  use this cluster instead. It must be one for testing: the suite deploys the operator, stops
#                        it for a while, and leaves it there. Its nodes must be able to get IMG, NOTEBOOK_IMG,
#                        LEGACY_IMG, which is built from hack/cluster/legacy-notebook, and STORE_IMG, which is
#                        SeaweedFS and by default the console chart's.
#   CHROMIUM=PROGRAM     the browser, if it is not chromium on PATH
# shellcheck disable=SC2329 # The last line hides the calls through trap and locked.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$ROOT/hack/lib/common.sh"
source "$ROOT/hack/lib/deploy.sh"

export CHROMIUM=${CHROMIUM:-chromium}
reachable=false
E2E_LOCAL_NODE=
export E2E_LOCAL_NODE

apt_install() {
  say "Installing $* with apt"
  apt-get update -qq >/dev/null 2>&1 || say "apt-get update failed for some sources; trying with the lists at hand"
  DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 apt-get install -qq --yes --no-install-recommends --no-remove \
    -o DPkg::Lock::Timeout=300 "$@" >/dev/null
}

install_tools() {
  hack/tools.sh helm3 helm4 >/dev/null
  # This package has the program alone, and starts no service.
  [[ -z $E2E_LOCAL_NODE ]] || have tinyproxy || locked apt apt_install tinyproxy-bin
  ! have "$CHROMIUM" || return 0
  if [[ $CHROMIUM != chromium || $EUID != 0 ]] || ! have apt-get; then
    die "the browser '$CHROMIUM' was not found; install Chromium or Chrome, and set CHROMIUM to its program"
  fi
  locked apt apt_install chromium fonts-liberation
}

use_given_cluster() {
  : "${IMG:?name the image of the operator}" "${NOTEBOOK_IMG:?name the notebook image}"
  : "${LEGACY_IMG:?name an image built from hack/cluster/legacy-notebook}"
  [[ $E2E_KUBECONFIG == /* ]] || E2E_KUBECONFIG=$PWD/$E2E_KUBECONFIG
  use_kubeconfig "$E2E_KUBECONFIG"
  say "Using the context $(kubectl config current-context) of $E2E_KUBECONFIG"
}

finish() {
  local status=$?
  # A second interrupt must not leave half a cluster behind.
  trap '' INT TERM HUP
  if ((status != 0 && status < 128)) && $reachable; then describe_cluster; fi
  if [[ -n $E2E_LOCAL_NODE && ${E2E_KEEP:-} == 1 ]]; then
    say "Kept the cluster; remove it with: QISKIT_CLUSTER=$QISKIT_CLUSTER hack/cluster.sh down"
  elif [[ -n $E2E_LOCAL_NODE ]]; then
    hack/cluster.sh down || status=1
  fi
  exit "$status"
}

main() {
  trap finish EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
  [[ -z ${E2E_KUBECONFIG:-} ]] || use_given_cluster
  [[ ${E2E_SCREENSHOTS:-/} == /* ]] || E2E_SCREENSHOTS=$PWD/$E2E_SCREENSHOTS
  cd "$ROOT"
  if [[ -z ${E2E_KUBECONFIG:-} ]]; then
    hack/cluster.sh check
    export QISKIT_CLUSTER=${QISKIT_CLUSTER:-e2e}
    E2E_LOCAL_NODE=$QISKIT_CLUSTER
    use_local_cluster operator
    # Side by side, since building an image leaves a core free for compiling kube-router.
    printf '%s\n' 'images notebook legacy released store' network-policy | xargs -P 2 -L 1 hack/cluster.sh
    hack/cluster.sh ingress
  fi
  reachable=true
  install_tools
  deploy_operator
  say "Running the suite"
  E2E_KUBECONFIG=$KUBECONFIG go test -tags "e2e${E2E_TAGS:+,$E2E_TAGS}" -count 1 -vet off -v -timeout 30m -parallel "${E2E_PARALLEL:-4}" \
    -shuffle "${E2E_SHUFFLE:-on}" -run "${E2E_RUN:-}" ./test/e2e/...
}

# On one line, so that bash reads no further if the file changes while it runs.
main; exit
