#!/usr/bin/env bash
# Starts the demo's cluster with an ingress controller, the console, its store and a class of three, and prints a link for its staff.
# Running it again reuses the cluster, and keeps the class as it has become.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$ROOT/hack/lib/common.sh"
source "$ROOT/hack/lib/deploy.sh"

export QISKIT_CLUSTER=demo
CLASS=quantum-101
DOMAIN=qiskit.localhost
HOST=console.$DOMAIN

gave_up() {
  describe_cluster
  die "$1. Run 'make demo-class' to try again, or 'make demo-down' to remove the cluster."
}

# install_console PORT
install_console() {
  local helm earlier
  say "Installing the console and its store"
  helm=$(hack/tools.sh helm3)/helm3
  earlier=$(kubectl get deployment console --ignore-not-found --output name)
  "$helm" upgrade --install console helm-charts/qiskit-console --kubeconfig "$KUBECONFIG" --namespace default \
    --set "image=$IMG,expose.host=$HOST,domains={$DOMAIN},url=http://$HOST:$1,playgroundPort=$1" \
    --set "store.enabled=true,store.image=$STORE_IMG,store.storage.size=10Gi" >/dev/null
  # A rebuilt image keeps its tag.
  [[ -z $earlier ]] || kubectl rollout restart deployment/console >/dev/null
  kubectl rollout status deployment/console --timeout "$(scaled 300)s" >/dev/null || gave_up "the console did not become ready"
  kubectl rollout status deployment/console-store --timeout "$(scaled 300)s" >/dev/null || gave_up "the store did not become ready"
}

# answers PORT succeeds once the ingress controller leads to the console.
answers() {
  local status
  exec 3<>"/dev/tcp/127.0.0.1/$1"
  printf 'GET /healthz HTTP/1.0\r\nHost: %s\r\n\r\n' "$HOST" >&3
  read -r -t 5 _ status _ <&3 && [[ $status == 200 ]]
}

main() {
  local port link tries=0
  cd "$ROOT"
  hack/cluster.sh check
  announce_local_cluster
  use_local_cluster operator notebook store
  hack/cluster.sh ingress
  deploy_operator
  port=$(hack/cluster.sh forward traefik traefik 80)
  install_console "$port"

  say "Enrolling the class in hack/demo-class.yaml"
  [[ -n $(kubectl get qiskitclassroom "$CLASS" --ignore-not-found --output name) ]] || kubectl create --filename hack/demo-class.yaml >/dev/null
  kubectl wait --for condition=Ready --timeout "$(scaled 300)s" "qiskitclassroom/$CLASS" >/dev/null || gave_up "the class has a problem"
  link=$(go run ./cmd/kubectl-qiskit class link "$CLASS" "$(kubectl get qiskitclassroom "$CLASS" --output 'jsonpath={.spec.staff[0]}')")
  until (answers "$port"); do
    ((++tries < $(scaled 60))) || gave_up "the console does not answer through Traefik"
    sleep 1
  done

  cat <<TEXT

Sign in as staff:  $link
Be a student:      click a name, then "Show link", and open that link in a private window
Come back:         as staff, stop that student's playground; their open tab offers to start it again
Visit a student:   "Open as staff", on their page; they see that you came
Get a file back:   a home that is in use is backed up every 5 minutes, and the student's page leads to its backups
Set work:          "Coursework", at the top of the page; students hand in from the page that their link leads to
Run the term:      "Timetable", "Profile", "People", "Usage" and "History", at the top of the page
Try it yourself:   "My playground", on the class's page
Use the cluster:   $(command -v kubectl) --kubeconfig $KUBECONFIG get qiskitclassrooms,qiskitplaygrounds,qiskitassignments,qiskittransfers
Remove it all:     make demo-down
TEXT
}

main
