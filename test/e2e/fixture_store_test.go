//go:build e2e

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// storeName is that of the built-in store's Secret, claim, Service and Deployment.
const storeName = "console-store"

const storePort = 8333

// builtInStore is a namespace in which the console's chart has brought up its store.
type builtInStore struct{ *harness.Namespace }

// storeValues are the values, for --set, that turn the store on.
func storeValues() string {
	values := "store.enabled=true,store.storage.size=5Gi"
	if image := os.Getenv("STORE_IMG"); image != "" {
		values += ",store.image=" + image
	}
	return values
}

// storeAloneValues also leave the console without a pod.
func storeAloneValues() string {
	return "replicas=0,url=http://console.test,image=" + operatorImage + "," + storeValues()
}

// newStore returns a new namespace with the store, and with no pod of the console. Each of values is for --set.
func newStore(t *testing.T, values ...string) builtInStore {
	t.Helper()
	return installStore(newNamespace(t), values...)
}

// installStore is newStore in a given namespace. It also upgrades.
func installStore(n *harness.Namespace, values ...string) builtInStore {
	n.T.Helper()
	helm(n, helm4, "upgrade", "--install", "console", harness.Path("helm-charts", "qiskit-console"), "--wait", "--timeout", patience.String(),
		"--set", strings.Join(append([]string{storeAloneValues()}, values...), ","))
	return builtInStore{n}
}

// newSchoolWithStore is newSchool with the store, which every class of the school then has by default.
func newSchoolWithStore(t *testing.T, values ...string) (*school, builtInStore) {
	t.Helper()
	s := newSchool(t, append([]string{storeValues()}, values...)...)
	return s, builtInStore{s.Namespace}
}

func (s builtInStore) secret() *corev1.Secret {
	s.T.Helper()
	return harness.Get[corev1.Secret](s.Namespace, storeName)
}

func (s builtInStore) pods(c require.TestingT) []corev1.Pod {
	var pods corev1.PodList
	require.NoError(c, s.Client.List(s.T.Context(), &pods, client.InNamespace(s.Name), client.MatchingLabels{v1alpha1.LabelName: v1alpha1.StoreAppName}))
	return pods.Items
}

// pod waits until the store is ready.
func (s builtInStore) pod() (pod *corev1.Pod) {
	s.T.Helper()
	s.Eventually(func(c *assert.CollectT) {
		pods := s.pods(c)
		require.Len(c, pods, 1)
		pod = &pods[0]
		ready(c, pod)
	})
	return pod
}

// stop waits until the store's pod has gone.
func (s builtInStore) stop() {
	s.T.Helper()
	s.Patch(storeName, &appsv1.Deployment{}, "spec: {replicas: 0}")
	s.Eventually(func(c *assert.CollectT) { assert.Empty(c, s.pods(c)) })
}

func (s builtInStore) start() {
	s.T.Helper()
	s.Patch(storeName, &appsv1.Deployment{}, "spec: {replicas: 1}")
	s.pod()
}

// resticEnv is what plain restic needs to open a home's repository, as NAME=VALUE. It lasts as long as the store's pod.
func (s builtInStore) resticEnv(home v1alpha1.HomeID) []string {
	s.T.Helper()
	keys := s.secret().Data
	return []string{
		fmt.Sprintf("RESTIC_REPOSITORY=s3:%s/%s/qiskit-v1/homes/%s", forward(s.T, s.pod(), storePort), keys["bucket"], home),
		"RESTIC_PASSWORD=" + string(keys["password"]),
		"AWS_ACCESS_KEY_ID=" + string(keys["accessKey"]),
		"AWS_SECRET_ACCESS_KEY=" + string(keys["secretKey"]),
	}
}

// restic runs conda-forge's restic, which has none of our code, on a home's repository, and returns what it printed.
func (s builtInStore) restic(home v1alpha1.HomeID, args ...string) string {
	s.T.Helper()
	return outputOf(s.T, "env", append(append(s.resticEnv(home), plainRestic(s.T), "--no-cache"), args...)...)
}

func plainRestic(t testing.TB) string {
	t.Helper()
	dir, err := harness.Tools("restic")
	require.NoError(t, err)
	return dir + "/restic"
}

// homeID waits until a playground's claim has an id, which it gets at its first transfer.
func homeID(n *harness.Namespace, playground string) v1alpha1.HomeID {
	n.T.Helper()
	return v1alpha1.HomeIDOf(harness.Await(n, playground+"-home", func(c *assert.CollectT, claim *corev1.PersistentVolumeClaim) {
		assert.NotEmpty(c, v1alpha1.HomeIDOf(claim))
	}))
}

// createTransfer makes a transfer from a spec in YAML, and returns its name. A restore expires in an hour, unless it says when.
func createTransfer(n *harness.Namespace, spec string) string {
	n.T.Helper()
	transfer := &v1alpha1.QiskitTransfer{ObjectMeta: metav1.ObjectMeta{Namespace: n.Name, GenerateName: "test-"}}
	require.NoError(n.T, yaml.UnmarshalStrict([]byte(spec), &transfer.Spec))
	if transfer.Spec.Restore != nil {
		transfer.Spec.ExpiresAt = cmp.Or(transfer.Spec.ExpiresAt, &metav1.Time{Time: time.Now().Add(time.Hour)})
	}
	n.Create(transfer)
	return transfer.Name
}

func awaitFinished(n *harness.Namespace, name string) v1alpha1.TransferStatus {
	n.T.Helper()
	return harness.Await(n, name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
		assert.True(c, transfer.IsFinished(), "%s is %s, %s: %s", name, transfer.Status.Phase, transfer.Status.Reason, transfer.Status.Message)
	}).Status
}

// awaitTransfer waits until a transfer has finished, and requires that it did so with this reason.
func awaitTransfer(n *harness.Namespace, name, reason string) v1alpha1.TransferStatus {
	n.T.Helper()
	status := awaitFinished(n, name)
	require.Equal(n.T, reason, status.Reason, status.Message)
	return status
}

// runTransfer makes a transfer that must complete.
func runTransfer(n *harness.Namespace, spec string) v1alpha1.TransferStatus {
	n.T.Helper()
	return awaitTransfer(n, createTransfer(n, spec), v1alpha1.ReasonCompleted)
}

// allIn is the text of everything in a namespace that could carry a key, with Secrets decoded.
func allIn(n *harness.Namespace) (text string) {
	n.T.Helper()
	var secrets corev1.SecretList
	for _, list := range []client.ObjectList{&secrets, &corev1.ConfigMapList{}, &corev1.PodList{}, &batchv1.JobList{}, &v1alpha1.QiskitTransferList{}, &corev1.EventList{}} {
		require.NoError(n.T, n.Client.List(n.T.Context(), list, client.InNamespace(n.Name)))
		encoded, err := json.Marshal(list)
		require.NoError(n.T, err)
		text += string(encoded)
	}
	for _, secret := range secrets.Items {
		text += fmt.Sprintf("%s", secret.Data)
	}
	return text
}
