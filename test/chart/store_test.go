package chart

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const withStore = exposedConsole + `, store: {enabled: true}`

func TestOnlyTheConsolesOwnNamespaceIsToldOfItsStore(t *testing.T) {
	for store, want := range map[string]struct {
		secret                string
		runs, generatesTheKey bool
	}{
		`null`:                                   {},
		`{}`:                                     {},
		`{enabled: true}`:                        {"console-store", true, true},
		`{enabled: true, existingSecret: "123"}`: {"123", true, false},
		`{existingSecret: campus-s3}`:            {"campus-s3", false, false},
	} {
		t.Run(store, func(t *testing.T) {
			objects, err := testenv.RenderConsole("lab", "{"+exposedConsole+", namespaces: [lab, physics], store: "+store+"}")
			require.NoError(t, err)
			told := map[string]string{}
			var runs, generatesTheKey bool
			for _, object := range objects {
				switch object := object.(type) {
				case *corev1.ConfigMap:
					told[object.Namespace] = object.Data["store"]
				case *corev1.Secret:
					generatesTheKey = generatesTheKey || object.Name == "console-store"
				case *appsv1.Deployment:
					if object.Name == "console-store" {
						runs = true
						assert.Equal(t, want.secret, object.Spec.Template.Spec.Containers[0].Env[0].ValueFrom.SecretKeyRef.Name)
					}
				}
			}
			assert.Equal(t, map[string]string{"lab": want.secret, "physics": ""}, told)
			assert.Equal(t, want.runs, runs)
			assert.Equal(t, want.generatesTheKey, generatesTheKey)
		})
	}
}

func TestTheStoresPasswordIsRandomAndCannotBeReplaced(t *testing.T) {
	secret, other := renderConsoles[*corev1.Secret](t, withStore)["console-store"], renderConsoles[*corev1.Secret](t, withStore)["console-store"]
	assert.ElementsMatch(t, []string{"endpoint", "bucket", "accessKey", "secretKey", "password"}, slices.Collect(maps.Keys(secret.Data)))
	assert.Equal(t, "http://console-store.lab.svc:8333", string(secret.Data["endpoint"]))
	for _, key := range []string{"accessKey", "secretKey", "password"} {
		assert.NotEqual(t, other.Data[key], secret.Data[key], key)
	}
	assert.Equal(t, new(true), secret.Immutable)

	claim := renderConsoles[*corev1.PersistentVolumeClaim](t, withStore)["console-store"]
	for _, annotations := range []map[string]string{secret.Annotations, claim.Annotations} {
		assert.Equal(t, map[string]string{
			"helm.sh/resource-policy":           "keep",
			"argocd.argoproj.io/sync-options":   "Prune=false,Delete=false",
			"kustomize.toolkit.fluxcd.io/prune": "disabled",
		}, annotations)
	}
}

func TestTheStoresClaimTellsAnEmptyClassFromNone(t *testing.T) {
	for storage, want := range map[string]*string{`{size: 2Ti}`: nil, `{size: 2Ti, storageClassName: ""}`: new(""), `{size: 2Ti, storageClassName: "1"}`: new("1")} {
		claim := renderConsoles[*corev1.PersistentVolumeClaim](t, exposedConsole+`, store: {enabled: true, storage: `+storage+`}`)["console-store"]
		assert.Equal(t, want, claim.Spec.StorageClassName, storage)
		assert.Equal(t, "2Ti", claim.Spec.Resources.Requests.Storage().String())
	}
}

func TestOpenShiftChoosesTheStoresUser(t *testing.T) {
	values := withStore + `, nodeSelector: {pool: web}, imagePullSecrets: [{name: mirror}]`
	pod := renderConsoles[*appsv1.Deployment](t, values, openShift...)["console-store"].Spec.Template
	assert.Equal(t, v1alpha1.StoreAppName, pod.Labels[v1alpha1.LabelName])
	assert.Nil(t, pod.Spec.SecurityContext.RunAsUser)
	assert.Nil(t, pod.Spec.SecurityContext.FSGroup)
	assert.Equal(t, map[string]string{"pool": "web"}, pod.Spec.NodeSelector)
	assert.Equal(t, []corev1.LocalObjectReference{{Name: "mirror"}}, pod.Spec.ImagePullSecrets)
	assert.NotNil(t, renderConsoles[*appsv1.Deployment](t, values)["console-store"].Spec.Template.Spec.SecurityContext.RunAsUser, "the image's own user is root")
}

func TestOnlyTheConsoleAndTransfersOfItsNamespacesMayReachTheStore(t *testing.T) {
	policy := renderConsoles[*networkingv1.NetworkPolicy](t, withStore+`, namespaces: [physics, "123"]`)["console-store"].Spec
	assert.Len(t, policy.PolicyTypes, 2)
	assert.Empty(t, policy.Egress)
	require.Len(t, policy.Ingress, 1)
	require.Len(t, policy.Ingress[0].Ports, 1)
	assert.Equal(t, 8333, policy.Ingress[0].Ports[0].Port.IntValue())
	var peers []string
	for _, peer := range policy.Ingress[0].From {
		peers = append(peers, metav1.FormatLabelSelector(peer.NamespaceSelector)+": "+peer.PodSelector.MatchLabels[v1alpha1.LabelName])
	}
	assert.Equal(t, []string{
		"<none>: " + v1alpha1.ConsoleAppName, "kubernetes.io/metadata.name in (123,lab,physics): " + v1alpha1.TransferAppName,
		v1alpha1.LabelClassroomNamespace + " in (123,lab,physics): " + v1alpha1.TransferAppName,
	}, peers)
}

func TestBadValuesOfTheStoreAreRefusedWithAdvice(t *testing.T) {
	for store, advice := range map[string]string{
		`{enabled: true, image: null}`:          "--reset-then-reuse-values",
		`{enabled: true, storage: null}`:        "store.storage.size",
		`{enabled: true, storage: 10Gi}`:        "storage",
		`{enabled: true, storage: {size: 50}}`:  "size",
		`{enabled: true, storage: {size: 5GB}}`: "size",
		`{enabled: "true"}`:                     "enabled",
		`{password: "in plain sight"}`:          "password",
		`{existingSecret: "a b"}`:               "existingSecret",
	} {
		_, err := testenv.RenderConsole("lab", "{"+exposedConsole+", store: "+store+"}")
		assert.ErrorContains(t, err, advice, store)
	}
}

func TestTheConsoleHasAFolderForRestic(t *testing.T) {
	pod := consolePod(t, `trustedCA: {}`)
	assert.Equal(t, []corev1.VolumeMount{{Name: "tmp", MountPath: "/tmp"}}, pod.Containers[0].VolumeMounts)
	assert.NotNil(t, pod.Volumes[0].EmptyDir)
}
