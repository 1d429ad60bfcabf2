"""Sets aside, before the server starts, each of the user's configuration files that would lock them out."""

import os
import tempfile
from pathlib import Path

from jupyter_core.paths import jupyter_config_dir

from .set_aside import set_aside


def config_files(folder: Path) -> list[Path]:
    return sorted(file for suffix in ("py", "json", "d") for file in folder.glob(f"jupyter_*config.{suffix}"))


def link_all_but(folder: Path, left_out: set[Path]) -> str:
    """Return a new folder that stands for this one, without some of its files."""
    mirror = tempfile.mkdtemp()
    for entry in set(folder.iterdir()) - left_out:
        Path(mirror, entry.name).symlink_to(entry)
    return mirror


def check() -> None:
    folder = Path(jupyter_config_dir())
    files = config_files(folder)
    if not files:
        return
    from .trial_server import failure  # Most homes have no such file, and are spared the import.

    if not failure(str(folder)):
        return
    left_out = set(files)
    if failure(link_all_but(folder, left_out)):
        return  # The fault is elsewhere.
    for file in files:
        cause = failure(link_all_but(folder, left_out - {file}))
        if not cause or set_aside(file, cause):
            left_out.remove(file)
    if left_out:
        os.environ["JUPYTER_CONFIG_DIR"] = link_all_but(folder, left_out)
