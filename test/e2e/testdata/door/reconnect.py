"""Ends a kernel's websocket again and again, as a draining console does, and prints how many lines of output went missing."""

import asyncio
import json
import os
import socket
import uuid

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

LINES = 1500
KERNELS = "127.0.0.1:8888/api/kernels"
HEADERS = {"Authorization": "token " + os.environ["JUPYTER_TOKEN"]}


def message(channel: str, kind: str, content: dict[str, object]) -> str:
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "s", "username": "", "version": "5.3"}
    return json.dumps({"channel": channel, "header": header, "parent_header": {}, "metadata": {}, "content": content})


async def main() -> None:
    started = await AsyncHTTPClient().fetch("http://" + KERNELS, method="POST", headers=HEADERS, body="")
    channels = HTTPRequest(f"ws://{KERNELS}/{json.loads(started.body)['id']}/channels?session_id=s", headers=HEADERS)
    code = f"import time\nfor n in range({LINES}): print(n, flush=True); time.sleep(0.005)\nprint('end', flush=True)"
    output, connections = "", 0
    while "end" not in output:
        websocket = await websocket_connect(channels)
        connections += 1
        if connections == 1:
            await websocket.write_message(message("shell", "execute_request", {"code": code, "silent": False}))
        # Its answer makes Jupyter take the kernel for idle, as JupyterLab's requests do.
        await websocket.write_message(message("control", "usage_request", {}))
        received = 0
        while (text := await websocket.read_message()) is not None:
            answer = json.loads(text)
            if answer["msg_type"] == "stream":
                output, received = output + answer["content"]["text"], received + 1
                if received == 10 or "end" in answer["content"]["text"] and received < 10:
                    websocket.protocol.stream.socket.shutdown(socket.SHUT_WR)
    print(json.dumps({"lost": LINES + 1 - len(output.split()), "connections": connections}))


asyncio.run(asyncio.wait_for(main(), 100))
