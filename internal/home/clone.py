"""Tells whether a clone of the course content holds anyone's work.

A clone's configuration and hooks can name programs, so git is never pointed at its .git. It runs in an empty
repository of our own, which borrows only the clone's objects and index. References are read here, as text.
"""

from __future__ import annotations

import filecmp
import os
import re
import subprocess
import tempfile

GIT_TIMEOUT = 300
OBJECT_ID = re.compile(rb"(?!0{40})[0-9a-f]{40}")
# The lines that `git clone` writes to a configuration.
CLONED_SETTING = re.compile(
    rb'\[(core|remote "origin"|branch ".*")\]'
    rb"|\t(repositoryformatversion|filemode|bare|logallrefupdates|symlinks|ignorecase|url|fetch|remote|merge) = .*"
)
# The files in .git that cloning and pulling write.
BOOKKEEPING = re.compile(
    rb"(ORIG_|FETCH_)?HEAD|config|index|packed-refs|(objects|logs|refs/heads|refs/remotes)/.*|hooks/.*\.sample"
)
# The files in .git that name commits, and those of them that name only the remote's.
REFERENCES = re.compile(rb"(ORIG_)?HEAD|(logs|refs)/.*")
REMOTE_REFERENCES = re.compile(rb"packed-refs|(logs/)?refs/remotes/.*")


class Clone:
    """A clone in folder, examined from a repository that is made in scratch."""

    def __init__(self, folder: bytes, scratch: bytes, search_path: str) -> None:
        self.folder, self.scratch = folder, scratch
        self.git_dir = os.path.join(folder, b".git")
        self.environment = {"PATH": search_path, "HOME": os.fsdecode(scratch), "GIT_CONFIG_NOSYSTEM": "1"}
        paths = (os.path.join(parent, name) for parent, _, names in os.walk(self.git_dir) for name in names)
        self.files = {os.path.relpath(path, self.git_dir) for path in paths if is_plain_file(path)}
        self.git("init", "--bare", "--quiet", os.fsdecode(scratch))
        self.environment.update(
            GIT_DIR=os.fsdecode(scratch),
            GIT_WORK_TREE=os.fsdecode(folder),
            GIT_OBJECT_DIRECTORY=os.fsdecode(os.path.join(self.git_dir, b"objects")),
        )

    def git(self, *words: str, text: bytes = b"", **variables: str) -> bytes:
        # Some volumes keep no modes.
        command = ["git", "-c", "core.bare=false", "-c", "core.fileMode=false", *words]
        environment = {**self.environment, **variables}
        return subprocess.check_output(command, input=text, cwd=self.scratch, env=environment, timeout=GIT_TIMEOUT)

    def lines(self, name: bytes) -> list[bytes]:
        if name not in self.files:
            raise FileNotFoundError(name)
        with open(os.path.join(self.git_dir, name), "rb") as file:
            return file.read().splitlines()

    def object_ids(self, names: re.Pattern[bytes]) -> set[bytes]:
        """A reference starts with one, and a line of a reflog with two."""
        lines = (line for name in filter(names.fullmatch, self.files) for line in self.lines(name))
        return {word for line in lines for word in line.split()[:2] if OBJECT_ID.fullmatch(word)}

    def has_own_settings(self) -> bool:
        return not all(map(CLONED_SETTING.fullmatch, self.lines(b"config")))

    def was_repacked(self) -> bool:
        """Nothing marks a tag as the remote's, but for its place in the packed-refs that the cloning wrote."""
        cloned = re.search(rb"> (\d+) \S+\tclone: ", b"".join(self.lines(b"logs/HEAD")[:1]))
        return not cloned or int(os.lstat(os.path.join(self.git_dir, b"packed-refs")).st_mtime) > int(cloned[1])

    def has_own_commits(self) -> bool:
        theirs = [b"^" + commit for commit in self.object_ids(REMOTE_REFERENCES)]
        revisions = b"\n".join([*self.object_ids(REFERENCES), *theirs])
        return bool(self.git("rev-list", "--max-count=1", "--stdin", text=revisions + b"\n"))

    def committed(self) -> list[bytes]:
        """The entries of the commit that is checked out, as `git ls-files --stage` prints them."""
        head = b"".join(self.lines(b"HEAD"))
        if head.startswith(b"ref: "):
            head = b"".join(self.lines(head[len(b"ref: ") :]))
        if not OBJECT_ID.fullmatch(head):
            raise FileNotFoundError(head)
        entries = self.git("ls-tree", "-r", "-z", "--full-tree", head.decode()).split(b"\0")[:-1]
        return [re.sub(rb"^(\d+) \w+ (\w+)", rb"\1 \2 0", entry) for entry in entries]

    def has_edits(self, committed: list[bytes]) -> bool:
        index = os.fsdecode(os.path.join(self.git_dir, b"index"))
        if self.git("ls-files", "--stage", "-z", GIT_INDEX_FILE=index).split(b"\0")[:-1] != committed:
            return True
        # A new index has no flags that hide an edit. It lists no submodule, whose configuration git would read.
        files = b"".join(entry + b"\0" for entry in committed if not entry.startswith(b"160000 "))
        self.git("update-index", "-z", "--index-info", text=files)
        return bool(self.git("ls-files", "--modified", "--others", "--exclude=.ipynb_checkpoints/"))

    def is_template(self, name: bytes) -> bool:
        template = os.path.join(self.scratch, name)
        return os.path.isfile(template) and filecmp.cmp(template, os.path.join(self.git_dir, name), shallow=False)

    def stock_files(self) -> list[bytes]:
        if self.has_own_settings() or self.was_repacked() or self.has_own_commits():
            return []
        committed = self.committed()
        if self.has_edits(committed):
            return []
        bookkeeping = [b".git/" + name for name in self.files if BOOKKEEPING.fullmatch(name) or self.is_template(name)]
        return bookkeeping + [entry.split(b"\t", 1)[1] for entry in committed]


def is_plain_file(path: bytes) -> bool:
    return os.path.isfile(path) and not os.path.islink(path)


def is_outside(home: bytes, path: str) -> bool:
    return os.path.isabs(path) and not os.path.realpath(os.fsencode(path)).startswith(os.path.join(home, b""))


def stock_files(home: bytes, content: bytes) -> set[bytes]:
    """The paths that cloning and pulling wrote, or none if the clone holds work or that cannot be ruled out."""
    folder = os.path.normpath(os.path.join(home, content))
    objects = os.path.join(folder, b".git/objects")
    if os.path.realpath(objects) != objects:
        return set()
    search_path = os.pathsep.join(entry for entry in os.get_exec_path() if is_outside(home, os.path.join(entry, "git")))
    try:
        with tempfile.TemporaryDirectory(dir=b"/tmp") as scratch:
            names = Clone(folder, scratch, search_path or os.defpath).stock_files()
    except (OSError, subprocess.SubprocessError):
        return set()
    return {os.path.relpath(os.path.join(folder, name), home) for name in names}
