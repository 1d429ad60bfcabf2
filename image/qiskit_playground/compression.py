"""A server extension that sends Lab's scripts and settings compressed."""

import mimetypes
import os
import re
from typing import Any

import jupyterlab_server.handlers
from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.serverapp import ServerApp
from tornado.httputil import HTTPServerRequest
from tornado.web import GZipContentEncoding

# An entry of Accept-Encoding that names gzip, and does not give it the weight 0.
GZIP = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(?!0(\.0*)?\s*(,|$)))", re.IGNORECASE)


def accepts_gzip(request: HTTPServerRequest) -> bool:
    return bool(GZIP.search(request.headers.get("Accept-Encoding", "")))


class PrecompressedFileHandler(FileFindHandler):  # type: ignore[misc]
    """Sends NAME.gz, which the image's build made, in place of NAME."""

    compressed = False

    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        path: str | None = super().validate_absolute_path(root, absolute_path)
        if path and accepts_gzip(self.request) and os.path.isfile(absolute_path + ".gz"):
            path = super().validate_absolute_path(root, absolute_path + ".gz")
            self.compressed = True
        return path

    def get_content_type(self) -> str:
        content_type: str = super().get_content_type()
        return (mimetypes.guess_type(self.path)[0] or "application/octet-stream") if self.compressed else content_type

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Vary", "Accept-Encoding")
        if self.compressed:
            self.set_header("Content-Encoding", "gzip")


class SettingsCompression(GZipContentEncoding):  # type: ignore[misc]
    """Compresses Lab's settings, which are most of what a second visit downloads.

    Pages are left alone: they hold the token, which the length of a compressed answer can give away.
    """

    def __init__(self, request: HTTPServerRequest) -> None:
        self.applies = request.path.endswith("/lab/api/settings")
        self._gzipping = self.applies and accepts_gzip(request)

    def transform_first_chunk(self, status_code: int, headers: Any, chunk: bytes, finishing: bool) -> Any:
        if not self.applies:
            return status_code, headers, chunk
        return super().transform_first_chunk(status_code, headers, chunk, finishing)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    server.tornado_settings.setdefault("static_handler_class", PrecompressedFileHandler)
    # The route of /lab/extensions names its handler's class, and ignores that setting.
    jupyterlab_server.handlers.FileFindHandler = PrecompressedFileHandler


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.add_transform(SettingsCompression)
