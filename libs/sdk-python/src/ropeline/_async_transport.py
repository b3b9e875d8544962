from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import httpx

from ._call import Call
from ._downloads import AsyncDownload
from ._errors import APIError, RopelineError
from ._models import M, Maker, N, ResponseInfo, model_of
from ._modify import Modification
from ._operation import Operation
from ._pages import AsyncPage, AsyncPaginator
from ._session import Options, Session
from ._waits import AsyncWaits


def start_timer(delay: float, action: Callable[[], None]) -> asyncio.TimerHandle:
    return asyncio.get_running_loop().call_later(delay, action)


@dataclass(frozen=True)
class AsyncTransport:
    http: httpx.AsyncClient
    session: Session
    options: Options
    waits: AsyncWaits

    async def call(self, kind: Maker[M], operation: Operation) -> M:
        return model_of(kind, *await self._send(operation))

    def page(self, kind: Maker[M], operation: Operation) -> AsyncPaginator[M]:
        async def fetch(cursor: str | None) -> AsyncPage[M]:
            return AsyncPage(kind, *await self._send(operation.at_cursor(cursor) if cursor else operation), fetch)

        return AsyncPaginator(fetch)

    async def download(self, operation: Operation) -> AsyncDownload:
        return AsyncDownload((await self._send(operation, downloads=True))[1])

    async def modify(
        self,
        before: Maker[M],
        read: Operation,
        change: Callable[[M], Mapping[str, Any] | Awaitable[Mapping[str, Any]]],
        after: Maker[N],
        write: Operation,
    ) -> N:
        modification, turn = Modification(write), asyncio.Event()
        with self.session.record_turns.join(read.path, turn.set):
            await self.waits.until(turn)
            while True:
                current = await self.call(before, read)
                patch = change(current)
                operation = modification.write_for(current, await patch if isinstance(patch, Awaitable) else patch)
                try:
                    return await self.call(after, operation)
                except APIError as error:
                    await self.waits.sleep(modification.delay_after(error))

    async def _send(self, operation: Operation, downloads: bool = False) -> tuple[dict[str, Any], ResponseInfo]:
        call = Call(self.session, self.options, operation, downloads)
        while True:
            try:
                return await self._attempt(call)
            except (RopelineError, httpx.RequestError) as error:
                await self.waits.sleep(call.delay_after(error))

    async def _attempt(self, call: Call) -> tuple[dict[str, Any], ResponseInfo]:
        turn = asyncio.Event()
        call.queue(turn.set)
        try:
            await self.waits.until(turn)
            call.begin()
            return call.read(*await asyncio.wait_for(self._exchange(call), call.total_timeout))
        except asyncio.TimeoutError as error:
            raise httpx.ReadTimeout("The reply took too long.") from error
        finally:
            call.end()

    async def _exchange(self, call: Call) -> tuple[httpx.Response, bytes]:
        content = _upload(call, call.source.chunks()) if call.source else call.content
        # Where the whole attempt is timed, httpx need not time each step too.
        timeout = None if call.total_timeout else call.timeout
        request = self.http.build_request(call.method, call.url, headers=call.headers, content=content, timeout=timeout)
        response = await self.http.send(request, stream=call.downloads or call.source is not None)
        if call.source:
            async with contextlib.aclosing(response):
                return response, b"".join([call.note_received(chunk) async for chunk in response.aiter_bytes()])
        return response, b"" if call.downloads and response.is_success else await response.aread()


async def _upload(call: Call, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await asyncio.to_thread(lambda: next(chunks, None))) is not None:
        yield call.note_sent(chunk)
