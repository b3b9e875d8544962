from __future__ import annotations

import re
from typing import NamedTuple

import httpx

_QUOTA = re.compile(r'"([^"]+)"(?=[^,]*;\s*q=(\d+))(?=[^,]*;\s*(?:w=(\d+)|qu="concurrent-requests"))')
# Draft 12 of the IETF fields renamed r and t to a and w.
_STATE = re.compile(r'"([^"]+)"(?=[^,]*;\s*[ra]=(\d+))(?=[^,]*;\s*[tw]=(\d+))')


class RateLimitState(NamedTuple):
    """One policy, as a reply's headers describe it. Times are in seconds.

    `window` is 0 for a limit on calls at once, whose slots come free with their replies.
    """

    policy: str
    limit: int
    window: int
    remaining: int
    reset_in: int


def parse_rate_limits(headers: httpx.Headers) -> list[RateLimitState]:
    states = {name: (int(left), int(reset)) for name, left, reset in _STATE.findall(headers.get("ratelimit", ""))}
    return [
        RateLimitState(name, int(limit), int(window or 0), *states[name])
        for name, limit, window in _QUOTA.findall(headers.get("ratelimit-policy", ""))
        if name in states
    ]
