# shellcheck shell=bash
# What the node needs from this machine.

# PACKAGE:PROGRAM. None of these starts a service.
APT_PACKAGES=(buildah:buildah mmdebstrap:mmdebstrap iptables:iptables conntrack:conntrack iproute2:ip socat:socat
  ipset:ipset openssl:openssl e2fsprogs:mkfs.ext4)

# Unpacked into the cache, not installed: Debian's containerd would start a service and displace Docker's.
RUNTIME_PACKAGES=(containerd runc containernetworking-plugins catatonit)

unsupported() {
  die "the local cluster cannot run here: $1.
See \"Use your own cluster\" in README.md, which works with kind or any other cluster."
}

check_host() {
  [[ $(uname -s) == Linux ]] || unsupported "it needs Linux, and this is $(uname -s)"
  [[ $EUID == 0 ]] || unsupported "it needs root"
  have apt-get || unsupported "it needs apt, as on Debian or Ubuntu"
  unshare --pid --fork --mount-proc --net --uts true 2>/dev/null ||
    unsupported "it cannot create namespaces, as in an unprivileged container"
  [[ -w /sys/fs/cgroup/cgroup.procs || -w /sys/fs/cgroup/memory/cgroup.procs ]] ||
    unsupported "/sys/fs/cgroup is not writable"
}

unpack_runtime() {
  local deb
  rm -rf "$RUNTIME"
  mkdir -p "$RUNTIME/debs"
  (cd "$RUNTIME/debs" && quietly apt-get download "${RUNTIME_PACKAGES[@]}")
  for deb in "$RUNTIME"/debs/*.deb; do dpkg-deb --extract "$deb" "$RUNTIME"; done
  rm -r "$RUNTIME/debs"
  touch "$RUNTIME/.complete"
}

install_apt_packages() {
  local entry missing=()
  for entry in "${APT_PACKAGES[@]}"; do
    have "${entry#*:}" || missing+=("${entry%:*}")
  done
  [[ ${#missing[@]} -gt 0 || ! -e $RUNTIME/.complete ]] || return 0

  [[ ${#missing[@]} == 0 ]] || say "Will install with apt: ${missing[*]}"
  [[ -e $RUNTIME/.complete ]] || say "Will unpack into $RUNTIME, without installing: ${RUNTIME_PACKAGES[*]}"
  apt-get update -qq >/dev/null 2>&1 || say "apt-get update failed for some sources; trying with the lists at hand"
  if [[ ${#missing[@]} -gt 0 ]]; then
    DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 quietly apt-get install --yes --no-install-recommends \
      --no-remove -o DPkg::Lock::Timeout=300 "${missing[@]}"
  fi
  [[ -e $RUNTIME/.complete ]] || unpack_runtime
}

install_prerequisites() {
  "$ROOT/hack/tools.sh" control-plane node kubectl coredns >/dev/null
  locked apt install_apt_packages
}
