package plugin

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/kept"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
)

func (a *app) listKept(ctx context.Context, s *session, where scope, matching labels.Selector, format *output) error {
	claims, err := kept.List(ctx, s, string(where), matching)
	switch {
	case err != nil:
		return err
	case format.isData():
		var list corev1.PersistentVolumeClaimList
		for _, claim := range claims {
			claim.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("PersistentVolumeClaim"))
			list.Items = append(list.Items, claim.PersistentVolumeClaim)
		}
		return a.print(s, format, &list)
	case len(claims) == 0:
		a.say("Found no kept claim in %s.", where)
	case format.format == "name":
		for _, claim := range claims {
			a.result("%s", claim.Playground())
		}
	default:
		return a.printTable(where.trim(keptRows(claims)))
	}
	return nil
}

func keptRows(claims []kept.Claim) [][]any {
	rows := [][]any{{"NAMESPACE", "NAME", "CLAIM", "OWNER", "CLASS", "SIZE", "AGE"}}
	for _, claim := range claims {
		student := v1alpha1.StudentOf(&claim)
		owner := student.ID
		if claim.Owner.Email != "" {
			owner = mailbox(claim.Owner.Name, claim.Owner.Email)
		}
		size := claim.Status.Capacity.Storage()
		if size.IsZero() {
			size = claim.Spec.Resources.Requests.Storage()
		}
		rows = append(rows, []any{claim.Namespace, claim.Playground(), claim.Name, owner, student.Classroom.Name, size, ago(claim.CreationTimestamp.Time)})
	}
	return rows
}

// mountKept reads the claim that name stands for, where it names no playground. notFound is the error that said so.
func (s *session) mountKept(ctx context.Context, name, image string, notFound error) (*mount.Mount, error) {
	claim, err := kept.Find(ctx, s.Cluster, s.key(name))
	if claim == nil {
		return nil, cmp.Or(err, fmt.Errorf("%w, and `kubectl qiskit list --kept` the claims that have none", notFound))
	}
	return s.mounter().Kept(ctx, claim, image)
}
