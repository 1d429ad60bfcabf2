"""Mends jupyter-archive where it would lose work."""

import os
import tarfile
import zipfile
from pathlib import Path
from typing import Any

from jupyter_archive import handlers
from tornado.web import HTTPError

stock_writer = handlers.make_writer
stock_extract = handlers.ExtractArchiveHandler.extract_archive


def make_writer(handler: Any, archive_format: str = "zip") -> Any:
    """Keep a dangling link, a pipe or a file from before 1980 from ending a zip halfway."""
    if archive_format != "zip":
        return stock_writer(handler, archive_format)
    archive: Any = zipfile.ZipFile(handlers.ArchiveStream(handler), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False)
    archive.add = lambda path, name: os.path.isfile(path) and archive.write(path, name)
    return archive


def as_extracted(name: str) -> str:
    """Return where zipfile puts a member."""
    return "/".join(part for part in name.split("/") if part not in ("", ".", ".."))


def extract_archive(handler: Any, path: Path) -> None:
    """Refuse to overwrite, as when someone unpacks an exercise a second time."""
    with handlers.make_reader(path) as archive:
        names = archive.getnames() if isinstance(archive, tarfile.TarFile) else map(as_extracted, archive.namelist())
    for name in names:
        if os.path.lexists(path.parent / name) and not (path.parent / name).is_dir():
            # Lab shows the reason, which as part of the status line must be ASCII.
            problem = f"Nothing was extracted, since {name!a} is already there. Move the archive to a new folder first."
            raise HTTPError(409, reason=problem)
    stock_extract(handler, path)


def install() -> None:
    handlers.make_writer = make_writer
    handlers.ExtractArchiveHandler.extract_archive = extract_archive
