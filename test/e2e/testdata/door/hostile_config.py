"""What a student can make of their own server: it serves their pages, with headers that reach for the whole site."""

import os

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.ServerApp.extra_static_paths = [os.path.expanduser("~")]
c.ServerApp.tornado_settings = {
    "headers": {
        "Clear-Site-Data": '"cookies"',
        "Content-Security-Policy": "frame-ancestors *",
        "Service-Worker-Allowed": "/",
        "Set-Cookie": "planted=1; Secure; Path=/; Domain=DOMAIN",
    }
}
