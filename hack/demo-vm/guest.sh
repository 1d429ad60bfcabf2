#!/usr/bin/env bash
# What the virtual machine of hack/demo-vm.sh runs once it has booted.
set -euo pipefail
grep -qF systemd.run=/checkout/ /proc/cmdline || { echo "guest.sh: only the virtual machine of 'make demo-vm' runs this" >&2; exit 2; }
exec >/dev/ttyS0 2>&1

export HOME=/root PATH=/usr/local/go/bin:/root/.local/bin:$PATH
cd /checkout
source hack/lib/common.sh

show_node_logs() { tail -n 15 "$CACHE"/clusters/*/log/* || true; }

plain_sudo_says_what_to_do() {
  local output
  if output=$(sudo make demo 2>&1); then die "'sudo make demo' found Go and micromamba"; fi
  echo "$output"
  [[ $output == *'sudo env "PATH='* ]] || die "'sudo make demo' did not say what to do"
}

kube() { "$(hack/tools.sh kubectl)/kubectl" --kubeconfig "$(hack/cluster.sh kubeconfig)" "$@"; }

# The kubelet sets memory.oom.group, so without the image's memory guard the whole container would end.
only_the_greedy_process_is_killed() {
  local pod step status
  pod=$(kube get pods --selector app=qiskit --output name)
  [[ $(kube exec "$pod" -- cat /sys/fs/cgroup/memory.oom.group) == 1 ]] || die "the kubelet does not kill a container as a whole"
  for step in 1 256; do
    status=0
    kube exec "$pod" -- python -c "hoard = [b'x' * ($step << 20) for _ in range(4096 // $step)]" || status=$?
    ((status == 137)) || die "taking memory in steps of $step MiB ended with status $status"
  done
  kube logs "$pod" | grep 'Out of memory: .* the program python was ended' || die "the user was not told that it was memory"
  [[ $(kube get "$pod" --output 'jsonpath={.status.containerStatuses[0].restartCount}') == 0 ]] || die "Jupyter was killed too"
  kube exec "$pod" -- grep -x 'oom_kill 0' /sys/fs/cgroup/memory.events || die "Linux was quicker than the guard"
}

demo_gives_bell_counts() {
  sudo env "PATH=$PATH" "QISKIT_TIMEOUT_FACTOR=$TIMEOUT_FACTOR" make demo | tee /tmp/demo
  grep -qE "^Counts: \{'00': [0-9]+, '11': [0-9]+\}" /tmp/demo || die "the demo printed no Bell counts"
  [[ ! -e /sys/fs/cgroup/init ]] || die "processes were moved out of the machine's real root cgroup"
  only_the_greedy_process_is_killed
  sudo make demo-down
  [[ ! -e /sys/fs/cgroup/qiskit-demo ]] || die "the demo left its cgroup behind"
}

# As a container engine does it: process 1 joins a new cgroup, which becomes the root of its cgroup namespace.
cluster_runs_in_a_privileged_container() {
  echo +cpu +cpuset +memory +pids >/sys/fs/cgroup/cgroup.subtree_control
  mkdir /sys/fs/cgroup/container
  unshare --pid --fork --mount-proc sh -ec 'echo 1 >/sys/fs/cgroup/container/cgroup.procs; exec unshare --cgroup hack/demo-vm/container.sh'
}

[[ $(stat --file-system --format %T /sys/fs/cgroup) == cgroup2fs ]] || die "this machine does not have cgroup v2"
say "Debian $(</etc/debian_version), Linux $(uname -r), cgroup v2"
# sudo looks the machine up by its name.
echo "127.0.0.1 $HOSTNAME" >>/etc/hosts
# The store was copied from a running cluster.
rm "$CACHE/stores/0/in-use"
trap show_node_logs EXIT
for check in plain_sudo_says_what_to_do demo_gives_bell_counts cluster_runs_in_a_privileged_container; do
  say "Checking $check"
  "$check"
  say "Passed $check"
done
trap - EXIT
echo passed >/dev/ttyS1
