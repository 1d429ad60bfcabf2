package integration

import (
	"context"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	archivePhys = "class archive phys"
	purgePhys   = archivePhys + " --purge"
)

// giveVolume waits for a claim, and binds it.
func giveVolume(n *harness.Namespace, playground string) {
	n.T.Helper()
	harness.Await[corev1.PersistentVolumeClaim](n, playground+"-home")
	n.Patch(playground+"-home", &corev1.PersistentVolumeClaim{}, `{spec: {volumeName: volume}}`)
}

// giveStore gives the class "phys" the store "bucket".
func (w *world) giveStore() {
	w.t.Helper()
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("bucket")})
	w.patchClass(`{spec: {store: {secretName: bucket}}}`)
}

// atEndOfTerm has the class "phys", in which s1 is enrolled and s2 has left. Both have files.
func atEndOfTerm(t *testing.T) (*world, *ledger) {
	t.Helper()
	w, _ := withoutTransfers(t)
	w.createClass(kim, jose)
	w.giveStore()
	giveVolume(w.Namespace, "phys-s1")
	giveVolume(w.Namespace, "phys-s2")
	w.setStudents(kim)
	w.AwaitGone("phys-s2", &v1alpha1.QiskitPlayground{})
	return w, w.startLedger()
}

func (w *world) assertNothingPurged() {
	w.t.Helper()
	assert.Len(w.t, w.phys().Spec.Students, 1)
	for _, name := range []string{"phys-s1", "phys-s2"} {
		assert.Nil(w.t, w.claim(name).DeletionTimestamp)
		harness.Get[corev1.Secret](w.Namespace, name+"-student")
	}
}

// assertPurged checks that a namespace has no claim, and nothing that names a student.
func assertPurged(n *harness.Namespace) {
	n.T.Helper()
	var claims corev1.PersistentVolumeClaimList
	var secrets corev1.SecretList
	others := []client.ObjectList{&claims, &secrets, &corev1.ConfigMapList{}, &v1alpha1.QiskitClassroomList{}, &v1alpha1.QiskitTransferList{}}
	for _, list := range others {
		require.NoError(n.T, n.Client.List(context.Background(), list, client.InNamespace(n.Name)))
	}
	assert.Empty(n.T, claims.Items)
	everything, err := json.Marshal(others)
	require.NoError(n.T, err)
	for _, secret := range secrets.Items {
		everything = append(everything, secret.Data[v1alpha1.StudentEmailKey]...)
	}
	assert.NotRegexp(n.T, `Kim|Núñez|@example\.edu`, string(everything))
}

func TestEveryHomeOfAClassIsArchivedAndThenPurged(t *testing.T) {
	w, own := withoutTransfers(t)
	w.consent(own, w.Name)
	away, unused := `{id: s3, name: "=cmd()", email: away@example.edu, namespace: `+own.Name+`}`, `{id: s4, email: never@example.edu}`
	w.createClass(kim, jose, away, unused)
	w.patchClass(`{metadata: {annotations: {` + corev1.LastAppliedConfigAnnotation + `: kim@example.edu}},
		spec: {staff: [t@example.org], staffPlaygrounds: [{id: t1, email: t@example.org}]}}`)
	w.pluginRefuses(archivePhys, "has no store")
	w.giveStore()
	for name, n := range map[string]*harness.Namespace{"phys-s1": w.Namespace, "phys-s2": w.Namespace, "phys-s3": own, "phys-t1": w.Namespace} {
		giveVolume(n, name)
	}
	harness.Await[corev1.PersistentVolumeClaim](w.Namespace, "phys-s4-home")
	member, _ := class.MemberWithID(w.phys(), "s2")
	require.NoError(t, member.RecordVisit(t.Context(), w.Client, class.Visit{Email: "visitor@example.edu"}))
	w.setStudents(kim, jose, unused)
	elsewhere := harness.NewNamespace(t, w.Client)
	older := w.newClaim("phys-s1-home")
	older.Namespace, older.Labels = elsewhere.Name, w.claim("phys-s1").Labels
	w.Create(older)
	testenv.StartPod(w.Namespace, "phys-s1")
	bucket := w.startLedger(own.Name)

	archiving := w.startPlugin(t.Context(), "", archivePhys)
	w.Eventually(func(c *assert.CollectT) { assert.Len(c, bucket.copies(), 3) })
	assert.NotContains(t, bucket.copies(), "s1", "its pod has not ended")
	w.Delete("phys-s1-pod", &corev1.Pod{})
	ended := <-archiving
	require.Zero(t, ended.status, ended.errOut)
	assert.Contains(t, ended.out, "Archived 4 homes")
	assert.Contains(t, ended.errOut, elsewhere.Name+"/phys-s1-home")
	assert.True(t, w.playground("phys-t1").Spec.Suspend)

	w.Patch("bucket", &corev1.Secret{}, `{metadata: {labels: {`+v1alpha1.LabelName+`: `+v1alpha1.StoreAppName+`}}}`)
	w.pluginRefuses(purgePhys, "does not survive the cluster")
	assert.Contains(t, w.plugin(purgePhys+" --yes"), "Freed 5 claims")
	assert.Equal(t, map[string]int{"s1": 1, "s2": 1, "s3": 1, "t1": 1}, bucket.copies())
	assertPurged(w.Namespace)
	assertPurged(own)
	assert.Empty(t, w.phys().Spec.StaffPlaygrounds)
	assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](elsewhere, "phys-s1-home").DeletionTimestamp)
	assert.Contains(t, w.plugin(purgePhys+" --yes"), "Freed 0 claims")

	found := w.answering(nil, "class manifest phys KIM@example.edu")
	assert.Regexp(t, `TIME +SIZE\ns1 +Kim Lee +kim@example.edu +student +[0-9a-f]{32} .*\n$`, found.out)
	assert.Regexp(t, "restore NAME --home [0-9a-f]{32} --snapshot [0-9a-f]{8} --store bucket", found.errOut)
	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys", &v1alpha1.QiskitClassroom{})
	assert.Regexp(t, `(?s)\ns3,'=cmd\(\),away@example.edu,former,.*\nt1,,t@example.org,staff,`, w.plugin("class manifest phys --store bucket -o csv"))
	w.pluginRefuses("class manifest phys nobody@example.edu", "no home of")
	var secrets corev1.SecretList
	require.NoError(t, w.Client.List(t.Context(), &secrets, client.InNamespace(w.Name), client.HasLabels{v1alpha1.LabelManifestOf}))
	assert.Empty(t, secrets.Items)
}

func TestAManifestsSecretGoesWithItsTransfer(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	reading := w.startPlugin(ctx, "", "class manifest phys")
	transfer := w.awaitOpenTransfer()
	name := string(transfer.Spec.Manifest.SecretName)
	harness.Await(w.Namespace, name, func(c *assert.CollectT, secret *corev1.Secret) {
		require.Len(c, secret.OwnerReferences, 1)
		assert.Equal(c, transfer.UID, secret.OwnerReferences[0].UID)
	})
	interrupt()
	assert.Equal(t, 130, (<-reading).status)
	assert.Empty(t, w.transfersLeft())
	w.AwaitGone(name, &corev1.Secret{})
}

func TestAPurgeIsResumedAfterAKillAtEachWrite(t *testing.T) {
	w, bucket := atEndOfTerm(t)
	var (
		lock   sync.Mutex
		done   []string
		isDead bool
	)
	random, proxy := regexp.MustCompile(`(manifest|archive|list)-\w+`), testenv.NewProxy(t, w.server.Config)
	proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		lock.Lock()
		defer lock.Unlock()
		if isDead {
			http.Error(rw, "killed", http.StatusForbidden)
			return
		}
		// Each run dies after the first write that is new, in kind or in size.
		write := r.Method + random.ReplaceAllString(r.URL.Path, "$1") + strings.Repeat("+", int(max(r.ContentLength, 0)/200))
		if r.Method != http.MethodGet && !strings.Contains(write, "reviews") && !slices.Contains(done, write) {
			done, isDead = append(done, write), true
		}
		next.ServeHTTP(rw, r)
	})
	for runs := 0; ; runs++ {
		require.Less(t, runs, 60)
		if ended := <-w.pluginThrough(proxy.Config).startPlugin(t.Context(), "", purgePhys); ended.status == 0 {
			break
		}
		lock.Lock()
		wasKilled := isDead
		isDead = false
		lock.Unlock()
		require.True(t, wasKilled)
	}
	assert.Contains(t, strings.Join(done, " "), "DELETE/api/v1/namespaces/"+w.Name+"/secrets/phys-s2-student")
	assert.Equal(t, map[string]int{"s1": 1, "s2": 1}, bucket.copies())
	bucket.with(func() { assert.Len(t, bucket.manifest, 2) })
	assertPurged(w.Namespace)
}

func TestTwoArchivesAtOnceCopyEachHomeOnce(t *testing.T) {
	w, bucket := atEndOfTerm(t)
	first, second := w.startPlugin(t.Context(), "", archivePhys), w.startPlugin(t.Context(), "", archivePhys)
	for _, ended := range []outcome{<-first, <-second} {
		assert.Contains(t, ended.out, "Archived 2 homes", ended.errOut)
	}
	assert.Equal(t, map[string]int{"s1": 1, "s2": 1}, bucket.copies())
}

func TestAHomeThatFailsHoldsUpNoOtherAndStopsThePurge(t *testing.T) {
	w, bucket := atEndOfTerm(t)
	bucket.amendWith(func(transfer *v1alpha1.QiskitTransfer) {
		transfer.Status = failedFor(v1alpha1.ReasonWrongKey, "The store refuses the key.")
	})
	w.pluginRefuses(purgePhys, "WrongKey")
	assert.False(t, w.phys().Spec.Template.Suspend, "a store that does not work suspends no one")

	bucket.amendWith(func(transfer *v1alpha1.QiskitTransfer) {
		if transfer.Spec.Claim == "phys-s1-home" {
			transfer.Status = failedFor(v1alpha1.ReasonChecksumMismatch, "A file differs.")
		}
	})
	w.pluginRefuses(purgePhys, "/phys-s1, of Kim Lee <kim@example.edu>: ChecksumMismatch: A file differs.")
	assert.Regexp(t, `SIZE\ns2 .* former .*\n$`, w.plugin("class manifest phys"))
	w.assertNothingPurged()

	// The manifest is not stored, although its transfer succeeds.
	bucket.amendWith(func(transfer *v1alpha1.QiskitTransfer) {
		if action := transfer.Spec.Manifest; action != nil {
			secret := &corev1.Secret{}
			assert.NoError(t, w.Client.Get(t.Context(), w.Key(string(action.SecretName)), secret)) //nolint:testifylint // This runs on the bucket's goroutine.
			bucket.manifest = bucket.manifest[:1]
			transfer.Status.Manifest, _ = manifest.Key(secret.Data[manifest.KeyKey]).Seal(bucket.manifest)
		}
	})
	w.pluginRefuses(purgePhys, "lacks 1 of the homes")
	w.assertNothingPurged()

	bucket.amendWith(nil)
	w.CreatePlayground("reader", `{image: notebook:1, pvc: phys-s2-home, suspend: true}`)
	w.pluginRefuses(purgePhys, `the playground "reader" names it`)
	w.assertNothingPurged()
	assert.Equal(t, map[string]int{"s1": 1, "s2": 1}, bucket.copies())
}

func TestAHomeIsCopiedAgainOnlyIfItsSnapshotMayNotDo(t *testing.T) {
	w, bucket := atEndOfTerm(t)
	again := func(why string, s1, s2 int) {
		t.Helper()
		w.plugin(archivePhys)
		assert.Equal(t, map[string]int{"s1": s1, "s2": s2}, bucket.copies(), why)
	}
	again("at first", 1, 1)
	w.patchClass(`{spec: {staff: [t@example.org]}}`)
	again("after an edit that runs nothing", 1, 1)
	w.setStudents(strings.Replace(kim, "kim@", "lee@", 1))
	again("after a correction of an address", 2, 1)

	w.plugin("class reopen phys")
	assert.False(t, w.playground("phys-s1").Spec.Suspend)
	again("after the class was open", 3, 2)

	bucket.with(func() { bucket.manifest, bucket.snapshots["phys-s1-home"] = nil, nil })
	bucket.amendWith(func(transfer *v1alpha1.QiskitTransfer) {
		if taken := transfer.Status.Snapshot; taken != nil {
			taken.Time = metav1.NewTime(taken.Time.Add(-25 * time.Hour))
		}
	})
	again("after the store has lost a snapshot", 1, 2)
	bucket.amendWith(nil)
	again("a day later", 1, 2)
	w.plugin(purgePhys)
	assert.Equal(t, map[string]int{"s1": 2, "s2": 2}, bucket.copies(), "a purge goes by no snapshot that is a day old")
}

func TestAPurgeLeavesNothingWithoutARecord(t *testing.T) {
	w, bucket := atEndOfTerm(t)
	w.Patch("phys-s2-student", &corev1.Secret{}, `{stringData: {`+v1alpha1.HomeIDsKey+`: `+someHome+`}}`)
	w.Delete("phys-s2-home", &corev1.PersistentVolumeClaim{})
	w.AwaitGone("phys-s2-home", &corev1.PersistentVolumeClaim{})
	w.Patch("phys-s1-home", &corev1.PersistentVolumeClaim{}, `{metadata: {annotations: {`+v1alpha1.AnnotationHomeID+`: `+strings.Repeat("a", 32)+`}}}`)
	w.plugin(archivePhys)

	// The store loses a home, and keeps the manifest that names it.
	bucket.with(func() { bucket.snapshots["phys-s1-home"] = nil })
	ended := w.answering(nil, purgePhys)
	require.Zero(t, ended.status, ended.errOut)
	assert.Equal(t, map[string]int{"s1": 1}, bucket.copies())
	w.AwaitGone("phys-s1-student", &corev1.Secret{})

	assert.Regexp(t, "jose@example.edu> are not in the archive.*--home "+someHome, ended.errOut)
	assert.Contains(t, ended.out, "but for the 1 Secret")
	harness.Get[corev1.Secret](w.Namespace, "phys-s2-student")
}

func TestAHomeThatChangesDuringTheArchiveIsNotPurged(t *testing.T) {
	w, bucket := atEndOfTerm(t)
	// meanwhile patches an object while the first transfer that matches is under way.
	meanwhile := func(matches func(v1alpha1.TransferSpec) bool, object client.Object, patch string) {
		bucket.amendWith(func(transfer *v1alpha1.QiskitTransfer) {
			if matches(transfer.Spec) {
				assert.NoError(t, w.Client.Patch(t.Context(), object, client.RawPatch(types.MergePatchType, []byte(patch))))
				bucket.amend = nil
			}
		})
	}
	ofKim := func(spec v1alpha1.TransferSpec) bool { return spec.Claim == "phys-s1-home" && spec.Snapshot != nil }
	written := `{"metadata": {"annotations": {"` + v1alpha1.AnnotationArchived + `": null}}}`

	meanwhile(ofKim, w.claim("phys-s1"), written)
	w.pluginRefuses(purgePhys, "kim@example.edu>: it has run or been written to")
	meanwhile(ofKim, w.playground("phys-s1"), `{"spec": {"suspend": false}}`)
	w.pluginRefuses(purgePhys, "kim@example.edu>: it has run or been written to")
	w.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)
	meanwhile(func(spec v1alpha1.TransferSpec) bool { return spec.Manifest != nil && len(bucket.manifest) == 3 }, w.claim("phys-s2"), written)
	w.pluginRefuses(purgePhys, "jose@example.edu>: it has run or been written to")
	meanwhile(func(spec v1alpha1.TransferSpec) bool { return spec.Snapshot != nil }, w.phys(), `{"spec": {"template": {"suspend": null}}}`)
	w.pluginRefuses(purgePhys, "reopened the class")
	w.assertNothingPurged()
}

func TestAnArchiveChecksItsRightsBeforeItChangesAnything(t *testing.T) {
	w, own := withoutTransfers(t)
	w.consent(own, w.Name)
	w.createClass(`{id: s1, email: kim@example.edu, namespace: ` + own.Name + `}`)
	w.giveStore()
	giveVolume(own, "phys-s1")
	w.startLedger(own.Name)
	config, err := w.server.AddUser(w.Name)
	require.NoError(t, err)
	grant := func(n *harness.Namespace, name, resource string, verbs ...string) {
		n.Create(&rbacv1.Role{ObjectMeta: n.Meta(name), Rules: []rbacv1.PolicyRule{{APIGroups: []string{"*"}, Resources: []string{resource}, Verbs: verbs}}},
			&rbacv1.RoleBinding{ObjectMeta: n.Meta(name), RoleRef: rbacv1.RoleRef{Kind: "Role", Name: name}, Subjects: []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: w.Name}}})
	}
	grant(w.Namespace, "all", "*", "*")
	grant(own, "most", "*", "get", "list", "create", "patch")
	grant(own, "transfers", "qiskittransfers", "delete")
	teacher, before := w.pluginThrough(config), w.phys().Generation
	w.Eventually(func(c *assert.CollectT) { // The server takes a moment to honour a new binding.
		assert.Contains(c, teacher.answering(nil, purgePhys).errOut, `"`+own.Name+`" you may not delete persistentvolumeclaims, delete secrets;`)
	})
	assert.Equal(t, before, w.phys().Generation)
	assert.Contains(t, teacher.plugin(archivePhys), "Archived 1 home")
}

func TestPluginStartsNoClassAfterItsTerm(t *testing.T) {
	w := running(t)
	require.NoError(t, w.tryClassroom("phys", `{endsAt: "2001-06-15T12:00:00Z", students: [{id: s1, email: kim@example.edu}]}`))
	w.pluginRefuses("class start phys", "the term ended at 2001-06-1")
	assert.Empty(t, w.phys().Annotations)
	harness.Await[v1alpha1.QiskitPlayground](w.Namespace, "phys-s1")
	w.pluginRefuses("start phys-s1", "its endsAt has passed")
}
