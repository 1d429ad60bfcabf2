"""Starts JupyterLab as ``jupyter-lab`` does, without work that this image has no use for."""

import functools
import gc
import importlib
import importlib.metadata
import sys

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


def main() -> None:
    # Whenever Lab opens a notebook, nbconvert reads every package's entry points twice for each export format.
    # The server's packages are part of the image, so once is enough.
    importlib.metadata.entry_points = functools.cache(importlib.metadata.entry_points)  # type: ignore[assignment]

    # Imports make many objects and little garbage, so collecting it meanwhile is wasted work.
    gc.disable()
    import_jsonschema()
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
