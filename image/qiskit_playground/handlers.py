"""The API behind the image's Lab extension."""
# mypy: allow-untyped-decorators

from pathlib import Path

from anyio.to_thread import run_sync
from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from tornado.web import HTTPError, authenticated

from .contents import trash
from .notices import notices


class Handler(APIHandler):  # type: ignore[misc]
    auth_resource = "contents"

    def strings(self, key: str) -> list[str]:
        match self.get_json_body():
            case {**body} if isinstance(values := body.get(key), list) and all(isinstance(v, str) for v in values):
                return values
        raise HTTPError(400, "The body must be a JSON object whose %r is a list of strings", key)

    def shown(self, file: Path) -> str:
        """Return a file's path as Lab knows it."""
        return str(file.relative_to(self.contents_manager.root_dir, walk_up=True))


class NoticesHandler(Handler):
    # Lab asks by itself, which must not keep a playground from being idle.
    _track_activity = False

    @authenticated
    @authorized
    def get(self) -> None:
        self.finish({"notices": notices.texts})

    @authenticated
    @authorized
    def delete(self) -> None:
        for key in self.strings("keys"):
            notices.dismiss(key)
        self.finish({})


class TrashHandler(Handler):
    @authenticated
    @authorized
    async def get(self) -> None:
        items = [
            {"name": item.name, "path": self.shown(item.origin), "deleted": item.deleted.isoformat(), "size": item.size}
            for item in await run_sync(trash.items)
        ]
        self.finish({"items": items})

    @authenticated
    @authorized
    async def delete(self) -> None:
        await run_sync(trash.erase, self.strings("names"))
        self.finish({})


class RestoreHandler(Handler):
    @authenticated
    @authorized
    async def post(self, name: str) -> None:
        try:
            self.finish({"path": self.shown(await run_sync(trash.restore, name))})
        except KeyError:
            raise HTTPError(404, "It is no longer in the trash") from None
        except (FileExistsError, NotADirectoryError):
            raise HTTPError(409, "A file has the name of the folder that it was in; rename that file") from None
        except OSError as error:
            raise HTTPError(409, "%s", error.strerror) from None


class RefusedHandler(Handler):
    @authenticated
    @authorized
    async def post(self) -> None:
        paths = {Path(self.contents_manager._get_os_path(path)): path for path in self.strings("paths")}
        refused = await run_sync(trash.refused, list(paths))
        self.finish({"refused": {paths[file]: reason for file, reason in refused.items()}})


ROUTES = {
    "notices": NoticesHandler,
    "trash": TrashHandler,
    "trash/refused": RefusedHandler,
    "trash/items/([^/]+)/restore": RestoreHandler,
}
