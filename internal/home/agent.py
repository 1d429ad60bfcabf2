"""The pod's half of a transfer. It must run on the Python 3.7 of an old notebook image, with no packages.

Both directions carry lines of JSON, in which paths are base64. A file's line is followed by its bytes. The first line
in is the request, and a line of the kind "end" closes each direction, so that a cut stream never looks whole.
"""

from __future__ import annotations

import base64
import contextlib
import ctypes
import fcntl
import hashlib
import io
import json
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from typing import Any

import clone

CHUNK = 1 << 20
# Unwritten pages count against the pod's memory limit.
FLUSH_EVERY = 64 * CHUNK
PARTIAL = b".qiskit-partial-"
KINDS = {stat.S_IFREG: "file", stat.S_IFDIR: "directory", stat.S_IFLNK: "symlink"}

incoming = sys.stdin.buffer
outgoing = io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False), CHUNK)


class Failure(Exception):
    """Something that the user is told in these words."""


def say(kind: str, path: bytes = b"", target: bytes = b"", **fields: object) -> None:
    fields.update(kind=kind, path=base64.b64encode(path).decode(), target=base64.b64encode(target).decode())
    outgoing.write(json.dumps(fields).encode() + b"\n")


def lines() -> Iterator[bytes]:
    for line in incoming:
        if json.loads(line)["kind"] == "end":
            return
        yield line
    raise Failure("the transfer was cut off")


def parse(line: bytes) -> dict[str, Any]:
    entry: dict[str, Any] = json.loads(line)
    for field in ("path", "target"):
        entry[field] = base64.b64decode(entry[field] or "")
    return entry


def questions() -> Iterator[dict[str, Any]]:
    """Reads them all before the first answer, so that neither direction can block the other."""
    return map(parse, list(lines()))


def shown(path: bytes) -> str:
    return repr(path.decode(errors="replace"))


def kind_of(info: os.stat_result) -> str:
    return KINDS.get(stat.S_IFMT(info.st_mode), "special")


def is_direct(path: bytes) -> bool:
    """Whether path is in the home, and reached through no symlink."""
    parent = os.path.dirname(os.path.join(os.getcwdb(), path))
    return not os.path.isabs(path) and b".." not in path.split(b"/") and os.path.realpath(parent) == parent


def lookup(path: bytes) -> os.stat_result | None:
    try:
        return os.lstat(path) if is_direct(path) else None
    except (FileNotFoundError, NotADirectoryError):
        return None


def checksum(path: bytes) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        for chunk in iter(lambda: file.read(CHUNK), b""):
            digest.update(chunk)
    return digest.hexdigest()


def describe(path: bytes, info: os.stat_result, with_sum: bool = False) -> None:
    kind = kind_of(info)
    say(
        kind,
        path,
        os.readlink(path) if kind == "symlink" else b"",
        mode=info.st_mode & 0o777,
        size=info.st_size if kind == "file" else 0,
        time=int(info.st_mtime),
        sum=checksum(path) if with_sum and kind == "file" else "",
    )


@contextlib.contextmanager
def reading(path: bytes) -> Iterator[None]:
    """A running notebook may delete a file at any moment."""
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        say("changed", path)
    except PermissionError:
        say("unreadable", path)


def list_home(request: dict[str, Any]) -> None:
    """Lists the given paths and all below them.

    It goes depth first, since tar makes a directory read-only as soon as an archive leaves it.
    """
    mounts = {path.encode() for path in request.get("mounts", [])}
    pending = [entry["path"] for entry in questions()][::-1]
    if b"." in pending:
        pending = []
        with reading(b"."):
            pending = sorted(set(os.listdir(b".")) - {b"lost+found"}, reverse=True)
    while pending:
        path = pending.pop()
        if path in mounts:
            say("mounted", path)
            continue
        with reading(path):
            info = os.lstat(path)
            describe(path, info, request["sums"])
            if stat.S_ISDIR(info.st_mode):
                pending += [os.path.join(path, name) for name in sorted(os.listdir(path), reverse=True)]


def send_file(path: bytes) -> None:
    with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
        before = os.fstat(file.fileno())
        describe(path, before)
        left = before.st_size
        while left:
            # The size is promised, so a file that shrinks is padded, as tar does.
            chunk = file.read(min(left, CHUNK)) or bytes(min(left, CHUNK))
            outgoing.write(chunk)
            left -= len(chunk)
        after = os.fstat(file.fileno())
    if (before.st_size, before.st_mtime_ns) != (after.st_size, after.st_mtime_ns):
        say("changed", path)


def read(request: dict[str, Any]) -> None:
    first_names: dict[tuple[int, int], bytes] = {}
    for entry in questions():
        path = entry["path"]
        with reading(path):
            info = lookup(path)
            if info is None:
                say("changed", path)
            elif not stat.S_ISREG(info.st_mode):
                describe(path, info)
            elif (info.st_dev, info.st_ino) in first_names:
                first = first_names[info.st_dev, info.st_ino]
                say("hardlink", path, first, mode=info.st_mode & 0o777, time=int(info.st_mtime))
            else:
                send_file(path)
                if info.st_nlink > 1 and not request["copies"]:
                    first_names[info.st_dev, info.st_ino] = path


def is_starter(path: bytes, originals: bytes) -> bool:
    folder, name = os.path.split(path)
    original = os.path.join(originals, name)
    if path == b"WELCOME.md":
        original = b".local/state/qiskit-playground/welcome"
    elif folder != b"examples":
        return False
    return os.path.isfile(original) and checksum(original) == checksum(path)


def compare(request: dict[str, Any]) -> None:
    """Describes what the home has at each path. A stock file is one that a start put there and nobody changed."""
    content = request["content"]
    cloned = clone.stock_files(os.getcwdb(), content.encode()) if content else set()
    for entry in questions():
        path = entry["path"]
        info = lookup(path)
        if info is None:
            continue
        regular = stat.S_ISREG(info.st_mode)
        describe(path, info, with_sum=bool(entry["sum"]) and os.access(path, os.R_OK))
        if path in cloned or regular and is_starter(path, request["examples"].encode()):
            say("stock", path)
    say("free", size=shutil.disk_usage(".").free)


class Editor:
    """Changes the home. Each file appears whole or not at all."""

    def __init__(self) -> None:
        self.modes: dict[bytes, int] = {}
        self.times: dict[bytes, int] = {}
        self.home = os.open(".", os.O_RDONLY)
        # The agent of an interrupted run may still be ending. Not every filesystem has locks.
        with contextlib.suppress(OSError):
            fcntl.flock(self.home, fcntl.LOCK_EX)

    def close(self) -> None:
        for path, time in self.times.items():
            with contextlib.suppress(PermissionError):
                os.utime(path, (time, time))
        for path in sorted(self.modes, reverse=True):
            with contextlib.suppress(FileNotFoundError):
                os.chmod(path, self.modes[path])
        ctypes.CDLL(None).syncfs(self.home)

    def enter(self, path: bytes) -> None:
        """Makes sure that path can be written. A read-only directory is opened up until close."""
        if not is_direct(path):
            raise Failure(f"{shown(path)} leads out of the home or through a symlink")
        parent = os.path.dirname(path)
        if parent and not os.access(parent, os.W_OK | os.X_OK):
            mode = stat.S_IMODE(os.stat(parent).st_mode)
            os.chmod(parent, mode | 0o700)
            self.modes.setdefault(parent, mode)

    def remove(self, entry: dict[str, Any]) -> None:
        self.enter(entry["path"])
        (os.rmdir if entry["kind"] == "directory" else os.unlink)(entry["path"])

    def put(self, entry: dict[str, Any]) -> None:
        path = entry["path"]
        self.enter(path)
        if entry["kind"] == "directory":
            self.put_directory(entry)
            return
        # A second run picks the same name, and so clears away what a killed one left.
        name = PARTIAL + hashlib.sha256(path).hexdigest()[:16].encode()
        partial = os.path.join(os.path.dirname(path), name)
        discard(partial)
        try:
            create(partial, entry)
            check_vacant(entry)
            os.rename(partial, path)
        finally:
            discard(partial)

    def put_directory(self, entry: dict[str, Any]) -> None:
        path = entry["path"]
        if os.path.islink(path) or not os.path.isdir(path):
            check_vacant(entry)
            discard(path)
            os.mkdir(path, entry["mode"])
        # The volume's group reaches new files through the setgid bit.
        mode = entry["mode"] | os.lstat(path).st_mode & stat.S_ISGID
        os.chmod(path, mode | 0o700)
        if mode & 0o700 != 0o700:
            self.modes[path] = mode
        self.times[path] = entry["time"]


def discard(path: bytes) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.unlink(path)


def check_vacant(entry: dict[str, Any]) -> None:
    if not entry["replace"] and os.path.lexists(entry["path"]):
        raise Failure(f"{shown(entry['path'])} appeared in the home during the transfer")


def create(path: bytes, entry: dict[str, Any]) -> None:
    if entry["kind"] == "hardlink":
        if not is_direct(entry["target"]):
            raise Failure(f"{shown(entry['target'])} leads out of the home or through a symlink")
        os.link(entry["target"], path, follow_symlinks=False)
        return
    if entry["kind"] == "symlink":
        os.symlink(entry["target"], path)
    else:
        receive_file(path, entry)
    os.utime(path, (entry["time"], entry["time"]), follow_symlinks=False)


def receive_file(path: bytes, entry: dict[str, Any]) -> None:
    digest, received = hashlib.sha256(), 0
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        while received < entry["size"]:
            chunk = incoming.read(min(entry["size"] - received, CHUNK))
            if not chunk:
                raise Failure("the transfer was cut off")
            digest.update(chunk)
            file.write(chunk)
            received += len(chunk)
            if received % FLUSH_EVERY == 0:
                os.fsync(file.fileno())
        os.fchmod(file.fileno(), entry["mode"])
    if digest.hexdigest() != entry["sum"]:
        raise Failure(f"{shown(entry['path'])} arrived with the wrong checksum")


def edit(request: dict[str, Any]) -> None:
    with contextlib.closing(Editor()) as editor:
        apply = editor.put if request["verb"] == "write" else editor.remove
        for entry in map(parse, lines()):
            try:
                apply(entry)
            except OSError as error:
                raise Failure(f"cannot {request['verb']} {shown(entry['path'])}: {error.strerror}") from error


def main() -> None:
    request = json.loads(incoming.readline())
    verbs = {"list": list_home, "read": read, "compare": compare, "write": edit, "remove": edit}
    try:
        os.chdir(request["home"])
        verbs[request["verb"]](request)
        say("end")
    except Failure as failure:
        say("failed", text=str(failure))
    outgoing.flush()
    # A container runtime may drop the last output of a process that ends, so the plugin hangs up first.
    while incoming.read(CHUNK):
        pass


if __name__ == "__main__":
    main()
