package integration

import (
	"context"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestAllLinksAreReplacedAtOnceAndOnlyOnce(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	w.patchClass(`{spec: {staff: [t@example.edu], staffPlaygrounds: [` + teacher + `]}}`)
	w.enrolled()
	old, token := w.link("s1"), w.Token("phys-s1-token")
	staffs := w.AwaitReason("phys-t1", v1alpha1.ReasonStarting).Annotations
	w.pluginRefuses("class replace-links phys", "pass --yes")
	require.NoError(t, w.verify(old))

	w.operator.Kill()
	w.pluginRefuses("class replace-links phys --yes --timeout 1s", "not every student has a new one")
	require.ErrorIs(t, w.verify(old), class.ErrLinkInvalid, "an old link worked until the operator came")
	w.pluginRefuses("class link phys s1 --console-url "+consoleURL, "being replaced")
	w.restart()
	w.plugin("class link phys --console-url " + consoleURL)
	current := w.link("s1")
	w.Eventually(func(c *assert.CollectT) { assert.NotEqual(c, token, w.Token("phys-s1-token")) })
	token = w.Token("phys-s1-token")
	holds := func(when string) {
		t.Helper()
		w.awaitProblems()
		require.NoError(t, w.verify(current), when)
		require.ErrorIs(t, w.verify(old), class.ErrLinkInvalid, when)
		assert.Equal(t, token, w.Token("phys-s1-token"), when)
	}
	holds("at first")
	assert.Equal(t, staffs, w.playground("phys-t1").Annotations)

	playground := w.playground("phys-s1")
	w.Delete("phys-s1", &v1alpha1.QiskitPlayground{})
	w.awaitRemade(playground, v1alpha1.ReasonStarting)
	holds("with a new playground")

	backup := w.backUpCluster()
	w.loseCluster(backup)
	w.restoreCluster(backup.withoutPlaygrounds(), false)
	w.enrolled()
	holds("after a restore")

	w.patchClass(`{metadata: {annotations: null}, spec: {staff: []}}`)
	holds("after kubectl replace")
}

func TestLinksAreReplacedForAStudentWhoseEnrolmentFails(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	w.enrolled()
	old := w.link("s1")
	w.refuse(http.MethodPut, "/secrets/phys-s1-student")
	w.plugin("class replace-links phys --yes")
	require.ErrorIs(t, w.verify(old), class.ErrLinkInvalid)
	require.NoError(t, w.verify(w.link("s1")))
	harness.Await(w.Namespace, "phys-s1-student", func(c *assert.CollectT, secret *corev1.Secret) {
		assert.Equal(c, class.EnrolmentOn(w.playground("phys-s1").Annotations), class.EnrolmentIn(secret))
	})

	// This is how clients of every release replace one link.
	w.PatchPlayground("phys-s1", annotation(v1alpha1.AnnotationEnrolment, "replaced"))
	harness.Await(w.Namespace, "phys-s1-student", func(c *assert.CollectT, secret *corev1.Secret) {
		assert.Equal(c, "replaced", class.EnrolmentIn(secret).Secret)
	})
}

// interrupted lets something happen between a read and the patch that is based on it.
type interrupted struct {
	client.Client
	meanwhile func()
}

func (c interrupted) Patch(ctx context.Context, object client.Object, patch client.Patch, options ...client.PatchOption) error {
	c.meanwhile()
	return c.Client.Patch(ctx, object, patch, options...)
}

func TestADoublePressReplacesTheLinksOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.createClass(kim)
	for _, annotations := range []string{`null`, `{` + v1alpha1.AnnotationReplaceLinks + `: null, other: one}`, `{}`} {
		w.patchClass(`{metadata: {annotations: ` + annotations + `}}`)
		shown := w.phys()
		var first *v1alpha1.QiskitClassroom
		press := sync.OnceFunc(func() {
			var err error
			first, err = class.ReplaceAllLinks(t.Context(), w.Client, shown, class.LinksRevision(shown))
			require.NoError(t, err, annotations)
		})
		_, err := class.ReplaceAllLinks(t.Context(), interrupted{w.Client, press}, shown, class.LinksRevision(shown))
		require.ErrorIs(t, err, class.ErrLinksReplaced, annotations)
		assert.Equal(t, class.LinksRevision(first), class.LinksRevision(w.phys()))
	}
}
