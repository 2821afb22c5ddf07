"""Load for a server on loopback."""

import json
import re
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any, NamedTuple

CONNECTIONS = 32


class Call(NamedTuple):
    """A GET, or with a body a POST."""

    path: str
    body: object = None
    token: str | None = None


class Reply(NamedTuple):
    status: int
    seconds: float
    body: Any


class Client(HTTPConnection):
    def __init__(self, port: int) -> None:
        super().__init__("127.0.0.1", port, timeout=60)

    def ask(self, call: Call) -> Reply:
        headers = {"Authorization": f"Bearer {call.token}"} if call.token else {}
        body = None if call.body is None else json.dumps(call.body).encode()
        started = time.perf_counter()
        self.request("POST" if body else "GET", f"/api/v1{call.path}", body, headers)
        response = self.getresponse()
        content = response.read()
        return Reply(response.status, time.perf_counter() - started, json.loads(content))


def rate(url: str, seconds: int, token: str | None = None) -> float:
    """Answers a second, by wrk."""
    headers = ["-H", f"Authorization: Bearer {token}"] if token else []
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=30s", *headers, url]
    report = subprocess.check_output(command, text=True)
    found = re.search(r"Requests/sec:\s+([0-9.]+)", report)
    if not found or "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(f"wrk met errors:\n{report}")
    return float(found[1])


def ask_all(port: int, calls: Sequence[Call]) -> list[Reply]:
    """Each connection sends its next call as soon as its last is answered."""

    def work(share: Sequence[Call]) -> list[Reply]:
        with closing(Client(port)) as client:
            return [client.ask(call) for call in share]

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        shares = pool.map(work, [calls[first::CONNECTIONS] for first in range(CONNECTIONS)])
        return [reply for share in shares for reply in share]


@contextmanager
def pouring(port: int, calls: Sequence[Call]) -> Iterator[list[Reply]]:
    """Repeat each call on a connection of its own until the block ends."""
    replies: list[Reply] = []
    stopping = threading.Event()

    def pour(call: Call) -> None:
        with closing(Client(port)) as client:
            while not stopping.is_set():
                replies.append(client.ask(call))

    with ThreadPoolExecutor(len(calls)) as pool:
        jobs = [pool.submit(pour, call) for call in calls]
        try:
            yield replies
        finally:
            stopping.set()
    for job in jobs:
        job.result()
