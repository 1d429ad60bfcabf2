"""Keeps a cell's output to what a browser can draw.

Lab draws a cell's whole text again for each message. So text that comes quickly is sent in fewer messages, and once a
cell has used up its allowance, only the end of what it printed is sent, now and then.
"""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from jupyter_client.session import Session

Wire = list[bytes]

# The allowance is counted in characters, and holds 10,000 short lines or 1,200 displays.
ALLOWANCE, REFILL_PER_SECOND = 600_000, 1_500
LINE_COST, OUTPUT_COST = 50, 500
# A browser is much slower to wrap one endless line than to lay out many.
LONG_LINE, LONG_LINE_FACTOR = 2_000, 20
PAUSE_SECONDS, FLOOD_PAUSE_SECONDS = 0.1, 2.0
TAIL_LINES, TAIL_CHARACTERS = 10, 1_000
LEFT_OUT = "\n[Output was left out here, since the page cannot show so much. Write it to a file instead.]\n"


class Paid(list[bytes]):
    """A message that has been through a throttle already."""


@dataclass(frozen=True)
class Output:
    """Either text for the named stream, or a whole message."""

    parent: bytes
    stream: str = ""
    text: str = ""
    wire: Wire | None = None
    is_clear: bool = False

    def continues(self, earlier: "Output | None") -> bool:
        return bool(earlier and self.stream and (earlier.parent, earlier.stream) == (self.parent, self.stream))


def cost(text: str, column: int) -> int:
    """Return what it costs to add text to a line that has this many characters."""
    lines = text.count("\n")
    is_long = column + len(text) > LONG_LINE * (1 + lines + text.count("\r"))
    return len(text) * (LONG_LINE_FACTOR if is_long else 1) + LINE_COST * lines


def column_after(text: str, column: int) -> int:
    end = max(text.rfind("\n"), text.rfind("\r"))
    return column + len(text) if end < 0 else len(text) - end - 1


def head(text: str, column: int, allowance: float) -> str:
    """Return a start of the text that the allowance pays for."""
    text = text[: max(int(allowance), 0)]
    while text and cost(text, column) > allowance:
        text = text[: int(len(text) * allowance / cost(text, column))]
    return text


def tail(text: str) -> str:
    return "\n".join(text[-TAIL_CHARACTERS:].split("\n")[-TAIL_LINES - 1 :])


class Throttle:
    """Takes a kernel's messages, and passes them to send in the same order."""

    def __init__(self, session: Session, send: Callable[[str, Wire], None]) -> None:
        self.session, self.send = session, send
        self.allowance, self.refilled = float(ALLOWANCE), time.monotonic()
        self.queue: list[Output] = []
        self.previous: Output | None = None
        self.column = 0
        # During a flood, this is the newest output. Whatever it takes the place of is left out.
        self.newest: Output | None = None
        self.has_left_out = False
        self.pause: asyncio.TimerHandle | None = None

    def take(self, channel: str, wire: Wire) -> None:
        _, (_, header, parent, _, content, *_) = self.session.feed_identities(wire)
        kind = json.loads(header).get("msg_type") if channel == "iopub" else None
        accept = self.enqueue if isinstance(wire, Paid) else self.admit
        if kind == "stream":
            stream = json.loads(content)
            accept(Output(parent, stream["name"], stream["text"]))
        elif kind == "display_data":
            accept(Output(parent, wire=wire))
        elif kind == "clear_output":
            self.clear(Output(parent, wire=wire, is_clear=True))
        else:
            self.flush()
            self.send(channel, wire)
            if kind == "execute_input":
                self.allowance, self.column = ALLOWANCE, 0
                self.resume()
            return
        if not self.pause:
            self.tick()

    def admit(self, output: Output) -> None:
        if not self.newest:
            now = time.monotonic()
            self.allowance = min(self.allowance + (now - self.refilled) * REFILL_PER_SECOND, ALLOWANCE)
            self.allowance -= 0 if output.continues(self.previous) else OUTPUT_COST
            self.refilled, self.previous = now, output
            if (price := cost(output.text, self.column)) <= self.allowance:
                self.allowance -= price
                self.enqueue(output)
                return
            if start := head(output.text, self.column, self.allowance):
                self.enqueue(replace(output, text=start))
            output = replace(output, text=output.text[len(start) :])
            # The debt keeps the coming pause from earning a flood more than its tail.
            self.allowance = -REFILL_PER_SECOND * FLOOD_PAUSE_SECONDS
            self.resume()
            self.pause = asyncio.get_running_loop().call_later(FLOOD_PAUSE_SECONDS, self.tick)
        elif output.continues(self.newest):
            output = replace(output, text=self.newest.text + output.text)
        else:
            self.has_left_out = True
        self.newest = replace(output, text=tail(output.text))
        self.has_left_out |= self.newest != output

    def clear(self, clear: Output) -> None:
        """Keep one frame of an animation. It shows until the next begins, and so may be the last."""
        self.end_flood()
        starts = [at for at, output in enumerate(self.queue) if output.is_clear and output.parent == clear.parent]
        start = max(starts, default=0)
        self.queue[:start] = [output for output in self.queue[:start] if output.parent != clear.parent]
        self.queue.append(clear)
        self.allowance = ALLOWANCE

    def enqueue(self, output: Output) -> None:
        self.column = column_after(output.text, self.column) if output.stream else 0
        if self.queue and output.continues(self.queue[-1]):
            output = replace(output, text=self.queue.pop().text + output.text)
        self.queue.append(output)

    def resume(self) -> None:
        if self.pause:
            self.pause.cancel()
        self.pause = None

    def tick(self) -> None:
        is_quiet = not (self.queue or self.newest)
        self.flush()
        self.pause = None if is_quiet else asyncio.get_running_loop().call_later(PAUSE_SECONDS, self.tick)

    def end_flood(self) -> None:
        if self.newest:
            if self.has_left_out:
                self.enqueue(Output(self.newest.parent, self.newest.stream or "stderr", LEFT_OUT))
            self.enqueue(self.newest)
        self.newest, self.has_left_out = None, False

    def flush(self) -> None:
        self.end_flood()
        queue, self.queue = self.queue, []
        for output in queue:
            self.send("iopub", output.wire or self.stream_message(output))

    def stream_message(self, output: Output) -> Wire:
        content = {"name": output.stream, "text": output.text}
        wire: Wire = self.session.serialize(self.session.msg("stream", content, parent=json.loads(output.parent)))
        return wire
