import asyncio
import math
import threading
import time

import pytest
from conftest import ok, refuse

from ropeline import AsyncRopeline, RateLimitError, RateLimitState


def hourly(remaining, limit=10):
    return {"ratelimit-policy": f'"hourly";q={limit};w=3600', "ratelimit": f'"hourly";r={remaining};t=3600'}


AT_ONCE = {"ratelimit-policy": '"slots";q=2;qu="concurrent-requests"', "ratelimit": '"slots";r=1;t=1'}


@pytest.mark.parametrize(("headers", "most"), [(hourly(900, 1000), 3), (AT_ONCE, 2)])
def test_sends_one_call_until_it_knows_the_policies_then_as_many_as_it_may(server, flavour, headers, most):
    held, seen, near = set(), [], []

    def slowly(handler):
        held.add(threading.get_ident())
        seen.append(len(held))
        time.sleep(0.1)
        held.remove(threading.get_ident())
        ok({}, headers)(handler)

    server.script(slowly)
    leads = flavour.client(server.url, max_concurrency=3, on_near_limit=near.append, near_limit_threshold=0.5).leads
    flavour.at_once(10, lambda _: leads.get("a"))
    assert (seen[:2], max(seen), near) == ([1, 1], most, [])


def test_resumes_at_a_months_end_and_not_a_month_after_its_calls(server, flavour):
    server.script(ok({}, {"ratelimit-policy": '"monthly";q=1;w=2678400', "ratelimit": '"monthly";r=0;t=1'}))
    leads = flavour.client(server.url, max_retry_delay=math.inf).leads
    assert flavour.at_once(2, lambda _: leads.get("a")) == [{}] * 2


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


def test_a_backfill_resumes_after_an_upgrade_and_uses_no_retry_while_it_waits(server, flavour, monkeypatch):
    monkeypatch.setattr("ropeline._pacer._PROBE_INTERVAL", 0.05)
    server.script(*[refuse(429, {**hourly(0), "retry-after": "3600"})] * 5, ok({}, hourly(89, 100)))
    assert flavour.run(flavour.client(server.url, max_retry_delay=math.inf).leads.get("a")) == {}


def test_tells_of_no_limit_on_bursts_beside_a_quota(server, flavour):
    policies = '"second";q=100;w=1, "hourly";q=10;w=3600'
    server.script(ok({}, {"ratelimit-policy": policies, "ratelimit": '"second";r=5;t=1, "hourly";r=1;t=9'}))
    told = []
    flavour.run(flavour.client(server.url, on_near_limit=told.append).leads.get("a"))
    assert [state.policy for state in told] == ["hourly"]


def test_says_once_that_a_limit_is_nearly_used(server, flavour):
    server.script(*(ok({}, hourly(remaining)) for remaining in (3, 2, 1)))
    told = []
    client = flavour.client(server.url, on_near_limit=told.append)
    *_, last = (flavour.run(client.leads.get("a")) for _ in range(3))
    assert told == [RateLimitState("hourly", 10, 3600, 2, 3600)]
    assert last.last_response.rate_limits == [client.rate_limits["hourly"]] == [told[0]._replace(remaining=1)]
