"""How the plugin talks to the programs of this folder, which must run on the Python 3.7 of an old notebook image.

The input is one request, as a line of JSON. The answers are lines of JSON too, of which the last has "end" or
"failed". A line that has "size" is followed by so many bytes of a notebook.
"""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Callable
from typing import Any

from run_store import Failure, Store

incoming = sys.stdin.buffer
outgoing = io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False))


def say(**fields: object) -> None:
    outgoing.write(json.dumps(fields).encode() + b"\n")


def serve(*verbs: Callable[[dict[str, Any], Store], None]) -> None:
    """Answers one request with the function that it names."""
    request = json.loads(incoming.readline())
    verb = next(verb for verb in verbs if verb.__name__ == request["verb"])
    try:
        verb(request, Store(request["home"], request["spare"]))
        say(end=True)
    except (Failure, OSError) as failure:
        say(failed=str(failure))
    outgoing.flush()
    incoming.read()
