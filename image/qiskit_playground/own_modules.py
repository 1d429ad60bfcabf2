"""Gives the playground's Dask scheduler and workers the Python files that a notebook imports from the home.

Dask sends a module's function by name, and those pods do not have the home. So before a client sends work, it sends
the files, if they have changed. The scheduler keeps them for workers that join later.
"""

import functools
import importlib.util
import json
import os
import pkgutil
import site
import sys
import warnings
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

import dask.config
from distributed import Client

from qiskit_playground.received_modules import NAME, Modules, receive

MAX_BYTES = 16 * 2**20
SENDING_METHODS = ("submit", "map", "get", "compute", "persist", "scatter", "run", "register_plugin")


def is_own(path: str) -> bool:
    """Say whether a path is in the home. What pip installs there is left out, since it is more than Python files."""
    absolute = Path(os.path.abspath(path))
    return absolute.is_relative_to(Path.home()) and not absolute.is_relative_to(site.getuserbase())


def locations(spec: ModuleSpec) -> list[str]:
    """Return a package's folders or a module's file, if they are the user's own."""
    paths = spec.submodule_search_locations or ([spec.origin] if spec.has_location and spec.origin else [])
    return [path for path in paths if is_own(path)]


def loaded_specs() -> dict[str, ModuleSpec]:
    """Return the specs of the user's modules that are imported. Reloading a module gives it a new one."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.copy().items()}
    named = {name: spec for name, spec in specs.items() if isinstance(spec, ModuleSpec) and name == spec.name}
    return {name: spec for name, spec in named.items() if locations(spec)}


def python_files(spec: ModuleSpec) -> Iterator[tuple[str, Path]]:
    """Yield the files of a top-level module or package, each with its path for the workers."""
    for location in map(Path, locations(spec)):
        if location.suffix == ".py" and location.is_file():
            yield f"{spec.name}.py", location
        for folder, subfolders, names in os.walk(location):
            subfolders[:] = [name for name in subfolders if name.isidentifier()]
            for file in (Path(folder, name) for name in names if name.endswith(".py")):
                if file.is_file():
                    yield str(spec.name / file.relative_to(location)), file


def read_modules(loaded: dict[str, ModuleSpec]) -> Modules:
    """Read the user's modules: first the imported ones, then those that a function may import once it runs."""
    specs = {name: spec for name, spec in loaded.items() if "." not in name}
    for found in pkgutil.iter_modules([os.path.abspath(folder) for folder in sys.path if is_own(folder)]):
        if found.name not in sys.modules and (spec := importlib.util.find_spec(found.name)):
            specs[found.name] = spec
    modules: Modules = {}
    room = MAX_BYTES
    for name, spec in specs.items():
        files = {path: file for path, file in python_files(spec) if os.access(file, os.R_OK)}
        size = sum(file.stat().st_size for file in files.values())
        if files and size <= room:
            modules[name] = {path: file.read_bytes() for path, file in files.items()}
            room -= size
        elif files and name in loaded:
            warnings.warn(
                f"The workers do not get the module {name}: your Python files may total {MAX_BYTES >> 20} MiB. "
                "If they need it, move its data out of the code, or put it in the image.",
                stacklevel=1,
            )
    return modules


class Sender:
    """Keeps the scheduler's modules the same as one client's."""

    def __init__(self) -> None:
        self.module_count = 0
        self.loaded: dict[str, ModuleSpec] = {}
        self.modules: Modules = {}
        # These are connections, since a new one may lead to a new scheduler.
        self.subscribed_over: object = None
        self.sent_over: object = None

    def refresh(self, client: Client) -> None:
        self.notice_imports()
        connection = client.scheduler_comm
        if self.sent_over is connection:
            return
        if self.subscribed_over is not connection:
            client.subscribe_topic(NAME, functools.partial(self.notice_sender, client.id))
            self.subscribed_over = connection
        # Sending none clears away what an earlier kernel left.
        if self.modules or client.get_events(NAME):
            client.run_on_scheduler(receive, self.modules, client.id)
        self.sent_over = connection

    def notice_imports(self) -> None:
        """Read the files again only after an import or a reload, so that a half-made edit does not break a run."""
        reloaded = any(
            getattr(sys.modules.get(name), "__spec__", None) is not spec for name, spec in self.loaded.items()
        )
        if not reloaded and len(sys.modules) == self.module_count:
            return
        loaded = loaded_specs()
        if reloaded or not self.module_count or loaded.keys() != self.loaded.keys():
            self.modules, self.sent_over = read_modules(loaded), None
        self.loaded, self.module_count = loaded, len(sys.modules)

    def notice_sender(self, own_id: str, event: tuple[float, str]) -> None:
        # Another notebook may have replaced a module with its own of the same name.
        if event[1] != own_id:
            self.sent_over = None


@functools.cache
def is_playgrounds(address: str) -> bool:
    """Say whether a scheduler is the playground's. A local one has the home, and any other lacks this module."""
    settings = Path(dask.config.paths[0], "dask.json")
    return settings.exists() and json.loads(settings.read_bytes()).get("scheduler-address") == address


def sending_modules(method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def send_first(client: Client, *args: Any, **kwargs: Any) -> Any:
        # An asynchronous client cannot wait here for the scheduler's answer.
        if client.status == "running" and not client.asynchronous and is_playgrounds(client.scheduler.address):
            vars(client).setdefault("_own_modules", Sender()).refresh(client)
        return method(client, *args, **kwargs)

    return send_first


def extend_client() -> None:
    for name in SENDING_METHODS:
        setattr(Client, name, sending_modules(getattr(Client, name)))
