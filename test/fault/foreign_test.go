//go:build fault

package fault

import (
	"context"

	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// blockedNames each meet one of the foreign objects.
var blockedNames = []string{"taken-release", "taken-service", "taken-route", "taken-claim", "taken-token"}

// plantForeignObjects makes objects that have a playground's names or labels, and are someone else's.
func plantForeignObjects(ns *harness.Namespace) []client.Object {
	record := &corev1.Secret{ObjectMeta: ns.Meta("sh.helm.release.v1.taken-release.v1"), Type: "helm.sh/release.v1"}
	record.Labels = map[string]string{"owner": "helm", "name": "taken-release", "version": "1", "status": "deployed"}
	ports := corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 5432}}}
	lookalike := &corev1.Service{ObjectMeta: ns.Meta("user-2-external"), Spec: ports}
	lookalike.Labels = map[string]string{v1alpha1.LabelName: v1alpha1.AppName, v1alpha1.LabelInstance: "user-2", v1alpha1.LabelPlayground: "user-2"}
	foreign := []client.Object{
		record,
		lookalike,
		&corev1.Service{ObjectMeta: ns.Meta("taken-service-service"), Spec: *ports.DeepCopy()},
		&routev1.Route{ObjectMeta: ns.Meta("taken-route-route"), Spec: routev1.RouteSpec{To: routev1.RouteTargetReference{Kind: "Service", Name: "theirs"}}},
		&corev1.Secret{ObjectMeta: ns.Meta("taken-token-token")},
		&corev1.PersistentVolumeClaim{ObjectMeta: ns.Meta("taken-claim-home"), Spec: corev1.PersistentVolumeClaimSpec{
			AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
			Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
		}},
	}
	ns.Create(foreign...)
	return foreign
}

func checkUntouched(ns *harness.Namespace, foreign []client.Object) {
	ns.T.Helper()
	for _, object := range foreign {
		version := object.GetResourceVersion()
		require.NoError(ns.T, ns.Client.Get(context.Background(), client.ObjectKeyFromObject(object), object))
		require.Equal(ns.T, version, object.GetResourceVersion(), "%s was changed", object.GetName())
	}
}
