"""Lets the trash's regular check fall between a save's failure and its second try, and prints what the trash still has."""

import asyncio
import shutil
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from qiskit_playground.contents import ContentsManager, trash
from qiskit_playground.workbench import shrink_trash


class CheckedAfterEachTry(AsyncLargeFileManager):  # type: ignore[misc]
    async def save(self, model: dict[str, Any], path: str = "") -> Any:
        try:
            return await super().save(model, path)
        finally:
            await shrink_trash()


class Manager(ContentsManager, CheckedAfterEachTry):  # type: ignore[misc]
    pass


home = Path.home()
for name, size in ("large.bin", 8 << 20), ("work.txt", 100):
    (home / name).write_bytes(bytes(size))
    trash.put(home / name)
(home / "filler.bin").write_bytes(bytes(shutil.disk_usage(home).free - (4 << 20)))
text = {"type": "file", "format": "text", "content": "x" * (8 << 20)}
asyncio.run(Manager(root_dir=str(home)).save(text, "last.txt"))
print(*(item.origin.name for item in trash.items()))
