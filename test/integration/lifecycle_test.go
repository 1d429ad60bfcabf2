package integration

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func TestAPlaygroundIsInstalledUpgradedAndRemoved(t *testing.T) {
	w := running(t)
	playground := w.launch("demo", withStorage)
	assert.Equal(t, v1alpha1.PhaseRunning, playground.Status.Phase)
	assert.Equal(t, "http://demo-service."+w.Name+".svc", playground.Status.URL)
	assert.Equal(t, "demo-token", playground.Status.TokenSecret)
	assert.Equal(t, "demo-home", playground.Status.ClaimName)
	assert.Equal(t, "notebook:1", playground.Status.Image)
	assert.True(t, metav1.IsControlledBy(w.deployment("demo"), playground))
	assert.Empty(t, w.claim("demo").OwnerReferences, "the garbage collector must not take the claim")
	token := w.Token("demo-token")
	assert.GreaterOrEqual(t, len(token), 32)

	w.PatchPlayground("demo", `{spec: {image: notebook:2}}`)
	w.AwaitReason("demo", v1alpha1.ReasonStarting)
	assert.Equal(t, "notebook:2", notebook(w.deployment("demo")).Image)
	assert.Equal(t, token, w.Token("demo-token"))

	w.remove("demo")
	w.AwaitGone("demo-deployment", &appsv1.Deployment{})
	w.AwaitGone("demo-service", &corev1.Service{})
	w.AwaitGone("demo-token", &corev1.Secret{})
	assert.Empty(t, w.records("demo"))
	assert.Nil(t, w.claim("demo").DeletionTimestamp)
}

func TestTheTokenIsInItsSecretAndNowhereElse(t *testing.T) {
	w := running(t, "--zap-log-level=5")
	w.launch("demo", withStorage)
	w.PatchPlayground("demo", `{spec: {loadbalancer: true}}`)
	playground := w.AwaitReason("demo", v1alpha1.ReasonRunning)
	var events eventsv1.EventList
	w.Eventually(func(c *assert.CollectT) {
		require.NoError(c, w.Client.List(context.Background(), &events, client.InNamespace(w.Name)))
		var reasons []string
		for _, event := range events.Items {
			reasons = append(reasons, event.Reason)
		}
		assert.ElementsMatch(c, []string{"Released", "Running"}, reasons)
	})
	release, err := w.helm().Releases.Last("demo")
	require.NoError(t, err)
	everything, err := json.Marshal([]any{playground, events, release, w.deployment("demo"), w.operator.Log()})
	require.NoError(t, err)

	token := w.Token("demo-token")
	assert.NotContains(t, string(everything), token)
	assert.NotContains(t, string(everything), base64.StdEncoding.EncodeToString([]byte(token)))
	assert.NotContains(t, w.operator.Log(), "containerPort", "a manifest reached the log")
}

func TestWhatIsMissingIsNamedAndRecovers(t *testing.T) {
	w := running(t)
	w.CreatePlayground("image", "")
	w.CreatePlayground("claim", `{image: notebook:1, pvc: mine}`)
	w.CreatePlayground("secret", `{image: notebook:1, auth: {existingSecret: mine}}`)
	w.AwaitReason("image", v1alpha1.ReasonImageRequired)
	w.AwaitReason("claim", v1alpha1.ReasonClaimNotFound)
	assert.Equal(t, v1alpha1.PhaseFailed, w.AwaitReason("secret", v1alpha1.ReasonSecretNotFound).Status.Phase)

	w.PatchPlayground("image", `{spec: {image: notebook:1}}`)
	claim := w.newClaim("mine")
	w.Create(claim, &corev1.Secret{ObjectMeta: w.Meta("mine"), StringData: map[string]string{"token": "sesame"}})
	for _, name := range []string{"image", "claim", "secret"} {
		w.AwaitReason(name, v1alpha1.ReasonStarting)
		w.remove(name)
	}
	assert.Equal(t, claim.ResourceVersion, harness.Get[corev1.PersistentVolumeClaim](w.Namespace, "mine").ResourceVersion)
	assert.Equal(t, "sesame", w.Token("mine"))
}

func TestTheLoadBalancersAddressIsReported(t *testing.T) {
	w := running(t)
	w.install("demo", `{image: notebook:1, loadbalancer: true}`)
	service := harness.Get[corev1.Service](w.Namespace, "demo-service")
	require.Equal(t, corev1.ServiceTypeLoadBalancer, service.Spec.Type)
	service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: "2001:db8::1"}}
	require.NoError(t, w.Client.Status().Update(context.Background(), service))
	w.awaitURL("demo", "http://[2001:db8::1]")
}

func TestAnAdministratorsDefaultsApply(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{
		Args: []string{"--default-limits=cpu=none,memory=4Gi", "--default-storage-class=fast"},
		Env:  []string{"RELATED_IMAGE_NOTEBOOK=notebook:7", "QISKIT_DEFAULT_STORAGE_SIZE=1Gi", "QISKIT_DEFAULT_PULL_POLICY=Always"},
	})
	w.install("demo", `{storage: {}}`)
	container := notebook(w.deployment("demo"))
	assert.Equal(t, "notebook:7", container.Image)
	assert.Equal(t, corev1.PullAlways, container.ImagePullPolicy)
	assert.Equal(t, "4Gi", container.Resources.Limits.Memory().String())
	assert.NotContains(t, container.Resources.Limits, corev1.ResourceCPU)
	assert.Equal(t, "1Gi", w.claim("demo").Spec.Resources.Requests.Storage().String())
	assert.Equal(t, new("fast"), w.claim("demo").Spec.StorageClassName)
}

func TestTheWatchesFileIsHonoured(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{Args: []string{watchesFlag(t, `chart: helm-charts/qiskit-playground, reconcilePeriod: 2s,
  watchDependentResources: false, selector: {matchExpressions: [{key: shard, operator: DoesNotExist}]}`)}})
	theirs := &v1alpha1.QiskitPlayground{ObjectMeta: w.Meta("theirs"), Spec: v1alpha1.PlaygroundSpec{Image: "notebook:1"}}
	theirs.Labels = map[string]string{"shard": "b"}
	w.Create(theirs)
	w.install("ours", withStorage)

	w.Delete("ours-service", &corev1.Service{})
	harness.Await[corev1.Service](w.Namespace, "ours-service")
	assert.Equal(t, theirs.ResourceVersion, harness.Get[v1alpha1.QiskitPlayground](w.Namespace, "theirs").ResourceVersion)
}

// watchesFlag writes a watches.yaml whose entry has these keys.
func watchesFlag(t *testing.T, keys string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "watches.yaml")
	require.NoError(t, os.WriteFile(path, []byte("- {group: qiskit.ibm.com, version: v1alpha1, kind: QiskitPlayground, "+keys+"}"), 0o600))
	return "--watches-file=" + path
}

func (w *world) awaitURL(name, url string) {
	w.t.Helper()
	harness.Await(w.Namespace, name, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Equal(c, url, playground.Status.URL)
	})
}
