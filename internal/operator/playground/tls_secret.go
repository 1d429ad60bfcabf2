package playground

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// tlsLookupAge is how long all playgrounds share an answer about a Secret, and so how often a missing one is looked for.
const tlsLookupAge = 10 * time.Second

// secretFinder finds out whether users' Secrets exist. The cache does not hold those, and a whole class may name one.
type secretFinder struct {
	live    client.Reader
	answers *cache.Expiring
	lookups singleflight.Group
}

func (f *secretFinder) exists(ctx context.Context, key client.ObjectKey) (bool, error) {
	answer, err, _ := f.lookups.Do(key.String(), func() (any, error) {
		if known, ok := f.answers.Get(key); ok {
			return known, nil
		}
		secret := &metav1.PartialObjectMetadata{}
		secret.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Secret"))
		err := f.live.Get(ctx, key, secret)
		if client.IgnoreNotFound(err) != nil {
			return false, err
		}
		f.answers.Set(key, err == nil, tlsLookupAge)
		return err == nil, nil
	})
	found, _ := answer.(bool)
	return found, err
}

// tlsCheck is what is known of the Secret that a playground's Ingress names.
type tlsCheck struct {
	name string
	// found lasts until the next pass. Neither it nor missing is set until a lookup has answered.
	found, missing bool
}

// checkTLSSecret goes by the Ingress, which a cluster with Routes does not get. It returns when to look again, or zero.
func (r *Reconciler) checkTLSSecret(ctx context.Context, seen *observed, check *tlsCheck) (*problem, time.Time) {
	if seen.ingress == nil || len(seen.ingress.Spec.TLS) == 0 || seen.ingress.Spec.TLS[0].SecretName == "" {
		return nil, time.Time{}
	}
	if name := seen.ingress.Spec.TLS[0].SecretName; name != check.name {
		*check = tlsCheck{name: name}
	}
	if !check.found {
		if found, err := r.secrets.exists(ctx, client.ObjectKey{Namespace: seen.ingress.Namespace, Name: check.name}); err != nil {
			log.FromContext(ctx).Error(err, "Cannot look for the TLS Secret yet", "secret", check.name)
		} else {
			check.found, check.missing = found, !found
		}
	}
	switch again := time.Now().Add(tlsLookupAge); {
	case check.found:
		return nil, time.Time{}
	case check.missing:
		return problemf(v1alpha1.ReasonTLSSecretNotFound,
			"There is no Secret %q in the namespace %q, so browsers get the wrong certificate, or none. Create it, or correct expose.tlsSecret.", check.name, seen.ingress.Namespace), again
	default:
		return nil, again
	}
}
