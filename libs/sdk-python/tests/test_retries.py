import asyncio
import io
import time

import pytest
from conftest import ok, refuse, reply

from ropeline import (
    APIConnectionError,
    APIConnectionTimeoutError,
    APIError,
    AsyncRopeline,
    NotFoundError,
    RateLimitError,
)


def hang_up(_handler):
    pass


def silent(_handler):
    time.sleep(2)


def trickle(pause, count, piece=b" ", end=b'{"data":{}}'):
    def send(handler):
        handler.send_response(200)
        handler.send_header("content-length", count * len(piece) + len(end))
        handler.end_headers()
        for _ in range(count):
            handler.wfile.write(piece)
            time.sleep(pause)
        handler.wfile.write(end)

    return send


@pytest.mark.parametrize(("status", "attempts"), [(503, 2), (404, 1)])
def test_takes_an_import_that_fails_after_its_200_as_that_error(server, flavour, status, attempts):
    server.script(reply(200, b' \n{"success": false, "status_code": %d, "message": "Why."}' % status))
    leads = flavour.client(server.url, max_retries=1, max_retry_delay=0.001).leads
    with pytest.raises(APIError, match="Why") as caught:
        flavour.run(leads.import_(io.BytesIO(b"name\nAda")))
    assert (caught.value.status_code, isinstance(caught.value, NotFoundError)) == (status, status == 404)
    assert len(server.requests) == attempts


@pytest.mark.parametrize("status", [408, 409, 429, 500, 503])
def test_retries_twice_with_one_idempotency_key(server, flavour, status):
    server.script(refuse(status))
    leads = flavour.client(server.url).leads
    for _ in range(2):
        with pytest.raises(APIError) as caught:
            flavour.run(leads.create(name="Ada"))
    assert caught.value.status_code == status
    keys = [request.headers["idempotency-key"] for request in server.requests]
    assert (len(keys), len(set(keys[:3])), len(set(keys))) == (6, 1, 2)


def test_backs_off_after_a_broken_connection(server, flavour):
    server.script(hang_up, reply(200, b'{"succ'), ok({"id": "lead_1"}))
    assert flavour.run(flavour.client(server.url).leads.get("a")).id == "lead_1"
    first, second, third = (request.at for request in server.requests)
    assert second - first > 0.37
    assert third - second > 0.74


@pytest.mark.parametrize(("status", "advice", "attempts"), [(409, "false", 1), (400, "true", 5), (400, "", 1)])
def test_obeys_should_retry_and_one_calls_options(server, flavour, status, advice, attempts):
    server.script(refuse(status, {"x-should-retry": advice}))
    with pytest.raises(APIError):
        flavour.run(flavour.client(server.url, max_retries=0).with_options(max_retries=4).leads.get("a"))
    assert len(server.requests) == attempts


def test_obeys_retry_after_up_to_the_cap_and_fails_at_once_above_it(server, flavour):
    server.script(refuse(429, {"retry-after": "1"}), ok(), refuse(429, {"retry-after": "259200"}))
    flavour.run(flavour.client(server.url, max_retry_delay=1).leads.get("a"))
    assert server.requests[1].at - server.requests[0].at > 0.99
    with pytest.raises(RateLimitError) as caught:
        flavour.run(flavour.client(server.url).leads.get("a"))
    assert (caught.value.retry_after, len(server.requests)) == (259200, 3)


def test_waits_out_sixty_seconds_until_cancelled(server):
    async def cancelled():
        async with AsyncRopeline("sk-secret", server.url) as client:
            await asyncio.wait_for(client.leads.get("a"), 1)

    server.script(refuse(429, {"retry-after": "60"}))
    with pytest.raises(asyncio.TimeoutError):
        asyncio.run(cancelled())
    assert len(server.requests) == 1


def test_raises_typed_errors_with_their_facts(server, flavour):
    server.script(reply(404, {"message": "No.", "code": "NOT_FOUND", "details": {"id": 1}}, {"x-request-id": "req_1"}))
    with pytest.raises(NotFoundError, match="No") as caught:
        flavour.run(flavour.client(server.url).leads.get("a"))
    assert (caught.value.code, caught.value.details, caught.value.request_id) == ("NOT_FOUND", {"id": 1}, "req_1")


@pytest.mark.parametrize("send", [silent, trickle(2, 1), trickle(0.05, 40)], ids=["headers", "stall", "trickle"])
def test_timeout_covers_the_body_and_is_retried(server, flavour, send):
    server.script(send)
    with pytest.raises(APIConnectionTimeoutError):
        flavour.run(
            flavour.client(server.url, max_retries=1, max_retry_delay=0).with_options(timeout=0.3).leads.get("a")
        )
    assert len(server.requests) == 2


def test_files_time_out_only_when_they_stall(server, flavour):
    leads = flavour.client(server.url, timeout=0.7, max_retries=0).leads
    cut_short = reply(200, b"", {"transfer-encoding": "chunked"})
    server.script(trickle(0.05, 20), trickle(0.05, 20, b"a", b"z"), trickle(2, 1), cut_short)
    flavour.run(leads.import_(b"name"))
    assert flavour.run(flavour.run(leads.export()).read()) == b"a" * 20 + b"z"
    with pytest.raises(APIConnectionTimeoutError):
        flavour.run(flavour.run(leads.export()).read())
    with pytest.raises(APIConnectionError):
        flavour.run(flavour.run(leads.export()).read())


def test_sends_a_file_again_but_not_a_used_stream(server, flavour, tmp_path):
    leads = flavour.client(server.url).leads
    path = tmp_path / "leads.csv"
    path.write_bytes(b"file")
    for file in ["file", io.BytesIO(b"file"), path]:
        server.script(refuse(503), ok())
        flavour.run(leads.import_(file))
    server.script(refuse(503))
    with pytest.raises(APIError):
        flavour.run(leads.import_(iter([b"str", b"eam"])))
    assert [request.body for request in server.requests] == [b"file"] * 6 + [b"stream"]
