"""Keeps one broken TLS connection from breaking the others in its thread.

When a peer goes away, Python leaves the error in OpenSSL's queue for the thread, and then reports it for the next
connection that would merely block. Dask has all its connections in one thread, so a worker that ends could cut the
notebook off from the scheduler, which cancels all its futures.
"""

import _ssl
import ctypes
import functools
import ssl
from collections.abc import Callable
from typing import Any

# Looking it up through Python's own module finds the copy of OpenSSL that Python uses.
clear_error_queue = ctypes.PyDLL(_ssl.__file__).ERR_clear_error


def with_empty_queue(method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def clear_first(*args: Any, **kwargs: Any) -> Any:
        clear_error_queue()
        return method(*args, **kwargs)

    return clear_first


def isolate_connections() -> None:
    for name in ("do_handshake", "read", "send"):
        setattr(ssl.SSLSocket, name, with_empty_queue(getattr(ssl.SSLSocket, name)))
