package console

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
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
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// nameStore gives the class a store that is never called, since no one has a home in it.
func (w *world) nameStore() {
	w.t.Helper()
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("store"), StringData: map[string]string{
		"endpoint": "http://127.0.0.1:1", "bucket": "homes", "accessKey": "a", "secretKey": "s", "password": "p",
	}})
	w.patchClass(`{spec: {store: {secretName: store}}}`)
}

func newKey() url.Values { return url.Values{"key": {rand.Text()}} }

func TestAStudentsRequestsAreLimited(t *testing.T) {
	w := newWorld(t, kim, jose)
	w.nameStore()
	student, backUp := w.student(kim.ID), w.labPath(kim.ID)+"/snapshots"
	student.atOnce(8, []*Console{w.console}, func(_ int, b *browser) { assert.Equal(t, http.StatusSeeOther, b.post(backUp, newKey()).status) })
	require.Len(t, w.transfers(), 1, "presses join a backup that is under way")
	w.reportTransfer(student.change(backUp, newKey()), failed(v1alpha1.ReasonStoreFull))

	member := class.Member{Student: kim, Classroom: w.classroom(), Playground: w.playground(kim.ID)}
	var waiting []string
	for i := range class.MaxWaitingRequests {
		restore := v1alpha1.RestoreAction{Snapshot: "0123abcd", Path: strconv.Itoa(i)}
		name, _, err := member.Request(t.Context(), w.Client, class.Request{Purpose: class.PurposeRestore, Restore: restore}, time.Now())
		require.NoError(t, err)
		waiting = append(waiting, name)
	}
	refused := student.post(backUp, newKey())
	assert.Equal(t, http.StatusTooManyRequests, refused.status)
	assert.Contains(t, refused.body, errTooManyWaiting.Title)
	assert.Contains(t, student.get(w.labPath(kim.ID)+"/backups").body, waiting[0])

	w.reportTransfer(waiting[0], failed(v1alpha1.ReasonExpired))
	for range class.MaxHourlyRequests - len(w.transfers()) {
		w.reportTransfer(student.change(backUp, newKey()), failed(v1alpha1.ReasonStoreFull))
	}
	assert.Contains(t, student.post(backUp, newKey()).body, errTooManyLately.Title)
	assert.Contains(t, w.student(jose.ID).change(w.labPath(jose.ID)+"/snapshots", newKey()), "/transfers/")
}

func TestWithNoStoreThePageSaysWhatToDoInstead(t *testing.T) {
	w := newWorld(t, kim)
	w.launch(kim.ID)
	w.staff().change(w.path+"/students/s1/stop", nil)
	student := w.newBrowser()
	page := student.press(w.studentLink(kim.ID), url.Values{"backups": {""}})
	assert.Contains(t, page.body, "right-click a file")
	assert.NotContains(t, page.body, "Back up now")
	assert.True(t, w.isStopped(kim.ID), "that button starts nothing")
	assert.Contains(t, student.press(w.labPath(kim.ID)+"/download", newKey()).body, "Ask your teacher for a copy")
	assert.Contains(t, w.staff().press(w.path+"/students/s1/backups", nil).body, "kubectl qiskit backup")
	assert.Empty(t, w.transfers())
}

func TestTheConsoleWorksWithARoleFromBeforeTransfers(t *testing.T) {
	w := newWorld(t, kim)
	w.nameStore()
	var roles rbacv1.RoleList
	require.NoError(t, w.Client.List(t.Context(), &roles, client.InNamespace(w.Name)))
	role := &roles.Items[0]
	role.Rules = slices.DeleteFunc(role.Rules, func(rule rbacv1.PolicyRule) bool { return rule.Resources[0] == "qiskittransfers" })
	for i, rule := range role.Rules {
		if rule.Resources[0] == "configmaps" {
			role.Rules[i].Verbs = []string{"get", "create", "update"}
		}
	}
	require.NoError(t, w.Client.Update(t.Context(), role))
	w.serve(nil)

	student := w.student(kim.ID)
	w.Eventually(func(c *assert.CollectT) {
		assert.Contains(c, student.get(w.labPath(kim.ID)+"/backups").body, "The console cannot make a backup")
	})
	assert.Contains(t, student.post(w.labPath(kim.ID)+"/download", newKey()).body, errNoTransfers.Title)
}

func TestASecretInAStudentsOwnNamespaceIsNeverTheStore(t *testing.T) {
	w := newWorld(t)
	own := harness.NewNamespace(t, server.Client)
	require.NoError(t, w.Client.Patch(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: own.Name}},
		client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"labels": {"`+v1alpha1.LabelAcceptClassroomsFrom+`": "`+w.Name+`"}}}`))))
	own.Create(&corev1.Secret{ObjectMeta: own.Meta("mine"), StringData: map[string]string{
		"endpoint": "http://127.0.0.1:1", "bucket": "homes", "accessKey": "a", "secretKey": "s", "password": "p",
	}})
	w.serve(func(options *Options) { options.Namespaces = append(options.Namespaces, own.Name) })
	w.patchClass(`{spec: {template: {storage: {size: 1Gi}, backup: {secretName: mine}}, students: [{id: s1, email: kim@example.edu, namespace: ` + own.Name + `}]}}`)
	student := w.follow(class.LinkPath + w.key("phys").ForStudent(harness.Get[v1alpha1.QiskitPlayground](own, "phys-s1"), time.Now().Add(time.Hour)))
	assert.Contains(t, student.get(w.labPath(kim.ID)+"/backups").body, backupCauses[v1alpha1.ReasonSecretNotFound])

	w.nameStore()
	assert.Contains(t, student.get(w.labPath(kim.ID)+"/backups").body, "which the console does not read")
	progress := student.change(w.labPath(kim.ID)+"/snapshots", newKey())
	assert.True(t, harness.Get[v1alpha1.QiskitTransfer](own, path.Base(progress)).Spec.UseClassStore)
}

func TestABackupThatFailsOrIsOverdueShows(t *testing.T) {
	w := newWorld(t, kim, jose)
	staff, student := w.staff(), w.student(kim.ID)
	w.report(jose.ID, v1alpha1.PhaseRunning, v1alpha1.ReasonRunning, condition(v1alpha1.ConditionBackedUp, false, v1alpha1.ReasonAwaitingFirstBackup))
	for _, reason := range []string{v1alpha1.ReasonBackupOverdue, v1alpha1.ReasonStoreFull} {
		w.report(kim.ID, v1alpha1.PhaseRunning, v1alpha1.ReasonRunning, condition(v1alpha1.ConditionBackedUp, false, reason))
		playground := w.playground(kim.ID)
		playground.Status.LastBackup = new(metav1.Date(2026, 10, 6, 9, 30, 0, 0, time.UTC))
		require.NoError(t, w.Client.Status().Update(t.Context(), playground))
		w.console.store.awaitCache(t.Context(), playground, &v1alpha1.QiskitPlayground{})

		mine, theirs, table := student.get(w.labPath(kim.ID)).text(), staff.get(w.path+"/students/s1").text(), staff.get(w.path+"?show=backups").text()
		for _, page := range []string{mine, theirs} {
			assert.Contains(t, page, backupCauses[reason])
			assert.Contains(t, page, "2026-10-06 09:30 UTC")
		}
		assert.NotContains(t, mine, "operator's own words")
		assert.Contains(t, theirs, reason+": The operator's own words.")
		assert.Contains(t, table, "failing or overdue for 1 student.")
		assert.Contains(t, table, backupCauses[reason])
		assert.NotContains(t, table, jose.Email)
	}
	w.report(kim.ID, v1alpha1.PhaseRunning, v1alpha1.ReasonRunning, condition(v1alpha1.ConditionBackedUp, true, v1alpha1.ReasonUpToDate))
	assert.NotContains(t, staff.get(w.path).body, "failing or overdue")
	assert.NotContains(t, student.get(w.labPath(kim.ID)).body, "need attention")
}
