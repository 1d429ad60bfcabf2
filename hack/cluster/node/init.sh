#!/usr/bin/env bash
# The node's init: process 1 of namespaces that hack/cluster.sh made. It ends, and the node with it, if a daemon does.
# Its argument, the state directory, is there so that the process can be recognised.
set -euo pipefail
[[ $$ == 1 ]] || { echo "init.sh: only hack/cluster.sh runs this, in namespaces of its own" >&2; exit 2; }

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
source "$ROOT/hack/lib/common.sh"
source "$ROOT/hack/cluster/state.sh"
source "$ROOT/hack/cluster/node/isolation.sh"
source "$ROOT/hack/cluster/node/control-plane.sh"
source "$ROOT/hack/cluster/node/worker.sh"

# Inside the node, the API server is reached without the forward.
ADMIN_KUBECONFIG=$STATE/pki/kubeconfig

# daemon PROGRAM ARGUMENT...
daemon() { "$@" >"$STATE/log/$1" 2>&1 & }

main() {
  local pid addon
  # /proc is still the machine's, so this is the ID by which the outside knows us.
  read -r pid _ </proc/self/stat
  cd "$STATE"
  isolate_node
  echo "$pid" >pid

  start_containerd
  start_control_plane
  start_kubelet
  start_kube_proxy
  for addon in "$ROOT"/hack/cluster/addons/*.sh; do
    # shellcheck source=/dev/null
    source "$addon"
  done
  retry 150 kube wait --for condition=Ready "node/$NODE_NAME"
  retry 60 kube get serviceaccount default
  touch started

  wait -n || true
  die "a daemon ended, so the node stops; see the logs beside this one"
}

main
