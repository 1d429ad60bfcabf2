"""Jupyter's view of the home, in which deleting moves to the trash, and files still open when it is full."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from anyio.to_thread import run_sync
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from tornado.web import HTTPError

from .trash import NO_ROOM, Trash

trash = Trash(Path.home())


@contextlib.contextmanager
def optional_in_a_full_home() -> Iterator[None]:
    """Lab opens no file whose checkpoint fails, unless it fails with 403."""
    try:
        yield
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        raise HTTPError(403, "The home has no room for a checkpoint") from error


class ContentsManager(AsyncLargeFileManager):  # type: ignore[misc]
    async def delete_file(self, path: str) -> None:
        file = self._get_os_path(path.strip("/"))
        is_visible = os.path.exists(file) and (self.allow_hidden or not await self.is_hidden(path))
        with self.perm_to_403(file):
            if is_visible and await run_sync(trash.put, Path(file)):
                return
        await super().delete_file(path)

    async def save(self, model: dict[str, Any], path: str = "") -> Any:
        """Let the trash give way to work that does not fit."""
        while True:
            try:
                return await super().save(model, path)
            except HTTPError as error:
                is_full = isinstance(error.__cause__, OSError) and error.__cause__.errno in NO_ROOM
                # Part of an upload's chunk may have been appended, so it cannot be tried again.
                if not (is_full and await run_sync(trash.shrink, 0)) or "chunk" in model:
                    raise

    async def delete(self, path: str) -> None:
        try:
            await super().delete(path)
        except OSError as error:
            # Jupyter makes a folder in which to look for the file's checkpoints, once the file is gone.
            if error.errno not in NO_ROOM or await self.exists(path):
                raise

    async def list_checkpoints(self, path: str) -> Any:
        with optional_in_a_full_home():
            return await super().list_checkpoints(path)

    async def create_checkpoint(self, path: str) -> Any:
        with optional_in_a_full_home():
            return await super().create_checkpoint(path)
