//go:build fault

// Package fault has users create, edit, stop, start and delete playgrounds, and
// staff run a class, at random while the operator is killed and its API calls
// fail. Run it with `make faults` or `make soak`.
//
// FAULT_KILLS is how many kills there are, at least 10. FAULT_SEED repeats what the users do
// and the sequence of faults; which request meets which fault depends on timing.
package fault

import (
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	// killsInARound is how many kills come between two checks.
	killsInARound = 10
	// actsWithoutAKill is how many changes the last operator of a round gets.
	actsWithoutAKill = 32
	// patience covers a call's timeout and the longest backoff. It is less than
	// the resync period, so that a resync cannot hide a lost event.
	patience = 4 * time.Minute
)

func TestPlaygroundsConvergeAfterKillsAndFailedCalls(t *testing.T) {
	seed, kills := setting(t, "FAULT_SEED", rand.Uint64N(1e9)), int(setting(t, "FAULT_KILLS", 2*killsInARound))
	t.Logf("FAULT_SEED=%d FAULT_KILLS=%d", seed, kills)
	require.GreaterOrEqual(t, kills, killsInARound, "FAULT_KILLS is too few for every fault to fire")

	binary, err := testenv.Install(t.TempDir(), "qiskit-operator")
	require.NoError(t, err)
	server := testenv.StartFor(t)
	server.InstallRoutes(t)
	collector := testenv.NewProxy(t, server.Config)
	collector.Intercept(delayDeletes)
	testenv.StartGarbageCollector(t, collector.Config)
	ns := harness.NewNamespace(t, server.Client)
	ns.Patience = patience
	startNode(ns)

	records := corev1client.NewForConfigOrDie(server.Config).Secrets(ns.Name)
	foreign := plantForeignObjects(ns)
	witness := startWitness(ns, server.Client)
	users := newUsers(ns, witness, rand.New(rand.NewPCG(seed, 1)))
	faults := &faults{random: rand.New(rand.NewPCG(seed, 2)), fired: map[string]int{}}
	proxy := testenv.NewProxy(t, server.OperatorConfig)
	operator := &supervisor{t: t, proxy: proxy, operator: testenv.Operator{Binary: binary, Config: proxy.Config, Namespace: ns.Name}}
	fuses := rand.New(rand.NewPCG(seed, 3))

	for killed := 0; killed < kills; {
		proxy.Intercept(faults.intercept)
		for end := min(killed+killsInARound, kills); killed < end; {
			users.act(3)
			operator.awaitWork()
			faults.killAtWrite(1+fuses.IntN(20), killed%2 == 0, operator.process)
			users.act(6)
			if operator.killWithin(time.Second) {
				killed++
			}
		}
		// A restart checks every playground, which would hide what a process forgets to retry.
		faults.killAtWrite(0, false, nil)
		operator.awaitWork()
		users.act(actsWithoutAKill)

		proxy.Intercept(nil)
		require.EventuallyWithT(t, func(c *assert.CollectT) {
			operator.keepRunning()
			users.createWhatIsWanted(c)
			takeWaitingUpdates(c, ns)
			checkConverged(c, ns, records, users, foreign)
		}, patience, 250*time.Millisecond, "after %d kills, with FAULT_SEED=%d", killed, seed)
		users.checkIdentities()
		checkUntouched(ns, foreign)
		t.Logf("Converged after %d kills and %d changes; the class: %v; faults: %s", killed, users.acts, users.staff.done, faults)
	}
	faults.checkAllFired(t)
	users.staff.checkAllDone()
}

func setting(t *testing.T, name string, otherwise uint64) uint64 {
	t.Helper()
	text := os.Getenv(name)
	if text == "" {
		return otherwise
	}
	value, err := strconv.ParseUint(text, 10, 64)
	require.NoError(t, err, "%s must be a whole number", name)
	return value
}
