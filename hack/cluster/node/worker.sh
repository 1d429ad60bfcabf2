# shellcheck shell=bash
# containerd, the kubelet and kube-proxy. None may lower its OOM score, which needs CAP_SYS_RESOURCE.

start_containerd() {
  mkdir cni
  # Routed rather than bridged, so Services work between pods without the br_netfilter module.
  cat >cni/pods.conflist <<JSON
{
  "cniVersion": "1.0.0",
  "name": "pods",
  "plugins": [{"type": "ptp", "ipam": {"type": "host-local", "subnet": "$POD_CIDR", "routes": [{"dst": "0.0.0.0/0"}]}}]
}
JSON
  cat >containerd.toml <<TOML
version = 2
root = "$(readlink -e store)"
disabled_plugins = ["io.containerd.internal.v1.opt"]

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/pause:dev"
restrict_oom_score_adj = true
disable_apparmor = true
disable_hugetlb_controller = true
cni = {bin_dir = "$RUNTIME/usr/lib/cni", conf_dir = "$STATE/cni"}
TOML
  daemon containerd --config containerd.toml
}

start_kubelet() {
  cat >kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
cgroupDriver: cgroupfs
cgroupRoot: /$CGROUP
maxPods: 500
kubeAPIQPS: 200
kubeAPIBurst: 400
clusterDNS: [$NODE_IP]
clusterDomain: cluster.local
resolvConf: ""
volumePluginDir: /run/flex-volumes
tlsCertFile: pki/server.crt
tlsPrivateKeyFile: pki/server.key
authentication:
  anonymous: {enabled: false}
  x509: {clientCAFile: pki/ca.crt}
authorization: {mode: Webhook}
failSwapOn: false
oomScoreAdj: 0
# Makes the kubelet carry on when it may not raise its own limits.
featureGates: {KubeletInUserNamespace: true}
# The disk is the machine's, and an image that is collected cannot be pulled again.
imageGCHighThresholdPercent: 100
evictionHard: {nodefs.available: 0%, nodefs.inodesFree: 0%, imagefs.available: 0%}
YAML
  daemon kubelet --config "$STATE/kubelet.yaml" --kubeconfig pki/kubeconfig --node-ip "$NODE_IP"
}

start_kube_proxy() {
  # The zeros leave the machine's connection tracking settings alone.
  daemon kube-proxy --kubeconfig pki/kubeconfig --cluster-cidr "$POD_CIDR" --oom-score-adj 0 \
    --conntrack-max-per-core 0 --conntrack-tcp-timeout-established 0 --conntrack-tcp-timeout-close-wait 0
}
