package integration

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"
)

// serveWebhook serves a mutating webhook with failurePolicy Ignore on loopback, and returns once it is asked about trial.
// While the result is set, the webhook is down.
func serveWebhook[T any](w *world, resource string, trial client.Object, mutate func(*T)) (down *atomic.Bool) {
	w.t.Helper()
	down = &atomic.Bool{}
	var reached atomic.Bool
	server := httptest.NewTLSServer(&admission.Webhook{Handler: admission.HandlerFunc(func(_ context.Context, request admission.Request) admission.Response {
		reached.Store(true)
		if down.Load() {
			return admission.Allowed("") // The API server does the same when a call fails.
		}
		var object T
		if err := json.Unmarshal(request.Object.Raw, &object); err != nil {
			return admission.Errored(http.StatusBadRequest, err)
		}
		mutate(&object)
		mutated, err := json.Marshal(object)
		if err != nil {
			return admission.Errored(http.StatusInternalServerError, err)
		}
		return admission.PatchResponseFromRaw(request.Object.Raw, mutated)
	})})
	w.t.Cleanup(server.Close)
	configuration := &admissionregistrationv1.MutatingWebhookConfiguration{}
	require.NoError(w.t, yaml.UnmarshalStrict(fmt.Appendf(nil, `{metadata: {name: %s}, webhooks: [{
  name: mutate.example.com, failurePolicy: Ignore, sideEffects: None, admissionReviewVersions: [v1], timeoutSeconds: 30,
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}, clientConfig: {url: %q},
  rules: [{operations: [CREATE, UPDATE], apiGroups: ["*"], apiVersions: ["*"], resources: [%s]}]}]}`, w.Name, server.URL, resource), configuration))
	configuration.Webhooks[0].ClientConfig.CABundle = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	w.Create(configuration)
	w.t.Cleanup(func() { assert.NoError(w.t, w.Client.Delete(context.Background(), configuration)) })
	w.Eventually(func(c *assert.CollectT) {
		require.NoError(c, w.Client.Create(w.t.Context(), trial.DeepCopyObject().(client.Object), client.DryRunAll))
		assert.True(c, reached.Load())
	})
	return down
}
