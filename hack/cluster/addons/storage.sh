# shellcheck shell=bash
# Two storage classes of volumes made beforehand. Each volume serves one claim and is never reused.
# They are `local` volumes because `hostPath` ones ignore fsGroup.

STANDARD_VOLUMES=200
TINY_VOLUMES=6

# storage_class NAME IS_DEFAULT
storage_class() {
  cat <<YAML
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: $1
  annotations: {storageclass.kubernetes.io/is-default-class: "$2"}
provisioner: kubernetes.io/no-provisioner
YAML
}

# persistent_volume CLASS NAME SIZE
persistent_volume() {
  cat <<YAML
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: $2}
spec:
  storageClassName: $1
  capacity: {storage: $3}
  accessModes: [ReadWriteOnce]
  local: {path: "$STATE/volumes/$2"}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [$NODE_NAME]}]
YAML
}

# ext4 where there are loop devices: unlike a full tmpfs, it refuses new directories too, as a real disk does.
mount_tiny_filesystem() {
  mkfs.ext4 -q -m 0 "$1.img" 64M >&2
  mount -o loop "$1.img" "$1" || mount -t tmpfs -o size=64M tmpfs "$1"
  chmod 775 "$1"
}

create_volumes() {
  local index
  storage_class standard true
  storage_class tiny false
  for ((index = 1; index <= STANDARD_VOLUMES; index++)); do
    install -d -m 775 "volumes/standard-$index"
    persistent_volume standard "standard-$index" 10Gi
  done
  for ((index = 1; index <= TINY_VOLUMES; index++)); do
    mkdir "volumes/tiny-$index"
    mount_tiny_filesystem "volumes/tiny-$index"
    persistent_volume tiny "tiny-$index" 64Mi
  done
}

create_volumes >storage.yaml
kube create --validate=false --filename storage.yaml >/dev/null
