package v1alpha1

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Mount is one more volume for the notebook and its workers.
//
// +kubebuilder:validation:XValidation:rule="[has(self.pvc), has(self.configMap), has(self.secret)].exists_one(given, given)",message="set exactly one of pvc, configMap and secret"
// +kubebuilder:validation:XValidation:rule="has(self.pvc) || !has(self.writable) || !self.writable",message="only a pvc can be writable"
type Mount struct {
	// Path is where the files appear, such as /data. JupyterLab's file browser shows a path under /home/jovyan.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:XValidation:rule="self.matches('^(/[^/:[:cntrl:]]+)+/?$') && !self.matches('/[.][.]?(/|$)')",message="write a full path with no colon and no . or .. in it, like /data or /home/jovyan/data"
	// +kubebuilder:validation:XValidation:rule="!self.matches('^/(home|home/jovyan|etc|run|(dev|proc|sys|etc/dask|run/qiskit-playground)(/.*)?)/?$')",message="the playground needs this path itself; choose another, like /data or /home/jovyan/data"
	Path string `json:"path"`
	// PVC names a PersistentVolumeClaim. It is never changed or deleted. Pods on several nodes need one that is ReadOnlyMany or ReadWriteMany.
	// +optional
	PVC DNSName `json:"pvc,omitempty"`
	// ConfigMap names a ConfigMap, whose keys become files.
	// +optional
	ConfigMap DNSName `json:"configMap,omitempty"`
	// Secret names a Secret, whose keys become files.
	// +optional
	Secret DNSName `json:"secret,omitempty"`
	// SubPath is the one folder, file or key of the volume to mount. The default is all of it.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:XValidation:rule="!self.matches('^/|(^|/)[.][.](/|$)')",message="write a path inside the volume, with no / in front and no .. in it"
	// +optional
	SubPath string `json:"subPath,omitempty"`
	// Writable lets the user change the files of a PersistentVolumeClaim.
	// +optional
	Writable bool `json:"writable,omitempty"`
}

// TrustedCA names certificate authorities to trust beside the public ones.
type TrustedCA struct {
	// ConfigMapName names a ConfigMap with certificates, in PEM or DER form, under any keys.
	ConfigMapName DNSName `json:"configMapName"`
}

// mountVolumePrefix starts the name of each volume that the chart renders for spec.mounts.
const mountVolumePrefix = "mount-"

// MountsClaim reports whether the spec has this claim among its mounts.
func (s *PlaygroundSpec) MountsClaim(name string) bool {
	return slices.ContainsFunc(s.Mounts, func(mount Mount) bool { return string(mount.PVC) == name })
}

// IsHomeClaim reports whether a volume of a notebook's pod is a claim, other than one of spec.mounts.
// It cannot go by the home volume's name, since the 2021 operator's pods have another.
func IsHomeClaim(volume corev1.Volume) bool {
	return volume.PersistentVolumeClaim != nil && !strings.HasPrefix(volume.Name, mountVolumePrefix)
}

// HasClaim reports whether a notebook's files outlive its pod.
func HasClaim(pod *corev1.PodSpec) bool { return ClaimOf(pod) != "" }

// ClaimOf names the claim that holds the home of a notebook's pod. It is empty if there is none.
func ClaimOf(pod *corev1.PodSpec) string {
	if i := slices.IndexFunc(pod.Volumes, IsHomeClaim); i >= 0 {
		return pod.Volumes[i].PersistentVolumeClaim.ClaimName
	}
	return ""
}
