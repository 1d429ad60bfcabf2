"""Installs, in the scheduler and the workers, the modules that own_modules sends from a notebook."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any, ClassVar

from distributed import WorkerPlugin
from distributed.protocol.pickle import dumps

# The files of each top-level module or package, by their paths within a folder of sys.path.
Modules = dict[str, dict[str, bytes]]

# Names the worker plugin, and the topic on which the scheduler says whose modules it has just installed.
NAME = "qiskit-playground-modules"

# What each client has sent to this scheduler, with the latest sender last.
by_client: dict[str, Modules] = {}


class Installer(WorkerPlugin):  # type: ignore[misc]
    """Makes modules importable in a process, in place of those that it was given before."""

    folder: ClassVar[str | None] = None
    installed: ClassVar[Modules] = {}

    def __init__(self, modules: Modules) -> None:
        self.modules = modules

    def setup(self, worker: Any = None) -> None:
        folder = tempfile.mkdtemp(prefix=f"{NAME}-")
        for files in self.modules.values():
            for path, source in files.items():
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).write_bytes(source)
        previous, Installer.folder = Installer.folder, folder
        Installer.installed = self.modules
        sys.path.insert(0, folder)
        if previous is None:
            return
        # All of them go, since a module that has not changed may hold parts of one that has.
        stale = {file.name.removesuffix(".py") for file in Path(previous).iterdir()}
        for name in [name for name in sys.modules.copy() if name.partition(".")[0] in stale]:
            del sys.modules[name]
        sys.path.remove(previous)
        shutil.rmtree(previous)


async def receive(modules: Modules, sender: str, dask_scheduler: Any) -> None:
    """Run in the scheduler, to lay one client's modules over those of the others.

    Those of clients that have gone are dropped, so that a file called qiskit.py does no harm once it is renamed.
    """
    for client in [client for client in by_client if client == sender or client not in dask_scheduler.clients]:
        del by_client[client]
    by_client[sender] = modules
    installer = Installer({name: files for sent in by_client.values() for name, files in sent.items()})
    if installer.modules == Installer.installed:
        return
    installer.setup()
    dask_scheduler.log_event(NAME, sender)
    # Dask's own register_worker_plugin does the same, but fails if a worker ends meanwhile.
    plugin = dask_scheduler.worker_plugins[NAME] = dumps(installer)
    await dask_scheduler.broadcast(msg={"op": "plugin-add", "plugin": plugin, "name": NAME}, on_error="ignore")
