from __future__ import annotations

import copy
import dataclasses
import math
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import httpx

from . import _async_transport, _sync_transport
from ._async_transport import AsyncTransport
from ._pacer import Pacer, Timer, Wait
from ._rate_limits import RateLimitState
from ._session import Options, Session
from ._sync_transport import SyncTransport
from ._waits import AsyncWaits, SyncWaits
from .generated.resources import AsyncResources, Resources

Http = TypeVar("Http", httpx.Client, httpx.AsyncClient)
_Copy = TypeVar("_Copy", bound="_Client[Any]")


class _Client(ABC, Generic[Http]):
    _http: Http

    def __init__(
        self,
        api_key: str | None = None,
        base_url: str | None = None,
        *,
        max_retries: int = 2,
        timeout: float = 60,
        max_retry_delay: float = 60,
        pacing: bool = True,
        max_concurrency: int = 16,
        requests_per_second: float = math.inf,
        on_near_limit: Callable[[RateLimitState], object] | None = None,
        near_limit_threshold: float = 0.8,
        on_wait: Callable[[Wait], object] | None = None,
        headers: Mapping[str, str] | None = None,
        http_client: Http | None = None,
    ) -> None:
        """
        Args:
            api_key: Default: the variable `ROPELINE_API_KEY`.
            base_url: The server's origin. Default: the variable `ROPELINE_BASE_URL`, or else `http://127.0.0.1:3000`.
            max_retries: How often to try again after a connection error, a timeout, or a 408, 409, 429 or 5xx.
            timeout: Seconds for each attempt, body included. For an import or export: how long it may stall.
            max_retry_delay: The longest wait for a limit, in seconds. Beyond it a call raises `RateLimitError`.
            pacing: Whether to queue calls so that they fit the server's limits.
            max_concurrency: The most calls in flight at once.
            requests_per_second: A ceiling of your own, to leave room for others.
            on_near_limit: Called when a policy's usage reaches `near_limit_threshold` of its limit.
            on_wait: Called once when calls begin to wait for a limit for over 45 seconds.
            headers: Sent with every call.
            http_client: Your own httpx client, which is then yours to close.
        """
        pacer = Pacer(self._start_timer, pacing, max_concurrency, requests_per_second, on_wait)
        self._session = Session(api_key, base_url, pacer, on_near_limit, near_limit_threshold)
        self._options = Options(max_retries, timeout, max_retry_delay, headers or {})
        self._owns_http = http_client is None
        self._http = http_client or self._new_http(
            httpx.Limits(max_connections=None, max_keepalive_connections=max_concurrency)
        )
        self._connect()

    @property
    def rate_limits(self) -> dict[str, RateLimitState]:
        """What the latest replies said of each policy, by its name."""
        return dict(self._session.rate_limits)

    def with_options(
        self: _Copy,
        *,
        max_retries: int | None = None,
        timeout: float | None = None,
        max_retry_delay: float | None = None,
        idempotency_key: str | None = None,
        headers: Mapping[str, str] | None = None,
        abort: threading.Event | None = None,
    ) -> _Copy:
        """A copy with other settings, which shares this client's connections and pacing.

        Once `abort` is set, the copy's calls that are waiting, and any later ones, raise `APIUserAbortError`.
        """
        options = self._options
        other = copy.copy(self)
        other._options = dataclasses.replace(
            options,
            max_retries=options.max_retries if max_retries is None else max_retries,
            timeout=options.timeout if timeout is None else timeout,
            max_retry_delay=options.max_retry_delay if max_retry_delay is None else max_retry_delay,
            idempotency_key=idempotency_key or options.idempotency_key,
            headers={**options.headers, **(headers or {})},
            abort=abort or options.abort,
        )
        other._connect()
        return other

    @staticmethod
    @abstractmethod
    def _start_timer(delay: float, action: Callable[[], None]) -> Timer: ...

    @abstractmethod
    def _new_http(self, limits: httpx.Limits) -> Http: ...

    @abstractmethod
    def _connect(self) -> None: ...


class Ropeline(_Client[httpx.Client], Resources):
    """A client for one key. Share it, across threads too: its calls are paced together."""

    _start_timer = staticmethod(_sync_transport.start_timer)

    def _new_http(self, limits: httpx.Limits) -> httpx.Client:
        return httpx.Client(limits=limits)

    def _connect(self) -> None:
        self._transport = SyncTransport(self._http, self._session, self._options, SyncWaits(self._options.abort))

    def close(self) -> None:
        if self._owns_http:
            self._http.close()

    def __enter__(self) -> Ropeline:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncRopeline(_Client[httpx.AsyncClient], AsyncResources):
    """A client for one key and one asyncio event loop. Share it: its calls are paced together."""

    _start_timer = staticmethod(_async_transport.start_timer)

    def _new_http(self, limits: httpx.Limits) -> httpx.AsyncClient:
        return httpx.AsyncClient(limits=limits)

    def _connect(self) -> None:
        self._transport = AsyncTransport(self._http, self._session, self._options, AsyncWaits(self._options.abort))

    async def close(self) -> None:
        if self._owns_http:
            await self._http.aclose()

    async def __aenter__(self) -> AsyncRopeline:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
