#!/usr/bin/env bash
# Writes a file-based catalog that offers one bundle as the upgrade of every earlier version, and validates it.
# Without an image, OLM installs from the copy of the manifests in the catalog, and pulls no bundle.
# Usage: hack/catalog.sh BUNDLE_DIRECTORY CATALOG_DIRECTORY [BUNDLE_IMAGE]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bundle=$(cd "${1:?name the directory of the bundle}" && pwd)
catalog=${2:?name the directory of the catalog}
opm=${OPM:-$("$root/hack/olm/build.sh" opm)/opm}

annotation() { sed -n "s/^ *operators.operatorframework.io.bundle.$1.v1: //p" "$bundle/metadata/annotations.yaml"; }
package=$(annotation package)
channel=$(annotation channel.default)
csv=$bundle/manifests/$package.clusterserviceversion.yaml

mkdir -p "$catalog/$package"
{
  "$opm" init "$package" --default-channel "$channel" --icon "$root/config/manifests/icon.svg" --output yaml
  cat <<YAML
---
schema: olm.channel
package: $package
name: $channel
entries:
  - name: $package.v$(sed -n 's/^  version: //p' "$csv")
    skipRange: $(sed -n 's/^    olm.skipRange: //p' "$csv")
YAML
  "$opm" render "$bundle" --alpha-image-ref-template "${3:-}" --output yaml
} >"$catalog/$package/catalog.yaml"
"$opm" validate "$catalog"
