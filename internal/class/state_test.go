package class

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestAStateIsWhatWasObserved(t *testing.T) {
	const (
		ready    = `{type: Ready, reason: Running}`
		broken   = `{type: Ready, reason: ReleaseFailed}`
		serves   = `{type: Serving, reason: Running}`
		ended    = `{type: Serving, reason: Stopped}`
		stop     = `metadata: {annotations: {qiskit.ibm.com/stopped: idle}}`
		fresh    = `metadata: {generation: 1, annotations: {qiskit.ibm.com/stopped: new}}`
		started  = `metadata: {annotations: {qiskit.ibm.com/power: start 2}}, spec: {access: Console}`
		stopAll  = `classroom: {metadata: {annotations: {qiskit.ibm.com/power: stop 1}}}`
		startAll = `classroom: {metadata: {annotations: {qiskit.ibm.com/power: start 2}}}`
	)
	for title, test := range map[string]struct {
		member  string
		state   State
		problem string
	}{
		"serving":                          {`playground: {status: {conditions: [` + ready + `, ` + serves + `]}}`, StateRunning, ""},
		"serving while the release fails":  {`playground: {status: {phase: Failed, conditions: [` + broken + `, ` + serves + `]}}`, StateRunning, "ReleaseFailed"},
		"failed":                           {`playground: {status: {phase: Failed, conditions: [` + broken + `, {type: Serving, reason: Starting}]}}`, StateFailed, "ReleaseFailed"},
		"degraded":                         {`playground: {status: {conditions: [` + ready + `, ` + serves + `, {type: Degraded, status: "True", reason: Evicted}]}}`, StateRunning, "Evicted"},
		"suspended in the roster alone":    {`suspend: true, playground: {status: {conditions: [` + ready + `, ` + serves + `]}}`, StateSuspending, ""},
		"suspended with a pod that ends":   {`suspend: true, playground: {spec: {suspend: true}, status: {conditions: [{type: Serving, reason: Stopping}]}}`, StateSuspending, ""},
		"suspended by an older status":     {`suspend: true, playground: {metadata: {generation: 2}, spec: {suspend: true}, status: {conditions: [` + ended + `]}}`, StateSuspending, ""},
		"suspended":                        {`suspend: true, playground: {spec: {suspend: true}, status: {conditions: [` + ended + `]}}`, StateSuspended, ""},
		"suspended out of sight":           {`suspend: true, classroom: {status: {namespaces: {s1: own}}}`, StateUnknown, ""},
		"suspended before the relabelling": {`suspend: true, classroom: {status: {problems: [{id: s1, reason: RelabelRequired}]}}`, StateUnknown, "RelabelRequired"},
		"cut off by a new link":            {`playground: {status: {conditions: [{type: Serving, reason: AccessCutOff}, {type: Degraded, status: "True", reason: ClaimDeleted}]}}`, StateFailed, "ClaimDeleted"},
		"told to stop":                     {`playground: {` + stop + `, status: {conditions: [` + serves + `]}}`, StateStopping, ""},
		"stopped":                          {`playground: {` + stop + `, status: {conditions: [` + ended + `]}}`, StateStopped, ""},
		"stopped by 0.1.0":                 {`playground: {` + stop + `, status: {conditions: [{type: Ready, reason: Stopped}]}}`, StateStopped, ""},
		"a stop that is held":              {`playground: {` + stop + `, status: {conditions: [` + serves + `, {type: UpdatePending, reason: ClaimDeleted}]}}`, StateRunning, ""},
		"Stop all on its way":              {stopAll + `, playground: {status: {conditions: [` + serves + `]}}`, StateStopping, ""},
		"Start all on its way":             {startAll + `, playground: {` + stop + `, status: {conditions: [` + ended + `]}}`, StateStarting, ""},
		"yet to be made behind a console":  {`classroom: {spec: {access: Console}}`, StateStopped, ""},
		"made for its first visit":         {`playground: {` + fresh + `}`, StateStopped, ""},
		"made suspended":                   {`suspend: true, playground: {` + fresh + `, spec: {suspend: true}}`, StateSuspended, ""},
		"new after Start all":              {`classroom: {` + started + `, status: {observedPower: start 2}}`, StateStopped, ""},
		"new during Start all":             {`classroom: {` + started + `}`, StateStarting, ""},
		"made before Start all":            {`classroom: {` + started + `}, playground: {` + fresh + `}`, StateStarting, ""},
		"staff during Stop all":            {`isStaff: true, ` + stopAll + `, playground: {status: {conditions: [` + serves + `]}}`, StateRunning, ""},
		"not made":                         {`classroom: {status: {problems: [{id: s1, reason: IDReused}]}}`, StateFailed, "IDReused"},
	} {
		member := Member{Student: v1alpha1.Student{ID: "s1"}, Classroom: &v1alpha1.QiskitClassroom{}}
		require.NoError(t, yaml.UnmarshalStrict([]byte("{"+test.member+"}"), &member), title)
		assert.Equal(t, test.state, member.State(), title)
		assert.Equal(t, test.problem, ptr.Deref(member.Problem(), v1alpha1.StudentProblem{}).Reason, title)
	}
}
