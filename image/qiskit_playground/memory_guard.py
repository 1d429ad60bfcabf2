"""A program that kills the container's largest process just before the memory limit is reached.

At the limit itself, cgroup v2 kills every process of the container, and so Lab and all other kernels too. The guard
runs apart from the server, which can be busy for longer than a kernel needs to use up what is left. It imports little,
since its own memory counts. For each kill it prints a line: the limit in bytes, and the process's group and name.
"""

import contextlib
import os
import signal
import time

MIB = 1 << 20
# The guard sleeps no longer than a process that takes memory at this rate would need to use up the rest.
FASTEST_BYTES_PER_SECOND = 8192 * MIB
SHORTEST_SLEEP, LONGEST_SLEEP = 0.004, 1.0
# `kubectl qiskit run` looks here for a file named after its kernel's process.
MARKS = "/tmp/qiskit-playground/out-of-memory"

IS_V2 = os.path.exists("/sys/fs/cgroup/cgroup.controllers")
CGROUP = "/sys/fs/cgroup" if IS_V2 else "/sys/fs/cgroup/memory"
LIMIT = f"{CGROUP}/memory.max" if IS_V2 else f"{CGROUP}/memory.limit_in_bytes"
EVENTS = f"{CGROUP}/memory.events" if IS_V2 else f"{CGROUP}/memory.oom_control"


def read(path: str) -> str:
    with open(path, errors="replace") as file:
        return file.read()


def total(path: str, *names: str) -> int:
    """Add up some lines of a file that has a name and a number on each."""
    return sum(int(words[1]) for words in map(str.split, read(path).splitlines()) if words and words[0] in names)


def limit() -> int:
    text = read(LIMIT).strip()
    return 1 << 63 if text == "max" else int(text)


def headroom(limit: int) -> int:
    """Return what may still be taken. Cached files do not count, since the kernel drops them when it must."""
    reserve = min(limit // 16, 96 * MIB)
    return limit - reserve - total(f"{CGROUP}/memory.stat", "active_anon", "inactive_anon", "unevictable")


def resident_kb(pid: int) -> int:
    try:
        return total(f"/proc/{pid}/status", "RssAnon:", "RssShmem:")
    except OSError:
        return 0


def choose_victim(server: int) -> int | None:
    """Return the largest process. If the server is the trouble, only a restart helps, and that is left to Linux."""
    others = {int(name) for name in os.listdir("/proc") if name.isdecimal()} - {1, server, os.getpid()}
    sizes = {pid: resident_kb(pid) for pid in others}
    return max(sizes, key=sizes.__getitem__) if sum(sizes.values()) > resident_kb(server) else None


def kill(victim: int) -> str:
    """Return the process's group and name, or an empty string if it had ended."""
    try:
        who = f"{os.getpgid(victim)} {' '.join(read(f'/proc/{victim}/comm').split())}"
        # Stopped, it takes no more, and nobody sees it end before its mark is there.
        os.kill(victim, signal.SIGSTOP)
        with contextlib.suppress(OSError):
            os.makedirs(MARKS, exist_ok=True)
            os.close(os.open(f"{MARKS}/{victim}", os.O_CREAT, 0o644))
        os.kill(victim, signal.SIGKILL)
    except OSError:
        return ""
    await_release(victim)
    return who


def await_release(pid: int) -> None:
    """Wait until a killed process is a zombie with no threads, or gone. Only then is its memory free."""
    for _ in range(500):
        try:
            status = read(f"/proc/{pid}/status")
        except OSError:
            return
        if "\nState:\tZ" in status and "\nThreads:\t1\n" in status:
            return
        time.sleep(0.01)


def main() -> None:
    server = os.getppid()
    kills_by_linux = total(EVENTS, "oom_kill")
    while os.getppid() == server:
        bytes_allowed = limit()
        left = headroom(bytes_allowed)
        if left <= 0:
            if (victim := choose_victim(server)) and (who := kill(victim)):
                print(bytes_allowed, who, flush=True)
            else:
                time.sleep(0.1)
        # Linux can still be first, and under cgroup v1 the container survives that.
        if (kills := total(EVENTS, "oom_kill")) > kills_by_linux:
            kills_by_linux = kills
            print(bytes_allowed, 0, "", flush=True)
        time.sleep(min(max(left / FASTEST_BYTES_PER_SECOND, SHORTEST_SLEEP), LONGEST_SLEEP))


if __name__ == "__main__":
    main()
