#!/usr/bin/env bash
# Runs the last release on the local cluster, and copies what it stores into testdata/VERSION. Needs root.
# shellcheck disable=SC2329 # The last line hides the calls through trap.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$ROOT/hack/lib/common.sh"
source "$ROOT/hack/lib/deploy.sh"

export QISKIT_CLUSTER=${QISKIT_CLUSTER:-goldens}
SMALL=(--cpu 200m --memory 256Mi)
CENTURY=36500
sources=$("$ROOT/hack/released.sh")
goldens=$ROOT/test/upgrade/testdata/$(<"$sources/VERSION")

qiskit() { "$work/kubectl-qiskit" "$@"; }

await() { kubectl wait --timeout 5m "$@" >/dev/null; }

# dump NAME NAMESPACE... writes those namespaces and their objects to NAME.yaml.
dump() {
  local namespace
  for namespace in "${@:2}"; do
    echo ---
    kubectl get namespace "$namespace" --output yaml
    echo ---
    kubectl get qc,qp,pvc,secrets,deployments,services,ingresses,httproutes,networkpolicies --namespace "$namespace" --output yaml
  done >"$work/out/$1.yaml"
}

record_playgrounds() {
  kubectl create namespace playgrounds
  kubectl create secret generic own-token --namespace playgrounds --from-literal token=made-up
  kubectl create secret generic ibm --namespace playgrounds --from-literal token=made-up
  kubectl create --namespace playgrounds --filename "$ROOT/test/upgrade/specs.yaml"
  await --namespace playgrounds qp --all --for jsonpath='{.status.observedGeneration}'=1
  dump playgrounds playgrounds
}

# create_class NAMESPACE creates the class phys there, and waits until its student s1 runs.
create_class() {
  kubectl create namespace "$1"
  kubectl create --namespace "$1" --filename - <<YAML
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitClassroom
metadata: {name: phys}
spec:
  staff: [Lecturer@example.edu]
  domain: $1.example.edu
  template: {resources: {requests: {cpu: 20m, memory: 64Mi}}}
  students: [{id: s1, name: José Núñez, email: jose@example.edu}]
YAML
  await --namespace "$1" qp/phys-s1 --for create
  await --namespace "$1" qp/phys-s1 --for condition=Ready
}

# link_ending WHO PATTERN tries one expiry after another until the link's last character matches.
link_ending() {
  local days link
  for ((days = CENTURY; days < CENTURY + 2000; days++)); do
    link=$(qiskit class link phys "$1" --namespace class --console-url https://lab.example.edu --expires "${days}d" 2>/dev/null)
    [[ $link =~ $2$ ]] || continue
    echo "$link"
    return
  done
  die "no link of $1 ended in $2"
}

record_class() {
  local ending
  create_class class
  for ending in '[[:alnum:]]' - _; do
    link_ending s1 "$ending" >>"$work/out/student-links.txt"
    link_ending lecturer@example.edu "$ending" >>"$work/out/staff-links.txt"
  done
  dump class class
}

# kill_move SOURCE TARGET CONDITION... kills a move between NAMESPACE/NAMEs once `kubectl wait CONDITION` ends.
kill_move() {
  "$work/kubectl-qiskit" move "${1#*/}" --namespace "${1%/*}" --to "$2" &
  await "${@:3}"
  kill -KILL $!
  wait $! || true
}

# record_move NAME SOURCE TARGET kills one move twice: as its copy begins, and once its source is deleted.
record_move() {
  local from=${2%/*} to=${3%/*} source=qp/${2#*/}
  kubectl create namespace "$to"
  kubectl label namespace "$to" "qiskit.ibm.com/accept-classrooms-from=$from"

  # With no pod in the new namespace, the move cannot get past the copy.
  kubectl create quota no-pods --namespace "$to" --hard pods=0
  kill_move "$2" "$3" --namespace "$to" "pvc/${3#*/}-home" --for create
  dump "$1-copying" "$from" "$to"
  kubectl delete quota no-pods --namespace "$to"

  # With this finalizer, it cannot get past deleting the source.
  kubectl patch --namespace "$from" "$source" --type json --patch '[{"op": "add", "path": "/metadata/finalizers/-", "value": "example.edu/hold"}]'
  kill_move "$2" "$3" --namespace "$from" "$source" --for jsonpath='{.metadata.finalizers[0]}'=example.edu/hold
  kubectl patch --namespace "$from" "$source" --type merge --patch '{"metadata": {"finalizers": null}}'
  await --namespace "$to" "qp/${3#*/}" --for jsonpath='{.status.phase}'=Stopped
  dump "$1-switching" "$from" "$to"
}

record_backup() {
  kubectl exec --stdin --namespace old deployment/lab-deployment --container qiskit -- sh -e <<'SH'
mkdir /home/jovyan/work
cd /home/jovyan/work
mkdir empty
echo 'a week of work' >notes.txt
echo 'echo hello' >run.sh
echo 'not ASCII' >'Zoë 量子.txt'
echo 'not UTF-8' >"$(printf 'caf\351')"
echo 'a long name' >"$(printf '%0200d' 0)"
: >nothing
ln notes.txt same.txt
ln -s notes.txt latest
chmod 644 ./*
chmod 600 nothing
chmod 755 run.sh empty .
touch -h -d '2024-02-29 12:00:00 UTC' ./* .
SH
  qiskit backup lab "$work/out/backup.tar.gz" --namespace old
}

record() {
  record_playgrounds
  record_class
  kubectl create namespace old
  qiskit create lab --namespace old --host lab.example.edu "${SMALL[@]}"
  record_backup
  record_move playground-move old/lab new/moved
  create_class teaching
  record_move student-move teaching/phys-s1 jose/phys-s1
}

main() {
  [[ ! -e $goldens ]] || die "$goldens exists, and a release's golden files never change"
  work=$(mktemp -d)
  trap 'rm -rf "$work"; "$ROOT/hack/cluster.sh" down' EXIT
  mkdir "$work/out"
  go -C "$sources" build -o "$work" ./cmd/kubectl-qiskit
  use_local_cluster released legacy
  "$ROOT/hack/cluster.sh" ingress
  make -C "$sources" --silent deploy KUBECTL=kubectl IMG="$RELEASED_IMG" NOTEBOOK_IMG="$LEGACY_IMG"
  await --for condition=Established --filename "$sources/config/crd/bases"
  record
  chmod 644 "$work/out"/*
  mv "$work/out" "$goldens"
}

# On one line, so that bash reads no further if the file changes while it runs.
main; exit
