// Package furnish fills a namespace that the operator has made for a student: a quota, the consoles' rights, and copies of what
// the class shares. It reads past the cache, and needs rights that are installed apart from the operator's own.
package furnish

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// PollInterval is how often a class is to be planned anew, since no watch tells of a change to what it shares.
	PollInterval = 30 * time.Second
	// repairInterval is the least time after which a namespace is gone over, though the plan is the same.
	repairInterval = 10 * time.Minute

	// consoleRole is the one role that the operator may bind.
	consoleRole = "qiskit-console-student-namespace"
	quotaName   = "qiskit-student"
)

// Furnisher remembers only what saves requests.
type Furnisher struct {
	live client.Client
	// shared holds each class's labelled objects for a moment, and furnished the digest that each namespace has, by UID.
	shared, furnished *cache.Expiring
}

// New takes a client that does not read from a cache.
func New(live client.Client) *Furnisher {
	return &Furnisher{live: live, shared: cache.NewExpiring(), furnished: cache.NewExpiring()}
}

// Has reports whether a namespace got this furniture lately.
func (f *Furnisher) Has(namespace *corev1.Namespace, furniture Furniture) bool {
	digest, _ := f.furnished.Get(namespace.UID)
	return digest == furniture.digest
}

// Furnish makes a namespace hold the furniture, and no copy that is not part of it.
func (f *Furnisher) Furnish(ctx context.Context, namespace *corev1.Namespace, furniture Furniture) error {
	named := func(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: namespace.Name, Name: name} }
	quota, binding := &corev1.ResourceQuota{ObjectMeta: named(quotaName)}, &rbacv1.RoleBinding{ObjectMeta: named(consoleRole)}
	err := errors.Join(
		f.ensure(ctx, quota, func() { quota.Spec.Hard = furniture.Quota.DeepCopy() }),
		f.ensure(ctx, binding, func() {
			binding.RoleRef, binding.Subjects = rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: consoleRole}, slices.Clone(furniture.Consoles)
		}),
		f.removeOutdatedCopies(ctx, namespace.Name, furniture),
	)
	for name, source := range furniture.Secrets {
		secret := &corev1.Secret{ObjectMeta: named(name)}
		err = errors.Join(err, f.ensureCopy(ctx, secret, furniture, func() { secret.Type, secret.Data = source.Type, maps.Clone(source.Data) }))
	}
	for name, source := range furniture.ConfigMaps {
		config := &corev1.ConfigMap{ObjectMeta: named(name)}
		err = errors.Join(err, f.ensureCopy(ctx, config, furniture, func() { config.Data, config.BinaryData = maps.Clone(source.Data), maps.Clone(source.BinaryData) }))
	}
	if err != nil {
		return fmt.Errorf("setting up the namespace %q: %w", namespace.Name, err)
	}
	f.furnished.Set(namespace.UID, furniture.digest, wait.Jitter(repairInterval, 1))
	return nil
}

func (f *Furnisher) ensure(ctx context.Context, object client.Object, fill func()) error {
	_, err := controllerutil.CreateOrUpdate(ctx, f.live, object, func() error {
		fill()
		return nil
	})
	return err
}

// ensureCopy leaves alone an object of that name which is no copy, such as a student's own.
func (f *Furnisher) ensureCopy(ctx context.Context, object client.Object, furniture Furniture, fill func()) error {
	return f.ensure(ctx, object, func() {
		if object.GetUID() == "" {
			object.SetLabels(map[string]string{v1alpha1.LabelCopyForClass: furniture.Class})
		}
		if object.GetLabels()[v1alpha1.LabelCopyForClass] == furniture.Class {
			fill()
		}
	})
}

// removeOutdatedCopies includes a Secret whose source has got another type, which no update can change.
func (f *Furnisher) removeOutdatedCopies(ctx context.Context, namespace string, furniture Furniture) error {
	copies, err := f.list(ctx, namespace, v1alpha1.LabelCopyForClass, furniture.Class)
	for _, secret := range copies.secrets.Items {
		if furniture.Secrets[secret.Name].Type != secret.Type {
			err = errors.Join(err, client.IgnoreNotFound(f.live.Delete(ctx, &secret)))
		}
	}
	for _, config := range copies.configMaps.Items {
		if _, isWanted := furniture.ConfigMaps[config.Name]; !isWanted {
			err = errors.Join(err, client.IgnoreNotFound(f.live.Delete(ctx, &config)))
		}
	}
	return err
}

type labelled struct {
	secrets    corev1.SecretList
	configMaps corev1.ConfigMapList
}

func (f *Furnisher) list(ctx context.Context, namespace, label, value string) (found labelled, _ error) {
	options := []client.ListOption{client.InNamespace(namespace), client.MatchingLabels{label: value}}
	err := errors.Join(f.live.List(ctx, &found.secrets, options...), f.live.List(ctx, &found.configMaps, options...))
	return found, err
}
