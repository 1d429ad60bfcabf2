"""Loaded by the scheduler, to tell the operator whether tasks are running. It demands the cluster's certificate."""

from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPHeaders, HTTPServerRequest, ResponseStartLine


def dask_setup(scheduler: Any) -> None:
    """Start answering on port 8788."""

    def answer(request: HTTPServerRequest) -> None:
        busy = any(worker.processing for worker in scheduler.workers.values())
        body = b'{"busy": %d, "changes": %d}' % (busy, scheduler.transition_counter)
        headers = HTTPHeaders({"Content-Length": str(len(body))})
        request.connection.write_headers(ResponseStartLine("HTTP/1.1", 200, "OK"), headers, body)
        request.connection.finish()

    HTTPServer(answer, ssl_options=scheduler.security.get_listen_args("scheduler")["ssl_context"]).listen(8788)
