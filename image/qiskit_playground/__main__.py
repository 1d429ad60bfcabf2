"""Starts JupyterLab as ``jupyter-lab`` does, without work that this image has no use for."""

import functools
import gc
import importlib
import importlib.metadata
import sys
from types import ModuleType

UNUSED_FORMAT_CHECKERS = ("rfc3987_syntax", "isoduration")


def import_jsonschema() -> None:
    """Import jsonschema without its checkers of the formats "iri" and "duration", which Jupyter's schemas do not use.

    Importing rfc3987_syntax builds dozens of parsers, which takes longer than all the rest of the start.
    """
    # Python refuses to import a module whose entry is None, and jsonschema then does without it.
    sys.modules.update(dict.fromkeys(UNUSED_FORMAT_CHECKERS))  # type: ignore[arg-type]
    importlib.import_module("jsonschema")
    for name in UNUSED_FORMAT_CHECKERS:
        del sys.modules[name]


def import_lab() -> None:
    """Import Lab without requests, which only fetches its lists of allowed extensions. That comes at its first use."""

    def from_requests(name: str) -> object:
        return getattr(importlib.import_module("requests"), name)

    sys.modules["requests"] = stand_in = ModuleType("requests")
    importlib.import_module("jupyterlab.labapp")
    del sys.modules["requests"]
    vars(stand_in)["__getattr__"] = from_requests


def main() -> None:
    # Whenever Lab opens a notebook, nbconvert reads every package's entry points twice for each export format.
    # The server's packages are part of the image, so once is enough.
    importlib.metadata.entry_points = functools.cache(importlib.metadata.entry_points)  # type: ignore[assignment]

    # Imports make many objects and little garbage, so collecting it meanwhile is wasted work.
    gc.disable()
    import_jsonschema()
    import_lab()
    from jupyterlab.labapp import LabApp
    from notebook_shim.traits import NotebookAppTraits

    from . import server_config

    # Only Notebook 6 has these extensions, and naming their folders imports all of IPython.
    NotebookAppTraits.nbextensions_path = []

    gc.freeze()
    gc.enable()
    server_config.check()
    LabApp.launch_instance()


main()
