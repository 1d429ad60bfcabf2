"""Breaks one of two TLS connections in a thread, as the end of a worker does, and checks that the other is unharmed."""

import contextlib
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor

server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
server.load_cert_chain("/etc/dask/tls.crt", "/etc/dask/tls.key")
peer = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
peer.check_hostname, peer.verify_mode = False, ssl.CERT_NONE


def connect() -> tuple[ssl.SSLSocket, ssl.SSLSocket]:
    near, far = socket.socketpair()
    with ThreadPoolExecutor() as pool:
        other = pool.submit(peer.wrap_socket, far)
        return server.wrap_socket(near, server_side=True), other.result()


(healthy, _healthy_peer), (broken, gone) = connect(), connect()
gone.close()
with contextlib.suppress(OSError):
    broken.send(b"x")
healthy.setblocking(False)
with contextlib.suppress(ssl.SSLWantReadError):
    healthy.recv(1)
