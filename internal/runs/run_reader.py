"""The program that lists, follows and cancels runs. It needs no packages, and runs nothing from the home."""

from __future__ import annotations

import contextlib
import os
import select
import sys
from typing import Any

from run_protocol import incoming, outgoing, say, serve
from run_store import COLLECTED, LOG, Store, address, new_socket, open_plain

POLL = 0.1


def follow(request: dict[str, Any], store: Store) -> None:
    """Sends the record, the log as it grows, and the record again if the home fails. Then sends the outcome."""
    offset, problem = 0, None
    while True:
        found = store.read(request["id"])
        if not found:
            return
        folder, record = found
        if record.get("homeProblem", "") != problem:
            say(run=record)
            problem = record.get("homeProblem", "")
        offset = send_log(os.path.join(folder, LOG), offset)
        if record["state"] != "Running":
            break
        outgoing.flush()
        if select.select([incoming], [], [], POLL)[0]:
            sys.exit()  # The plugin has hung up.
    with open_plain(os.path.join(folder, record["notebook"])) as file:
        size = os.fstat(file.fileno()).st_size
        say(run=record, size=size)
        while size:
            chunk = file.read(min(size, 1 << 20)) or bytes(size)
            outgoing.write(chunk)
            size -= len(chunk)


def send_log(path: str, offset: int) -> int:
    """Sends the whole lines after offset, and returns where they end."""
    with contextlib.suppress(FileNotFoundError), open_plain(path) as log:
        log.seek(offset)
        for line in log:
            if not line.endswith(b"\n"):
                break
            # A log that was deleted during the run comes back padded to its length.
            outgoing.write(b'{"event": ' + line.strip(b"\0\n") + b"}\n")
            offset += len(line)
    return offset


def describe(request: dict[str, Any], store: Store) -> None:
    found = store.read(request["id"])
    if found:
        say(run=found[1])


def list_runs(_: dict[str, Any], store: Store) -> None:
    records, problems = store.read_all()
    for record in records:
        say(run=record)
    for problem in problems:
        say(problem=problem)


def cancel(request: dict[str, Any], _: Store) -> None:
    with new_socket() as control, contextlib.suppress(ConnectionRefusedError):
        control.sendto(b"x", address(request["id"]))


def collect(request: dict[str, Any], store: Store) -> None:
    for folder in store.folders(request["id"])[:1]:
        os.close(os.open(os.path.join(folder, COLLECTED), os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK, 0o644))


if __name__ == "__main__":
    serve(follow, describe, list_runs, cancel, collect)
