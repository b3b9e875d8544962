from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import httpx

from ._call import Call
from ._downloads import Download
from ._errors import APIError, RopelineError
from ._models import M, Maker, N, ResponseInfo, model_of
from ._modify import Modification
from ._operation import Operation
from ._pages import Page
from ._session import Options, Session
from ._waits import SyncWaits


def start_timer(delay: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(delay, action)
    timer.daemon = True
    timer.start()
    return timer


@dataclass(frozen=True)
class SyncTransport:
    http: httpx.Client
    session: Session
    options: Options
    waits: SyncWaits

    def call(self, kind: Maker[M], operation: Operation) -> M:
        return model_of(kind, *self._send(operation))

    def page(self, kind: Maker[M], operation: Operation) -> Page[M]:
        return Page(kind, *self._send(operation), lambda cursor: self.page(kind, operation.at_cursor(cursor)))

    def download(self, operation: Operation) -> Download:
        return Download(self._send(operation, downloads=True)[1])

    def modify(
        self,
        before: Maker[M],
        read: Operation,
        change: Callable[[M], Mapping[str, Any]],
        after: Maker[N],
        write: Operation,
    ) -> N:
        modification, turn = Modification(write), _held_lock()
        with self.session.record_turns.join(read.path, turn.release):
            self.waits.until(turn)
            while True:
                current = self.call(before, read)
                operation = modification.write_for(current, change(current))
                try:
                    return self.call(after, operation)
                except APIError as error:
                    self.waits.sleep(modification.delay_after(error))

    def _send(self, operation: Operation, downloads: bool = False) -> tuple[dict[str, Any], ResponseInfo]:
        call = Call(self.session, self.options, operation, downloads)
        while True:
            try:
                return self._attempt(call)
            except (RopelineError, httpx.RequestError) as error:
                self.waits.sleep(call.delay_after(error))

    def _attempt(self, call: Call) -> tuple[dict[str, Any], ResponseInfo]:
        turn = _held_lock()
        call.queue(turn.release)
        try:
            self.waits.until(turn)
            call.begin()
            content = map(call.note_sent, call.source.chunks()) if call.source else call.content
            request = self.http.build_request(
                call.method, call.url, headers=call.headers, content=content, timeout=call.timeout
            )
            started = time.monotonic()
            response = self.http.send(request, stream=True)
            if call.downloads and response.is_success:
                return call.read(response, b"")
            if call.source:
                with contextlib.closing(response):
                    return call.read(response, b"".join(map(call.note_received, response.iter_bytes())))
            return call.read(
                response, _read(response, None if call.total_timeout is None else started + call.total_timeout)
            )
        finally:
            call.end()


def _held_lock() -> threading.Lock:
    """For another thread to release. It is lighter than an event."""
    lock = threading.Lock()
    lock.acquire()
    return lock


def _read(response: httpx.Response, deadline: float | None) -> bytes:
    """httpx times each read alone, so a body that trickles would never time out."""
    try:
        if deadline is None:
            return response.read()
        response.request.extensions["timeout"]["read"] = max(0.001, deadline - time.monotonic())
        chunks = []
        for chunk in response.iter_bytes():
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("The body took too long.")
            chunks.append(chunk)
        return b"".join(chunks)
    finally:
        response.close()
