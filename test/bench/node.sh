#!/usr/bin/env bash
# Starts the local cluster QISKIT_CLUSTER with the operator, and prints its kubeconfig, and the images of the notebook, the operator and the store.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=hack/lib/common.sh
source "$ROOT/hack/lib/common.sh"
# shellcheck source=hack/lib/deploy.sh
source "$ROOT/hack/lib/deploy.sh"

use_local_cluster operator notebook store >&2
deploy_operator >&2
printf '%s\n' "$KUBECONFIG" "$NOTEBOOK_IMG" "$IMG" "$STORE_IMG"
