"""The program that starts a run, in the notebook's container."""

from __future__ import annotations

import asyncio
import os
import time
from typing import Any

from run_kernel import Server
from run_protocol import say, serve
from run_runner import Runner
from run_store import Saver, Store, address, new_socket


def survey(request: dict[str, Any], _: Store) -> None:
    """Jupyter would quietly start a kernel in the nearest folder that exists."""
    kernels = asyncio.run(Server(request["port"]).kernel_names())
    say(kernels=kernels, hasWorkdir=os.path.isdir(os.path.join(request["home"], request["workdir"])))


def start(request: dict[str, Any], store: Store) -> None:
    store.prune()
    record = {field: request[field] for field in ("id", "notebook", "workdir", "replaces")}
    record.update(state="Running", started=int(time.time()), cells=len(request["steps"]), ran=0, cell=0)
    record.update(error="", traceback="", homeProblem="")
    saver = Saver(store, record, request.pop("document"))
    with new_socket() as control:
        control.bind(address(record["id"]))
        saver.save([])
        if os.fork() == 0:
            try:
                detach()
                asyncio.run(Runner(request, saver, control).run())
            finally:
                os._exit(0)
    say(run=record)


def detach() -> None:
    """Lets go of the streams and the session of the plugin's connection."""
    os.setsid()
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nothing, stream)


if __name__ == "__main__":
    serve(survey, start)
