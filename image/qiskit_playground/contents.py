"""Jupyter's view of the home, in which deleting moves to the trash, and a full home harms no file."""

import contextlib
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from anyio.to_thread import run_sync
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from tornado.web import HTTPError

from .trash import NO_ROOM, Trash

trash = Trash(Path.home())


def is_replaceable(file: Path) -> bool:
    """Report whether a new file in its place would differ only in what it holds."""
    if not file.exists():
        return True
    info = file.stat()
    is_ours_alone = info.st_nlink == 1 and info.st_uid == os.getuid() and info.st_dev == file.parent.stat().st_dev
    return is_ours_alone and file.is_file() and os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)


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

    @contextlib.contextmanager
    def atomic_writing(self, os_path: str, text: bool = True, encoding: str = "utf-8") -> Iterator[IO[Any]]:
        """Write beside the file, and rename. Jupyter writes in place, and a full home can then leave it cut short."""
        file = Path(os_path).resolve()
        if not is_replaceable(file):
            with super().atomic_writing(os_path, text=text, encoding=encoding) as in_place:
                yield in_place
            return
        draft = file.with_name(f".~{uuid.uuid4().hex}")
        try:
            with (
                self.perm_to_403(os_path),
                draft.open("x" if text else "xb", encoding=encoding if text else None) as new,
            ):
                if file.exists():
                    shutil.copymode(file, draft)
                yield new
                new.flush()
                os.fsync(new.fileno())
            draft.replace(file)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()

    async def save(self, model: dict[str, Any], path: str = "") -> Any:
        """Let the trash give way to work that does not fit."""
        while True:
            erasures = trash.erasures
            try:
                return await super().save(model, path)
            except HTTPError as error:
                is_full = isinstance(error.__cause__, OSError) and error.__cause__.errno in NO_ROOM
                if not is_full or trash.is_on_another_volume(Path(self._get_os_path(path.strip("/"))).resolve()):
                    raise
                # Part of an upload's chunk may have been appended, so it cannot be tried again.
                if not await run_sync(trash.give_way, erasures) or "chunk" in model:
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
            try:
                return await super().create_checkpoint(path)
            except OSError:
                # Reverting to a checkpoint that was cut short would do the same to the file.
                await self.checkpoints.delete_all_checkpoints(path)
                raise
