"""A kernel's websocket. A browser's is throttled, and any other client gets all the output."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .reconnection import LosslessConnection
from .throttle import Paid, Throttle, Wire


class ThrottledConnection(LosslessConnection):
    throttle: Throttle | None = None

    def connect(self) -> Any:
        if self.websocket_handler.request.headers.get("User-Agent", "").startswith("Mozilla/"):
            self.throttle = Throttle(self.session, super().handle_outgoing_message)
        else:
            self.limit_rate = False  # Jupyter's own limit is there to spare browsers.
        if earlier := self.kept().get("throttle"):
            earlier.flush()
            # Jupyter replays the buffer in a moment, and nothing may be left waiting in the old throttle then.
            self.keep_with(earlier.send)
        return super().connect()

    def handle_outgoing_message(self, stream: Any, outgoing_msg: Wire) -> None:
        if self.throttle:
            self.throttle.take(stream if isinstance(stream, str) else stream.channel, outgoing_msg)
        else:
            super().handle_outgoing_message(stream, outgoing_msg)

    def disconnect(self) -> None:
        """Go on throttling what Jupyter keeps for the tab's return, which would otherwise fill the server's memory."""
        if self.throttle:
            self.throttle.flush()
        super().disconnect()
        if self.throttle and (kept := self.kept()):
            kept["throttle"] = self.throttle
            self.throttle.send = lambda channel, wire: kept["buffer"].append((channel, Paid(wire)))
            self.keep_with(self.throttle.take)

    def keep_with(self, take: Callable[[str, Wire], None]) -> None:
        for channel, stream in self.kept()["channels"].items():
            if not stream.closed():
                stream.on_recv(partial(take, channel))
