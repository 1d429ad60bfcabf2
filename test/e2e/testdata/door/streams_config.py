"""A server that sends no pings, so that a silent cell's websocket is silent, and that takes a body of any size at /sink."""

import hashlib
import sys
import types
from typing import Any

from tornado import web


@web.stream_request_body
class Sink(web.RequestHandler):  # type: ignore[misc]
    """Answers with the SHA-256 of the body. Jupyter's own API would hold a body in memory several times over."""

    def check_xsrf_cookie(self) -> None:
        pass

    def prepare(self) -> None:
        self.request.connection.set_max_body_size(1 << 40)
        self.digest = hashlib.sha256()

    def data_received(self, chunk: bytes) -> None:
        self.digest.update(chunk)

    def put(self) -> None:
        self.write(self.digest.hexdigest())


extension: Any = types.ModuleType("sink")
extension._load_jupyter_server_extension = lambda app: app.web_app.add_handlers(".*", [("/sink", Sink)])
sys.modules["sink"] = extension

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.ServerApp.jpserver_extensions = {"sink": True}
c.ServerApp.tornado_settings = {"ws_ping_interval": 0}
c.ServerApp.websocket_ping_interval = 0
