//go:build e2e

package e2e

import (
	"maps"
	"math"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const bellNotebook = "examples/01-bell-state.ipynb"

func TestTheStarterNotebooksRunBehindATokenInARestrictedNamespace(t *testing.T) {
	t.Parallel()
	for way, install := range installers {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			n := newNamespace(t)
			install(n, "lab", spec(small, "image: "+notebookImage))

			for name, check := range map[string]func(*lab){
				"the token is demanded":             (*lab).assertDemandsToken,
				"a link cannot pull a repository":   checkNoGitPull,
				"Bell gives only 00 and 11":         checkBell,
				"Grover finds its target":           checkGrover,
				"the VQE reaches the lowest energy": checkVQE,
				"the courses' libraries work":       checkLibraries,
			} {
				t.Run(name, func(t *testing.T) { check(connect(within(t, n), "lab")) })
			}
		})
	}
}

// checkLibraries uses what Aer's tutorials and IBM's courses import beside Qiskit.
func checkLibraries(l *lab) {
	k := l.startKernel()
	k.run(`
import networkx
from pyscf import gto, scf
from qiskit.quantum_info import Choi, Pauli, diamond_norm
from sklearn.linear_model import LinearRegression`)
	assert.InDelta(l.t, 2, eval[float64](k, `diamond_norm(Choi(Pauli("I")) - Choi(Pauli("X")))`), 1e-2, "cvxpy: one use tells these channels apart")
	assert.Equal(l.t, 2, eval[int](k, "networkx.diameter(networkx.petersen_graph())"))
	assert.InDelta(l.t, 7, eval[float64](k, "LinearRegression().fit([[0], [1], [2]], [1, 3, 5]).predict([[3]])[0]"), 1e-9)
	assert.InDelta(l.t, -1.117, eval[float64](k, `scf.RHF(gto.M(atom="H 0 0 0; H 0 0 0.735", basis="sto-3g", verbose=0)).kernel()`), 1e-3, "the Hartree-Fock energy of H2")
}

func checkNoGitPull(l *lab) {
	for _, path := range []string{"/git-pull", "/git-pull/api"} {
		assert.Equal(l.t, http.StatusNotFound, l.status(http.MethodGet, path, l.token, ""), path)
	}
}

func checkBell(l *lab) {
	k, pictures := l.runNotebook(bellNotebook)
	assert.Equal(l.t, 2, pictures)
	counts := eval[map[string]int](k, "counts")
	assert.ElementsMatch(l.t, []string{"00", "11"}, slices.Collect(maps.Keys(counts)))
	assertShare(l.t, counts, "00", 0.5)
}

func checkGrover(l *lab) {
	k, pictures := l.runNotebook("examples/02-grover-search.ipynb")
	assert.Equal(l.t, 2, pictures)
	// Two rounds on eight states give sin²(5θ), where sin²θ is 1/8.
	assertShare(l.t, eval[map[string]int](k, "counts"), eval[string](k, "target"), 121.0/128)
}

func checkVQE(l *lab) {
	k, pictures := l.runNotebook("examples/03-vqe-h2.ipynb")
	assert.Equal(l.t, 2, pictures)
	found, exact := eval[float64](k, "vqe_energy"), eval[float64](k, "exact_energy")
	l.t.Logf("the VQE is %.1e from %.8f hartree", found-exact, exact)
	assert.InDelta(l.t, exact, found, 1e-6)
	assert.InDelta(l.t, -1.137, exact, 1e-3, "the ground state of H2 in a minimal basis")
}

// assertShare allows six standard deviations, which chance exceeds less than once in 100 million runs.
func assertShare(t testing.TB, counts map[string]int, outcome string, probability float64) {
	t.Helper()
	var shots float64
	for _, count := range counts {
		shots += float64(count)
	}
	require.GreaterOrEqual(t, shots, 1000.0, "too few shots to judge by")
	share := float64(counts[outcome]) / shots
	t.Logf("%s has %.1f%% of %v", outcome, 100*share, counts)
	assert.InDelta(t, probability, share, 6*math.Sqrt(probability*(1-probability)/shots))
}
