package timetable

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// TestTwoWeeksAcrossAChangeOfTheClocks follows the controller's own timers, on a clock that the test moves.
func TestTwoWeeksAcrossAChangeOfTheClocks(t *testing.T) {
	const students = 7
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: "school", Name: "phys"}}
	require.NoError(t, yaml.UnmarshalStrict([]byte(`{timeZone: Europe/Zurich, timetable: [{days: [Tue], at: "10:00", for: 2m}]}`), &classroom.Spec))
	objects := []client.Object{classroom}
	for i := range students {
		ref := classroom.StudentRef(fmt.Sprint("s", i))
		classroom.Spec.Students = append(classroom.Spec.Students, v1alpha1.Student{ID: ref.ID})
		objects = append(objects, &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{
			Namespace: "school", Name: ref.PlaygroundName(), Labels: ref.Labels(), Annotations: map[string]string{v1alpha1.AnnotationStopped: v1alpha1.StoppedNew},
		}})
	}
	now, starts := time.Date(2027, 3, 23, 8, 0, 0, 0, time.UTC), map[string]int{}
	// Each playground is stopped again at once, so any second start for one lesson would show.
	cluster := fake.NewClientBuilder().WithScheme(harness.Scheme()).WithObjects(objects...).WithInterceptorFuncs(interceptor.Funcs{
		Patch: func(ctx context.Context, c client.WithWatch, object client.Object, patch client.Patch, _ ...client.PatchOption) error {
			starts[now.Format("Jan 2 15:04:05")]++
			require.NoError(t, c.Patch(ctx, object, patch))
			require.NotContains(t, object.GetAnnotations(), v1alpha1.AnnotationStopped)
			object.GetAnnotations()[v1alpha1.AnnotationStopped] = v1alpha1.StoppedByStaff
			return c.Update(ctx, object)
		},
	}).Build()
	for end := now.AddDate(0, 0, 8); now.Before(end); {
		restarted := &starter{client: cluster, now: func() time.Time { return now }}
		result, err := restarted.Reconcile(t.Context(), reconcile.Request{NamespacedName: client.ObjectKeyFromObject(classroom)})
		require.NoError(t, err)
		require.Positive(t, result.RequeueAfter)
		now = now.Add(result.RequeueAfter)
	}
	assert.Equal(t, map[string]int{
		"Mar 23 08:54:56": 2, "Mar 23 08:54:57": 2, "Mar 23 08:54:58": 2, "Mar 23 08:54:59": 1,
		"Mar 30 07:54:56": 2, "Mar 30 07:54:57": 2, "Mar 30 07:54:58": 2, "Mar 30 07:54:59": 1,
	}, starts)
}
