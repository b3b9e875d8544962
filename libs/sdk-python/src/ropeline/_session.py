from __future__ import annotations

import itertools
import logging
import os
import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ._errors import RopelineError
from ._pacer import Pacer
from ._rate_limits import RateLimitState
from ._record_turns import RecordTurns

logger = logging.getLogger("ropeline")


@dataclass(frozen=True)
class Options:
    """What `with_options` can change. Times are in seconds."""

    max_retries: int
    timeout: float
    max_retry_delay: float
    headers: Mapping[str, str] = field(repr=False)
    idempotency_key: str | None = None
    abort: threading.Event | None = None


class Session:
    """What a client shares with all the copies that `with_options` makes of it."""

    def __init__(
        self,
        api_key: str | None,
        base_url: str | None,
        pacer: Pacer,
        on_near_limit: Callable[[RateLimitState], object] | None,
        near_limit_threshold: float,
    ) -> None:
        key = (api_key or os.environ.get("ROPELINE_API_KEY", "")).strip()
        # Checked here, because httpx's own complaint about a header would repeat the key.
        if not re.fullmatch(r"[!-~]+", key):
            raise RopelineError("Pass a valid api_key, or set ROPELINE_API_KEY.")
        self.authorization = f"Bearer {key}"
        self.base_url = (base_url or os.environ.get("ROPELINE_BASE_URL") or "http://127.0.0.1:3000").rstrip("/")
        if not re.match(r"(?i)https?://", self.base_url):
            raise RopelineError("base_url must start with http:// or https://.")
        self.pacer = pacer
        self.record_turns = RecordTurns()
        self.call_numbers = itertools.count()
        self.rate_limits: dict[str, RateLimitState] = {}
        self._on_near_limit = on_near_limit
        self._threshold = near_limit_threshold

    def note(self, states: list[RateLimitState]) -> None:
        # Beside a quota, a limit on bursts is no news: every paced burst fills it, again and again.
        shortest = 60 if any(state.window >= 60 for state in states) else 1
        for state in states:
            previous, self.rate_limits[state.policy] = self.rate_limits.get(state.policy), state
            is_news = self._is_near(state) and not (previous and self._is_near(previous))
            if self._on_near_limit and is_news and state.window >= shortest:
                try:
                    self._on_near_limit(state)
                except Exception:
                    # The call has succeeded, and a faulty callback must not lose its result.
                    logger.exception("on_near_limit failed")

    def _is_near(self, state: RateLimitState) -> bool:
        return state.limit - state.remaining >= state.limit * self._threshold
