#!/usr/bin/env bash
# Deletes the CRDs of the current kube context, and every playground with them, whether or not the operator runs.
# It asks first, unless CONFIRM=yes.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=hack/lib/common.sh
source "$root/hack/lib/common.sh"

PATIENCE=300
read -ra kubectl <<<"${KUBECTL:-kubectl}"
kube() { "${kubectl[@]}" "$@"; }

confirm() {
  local answer=${CONFIRM:-}
  if [[ -z $answer && -t 0 ]]; then read -rp "Type yes to go on: " answer; fi
  [[ $answer == yes ]] || die "nothing was deleted. To go on without being asked, run: make uninstall CONFIRM=yes"
}

# Lifts the finalizers that only the operator would lift, and leaves anyone else's.
lift_finalizers() {
  local namespace name index finalizer
  # shellcheck disable=SC2016 # The variables are the template's.
  kube get "$1" --all-namespaces --output go-template='{{range .items}}{{$m := .metadata}}
    {{- range $i, $f := $m.finalizers}}{{println $m.namespace $m.name $i $f}}{{end}}{{end}}' |
    while read -r namespace name index finalizer; do
      [[ $finalizer == uninstall-helm-release || $finalizer == qiskit.ibm.com/* ]] || continue
      # The test fails if the list has changed meanwhile, and the next round tries again.
      kube patch "$1" "$name" --namespace "$namespace" --type json --patch "[
        {\"op\": \"test\", \"path\": \"/metadata/finalizers/$index\", \"value\": \"$finalizer\"},
        {\"op\": \"remove\", \"path\": \"/metadata/finalizers/$index\"}]" 2>&1 >/dev/null | grep -v NotFound >&2 || true
    done
}

# In the foreground and before the CRDs, because the garbage collector keeps an object whose owner's kind is unknown.
# Each round takes every kind, since a classroom waits for its playgrounds.
delete_objects() {
  local deadline=$((SECONDS + PATIENCE)) left crd
  while :; do
    left=$(for crd in "$@"; do
      kube get "$crd" --all-namespaces --ignore-not-found --no-headers \
        --output custom-columns=:.kind,:.metadata.namespace,:.metadata.name,:.metadata.finalizers || exit
    done)
    [[ -n $left ]] || return 0
    ((SECONDS < deadline)) || die "these are still held by the finalizers shown; see to those, and run this again:"$'\n'"$left"
    for crd in "$@"; do
      kube delete "$crd" --all --all-namespaces --cascade=foreground --wait=false >/dev/null
      lift_finalizers "$crd"
    done
    sleep 1
  done
}

crds=$(kube get --ignore-not-found --filename "$root/config/crd/bases" --output name | sed 's|.*/||')
echo "In the context $(kube config current-context 2>/dev/null || echo "in use"), this deletes the editor and viewer roles,"
echo "and these CRDs with all their objects:"
for crd in $crds; do
  printf '\n%s\n' "$crd"
  kube get "$crd" --all-namespaces --ignore-not-found \
    --output custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,CLAIM:.status.claimName
done
printf '\nClaims and backups stay. A playground that has no claim loses its notebooks.\n'
confirm

say "Deleting every classroom, playground, assignment and transfer"
# shellcheck disable=SC2086 # Each word is a CRD.
delete_objects $crds
kube delete --ignore-not-found --timeout "${PATIENCE}s" --filename "$root/config/crd/bases"
kube delete clusterroles --selector app.kubernetes.io/name=qiskit-operator,app.kubernetes.io/component=user-roles
