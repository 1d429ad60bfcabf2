//go:build fault

package fault

import (
	"context"
	"fmt"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// takeWaitingUpdates restarts a playground whose status advises that, where the update is meant to wait: a student's
// template, and an edit that a failing release kept back at a start. Any other update that waits fails the round.
func takeWaitingUpdates(c *assert.CollectT, ns *harness.Namespace) {
	objects := takeSnapshot(c, ns)
	for _, object := range objects {
		playground, ok := object.(*v1alpha1.QiskitPlayground)
		if !ok || playground.PendingUpdate().Reason != v1alpha1.ReasonAwaitingRestart {
			continue
		}
		deployment := find[*appsv1.Deployment](c, objects, playground.DeploymentName())
		if v1alpha1.StudentOf(playground).ID != "" || deployment.Annotations["qiskit.ibm.com/started-after-edit"] != "" {
			restart := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: "after-%s"}}}`, v1alpha1.AnnotationRestart, deployment.ResourceVersion)
			require.NoError(c, ns.Client.Patch(context.Background(), playground, client.RawPatch(types.MergePatchType, restart)))
		}
	}
}
