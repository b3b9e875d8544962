from __future__ import annotations

import bisect
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol

from ._budget import Budget, Mark
from ._errors import APIError, RateLimitError, time_after
from ._rate_limits import RateLimitState

_LONGEST_TIMER = 3600.0
# During a longer wait, one call goes this often, to find out whether the plan has changed.
_PROBE_INTERVAL = 45.0


class Timer(Protocol):
    def cancel(self) -> None: ...


class Wait(NamedTuple):
    """The calls of one category wait `until` their limit has room again. An upgrade ends the wait sooner."""

    category: str
    until: datetime


class Answer(NamedTuple):
    status: int
    rate_limits: list[RateLimitState]
    error: APIError | None = None


@dataclass(eq=False)
class Turn:
    """One call's place in the queue, across its attempts."""

    category: str
    # Calls leave in this order, retries included.
    number: int
    max_retry_delay: float
    in_burst: bool = False
    wake: Callable[[], object] = lambda: None
    # Set from when it may send until it is released.
    marks: dict[Budget, Mark] | None = None
    # Set where it has been failed without being sent.
    refusal: RateLimitError | None = None


@dataclass
class _Lane:
    # Unknown until the first answer.
    budgets: list[Budget] | None = None
    waiting: list[Turn] = field(default_factory=list)
    in_flight: int = 0
    closed_until: float = 0.0
    answered_at: float = 0.0
    # When a call last got through, or the lane last began to be used.
    progress_at: float = 0.0
    # Whether `on_wait` has been told of the present wait.
    is_wait_known: bool = False


class Pacer:
    """Queues calls, a lane for each category, and lets each go when every policy of its lane has room.

    It never waits itself, so threads and event loops share it: each brings its own timer, and its own way to be woken.
    """

    def __init__(
        self,
        schedule: Callable[[float, Callable[[], None]], Timer],
        pacing: bool,
        max_concurrency: int,
        requests_per_second: float,
        on_wait: Callable[[Wait], object] | None,
    ) -> None:
        if max_concurrency < 1 or requests_per_second <= 0:
            raise ValueError("max_concurrency and requests_per_second must be positive.")
        self._schedule = schedule
        self._pacing = pacing
        self._on_wait = on_wait
        self._max_concurrency = max_concurrency
        self._spacing = 1 / requests_per_second
        self._lock = threading.RLock()
        self._lanes: dict[str, _Lane] = {}
        self._budgets: dict[str, Budget] = {}
        self._in_flight = 0
        self._next_send_at = 0.0
        self._timer: tuple[float, Timer] | None = None

    def join(self, turn: Turn, wake: Callable[[], object]) -> None:
        """`wake` is called once, perhaps at once, when the turn has its `marks` or its `refusal`."""
        with self._lock:
            lane = self._lanes.get(turn.category) or self._lanes.setdefault(turn.category, _Lane())
            if lane.waiting or lane.in_flight:
                turn.in_burst = True
            elif not turn.in_burst:
                lane.progress_at = time.monotonic()
            turn.wake = wake
            bisect.insort(lane.waiting, turn, key=lambda waiter: waiter.number)
            self._dispatch()

    def release(self, turn: Turn, answer: Answer | None) -> None:
        """Call it once for each `join`, however the wait or the attempt ended."""
        with self._lock:
            lane = self._lanes[turn.category]
            marks, turn.marks = turn.marks, None
            if marks is not None:
                self._in_flight -= 1
                lane.in_flight -= 1
                if self._pacing:
                    self._learn(lane, marks, answer or Answer(500, []))
            elif turn.refusal is None:
                lane.waiting.remove(turn)
                lane.is_wait_known &= bool(lane.waiting)
            self._dispatch()

    def absorbs_refusal(self, turn: Turn, wait: float) -> bool:
        """Whether a refused call may queue again: it lost its slot in a burst to another client, or it was a probe."""
        lane = self._lanes[turn.category]
        is_patient = time.monotonic() - lane.progress_at <= turn.max_retry_delay
        return bool(lane.budgets) and (turn.in_burst or wait > _PROBE_INTERVAL) and is_patient

    def _dispatch(self) -> None:
        while self._in_flight < self._max_concurrency:
            now = time.monotonic()
            times = [(self._ready_at(lane, now), lane) for lane in self._lanes.values() if lane.waiting]
            ready = [lane for at, lane in times if at <= now]
            if not ready:
                self._wake_at(min((at for at, _ in times), default=math.inf), now)
                return
            self._start(min(ready, key=lambda lane: lane.waiting[0].number), now)

    def _wake_at(self, at: float, now: float) -> None:
        # A thread's timer is costly, so one that will fire in time is left alone.
        if at == math.inf or (self._timer and now < self._timer[0] <= at):
            return
        if self._timer:
            self._timer[1].cancel()
        self._timer = (at, self._schedule(min(at - now, _LONGEST_TIMER), self._on_timer))

    def _on_timer(self) -> None:
        with self._lock:
            self._timer = None
            self._dispatch()

    def _ready_at(self, lane: _Lane, now: float) -> float:
        at = now
        if self._pacing:
            is_learning = lane.budgets is None and lane.in_flight > 0
            limits = [budget.ready_at(now) for budget in lane.budgets or ()]
            at = max(math.inf if is_learning else now, lane.closed_until, *limits)
            # Rather than wait too long or fail unasked, one call finds out whether the plan has changed.
            probe_at = now if at - now > lane.waiting[0].max_retry_delay else lane.answered_at + _PROBE_INTERVAL
            if max(now, probe_at) < at < math.inf:
                if probe_at > now and not lane.in_flight:
                    self._announce_wait(lane, at - now)
                at = math.inf if lane.in_flight else probe_at
        return max(at, self._next_send_at)

    def _announce_wait(self, lane: _Lane, seconds: float) -> None:
        if lane.is_wait_known or not (on_wait := self._on_wait):
            return
        lane.is_wait_known = True
        wait = Wait(lane.waiting[0].category, time_after(seconds))

        def tell() -> None:
            on_wait(wait)

        # Outside the lock, and apart from the queue, which a faulty callback must not stop.
        self._schedule(0, tell)

    def _start(self, lane: _Lane, now: float) -> None:
        # A timer that fires late does not slow the rate, but an idle spell earns no burst.
        is_on_beat = now - self._next_send_at < self._spacing / 2
        self._next_send_at = (self._next_send_at if is_on_beat else now) + self._spacing
        self._in_flight += 1
        lane.in_flight += 1
        turn = lane.waiting.pop(0)
        turn.marks = {budget: budget.take() for budget in lane.budgets or ()}
        turn.wake()

    def _learn(self, lane: _Lane, marks: dict[Budget, Mark], answer: Answer) -> None:
        now = time.monotonic()
        lane.answered_at = now
        status, reports, error = answer
        charged = status != 429
        # A 401 has the limits of the address, and a proxy's error has none.
        tells_policies = status != 401 and (bool(reports) or (status < 500 and charged))

        if tells_policies:
            lane.budgets = []
            for report in reports:
                budget = self._budgets.get(report.policy) or self._budgets.setdefault(report.policy, Budget())
                lane.budgets.append(budget)
                budget.settle(marks.pop(budget) if budget in marks else budget.take(), charged, report, now)
        for budget, mark in marks.items():
            budget.settle(mark, charged, None, now)

        if isinstance(error, RateLimitError):
            self._close(lane, error, now)
            return
        lane.progress_at = now
        if tells_policies:
            lane.is_wait_known = False
        # A probe got through, so the long wait that the lane was told of is over.
        if tells_policies and not lane.in_flight and all(report.remaining for report in reports):
            lane.closed_until = 0.0

    def _close(self, lane: _Lane, error: RateLimitError, now: float) -> None:
        wait = error.retry_after or 0.0
        lane.closed_until = now + wait
        impatient = [turn for turn in lane.waiting if wait > turn.max_retry_delay]
        lane.waiting = [turn for turn in lane.waiting if wait <= turn.max_retry_delay]
        for turn in impatient:
            turn.refusal = error
            turn.wake()
