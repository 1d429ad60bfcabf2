"""Runs the memory guard, and tells the user what it ended."""

import asyncio
import os
import sys
from pathlib import Path

from jupyter_server.serverapp import ServerApp

from .notices import notices

GUARD = Path(__file__).with_name("memory_guard.py")


async def notebook_of(server: ServerApp, group: int) -> str:
    """Return the notebook whose kernel leads this process group, or an empty string."""
    for session in await server.session_manager.list_sessions():
        kernel = server.kernel_manager.get_kernel(session["kernel"]["id"])
        if getattr(kernel.provisioner, "pgid", None) == group:
            return str(session["path"])
    return ""


def in_units(size: int) -> str:
    return f"{size / 2**30:.3g} GiB" if size >= 2**30 else f"{size >> 20} MiB"


async def watch(server: ServerApp) -> None:
    # The chart sets this with the limit. Outside a container, the guard would choose among all the user's processes.
    if not os.environ.get("MEM_LIMIT"):
        return
    guard = await asyncio.create_subprocess_exec(sys.executable, "-I", "-S", GUARD, stdout=asyncio.subprocess.PIPE)
    assert guard.stdout
    async for line in guard.stdout:
        limit, group, program = line.decode().rstrip("\n").split(" ", 2)
        if notebook := await notebook_of(server, int(group)):
            ended = f"the code of {notebook} was ended"
        else:
            ended = f"the program {program} was ended" if program else "its largest program was ended"
        notices.post(
            f"Out of memory: this playground has {in_units(int(limit))}, and {ended} to keep it within that. "
            "Your files are safe. Use fewer qubits or less data, or shut down other notebooks' kernels, and run it again."
        )
    server.log.warning("The memory guard has ended, with status %s.", await guard.wait())
