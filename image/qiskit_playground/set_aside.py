"""Renames a file of the user's that keeps Lab from opening, and tells them."""

import os
import time
from pathlib import Path

from .notices import notices

LONGEST_CAUSE = 300


def shown(path: Path) -> str:
    return f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path)


def set_aside(file: Path, cause: str) -> bool:
    """Report whether the file could be renamed."""
    renamed = file.with_name(f"{file.name}.set-aside-{time.strftime('%Y%m%d-%H%M%S')}")
    problem = f"JupyterLab cannot open with {shown(file)}: {cause[:LONGEST_CAUSE].rstrip('.')}."
    try:
        os.rename(file, renamed)
    except OSError as error:
        notices.post(f"{problem} It could not be set aside: {error.strerror}.")
        return False
    notices.post(f"{problem} The file was set aside, as {renamed.name}. To use it again, mend it and rename it back.")
    return True
