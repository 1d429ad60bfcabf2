package integration

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

type outcome struct {
	status      int
	out, errOut string
}

// startPlugin runs a command line of the plugin in the background, with typed as its input.
func (w *world) startPlugin(ctx context.Context, typed, line string) <-chan outcome {
	words := strings.Fields(line)
	args := slices.Insert(words, 1, "--kubeconfig", testenv.Kubeconfig(w.t, w.server.Config), "--namespace", w.Name)
	done := make(chan outcome, 1)
	go func() {
		var out, errOut strings.Builder
		status := plugin.Run(ctx, args, genericiooptions.IOStreams{In: strings.NewReader(typed), Out: &out, ErrOut: &errOut})
		done <- outcome{status, out.String(), errOut.String()}
	}()
	return done
}

// plugin runs a command line that must succeed, and returns its results.
func (w *world) plugin(line string) string {
	w.t.Helper()
	ended := <-w.startPlugin(w.t.Context(), "", line)
	require.Zero(w.t, ended.status, ended.errOut)
	return ended.out
}

func (w *world) pluginRefuses(line, why string) {
	w.t.Helper()
	ended := <-w.startPlugin(w.t.Context(), "", line)
	assert.Equal(w.t, 1, ended.status, line)
	assert.Contains(w.t, ended.errOut, why, line)
}

func (w *world) playground(name string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	return harness.Get[v1alpha1.QiskitPlayground](w.Namespace, name)
}

// releaseClaim does what the controller would that this server lacks.
func (w *world) releaseClaim(name string) {
	w.t.Helper()
	w.Patch(name, &corev1.PersistentVolumeClaim{}, "metadata: {finalizers: null}")
}

func TestPluginCreatesAndLists(t *testing.T) {
	w := running(t)
	assert.Contains(t, w.plugin("create lab --dry-run --idle-timeout 2d"), "idleTimeout: 48h")
	created := w.answering(nil, "create lab --wait=false --image notebook:1 --cpu 0.5 --memory 1Gi --storage 2Gi --idle-timeout 45m --env A=b=c --host lab.example.edu --content https://example.edu/c.git --content-secret git --trusted-ca ca")
	assert.Contains(t, created.errOut, "in the clear")
	w.CreatePlayground("written", `{image: notebook:1, resources: {limits: {cpu: "0.5", memory: 1Gi}}, storage: {size: 2Gi}, idleTimeout: 45m,
		env: [{name: A, value: b=c}], expose: {host: lab.example.edu}, content: {repository: "https://example.edu/c.git", secretName: git}, trustedCA: {configMapName: ca}}`)
	assert.Equal(t, w.playground("written").Spec, w.playground("lab").Spec)

	assert.Regexp(t, `lab +Starting +lab-home`, w.plugin("list"))
	assert.Equal(t, "lab\nwritten\n", w.plugin("list -o name"))
	assert.Contains(t, w.plugin("list -o json"), `"kind": "QiskitPlayground"`)
	assert.Contains(t, w.plugin("__complete stop l"), "lab\n")
}

func TestPluginExplainsWhatItRefuses(t *testing.T) {
	w := running(t)
	w.CreatePlayground("held", `{image: notebook:1, storage: {}, suspend: true}`)
	w.CreatePlayground("bare", `{image: notebook:1, auth: {disabled: true}}`)
	w.CreatePlayground("keyed", `{image: notebook:1, storage: {}, ibmQuantum: {secretName: ibm}}`)
	w.install("reader", `{image: notebook:1, storage: {}, mounts: [{path: /data, pvc: left-home}]}`)
	w.install("trusting", `{image: notebook:1, storage: {}, trustedCA: {configMapName: ca}}`)
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("ibm")}, newHomeClaim(w, "left-home"))
	w.AwaitReason("held", v1alpha1.ReasonSuspended)
	w.AwaitReason("keyed", v1alpha1.ReasonStarting)
	other := harness.NewNamespace(t, w.Client).Name
	for line, why := range map[string]string{
		"create held":                             "already a playground",
		"create Demo":                             `"Demo" cannot be a name`,
		"create 1234":                             "starts with a letter",
		"create x --host https://a.example.edu":   `spec.expose.host cannot be "https://a.example.edu"; `,
		"create x --memory 512m":                  "like 512Mi",
		"create x --pvc a --storage 1Gi":          "pvc",
		"create x --no-storage --idle-timeout 1h": "set storage or pvc",
		"create imageless":                        "ImageRequired",
		"list -o xml":                             "choose one of",
		"stop":                                    "kubectl qiskit stop NAME",
		"stop nobody":                             "no playground \"nobody\"",
		"start held":                              "suspended",
		"restart held":                            "suspended",
		"open held":                               "suspended",
		"logs held":                               "no pod",
		"token bare":                              "auth.disabled",
		"delete nobody --purge":                   "no playground",
		"backup held plugin_test.go":              "--force",
		"restore held plugin_test.go":             "not a tar.gz",
		"run held plugin_test.go":                 "line 1 is not valid JSON",
		"run held --attach ../x":                  "not the ID of a run",
		"run held --attach x --detach":            "none of the others",
		"run held a.ipynb --fetch ../x":           "not below the folder",
		"exec held ls":                            "put the command after --",
		"exec held -- ls":                         "suspended",
		"cp a b":                                  "NAME:PATH",
		"cp plugin_test.go nobody:":               "no playground",
		"cp nobody:a .":                           "list --kept",
		"cp left:a .":                             "never had a volume",
		"move held --to new":                      "NAMESPACE/NAME",
		"move bare --to " + other + "/new":        "no claim",
		"move keyed --to " + other + "/new":       "--copy-secrets",
		"move reader --to " + other + "/new":      `mounts the claim "left-home"`,
		"move trusting --to " + other + "/new":    `names the ConfigMap "ca"`,
		"move keyed --to nowhere/new":             "not found",
		"move keyed --to " + other + "/my_lab":    "cannot be a name",
		"move keyed --to " + other + "/1234":      "starts with a letter",
		"move keyed --to " + w.Name + "/held":     "already a playground",
		"move keyed --to " + w.Name + "/left":     "may hold someone's files",
	} {
		w.pluginRefuses(line, why)
	}
	assert.True(t, w.playground("held").Spec.Suspend)
	assert.False(t, w.playground("keyed").WantsStop(), "a move that is refused stops nothing")
}

func newHomeClaim(w *world, name string) *corev1.PersistentVolumeClaim {
	return &corev1.PersistentVolumeClaim{ObjectMeta: w.Meta(name), Spec: corev1.PersistentVolumeClaimSpec{
		AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
	}}
}

func TestPluginListsTheClaimsThatAreNobodysHome(t *testing.T) {
	w := running(t)
	for _, name := range []string{"gone", "lent", "live"} {
		w.install(name, withStorage)
	}
	w.install("borrower", `{image: notebook:1, pvc: lent-home}`)
	w.helmInstall("plain", w.ourChart(), withStorage)
	w.Create(newHomeClaim(w, "foreign"))
	w.plugin("delete gone")
	w.plugin("delete lent")

	assert.Regexp(t, `^NAME +CLAIM +OWNER +CLASS +SIZE +AGE\ngone +gone-home +- +- +5Gi +\w+\n$`, w.plugin("list --kept"))
	assert.Equal(t, "gone\n", w.plugin("list --kept -o name"))
	assert.Contains(t, w.plugin("list --kept -o json"), `"kind": "PersistentVolumeClaim"`)
	assert.Empty(t, w.plugin("list --kept -l team=a"))
	assert.Contains(t, w.plugin("__complete backup g"), "gone\n")
}

func TestPluginDoesNotWaitForAClaimThatServesOnePod(t *testing.T) {
	w := running(t)
	claim := newHomeClaim(w, "single")
	claim.Spec.AccessModes = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOncePod}
	w.Create(claim)
	w.launch("lab", `{image: notebook:1, pvc: single}`)
	backup := filepath.Join(t.TempDir(), "lab.tar.gz")
	w.pluginRefuses("backup lab "+backup, "run `kubectl qiskit stop lab")
	assert.NoFileExists(t, backup)
}

func TestPluginIsNotFooledByTheOldReady(t *testing.T) {
	w := running(t)
	w.launch("lab", withStorage)
	pod := harness.Get[corev1.Pod](w.Namespace, "lab-pod")
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	require.NoError(t, w.Client.Status().Update(t.Context(), pod))
	w.operator.Kill()
	w.plugin("start lab")
	w.pluginRefuses("restart lab --timeout 1s", "the operator has not acted")
	w.pluginRefuses("token lab --rotate --timeout 1s", "the operator has not acted")
}

func TestPluginTellsWhatARunningPlaygroundLacks(t *testing.T) {
	w := running(t)
	w.launch("lab", `{image: notebook:1, content: {repository: "https://example.edu/typo.git"}}`)
	pod := harness.Get[corev1.Pod](w.Namespace, "lab-pod")
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	pod.Status.InitContainerStatuses = []corev1.ContainerStatus{{Name: "content", State: corev1.ContainerState{
		Terminated: &corev1.ContainerStateTerminated{Message: "the repository cannot be reached"},
	}}}
	require.NoError(t, w.Client.Status().Update(t.Context(), pod))
	w.AwaitCondition("lab", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonContentNotSynced)
	assert.Contains(t, w.answering(nil, "start lab").errOut, "warning: The course content was not updated")
	assert.Contains(t, w.plugin("list -o wide"), v1alpha1.ReasonContentNotSynced)

	w.operator.Kill()
	w.Delete("lab", &v1alpha1.QiskitPlayground{})
	assert.Regexp(t, `lab +Terminating`, w.plugin("list"))
}

func TestPluginLeavesNoConsentBehind(t *testing.T) {
	w := running(t)
	w.launch("lab", `{image: notebook:1}`)
	token := w.Token("lab-token")
	// As a plugin that was killed leaves it.
	w.PatchPlayground("lab", `metadata: {annotations: {qiskit.ibm.com/discard-files: "true", qiskit.ibm.com/discard-files-once: "true"}}`)
	for _, line := range []string{"stop lab", "restart lab", "token lab --rotate", "delete lab", "delete lab --purge"} {
		w.pluginRefuses(line, "erases its files")
	}
	assert.Empty(t, w.playground("lab").Annotations)
	assert.Equal(t, token, w.Token("lab-token"))

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	ended := w.startPlugin(ctx, "y\n", "stop lab")
	harness.Await(w.Namespace, "lab-deployment", func(c *assert.CollectT, d *appsv1.Deployment) { assert.Zero(c, *d.Spec.Replicas) })
	interrupt()
	assert.Equal(t, 130, (<-ended).status)
	assert.Equal(t, map[string]string{v1alpha1.AnnotationStopped: "user"}, w.playground("lab").Annotations)
}

func TestPluginAsksBeforeOverwritingTheUsersSecret(t *testing.T) {
	w := running(t)
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("mine"), StringData: map[string]string{"token": "old\n", "other": "kept"}})
	w.CreatePlayground("lab", `{image: notebook:1, storage: {}, suspend: true, auth: {existingSecret: mine}}`)
	w.pluginRefuses("token lab --rotate", "--overwrite-secret")
	assert.Equal(t, "old\n", w.plugin("token lab"))
	rotated := w.plugin("token lab --rotate --overwrite-secret")
	assert.NotEqual(t, "old\n", rotated)
	assert.Equal(t, map[string][]byte{"token": []byte(strings.TrimSpace(rotated)), "other": []byte("kept")}, harness.Get[corev1.Secret](w.Namespace, "mine").Data)
}

func TestPluginPurgesOnlyThePlaygroundsOwn(t *testing.T) {
	w := running(t)
	w.install("lab", withStorage)
	w.releaseClaim("lab-home")
	for name, claim := range map[string]string{"student": "lab-home", "classmate": "other-home"} {
		secret := &corev1.Secret{ObjectMeta: w.Meta(name)}
		secret.Labels = map[string]string{v1alpha1.LabelStudentOfClaim: claim}
		w.Create(secret)
	}
	w.pluginRefuses("delete lab --purge", "--yes")
	w.plugin("delete lab")

	w.install("lab", `{image: notebook:1, pvc: lab-home}`)
	w.plugin("delete lab --purge --yes")
	w.install("borrower", `{image: notebook:1, pvc: lab-home}`)
	w.pluginRefuses("delete lab --purge --yes", "names it in spec.pvc")
	w.plugin("delete borrower --purge --yes")
	const mounted = `{image: notebook:1, mounts: [{path: /data, pvc: lab-home}]}`
	w.install("reader", mounted)
	w.pluginRefuses("delete lab --purge --yes", "has it in spec.mounts")
	w.plugin("delete reader --purge --yes")
	w.helmInstall("plain", w.ourChart(), mounted)
	w.pluginRefuses("delete lab --purge --yes", `the Deployment "plain-deployment" uses it`)
	w.helmUninstall("plain")
	assert.Nil(t, w.claim("lab").DeletionTimestamp)

	w.plugin("delete lab --purge --yes")
	w.AwaitGone("lab-home", &corev1.PersistentVolumeClaim{})
	w.AwaitGone("student", &corev1.Secret{})
	harness.Get[corev1.Secret](w.Namespace, "classmate")
}
