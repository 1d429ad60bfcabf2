"""Tries a configuration on a whole server, in a forked process and on another port."""

import multiprocessing
import os
import re
import signal
import sys
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp
from tornado.httpclient import AsyncHTTPClient, HTTPClientError

# Three trials that hang still end before the pod's startup probe gives up.
TRIAL_SECONDS = 45
# What the kubelet asks for, and what a person needs.
PAGES = ("/api", "/lab", "/api/contents")
CRITICAL = re.compile(r"^\[C [^]]*\] (.+)", re.MULTILINE)
ENDS = "it ends the server"


async def visit(server: ServerApp) -> str:
    # A student's links lead in with the playground's token. Anyone else may choose a token or a password of their own.
    is_student = not os.environ.keys().isdisjoint({"QISKIT_STUDENT_NAME", "QISKIT_CONSOLE_URL"})
    token = os.environ.get("JUPYTER_TOKEN") if is_student else None
    token = token or server.identity_provider.token
    has_only_password = server.identity_provider.auth_enabled and not token
    # Browsers and the kubelet name a host other than localhost, which a configuration can refuse.
    headers = {"Host": "playground.invalid", "Authorization": f"token {token}"}
    for page in PAGES[:1] if has_only_password else PAGES:
        try:
            await AsyncHTTPClient().fetch(
                f"http://127.0.0.1:{server.port}{page}", headers=headers, follow_redirects=False
            )
        except (OSError, HTTPClientError) as error:
            return f"{page} does not open with this playground's token and address ({error})"
    return ""


def serve(config_dir: str, verdict: Connection) -> None:
    os.setsid()
    # The log would name a port, and perhaps a token, that are not the real server's.
    runtime = tempfile.mkdtemp()
    log = Path(runtime, "log")
    for descriptor in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
    os.environ.update(JUPYTER_CONFIG_DIR=config_dir, JUPYTER_RUNTIME_DIR=runtime)
    arguments = [argument for argument in sys.argv[1:] if not argument.startswith("--port=")]
    try:
        server = LabApp.initialize_server(argv=[*arguments, "--port=0"])
        server.start_app()
        verdict.send(server.io_loop.run_sync(lambda: visit(server)))
    except SystemExit:
        # Jupyter logs a value that it refuses, and exits.
        verdict.send((CRITICAL.findall(log.read_text(errors="replace")) or [ENDS])[-1])
    except Exception as error:  # noqa: BLE001 - a configuration is code, and can raise anything.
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
