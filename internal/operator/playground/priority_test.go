package playground

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestEachChangeHasItsPriority(t *testing.T) {
	const stopped = `{metadata: {annotations: {qiskit.ibm.com/stopped: idle}}}`
	for title, test := range map[string]struct {
		before, after string
		want          int
	}{
		"a person's start":     {stopped, `{metadata: {annotations: {qiskit.ibm.com/waiting-since: now}}}`, priorityWaiting},
		"an old client's":      {stopped, `{}`, priorityStart},
		"a restart":            {`{}`, `{metadata: {annotations: {qiskit.ibm.com/restart: now}}}`, priorityStart},
		"a class's start":      {stopped, `{metadata: {annotations: {qiskit.ibm.com/class-power: start}}}`, priorityBulk},
		"a class's restart":    {`{}`, `{metadata: {annotations: {qiskit.ibm.com/class-restart: now, qiskit.ibm.com/restart: now}}}`, priorityBulk},
		"a stop":               {`{}`, stopped, priorityBulk},
		"a suspension":         {`{}`, `{metadata: {generation: 2, labels: {qiskit.ibm.com/student: kim}}, spec: {suspend: true}}`, prioritySingle},
		"a new link":           {`{}`, `{metadata: {annotations: {qiskit.ibm.com/enrolment: new}}}`, prioritySingle},
		"an edit":              {`{}`, `{metadata: {generation: 2}}`, prioritySingle},
		"an edit of a student": {`{}`, `{metadata: {generation: 2, labels: {qiskit.ibm.com/student: kim}}}`, priorityBulk},
	} {
		assert.Equal(t, test.want, priorityOfUpdate(decode[v1alpha1.QiskitPlayground](t, test.before), decode[v1alpha1.QiskitPlayground](t, test.after)), title)
	}
}

func TestAPriorityLastsUntilThatVersionHasSettled(t *testing.T) {
	p := newPriorities()
	older, asked := decode[v1alpha1.QiskitPlayground](t, `{metadata: {resourceVersion: "9"}}`), decode[v1alpha1.QiskitPlayground](t, `{metadata: {resourceVersion: "10"}}`)
	p.raise(asked, priorityWaiting)
	p.lower(older)
	assert.Equal(t, priorityWaiting, p.of(client.ObjectKey{}))
	p.lower(asked)
	assert.Equal(t, priorityBulk, p.of(client.ObjectKey{}))
}

func TestBulkWorkYieldsToAStartButNotForEver(t *testing.T) {
	for title, finish := range map[string]func(end func()){
		"it ends":  func(end func()) { end() },
		"it hangs": func(func()) { time.Sleep(maxYield) },
	} {
		synctest.Test(t, func(t *testing.T) {
			p, awaited := newPriorities(), &v1alpha1.QiskitPlayground{}
			p.raise(awaited, priorityWaiting)
			end := p.takeTurn(t.Context(), client.ObjectKeyFromObject(awaited))
			var ran atomic.Bool
			go func() {
				p.takeTurn(t.Context(), client.ObjectKey{Name: "bulk"})()
				ran.Store(true)
			}()
			synctest.Wait()
			assert.False(t, ran.Load(), title)
			finish(end)
			synctest.Wait()
			assert.True(t, ran.Load(), title)
		})
	}
}
