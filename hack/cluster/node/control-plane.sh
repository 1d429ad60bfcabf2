# shellcheck shell=bash
# etcd, the API server, the controller manager and the scheduler.

start_control_plane() {
  local client=(--kubeconfig pki/kubeconfig --leader-elect=false --secure-port 0 --kube-api-qps 200 --kube-api-burst 400)

  # In memory: the cluster is never restarted, and etcd's syncs would queue behind image builds.
  ETCD_UNSUPPORTED_ARCH=$(dpkg --print-architecture) daemon etcd --data-dir /run/etcd \
    --listen-client-urls http://127.0.0.1:2379 --advertise-client-urls http://127.0.0.1:2379 \
    --listen-peer-urls http://127.0.0.1:2380

  daemon kube-apiserver --etcd-servers http://127.0.0.1:2379 \
    --advertise-address "$NODE_IP" --service-cluster-ip-range "$SERVICE_CIDR" \
    --tls-cert-file pki/server.crt --tls-private-key-file pki/server.key --client-ca-file pki/ca.crt \
    --authorization-mode RBAC --enable-admission-plugins OwnerReferencesPermissionEnforcement \
    --service-account-issuer https://kubernetes.default.svc \
    --service-account-key-file pki/service-accounts.key --service-account-signing-key-file pki/service-accounts.key \
    --kubelet-preferred-address-types InternalIP --kubelet-certificate-authority pki/ca.crt \
    --kubelet-client-certificate pki/admin.crt --kubelet-client-key pki/admin.key
  retry 150 kube get --raw /readyz

  daemon kube-controller-manager "${client[@]}" --root-ca-file pki/ca.crt \
    --service-account-private-key-file pki/service-accounts.key --flex-volume-plugin-dir /run/flex-volumes \
    --pvclaimbinder-sync-period 5s
  daemon kube-scheduler "${client[@]}"
}
