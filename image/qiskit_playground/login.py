"""Jupyter's login and logout pages, which lead a student to the console that QISKIT_CONSOLE_URL names."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote_plus

from jupyter_server.auth import login, logout
from jupyter_server.base.handlers import JupyterHandler

CONSOLE_URL = os.environ.get("QISKIT_CONSOLE_URL", "").strip().rstrip("/")


def without_token(address: str) -> str:
    address, hash_mark, fragment = address.partition("#")
    path, _, query = address.partition("?")
    query = "&".join(field for field in query.split("&") if unquote_plus(field.partition("=")[0]) != "token")
    return path + ("?" + query if query else "") + hash_mark + fragment


class ConsoleLink(JupyterHandler):  # type: ignore[misc]
    """Puts the way to the console above one of Jupyter's pages."""

    def wanted_address(self) -> str:
        """Return where the visitor was going, which is always on this host."""
        path = self.get_argument("next", "")
        if not path.startswith("/") or path.startswith(("//", "/\\")):
            path = self.base_url
        return f"{self.request.protocol}://{self.request.host}{without_token(path)}"

    def render_template(self, name: str, **values: Any) -> Any:
        if not CONSOLE_URL or name not in ("login.html", "logout.html"):
            return super().render_template(name, **values)
        source = Path(__file__).with_name("login.html").read_text(encoding="utf-8")
        door_url = f"{CONSOLE_URL}/door?to={quote(self.wanted_address(), safe='')}"
        template = self.settings["jinja2_env"].from_string(source)
        return template.render(values | self.template_namespace, page=name, console_url=CONSOLE_URL, door_url=door_url)


class LoginHandler(ConsoleLink, login.LoginFormHandler):  # type: ignore[misc]
    pass


class LogoutHandler(ConsoleLink, logout.LogoutHandler):  # type: ignore[misc]
    pass
