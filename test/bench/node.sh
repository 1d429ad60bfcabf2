#!/usr/bin/env bash
# Starts the local cluster QISKIT_CLUSTER with the operator, and prints its kubeconfig, the notebook image and the operator's.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=hack/lib/common.sh
source "$ROOT/hack/lib/common.sh"
# shellcheck source=hack/lib/deploy.sh
source "$ROOT/hack/lib/deploy.sh"

use_local_cluster operator notebook >&2
deploy_operator >&2
printf '%s\n' "$KUBECONFIG" "$NOTEBOOK_IMG" "$IMG"
