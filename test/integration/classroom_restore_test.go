package integration

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// link is what would be mailed to a student now.
func (w *world) link(id string) class.Link {
	w.t.Helper()
	_, token, _ := strings.Cut(strings.TrimSpace(w.plugin("class link phys "+id+" --console-url https://console.example.edu")), class.LinkPath)
	link, err := class.ParseLink(token)
	require.NoError(w.t, err)
	return link
}

func (w *world) verify(link class.Link) error {
	_, err := link.Verify(w.t.Context(), w.Client, w.phys(), time.Now())
	return err
}

// awaitRemade waits for a playground that has taken the place of old.
func (w *world) awaitRemade(old *v1alpha1.QiskitPlayground, reason string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	harness.Await(w.Namespace, old.Name, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.NotEqual(c, old.UID, playground.UID)
	})
	return w.AwaitReason(old.Name, reason)
}

// clusterBackup holds a namespace's objects in the order in which Velero restores them.
type clusterBackup []unstructured.Unstructured

func (b clusterBackup) withoutPlaygrounds() clusterBackup {
	return slices.DeleteFunc(slices.Clone(b), func(object unstructured.Unstructured) bool {
		return object.GroupVersionKind() == v1alpha1.PlaygroundKind
	})
}

func (w *world) backUpCluster() (backup clusterBackup) {
	w.t.Helper()
	core := corev1.SchemeGroupVersion
	for _, kind := range []schema.GroupVersionKind{
		core.WithKind("PersistentVolumeClaim"), core.WithKind("Secret"), appsv1.SchemeGroupVersion.WithKind("Deployment"), v1alpha1.ClassroomKind, v1alpha1.PlaygroundKind,
	} {
		var list unstructured.UnstructuredList
		list.SetGroupVersionKind(kind)
		require.NoError(w.t, w.Client.List(w.t.Context(), &list, client.InNamespace(w.Name)))
		backup = append(backup, list.Items...)
	}
	return backup
}

// loseCluster leaves an operator running on a namespace that has none of the objects.
func (w *world) loseCluster(backup clusterBackup) {
	w.t.Helper()
	w.operator.Kill()
	for _, object := range backup {
		w.Patch(object.GetName(), object.DeepCopy(), `{metadata: {finalizers: null}}`)
		w.Delete(object.GetName(), object.DeepCopy())
	}
	w.restart()
	w.install("canary", withStorage)
}

// restoreCluster creates each object without its identity and its status, and skips one that exists.
func (w *world) restoreCluster(backup clusterBackup, keepOwners bool) {
	w.t.Helper()
	for _, saved := range backup {
		object := saved.DeepCopy()
		object.SetNamespace(w.Name)
		object.SetUID("")
		object.SetResourceVersion("")
		delete(object.Object, "status")
		if !keepOwners {
			object.SetOwnerReferences(nil)
		}
		require.NoError(w.t, client.IgnoreAlreadyExists(w.Client.Create(w.t.Context(), object)))
	}
}

func TestADeletedPlaygroundComesBackWithItsLinkTokenAndFiles(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	w.enrolled()
	link, replaced, token, claim := w.link("s1"), w.link("s2"), w.Token("phys-s1-token"), w.claim("phys-s1")

	w.PatchPlayground("phys-s1", stopIt)
	old := w.AwaitReason("phys-s1", v1alpha1.ReasonStopped)
	w.Delete("phys-s1", &v1alpha1.QiskitPlayground{})
	w.awaitRemade(old, v1alpha1.ReasonStopped)
	require.NoError(t, w.verify(link))
	assert.Equal(t, token, w.Token("phys-s1-token"))
	assert.Equal(t, claim.UID, w.claim("phys-s1").UID)

	w.operator.Kill()
	old = w.playground("phys-s2")
	w.PatchPlayground("phys-s2", `{metadata: {annotations: {qiskit.ibm.com/enrolment: replaced}}}`)
	w.Delete("phys-s2", &v1alpha1.QiskitPlayground{})
	w.restart()
	assert.Equal(t, "replaced", w.awaitRemade(old, v1alpha1.ReasonStarting).Annotations[v1alpha1.AnnotationEnrolment])
	assert.ErrorIs(t, w.verify(replaced), class.ErrLinkInvalid, "a link that was replaced came back")
}

func TestALinkThatIsReplacedWhileANamespaceRefusesStaysReplaced(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClass(`{id: s1, email: ada@example.org, namespace: ` + own.Name + `}`)
	own.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	w.consent(own, "nobody")
	w.awaitProblems("s1 " + v1alpha1.ReasonNamespaceRefuses)

	own.PatchPlayground("phys-s1", annotation(v1alpha1.AnnotationEnrolment, "replaced"))
	harness.Await(own, "phys-s1-student", func(c *assert.CollectT, secret *corev1.Secret) {
		assert.Equal(c, "replaced", string(secret.Data[v1alpha1.EnrolmentKey]))
	})
}

func TestAClassThatWasDeletedByMistakeIsRestoredWithItsLinks(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	w.enrolled()
	link, token, backup := w.link("s1"), w.Token("phys-s1-token"), w.backUpCluster()
	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})

	// Left without its playground, the classroom has to make it again, as it does when it is the quicker.
	w.operator.Kill()
	w.restoreCluster(backup.withoutPlaygrounds(), false)
	w.restart()
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	require.NoError(t, w.verify(link))
	assert.Equal(t, token, w.Token("phys-s1-token"))

	w.setStudents()
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	w.setStudents(kim)
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.ErrorIs(t, w.verify(link), class.ErrLinkInvalid, "the link outlived a removal")
}

func TestARestoredClassKeepsItsLinksTokensAndFiles(t *testing.T) {
	for name, test := range map[string]struct {
		keepOwners bool
		change     func(clusterBackup)
	}{
		"as Velero does it":      {},
		"with the former owners": {keepOwners: true},
		"playgrounds first": {change: func(backup clusterBackup) {
			slices.SortStableFunc(backup, func(a, b unstructured.Unstructured) int {
				return strings.Count(a.GetKind(), "Classroom") - strings.Count(b.GetKind(), "Classroom")
			})
		}},
		"from a backup of 0.1.0": {change: func(backup clusterBackup) {
			for i := range backup {
				switch object := &backup[i]; {
				case strings.HasSuffix(object.GetName(), "-student"):
					unstructured.RemoveNestedField(object.Object, "data", v1alpha1.EnrolmentKey)
				case strings.HasSuffix(object.GetName(), "-token"):
					for label := range (v1alpha1.StudentRef{ID: "any"}).Labels() {
						unstructured.RemoveNestedField(object.Object, "metadata", "labels", label)
					}
				}
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			w.createClass(kim, jose)
			w.enrolled()
			w.PatchPlayground("phys-s2", stopIt)
			w.AwaitReason("phys-s2", v1alpha1.ReasonStopped)
			link, token, backup := w.link("s1"), w.Token("phys-s1-token"), w.backUpCluster()
			if test.change != nil {
				test.change(backup)
			}
			w.loseCluster(backup)
			w.restoreCluster(backup, test.keepOwners)

			claim := w.claim("phys-s1")
			w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
			w.AwaitReason("phys-s2", v1alpha1.ReasonStopped)
			classroom := w.awaitProblems()
			require.NoError(t, w.verify(link))
			assert.Equal(t, token, w.Token("phys-s1-token"))
			assert.Equal(t, claim.UID, w.claim("phys-s1").UID)
			w.Eventually(func(c *assert.CollectT) {
				assert.True(c, metav1.IsControlledBy(harness.Get[corev1.Secret](w.Namespace, "phys-links"), classroom))
				assert.True(c, metav1.IsControlledBy(w.playground("phys-s1"), classroom))
				assert.True(c, metav1.IsControlledBy(w.deployment("phys-s1"), w.playground("phys-s1")))
			})
		})
	}
}

func TestAClassRestoredUnderAnotherNamespaceWorksAfterTheStepThatStatusGives(t *testing.T) {
	w, other := withSecondNamespace(t)
	w.createClass(kim)
	original := w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	copied := &world{Namespace: other, t: t, server: w.server}
	copied.restoreCluster(w.backUpCluster(), false)
	claim := copied.claim("phys-s1")

	stuck := copied.awaitProblems("s1 " + v1alpha1.ReasonRelabelRequired)
	assert.NotRegexp(t, `(?i)delete|remove|erase`, fmt.Sprint(stuck.Status))
	step := strings.Fields(strings.Split(stuck.Status.Problems[0].Message, "`")[1])
	tools, err := harness.Tools("kubectl")
	require.NoError(t, err)
	_, err = harness.Output(filepath.Join(tools, step[0]), append(step[1:], "--kubeconfig", testenv.Kubeconfig(t, w.server.Config), "--cache-dir", t.TempDir())...)
	require.NoError(t, err)

	harness.Await(other, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		assert.Equal(c, v1alpha1.ReasonEnrolled, classroom.Status.Conditions[0].Reason, classroom.Status)
	})
	other.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.Equal(t, claim.UID, copied.claim("phys-s1").UID)
	require.NoError(t, copied.verify(copied.link("s1")))
	assert.Equal(t, original.UID, w.playground("phys-s1").UID, "the class that was backed up was disturbed")
	w.awaitProblems()
}

func TestOrphaningAClassLeavesItsPlaygrounds(t *testing.T) {
	t.Parallel()
	server := testenv.StartFor(t)
	testenv.StartGarbageCollector(t, server.Config)
	w := newWorld(t, server)
	w.restart()
	w.createClass(kim)
	before, link := w.AwaitReason("phys-s1", v1alpha1.ReasonStarting), w.link("s1")

	// The operator may see the deletion before the garbage collector has done its part, or only after.
	for _, collectorFirst := range []bool{false, true} {
		classroom := w.phys()
		if collectorFirst {
			w.operator.Kill()
		}
		require.NoError(t, w.Client.Delete(t.Context(), classroom, client.PropagationPolicy(metav1.DeletePropagationOrphan)))
		if collectorFirst {
			harness.Await(w.Namespace, "phys", func(c *assert.CollectT, left *v1alpha1.QiskitClassroom) {
				assert.Equal(c, []string{v1alpha1.ClassroomFinalizer}, left.Finalizers)
			})
			w.restart()
		}
		w.AwaitGone("phys", &v1alpha1.QiskitClassroom{})
		assert.Empty(t, w.playground("phys-s1").OwnerReferences)

		again := &v1alpha1.QiskitClassroom{ObjectMeta: w.Meta("phys"), Spec: classroom.Spec}
		w.Create(again)
		w.awaitProblems()
		assert.True(t, metav1.IsControlledBy(w.playground("phys-s1"), again))
		assert.Equal(t, before.UID, w.playground("phys-s1").UID)
		require.NoError(t, w.verify(link))
	}

	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	w.AwaitGone("phys-s1-token", &corev1.Secret{})
	w.AwaitGone("phys-links", &corev1.Secret{})
}
