"""Run by `helm test`: Jupyter must answer its token, and refuse a call without one."""

import os
import sys
import time
import urllib.error
import urllib.request


def status(token: str) -> int:
    """Return the HTTP status that the token gets, allowing a minute for the server to start."""
    headers = {"Authorization": f"token {token}"} if token else {}
    request = urllib.request.Request(os.environ["STATUS_URL"], headers=headers)
    deadline = time.monotonic() + 60
    while True:
        try:
            with urllib.request.urlopen(request, timeout=5) as response:
                return int(response.status)
        except urllib.error.HTTPError as refusal:
            return refusal.code
        except OSError as error:
            if time.monotonic() > deadline:
                sys.exit(f"cannot reach {request.full_url}: {error}")
            time.sleep(1)


def main() -> None:
    """Exit non-zero, with the cause, unless both answers are right."""
    token = os.environ.get("TOKEN", "").strip()
    if (code := status(token)) != 200:
        sys.exit(f"Jupyter answered its own user with {code}")
    if token and (code := status("")) != 403:
        sys.exit(f"Jupyter answered a call without a token with {code}, not 403")
    print("Jupyter answers as it should")


main()
