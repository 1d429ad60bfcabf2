# shellcheck shell=bash
# An ingress controller and a network policy engine, started on demand because a single playground needs neither.

KUBE_ROUTER=github.com/cloudnativelabs/kube-router/v2/cmd/kube-router@v2.1.0

# Traefik runs as a pod, since traffic from the node itself passes every network policy.
start_ingress() {
  local program crds
  program=$(readlink -e "$("$ROOT/hack/tools.sh" traefik)/traefik")
  go mod download sigs.k8s.io/gateway-api
  crds=$(go list -m -f '{{.Dir}}' sigs.k8s.io/gateway-api)/config/crd/standard
  provide_images notebook
  say "Starting Traefik"
  quietly kube apply --server-side --filename "$crds"
  quietly kube wait --for condition=Established --timeout "$(scaled 30)s" crd/{gatewayclasses,gateways}.gateway.networking.k8s.io
  sed "s|TRAEFIK_PROGRAM|$program|" "$ROOT/hack/cluster/traefik.yaml" | quietly kube apply --filename -
  quietly kube --namespace traefik rollout status deployment/traefik --timeout "$(scaled 180)s"
}

install_kube_router() {
  say "Building $KUBE_ROUTER"
  GOBIN=$1 CGO_ENABLED=0 quietly go install -trimpath "$KUBE_ROUTER"
}

start_network_policy() {
  local dir=$CACHE/tools/kube-router-${KUBE_ROUTER#*@} log=$STATE/log/kube-router
  [[ -x $dir/kube-router ]] || locked kube-router install_kube_router "$dir"
  if [[ ! -e $log ]]; then
    say "Starting kube-router, to enforce network policies"
    # Among the node's processes, so it ends with the node.
    nsenter --target "$(node_pid)" --pid --net --uts --mount setsid --fork "$dir/kube-router" \
      --kubeconfig "$STATE/pki/kubeconfig" --hostname-override "$NODE_NAME" --service-cluster-ip-range "$SERVICE_CIDR" \
      --run-firewall --run-router=false --run-service-proxy=false --enable-cni=false --health-port 0 \
      </dev/null >"$log" 2>&1 9>&-
  fi
  retry 60 nsenter --target "$(node_pid)" --net iptables --list-rules KUBE-ROUTER-FORWARD ||
    die "kube-router did not start: $(tail -n 8 "$log")"
}
