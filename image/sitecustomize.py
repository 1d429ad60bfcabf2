"""Fits Aer and Dask to the playground.

Python imports this module at every start, so each is changed only once someone imports it.
"""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

SIMULATORS = ("AerSimulator", "QasmSimulator", "StatevectorSimulator", "UnitarySimulator")
SERVER_AND_KERNEL_MB = 256


def budget_mb() -> int:
    """Return the memory that a simulation may use, or 0 if there is no limit."""
    limit = os.environ.get("MEM_LIMIT", "")
    limit_mb = int(limit) // 2**20 if limit.isdecimal() else 0
    return max(limit_mb - SERVER_AND_KERNEL_MB, limit_mb // 2)


def limit_by_default(simulator: type | None) -> None:
    """Change a simulator's default; a user's own ``max_memory_mb`` still wins."""
    defaults = getattr(simulator, "_default_options", None)
    if defaults is None:
        return

    def limited() -> object:
        options = defaults()
        options.update_options(max_memory_mb=budget_mb() or None)
        return options

    setattr(simulator, "_default_options", staticmethod(limited))  # noqa: B010


def limit_aer(aer: ModuleType) -> None:
    """Tell Aer the memory limit of the container.

    Aer takes the node's memory as its ceiling, so a circuit too large for the container gets
    the kernel killed. With ``max_memory_mb`` it reports how much the circuit needs instead.
    """
    for name in SIMULATORS:
        limit_by_default(getattr(aer, name, None))


def adapt_dask(distributed: ModuleType) -> None:
    """Have the client send the user's modules to the workers, and let the end of a worker harm no other connection."""
    # A user's own distributed.py is not Dask.
    if not hasattr(distributed, "WorkerPlugin"):
        return
    from qiskit_playground import own_modules, tls_errors

    own_modules.extend_client()
    tls_errors.isolate_connections()


AFTER_IMPORT = {"distributed": adapt_dask} | ({"qiskit_aer": limit_aer} if budget_mb() else {})


class Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        AFTER_IMPORT[self.name](module)


class Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name in AFTER_IMPORT else None
        if spec and spec.origin:
            spec.loader = Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, Finder())
