"""What the server has to tell the user. Lab shows each notice until it is dismissed."""

import contextlib
import logging
import time
from collections.abc import Callable
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

MOST_KEPT = 10

log = logging.getLogger(__name__)


class Notices:
    """Each notice is also a text file, so that it outlasts a start at which nobody came."""

    def __init__(self) -> None:
        self.folder = Path(jupyter_data_dir(), "notices-v1")
        self.texts: dict[str, str] = {}
        self.on_change: Callable[[], object] = lambda: None
        with contextlib.suppress(OSError):
            for file in sorted(self.folder.glob("*.txt")):
                self.texts[file.stem] = file.read_text(errors="replace")

    def post(self, text: str) -> None:
        log.warning("%s", text)
        key = str(time.time_ns())
        self.texts[key] = text
        # In a full home, a notice lasts as long as the server.
        with contextlib.suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / f"{key}.txt").write_text(text, errors="replace")
        for old in list(self.texts)[:-MOST_KEPT]:
            self.dismiss(old)
        self.on_change()

    def dismiss(self, key: str) -> None:
        if self.texts.pop(key, None) is not None:
            with contextlib.suppress(OSError):
                (self.folder / f"{key}.txt").unlink()
            self.on_change()


notices = Notices()
