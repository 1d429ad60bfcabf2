"""A server extension that wires up the rest of this package."""

import asyncio
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.ioloop import PeriodicCallback

from . import archives, lab_settings, out_of_memory
from .contents import trash
from .handlers import ROUTES
from .notices import notices

TRASH_CHECK_SECONDS = 10
NOTICES_CHANGED = {"$id": "urn:qiskit-playground:notices-changed", "version": "1", "type": "object", "properties": {}}


def check_settings(handler: Any, page_config: dict[str, Any]) -> dict[str, Any]:
    """Check at each load of the page, since a full home can cut a file short at any time."""
    lab_settings.check(handler.extensionapp.user_settings_dir, handler.extensionapp.workspaces_dir)
    return page_config


async def shrink_trash() -> None:
    await asyncio.to_thread(trash.fit)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    base = url_path_join(server.base_url, "api/qiskit-playground")
    server.web_app.add_handlers(".*$", [(f"{base}/{path}", handler) for path, handler in ROUTES.items()])
    server.web_app.settings["page_config_hook"] = check_settings
    archives.install()

    server.event_logger.register_event_schema(NOTICES_CHANGED)
    notices.on_change = lambda: server.event_logger.emit(schema_id=NOTICES_CHANGED["$id"], data={})


async def _start_jupyter_server_extension(server: ServerApp) -> None:
    PeriodicCallback(shrink_trash, TRASH_CHECK_SECONDS * 1000).start()
    server.io_loop.spawn_callback(out_of_memory.watch, server)
