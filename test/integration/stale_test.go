package integration

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// freezeRecordCache has the API server's cache repeat its next answer about release records for good.
func (w *world) freezeRecordCache() {
	var first sync.Once
	frozen := httptest.NewRecorder()
	w.proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if query := r.URL.Query(); query.Get("resourceVersion") != "0" || !strings.Contains(query.Get("labelSelector"), "owner=helm") {
			next.ServeHTTP(rw, r)
			return
		}
		first.Do(func() { next.ServeHTTP(frozen, r) })
		rw.Header().Set("Content-Type", frozen.Header().Get("Content-Type"))
		_, _ = rw.Write(frozen.Body.Bytes())
	})
}

func TestAStaleListOfRecordsIsNotBelieved(t *testing.T) {
	w := running(t)
	upgrade := func(image string) {
		w.PatchPlayground("demo", `{spec: {image: `+image+`}}`)
		w.AwaitReason("demo", v1alpha1.ReasonStarting)
	}
	w.freezeRecordCache() // With no record.
	w.install("demo", withStorage)
	upgrade("notebook:2")

	w.freezeRecordCache() // With two.
	upgrade("notebook:3")
	upgrade("notebook:2")

	last, err := w.helm().Releases.Last("demo")
	if assert.NoError(t, err) {
		assert.Equal(t, 4, last.Version)
	}
}

func TestAnInstallThatAStaleCacheRepeatsChangesNothing(t *testing.T) {
	w := running(t)
	w.freezeRecordCache()
	w.install("demo", withStorage)
	w.operator.Kill()
	before := []client.Object{w.deployment("demo"), w.claim("demo"), &w.records("demo")[0]}
	w.PatchPlayground("demo", `{metadata: {finalizers: null}}`)
	w.restart()

	harness.Await(w.Namespace, "demo", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.NotEmpty(c, playground.Finalizers)
	})
	w.assertUntouched(before...)
	w.PatchPlayground("demo", `{spec: {image: notebook:2}}`)
	w.awaitImage("demo", "notebook:2")
	w.awaitDeployed("demo")
}
