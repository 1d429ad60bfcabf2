//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestAuthenticationCanBeTurnedOffOrGivenASecret(t *testing.T) {
	t.Parallel()
	for name, image := range map[string]string{"our image": notebookImage, "a 2021 image": legacyImage} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := newNamespace(t)
			n.Create(newTokenSecret(n, "mine", "chosen-by-the-user"))
			n.CreatePlayground("open", spec(small, "image: "+image, "auth: {disabled: true}"))
			n.CreatePlayground("own", spec(small, "image: "+image, "auth: {existingSecret: mine}"))

			assert.Equal(t, "42", connectWith(n, "open", "").run("print(6 * 7)"))
			n.AwaitCondition("open", v1alpha1.ConditionAuthenticated, v1alpha1.ReasonAuthDisabled)

			connectWith(n, "own", "chosen-by-the-user").assertDemandsToken()
			assert.Equal(t, "mine", n.AwaitReason("own", v1alpha1.ReasonRunning).Status.TokenSecret)
		})
	}
}
