// Package mount reaches the files of a playground or a claim, whether or not a notebook is running.
//
// A claim is reached through a pod of its own, so nothing that stops or replaces
// the notebook, such as the idle stop, can cut a transfer. The notebook's pod
// serves for files that no other can mount, and for callers that ask for it.
package mount

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/placement"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// examplesPath is where our notebook image keeps the starter notebooks.
const examplesPath = "/usr/local/share/qiskit-playground/examples"

// Mounter mounts homes.
type Mounter struct {
	*kube.Cluster
	// Timeout bounds the wait for a pod; 0 is no bound.
	Timeout time.Duration
	// Say tells the user of a stage.
	Say func(format string, args ...any)
}

// Access says whether a home may be changed.
type Access bool

// The kinds of Access.
const (
	ReadOnly  Access = false
	ReadWrite Access = true
)

// Mount is a home that can be used until Close.
type Mount struct {
	home.Home
	// Close removes whatever was made to reach the home. It works after an interrupt too.
	Close func()
}

// Playground mounts a playground's home. One without a claim must be running.
func (m *Mounter) Playground(ctx context.Context, playground *v1alpha1.QiskitPlayground, access Access) (*Mount, error) {
	mount, err := m.reach(ctx, playground, access)
	if err != nil {
		return nil, err
	}
	mount.Content = contentFolder(playground)
	// A backup of a claim keeps the files that a mount hides, but a restore must add none.
	if access == ReadWrite {
		mount.Mounts = append(mount.Mounts, OtherVolumes(playground)...)
	}
	return mount, nil
}

// OtherVolumes are the paths, from the home, at which a playground's spec mounts something else.
func OtherVolumes(playground *v1alpha1.QiskitPlayground) (paths []string) {
	for _, other := range playground.Spec.Mounts {
		if inner, found := inHome(other.Path); found {
			paths = append(paths, inner)
		}
	}
	return paths
}

// contentFolder is where in the home the course content is cloned, if there is any.
func contentFolder(playground *v1alpha1.QiskitPlayground) string {
	content := playground.Spec.Content
	if content == nil {
		return ""
	}
	return cmp.Or(content.Path, strings.TrimSuffix(path.Base(content.Repository), ".git"))
}

// reach chooses between the notebook's pod and a new one.
func (m *Mounter) reach(ctx context.Context, playground *v1alpha1.QiskitPlayground, access Access) (*Mount, error) {
	pod, err := m.Pod(ctx, playground)
	if err != nil {
		return nil, err
	}
	running := pod != nil && pod.Status.Phase == corev1.PodRunning
	if playground.ClaimName() == "" {
		if !running {
			return nil, fmt.Errorf("the playground %q has no claim, so it has a home only while it runs; start it first", playground.Name)
		}
		return m.inNotebook(pod), nil
	}
	claim := &corev1.PersistentVolumeClaim{}
	err = m.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.ClaimName()}, claim)
	deleted := apierrors.IsNotFound(err) || claim.DeletionTimestamp != nil
	switch {
	// A pod has no claim if it started before its playground was given storage.
	case running && access == ReadOnly && (deleted || !v1alpha1.HasClaim(&pod.Spec)):
		m.Say("Only the pod %q has the files, so they are read through it. Do not stop it meanwhile.", pod.Name)
		return m.inNotebook(pod), nil
	case err != nil:
		return nil, fmt.Errorf("reading the claim of the playground %q: %w", playground.Name, err)
	case deleted && running:
		return nil, fmt.Errorf("the claim %q is being deleted, and its files will go when the pod %q ends; save them with `kubectl qiskit backup`, and restore into another playground", claim.Name, pod.Name)
	case deleted:
		return nil, errDeleted(claim)
	default:
		return m.beside(ctx, playground, claim, pod, access)
	}
}

func errDeleted(claim *corev1.PersistentVolumeClaim) error {
	return fmt.Errorf("the claim %q is being deleted, so no pod can mount it; ask an administrator whether its volume %q is retained", claim.Name, claim.Spec.VolumeName)
}

// beside mounts the playground's claim, which its pod, unless that is nil, has mounted too.
func (m *Mounter) beside(ctx context.Context, playground *v1alpha1.QiskitPlayground, claim *corev1.PersistentVolumeClaim, pod *corev1.Pod, access Access) (*Mount, error) {
	like, err := m.Template(ctx, playground)
	if err != nil {
		return nil, err
	}
	if pod != nil && slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteOncePod) {
		return nil, fmt.Errorf("the claim %q serves only one pod at a time; run `kubectl qiskit stop %s` first", claim.Name, kubectl.Args(playground))
	}
	if pod != nil && pod.Spec.NodeName != "" {
		like.Affinity = placement.OnNode(pod.Spec.NodeName)
	}
	return m.Claim(ctx, client.ObjectKeyFromObject(claim), like, access)
}

// Template is the notebook's pod as the operator rendered it, which says what image and user can read the home.
func (m *Mounter) Template(ctx context.Context, playground *v1alpha1.QiskitPlayground) (corev1.PodSpec, error) {
	deployment := &appsv1.Deployment{}
	found, err := m.Find(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.DeploymentName()}, deployment)
	if err == nil && !found {
		err = fmt.Errorf("the playground %q has no Deployment yet. %s", playground.Name, playground.Readiness().Message)
	}
	return deployment.Spec.Template.Spec, err
}
