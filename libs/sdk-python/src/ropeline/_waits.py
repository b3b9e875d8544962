from __future__ import annotations

import asyncio
import threading
import time

from ._errors import APIUserAbortError

# Nothing can wait for a `threading.Event` and for something else at once, so the event is looked at this often.
_ABORT_POLL = 0.1


def check_abort(abort: threading.Event | None) -> None:
    if abort and abort.is_set():
        raise APIUserAbortError("The call was aborted.")


class SyncWaits:
    """Waits that raise `APIUserAbortError` once `abort` is set."""

    def __init__(self, abort: threading.Event | None) -> None:
        self._abort = abort

    def until(self, released: threading.Lock) -> None:
        while not released.acquire(timeout=_ABORT_POLL if self._abort else -1):
            check_abort(self._abort)

    def sleep(self, seconds: float) -> None:
        (self._abort.wait if self._abort else time.sleep)(seconds)
        check_abort(self._abort)


class AsyncWaits:
    """The same for one event loop. Thousands of calls may wait for days, so one timer looks at `abort` for them all."""

    def __init__(self, abort: threading.Event | None) -> None:
        self._abort = abort
        self._waiting: set[asyncio.Event] = set()
        self._is_watching = False

    async def until(self, event: asyncio.Event) -> None:
        self._waiting.add(event)
        if self._abort and not self._is_watching:
            self._watch(self._abort)
        try:
            await event.wait()
        finally:
            self._waiting.remove(event)
        check_abort(self._abort)

    async def sleep(self, seconds: float) -> None:
        is_over = asyncio.Event()
        timer = asyncio.get_running_loop().call_later(seconds, is_over.set)
        try:
            await self.until(is_over)
        finally:
            timer.cancel()

    def _watch(self, abort: threading.Event) -> None:
        if abort.is_set():
            for event in self._waiting:
                event.set()
        self._is_watching = bool(self._waiting)
        if self._is_watching:
            asyncio.get_running_loop().call_later(_ABORT_POLL, self._watch, abort)
