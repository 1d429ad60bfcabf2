package class

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Settings are what staff may set of a class, beside its roster. One that is nil stays as it is.
type Settings struct {
	TimeZone *string `json:"timeZone,omitempty"`
	Sharing  *bool   `json:"sharing,omitempty"`
}

// Configure returns the classroom as written.
func Configure(ctx context.Context, c client.Writer, classroom *v1alpha1.QiskitClassroom, settings Settings) (*v1alpha1.QiskitClassroom, error) {
	patch, err := json.Marshal(map[string]Settings{"spec": settings})
	if err != nil {
		return nil, err
	}
	written := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: classroom.Namespace, Name: classroom.Name}}
	return written, c.Patch(ctx, written, client.RawPatch(types.MergePatchType, patch))
}
