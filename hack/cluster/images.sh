# shellcheck shell=bash
# Builds images with buildah and loads them into the node. Every image is tagged with a hash of its inputs.

OPERATOR_SOURCES=(Dockerfile .dockerignore go.mod go.sum watches.yaml VERSION api cmd internal helm-charts hack/restic)
STAND_INS=$ROOT/hack/cluster/stand-ins

# Storage apart from the user's own images, and a mount namespace so that an interrupted build leaves no mount.
builder() {
  unshare --mount buildah --root "$CACHE/buildah/root" --runroot "$CACHE/buildah/run" --storage-driver overlay "$@"
}

# Prints the name that pods use.
image_name() {
  case $1 in
    operator | notebook) echo "localhost/qiskit-$1:dev" ;;
    released) echo localhost/released-operator:dev ;;
    legacy) echo localhost/legacy-notebook:dev ;;
    store) echo localhost/seaweedfs:dev ;;
    pause) echo localhost/pause:dev ;;
  esac
}

# Prints the name under which an image is cached.
cached_name() {
  local inputs=(hack/cluster/images.sh hack/cluster/stand-ins) hash
  case $1 in
    operator) inputs+=("${OPERATOR_SOURCES[@]}" ./*.go) ;;
    released) inputs+=(hack/released.sh) ;;
    notebook) inputs+=(image) ;;
    legacy) inputs+=(hack/cluster/legacy-notebook) ;;
    store) inputs+=(hack/tools.sh) ;;
  esac
  hash=$(find "${inputs[@]}" -type f ! -name '*_test.go' -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum) ||
    die "some sources of the $1 image are missing"
  echo "$KEPT_IMAGES/$1:${hash:0:16}"
}

# limit OPTION prints one of ulimit's hard limits as buildah's SOFT:HARD. It stays within pid_max, to which older
# buildahs lower their own limit of processes for good.
limit() {
  local hard most
  hard=$(ulimit -H "$1") most=$(</proc/sys/kernel/pid_max)
  if [[ $hard == unlimited ]] || ((hard > most)); then hard=$most; fi
  echo "$hard:$hard"
}

# build TAG BUILDAH_ARGUMENT...
build() {
  # The machine's certificates let a build through a proxy that inspects TLS; they do not end up in the image.
  # Newer buildahs raise both limits unless they are given, which a container may not allow.
  quietly builder build --isolation chroot --pull-never --format docker --volume /etc/ssl/certs:/etc/ssl/certs:ro \
    --ulimit "nofile=$(limit -n)" --ulimit "nproc=$(limit -u)" --tag "$@"
}

is_built() { builder inspect --type image "$1" >/dev/null 2>&1; }

# Stands in for the public Debian and micromamba images, so that no image registry is needed.
build_base() {
  local context=$CACHE/buildah/context suite
  ! is_built localhost/stand-in/base || return 0
  have micromamba || die "micromamba is not on PATH; hack/tools.sh needs it too"
  # shellcheck source=/dev/null
  suite=$(source /etc/os-release && echo "${UBUNTU_CODENAME:-$VERSION_CODENAME}")
  say "Building a base image from the packages of $suite (once, about half a minute)"
  private_dir "$context"
  quietly unshare --mount mmdebstrap --variant=essential --include=ca-certificates \
    --dpkgopt='path-exclude=/usr/share/'{doc,man,locale}'/*' "$suite" "$context/rootfs.tar"
  install -m 755 "$(command -v micromamba)" "$context/micromamba"
  build localhost/stand-in/base --file "$STAND_INS/base.Dockerfile" "$context"
  rm -r "$context"
}

build_pause() {
  build "$1" --file "$STAND_INS/pause.Dockerfile" "$(dirname "$(readlink -e "$RUNTIME/usr/bin/catatonit")")"
}

build_store() {
  local tools
  tools=$(hack/tools.sh seaweedfs)
  build_base
  say "Building the stand-in for SeaweedFS's image"
  build "$1" --file "$STAND_INS/seaweedfs.Dockerfile" "$(dirname "$(readlink -e "$tools/weed")")"
}

build_notebook() {
  build_base
  say "Building the notebook image (a few minutes when its packages change)"
  build "$1" --layers --build-arg BASE_IMAGE=localhost/stand-in/base \
    --build-arg MICROMAMBA_IMAGE=localhost/stand-in/base --build-arg IBM_RUNTIME=false image
}

build_legacy() {
  build_base
  say "Building the stand-in for the 2021 notebook image"
  build "$1" --layers --build-arg BASE_IMAGE=localhost/stand-in/base hack/cluster/legacy-notebook
}

# build_operator TAG [SOURCES]
# This machine's Go and its caches stand in for the golang image, so only changed packages are compiled.
build_operator() {
  local goroot gocache gomodcache
  have go || die "Go is needed to build the operator image, and is not on PATH"
  goroot=$(go env GOROOT) gocache=$(go env GOCACHE) gomodcache=$(go env GOMODCACHE)
  mkdir -p "$gocache" "$gomodcache"
  build_base
  say "Building the operator image"
  build localhost/stand-in/golang --layers --build-arg "PROXY=$(go env GOPROXY)" --build-arg "FLAGS=$(go env GOFLAGS)" \
    --file "$STAND_INS/golang.Dockerfile" "$STAND_INS"
  build "$1" --build-arg GO_IMAGE=localhost/stand-in/golang --volume "$goroot:/usr/local/go:ro" \
    --volume "$gocache:/go/cache" --volume "$gomodcache:/go/pkg/mod" "${2:-.}"
}

build_released() {
  local sources
  sources=$(hack/released.sh)
  build_operator "$1" "$sources"
}

# load CACHED_NAME sends only the layers that the node lacks, since containerd is slow to take in a large one.
load() {
  local layout=$CACHE/buildah/export digest
  rm -rf "$layout"
  quietly builder push "$1" "oci:$layout:$1"
  for digest in $(node_ctr content list --quiet); do rm -f "$layout/blobs/${digest/://}"; done
  tar --create --directory "$layout" oci-layout index.json blobs | quietly node_ctr images import -
  rm -r "$layout"
}

# outdated CACHED_NAME filters a list of names down to the other versions of that image.
outdated() { awk -v current="$1" -v prefix="${1%:*}:" 'index($0, prefix) == 1 && $0 != current'; }

# build_and_load IMAGE CACHED_NAME
build_and_load() {
  local old
  private_dir "$CACHE/buildah"
  if ! is_built "$2"; then
    "build_$1" "$2"
    for old in $(builder images --format '{{.Name}}:{{.Tag}}' | outdated "$2"); do quietly builder rmi "$old"; done
  fi
  say "Loading the $1 image"
  load "$2"
  for old in $(node_ctr images list --quiet | outdated "$2"); do quietly node_ctr images delete "$old"; done
}

is_loaded() { [[ -n $(node_ctr images list --quiet "name==\"$1\"") ]]; }

# provide_image IMAGE makes the node's copy match the checkout.
provide_image() {
  local cached
  cached=$(cached_name "$1")
  is_loaded "$cached" || locked buildah build_and_load "$1" "$cached"
  tag_image "$cached" "$(image_name "$1")"
}

provide_images() {
  local image
  [[ $# -gt 0 ]] || set -- operator notebook
  for image in "$@"; do
    [[ $image =~ ^(operator|released|notebook|legacy|store)$ ]] || die "unknown image '$image'; choose from: operator released notebook legacy store"
  done
  for image in "$@"; do
    provide_image "$image"
    say "$(image_name "$image") is on the node"
  done
}

# tag_image SOURCE TARGET
tag_image() {
  # The kubelet expands a short name before it asks for it, and would not find this one.
  [[ $2 =~ ^(localhost|[^/]*[.:][^/]*)/.*:[^/]+$ ]] || die "'$2' needs a host and a tag, as in localhost/name:tag"
  is_loaded "$1" || die "the node has no image named '$1'"
  quietly node_ctr images tag --force "$1" "$2"
}
