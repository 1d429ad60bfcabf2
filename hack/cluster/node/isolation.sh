# shellcheck shell=bash
# Keeps the node's writes and traffic away from the machine.

# The node reports at least this many CPUs, so that requests can add up to more than a small machine has.
REPORTED_CPUS=16

isolate_node() {
  mount -t proc proc /proc
  hostname "$NODE_NAME"
  isolate_files
  isolate_kernel_settings
  overcommit_cpus
  create_network
  mount --make-rshared /
}

isolate_files() {
  local dir
  mount -t tmpfs -o mode=755 tmpfs /run
  mkdir /run/{cache,checkout}
  mount --bind "$CACHE" /run/cache
  mount --bind "$ROOT" /run/checkout
  for dir in /var/lib /var/log; do mount -t tmpfs -o mode=755 tmpfs "$dir"; done
  # Some CI systems keep their home under /var/lib.
  [[ -d $CACHE ]] || mount --bind -o X-mount.mkdir /run/cache "$CACHE"
  [[ -d $ROOT ]] || mount --bind -o X-mount.mkdir /run/checkout "$ROOT"
  umount /run/{cache,checkout}
  mkdir kubelet /var/lib/kubelet
  mount --bind kubelet /var/lib/kubelet
}

# The kubelet sets these for the whole machine, so it gets copies to write to.
isolate_kernel_settings() {
  local setting copy
  for setting in /proc/sys/{vm/{overcommit_memory,panic_on_oom},kernel/{panic,panic_on_oops,keys/root_max{keys,bytes}}}; do
    [[ -e $setting ]] || continue
    copy=$(mktemp -p /run)
    cat "$setting" >"$copy"
    mount --bind "$copy" "$setting"
  done
}

# The kubelet counts these directories. Containers mount their own /sys, and see the real CPUs.
overcommit_cpus() {
  local system=/sys/devices/system online cpu
  (($(nproc --all) < REPORTED_CPUS)) || return 0
  online=$(cat $system/cpu/online)
  [[ ! -d $system/node ]] || mount -t tmpfs tmpfs $system/node
  mount -t tmpfs tmpfs $system/cpu
  echo "$online" >$system/cpu/online
  for ((cpu = 0; cpu < REPORTED_CPUS; cpu++)); do mkdir $system/cpu/cpu$cpu; done
}

# The default route leads nowhere. It is there because a Service's address must be routable before it is rewritten.
create_network() {
  ip link set lo up
  ip link add node0 up type bridge
  ip address add "$NODE_IP/24" dev node0
  ip route add default dev node0
  echo 1 >/proc/sys/net/ipv4/ip_forward
}
