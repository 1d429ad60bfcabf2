package v1alpha1

import (
	"fmt"

	"k8s.io/utils/ptr"
)

// The kinds of object that a spec can name.
const (
	KindSecret    = "Secret"
	KindConfigMap = "ConfigMap"
	KindClaim     = "PersistentVolumeClaim"
)

// Reference is an object that a spec names in its own namespace, other than the home's claim.
//
// +kubebuilder:object:generate=false
type Reference struct {
	Kind, Name string
	// Field is where the spec names it.
	Field string
	// Required is set if the pod cannot start without it.
	Required bool
}

func (r Reference) String() string { return fmt.Sprintf("%s %q", r.Kind, r.Name) }

// VolumeReferences are the objects that the pod mounts. Without one of them it waits, and only an event says why.
func (s *PlaygroundSpec) VolumeReferences() []Reference {
	var found references
	for _, mount := range s.Mounts {
		found.add(KindClaim, string(mount.PVC), "mounts", true)
		found.add(KindConfigMap, string(mount.ConfigMap), "mounts", true)
		found.add(KindSecret, string(mount.Secret), "mounts", true)
	}
	found.add(KindConfigMap, string(ptr.Deref(s.TrustedCA, TrustedCA{}).ConfigMapName), "trustedCA", true)
	return found
}

// References are all the objects that the spec names. One may be there more than once.
func (s *PlaygroundSpec) References() []Reference {
	found := references(s.VolumeReferences())
	found.add(KindSecret, s.Auth.ExistingSecret, "auth.existingSecret", true)
	found.add(KindSecret, string(s.Expose.TLSSecret), "expose.tlsSecret", false)
	found.add(KindSecret, string(ptr.Deref(s.IBMQuantum, IBMQuantum{}).SecretName), "ibmQuantum", true)
	found.add(KindSecret, string(ptr.Deref(s.Content, Content{}).SecretName), "content.secretName", false)
	found.add(KindSecret, string(ptr.Deref(s.Backup, Backup{}).SecretName), "backup.secretName", false)
	for _, secret := range s.ImagePullSecrets {
		found.add(KindSecret, secret.Name, "imagePullSecrets", false)
	}
	for _, variable := range s.Env {
		from := ptr.Deref(variable.ValueFrom, EnvSource{})
		if key := from.SecretKeyRef; key != nil {
			found.add(KindSecret, key.Name, "env", !ptr.Deref(key.Optional, false))
		}
		if key := from.ConfigMapKeyRef; key != nil {
			found.add(KindConfigMap, key.Name, "env", !ptr.Deref(key.Optional, false))
		}
	}
	return found
}

// +kubebuilder:object:generate=false
type references []Reference

func (r *references) add(kind, name, field string, required bool) {
	if name != "" {
		*r = append(*r, Reference{Kind: kind, Name: name, Field: field, Required: required})
	}
}
