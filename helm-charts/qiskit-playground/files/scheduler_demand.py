"""Works out how many workers the scheduler needs, and retires the others so that the operator can remove their pods.

A retired worker stays connected, with no tasks, until its pod ends. If it closed, its container would start again and
take new tasks just as the pod was removed.
"""

import asyncio
from collections import deque
from time import monotonic
from typing import Any

import dask
from dask.utils import parse_timedelta

# How long a retired worker is kept free of tasks after the operator last heard of it. If its pod is still there then,
# it goes back to work. This must outlast adviceLifetime in the operator's package autoscale.
LEASE_SECONDS = 60


class Demand:
    def __init__(self, scheduler: Any) -> None:
        self.scheduler = scheduler
        self.samples: deque[tuple[float, int]] = deque()
        self.transitions = scheduler.transition_counter
        # One group of workers retires at a time.
        self.retirement: asyncio.Task[None] | None = None
        self.retired: set[Any] = set()
        self.lease_end = 0.0

    async def answer(self, keep: int) -> dict[str, Any]:
        """Return the number of workers that is wanted, and the addresses of those whose pods must stay."""
        needed = max(keep, self.recent_peak())
        if self.retirement is None or self.retirement.done():
            await self.retire_beyond(needed)
        workers = set(self.scheduler.workers.values())
        serving = {worker for worker in workers if worker not in self.retired or not self.is_empty(worker)}
        if serving == workers or len(serving) < needed:
            serving = workers
        else:
            self.lease_end = monotonic() + LEASE_SECONDS
        return {"wanted": needed, "serving": sorted({worker.host for worker in serving})}

    def recent_peak(self) -> int:
        """Return the highest of Dask's recent estimates, so that a pause between two sweeps costs no workers."""
        scheduler, now = self.scheduler, monotonic()
        # Short tasks can come and go between two samples.
        was_used = bool(scheduler.workers) and scheduler.transition_counter != self.transitions
        self.transitions = scheduler.transition_counter
        self.samples.append((now, max(scheduler.adaptive_target(), int(was_used))))
        oldest = now - parse_timedelta(dask.config.get("playground.retire-after", "60s"))
        while len(self.samples) > 1 and self.samples[0][0] < oldest:
            self.samples.popleft()
        return max(estimate for _, estimate in self.samples)

    async def retire_beyond(self, needed: int) -> None:
        """Start retiring spare workers, and give them a moment, which is all that most need."""
        emptied = asyncio.Event()
        self.retirement = asyncio.create_task(self.retire(needed, emptied))
        await asyncio.wait([asyncio.create_task(emptied.wait())], timeout=1)

    async def retire(self, needed: int, emptied: asyncio.Event) -> None:
        scheduler = self.scheduler
        try:
            # Dask picks only idle workers, and only if the others have room for their results. Actors cannot move.
            spare = {scheduler.workers[address] for address in scheduler.workers_to_close(minimum=needed)}
            spare = {worker for worker in spare if not worker.actors}
            if spare:
                await scheduler.retire_workers([worker.address for worker in spare], remove=False, close_workers=False)
            self.retired = {worker for worker in spare if self.is_empty(worker)}
            self.reinstate(spare - self.retired)
        finally:
            emptied.set()
        self.lease_end = monotonic() + LEASE_SECONDS
        while not self.retired.isdisjoint(scheduler.workers.values()) and monotonic() < self.lease_end:
            await asyncio.sleep(1)
        self.reinstate(self.retired)
        self.retired = set()

    def is_empty(self, worker: Any) -> bool:
        """Say whether a worker has no task, gets none, and has no result that those in service lack."""
        running = self.scheduler.running
        return not (
            worker in running or worker.processing or any(running.isdisjoint(t.who_has) for t in worker.has_what)
        )

    def reinstate(self, workers: set[Any]) -> None:
        # This is how Dask itself calls off a retirement. The worker then reports its new status.
        for worker in workers.intersection(self.scheduler.workers.values()):
            message = {"op": "worker-status-change", "status": "running", "stimulus_id": f"reinstate-{monotonic()}"}
            self.scheduler.worker_send(worker.address, message)
