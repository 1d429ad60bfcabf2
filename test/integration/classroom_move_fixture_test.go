package integration

import (
	"context"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const moveTransfer = "phys-s1-move"

// relocation is a class with a store, whose student Kim runs in its namespace, and may be moved to own.
type relocation struct {
	*world
	own *harness.Namespace
}

func newRelocation(t *testing.T) relocation {
	t.Helper()
	w, own := withSecondNamespace(t)
	w.standInForTransfers()
	w.consent(own, w.Name)
	w.createClass(kim)
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("bucket")})
	w.patchClass(`{spec: {store: {secretName: bucket}}}`)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.AwaitReason("phys-s1", v1alpha1.ReasonRunning)
	return relocation{w, own}
}

func (r relocation) restart() {
	r.operator.Kill()
	r.operator = testenv.Operator{Binary: binary, Config: r.proxy.Config, Namespace: r.Name + "," + r.own.Name}.Start(r.t)
}

func (r relocation) ask() {
	r.setStudents(strings.Replace(kim, "id: s1", "id: s1, namespace: "+r.own.Name, 1))
}

// begin asks for the move, ends the pod, and returns the snapshot's transfer.
func (r relocation) begin() *v1alpha1.QiskitTransfer {
	r.t.Helper()
	r.ask()
	r.awaitServing("phys-s1", v1alpha1.ReasonStopping)
	r.awaitProblems("s1 " + v1alpha1.ReasonMoving)
	r.AwaitGone(moveTransfer, &v1alpha1.QiskitTransfer{})
	r.endPod("phys-s1")
	return awaitOpenTransfer(r.Namespace, moveTransfer)
}

// undo sets the namespace back, and has Kim work again.
func (r relocation) undo() {
	r.t.Helper()
	r.setStudents(kim)
	r.awaitProblems()
	r.awaitReplicas("phys-s1-deployment", 1)
	testenv.StartPod(r.Namespace, "phys-s1")
	r.AwaitReason("phys-s1", v1alpha1.ReasonRunning)
	r.awaitNoTransfers()
}

func (r relocation) awaitNoTransfers() {
	r.t.Helper()
	r.AwaitGone(moveTransfer, &v1alpha1.QiskitTransfer{})
	r.own.AwaitGone(moveTransfer, &v1alpha1.QiskitTransfer{})
}

// awaitRestoreOf completes a snapshot, and returns the restore of it.
func (r relocation) awaitRestoreOf(snapshot *v1alpha1.QiskitTransfer) *v1alpha1.QiskitTransfer {
	r.t.Helper()
	taken := completeTransfer(r.Namespace, snapshot)
	restore := awaitOpenTransfer(r.own, moveTransfer)
	require.Equal(r.t, &v1alpha1.RestoreAction{Snapshot: taken.ID, Home: taken.Home, InPlace: true, Checksum: checksumOfHome}, restore.Spec.Restore)
	return restore
}

func (r relocation) copied() *corev1.PersistentVolumeClaim {
	r.t.Helper()
	return harness.Get[corev1.PersistentVolumeClaim](r.own, "phys-s1-home")
}

func (r relocation) awaitMoved(reason string) {
	r.t.Helper()
	r.own.AwaitReason("phys-s1", reason)
	r.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	r.awaitProblems()
	r.awaitNoTransfers()
	harness.Await(r.own, "phys-s1-home", func(c *assert.CollectT, claim *corev1.PersistentVolumeClaim) {
		assert.NotContains(c, claim.Annotations, v1alpha1.AnnotationCopyOf)
		assert.Empty(c, class.CarriedOver(claim.Annotations))
	})
}

// killAfterEachWrite replaces the operator whenever a write of the move has been carried out, before it gets the answer. It returns those writes.
func (r relocation) killAfterEachWrite() (end func() []string) {
	ofMove := regexp.MustCompile(`^(POST .*/(qiskittransfers|persistentvolumeclaims|qiskitplaygrounds)|DELETE .*/phys-s1(-move|-token)?|PATCH .*/phys-s1-(home|student)|POST .*/` + r.Name + `/secrets)$`)
	written, done := make(chan string), make(chan []string)
	ctx, cancel := context.WithCancel(r.t.Context())
	r.proxy.Intercept(refusingTransferStatus(func(rw http.ResponseWriter, request *http.Request, next http.Handler) {
		line := request.Method + " " + request.URL.Path
		if !ofMove.MatchString(line) || request.URL.Query().Has("dryRun") || ctx.Err() != nil {
			next.ServeHTTP(rw, request)
			return
		}
		next.ServeHTTP(httptest.NewRecorder(), request)
		select {
		case written <- line:
			testenv.Hang(request)
		case <-request.Context().Done():
		case <-ctx.Done():
		}
	}))
	go func() {
		var writes []string
		for {
			select {
			case line := <-written:
				writes = append(writes, line)
				r.restart()
			case <-ctx.Done():
				done <- writes
				return
			}
		}
	}()
	end = sync.OnceValue(func() []string {
		cancel()
		return <-done
	})
	r.t.Cleanup(func() { end() })
	return end
}
