# shellcheck shell=bash disable=SC2034
# Puts the operator on a cluster that is named explicitly. Needs ROOT and common.sh.

OPERATOR_NAMESPACE=qiskit-operator-system
OPERATOR=deployment/qiskit-operator-controller-manager

# use_kubeconfig FILE points this script and its children at that cluster, and at no other.
use_kubeconfig() {
  PATH=$("$ROOT/hack/tools.sh" kubectl):$PATH
  export KUBECONFIG=$1
  kubectl config current-context >/dev/null 2>&1 || die "$1 is not a kubeconfig with a current context"
}

announce_local_cluster() {
  cat >&2 <<TEXT
This starts a one-node Kubernetes cluster that listens only on 127.0.0.1. Your kube context is not touched.
It installs what is missing of:
  - with apt: buildah, netavark, mmdebstrap, iptables, conntrack, iproute2, ipset, socat, openssl, e2fsprogs
  - into $CACHE: Kubernetes, etcd, CoreDNS, containerd, kustomize, and the images that it builds
The first run takes several minutes and a few GB of disk.

TEXT
}

# use_local_cluster IMAGE... starts the cluster QISKIT_CLUSTER with those images, and names them as the Makefile expects.
use_local_cluster() {
  local kubeconfig
  "$ROOT/hack/cluster.sh" up
  "$ROOT/hack/cluster.sh" images "$@"
  kubeconfig=$("$ROOT/hack/cluster.sh" kubeconfig)
  # Beside the kubeconfig, so that it goes with the cluster and ~/.kube stays as it was.
  export KUBECACHEDIR=${kubeconfig%/*}/kubectl
  use_kubeconfig "$kubeconfig"
  export IMG=localhost/qiskit-operator:dev NOTEBOOK_IMG=localhost/qiskit-notebook:dev LEGACY_IMG=localhost/legacy-notebook:dev
  export RELEASED_IMG=localhost/released-operator:dev STORE_IMG=localhost/seaweedfs:dev
}

deploy_operator() {
  local earlier
  say "Deploying the operator"
  earlier=$(kubectl --namespace "$OPERATOR_NAMESPACE" get "$OPERATOR" --ignore-not-found --output name)
  make -C "$ROOT" --silent deploy KUBECTL=kubectl IMG="$IMG" NOTEBOOK_IMG="$NOTEBOOK_IMG" >/dev/null
  # A rebuilt image keeps its tag, so applying alone would leave the old pod running.
  [[ -z $earlier ]] || kubectl --namespace "$OPERATOR_NAMESPACE" rollout restart "$OPERATOR" >/dev/null
  kubectl wait --for condition=Established --timeout "$(scaled 60)s" --filename "$ROOT/config/crd/bases" >/dev/null
  kubectl --namespace "$OPERATOR_NAMESPACE" rollout status "$OPERATOR" --timeout "$(scaled 300)s" >/dev/null
}

# Prints what usually explains a failure. It never fails itself.
describe_cluster() {
  say "Playgrounds and pods"
  kubectl --request-timeout 10s get qiskitplaygrounds --all-namespaces --output wide || true
  kubectl --request-timeout 10s get pods --all-namespaces || true
  say "The latest warnings"
  kubectl --request-timeout 10s events --all-namespaces --types Warning | tail -n 20 || true
  say "The end of the operator's log"
  kubectl --request-timeout 10s --namespace "$OPERATOR_NAMESPACE" logs "$OPERATOR" --tail 40 || true
} >&2
