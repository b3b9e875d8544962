from __future__ import annotations

import math
from collections import deque
from typing import NamedTuple

from ._rate_limits import RateLimitState

# A window this long may be a calendar month, which ends sooner than its length after a call.
_SHORTEST_MONTH = 28 * 86_400


class Mark(NamedTuple):
    """What a budget knew when a call was sent, to judge that call's reply by."""

    settled: int
    held: int
    sent: int


class Budget:
    """The client's model of one policy: its own calls, counted exactly, and an estimate of everyone else's.

    A call holds its slot from when it is sent until a window after its reply, which is never earlier than the server
    frees it. What a reply reports beyond the client's own calls must be other people's.
    """

    def __init__(self) -> None:
        self._limit = self._window = self._others = self._in_flight = self._sent = self._settled = 0
        self._reset_at = 0.0
        # When each answered call's slot frees, oldest first. `_settled` counts all there ever were.
        self._free_times: deque[float] = deque()

    def ready_at(self, now: float) -> float:
        """When the next call can go. Infinite if that depends on a reply."""
        free_times = self._free_times
        while free_times and free_times[0] <= now:
            free_times.popleft()
        lacking = self._in_flight + len(free_times) + self._others + 1 - self._limit
        # A limit of 0 is refused for good, and the server should say so.
        if lacking <= 0 or self._limit == 0:
            return now
        own_free_at = free_times[lacking - 1] if lacking <= len(free_times) else math.inf
        # Nobody tells us when other people's slots free, so at the reported reset one call goes to find out.
        is_unsure = self._others > 0 or self._window >= _SHORTEST_MONTH
        return min(own_free_at, self._reset_at) if is_unsure and not self._in_flight else own_free_at

    def take(self) -> Mark:
        self._in_flight += 1
        self._sent += 1
        return Mark(self._settled, self._in_flight + len(self._free_times), self._sent)

    def settle(self, mark: Mark, charged: bool, report: RateLimitState | None, now: float) -> None:
        """`charged` is false if the server is known not to have counted the call."""
        if report:
            self._learn(mark, int(charged), report, now)
        self._in_flight -= 1
        if charged:
            self._free_times.append(now + self._window)
            self._settled += 1

    def _learn(self, mark: Mark, this_call: int, report: RateLimitState, now: float) -> None:
        self._limit, self._window, self._reset_at = report.limit, report.window, now + report.reset_in

        used = report.limit - report.remaining
        answered_before = max(0, len(self._free_times) - (self._settled - mark.settled))
        own_at_least = answered_before + this_call
        own_at_most = mark.held - 1 + this_call + (self._sent - mark.sent)
        # The server has freed more than we thought, as when a fixed window resets.
        if report.remaining > 0:
            for _ in range(min(answered_before, own_at_least - used)):
                self._free_times.popleft()
        self._others = max(0, used - own_at_most, min(self._others, used - own_at_least))
