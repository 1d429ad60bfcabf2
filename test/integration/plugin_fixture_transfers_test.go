package integration

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// This server runs no Jobs. So the plugin's tests hide transfers from the operator, and write their status as they write a pod's.

// withoutTransfers makes the test parallel, and gives it two namespaces whose operator sees no transfer.
func withoutTransfers(t *testing.T) (*world, *harness.Namespace) {
	t.Helper()
	t.Parallel()
	w, own := newWorld(t, plain), harness.NewNamespace(t, plain.Client)
	w.hideTransfers()
	w.operator = testenv.Operator{Binary: binary, Config: w.proxy.Config, Namespace: w.Name + "," + own.Name}.Start(t)
	own.Create(&corev1.Secret{ObjectMeta: own.Meta("tls")})
	return w, own
}

func (w *world) hideTransfers() {
	w.proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/qiskittransfers") {
			query := r.URL.Query()
			query.Set("labelSelector", "never")
			r.URL.RawQuery = query.Encode()
		}
		next.ServeHTTP(rw, r)
	})
}

// pluginThrough is the world for a plugin that connects with config.
func (w *world) pluginThrough(config *rest.Config) *world {
	other := *w
	other.server = &testenv.Server{Config: config}
	return &other
}

func (w *world) transfersLeft() []v1alpha1.QiskitTransfer {
	w.t.Helper()
	var list v1alpha1.QiskitTransferList
	require.NoError(w.t, w.Client.List(w.t.Context(), &list, client.InNamespace(w.Name)))
	return list.Items
}

// awaitOpenTransfer waits until the namespace has a transfer that has not finished, and is not one of the plugin's probes.
func (w *world) awaitOpenTransfer() *v1alpha1.QiskitTransfer {
	w.t.Helper()
	var open []v1alpha1.QiskitTransfer
	w.Eventually(func(c *assert.CollectT) {
		open = slices.DeleteFunc(w.transfersLeft(), func(transfer v1alpha1.QiskitTransfer) bool {
			return transfer.IsFinished() || transfer.GenerateName == "probe-"
		})
		assert.NotEmpty(c, open)
	})
	return &open[0]
}

func (w *world) reportTransfer(transfer *v1alpha1.QiskitTransfer, status v1alpha1.TransferStatus) {
	w.t.Helper()
	patch := client.MergeFrom(transfer.DeepCopy())
	transfer.Status = status
	require.NoError(w.t, w.Client.Status().Patch(w.t.Context(), transfer, patch))
}

func completedWith(result v1alpha1.TransferResult) v1alpha1.TransferStatus {
	return v1alpha1.TransferStatus{Phase: v1alpha1.TransferSucceeded, Reason: v1alpha1.ReasonCompleted, TransferResult: result}
}

func failedFor(reason, message string) v1alpha1.TransferStatus {
	return v1alpha1.TransferStatus{Phase: v1alpha1.TransferFailed, Reason: reason, Message: message}
}

// ledger answers an archive's transfers, and remembers what they would have put in a bucket.
// It also lets deleted claims go, as the controller would that this server lacks.
type ledger struct {
	lock sync.Mutex
	// snapshots are by the claim's name.
	snapshots map[string][]v1alpha1.Snapshot
	manifest  manifest.Manifest
	// amend, unless it is nil, may change an answer before it is given.
	amend func(*v1alpha1.QiskitTransfer)
}

func (w *world) startLedger(others ...string) *ledger {
	l := &ledger{snapshots: map[string][]v1alpha1.Snapshot{}}
	var serving sync.WaitGroup
	w.t.Cleanup(serving.Wait)
	serving.Go(func() {
		for ctx := w.t.Context(); ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
			for _, namespace := range append(others, w.Name) {
				l.serve(ctx, w.Client, namespace)
			}
		}
	})
	return l
}

// serve leaves whatever fails to its next call.
func (l *ledger) serve(ctx context.Context, c client.Client, namespace string) {
	var (
		transfers v1alpha1.QiskitTransferList
		claims    corev1.PersistentVolumeClaimList
	)
	_, _ = c.List(ctx, &transfers, client.InNamespace(namespace)), c.List(ctx, &claims, client.InNamespace(namespace))
	for _, transfer := range transfers.Items {
		if patch := client.MergeFrom(transfer.DeepCopy()); !transfer.IsFinished() {
			l.with(func() { l.answer(ctx, c, &transfer) })
			_ = c.Status().Patch(ctx, &transfer, patch)
		}
	}
	for _, claim := range claims.Items {
		if claim.Finalizers = nil; claim.DeletionTimestamp != nil {
			_ = c.Update(ctx, &claim)
		}
	}
}

func (l *ledger) with(act func()) {
	l.lock.Lock()
	defer l.lock.Unlock()
	act()
}

func (l *ledger) answer(ctx context.Context, c client.Client, transfer *v1alpha1.QiskitTransfer) {
	spec, claim := transfer.Spec, string(transfer.Spec.Claim)
	transfer.Status = completedWith(v1alpha1.TransferResult{})
	switch {
	case spec.Manifest != nil:
		secret := &corev1.Secret{}
		_ = c.Get(ctx, client.ObjectKey{Namespace: transfer.Namespace, Name: string(spec.Manifest.SecretName)}, secret)
		key := manifest.Key(secret.Data[manifest.KeyKey])
		added, err := key.Open(secret.Data[manifest.AddKey])
		if err != nil {
			transfer.Status = failedFor(v1alpha1.ReasonSecretNotFound, err.Error())
			return
		}
		l.manifest = l.manifest.With(added)
		transfer.Status.Manifest, _ = key.Seal(l.manifest)
	case !spec.UseClassStore || !spec.Background:
		transfer.Status = failedFor(v1alpha1.ReasonStoreNotFound, "An archive goes to the class's store, in the background.")
	case spec.List != nil:
		transfer.Status.Snapshots = l.snapshots[claim]
	case spec.Snapshot.Verify:
		home := v1alpha1.HomeID(fmt.Sprintf("%032x", claim))
		transfer.Status.Snapshot = &v1alpha1.Snapshot{ID: string(v1alpha1.NewHomeID()[:8]), Home: home, Time: metav1.Now(), Files: 2, Bytes: 2048, Archive: spec.Snapshot.Archive}
		transfer.Status.Checksum = strings.Repeat("c", 64)
	}
	if l.amend != nil {
		l.amend(transfer)
	}
	if taken := transfer.Status.Snapshot; taken != nil {
		l.snapshots[claim] = append(l.snapshots[claim], *taken)
	}
}

// copies counts the snapshots of each claim.
func (l *ledger) copies() map[string]int {
	counts := map[string]int{}
	l.with(func() {
		for claim, snapshots := range l.snapshots {
			counts[strings.TrimSuffix(strings.TrimPrefix(claim, "phys-"), "-home")] = len(snapshots)
		}
	})
	return counts
}

func (l *ledger) amendWith(amend func(*v1alpha1.QiskitTransfer)) { l.with(func() { l.amend = amend }) }
