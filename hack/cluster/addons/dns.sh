# shellcheck shell=bash
# CoreDNS answers for Services. It has no upstream, so any other name fails at once.

cat >Corefile <<CONFIG
cluster.local in-addr.arpa {
  bind $NODE_IP
  errors
  kubernetes cluster.local in-addr.arpa {
    kubeconfig "$ADMIN_KUBECONFIG" qiskit-$CLUSTER
  }
}
CONFIG
daemon coredns -conf Corefile
