package class

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func withProfiles(t *testing.T) *v1alpha1.QiskitClassroom {
	t.Helper()
	classroom := &v1alpha1.QiskitClassroom{Status: v1alpha1.ClassroomStatus{DefaultMemory: "2Gi"}}
	require.NoError(t, yaml.UnmarshalStrict([]byte(`
template: {image: plain, nodeSelector: {pool: a, zone: z}, tolerations: [{key: class}], resources: {requests: {cpu: 1}, limits: {cpu: 2}}}
profiles:
  - {name: large, resources: {limits: {memory: 8Gi}}}
  - {name: gpu, image: cuda, nodeSelector: {pool: b}, tolerations: [{key: gpu}], workers: {size: 2},
     resources: {requests: {cpu: 4, memory: 17Gi}, limits: {nvidia.com/gpu: 1}}}
students: [{id: s1, email: kim@example.edu}]`), &classroom.Spec))
	return classroom
}

func TestAProfileOverlaysTheTemplate(t *testing.T) {
	classroom := withProfiles(t)
	var want v1alpha1.PlaygroundSpec
	require.NoError(t, yaml.UnmarshalStrict([]byte(`{image: cuda, nodeSelector: {pool: b, zone: z}, tolerations: [{key: class}, {key: gpu}], workers: {size: 2},
		resources: {requests: {cpu: 4, memory: 17Gi}, limits: {nvidia.com/gpu: 1}}}`), &want))
	assert.Equal(t, want, Overlay(classroom, classroom.Spec.Profiles[1]))
	assert.Equal(t, withProfiles(t), classroom, "the classroom may be a cache's")
}

func TestASizeIsToldInQubits(t *testing.T) {
	classroom := withProfiles(t)
	assert.Equal(t, Size{"2Gi", 26, "2 CPU"}, SizeOf(classroom, v1alpha1.Profile{}))
	assert.Equal(t, Size{"8Gi", 28, "2 CPU"}, SizeOf(classroom, classroom.Spec.Profiles[0]))
	assert.Equal(t, Size{"17Gi", 30, "more while the node has it to spare, 1 nvidia.com/gpu, Dask workers: 2"}, SizeOf(classroom, classroom.Spec.Profiles[1]))
}

func TestAStudentsChoiceGoesBeforeTheClassesUntilItLapses(t *testing.T) {
	classroom, now := withProfiles(t), moment(t, "2027-03-01T00:00:00Z")
	require.NoError(t, ChooseProfile(classroom, "", "large", "2027-03-10", now))
	require.NoError(t, ChooseProfile(classroom, "s1", "gpu", "2027-03-05", now))
	require.ErrorContains(t, ChooseProfile(classroom, "s1", "huge", "", now), "has given it large, gpu")
	member, _ := MemberWithID(classroom, "s1")
	for at, want := range map[string]string{"2027-03-05T23:00:00Z": "gpu", "2027-03-06T00:00:00Z": "large", "2027-03-11T00:00:00Z": ""} {
		assert.Equal(t, want, member.Choice(moment(t, at)).Profile, at)
	}
}
