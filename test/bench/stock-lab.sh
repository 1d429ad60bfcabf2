#!/usr/bin/env bash
# Builds stock-lab.Dockerfile, loads it into the local cluster QISKIT_CLUSTER, and prints the image's name.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$ROOT"
# shellcheck source=hack/lib/common.sh
source hack/lib/common.sh
# shellcheck source=hack/cluster/state.sh
source hack/cluster/state.sh
# shellcheck source=hack/cluster/store.sh
source hack/cluster/store.sh
# shellcheck source=hack/cluster/images.sh
source hack/cluster/images.sh

IMAGE=localhost/stock-lab:dev

provide_stock_lab() {
  local notebook
  notebook=$(cached_name notebook)
  is_built "$notebook" || build_notebook "$notebook"
  build "$IMAGE" --build-arg "NOTEBOOK_IMAGE=$notebook" --file test/bench/stock-lab.Dockerfile test/bench
  load "$IMAGE"
  quietly builder rmi "$IMAGE"
}

require_running
locked buildah provide_stock_lab
echo "$IMAGE"
