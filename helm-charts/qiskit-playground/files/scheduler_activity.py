"""Loaded by the scheduler, to answer the operator's questions. It demands the cluster's certificate."""

from typing import Any

from scheduler_demand import Demand
from tornado.web import Application, RequestHandler


def dask_setup(scheduler: Any) -> None:
    """Start answering on port 8788."""
    demand = Demand(scheduler)

    class ActivityHandler(RequestHandler):  # type: ignore[misc]
        def get(self) -> None:
            busy = any(worker.processing for worker in scheduler.workers.values())
            self.write({"busy": int(busy), "changes": scheduler.transition_counter})

    class DemandHandler(RequestHandler):  # type: ignore[misc]
        async def post(self) -> None:
            self.write(await demand.answer(keep=int(self.get_argument("keep"))))

    answers = Application([("/", ActivityHandler), ("/demand", DemandHandler)], log_function=lambda _: None)
    answers.listen(8788, ssl_options=scheduler.security.get_listen_args("scheduler")["ssl_context"])
