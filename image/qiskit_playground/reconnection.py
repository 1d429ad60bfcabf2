"""A kernel's websocket that loses no output when it ends and the browser connects again, as when a console is replaced.

Jupyter keeps a kernel's output between two connections, but drops messages at both ends of the gap.
"""

import asyncio
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class LosslessConnection(ZMQChannelsWebsocketConnection):  # type: ignore[misc]
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.has_new_channels = False
        self.unsent: list[tuple[str, list[bytes]]] = []

    def create_stream(self) -> None:
        self.has_new_channels = True
        super().create_stream()

    def nudge(self) -> asyncio.Future[None]:
        """Check only new channels, since the check swallows the first message of output. Restored ones are known to work."""
        return asyncio.ensure_future(super().nudge() if self.has_new_channels else asyncio.sleep(0))

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[bytes]) -> None:
        """Hold back what comes after the websocket has ended, and before Tornado has said so."""
        websocket = self.websocket_handler.ws_connection
        if websocket is None or websocket.is_closing():
            self.unsent.append((stream if isinstance(stream, str) else stream.channel, outgoing_msg))
        else:
            super().handle_outgoing_message(stream, outgoing_msg)

    def kept(self) -> dict[str, Any]:
        """Return what Jupyter holds for this tab between two websockets."""
        kept: dict[str, Any] = self.multi_kernel_manager._kernel_buffers.get(self.kernel_id, {})
        return kept if kept.get("session_key") == self.session_key else {}

    def disconnect(self) -> None:
        super().disconnect()
        if kept := self.kept():
            kept["buffer"][:0] = self.unsent
        self.unsent = []
