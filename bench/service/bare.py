"""The yardstick: one FastAPI route with nothing around it, on the same server."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from fastapi import FastAPI

from tests.server import free_port, wait_for

app = FastAPI()


@app.get("/")
async def hello() -> dict[str, bool]:
    return {"hello": True}


@contextmanager
def bare_server() -> Iterator[str]:
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    options = ["--port", str(port), "--no-access-log", "--log-level", "error", "--no-proxy-headers"]

    def answers() -> bool:
        try:
            return httpx.get(url, trust_env=False).is_success
        except httpx.TransportError:
            return False

    with subprocess.Popen([sys.executable, "-m", "uvicorn", f"{__name__}:app", *options]) as server:
        try:
            wait_for(answers, "the bare server")
            yield url
        finally:
            server.terminate()
