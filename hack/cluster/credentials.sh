# shellcheck shell=bash
# A cluster's certificates. One administrator identity serves the user and every component.

# issue_certificate NAME SUBJECT OPENSSL_ARGUMENT...
issue_certificate() {
  quietly openssl req -config /dev/null -x509 -days 365 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 \
    -keyout "$STATE/pki/$1.key" -out "$STATE/pki/$1.crt" -subj "$2" "${@:3}"
}

create_credentials() {
  local signed=(-CA "$STATE/pki/ca.crt" -CAkey "$STATE/pki/ca.key")
  local names=IP:127.0.0.1,IP:$NODE_IP,IP:$API_SERVICE_IP,DNS:kubernetes.default.svc,DNS:kubernetes.default.svc.cluster.local
  private_dir "$STATE/pki"
  issue_certificate ca "/CN=qiskit-$CLUSTER" -addext basicConstraints=critical,CA:TRUE -addext keyUsage=keyCertSign
  issue_certificate server /CN=server "${signed[@]}" -addext extendedKeyUsage=serverAuth -addext "subjectAltName=$names"
  issue_certificate admin /O=system:masters/CN=admin "${signed[@]}" -addext extendedKeyUsage=clientAuth
  quietly openssl genrsa -out "$STATE/pki/service-accounts.key" 2048
}

# write_kubeconfig FILE ADDRESS
write_kubeconfig() {
  install -m 600 /dev/stdin "$1" <<YAML
apiVersion: v1
kind: Config
current-context: qiskit-$CLUSTER
contexts:
- name: qiskit-$CLUSTER
  context: {cluster: qiskit-$CLUSTER, user: qiskit-$CLUSTER}
clusters:
- name: qiskit-$CLUSTER
  cluster:
    server: https://$2
    certificate-authority-data: $(base64 -w0 "$STATE/pki/ca.crt")
users:
- name: qiskit-$CLUSTER
  user:
    client-certificate-data: $(base64 -w0 "$STATE/pki/admin.crt")
    client-key-data: $(base64 -w0 "$STATE/pki/admin.key")
YAML
}
