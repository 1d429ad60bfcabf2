package upgrade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const lecturer = "lecturer@example.edu"

// school is a cluster in use, with playgrounds and the class phys in every state that an upgrade must leave alone.
type school struct {
	*cluster
	// teaching has the class, and annex accepts its students.
	teaching, annex *harness.Namespace
}

// Each student's id says what becomes of them, and their address is ID@example.edu.
var enrolled = []string{"running", "stopped", "suspended", "elsewhere", "unmoved"}

func address(id string) string { return id + "@example.edu" }

// expectation is the reason that a playground's Ready condition has, before and after the upgrade.
type expectation struct {
	in           *harness.Namespace
	name, reason string
}

func (s *school) expectations() []expectation {
	return []expectation{
		{s.teaching, "kept", v1alpha1.ReasonRunning},
		{s.teaching, "scratch", v1alpha1.ReasonRunning},
		{s.teaching, "pinned", v1alpha1.ReasonRunning},
		{s.teaching, "parallel", v1alpha1.ReasonRunning},
		{s.teaching, "stop-held", v1alpha1.ReasonRunning},
		{s.teaching, "restart-held", v1alpha1.ReasonRunning},
		{s.teaching, "stopped", v1alpha1.ReasonStopped},
		{s.teaching, "suspended", v1alpha1.ReasonSuspended},
		{s.teaching, "phys-running", v1alpha1.ReasonRunning},
		{s.teaching, "phys-stopped", v1alpha1.ReasonStopped},
		{s.teaching, "phys-suspended", v1alpha1.ReasonSuspended},
		{s.annex, "phys-elsewhere", v1alpha1.ReasonRunning},
		{s.teaching, "phys-unmoved", v1alpha1.ReasonRunning},
	}
}

// openSchool fills a cluster on which the released operator runs.
func openSchool(c *cluster) *school {
	c.t.Helper()
	s := &school{cluster: c, teaching: c.namespace("teaching"), annex: c.namespace("annex")}
	s.teaching.Create(
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.teaching.Name}},
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.annex.Name, Labels: map[string]string{v1alpha1.LabelAcceptClassroomsFrom: s.teaching.Name}}},
	)
	s.createPlaygrounds()
	s.createClass()
	s.awaitExpectations()
	return s
}

func (s *school) createPlaygrounds() {
	for name, spec := range map[string]string{
		"kept":         `{storage: {}, expose: {host: kept.example.edu}, networkPolicy: {enabled: true}}`,
		"scratch":      `{}`,
		"pinned":       `{image: "own:1", env: [{name: A, value: b}]}`,
		"parallel":     `{storage: {}, workers: {size: 2}}`,
		"stop-held":    `{}`,
		"restart-held": `{}`,
		"stopped":      `{storage: {}, workers: {size: 1}}`,
		"suspended":    `{storage: {}, suspend: true}`,
	} {
		s.teaching.CreatePlayground(name, spec)
	}
	for name, annotation := range map[string]string{"stop-held": v1alpha1.AnnotationStopped, "restart-held": v1alpha1.AnnotationRestart} {
		awaitPod(s.teaching, name)
		s.teaching.PatchPlayground(name, `{metadata: {annotations: {`+annotation+`: now}}}`)
		s.teaching.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonFilesWouldBeLost)
	}
	awaitPod(s.teaching, "stopped")
	s.plugin(released, s.teaching, "stop stopped")
}

func (s *school) createClass() {
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: s.teaching.Meta("phys"), Spec: v1alpha1.ClassroomSpec{Staff: []string{lecturer}, Domain: "lab.example.edu"}}
	for _, id := range append(slices.Clone(enrolled), "removed") {
		classroom.Spec.Students = append(classroom.Spec.Students, v1alpha1.Student{ID: id, Name: "Student " + strings.ToUpper(id), Email: address(id)})
	}
	classroom.Spec.Students[slices.Index(enrolled, "elsewhere")].Namespace = s.annex.Name
	s.teaching.Create(classroom)

	// A restart leaves marks, which the next version must not take for a new one.
	pods := map[string]*corev1.Pod{}
	for _, student := range classroom.Spec.Students {
		pods[student.ID] = awaitPod(s.namespaceOf(student.ID), "phys-"+student.ID)
	}
	s.plugin(released, s.teaching, "class restart phys")
	for id, pod := range pods {
		awaitPod(s.namespaceOf(id), "phys-"+id, pod)
	}
	s.plugin(released, s.teaching, "stop phys-stopped")

	edited := classroom.DeepCopy()
	edited.Spec.Students = edited.Spec.Students[:len(enrolled)]
	edited.Spec.Students[slices.Index(enrolled, "suspended")].Suspend = true
	edited.Spec.Students[slices.Index(enrolled, "unmoved")].Namespace = s.annex.Name
	require.NoError(s.t, s.Client.Patch(s.t.Context(), edited, client.MergeFrom(classroom)))
	s.teaching.AwaitGone("phys-removed-deployment", &appsv1.Deployment{})
	s.teaching.AwaitGone("phys-removed-token", &corev1.Secret{})
}

// namespaceOf is where a student's playground runs.
func (s *school) namespaceOf(id string) *harness.Namespace {
	if id == "elsewhere" {
		return s.annex
	}
	return s.teaching
}

func (s *school) awaitExpectations() {
	s.t.Helper()
	harness.Await(s.teaching, "phys", func(t *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		require.Equal(t, classroom.Generation, classroom.Status.ObservedGeneration)
		require.Len(t, classroom.Status.Problems, 1)
		assert.Equal(t, "unmoved "+v1alpha1.ReasonMoveRequired, classroom.Status.Problems[0].ID+" "+classroom.Status.Problems[0].Reason)
	})
	for _, want := range s.expectations() {
		want.in.AwaitReason(want.name, want.reason)
	}
	awaitRollouts(s.teaching)
	awaitRollouts(s.annex)
}

// valuables describes every claim and playground, and every Secret but Helm's records: tokens, keys and students' names.
func (s *school) valuables() map[string]string {
	s.t.Helper()
	var (
		claims      corev1.PersistentVolumeClaimList
		secrets     corev1.SecretList
		playgrounds v1alpha1.QiskitPlaygroundList
	)
	for _, list := range []client.ObjectList{&claims, &secrets, &playgrounds} {
		require.NoError(s.t, s.Client.List(s.t.Context(), list))
	}
	found := map[string]string{}
	note := func(object client.Object, content any) {
		found[fmt.Sprintf("%T %s", object, client.ObjectKeyFromObject(object))] = fmt.Sprint(object.GetUID(), object.GetDeletionTimestamp(), content)
	}
	for _, claim := range claims.Items {
		note(&claim, claim.Spec.String())
	}
	for _, playground := range playgrounds.Items {
		note(&playground, playground.Annotations[v1alpha1.AnnotationEnrolment])
	}
	for _, secret := range secrets.Items {
		for key, value := range secret.Data {
			// The scheduler's script is the chart's code, which a release may change. A running scheduler does not read it again.
			if secret.Labels["owner"] != "helm" && key != "scheduler_activity.py" {
				found[fmt.Sprintf("key %s of the Secret %s", key, client.ObjectKeyFromObject(&secret))] = string(value)
			}
		}
	}
	return found
}
