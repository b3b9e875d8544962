"""The Python side of the benchmarks. Prints JSON."""

import asyncio
import itertools
import json
import statistics
import sys
import time
import timeit
from collections.abc import Awaitable, Callable

import httpx

from ropeline import AsyncRopeline, Ropeline

ROUNDS = 15
CALLS_A_ROUND = 100


async def burst(url: str, key: str, calls: int) -> dict[str, float]:
    statuses: list[int] = []

    async def note(response: httpx.Response) -> None:
        statuses.append(response.status_code)

    async with httpx.AsyncClient(event_hooks={"response": [note]}) as http:
        client = AsyncRopeline(key, url, http_client=http)
        started = time.perf_counter()
        await asyncio.gather(*(client.leads.stats() for _ in range(calls)), return_exceptions=True)
        return {
            "seconds": time.perf_counter() - started,
            "succeeded": statuses.count(200),
            "refused": statuses.count(429),
        }


async def alternate(**calls: Callable[[], Awaitable[object]]) -> dict[str, float]:
    """The median microseconds of each call."""
    rounds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(ROUNDS):
        for name, call in calls.items():
            started = time.perf_counter()
            for _ in range(CALLS_A_ROUND):
                await call()
            rounds[name].append((time.perf_counter() - started) * 1e6 / CALLS_A_ROUND)
    return {name: statistics.median(times) for name, times in rounds.items()}


async def one_call(url: str, key: str, lead_id: str) -> dict[str, dict[str, float]]:
    address, headers = f"{url}/v1/leads/{lead_id}", {"authorization": f"Bearer {key}"}
    plain, plain_http = Ropeline(key, url), httpx.Client(headers=headers)
    eager, eager_http = AsyncRopeline(key, url), httpx.AsyncClient(headers=headers)

    async def plain_sdk() -> object:
        return plain.leads.get(lead_id)

    async def plain_bare() -> object:
        return plain_http.get(address).json()  # noqa: ASYNC212 -- nothing else is running

    async def eager_bare() -> object:
        return (await eager_http.get(address)).json()

    return {
        "Python": await alternate(sdk=plain_sdk, bare=plain_bare),
        "Python, async": await alternate(sdk=lambda: eager.leads.get(lead_id), bare=eager_bare),
    }


def large_calls(url: str, key: str, leads_file: str) -> dict[str, float]:
    """The milliseconds of the calls in which the client has the most to do."""
    client = Ropeline(key, url, timeout=600)
    leads = client.leads
    failed_import = next(each["id"] for each in client.imports.list() if each["failed"])

    def rehearse_import() -> object:
        with open(leads_file, "rb") as file:
            return leads.import_(file, dry_run=True)

    calls: dict[str, Callable[[], object]] = {
        "iterate over 1,000 leads": lambda: list(itertools.islice(leads.list(limit=100), 1000)),
        "batch of 1,000": lambda: leads.batch(operations=[{"op": "create", "data": {"name": "Ada"}}] * 1000),
        "import, as a dry run": rehearse_import,
        "export": lambda: sum(map(len, leads.export())),
        "failed rows of an import": lambda: sum(map(len, client.imports.failed_rows(failed_import))),
        "bulk update of a small source": lambda: leads.bulk(
            op="update", filters={"source": "fair"}, data={"add_tags": ["python"]}
        ),
        "iterate over the mails": lambda: list(client.mails.list(limit=100)),
        "iterate over the audit events": lambda: list(client.audit_events.list(limit=100)),
    }
    return {name: timeit.timeit(call, number=1) * 1000 for name, call in calls.items()}


MEASURES: dict[str, Callable[[str, str, str], object]] = {
    "burst": lambda url, key, calls: asyncio.run(burst(url, key, int(calls))),
    "one_call": lambda url, key, lead_id: asyncio.run(one_call(url, key, lead_id)),
    "large_calls": large_calls,
}

measure, *arguments = sys.argv[1:]
print(json.dumps(MEASURES[measure](*arguments)))
