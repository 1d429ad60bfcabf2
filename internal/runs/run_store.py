"""How runs are kept. Each has a folder, qiskit-runs/ID in the home, which holds:

    NAME.ipynb   the notebook, with its outputs so far
    run.json     the record, whose "version" covers the whole folder
    .log         a line of JSON for each cell that began, and for each piece of what the cells printed
    .collected   an empty file, once someone has the finished notebook

A run that the home cannot hold has such a folder under /tmp too, which then is the one that counts.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shutil
import socket
import stat
import time
from typing import Any, BinaryIO

VERSION = 1
FOLDER, RECORD, LOG, COLLECTED, PARTIAL = "qiskit-runs", "run.json", ".log", ".collected", ".partial"
MAX_RECORD = 1 << 19

KEEP_SECONDS = 30 * 24 * 3600
KEEP_COLLECTED, KEEP_COLLECTED_BYTES = 10, 100 << 20


class Failure(Exception):
    """Something that the user is told in these words."""


def open_plain(path: str) -> BinaryIO:
    """Opens a regular file. A pipe in its place would block for ever."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(f"{path} is not a regular file")
    return open(descriptor, "rb")


def checksum(path: str) -> str:
    digest = hashlib.sha256()
    with open_plain(path) as file:
        for chunk in iter(lambda: file.read(1 << 20), b""):
            digest.update(chunk)
    return digest.hexdigest()


def write_json(folder: str, name: str, value: object) -> None:
    """The file appears whole or not at all."""
    partial = os.path.join(folder, PARTIAL)
    try:
        with open(partial, "w", encoding="utf-8", errors="replace") as file:
            json.dump(value, file, ensure_ascii=False, indent=1, sort_keys=True)
            file.write("\n")
            file.flush()
            os.fsync(file.fileno())
        os.rename(partial, os.path.join(folder, name))
    finally:
        with contextlib.suppress(OSError):
            os.unlink(partial)


def address(run_id: str) -> str:
    """Names the socket that a runner holds while it lives. It is no file, so a full home or a backup cannot affect it."""
    return f"\0qiskit-run/{run_id}"


def new_socket() -> socket.socket:
    return socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)


def is_alive(run_id: str) -> bool:
    with new_socket() as probe:
        return probe.connect_ex(address(run_id)) == 0


class Store:
    """The runs of one playground."""

    def __init__(self, home: str, spare: str) -> None:
        self.home, self.spare = os.path.join(home, FOLDER), os.path.join(spare, FOLDER)

    def folders(self, run_id: str) -> list[str]:
        """Those that exist, beginning with the one that counts."""
        folders = (os.path.join(root, run_id) for root in (self.spare, self.home))
        return [path for path in folders if os.path.isfile(os.path.join(path, RECORD)) and not os.path.islink(path)]

    def read(self, run_id: str) -> tuple[str, dict[str, Any]] | None:
        """Returns a run's folder and record. A folder that someone has renamed is theirs, and no run."""
        # This comes first, since a runner that ends writes its record before it lets go of its socket.
        alive = is_alive(run_id)
        for folder in self.folders(run_id):
            try:
                with open_plain(os.path.join(folder, RECORD)) as file:
                    record = json.loads(file.read(MAX_RECORD))
                if record["id"] != run_id:
                    return None
                if record["version"] != VERSION:
                    raise Failure(
                        f"the run {run_id!r} is in version {record['version']} of its format; upgrade the plugin"
                    )
                if record["state"] == "Running" and not alive:
                    record["state"] = "CutShort"
                record["notebook"], record["updated"] = os.path.basename(record["notebook"]), int(record["updated"])
            except FileNotFoundError:
                continue  # The run has just gone back to the home, or been removed.
            except (OSError, ValueError, KeyError, TypeError) as error:
                raise Failure(f"{FOLDER}/{run_id}/{RECORD} is damaged ({error!r}); delete its folder") from error
            record["collected"] = os.path.exists(os.path.join(folder, COLLECTED))
            return folder, record
        return None

    def read_all(self) -> tuple[list[dict[str, Any]], list[str]]:
        """Returns the records, newest first, and why any others cannot be read."""
        names: set[str] = set()
        for root in self.home, self.spare:
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                names.update(os.listdir(root))
        records, problems = [], []
        for name in filter(self.folders, sorted(names)):
            try:
                found = self.read(name)
                if found:
                    records.append(found[1])
            except Failure as failure:
                problems.append(str(failure))
            except OSError:
                continue  # The name is too long for a socket's, and so is no run's.
        return sorted(records, key=lambda record: record["updated"], reverse=True), problems

    def prune(self) -> None:
        """Removes old runs, and all but the newest of those that were collected."""
        count = size = 0
        for record in self.read_all()[0]:
            with contextlib.suppress(OSError):
                folders = self.folders(record["id"])
                if record["collected"]:
                    count += 1
                    size += sum(entry.stat().st_size for folder in folders for entry in os.scandir(folder))
                surplus = record["collected"] and (count > KEEP_COLLECTED or size > KEEP_COLLECTED_BYTES)
                if record["state"] != "Running" and (surplus or time.time() - record["updated"] > KEEP_SECONDS):
                    for folder in filter(is_untouched, folders):
                        shutil.rmtree(folder)


def is_untouched(folder: str) -> bool:
    """Whether a run's folder holds nobody's work. Lab makes a checkpoint of any notebook that it opens."""
    with open_plain(os.path.join(folder, RECORD)) as file:
        record = json.loads(file.read(MAX_RECORD))
    others = set(os.listdir(folder)) - {RECORD, LOG, COLLECTED, PARTIAL, ".ipynb_checkpoints"}
    return all(name == record["notebook"] and checksum(os.path.join(folder, name)) == record["sum"] for name in others)


class Saver:
    """Writes one run. Once the home refuses, it goes on under /tmp, so that a full home ends no run."""

    def __init__(self, store: Store, record: dict[str, Any], notebook: dict[str, Any]) -> None:
        self.store, self.record, self.notebook = store, record, notebook
        self.folder = os.path.join(store.home, record["id"])
        self.log_size = 0

    def save(self, events: list[dict[str, Any]]) -> None:
        lines = b"".join(json.dumps(event).encode() + b"\n" for event in events)
        try:
            self.write(lines)
        except OSError as error:
            if self.record["homeProblem"]:
                raise
            self.leave_home(error)
            self.write(lines)
        self.log_size += len(lines)

    def write(self, lines: bytes) -> None:
        """The log follows the notebook, so that whatever a user has seen printed is saved."""
        os.makedirs(self.folder, exist_ok=True)
        write_json(self.folder, self.record["notebook"], self.notebook)
        with open(os.path.join(self.folder, LOG), "ab") as log:
            log.truncate(self.log_size)
            log.write(lines)
        saved = checksum(os.path.join(self.folder, self.record["notebook"]))
        self.record.update(version=VERSION, updated=int(time.time()), sum=saved)
        write_json(self.folder, RECORD, self.record)

    def leave_home(self, cause: OSError) -> None:
        old, self.folder = self.folder, os.path.join(self.store.spare, self.record["id"])
        self.record["homeProblem"] = cause.strerror or str(cause)
        os.makedirs(self.folder, exist_ok=True)
        self.discard_beginning()
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            shutil.copyfile(os.path.join(old, LOG), os.path.join(self.folder, LOG))

    def return_home(self) -> None:
        """Moves the run back from /tmp, if it is there and the home has room by now."""
        spare, problem = self.folder, self.record["homeProblem"]
        if not problem:
            return
        self.folder, self.record["homeProblem"] = os.path.join(self.store.home, self.record["id"]), ""
        try:
            os.makedirs(self.folder, exist_ok=True)
            shutil.copyfile(os.path.join(spare, LOG), os.path.join(self.folder, LOG))
            self.write(b"")
        except OSError as error:
            self.folder = spare
            self.record["homeProblem"] = error.strerror or problem
            self.discard_beginning()
        else:
            shutil.rmtree(spare)

    def discard_beginning(self) -> None:
        """Removes a folder in the home that never got its record, and that pruning would therefore not know."""
        folder = os.path.join(self.store.home, self.record["id"])
        if not os.path.exists(os.path.join(folder, RECORD)):
            shutil.rmtree(folder, ignore_errors=True)
