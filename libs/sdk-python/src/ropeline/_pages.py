from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Iterator
from typing import Any, Generic, TypeVar

from ._errors import RopelineError
from ._models import M, Maker, ResponseInfo
from .generated.types import Pagination

Next = TypeVar("Next")


class _Page(Generic[M, Next]):
    def __init__(
        self, kind: Maker[M], envelope: dict[str, Any], info: ResponseInfo, fetch: Callable[[str], Next]
    ) -> None:
        self.data = [kind(item) for item in envelope["data"]]
        self.pagination = Pagination(envelope["pagination"])
        self.last_response = info
        self._fetch = fetch

    def _fetch_next(self, seen: set[str]) -> Next:
        cursor = self.pagination.next_cursor
        if not cursor or cursor in seen:
            raise RopelineError("The server has more pages, but gave no new cursor.")
        seen.add(cursor)
        return self._fetch(cursor)


class Page(_Page[M, "Page[M]"]):
    """One page of a list. Iterating over it goes on through all the pages after it."""

    def __iter__(self) -> Iterator[M]:
        page = self
        seen: set[str] = set()
        while True:
            yield from page.data
            if not page.pagination.has_more:
                return
            page = page._fetch_next(seen)


class AsyncPage(_Page[M, Awaitable["AsyncPage[M]"]]):
    """One page of a list. Iterating over it goes on through all the pages after it."""

    async def __aiter__(self) -> AsyncIterator[M]:
        page = self
        seen: set[str] = set()
        while True:
            for item in page.data:
                yield item
            if not page.pagination.has_more:
                return
            page = await page._fetch_next(seen)


class AsyncPaginator(Generic[M]):
    """Await it for the first page, or iterate over it for the items of all of them."""

    def __init__(self, fetch: Callable[[str | None], Awaitable[AsyncPage[M]]]) -> None:
        self._fetch = fetch

    def __await__(self) -> Generator[Any, None, AsyncPage[M]]:
        return self._fetch(None).__await__()

    async def __aiter__(self) -> AsyncIterator[M]:
        async for item in await self:
            yield item
