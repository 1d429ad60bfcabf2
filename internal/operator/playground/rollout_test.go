package playground

import (
	"crypto/sha256"
	"encoding/hex"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Running Deployments hold this digest. If it changes, upgrading the operator restarts every notebook.
func TestTheSpecRevisionIsStableAcrossReleases(t *testing.T) {
	const released = `{"image":"i","imagePullPolicy":"Never","resources":{"limits":{"cpu":"1"}},"storage":{},"auth":{"existingSecret":"s"},` +
		`"env":[{"name":"A","value":"b"}],"imagePullSecrets":[{"name":"p"}],"nodeSelector":{"a":"b"},"tolerations":[{"key":"k"}]}`
	digest := sha256.Sum256([]byte(released))
	assert.Equal(t, hex.EncodeToString(digest[:8]), specRevision(*decode[v1alpha1.PlaygroundSpec](t, released)))
}

func TestOnlyFieldsThatShapeThePodChangeTheSpecRevision(t *testing.T) {
	before := specRevision(*decode[v1alpha1.PlaygroundSpec](t, `{storage: {}}`))
	for spec, shapesPod := range map[string]bool{
		`{storage: {size: 9Gi}}`:                                           false,
		`{storage: {}, loadbalancer: true}`:                                false,
		`{storage: {}, image: other}`:                                      true,
		`{storage: {}, expose: {host: h}, networkPolicy: {enabled: true}}`: false,
		`{storage: {}, suspend: true, idleTimeout: 1h}`:                    false,
		`{storage: {}, workers: {size: 2}}`:                                false,
		`{}`:                                                               true,
	} {
		assert.Equal(t, shapesPod, before != specRevision(*decode[v1alpha1.PlaygroundSpec](t, spec)), spec)
	}
}
