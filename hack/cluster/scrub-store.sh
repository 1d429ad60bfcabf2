#!/usr/bin/env bash
# scrub-store.sh STORE PREFIX removes from a containerd store all but the images under PREFIX.
set -euo pipefail
[[ $$ == 1 ]] || { echo "scrub-store.sh: only hack/cluster.sh runs this, in namespaces of its own" >&2; exit 2; }

store=$1 prefix=$2
export CONTAINERD_NAMESPACE=k8s.io

rm -rf "$store"/io.containerd.{grpc.v1.cri,runtime.v2.task}
mount -t tmpfs tmpfs /run
cat >/run/containerd.toml <<TOML
version = 2
root = "$store"
disabled_plugins = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]
TOML
containerd --config /run/containerd.toml &
until [[ -S /run/containerd/containerd.sock ]]; do
  kill -0 $!
  sleep 0.1
done

ctr containers list --quiet | xargs -r ctr containers delete
ctr leases list --quiet | xargs -r ctr leases delete --sync
ctr images list --quiet | sed "\\|^$prefix/|d" | xargs -r ctr images delete --sync
kill $!
wait
