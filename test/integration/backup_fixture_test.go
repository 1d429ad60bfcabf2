package integration

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const failureText = "The transfer's own words."

// checksumOfHome is what every verified snapshot reports here.
var checksumOfHome = strings.Repeat("c5", 32)

// standInForTransfers leaves transfers' status to the test, as pods' is, by refusing it to the operator.
func (w *world) standInForTransfers() {
	w.proxy.Intercept(refusingTransferStatus(func(rw http.ResponseWriter, r *http.Request, next http.Handler) { next.ServeHTTP(rw, r) }))
}

func refusingTransferStatus(otherwise testenv.Interceptor) testenv.Interceptor {
	return func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.Path, "/qiskittransfers/") && strings.HasSuffix(r.URL.Path, "/status") {
			http.Error(rw, "the test writes this", http.StatusForbidden)
			return
		}
		otherwise(rw, r, next)
	}
}

func awaitOpenTransfer(in *harness.Namespace, name string) *v1alpha1.QiskitTransfer {
	in.T.Helper()
	return harness.Await(in, name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
		assert.False(c, transfer.IsFinished() || transfer.DeletionTimestamp != nil)
	})
}

func writeTransferStatus(in *harness.Namespace, transfer *v1alpha1.QiskitTransfer) {
	in.T.Helper()
	harness.Await(in, transfer.Name, func(c *assert.CollectT, current *v1alpha1.QiskitTransfer) {
		require.Equal(c, transfer.UID, current.UID)
		current.Status = transfer.Status
		require.NoError(c, in.Client.Status().Update(in.T.Context(), current))
	})
}

func failTransfer(in *harness.Namespace, transfer *v1alpha1.QiskitTransfer, reason string) {
	in.T.Helper()
	transfer.Status = v1alpha1.TransferStatus{Phase: v1alpha1.TransferFailed, Reason: reason, Message: failureText, FinishedAt: new(metav1.Now())}
	writeTransferStatus(in, transfer)
}

func completeTransfer(in *harness.Namespace, transfer *v1alpha1.QiskitTransfer) *v1alpha1.Snapshot {
	in.T.Helper()
	return completeTransferAt(in, transfer, time.Now())
}

// completeTransferAt gives the claim an id if it has none, and returns the snapshot that the transfer reports.
func completeTransferAt(in *harness.Namespace, transfer *v1alpha1.QiskitTransfer, at time.Time) *v1alpha1.Snapshot {
	in.T.Helper()
	name := string(transfer.Spec.Claim)
	if name == "" {
		name = harness.Get[v1alpha1.QiskitPlayground](in, string(transfer.Spec.Playground)).ClaimName()
	}
	claim := harness.Await(in, name, func(c *assert.CollectT, claim *corev1.PersistentVolumeClaim) {
		metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationHomeID, string(cmp.Or(v1alpha1.HomeIDOf(claim), v1alpha1.NewHomeID())))
		require.NoError(c, in.Client.Update(in.T.Context(), claim))
	})
	taken := &v1alpha1.Snapshot{ID: string(v1alpha1.NewHomeID()[:8]), Home: v1alpha1.HomeIDOf(claim), Time: metav1.Unix(at.Unix(), 0)}
	transfer.Status = v1alpha1.TransferStatus{
		Phase: v1alpha1.TransferSucceeded, Reason: v1alpha1.ReasonCompleted, FinishedAt: new(metav1.Now()),
		TransferResult: v1alpha1.TransferResult{Snapshot: taken, Checksum: checksumOfHome},
	}
	writeTransferStatus(in, transfer)
	return taken
}
