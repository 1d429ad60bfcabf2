"""Starts JupyterLab as ``jupyter-lab`` does, without work that this image has no use for."""

import functools
import gc
import importlib
import importlib.metadata
import os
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


def kernel_dirs(_manager: object) -> list[str]:
    """Return the folders in which Jupyter looks for kernels. Its own method imports all of IPython to name the last."""
    from jupyter_core.paths import jupyter_path

    return [*jupyter_path("kernels"), os.path.expanduser(os.environ.get("IPYTHONDIR", "~/.ipython")) + "/kernels"]


def main() -> None:
    # Whenever Lab opens a notebook, nbconvert reads every package's entry points twice for each export format.
    # The server's packages are part of the image, so once is enough.
    importlib.metadata.entry_points = functools.cache(importlib.metadata.entry_points)  # type: ignore[assignment]

    # Imports make many objects and little garbage, so collecting it meanwhile is wasted work.
    gc.disable()
    import_jsonschema()
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyterlab.labapp import LabApp

    from . import server_config

    KernelSpecManager._kernel_dirs_default = kernel_dirs
    gc.freeze()
    gc.enable()
    server_config.check()
    LabApp.launch_instance()


main()
