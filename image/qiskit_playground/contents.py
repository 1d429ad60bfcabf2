"""Jupyter's view of the home, in which deleting moves to the trash."""

import os
from pathlib import Path
from typing import Any

from anyio.to_thread import run_sync
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from tornado.web import HTTPError

from .trash import NO_ROOM, Trash

trash = Trash(Path.home())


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
