import base64
import datetime
import hmac
import json
import logging
import os
import pickle
import re
import threading
import time

import httpx
import pytest
from conftest import ok, refuse, reply
from mypy import api as mypy

from ropeline import (
    APIUserAbortError,
    ConflictError,
    InternalServerError,
    Ropeline,
    RopelineError,
    UnprocessableEntityError,
    WebhookVerificationError,
    sign_webhook,
    types,
    verify_webhook,
)


def page(ids, cursor):
    return reply(
        200, {"data": [{"id": id} for id in ids], "pagination": {"has_more": bool(cursor), "next_cursor": cursor}}
    )


def test_a_list_goes_on_past_an_empty_page_and_keeps_its_filters(server, flavour):
    server.script(page([1], "a"), page([], "b"), page([2], None))
    assert [lead.id for lead in flavour.all(flavour.client(server.url).leads.list(status="new", page=1))] == [1, 2]
    assert [request.path for request in server.requests][1:] == [f"/v1/leads?status=new&cursor={c}" for c in "ab"]


def test_a_repeated_cursor_fails_and_does_not_loop(server, flavour):
    server.script(page([1], "a"), page([2], "b"), page([3], "a"))
    with pytest.raises(RopelineError, match="no new cursor"):
        flavour.all(flavour.client(server.url).leads.list())


def test_sends_none_as_null_and_leaves_out_what_was_not_given(server, flavour):
    server.script(ok())
    flavour.run(flavour.client(server.url).leads.create(name=None, created_at=datetime.date(2026, 1, 2)))
    assert json.loads(server.requests[0].body) == {"name": None, "created_at": "2026-01-02"}


def test_logs_hold_neither_key_header(server, flavour, caplog):
    server.script(ok())
    caplog.set_level(logging.DEBUG)
    client = flavour.client(server.url, headers={"X-Api-Key": "sk-other"})
    flavour.run(client.leads.create(name="Ada"))
    assert "[hidden]" in caplog.text
    assert not re.search("sk-secret|sk-other|Ada", caplog.text + repr(vars(client)))


def test_takes_the_environment_and_a_client_of_ones_own(server, monkeypatch):
    server.script(ok())
    monkeypatch.setenv("ROPELINE_API_KEY", "sk-env")
    monkeypatch.setenv("ROPELINE_BASE_URL", f"{server.url}/")
    with httpx.Client(headers={"x-mine": "yes"}) as http:
        with Ropeline(http_client=http) as client:
            client.subscribers.get("wl/1", "a+b@example.com")
        assert not http.is_closed
    [request] = server.requests
    assert request.path == "/v1/waitlist/wl%2F1/subscribers/a%2Bb%40example.com"
    assert (request.headers["authorization"], request.headers["x-mine"]) == ("Bearer sk-env", "yes")


def test_verifies_a_webhook_and_refuses_one_that_is_altered_old_or_unsigned():
    body, secret = b'{"type":"lead.created"}', "whsec_" + base64.b64encode(b"key").decode()

    def signed_at(moment):
        signature = base64.b64encode(hmac.digest(b"key", b"evt_1.%d.%b" % (moment, body), "sha256")).decode()
        return {
            "Webhook-Id": "evt_1",
            "webhook-timestamp": str(int(moment)),
            "webhook-signature": f"v1,old v1,{signature}",
        }

    assert verify_webhook(body, signed_at(time.time()), secret).type == "lead.created"
    for content, headers in [(body + b" ", signed_at(time.time())), (body, signed_at(time.time() - 600)), (body, {})]:
        with pytest.raises(WebhookVerificationError):
            verify_webhook(content, headers, secret)


def test_signs_a_test_event_gives_its_typed_data_and_takes_no_empty_secret():
    secret = "whsec_" + base64.b64encode(b"key").decode()
    body, headers = sign_webhook({"id": "evt_1", "type": "lead.created", "data": {"name": "Ada"}}, secret)
    assert verify_webhook(body, headers, secret).data.name == "Ada"
    assert verify_webhook(*sign_webhook({"id": "evt_2", "type": "later.event"}, secret), secret).type == "later.event"
    for empty in ("", "whsec_"):
        with pytest.raises(RopelineError, match="empty"):
            verify_webhook(body, headers, empty)


def test_an_error_can_be_pickled_without_the_key(server, flavour):
    server.script(reply(409, {"message": "Taken.", "details": {"id": "lead_1"}}, {"x-request-id": "req_1"}))
    with pytest.raises(ConflictError) as raised:
        flavour.run(flavour.client(server.url, max_retries=0).leads.get("a"))
    pickled = pickle.dumps(raised.value)
    error = pickle.loads(pickled)
    assert (type(error), str(error), error.request_id) == (ConflictError, "Taken.", "req_1")
    assert error.details == {"id": "lead_1"}
    assert b"sk-secret" not in pickled


def test_reads_a_field_that_is_named_like_a_keyword_or_a_method():
    limits = types.WorkspaceLimits({"keys": [{}]})
    assert (type(limits.keys_[0]), list(limits.keys())) == (types.KeyLimits, ["keys"])
    assert types.Usage({"from": "then"}).from_ == "then"


def test_a_code_with_another_status_has_the_class_of_that_status(server, flavour):
    server.script(reply(422, {"code": "REQUEST_REFUSED"}))
    with pytest.raises(UnprocessableEntityError):
        flavour.run(flavour.client(server.url).leads.get("a"))


@pytest.mark.parametrize("details", ["upstream timed out", [{"reason": "timeout"}], 5])
def test_retries_a_proxys_error_whose_details_are_no_object(server, flavour, details):
    server.script(reply(502, {"details": details}, {"retry-after": "0"}), ok({"id": "a"}))
    assert flavour.run(flavour.client(server.url).leads.get("a")).id == "a"


def test_an_abort_ends_the_pause_before_a_retry_and_the_wait_for_a_records_turn(server, flavour):
    stop = threading.Event()

    def refuse_and_abort(handler):
        refuse(503, {"retry-after": "50"})(handler)
        threading.Timer(0.05, stop.set).start()

    server.script(refuse_and_abort)
    leads = flavour.client(server.url).with_options(abort=stop).leads
    results = flavour.at_once(3, lambda _: leads.modify("a", lambda _: {}))
    assert ([type(result) for result in results], len(server.requests)) == ([APIUserAbortError] * 3, 1)


def test_does_not_modify_again_where_the_edit_in_between_may_be_its_own(server, flavour):
    server.script(ok({}, {"etag": '"a"'}), refuse(502), refuse(412))
    with pytest.raises(InternalServerError):
        flavour.run(flavour.client(server.url).leads.modify("a", lambda _: {"name": "Ada"}))
    assert [request.headers["if-match"] for request in server.requests] == [None, '"a"', '"a"']


def test_follows_an_import(server, flavour):
    def slowly(handler):
        handler.send_response(200)
        handler.end_headers()
        for piece, count in [(b" " * 30 + b"\n", 2), (b" " * 40 + b"\n", 3), (b'{"data": {"created": 1}}', 3)]:
            handler.wfile.write(piece)
            deadline = time.monotonic() + 5
            while len(seen) < count and time.monotonic() < deadline:
                time.sleep(0.01)

    seen = []
    server.script(slowly)
    assert flavour.run(flavour.client(server.url).leads.import_("name\nAda", on_progress=seen.append)).created == 1
    assert seen == [("upload", 8, 0), ("import", 8, 30), ("import", 8, 70)]


def test_wrong_arguments_fail_the_type_check(monkeypatch):
    lines = [
        "from ropeline import Ropeline",
        "client = Ropeline().with_options(max_retries=5)",
        "name: str | None = client.leads.create(email='ada@example.com', metadata={'seats': 3}).name",
        "client.leads.batch(operations=[{'op': 'create', 'data': {'name': 'Ada'}}])",
        "client.leads.create(emial='ada@example.com')",
        "client.leads.list(status='warm')",
        "client.subscribers.sign_up('wl_1')",
        "client.leads.batch(operations=[{'op': 'merge'}])",
        "client.leads.get('lead_1').nmae",
        "client.leads.modify('lead_1', lambda lead: {'nmae': lead.name})",
        "change = client.leads.changes().data[0]",
        "change.lead.name",
        "if not change.deleted: change.lead.name",
        "error = client.leads.batch(operations=[]).results[0].error",
        "if error: error.details.id",
        "if error and error.code == 'DUPLICATE_LEAD': error.details.id.upper()",
    ]
    monkeypatch.setenv("MYPYPATH", os.path.abspath("src"))
    report, _, _ = mypy.run(["--config-file=", "--strict", "-c", "\n".join(lines)])
    assert {int(line) for line in re.findall(r"<string>:(\d+): error", report)} == {5, 6, 7, 8, 9, 10, 12, 15}
