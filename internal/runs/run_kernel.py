"""A kernel of the pod's own Jupyter server.

The server starts it, so it has the environment and limits of a kernel in Lab, and the operator sees that it is busy.
Every Jupyter server is built on Tornado, so every notebook image has that.
"""

from __future__ import annotations

import asyncio
import contextlib
import datetime
import glob
import json
import os
import re
import uuid
from collections.abc import Callable
from typing import Any

from run_store import Failure
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE = 120
SHUTDOWN_TRIES = 10
MAX_OUTPUT = 64 << 20
# Our image's memory guard leaves an empty file here, named after each process that it ends.
OUT_OF_MEMORY = "/tmp/qiskit-playground/out-of-memory"
TERMINAL_STYLES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class Raised(Failure):
    """The code raised an exception, and the kernel can go on."""

    def __init__(self, reply: dict[str, Any]) -> None:
        self.name = reply.get("ename", "Aborted")
        self.traceback = TERMINAL_STYLES.sub("", "\n".join(reply.get("traceback", [])))
        super().__init__(f"{self.name}: {reply.get('evalue', 'the kernel did not run the code')}")


class Server:
    """Jupyter's REST API."""

    def __init__(self, port: int) -> None:
        self.port = port
        token = os.environ.get("JUPYTER_TOKEN", "").strip()
        # Without a token Jupyter applies its XSRF check, which asks only that the cookie and the header agree.
        self.headers = {"Authorization": f"token {token}"} if token else {"Cookie": "_xsrf=00", "X-Xsrftoken": "00"}

    def request(self, scheme: str, path: str, method: str = "GET", body: str | None = None) -> HTTPRequest:
        url = f"{scheme}://127.0.0.1:{self.port}/api/{path}"
        return HTTPRequest(url, method, dict(self.headers), body, request_timeout=PATIENCE, follow_redirects=False)

    async def call(self, path: str, method: str = "GET", body: object = None) -> Any:
        request = self.request("http", path, method, None if body is None else json.dumps(body))
        return json.loads((await AsyncHTTPClient().fetch(request)).body or "null")

    async def kernel_names(self) -> list[str]:
        try:
            return sorted((await self.call("kernelspecs"))["kernelspecs"])
        except (OSError, HTTPClientError) as error:
            raise Failure(f"listing the kernels that Jupyter offers: {error}") from error

    async def is_ending(self) -> bool:
        """A server that was told to end closes its port, and then interrupts its kernels."""
        try:
            with contextlib.suppress(HTTPClientError):
                await self.call("status")
        except OSError:
            return True
        return False


class Kernel:
    """The caller must call shut_down, even if start fails."""

    def __init__(self, server: Server) -> None:
        self.server, self.session = server, uuid.uuid4().hex
        self.id = ""
        self.pids: list[str] = []

    async def start(self, name: str, workdir: str) -> None:
        try:
            self.id = (await self.server.call("kernels", "POST", {"name": name or None, "path": workdir}))["id"]
            request = self.server.request("ws", f"kernels/{self.id}/channels?session_id={self.session}")
            self.socket = await websocket_connect(request, max_message_size=MAX_OUTPUT + (1 << 20))
        except (OSError, HTTPClientError) as error:
            raise Failure(f"starting a kernel: {error}; `kubectl qiskit logs` says why") from error
        self.pids = processes_naming(self.id)

    async def shut_down(self) -> None:
        """An old server fails this while it is replacing a kernel that died, and would keep the new one."""
        for _ in range(SHUTDOWN_TRIES if self.id else 0):
            try:
                await self.server.call(f"kernels/{self.id}", "DELETE")
                return
            except (OSError, HTTPClientError) as error:
                if not isinstance(error, HTTPClientError) or error.code != 500:
                    return
            await asyncio.sleep(1)

    async def is_gone(self) -> bool:
        """The server tells a kernel's websockets nothing when someone shuts it down in Lab."""
        try:
            await self.server.call(f"kernels/{self.id}")
        except (OSError, HTTPClientError) as error:
            return isinstance(error, HTTPClientError) and error.code == 404
        return False

    async def execute(self, code: str, take: Callable[[str, dict[str, Any]], None]) -> None:
        """Runs code as one cell, and gives take each message about it."""
        request_id = self.send(code)
        reply, idle = None, False
        # The reply and the outputs come on different channels, in no fixed order.
        while reply is None or not idle:
            message = await self.receive()
            kind, content = message["header"]["msg_type"], message["content"]
            state = content.get("execution_state") if kind == "status" else None
            if state in ("restarting", "dead"):
                raise Failure(f"KernelDied: {self.cause_of_death()}")
            if kind == "shutdown_reply":
                raise Failure("someone shut the kernel down, or restarted it")
            if message["parent_header"].get("msg_id") == request_id:
                take(kind, content)
                idle = idle or state == "idle"
                reply = content if kind == "execute_reply" else reply
        if reply["status"] != "ok":
            raise Raised(reply)

    def send(self, code: str) -> str:
        now = datetime.datetime.now().astimezone().isoformat()
        header = {"msg_id": uuid.uuid4().hex, "msg_type": "execute_request", "session": self.session}
        header.update(date=now, version="5.3", username="")
        content = {"code": code, "silent": False, "store_history": True, "allow_stdin": False, "stop_on_error": False}
        message = {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.write_message(json.dumps(message))
        return header["msg_id"]

    async def receive(self) -> Any:
        """Binary frames carry only widgets' buffers, and are passed over."""
        while True:
            frame = await self.socket.read_message()
            if frame is None:
                raise Failure(
                    f"the connection to the kernel closed, as it does on an output over {MAX_OUTPUT >> 20} MiB"
                )
            if isinstance(frame, str):
                # Python would write NaN back as it came, and that is not JSON.
                return json.loads(frame, parse_constant=lambda _: None)

    def cause_of_death(self) -> str:
        if any(os.path.exists(os.path.join(OUT_OF_MEMORY, pid)) for pid in self.pids):
            return "the kernel ran out of memory; use less, or raise the playground's memory limit"
        return "the kernel died, most likely for lack of memory"


def processes_naming(kernel_id: str) -> list[str]:
    """A kernel's command line names its connection file, which has its ID."""
    pids = []
    for path in glob.glob("/proc/[0-9]*/cmdline"):
        with contextlib.suppress(OSError), open(path, "rb") as file:
            if kernel_id.encode() in file.read():
                pids.append(path.split("/")[2])
    return pids
