"""Tries the user's server configuration before the real start, and sets aside each file that would lock them out.

A trial is a whole server, in a forked process and on another port. A home with no such file has none.
"""

import multiprocessing
import os
import re
import signal
import sys
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path

from jupyter_core.paths import jupyter_config_dir
from jupyterlab.labapp import LabApp
from tornado.httpclient import AsyncHTTPClient

from .set_aside import set_aside

# Three trials that hang still end before the pod's startup probe gives up.
TRIAL_SECONDS = 45
# What the kubelet asks for, and what a person needs.
PAGES = ("/api", "/lab", "/api/contents")
CRITICAL = re.compile(r"^\[C [^]]*\] (.+)", re.MULTILINE)
ENDS = "it ends the server"


def config_files(folder: Path) -> list[Path]:
    return sorted(file for suffix in ("py", "json", "d") for file in folder.glob(f"jupyter_*config.{suffix}"))


def link_all_but(folder: Path, left_out: set[Path]) -> str:
    """Return a new folder that stands for this one, without some of its files."""
    mirror = tempfile.mkdtemp()
    for entry in set(folder.iterdir()) - left_out:
        Path(mirror, entry.name).symlink_to(entry)
    return mirror


async def visit(port: int, token: str) -> str:
    # Browsers and the kubelet name a host other than localhost, which a configuration can refuse.
    headers = {"Host": "playground.invalid", "Authorization": f"token {token}"}
    for page in PAGES:
        try:
            await AsyncHTTPClient().fetch(f"http://127.0.0.1:{port}{page}", headers=headers, follow_redirects=False)
        except Exception as error:
            return f"{page} does not open with this playground's token and address ({error})"
    return ""


def serve(config_dir: str, verdict: Connection) -> None:
    os.setsid()
    # The log would name a port, and perhaps a token, that are not the real server's.
    log = tempfile.TemporaryFile("a+", errors="replace")
    for descriptor in (1, 2):
        os.dup2(log.fileno(), descriptor)
    os.environ.update(JUPYTER_CONFIG_DIR=config_dir, JUPYTER_RUNTIME_DIR=tempfile.mkdtemp())
    arguments = [argument for argument in sys.argv[1:] if not argument.startswith("--port=")]
    try:
        server = LabApp.initialize_server(argv=[*arguments, "--port=0"])
        token = os.environ.get("JUPYTER_TOKEN") or server.identity_provider.token
        server.start_app()
        verdict.send(server.io_loop.run_sync(lambda: visit(server.port, token)))
    except SystemExit:
        # Jupyter logs a value that it refuses, and exits.
        log.seek(0)
        verdict.send((CRITICAL.findall(log.read()) or [ENDS])[-1])
    except BaseException as error:
        verdict.send(f"{type(error).__name__}: {error}")


def failure(config_dir: str) -> str:
    """Say why a server with this configuration is of no use, or return an empty string."""
    forking = multiprocessing.get_context("fork")
    receiver, sender = forking.Pipe(duplex=False)
    trial = forking.Process(target=serve, args=(config_dir, sender))
    trial.start()
    assert trial.pid
    sender.close()
    try:
        return str(receiver.recv()) if receiver.poll(TRIAL_SECONDS) else f"the server hangs for over {TRIAL_SECONDS} s"
    except EOFError:
        return ENDS
    finally:
        os.killpg(trial.pid, signal.SIGKILL)
        trial.join()


def check() -> None:
    folder = Path(jupyter_config_dir())
    files = config_files(folder)
    if not files or not failure(str(folder)):
        return
    left_out = set(files)
    if failure(link_all_but(folder, left_out)):
        return  # The fault is elsewhere.
    for file in files:
        cause = failure(link_all_but(folder, left_out - {file}))
        if not cause or set_aside(file, cause):
            left_out.remove(file)
    if left_out:
        os.environ["JUPYTER_CONFIG_DIR"] = link_all_but(folder, left_out)
