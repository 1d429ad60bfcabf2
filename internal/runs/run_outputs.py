"""Applies a kernel's messages to a cell's outputs, as Lab does."""

from __future__ import annotations

import json
from typing import Any

# The fields that the notebook format demands of each type of output, and allows no others.
FIELDS: dict[str, dict[str, Any]] = {
    "stream": {"name": "stdout", "text": ""},
    "display_data": {"data": {}, "metadata": {}},
    "execute_result": {"data": {}, "metadata": {}, "execution_count": None},
    "error": {"ename": "", "evalue": "", "traceback": []},
}
# Roughly the memory of an empty output, so that a flood of them meets the limit too.
OVERHEAD = 256


class Entry:
    """One output. A stream's text stays in pieces until it is needed, since joining each would take quadratic time."""

    def __init__(self, kind: str, content: dict[str, Any]) -> None:
        self.output = {field: content.get(field) or default for field, default in FIELDS[kind].items()}
        self.output["output_type"] = kind
        self.display_id = display_id(content)
        self.pieces: list[str] = []
        self.size = 0


def display_id(content: dict[str, Any]) -> object:
    return (content.get("transient") or {}).get("display_id")


class Outputs:
    """The outputs of one cell."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.size = 0
        self.unprinted: list[str] = []
        self.clear_pending = self.redraws = False

    def take(self, kind: str, content: dict[str, Any]) -> None:
        """Ignores a message that is not about outputs."""
        if kind in FIELDS:
            self.add(kind, content)
        elif kind == "update_display_data":
            self.update(content)
        elif kind == "clear_output":
            self.redraws = self.clear_pending = True
            if not content.get("wait"):
                self.clear()

    def clear(self) -> None:
        self.entries, self.unprinted, self.size, self.clear_pending = [], [], 0, False

    def add(self, kind: str, content: dict[str, Any]) -> None:
        if self.clear_pending:
            self.clear()
        size = measure(content)
        if not (kind == "stream" and self.entries and self.entries[-1].output.get("name") == content["name"]):
            self.entries.append(Entry(kind, content))
            size += OVERHEAD
        self.resize(self.entries[-1], self.entries[-1].size + size)
        if kind == "stream":
            self.entries[-1].pieces.append(content["text"])
            if content["name"] == "stdout":
                self.unprinted.append(content["text"])

    def update(self, content: dict[str, Any]) -> None:
        for entry in self.entries:
            if entry.display_id and entry.display_id == display_id(content):
                entry.output.update(data=content.get("data") or {}, metadata=content.get("metadata") or {})
                self.resize(entry, measure(content) + OVERHEAD)

    def resize(self, entry: Entry, size: int) -> None:
        self.size += size - entry.size
        entry.size = size

    def as_saved(self) -> list[dict[str, Any]]:
        for entry in self.entries:
            if entry.pieces:
                entry.output["text"] = "".join(entry.pieces)
                entry.pieces = [entry.output["text"]]
        return [entry.output for entry in self.entries]

    def take_printed(self, ended: bool) -> str:
        """Returns what is new on stdout. A terminal cannot be cleared, so a cell that redraws shows only its last state."""
        if self.redraws and not ended:
            return ""
        text, self.unprinted = "".join(self.unprinted), []
        return text


def measure(content: dict[str, Any]) -> int:
    return len(json.dumps(content, ensure_ascii=False).encode(errors="replace"))
