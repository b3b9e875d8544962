import asyncio
import inspect
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from ropeline import AsyncRopeline, Ropeline


def reply(status, body, headers=None):
    def send(handler):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        handler.send_response(status)
        for name, value in {**(headers or {}), "content-length": len(content)}.items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(content)

    return send


def ok(data=None, headers=None):
    return reply(200, {"data": data or {}}, headers)


def refuse(status, headers=None):
    return reply(status, {"message": "No."}, {"retry-after": "0", **(headers or {})})


class MisbehavingServer(ThreadingHTTPServer):
    """Answers each request with the next of its scripted replies, and the last one for ever."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.lock = threading.Lock()

    def script(self, *replies):
        self.replies = list(replies)

    def handle_error(self, *_):
        """Clients hang up on it on purpose."""


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        while "transfer-encoding" in self.headers:
            chunk = self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]
            body += chunk
            if not chunk:
                break
        with self.server.lock:
            self.server.requests.append(
                SimpleNamespace(path=self.path, headers=self.headers, body=body, at=time.monotonic())
            )
            replies = self.server.replies
            send = replies.pop(0) if len(replies) > 1 else replies[0]
        send(self)

    do_GET = do_PATCH = do_POST = answer

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with MisbehavingServer() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


class Flavour:
    """Lets one test drive the plain client or the async one."""

    def __init__(self, is_async):
        self.is_async = is_async
        self.loop = asyncio.new_event_loop()
        self.clients = []

    def client(self, url, api_key="sk-secret", **options):
        self.clients.append((AsyncRopeline if self.is_async else Ropeline)(api_key, url, **options))
        return self.clients[-1]

    def run(self, result):
        return self.loop.run_until_complete(result) if inspect.isawaitable(result) else result

    def all(self, items):
        async def collect():
            return [item async for item in items]

        return self.run(collect()) if self.is_async else list(items)

    def at_once(self, count, call):
        """The results of so many concurrent calls, with an error in place of each that raised."""

        async def gather():
            return await asyncio.gather(*(call(index) for index in range(count)), return_exceptions=True)

        if self.is_async:
            return self.run(gather())
        with ThreadPoolExecutor(count) as pool:
            return [
                future.exception() or future.result() for future in [pool.submit(call, index) for index in range(count)]
            ]


@pytest.fixture(params=["plain", "async"])
def flavour(request):
    driver = Flavour(request.param == "async")
    yield driver
    for client in driver.clients:
        driver.run(client.close())
    driver.run(driver.loop.shutdown_asyncgens())
    driver.loop.close()
