package playground

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// countingReader finds everything.
type countingReader struct {
	client.Reader
	reads atomic.Int32
}

func (r *countingReader) Get(context.Context, client.ObjectKey, client.Object, ...client.GetOption) error {
	r.reads.Add(1)
	return nil
}

func TestAWholeClassSharesOneLookupOfItsTLSSecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader := &countingReader{}
		finder := &secretFinder{live: reader, answers: cache.NewExpiring()}
		for round := range 2 {
			var students sync.WaitGroup
			for range 2000 {
				students.Go(func() {
					found, err := finder.exists(t.Context(), client.ObjectKey{Namespace: "class", Name: "wildcard"})
					assert.True(t, found, err)
				})
			}
			students.Wait()
			assert.EqualValues(t, round+1, reader.reads.Load())
			time.Sleep(tlsLookupAge)
		}
	})
}

func TestAnEvictionIsNewsForAnHour(t *testing.T) {
	var record evictionRecord
	at, playground := time.Now(), &v1alpha1.QiskitPlayground{}
	record.note(eviction{pod: "a", at: at})
	found, until := record.report(playground, at.Add(59*time.Minute))
	require.NotNil(t, found)
	assert.Equal(t, at.Add(time.Hour), until)
	found, _ = record.report(playground, until)
	assert.Nil(t, found)
}
