import math
import os
import threading

import httpx
import pytest

from ropeline import (
    APIUserAbortError,
    ConflictError,
    RateLimitError,
    Ropeline,
    async_send_in_batches,
    errors,
    send_in_batches,
    types,
)

URL = os.environ.get("ROPELINE_TEST_URL")
pytestmark = pytest.mark.skipif(not URL, reason="needs the server that `npm test` starts")


@pytest.fixture
def operator():
    with Ropeline(os.environ["ROPELINE_TEST_TOKEN"], URL) as client:
        yield client


@pytest.fixture
def key(operator):
    return operator.admin.workspaces.create(name="Python").key.secret


def test_works_leads_and_waitlists(flavour, key):
    client, run = flavour.client(URL, key), flavour.run
    lead = run(client.with_options(max_retries=5).leads.create(email="ada@example.com"))
    assert isinstance(lead, types.Lead)
    assert lead.email == lead["email"] == "ada@example.com"
    assert lead.last_response.http_response.status_code == 201
    with pytest.raises(ConflictError):
        run(client.leads.create(email="ada@example.com"))
    assert run(client.leads.update(lead.id, status="lost")).status == "lost"

    in_batches = async_send_in_batches if flavour.is_async else send_in_batches
    creates = ({"op": "create", "data": {"name": f"Lead {index}"}} for index in range(1100))
    results = flavour.all(in_batches(creates, lambda batch: client.leads.batch(operations=batch)))
    assert (results[-1].data.name, results[-1].error) == ("Lead 1099", None)
    assert len({each.id for each in flavour.all(client.leads.list(status="new", limit=100))}) == 1100

    assert run(client.leads.import_("Who\nGrace", mapping={"Who": "name"}, dry_run=False)).created == 1
    assert b"Grace" in run(run(client.leads.export(search="grace")).read())
    waitlist = run(client.waitlists.create(name="Launch"))
    assert run(client.subscribers.sign_up(waitlist.key, email="a+b@example.com")).position == 1


def test_gives_each_error_and_change_its_own_type(flavour, key):
    client, run = flavour.client(URL, key), flavour.run
    ada, alan = (run(client.leads.create(email=f"{name}@example.com")) for name in ("ada", "alan"))
    with pytest.raises(errors.DuplicateLead) as caught:
        run(client.leads.create(email=ada.email))
    assert caught.value.details.id == caught.value.details["id"] == ada.id

    operations = [{"op": "create", "data": {"email": "no"}}, {"op": "delete", "id": alan.id}]
    assert run(client.leads.batch(operations=operations)).results[0].error.details.fields[0].path == "data.email"
    written, deleted = run(client.leads.changes()).data
    assert (type(written), written.lead.id) == (types.WrittenLeadChange, ada.id)
    assert (type(deleted), deleted.lead) == (types.DeletedLeadChange, None)


def exclaim(lead):
    return {"name": f"{lead.name}!"}


def test_loses_no_change_when_several_clients_modify_one_record(flavour, key):
    clients = [flavour.client(URL, key) for _ in range(5)]
    lead = flavour.run(clients[0].leads.create(name="Ada"))
    flavour.at_once(5, lambda index: clients[index].leads.modify(lead.id, exclaim))
    assert flavour.run(clients[0].leads.get(lead.id)).name == "Ada!!!!!"


def test_spends_no_request_on_a_clash_between_one_clients_changes_to_a_record(flavour, key):
    client, reads = flavour.client(URL, key), []
    lead = flavour.run(client.leads.create(name="Ada"))

    def change(current):
        reads.append(current.name)
        if len(reads) == 1:
            raise ValueError("Its turn must pass on.")
        return exclaim(current)

    flavour.at_once(15, lambda _: client.with_options(timeout=30).leads.modify(lead.id, change))
    assert (len(reads), flavour.run(client.leads.get(lead.id)).name) == (15, "Ada" + "!" * 14)


def test_tells_of_a_months_wait_which_an_abort_or_an_upgrade_ends(flavour, operator, monkeypatch):
    monkeypatch.setattr("ropeline._pacer._PROBE_INTERVAL", 0.2)
    workspace = operator.admin.workspaces.create(name="Python", plan="monthly")
    stop, waits = threading.Event(), []

    def on_wait(wait):
        waits.append(wait)
        if stop.is_set():
            operator.admin.workspaces.update(workspace.id, plan="paced")
        stop.set()

    client = flavour.client(URL, workspace.key.secret, max_retry_delay=math.inf, on_wait=on_wait)
    flavour.run(client.leads.stats())
    with pytest.raises(RateLimitError) as caught:
        flavour.run(client.with_options(max_retry_delay=0).leads.stats())
    with pytest.raises(APIUserAbortError):
        flavour.run(client.with_options(abort=stop).leads.stats())
    assert flavour.run(client.leads.stats()).total == 0
    assert [abs((wait.until - caught.value.retry_at).total_seconds()) < 5 for wait in waits] == [True, True]


def test_fits_a_burst_into_the_limit_without_a_refusal(flavour, key):
    statuses = []

    def note(response):
        statuses.append(response.status_code)

    async def note_async(response):
        note(response)

    kind, hook = (httpx.AsyncClient, note_async) if flavour.is_async else (httpx.Client, note)
    leads = flavour.client(URL, key, http_client=kind(event_hooks={"response": [hook]})).leads
    flavour.at_once(100, lambda _: leads.stats())
    assert statuses == [200] * 100


def test_two_clients_that_share_a_limit_both_get_through(flavour, key):
    clients = [flavour.client(URL, key) for _ in range(2)]
    results = flavour.at_once(200, lambda index: clients[index % 2].leads.stats())
    assert [each for each in results if isinstance(each, Exception)] == []
