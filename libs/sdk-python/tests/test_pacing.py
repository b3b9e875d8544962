import asyncio
import math
import threading
import time

import pytest
from conftest import ok, refuse

from ropeline import AsyncRopeline, RateLimitError, RateLimitState


def hourly(remaining, limit=10):
    return {"ratelimit-policy": f'"hourly";q={limit};w=3600', "ratelimit": f'"hourly";r={remaining};t=3600'}


def test_sends_one_call_until_it_knows_the_policies_then_up_to_max_concurrency(server, flavour):
    held, seen = set(), []

    def slowly(handler):
        held.add(threading.get_ident())
        seen.append(len(held))
        time.sleep(0.1)
        held.remove(threading.get_ident())
        ok({}, hourly(900, 1000))(handler)

    server.script(slowly)
    leads = flavour.client(server.url, max_concurrency=3).leads
    flavour.at_once(10, lambda _: leads.get("a"))
    assert (seen[:2], max(seen)) == ([1, 1], 3)


def test_keeps_to_requests_per_second(server, flavour):
    server.script(ok())
    leads = flavour.client(server.url, requests_per_second=20).leads
    started = time.monotonic()
    assert flavour.at_once(11, lambda _: leads.get("a")) == [{}] * 11
    assert time.monotonic() - started >= 0.499


def test_probes_once_and_fails_the_queue_when_the_next_slot_is_too_far(server, flavour):
    def after_all_have_queued(handler):
        time.sleep(0.5)
        ok({}, hourly(2))(handler)

    exhausted = refuse(429, {**hourly(0), "retry-after": "3600"})
    server.script(after_all_have_queued, ok({}, hourly(1)), ok({}, hourly(0)), exhausted)
    leads = flavour.client(server.url).leads
    outcomes = flavour.at_once(20, lambda _: leads.get("a"))
    assert (sum(isinstance(each, RateLimitError) for each in outcomes), len(server.requests)) == (17, 4)

    # The plan has changed since.
    server.script(ok({}, hourly(89, 100)))
    assert flavour.at_once(10, lambda _: leads.get("a")) == [{}] * 10


def test_a_backfill_waits_and_holds_up_no_other_category(server):
    async def backfill():
        async with AsyncRopeline("sk-secret", server.url, max_retry_delay=math.inf) as client:
            await client.leads.get("a")
            waiting = asyncio.create_task(client.leads.get("b"))
            await client.waitlists.get("c")
            waiting.cancel()
            await waiting

    server.script(ok({}, hourly(0)), ok())
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(backfill())
    assert [request.path for request in server.requests] == ["/v1/leads/a", "/v1/waitlists/c"]


def test_says_once_that_a_limit_is_nearly_used(server, flavour):
    server.script(*(ok({}, hourly(remaining)) for remaining in (3, 2, 1)))
    told = []
    client = flavour.client(server.url, on_near_limit=told.append)
    *_, last = (flavour.run(client.leads.get("a")) for _ in range(3))
    assert told == [RateLimitState("hourly", 10, 3600, 2, 3600)]
    assert last.last_response.rate_limits == [client.rate_limits["hourly"]] == [told[0]._replace(remaining=1)]
