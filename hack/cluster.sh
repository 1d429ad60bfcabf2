#!/usr/bin/env bash
# A throwaway one-node Kubernetes cluster that needs neither Docker nor an image registry. See docs/local-cluster.md.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$ROOT/hack/lib/common.sh"
source "$ROOT/hack/cluster/state.sh"
source "$ROOT/hack/cluster/host.sh"
source "$ROOT/hack/cluster/cgroups.sh"
source "$ROOT/hack/cluster/credentials.sh"
source "$ROOT/hack/cluster/store.sh"
source "$ROOT/hack/cluster/forward.sh"
source "$ROOT/hack/cluster/images.sh"
source "$ROOT/hack/cluster/lifecycle.sh"
source "$ROOT/hack/cluster/networking.sh"

usage() {
  cat <<TEXT
usage: [QISKIT_CLUSTER=demo] hack/cluster.sh VERB

  check                            fail, saying why, if the cluster cannot run on this machine
  up                               install what is missing and start the cluster
  kubeconfig                       print the path of its kubeconfig
  images [operator|released|notebook|legacy|store]...
                                   build and load images (default: operator and notebook)
  tag SOURCE TARGET                give a loaded image another name
  forward NAMESPACE SERVICE PORT   forward a free port of 127.0.0.1 to a Service, and print the port
  ingress                          start Traefik, as the default ingress controller and a Gateway
  network-policy                   start enforcing network policies
  exec COMMAND...                  run a command in the node's network
  down                             remove the cluster; downloads and built images stay cached
TEXT
}

main() {
  local verb=${1:-}
  [[ $# == 0 ]] || shift
  if [[ $verb != exec ]]; then
    cd "$ROOT"
    # Images and pods inherit it. What is private lies in directories of mode 0700.
    umask 022
  fi
  case $verb:$# in
    check:0) check_system; check_programs; check_privileges ;;
    up:0) check_system; check_privileges; locked "cluster-$CLUSTER" cluster_up ;;
    kubeconfig:0) require_running; echo "$ADMIN_KUBECONFIG" ;;
    images:*) require_running; provide_images "$@" ;;
    tag:2) require_running; tag_image "$@" ;;
    forward:3) require_running; forward_service "$@" ;;
    ingress:0) require_running; start_ingress ;;
    network-policy:0) require_running; start_network_policy ;;
    exec:[1-9]*) require_running; exec nsenter --target "$(node_pid)" --net -- "$@" ;;
    down:0) locked "cluster-$CLUSTER" cluster_down ;;
    help:0 | -h:0 | --help:0) usage ;;
    *) usage >&2; exit 2 ;;
  esac
}

# On one line, so that bash reads no further if the file changes while it runs.
main "$@"; exit
