"""Sets aside Lab's saved settings and layouts that cannot be read, since one of them leaves the whole page blank."""

import functools
import json
import os
from collections.abc import Callable
from pathlib import Path

import json5

from .set_aside import set_aside


def read_settings(text: str) -> None:
    if text and not isinstance(json5.loads(text), dict):
        raise ValueError("it does not hold settings")


def read_workspace(text: str) -> None:
    match json.loads(text):
        case {"data": dict(), "metadata": {"id": str()}}:
            return
    raise ValueError("it does not hold a workspace")


@functools.lru_cache(maxsize=256)
def fault(file: Path, read: Callable[[str], None], version: tuple[int, int]) -> str:
    """Say why a file cannot be read. The version is only the cache's key, since JSON5 is slow to parse."""
    try:
        read(file.read_text(encoding="utf-8"))
    except (OSError, ValueError, RecursionError) as error:
        return f"it is damaged or cut short ({error})"
    return ""


def check(settings_dir: str, workspaces_dir: str) -> None:
    for folder, pattern, read in (
        (settings_dir, "*.jupyterlab-settings", read_settings),
        (workspaces_dir, "*.jupyterlab-workspace", read_workspace),
    ):
        for file in filter(os.path.exists, Path(folder).rglob(pattern)):
            info = file.stat()
            if cause := fault(file, read, (info.st_ctime_ns, info.st_size)):
                set_aside(file, cause)
