from __future__ import annotations

from collections.abc import AsyncIterator, Iterator

import httpx

from ._errors import connection_error
from ._models import ResponseInfo


class Download:
    """A file on its way. Iterate over it for its bytes, or `read` them all. If the transfer breaks, either raises."""

    def __init__(self, info: ResponseInfo) -> None:
        self.last_response = info

    def __iter__(self) -> Iterator[bytes]:
        try:
            yield from self.last_response.http_response.iter_bytes()
        except httpx.RequestError as error:
            raise connection_error(error) from error
        finally:
            self.close()

    def read(self) -> bytes:
        return b"".join(self)

    def close(self) -> None:
        self.last_response.http_response.close()


class AsyncDownload:
    """A file on its way. Iterate over it for its bytes, or `read` them all. If the transfer breaks, either raises."""

    def __init__(self, info: ResponseInfo) -> None:
        self.last_response = info

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            async for chunk in self.last_response.http_response.aiter_bytes():
                yield chunk
        except httpx.RequestError as error:
            raise connection_error(error) from error
        finally:
            await self.close()

    async def read(self) -> bytes:
        return b"".join([chunk async for chunk in self])

    async def close(self) -> None:
        await self.last_response.http_response.aclose()
