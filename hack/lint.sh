#!/usr/bin/env bash
# Lints and type-checks all code, tests included.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=hack/lib/common.sh
source hack/lib/common.sh
bin=$(hack/tools.sh golangci-lint shellcheck actionlint ruff mypy helm3 helm4)

# golangci-lint looks findings up by content, but stores them with absolute paths. With one cache for all checkouts,
# it would read //nolint comments from whichever was linted first, and so report or hide the wrong findings.
checkout=$(pwd -P | git hash-object --stdin)
export GOLANGCI_LINT_CACHE=$CACHE/lint/$checkout

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

go vet -tags e2e,olm,operatorchart,door,workbench,backup,coursework,term,fault,bench ./...
"$bin/golangci-lint" run
# The other linters would spend over a minute on OLM's libraries, for the sake of one short file.
(cd hack/olm && "$bin/golangci-lint" run --fast-only)
files '*.sh' .ci/run image/start-playground image/install-packages | xargs -0 "$bin/shellcheck" --external-sources --source-path=SCRIPTDIR
"$bin/actionlint" -shellcheck "$bin/shellcheck" .github/workflows/*.yaml
"$bin/ruff" check --no-cache .
"$bin/ruff" format --no-cache --check .
mypy=("$bin/mypy" --strict --ignore-missing-imports --cache-dir=/dev/null)
# Only the image's own code knows which Python it gets.
files 'image/*.py' | xargs -0 "${mypy[@]}" --python-version 3.12
files '*.py' ':!image' | xargs -0 "${mypy[@]}"
for helm in helm3 helm4; do
  "$bin/$helm" lint --strict --quiet helm-charts/qiskit-playground --set image=example
  "$bin/$helm" lint --strict --quiet helm-charts/qiskit-console --set image=example,expose.host=lab.example.edu,expose.tlsSecret=tls,store.enabled=true
  "$bin/$helm" lint --strict --quiet helm-charts/qiskit-operator --set image=example,notebookImage=example,monitoring.enabled=true,policy.enabled=true
done
