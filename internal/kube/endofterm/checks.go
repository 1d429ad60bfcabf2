package endofterm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// Store is the bucket that a class is archived to.
type Store struct {
	SecretName string
	// IsBuiltIn marks the one that runs in the cluster, and so does not outlast it.
	IsBuiltIn bool
}

// Check changes nothing. It fails unless the class has a store, and the user has every right that the steps to come need.
func (a *Archiver) Check(ctx context.Context) (Store, error) {
	if err := a.CheckAPI(); err != nil {
		return Store{}, err
	}
	if a.Classroom.DeletionTimestamp != nil {
		return Store{}, fmt.Errorf("the class %q is being deleted; once it is gone, create an empty class of that name, and archive that", a.Classroom.Name)
	}
	for _, problem := range a.Classroom.Status.Problems {
		if problem.Reason == v1alpha1.ReasonRelabelRequired {
			return Store{}, fmt.Errorf("the class does not find its students' homes. %s", problem.Message)
		}
	}
	if err := a.checkRights(ctx, slices.Concat(a.rightsBesideClass(), a.rightsBesideHomes()), []string{a.Classroom.Namespace}); err != nil {
		return Store{}, err
	}
	record, err := a.homeRecord(ctx)
	if err != nil {
		return Store{}, err
	}
	if err := a.checkRights(ctx, a.rightsBesideHomes(), a.namespaces(record)[1:]); err != nil {
		return Store{}, err
	}
	if a.Purges {
		if err := a.checkNamespaceRights(ctx); err != nil {
			return Store{}, err
		}
	}
	return a.findStore(ctx)
}

func (a *Archiver) findStore(ctx context.Context) (Store, error) {
	consoles, err := class.FindConsoles(ctx, a, a.Classroom.Namespace)
	if err != nil {
		return Store{}, err
	}
	name := string(class.StoreOf(a.Classroom, consoles))
	if name == "" {
		return Store{}, fmt.Errorf("the class %q has no store; name a bucket's Secret in spec.store.secretName with `kubectl edit qc %s`, or set store.enabled in the console's chart",
			a.Classroom.Name, kubectl.Args(a.Classroom))
	}
	secret := &corev1.Secret{}
	if err := a.Get(ctx, client.ObjectKey{Namespace: a.Classroom.Namespace, Name: name}, secret); err != nil {
		return Store{}, fmt.Errorf("reading the Secret of the class's store: %w", err)
	}
	return Store{SecretName: name, IsBuiltIn: secret.Labels[v1alpha1.LabelName] == v1alpha1.StoreAppName}, nil
}

type right struct{ verb, group, resource string }

func rightsTo(group, resource string, verbs ...string) (rights []right) {
	for _, verb := range verbs {
		rights = append(rights, right{verb, group, resource})
	}
	return rights
}

func (a *Archiver) rightsBesideClass() []right {
	rights := slices.Concat(rightsTo(v1alpha1.GroupVersion.Group, "qiskitclassrooms", "patch"), rightsTo("", "secrets", "get", "create", "patch", "delete"), rightsTo("", "configmaps", "list"))
	if a.Purges {
		rights = slices.Concat(rights, rightsTo("", "configmaps", "delete"), rightsTo("", "secrets", "list"), rightsTo(v1alpha1.GroupVersion.Group, "qiskitassignments", "list", "delete"))
	}
	return rights
}

func (a *Archiver) rightsBesideHomes() []right {
	ours := v1alpha1.GroupVersion.Group
	rights := slices.Concat(rightsTo(ours, "qiskittransfers", "create", "get", "delete"), rightsTo(ours, "qiskitplaygrounds", "get", "list"),
		rightsTo("", "persistentvolumeclaims", "get", "list", "patch"), rightsTo("", "secrets", "list"), rightsTo("", "pods", "list"))
	if a.Purges {
		rights = slices.Concat(rights, rightsTo("", "persistentvolumeclaims", "delete"), rightsTo("", "secrets", "delete"), rightsTo("apps", "deployments", "list"))
	}
	return rights
}

// checkRights asks about single namespaces only for the rights that the user does not have in all, since a class may have thousands.
func (a *Archiver) checkRights(ctx context.Context, rights []right, namespaces []string) error {
	if len(namespaces) == 0 {
		return nil
	}
	rights, err := a.lacking(ctx, rights, "")
	if err != nil {
		return err
	}
	for _, namespace := range namespaces {
		lacking, err := a.lacking(ctx, rights, namespace)
		if err != nil {
			return err
		}
		var words []string
		for _, right := range lacking {
			words = append(words, right.verb+" "+right.resource)
		}
		if len(words) > 0 {
			return fmt.Errorf("in the namespace %q you may not %s; ask for the role edit there, or have an administrator run this", namespace, strings.Join(words, ", "))
		}
	}
	return nil
}

func (a *Archiver) lacking(ctx context.Context, rights []right, namespace string) (lacking []right, _ error) {
	for _, right := range rights {
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
			ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: right.verb, Group: right.group, Resource: right.resource},
		}}
		if err := a.Create(ctx, review); err != nil {
			return nil, fmt.Errorf("asking the cluster for your rights: %w", err)
		}
		if !review.Status.Allowed && !slices.Contains(lacking, right) {
			lacking = append(lacking, right)
		}
	}
	return lacking, nil
}
