//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// patience bounds every wait. It is generous, because the node may have two busy cores.
const patience = 3 * time.Minute

// small is a line of a spec that lets many playgrounds fit on one node.
const small = "resources: {requests: {cpu: 20m, memory: 64Mi}}"

// spec joins lines of YAML.
func spec(lines ...string) string { return strings.Join(lines, "\n") }

// newNamespace returns a restricted namespace that is described if the test fails, and deleted without waiting.
func newNamespace(t *testing.T) *harness.Namespace {
	t.Helper()
	n := harness.NewNamespace(t, cluster)
	n.Patience = patience
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		if t.Failed() {
			t.Log(describe(ctx, n.Name))
		}
		assert.NoError(t, client.IgnoreNotFound(clientset.CoreV1().Namespaces().Delete(ctx, n.Name, metav1.DeleteOptions{})))
	})
	return n
}

// within lends a namespace to a subtest.
func within(t *testing.T, n *harness.Namespace) *harness.Namespace {
	lent := *n
	lent.T = t
	return &lent
}

// bounded is the context for one step of a test.
func bounded(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

func newClaim(n *harness.Namespace, name string) *corev1.PersistentVolumeClaim {
	return &corev1.PersistentVolumeClaim{ObjectMeta: n.Meta(name), Spec: corev1.PersistentVolumeClaimSpec{
		AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
	}}
}

func newTokenSecret(n *harness.Namespace, name, token string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: n.Meta(name), StringData: map[string]string{v1alpha1.TokenKey: token}}
}

// describe gathers what it can of a namespace's conditions, events and logs.
func describe(ctx context.Context, namespace string) string {
	var (
		text        strings.Builder
		playgrounds v1alpha1.QiskitPlaygroundList
		transfers   v1alpha1.QiskitTransferList
		events      corev1.EventList
		pods        corev1.PodList
	)
	fmt.Fprintf(&text, "namespace %s:\n", namespace)
	for _, list := range []client.ObjectList{&playgrounds, &transfers, &events, &pods} {
		if err := cluster.List(ctx, list, client.InNamespace(namespace)); err != nil {
			fmt.Fprintln(&text, err)
		}
	}
	for _, playground := range playgrounds.Items {
		for _, condition := range playground.Status.Conditions {
			fmt.Fprintf(&text, "playground %s: %s=%s %s: %s\n", playground.Name, condition.Type, condition.Status, condition.Reason, condition.Message)
		}
	}
	for _, transfer := range transfers.Items {
		fmt.Fprintf(&text, "transfer %s: %s %s: %s\n", transfer.Name, transfer.Status.Phase, transfer.Status.Reason, transfer.Status.Message)
	}
	for _, event := range events.Items {
		fmt.Fprintf(&text, "event of %s: %s: %s\n", event.InvolvedObject.Name, event.Reason, event.Message)
	}
	for _, pod := range pods.Items {
		lines, _ := clientset.CoreV1().Pods(namespace).GetLogs(pod.Name, &corev1.PodLogOptions{TailLines: new(int64(25))}).DoRaw(ctx)
		fmt.Fprintf(&text, "pod %s is %s:\n%s\n", pod.Name, pod.Status.Phase, lines)
	}
	return text.String()
}

// timed logs how long a step takes. No test asserts it, since that would measure the machine.
func timed(t testing.TB, what string, step func()) {
	t.Helper()
	start := time.Now()
	step()
	t.Logf("%s after %.1f s", what, time.Since(start).Seconds())
}
