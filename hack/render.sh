#!/usr/bin/env bash
# Prints a kustomization under config/ with the images IMG and NOTEBOOK_IMG, and changes no file of the checkout.
# Usage: IMG=... NOTEBOOK_IMG=... hack/render.sh default
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
kustomize=${KUSTOMIZE:-$(command -v kustomize || echo "$("$root/hack/tools.sh" kustomize)/kustomize")}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -R "$root/config" "$work/config"
cat >>"$work/config/manager/kustomization.yaml" <<EOF
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: controller-manager, namespace: system}
      spec:
        template:
          spec:
            containers:
              - name: manager
                image: "${IMG:?name the image of the operator}"
                env:
                  - {name: RELATED_IMAGE_NOTEBOOK, value: "${NOTEBOOK_IMG:?name the notebook image}"}
                  - {name: RELATED_IMAGE_TRANSFER, value: "$IMG"}
EOF
"$kustomize" build "$work/config/$1"
