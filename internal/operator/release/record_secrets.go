package release

import (
	"context"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// recordSecrets marks the records that it writes as the playground's, and
// refuses to list a release that has any other. Helm's driver passes no
// context, so it uses the pass's.
type recordSecrets struct {
	corev1client.SecretInterface
	ctx        context.Context
	playground *v1alpha1.QiskitPlayground
	// firstPass is set if the playground came without the finalizer, which is added before anything is installed.
	firstPass bool
	listed    []corev1.Secret
}

func (s *recordSecrets) List(_ context.Context, options metav1.ListOptions) (*corev1.SecretList, error) {
	list, err := s.listCurrent(options)
	if err != nil {
		return nil, err
	}
	for i := range list.Items {
		if !s.playground.Owns(&list.Items[i]) {
			return nil, &ConflictError{Kind: "Helm release", Name: s.playground.Name}
		}
	}
	s.listed = list.Items
	return list, nil
}

// listCurrent asks the API server's cache first. With an older Kubernetes or
// etcd, a consistent list reads and decodes every Secret in the namespace.
func (s *recordSecrets) listCurrent(options metav1.ListOptions) (*corev1.SecretList, error) {
	cached := options
	cached.ResourceVersion = "0"
	list, err := s.SecretInterface.List(s.ctx, cached)
	if err != nil {
		return nil, err
	}
	if current, err := s.isCurrent(list.Items); current || err != nil {
		return list, err
	}
	return s.SecretInterface.List(s.ctx, options)
}

// isCurrent checks, live, that the newest of the records is unchanged and has
// no successor. Every Helm action ends by writing or deleting its newest record.
func (s *recordSecrets) isCurrent(records []corev1.Secret) (bool, error) {
	if len(records) == 0 && s.firstPass {
		return true, nil
	}
	var newest corev1.Secret
	for _, record := range records {
		if versionOf(&record) > versionOf(&newest) {
			newest = record
		}
	}
	if newest.Name != "" {
		live, err := s.Get(s.ctx, newest.Name, metav1.GetOptions{})
		if err != nil || live.ResourceVersion != newest.ResourceVersion {
			return false, client.IgnoreNotFound(err)
		}
	}
	_, err := s.Get(s.ctx, recordName(s.playground.Name, versionOf(&newest)+1), metav1.GetOptions{})
	return apierrors.IsNotFound(err), client.IgnoreNotFound(err)
}

func (s *recordSecrets) Create(_ context.Context, secret *corev1.Secret, options metav1.CreateOptions) (*corev1.Secret, error) {
	return s.SecretInterface.Create(s.ctx, s.marked(secret), options)
}

func (s *recordSecrets) Update(_ context.Context, secret *corev1.Secret, options metav1.UpdateOptions) (*corev1.Secret, error) {
	return s.SecretInterface.Update(s.ctx, s.marked(secret), options)
}

func (s *recordSecrets) remove(name string) error {
	return client.IgnoreNotFound(s.Delete(s.ctx, name, metav1.DeleteOptions{}))
}

func (s *recordSecrets) marked(secret *corev1.Secret) *corev1.Secret {
	secret.Labels = labels.Merge(secret.Labels, labels.Set{v1alpha1.LabelPlayground: s.playground.Name})
	secret.OwnerReferences = []metav1.OwnerReference{s.playground.OwnerReference()}
	return secret
}

// recordName is Helm's name for the Secret of a revision.
func recordName(release string, version int) string {
	return "sh.helm.release.v1." + release + ".v" + strconv.Itoa(version)
}

// versionOf is zero for a Secret whose label is missing or damaged.
func versionOf(record *corev1.Secret) int {
	version, _ := strconv.Atoi(record.Labels["version"])
	return version
}
