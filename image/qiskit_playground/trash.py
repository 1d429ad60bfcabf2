"""The home's trash, in the layout of the freedesktop.org Trash specification 1.0.

It never holds more than the home has free. So it shrinks as the home fills, and deleting from a full home frees space.
"""

import configparser
import contextlib
import errno
import itertools
import os
import shutil
import tempfile
import threading
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from urllib.parse import quote, unquote

import psutil

NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


@dataclass(frozen=True)
class Item:
    name: str
    origin: Path
    deleted: datetime
    size: int


def disk_usage(path: Path) -> int:
    inside = () if path.is_symlink() else path.walk()
    entries = itertools.chain([path], (folder / name for folder, folders, files in inside for name in folders + files))
    return sum(entry.lstat().st_blocks * 512 for entry in entries)


def overflow(sizes: dict[Path, int], free: int) -> Iterator[Path]:
    """Yield what a trash with these contents must erase. The largest goes first, since it is seldom a notebook."""
    held = sum(sizes.values())
    for path, size in sorted(sizes.items(), key=lambda pair: -pair[1]):
        if held <= free:
            return
        yield path
        held, free = held - size, free + size


def remove(path: Path) -> None:
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    # What is in a read-only folder cannot be removed.
    path.chmod(0o700)
    for folder, folders, _ in path.walk():
        for name in folders:
            (folder / name).chmod(0o700)
    shutil.rmtree(path)


def unused_name(wanted: Path) -> Path:
    others = (
        wanted.with_stem(f"{wanted.stem}-restored{number if number > 1 else ''}") for number in itertools.count(1)
    )
    return next(path for path in itertools.chain([wanted], others) if not os.path.lexists(path))


class Trash:
    """Its methods block, and may be called from any thread."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.files = home / ".local/share/Trash/files"
        self.records = home / ".local/share/Trash/info"
        self.known: dict[str, Item] = {}
        self.erasures = 0
        self.lock = threading.RLock()

    def record(self, name: str) -> Path:
        return self.records / f"{name}.trashinfo"

    def read(self, name: str) -> Item:
        record = configparser.ConfigParser(interpolation=None)
        record.read_string(self.record(name).read_text())
        origin = unquote(record.get("Trash Info", "Path"), errors="surrogateescape")
        deleted = datetime.fromisoformat(record.get("Trash Info", "DeletionDate")).astimezone()
        return Item(name, Path(os.path.normpath(self.home / origin)), deleted, disk_usage(self.files / name))

    def items(self) -> list[Item]:
        """Return the newest first. What has lost its record is listed under its name in the trash."""
        with self.lock:
            self.known = {file.name: self.known.get(file.name) or self.describe(file) for file in self.files.glob("*")}
            return sorted(self.known.values(), key=lambda item: item.deleted, reverse=True)

    def describe(self, file: Path) -> Item:
        with contextlib.suppress(OSError, ValueError, configparser.Error):
            if (item := self.read(file.name)).origin.parent.is_relative_to(self.home):
                return item
        moved = datetime.fromtimestamp(file.lstat().st_ctime).astimezone()
        return Item(file.name, self.home / file.name, moved, disk_usage(file))

    def room(self) -> int:
        """Return the home's free space. A quota shows only when something is written."""
        try:
            with tempfile.TemporaryFile(dir=self.home, buffering=0) as probe:
                probe.write(bytes(4096))
                os.fsync(probe.fileno())
        except OSError as error:
            if error.errno in NO_ROOM:
                return 0
        return shutil.disk_usage(self.home).free

    def is_on_another_volume(self, path: Path) -> bool:
        """Report whether the path is in, or holds, a volume other than the home's."""
        real, home = path.parent.resolve() / path.name, self.home.resolve()
        mounts = (Path(partition.mountpoint) for partition in psutil.disk_partitions(all=True))
        inner = (mount for mount in mounts if home in mount.parents)
        return home not in real.parents or any(real.is_relative_to(each) or each.is_relative_to(real) for each in inner)

    def sizes(self) -> dict[Path, int]:
        return {self.files / item.name: item.size for item in self.items()}

    def refused(self, paths: list[Path]) -> dict[Path, str]:
        """Return those that the trash could not keep, each with the reason: "volume" or "room"."""
        paths = [path for path in paths if os.path.lexists(path)]
        reasons = {path: "volume" for path in paths if self.is_on_another_volume(path)}
        sizes = {path: disk_usage(path) or 1 for path in paths if path not in reasons}
        return reasons | {path: "room" for path in overflow(self.sizes() | sizes, self.room()) if path in sizes}

    def put(self, path: Path) -> bool:
        """Move a file or folder in, or report that it cannot be kept."""
        with self.lock:
            if self.refused([path]):
                return False
            self.shrink(self.room() - disk_usage(path))
            name, now = uuid.uuid4().hex, datetime.now().astimezone()
            try:
                for folder in (self.files, self.records):
                    folder.mkdir(parents=True, exist_ok=True)
                self.record(name).write_text(
                    f"[Trash Info]\nPath={quote(os.fsencode(path))}\nDeletionDate={now:%Y-%m-%dT%H:%M:%S}\n"
                )
                path.rename(self.files / name)
            except OSError:
                self.record(name).unlink(missing_ok=True)
                raise
            self.known[name] = Item(name, path, now, disk_usage(self.files / name))
            return True

    def restore(self, name: str) -> Path:
        """Put an item back where it was, under another name if its own is taken. Raises KeyError if it is gone."""
        with self.lock:
            origin = {item.name: item.origin for item in self.items()}[name]
            origin.parent.mkdir(parents=True, exist_ok=True)
            restored = (self.files / name).rename(unused_name(origin))
            self.record(name).unlink(missing_ok=True)
            return restored

    def erase(self, names: list[str]) -> None:
        with self.lock:
            for name in {item.name for item in self.items()}.intersection(names):
                remove(self.files / name)
                self.erasures += 1
                self.record(name).unlink(missing_ok=True)

    def shrink(self, free: int) -> None:
        """Erase what the home has no room for. Hold the lock while measuring that, or room is made twice."""
        self.erase([path.name for path in overflow(self.sizes(), free)])

    def fit(self) -> None:
        """Shrink to the space that the disk reports."""
        with self.lock:
            self.shrink(shutil.disk_usage(self.home).free)

    def give_way(self, erasures: int) -> bool:
        """Make room for a write that began at this count of erasures, and report whether there is more than then."""
        with self.lock:
            if self.erasures == erasures:
                self.shrink(0)
            return self.erasures != erasures
