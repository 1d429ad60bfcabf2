"""Runs a notebook's cells in order, and saves as it goes. It is a process of its own, which outlives any connection."""

from __future__ import annotations

import asyncio
import socket
import time
from typing import Any

from run_kernel import MAX_OUTPUT, Kernel, Raised, Server
from run_outputs import Outputs
from run_store import Failure, Saver

MAX_OUTPUTS = 100 << 20
TICK = 0.25
CHECK_KERNEL_EVERY = 5
# A large notebook is saved less often, so that saving takes at most a tenth of the time.
REST_AFTER_SAVING = 9
# These many characters keep each line to the plugin within its limit.
MAX_PIECE, MAX_ERROR, MAX_TRACEBACK = 16_000, 8_000, 32_000


class Cancelled(Failure):
    """Someone sent to the runner's socket."""


class Runner:
    """One run."""

    def __init__(self, request: dict[str, Any], saver: Saver, control: socket.socket) -> None:
        self.request, self.saver, self.control = request, saver, control
        self.record = saver.record
        self.kernel = Kernel(Server(request["port"]))
        self.cell: dict[str, Any] = {}
        self.outputs = Outputs()
        self.events: list[dict[str, Any]] = []
        self.changed = False
        self.next_save = self.next_check = 0.0

    async def run(self) -> None:
        state, error, traceback = "Succeeded", "", ""
        try:
            await self.kernel.start(self.request["kernel"], self.request["workdir"])
            await self.run_cells()
        except Cancelled:
            state = "Cancelled"
        except Exception as failure:  # noqa: BLE001 - Nobody sees this process, so the record must name any error.
            state, error = "Failed", str(failure) if isinstance(failure, Failure) else repr(failure)
            traceback = failure.traceback if isinstance(failure, Raised) else ""
        try:
            # The pod may have only a moment left.
            self.save(cell_ended=True)
            if state == "Failed" and await self.kernel.server.is_ending():
                state, error, traceback = "CutShort", "", ""
        finally:
            # Only now has the kernel closed its files, which the plugin may fetch as soon as the state is final.
            await self.kernel.shut_down()
        self.saver.return_home()
        self.record.update(state=state, error=error[:MAX_ERROR], traceback=traceback[-MAX_TRACEBACK:])
        self.saver.save([])

    async def run_cells(self) -> None:
        size = 0
        for step in self.request["steps"]:
            self.check_cancelled()
            self.cell, self.outputs = self.saver.notebook["cells"][step["number"] - 1], Outputs()
            self.record.update(cell=step["number"], ran=self.record["ran"] + 1)
            self.events.append({"cell": step["number"]})
            self.changed = True
            try:
                await self.supervise(asyncio.ensure_future(self.kernel.execute(step["code"], self.take)))
            except Raised:
                if not step["mayRaise"] or await self.kernel.server.is_ending():
                    raise
            self.gather(cell_ended=True)
            size += self.outputs.size
            if size > MAX_OUTPUTS:
                raise Failure(
                    f"the outputs have passed {MAX_OUTPUTS >> 20} MiB; have the notebook save large results to files"
                )

    async def supervise(self, execution: asyncio.Future[None]) -> None:
        """Waits for a cell, and meanwhile saves, and ends it if there is a reason to."""
        start, timeout = time.monotonic(), self.request["cellTimeout"]
        try:
            while not execution.done():
                self.check_cancelled()
                if timeout and time.monotonic() - start > timeout:
                    raise Failure(f"it took longer than the --cell-timeout of {self.request['cellTimeoutText']}")
                if self.changed and time.monotonic() >= self.next_save:
                    self.save(cell_ended=False)
                if time.monotonic() >= self.next_check:
                    if await self.kernel.is_gone():
                        raise Failure("someone shut the kernel down")
                    self.next_check = time.monotonic() + CHECK_KERNEL_EVERY
                await asyncio.wait([execution], timeout=TICK)
            execution.result()
        finally:
            execution.cancel()

    def check_cancelled(self) -> None:
        try:
            self.control.recv(1, socket.MSG_DONTWAIT)
        except BlockingIOError:
            return
        raise Cancelled

    def take(self, kind: str, content: dict[str, Any]) -> None:
        if kind in ("execute_input", "execute_reply") and content.get("execution_count"):
            self.cell["execution_count"] = content["execution_count"]
        self.outputs.take(kind, content)
        self.changed = True
        if self.outputs.size > MAX_OUTPUT:
            raise Failure(f"its outputs have passed {MAX_OUTPUT >> 20} MiB; have it save large results to files")

    def gather(self, cell_ended: bool) -> None:
        """Brings the notebook and the events up to date with the current cell."""
        self.cell["outputs"] = self.outputs.as_saved()
        text = self.outputs.take_printed(cell_ended)
        self.events += [{"stdout": text[i : i + MAX_PIECE]} for i in range(0, len(text), MAX_PIECE)]

    def save(self, cell_ended: bool) -> None:
        start = time.monotonic()
        self.gather(cell_ended)
        self.saver.save(self.events)
        self.events, self.changed = [], False
        self.next_save = time.monotonic() + max(TICK, (time.monotonic() - start) * REST_AFTER_SAVING)
