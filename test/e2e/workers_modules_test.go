//go:build e2e

package e2e

import (
	"fmt"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// writeOwnModules fills the home with a module that imports a package, and with another that only a task imports.
const writeOwnModules = `
from pathlib import Path
for name, text in {
    "sweep.py": "import functools\nfrom model.energy import scale\n@functools.cache\ndef point(x): return scale(x)\n",
    "model/__init__.py": "",
    "model/energy.py": "from .constants import FACTOR\ndef scale(x): return FACTOR * x\n",
    "model/constants.py": "FACTOR = %d\n",
    "späte.py": "OFFSET = 100\n",
    "half written.py": "def (",
}.items():
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text)
`

const mapOwnModule = "client.gather(client.map(sweep.point, [1, 2], pure=False))"

// startOwnModules returns a kernel that has imported modules which multiply by factor.
func startOwnModules(l *lab, factor int) *kernel {
	l.t.Helper()
	k := l.startKernel()
	// Python's cache of bytecode would miss an edit of the same length within the second.
	k.run(fmt.Sprintf(writeOwnModules, factor) + "import sys; sys.dont_write_bytecode = True\nfrom distributed import Client\nclient = Client()\nimport sweep")
	return k
}

// checkOwnModules needs a worker. It returns a kernel for which mapOwnModule gives 7 and 14.
func checkOwnModules(l *lab) *kernel {
	first := startOwnModules(l, 2)
	assert.Equal(l.t, []int{2, 4}, eval[[]int](first, mapOwnModule))
	assert.Equal(l.t, 100, eval[int](first, `client.submit(lambda: __import__("späte").OFFSET).result()`))

	second := startOwnModules(l, 3)
	assert.Equal(l.t, []int{3, 6}, eval[[]int](second, mapOwnModule), "a new kernel has the edited package")
	assert.Equal(l.t, []int{2, 4}, eval[[]int](first, mapOwnModule), "the first kernel keeps what it imported")
	first.run("client.close()")
	require.NoError(l.t, first.Shutdown(bounded(l.t)))

	second.run(fmt.Sprintf(writeOwnModules, 7) + "Path('späte.py').unlink()\nimport importlib, model\nfor module in model.constants, model.energy, sweep: importlib.reload(module)")
	assert.Equal(l.t, []int{7, 14}, eval[[]int](second, mapOwnModule), "a reload is followed")
	assert.True(l.t, eval[bool](second, `client.submit(lambda: importlib.util.find_spec("späte") is None).result()`), "a deleted module is gone")
	return second
}
