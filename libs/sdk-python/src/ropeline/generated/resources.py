# Generated from the OpenAPI document by `npm run generate`. Do not edit.
from __future__ import annotations

import builtins
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal

from .._async_transport import AsyncTransport
from .._downloads import AsyncDownload, Download
from .._models import NOT_GIVEN, NotGiven
from .._operation import Operation, Upload, segment
from .._pages import AsyncPaginator, Page
from .._sync_transport import SyncTransport
from . import types


class StatusResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def get(
        self,
    ) -> types.Status:
        """Show the key's plan and what is left of its limits.

        It is outside the plan's limits, so it answers a key that is out of quota or blocked.

        Needs any valid key.
        """
        return self._transport.call(types.Status, Operation("GET", "/v1/status", "account"))


class LeadsResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def create(
        self,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
        created_at: NotGiven | str | date = NOT_GIVEN,
    ) -> types.Lead:
        """Create a lead.

        It needs one of `name`, `email` and `phone`.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
            created_at: For a lead that began elsewhere. Default: now.
        """
        return self._transport.call(types.Lead, Operation("POST", "/v1/leads", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id, "created_at": created_at}))

    def list(
        self,
        *,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        source: NotGiven | str = NOT_GIVEN,
        tag: NotGiven | str = NOT_GIVEN,
        email: NotGiven | str = NOT_GIVEN,
        external_id: NotGiven | str = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
        updated_since: NotGiven | str | date = NOT_GIVEN,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at", "updated_at", "name"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Lead]:
        """List, filter and search leads.

        Needs the scope `leads:read`.

        Args:
            search: Part of the name, email or company, in any letter case.
            updated_since: Leads updated at or after this time. To keep a copy in step, use the changes feed.
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`, `desc` for `updated_at`, `asc` for `name`.
        """
        return self._transport.page(types.Lead, Operation("GET", "/v1/leads", "leads", query={"status": status, "source": source, "tag": tag, "email": email, "external_id": external_id, "search": search, "updated_since": updated_since, "limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def upsert(
        self,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
        created_at: NotGiven | str | date = NOT_GIVEN,
    ) -> types.Lead:
        """Create a lead, or update the one that matches.

        Matches on `external_id`, or else on `email` where that lead has no other external id.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
            created_at: For a lead that began elsewhere. Default: now.
        """
        return self._transport.call(types.Lead, Operation("POST", "/v1/leads/upsert", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id, "created_at": created_at}))

    def get(
        self,
        id: str,
    ) -> types.Lead:
        """Get a lead.

        Needs the scope `leads:read`.
        """
        return self._transport.call(types.Lead, Operation("GET", f"/v1/leads/{segment(id)}", "leads"))

    def update(
        self,
        id: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Lead:
        """Update a lead.

        An omitted field stays, `null` clears it, and `metadata` merges by key.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return self._transport.call(types.Lead, Operation("PATCH", f"/v1/leads/{segment(id)}", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id}))

    def put(
        self,
        id: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Lead:
        """Update a lead.

        The same partial update as `PATCH`.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return self._transport.call(types.Lead, Operation("PUT", f"/v1/leads/{segment(id)}", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id}))

    def delete(
        self,
        id: str,
    ) -> types.Lead:
        """Delete a lead.

        Its notes and activity go with it.

        Needs the scope `leads:write`.
        """
        return self._transport.call(types.Lead, Operation("DELETE", f"/v1/leads/{segment(id)}", "leads"))

    def changes(
        self,
        *,
        cursor: NotGiven | str = NOT_GIVEN,
        limit: NotGiven | int = NOT_GIVEN,
    ) -> Page[types.LeadChange]:
        """Follow every lead that is written or deleted.

        Apply the items in order, and keep `next_cursor`, which is always there, for the next call. A cursor lasts 30 days.

        Needs the scope `leads:read`.

        Args:
            cursor: The last `next_cursor`. Without one, the feed starts with every lead there is.
        """
        return self._transport.page(types.LeadChange, Operation("GET", "/v1/leads/changes", "leads", query={"cursor": cursor, "limit": limit}))

    def stats(
        self,
    ) -> types.LeadStats:
        """Count leads by status and by source.

        Needs the scope `leads:read`.
        """
        return self._transport.call(types.LeadStats, Operation("GET", "/v1/leads/stats", "leads"))

    def add_note(
        self,
        id: str,
        *,
        text: str,
    ) -> types.Activity:
        """Add a note to a lead.

        Needs the scope `leads:write`.
        """
        return self._transport.call(types.Activity, Operation("POST", f"/v1/leads/{segment(id)}/notes", "leads", body={"text": text}))

    def activity(
        self,
        id: str,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Activity]:
        """List a lead's notes and status changes.

        Needs the scope `leads:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Activity, Operation("GET", f"/v1/leads/{segment(id)}/activity", "leads", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def batch(
        self,
        *,
        operations: builtins.list[types.LeadsBatchOperationsCreate | types.LeadsBatchOperationsUpdate | types.LeadsBatchOperationsDelete],
    ) -> types.LeadBatch:
        """Create, upsert, update and delete up to 1,000 leads.

        It counts as one request. Each operation follows the rules of its single call, and one that fails does so alone.

        Needs the scope `leads:write`.

        Args:
            operations: Applied in order, each seeing those before it.
        """
        return self._transport.call(types.LeadBatch, Operation("POST", "/v1/batches/leads", "leads", body={"operations": operations}))

    def import_(
        self,
        file: Upload,
        *,
        dry_run: NotGiven | bool = NOT_GIVEN,
        mapping: NotGiven | Mapping[str, str | None] = NOT_GIVEN,
        date_order: NotGiven | Literal["dmy", "mdy"] = NOT_GIVEN,
    ) -> types.ImportSummary:
        """Import leads from a CSV file.

        Rows are upserted. An empty cell never erases a value, and importing the same file again changes nothing. It counts as one request.

        Needs the scope `leads:write`.

        Args:
            dry_run: Reports what would happen, and writes nothing.
            mapping: JSON, from column to field. `metadata` keeps a column there, and `ignore` or `null` leaves it out.
            date_order: For dates like 01/02/2026, where no other date in the file shows the order.
        """
        return self._transport.call(types.ImportSummary, Operation("POST", "/v1/leads/import", "leads", query={"dry_run": dry_run, "mapping": mapping, "date_order": date_order}, upload=file))

    def export(
        self,
        *,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        source: NotGiven | str = NOT_GIVEN,
        tag: NotGiven | str = NOT_GIVEN,
        email: NotGiven | str = NOT_GIVEN,
        external_id: NotGiven | str = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
        updated_since: NotGiven | str | date = NOT_GIVEN,
    ) -> Download:
        """Export leads as a CSV file.

        Streams every lead that matches, oldest first. Notes and activity are not in it.

        Needs the scope `leads:read`.

        Args:
            search: Part of the name, email or company, in any letter case.
            updated_since: Leads updated at or after this time. To keep a copy in step, use the changes feed.
        """
        return self._transport.download(Operation("GET", "/v1/leads/export", "leads", query={"status": status, "source": source, "tag": tag, "email": email, "external_id": external_id, "search": search, "updated_since": updated_since}))


class WaitlistsResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def create(
        self,
        *,
        name: str,
        signup_points: NotGiven | int = NOT_GIVEN,
        referral_points: NotGiven | int = NOT_GIVEN,
        form_enabled: NotGiven | bool = NOT_GIVEN,
        allowed_origins: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        landing_url: NotGiven | str | None = NOT_GIVEN,
        redirect_url: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Waitlist:
        """Create a waitlist.

        Needs the scope `subscribers:write`.

        Args:
            signup_points: Default: 50.
            referral_points: Default: 30.
            form_enabled: Default: false.
        """
        return self._transport.call(types.Waitlist, Operation("POST", "/v1/waitlists", "subscribers", body={"name": name, "signup_points": signup_points, "referral_points": referral_points, "form_enabled": form_enabled, "allowed_origins": allowed_origins, "landing_url": landing_url, "redirect_url": redirect_url}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Waitlist]:
        """List waitlists.

        Needs the scope `subscribers:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Waitlist, Operation("GET", "/v1/waitlists", "subscribers", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def get(
        self,
        key: str,
    ) -> types.Waitlist:
        """Get a waitlist.

        Needs the scope `subscribers:read`.
        """
        return self._transport.call(types.Waitlist, Operation("GET", f"/v1/waitlists/{segment(key)}", "subscribers"))

    def update(
        self,
        key: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        signup_points: NotGiven | int = NOT_GIVEN,
        referral_points: NotGiven | int = NOT_GIVEN,
        form_enabled: NotGiven | bool = NOT_GIVEN,
        allowed_origins: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        landing_url: NotGiven | str | None = NOT_GIVEN,
        redirect_url: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Waitlist:
        """Change a waitlist's settings.

        New point values hold from now on. Nobody loses or gains what they already have.

        Needs the scope `subscribers:write`.

        Args:
            signup_points: Default: 50.
            referral_points: Default: 30.
            form_enabled: Default: false.
        """
        return self._transport.call(types.Waitlist, Operation("PATCH", f"/v1/waitlists/{segment(key)}", "subscribers", body={"name": name, "signup_points": signup_points, "referral_points": referral_points, "form_enabled": form_enabled, "allowed_origins": allowed_origins, "landing_url": landing_url, "redirect_url": redirect_url}))

    def put(
        self,
        key: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        signup_points: NotGiven | int = NOT_GIVEN,
        referral_points: NotGiven | int = NOT_GIVEN,
        form_enabled: NotGiven | bool = NOT_GIVEN,
        allowed_origins: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        landing_url: NotGiven | str | None = NOT_GIVEN,
        redirect_url: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Waitlist:
        """Change a waitlist's settings.

        The same partial update as `PATCH`.

        Needs the scope `subscribers:write`.

        Args:
            signup_points: Default: 50.
            referral_points: Default: 30.
            form_enabled: Default: false.
        """
        return self._transport.call(types.Waitlist, Operation("PUT", f"/v1/waitlists/{segment(key)}", "subscribers", body={"name": name, "signup_points": signup_points, "referral_points": referral_points, "form_enabled": form_enabled, "allowed_origins": allowed_origins, "landing_url": landing_url, "redirect_url": redirect_url}))

    def delete(
        self,
        key: str,
    ) -> types.Waitlist:
        """Delete a waitlist.

        Its subscribers and figures go with it, for good.

        Needs the scope `subscribers:write`.
        """
        return self._transport.call(types.Waitlist, Operation("DELETE", f"/v1/waitlists/{segment(key)}", "subscribers"))

    def log_view(
        self,
        key: str,
        *,
        visitor_id: NotGiven | str | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.LoggedView:
        """Count a view of the landing page.

        Needs the scope `subscribers:write`.

        Args:
            visitor_id: Any stable id. Only a hash of it is kept. Without one, the view counts but no visitor does.
            metadata: `referring_domain` is read from it, and nothing else is kept.
        """
        return self._transport.call(types.LoggedView, Operation("POST", f"/v1/waitlist/{segment(key)}/log-view", "log-view", body={"visitor_id": visitor_id, "metadata": metadata}))

    def stats(
        self,
        key: str,
    ) -> types.WaitlistStats:
        """Show sign-ups, views and conversion.

        Needs the scope `subscribers:read`.
        """
        return self._transport.call(types.WaitlistStats, Operation("GET", f"/v1/waitlist/{segment(key)}/stats", "subscribers"))


class SubscribersResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def sign_up(
        self,
        key: str,
        *,
        email: str,
        name: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.SignUp:
        """Sign someone up.

        A repeat is a 200 that changes nothing.

        Needs the scope `subscribers:write`.

        Args:
            metadata: Your own fields. `referred_by` (a code), `referring_domain` and `client_ip` are read from it.
        """
        return self._transport.call(types.SignUp, Operation("POST", f"/v1/waitlist/{segment(key)}/sign-up", "subscribers", body={"email": email, "name": name, "phone": phone, "metadata": metadata}))

    def invite(
        self,
        key: str,
        *,
        count: int,
    ) -> types.Invitation:
        """Invite the first so many who are waiting.

        Everyone else moves up. Ropeline sends no mail: send yours from the reply or from webhooks.

        Needs the scope `subscribers:write`.
        """
        return self._transport.call(types.Invitation, Operation("POST", f"/v1/waitlist/{segment(key)}/invite", "subscribers", body={"count": count}))

    def list(
        self,
        key: str,
        *,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["date", "position", "points", "referral_count", "email"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Subscriber]:
        """List and search subscribers.

        Needs the scope `subscribers:read`.

        Args:
            search: Part of the email or name, in any letter case.
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `date`, `asc` for `position`, `desc` for `points`, `desc` for `referral_count`, `asc` for `email`.
        """
        return self._transport.page(types.Subscriber, Operation("GET", f"/v1/waitlist/{segment(key)}/subscribers", "subscribers", query={"status": status, "search": search, "limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def get(
        self,
        key: str,
        id_or_email: str,
    ) -> types.Subscriber:
        """Get a subscriber by id or email.

        Needs the scope `subscribers:read`.
        """
        return self._transport.call(types.Subscriber, Operation("GET", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers"))

    def update(
        self,
        key: str,
        id_or_email: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        points: NotGiven | int = NOT_GIVEN,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.Subscriber:
        """Update a subscriber.

        A change of `points` or `status` moves them in line at once.

        Needs the scope `subscribers:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return self._transport.call(types.Subscriber, Operation("PATCH", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers", body={"name": name, "phone": phone, "points": points, "status": status, "metadata": metadata}))

    def put(
        self,
        key: str,
        id_or_email: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        points: NotGiven | int = NOT_GIVEN,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.Subscriber:
        """Update a subscriber.

        The same partial update as `PATCH`.

        Needs the scope `subscribers:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return self._transport.call(types.Subscriber, Operation("PUT", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers", body={"name": name, "phone": phone, "points": points, "status": status, "metadata": metadata}))

    def delete(
        self,
        key: str,
        id_or_email: str,
    ) -> types.Subscriber:
        """Delete a subscriber.

        Those behind them move up. Whoever referred them keeps the credit.

        Needs the scope `subscribers:write`.
        """
        return self._transport.call(types.Subscriber, Operation("DELETE", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers"))

    def batch(
        self,
        *,
        waitlist: str,
        operations: builtins.list[types.SubscribersBatchOperationsSignUp | types.SubscribersBatchOperationsUpdate | types.SubscribersBatchOperationsDelete],
    ) -> types.SubscriberBatch:
        """Sign up, update and delete up to 1,000 subscribers.

        It counts as one request. An operation that fails does so alone. Positions are as they stand after the whole batch.

        Needs the scope `subscribers:write`.

        Args:
            waitlist: The waitlist's key.
            operations: Applied in order, each seeing those before it.
        """
        return self._transport.call(types.SubscriberBatch, Operation("POST", "/v1/batches/subscribers", "subscribers", body={"waitlist": waitlist, "operations": operations}))

    def import_(
        self,
        key: str,
        file: Upload,
        *,
        dry_run: NotGiven | bool = NOT_GIVEN,
        mapping: NotGiven | Mapping[str, str | None] = NOT_GIVEN,
        date_order: NotGiven | Literal["dmy", "mdy"] = NOT_GIVEN,
    ) -> types.ImportSummary:
        """Import subscribers from a CSV file.

        Join dates and points are kept, and so the order. Nobody who unsubscribed is brought back. It counts as one request.

        Needs the scope `subscribers:write`.

        Args:
            dry_run: Reports what would happen, and writes nothing.
            mapping: JSON, from column to field. `metadata` keeps a column there, and `ignore` or `null` leaves it out.
            date_order: For dates like 01/02/2026, where no other date in the file shows the order.
        """
        return self._transport.call(types.ImportSummary, Operation("POST", f"/v1/waitlist/{segment(key)}/subscribers/import", "subscribers", query={"dry_run": dry_run, "mapping": mapping, "date_order": date_order}, upload=file))

    def export(
        self,
        key: str,
        *,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
    ) -> Download:
        """Export subscribers as a CSV file.

        Streams everyone who matches, in the order that they joined. Each position is as it stood when its row was read.

        Needs the scope `subscribers:read`.

        Args:
            search: Part of the email or name, in any letter case.
        """
        return self._transport.download(Operation("GET", f"/v1/waitlist/{segment(key)}/subscribers/export", "subscribers", query={"status": status, "search": search}))


class KeysResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def create(
        self,
        *,
        name: str,
        environment: NotGiven | Literal["production", "sandbox"] = NOT_GIVEN,
        scopes: NotGiven | builtins.list[Literal["leads:read", "leads:write", "subscribers:read", "subscribers:write", "account:read", "account:write"]] = NOT_GIVEN,
        expires_at: NotGiven | str | date | None = NOT_GIVEN,
    ) -> types.IssuedKey:
        """Make a key.

        A key can neither make nor manage a key with more than it has, or one that outlives it.

        Needs the scope `account:write`.

        Args:
            environment: Default: the calling key's, or `production` for the operator.
            scopes: Default: reading and writing leads and subscribers.
        """
        return self._transport.call(types.IssuedKey, Operation("POST", "/v1/keys", "account", body={"name": name, "environment": environment, "scopes": scopes, "expires_at": expires_at}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Key]:
        """List the workspace's keys.

        Revoked and expired keys are included. A sandbox key sees only sandbox keys.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Key, Operation("GET", "/v1/keys", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def rotate(
        self,
        id: str,
        *,
        grace_seconds: NotGiven | int = NOT_GIVEN,
    ) -> types.IssuedKey:
        """Replace a key with a new one.

        The new key has the old one's name, scopes, expiry and rate-limit counters.

        Needs the scope `account:write`.

        Args:
            grace_seconds: How long the old key keeps working. A key that rotates itself gets at least 60.
        """
        return self._transport.call(types.IssuedKey, Operation("POST", f"/v1/keys/{segment(id)}/rotate", "account", body={"grace_seconds": grace_seconds}))

    def revoke(
        self,
        id: str,
    ) -> types.Key:
        """Revoke a key.

        By the time of the reply, every process refuses it.

        Needs the scope `account:write`.
        """
        return self._transport.call(types.Key, Operation("DELETE", f"/v1/keys/{segment(id)}", "account"))


class PlansResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def list(
        self,
    ) -> types.Catalogue:
        """Show the plan catalogue.

        Needs the scope `account:read`.
        """
        return self._transport.call(types.Catalogue, Operation("GET", "/v1/plans", "account"))

    def change(
        self,
        *,
        plan: str,
    ) -> types.Plan:
        """Move the workspace to another plan.

        Both plans must be self-serve. The very next request has the new limits, and what was used stays used.

        Needs the scope `account:write`.

        Args:
            plan: The plan's name.
        """
        return self._transport.call(types.Plan, Operation("PUT", "/v1/plan", "account", body={"plan": plan}))


class AdminPlansResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def list(
        self,
    ) -> types.Catalogue:
        """Show the plan catalogue.

        Needs the operator's token.
        """
        return self._transport.call(types.Catalogue, Operation("GET", "/v1/admin/plans", "operator"))


class AdminWorkspacesResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def create(
        self,
        *,
        name: str,
        plan: NotGiven | str = NOT_GIVEN,
    ) -> types.CreatedWorkspace:
        """Make a workspace.

        It comes with its first key, which has every scope.

        Needs the operator's token.

        Args:
            plan: Default: the catalogue's `default_plan`.
        """
        return self._transport.call(types.CreatedWorkspace, Operation("POST", "/v1/admin/workspaces", "operator", body={"name": name, "plan": plan}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at", "name"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Workspace]:
        """List workspaces.

        Needs the operator's token.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`, `asc` for `name`.
        """
        return self._transport.page(types.Workspace, Operation("GET", "/v1/admin/workspaces", "operator", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def get(
        self,
        id: str,
    ) -> types.Workspace:
        """Get a workspace.

        Needs the operator's token.
        """
        return self._transport.call(types.Workspace, Operation("GET", f"/v1/admin/workspaces/{segment(id)}", "operator"))

    def update(
        self,
        id: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        plan: NotGiven | str = NOT_GIVEN,
        suspended: NotGiven | bool = NOT_GIVEN,
        overrides: NotGiven | Mapping[str, types.OverrideParam | None] | None = NOT_GIVEN,
    ) -> types.Workspace:
        """Change a workspace's name, plan, overrides or suspension.

        By the time of the reply, the change holds in every process.

        Needs the operator's token.

        Args:
            overrides: Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes.
        """
        return self._transport.call(types.Workspace, Operation("PATCH", f"/v1/admin/workspaces/{segment(id)}", "operator", body={"name": name, "plan": plan, "suspended": suspended, "overrides": overrides}))

    def put(
        self,
        id: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        plan: NotGiven | str = NOT_GIVEN,
        suspended: NotGiven | bool = NOT_GIVEN,
        overrides: NotGiven | Mapping[str, types.OverrideParam | None] | None = NOT_GIVEN,
    ) -> types.Workspace:
        """Change a workspace's name, plan, overrides or suspension.

        The same partial update as `PATCH`.

        Needs the operator's token.

        Args:
            overrides: Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes.
        """
        return self._transport.call(types.Workspace, Operation("PUT", f"/v1/admin/workspaces/{segment(id)}", "operator", body={"name": name, "plan": plan, "suspended": suspended, "overrides": overrides}))

    def delete(
        self,
        id: str,
    ) -> types.Workspace:
        """Delete a workspace.

        Its keys and all its data go with it, for good.

        Needs the operator's token.
        """
        return self._transport.call(types.Workspace, Operation("DELETE", f"/v1/admin/workspaces/{segment(id)}", "operator"))


class AdminKeysResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def create(
        self,
        id: str,
        *,
        name: str,
        environment: NotGiven | Literal["production", "sandbox"] = NOT_GIVEN,
        scopes: NotGiven | builtins.list[Literal["leads:read", "leads:write", "subscribers:read", "subscribers:write", "account:read", "account:write"]] = NOT_GIVEN,
        expires_at: NotGiven | str | date | None = NOT_GIVEN,
    ) -> types.IssuedKey:
        """Make a key for a workspace.

        The plan's `max_keys` does not bind the operator.

        Needs the operator's token.

        Args:
            environment: Default: the calling key's, or `production` for the operator.
            scopes: Default: reading and writing leads and subscribers.
        """
        return self._transport.call(types.IssuedKey, Operation("POST", f"/v1/admin/workspaces/{segment(id)}/keys", "operator", body={"name": name, "environment": environment, "scopes": scopes, "expires_at": expires_at}))

    def list(
        self,
        id: str,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Key]:
        """List a workspace's keys.

        Needs the operator's token.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Key, Operation("GET", f"/v1/admin/workspaces/{segment(id)}/keys", "operator", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def revoke(
        self,
        id: str,
        key_id: str,
    ) -> types.Key:
        """Revoke a workspace's key.

        Needs the operator's token.
        """
        return self._transport.call(types.Key, Operation("DELETE", f"/v1/admin/workspaces/{segment(id)}/keys/{segment(key_id)}", "operator"))


class AdminTokenResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def reset(
        self,
    ) -> types.OperatorToken:
        """Replace the operator's token.

        The old one stops working. A token set by `ROPELINE_ADMIN_TOKEN` can be changed only there.

        Needs the operator's token.
        """
        return self._transport.call(types.OperatorToken, Operation("POST", "/v1/admin/token", "operator"))


class AdminUsageResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def get(
        self,
        *,
        from_: NotGiven | str | date = NOT_GIVEN,
        to: NotGiven | str | date = NOT_GIVEN,
        interval: NotGiven | Literal["minute", "hour", "day"] = NOT_GIVEN,
        key_id: NotGiven | str = NOT_GIVEN,
        group_by: NotGiven | Literal["key", "endpoint", "status"] = NOT_GIVEN,
    ) -> types.Usage:
        """Show requests over time, across workspaces.

        Needs the operator's token.

        Args:
            from_: Rounded down to the interval. Default: 24 hours before `to`.
            to: Default: now.
            interval: Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range.
        """
        return self._transport.call(types.Usage, Operation("GET", "/v1/admin/usage", "operator", query={"from": from_, "to": to, "interval": interval, "key_id": key_id, "group_by": group_by}))


class AdminAlertsResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Alert]:
        """List alerts across workspaces.

        Needs the operator's token.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Alert, Operation("GET", "/v1/admin/alerts", "operator", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))


class AdminResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    @property
    def plans(self) -> AdminPlansResource:
        return AdminPlansResource(self._transport)

    @property
    def workspaces(self) -> AdminWorkspacesResource:
        return AdminWorkspacesResource(self._transport)

    @property
    def keys(self) -> AdminKeysResource:
        return AdminKeysResource(self._transport)

    @property
    def token(self) -> AdminTokenResource:
        return AdminTokenResource(self._transport)

    @property
    def usage(self) -> AdminUsageResource:
        return AdminUsageResource(self._transport)

    @property
    def alerts(self) -> AdminAlertsResource:
        return AdminAlertsResource(self._transport)


class UsageResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def get(
        self,
        *,
        from_: NotGiven | str | date = NOT_GIVEN,
        to: NotGiven | str | date = NOT_GIVEN,
        interval: NotGiven | Literal["minute", "hour", "day"] = NOT_GIVEN,
        key_id: NotGiven | str = NOT_GIVEN,
        group_by: NotGiven | Literal["key", "endpoint", "status"] = NOT_GIVEN,
    ) -> types.Usage:
        """Show requests over time.

        For the leads, subscribers and log-view categories, in the key's environment. Figures show within five seconds.

        Needs the scope `account:read`.

        Args:
            from_: Rounded down to the interval. Default: 24 hours before `to`.
            to: Default: now.
            interval: Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range.
        """
        return self._transport.call(types.Usage, Operation("GET", "/v1/usage", "account", query={"from": from_, "to": to, "interval": interval, "key_id": key_id, "group_by": group_by}))


class AlertsResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Alert]:
        """List the alerts of the last 90 days.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Alert, Operation("GET", "/v1/alerts", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))


class WebhooksResource:
    def __init__(self, transport: SyncTransport) -> None:
        self._transport = transport

    def create(
        self,
        *,
        url: str,
        events: NotGiven | builtins.list[types.EventType] = NOT_GIVEN,
        enabled: NotGiven | bool = NOT_GIVEN,
    ) -> types.CreatedWebhook:
        """Add a webhook.

        Deliveries follow Standard Webhooks. Each event also needs its resource's read scope.

        Needs the scope `account:write`.

        Args:
            events: Default: all.
        """
        return self._transport.call(types.CreatedWebhook, Operation("POST", "/v1/webhooks", "account", body={"url": url, "events": events, "enabled": enabled}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> Page[types.Webhook]:
        """List webhooks.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Webhook, Operation("GET", "/v1/webhooks", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    def get(
        self,
        id: str,
    ) -> types.Webhook:
        """Get a webhook.

        Needs the scope `account:read`.
        """
        return self._transport.call(types.Webhook, Operation("GET", f"/v1/webhooks/{segment(id)}", "account"))

    def update(
        self,
        id: str,
        *,
        url: NotGiven | str = NOT_GIVEN,
        events: NotGiven | builtins.list[types.EventType] = NOT_GIVEN,
        enabled: NotGiven | bool = NOT_GIVEN,
    ) -> types.Webhook:
        """Change a webhook, or turn it on or off.

        Turning it on again resumes the deliveries that were still queued.

        Needs the scope `account:write`.
        """
        return self._transport.call(types.Webhook, Operation("PATCH", f"/v1/webhooks/{segment(id)}", "account", body={"url": url, "events": events, "enabled": enabled}))

    def put(
        self,
        id: str,
        *,
        url: NotGiven | str = NOT_GIVEN,
        events: NotGiven | builtins.list[types.EventType] = NOT_GIVEN,
        enabled: NotGiven | bool = NOT_GIVEN,
    ) -> types.Webhook:
        """Change a webhook, or turn it on or off.

        The same partial update as `PATCH`.

        Needs the scope `account:write`.
        """
        return self._transport.call(types.Webhook, Operation("PUT", f"/v1/webhooks/{segment(id)}", "account", body={"url": url, "events": events, "enabled": enabled}))

    def delete(
        self,
        id: str,
    ) -> types.Webhook:
        """Delete a webhook and its deliveries.

        Needs the scope `account:write`.
        """
        return self._transport.call(types.Webhook, Operation("DELETE", f"/v1/webhooks/{segment(id)}", "account"))

    def deliveries(
        self,
        id: str,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
        status: NotGiven | Literal["pending", "succeeded", "failed"] = NOT_GIVEN,
    ) -> Page[types.Delivery]:
        """List a webhook's deliveries of the last 7 days.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Delivery, Operation("GET", f"/v1/webhooks/{segment(id)}/deliveries", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir, "status": status}))

    def resend(
        self,
        id: str,
        delivery_id: str,
    ) -> types.Delivery:
        """Send a delivery again, now.

        Needs the scope `account:write`.
        """
        return self._transport.call(types.Delivery, Operation("POST", f"/v1/webhooks/{segment(id)}/deliveries/{segment(delivery_id)}/resend", "account"))


class Resources:
    _transport: SyncTransport

    @property
    def status(self) -> StatusResource:
        return StatusResource(self._transport)

    @property
    def leads(self) -> LeadsResource:
        return LeadsResource(self._transport)

    @property
    def waitlists(self) -> WaitlistsResource:
        return WaitlistsResource(self._transport)

    @property
    def subscribers(self) -> SubscribersResource:
        return SubscribersResource(self._transport)

    @property
    def keys(self) -> KeysResource:
        return KeysResource(self._transport)

    @property
    def plans(self) -> PlansResource:
        return PlansResource(self._transport)

    @property
    def admin(self) -> AdminResource:
        return AdminResource(self._transport)

    @property
    def usage(self) -> UsageResource:
        return UsageResource(self._transport)

    @property
    def alerts(self) -> AlertsResource:
        return AlertsResource(self._transport)

    @property
    def webhooks(self) -> WebhooksResource:
        return WebhooksResource(self._transport)


class AsyncStatusResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def get(
        self,
    ) -> types.Status:
        """Show the key's plan and what is left of its limits.

        It is outside the plan's limits, so it answers a key that is out of quota or blocked.

        Needs any valid key.
        """
        return await self._transport.call(types.Status, Operation("GET", "/v1/status", "account"))


class AsyncLeadsResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
        created_at: NotGiven | str | date = NOT_GIVEN,
    ) -> types.Lead:
        """Create a lead.

        It needs one of `name`, `email` and `phone`.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
            created_at: For a lead that began elsewhere. Default: now.
        """
        return await self._transport.call(types.Lead, Operation("POST", "/v1/leads", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id, "created_at": created_at}))

    def list(
        self,
        *,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        source: NotGiven | str = NOT_GIVEN,
        tag: NotGiven | str = NOT_GIVEN,
        email: NotGiven | str = NOT_GIVEN,
        external_id: NotGiven | str = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
        updated_since: NotGiven | str | date = NOT_GIVEN,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at", "updated_at", "name"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Lead]:
        """List, filter and search leads.

        Needs the scope `leads:read`.

        Args:
            search: Part of the name, email or company, in any letter case.
            updated_since: Leads updated at or after this time. To keep a copy in step, use the changes feed.
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`, `desc` for `updated_at`, `asc` for `name`.
        """
        return self._transport.page(types.Lead, Operation("GET", "/v1/leads", "leads", query={"status": status, "source": source, "tag": tag, "email": email, "external_id": external_id, "search": search, "updated_since": updated_since, "limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def upsert(
        self,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
        created_at: NotGiven | str | date = NOT_GIVEN,
    ) -> types.Lead:
        """Create a lead, or update the one that matches.

        Matches on `external_id`, or else on `email` where that lead has no other external id.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
            created_at: For a lead that began elsewhere. Default: now.
        """
        return await self._transport.call(types.Lead, Operation("POST", "/v1/leads/upsert", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id, "created_at": created_at}))

    async def get(
        self,
        id: str,
    ) -> types.Lead:
        """Get a lead.

        Needs the scope `leads:read`.
        """
        return await self._transport.call(types.Lead, Operation("GET", f"/v1/leads/{segment(id)}", "leads"))

    async def update(
        self,
        id: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Lead:
        """Update a lead.

        An omitted field stays, `null` clears it, and `metadata` merges by key.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return await self._transport.call(types.Lead, Operation("PATCH", f"/v1/leads/{segment(id)}", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id}))

    async def put(
        self,
        id: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        email: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        company: NotGiven | str | None = NOT_GIVEN,
        source: NotGiven | str | None = NOT_GIVEN,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        tags: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
        external_id: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Lead:
        """Update a lead.

        The same partial update as `PATCH`.

        Needs the scope `leads:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return await self._transport.call(types.Lead, Operation("PUT", f"/v1/leads/{segment(id)}", "leads", body={"name": name, "email": email, "phone": phone, "company": company, "source": source, "status": status, "tags": tags, "metadata": metadata, "external_id": external_id}))

    async def delete(
        self,
        id: str,
    ) -> types.Lead:
        """Delete a lead.

        Its notes and activity go with it.

        Needs the scope `leads:write`.
        """
        return await self._transport.call(types.Lead, Operation("DELETE", f"/v1/leads/{segment(id)}", "leads"))

    def changes(
        self,
        *,
        cursor: NotGiven | str = NOT_GIVEN,
        limit: NotGiven | int = NOT_GIVEN,
    ) -> AsyncPaginator[types.LeadChange]:
        """Follow every lead that is written or deleted.

        Apply the items in order, and keep `next_cursor`, which is always there, for the next call. A cursor lasts 30 days.

        Needs the scope `leads:read`.

        Args:
            cursor: The last `next_cursor`. Without one, the feed starts with every lead there is.
        """
        return self._transport.page(types.LeadChange, Operation("GET", "/v1/leads/changes", "leads", query={"cursor": cursor, "limit": limit}))

    async def stats(
        self,
    ) -> types.LeadStats:
        """Count leads by status and by source.

        Needs the scope `leads:read`.
        """
        return await self._transport.call(types.LeadStats, Operation("GET", "/v1/leads/stats", "leads"))

    async def add_note(
        self,
        id: str,
        *,
        text: str,
    ) -> types.Activity:
        """Add a note to a lead.

        Needs the scope `leads:write`.
        """
        return await self._transport.call(types.Activity, Operation("POST", f"/v1/leads/{segment(id)}/notes", "leads", body={"text": text}))

    def activity(
        self,
        id: str,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Activity]:
        """List a lead's notes and status changes.

        Needs the scope `leads:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Activity, Operation("GET", f"/v1/leads/{segment(id)}/activity", "leads", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def batch(
        self,
        *,
        operations: builtins.list[types.LeadsBatchOperationsCreate | types.LeadsBatchOperationsUpdate | types.LeadsBatchOperationsDelete],
    ) -> types.LeadBatch:
        """Create, upsert, update and delete up to 1,000 leads.

        It counts as one request. Each operation follows the rules of its single call, and one that fails does so alone.

        Needs the scope `leads:write`.

        Args:
            operations: Applied in order, each seeing those before it.
        """
        return await self._transport.call(types.LeadBatch, Operation("POST", "/v1/batches/leads", "leads", body={"operations": operations}))

    async def import_(
        self,
        file: Upload,
        *,
        dry_run: NotGiven | bool = NOT_GIVEN,
        mapping: NotGiven | Mapping[str, str | None] = NOT_GIVEN,
        date_order: NotGiven | Literal["dmy", "mdy"] = NOT_GIVEN,
    ) -> types.ImportSummary:
        """Import leads from a CSV file.

        Rows are upserted. An empty cell never erases a value, and importing the same file again changes nothing. It counts as one request.

        Needs the scope `leads:write`.

        Args:
            dry_run: Reports what would happen, and writes nothing.
            mapping: JSON, from column to field. `metadata` keeps a column there, and `ignore` or `null` leaves it out.
            date_order: For dates like 01/02/2026, where no other date in the file shows the order.
        """
        return await self._transport.call(types.ImportSummary, Operation("POST", "/v1/leads/import", "leads", query={"dry_run": dry_run, "mapping": mapping, "date_order": date_order}, upload=file))

    async def export(
        self,
        *,
        status: NotGiven | types.LeadStatus = NOT_GIVEN,
        source: NotGiven | str = NOT_GIVEN,
        tag: NotGiven | str = NOT_GIVEN,
        email: NotGiven | str = NOT_GIVEN,
        external_id: NotGiven | str = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
        updated_since: NotGiven | str | date = NOT_GIVEN,
    ) -> AsyncDownload:
        """Export leads as a CSV file.

        Streams every lead that matches, oldest first. Notes and activity are not in it.

        Needs the scope `leads:read`.

        Args:
            search: Part of the name, email or company, in any letter case.
            updated_since: Leads updated at or after this time. To keep a copy in step, use the changes feed.
        """
        return await self._transport.download(Operation("GET", "/v1/leads/export", "leads", query={"status": status, "source": source, "tag": tag, "email": email, "external_id": external_id, "search": search, "updated_since": updated_since}))


class AsyncWaitlistsResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self,
        *,
        name: str,
        signup_points: NotGiven | int = NOT_GIVEN,
        referral_points: NotGiven | int = NOT_GIVEN,
        form_enabled: NotGiven | bool = NOT_GIVEN,
        allowed_origins: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        landing_url: NotGiven | str | None = NOT_GIVEN,
        redirect_url: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Waitlist:
        """Create a waitlist.

        Needs the scope `subscribers:write`.

        Args:
            signup_points: Default: 50.
            referral_points: Default: 30.
            form_enabled: Default: false.
        """
        return await self._transport.call(types.Waitlist, Operation("POST", "/v1/waitlists", "subscribers", body={"name": name, "signup_points": signup_points, "referral_points": referral_points, "form_enabled": form_enabled, "allowed_origins": allowed_origins, "landing_url": landing_url, "redirect_url": redirect_url}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Waitlist]:
        """List waitlists.

        Needs the scope `subscribers:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Waitlist, Operation("GET", "/v1/waitlists", "subscribers", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def get(
        self,
        key: str,
    ) -> types.Waitlist:
        """Get a waitlist.

        Needs the scope `subscribers:read`.
        """
        return await self._transport.call(types.Waitlist, Operation("GET", f"/v1/waitlists/{segment(key)}", "subscribers"))

    async def update(
        self,
        key: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        signup_points: NotGiven | int = NOT_GIVEN,
        referral_points: NotGiven | int = NOT_GIVEN,
        form_enabled: NotGiven | bool = NOT_GIVEN,
        allowed_origins: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        landing_url: NotGiven | str | None = NOT_GIVEN,
        redirect_url: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Waitlist:
        """Change a waitlist's settings.

        New point values hold from now on. Nobody loses or gains what they already have.

        Needs the scope `subscribers:write`.

        Args:
            signup_points: Default: 50.
            referral_points: Default: 30.
            form_enabled: Default: false.
        """
        return await self._transport.call(types.Waitlist, Operation("PATCH", f"/v1/waitlists/{segment(key)}", "subscribers", body={"name": name, "signup_points": signup_points, "referral_points": referral_points, "form_enabled": form_enabled, "allowed_origins": allowed_origins, "landing_url": landing_url, "redirect_url": redirect_url}))

    async def put(
        self,
        key: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        signup_points: NotGiven | int = NOT_GIVEN,
        referral_points: NotGiven | int = NOT_GIVEN,
        form_enabled: NotGiven | bool = NOT_GIVEN,
        allowed_origins: NotGiven | builtins.list[str] | None = NOT_GIVEN,
        landing_url: NotGiven | str | None = NOT_GIVEN,
        redirect_url: NotGiven | str | None = NOT_GIVEN,
    ) -> types.Waitlist:
        """Change a waitlist's settings.

        The same partial update as `PATCH`.

        Needs the scope `subscribers:write`.

        Args:
            signup_points: Default: 50.
            referral_points: Default: 30.
            form_enabled: Default: false.
        """
        return await self._transport.call(types.Waitlist, Operation("PUT", f"/v1/waitlists/{segment(key)}", "subscribers", body={"name": name, "signup_points": signup_points, "referral_points": referral_points, "form_enabled": form_enabled, "allowed_origins": allowed_origins, "landing_url": landing_url, "redirect_url": redirect_url}))

    async def delete(
        self,
        key: str,
    ) -> types.Waitlist:
        """Delete a waitlist.

        Its subscribers and figures go with it, for good.

        Needs the scope `subscribers:write`.
        """
        return await self._transport.call(types.Waitlist, Operation("DELETE", f"/v1/waitlists/{segment(key)}", "subscribers"))

    async def log_view(
        self,
        key: str,
        *,
        visitor_id: NotGiven | str | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.LoggedView:
        """Count a view of the landing page.

        Needs the scope `subscribers:write`.

        Args:
            visitor_id: Any stable id. Only a hash of it is kept. Without one, the view counts but no visitor does.
            metadata: `referring_domain` is read from it, and nothing else is kept.
        """
        return await self._transport.call(types.LoggedView, Operation("POST", f"/v1/waitlist/{segment(key)}/log-view", "log-view", body={"visitor_id": visitor_id, "metadata": metadata}))

    async def stats(
        self,
        key: str,
    ) -> types.WaitlistStats:
        """Show sign-ups, views and conversion.

        Needs the scope `subscribers:read`.
        """
        return await self._transport.call(types.WaitlistStats, Operation("GET", f"/v1/waitlist/{segment(key)}/stats", "subscribers"))


class AsyncSubscribersResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def sign_up(
        self,
        key: str,
        *,
        email: str,
        name: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.SignUp:
        """Sign someone up.

        A repeat is a 200 that changes nothing.

        Needs the scope `subscribers:write`.

        Args:
            metadata: Your own fields. `referred_by` (a code), `referring_domain` and `client_ip` are read from it.
        """
        return await self._transport.call(types.SignUp, Operation("POST", f"/v1/waitlist/{segment(key)}/sign-up", "subscribers", body={"email": email, "name": name, "phone": phone, "metadata": metadata}))

    async def invite(
        self,
        key: str,
        *,
        count: int,
    ) -> types.Invitation:
        """Invite the first so many who are waiting.

        Everyone else moves up. Ropeline sends no mail: send yours from the reply or from webhooks.

        Needs the scope `subscribers:write`.
        """
        return await self._transport.call(types.Invitation, Operation("POST", f"/v1/waitlist/{segment(key)}/invite", "subscribers", body={"count": count}))

    def list(
        self,
        key: str,
        *,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["date", "position", "points", "referral_count", "email"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Subscriber]:
        """List and search subscribers.

        Needs the scope `subscribers:read`.

        Args:
            search: Part of the email or name, in any letter case.
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `date`, `asc` for `position`, `desc` for `points`, `desc` for `referral_count`, `asc` for `email`.
        """
        return self._transport.page(types.Subscriber, Operation("GET", f"/v1/waitlist/{segment(key)}/subscribers", "subscribers", query={"status": status, "search": search, "limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def get(
        self,
        key: str,
        id_or_email: str,
    ) -> types.Subscriber:
        """Get a subscriber by id or email.

        Needs the scope `subscribers:read`.
        """
        return await self._transport.call(types.Subscriber, Operation("GET", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers"))

    async def update(
        self,
        key: str,
        id_or_email: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        points: NotGiven | int = NOT_GIVEN,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.Subscriber:
        """Update a subscriber.

        A change of `points` or `status` moves them in line at once.

        Needs the scope `subscribers:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return await self._transport.call(types.Subscriber, Operation("PATCH", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers", body={"name": name, "phone": phone, "points": points, "status": status, "metadata": metadata}))

    async def put(
        self,
        key: str,
        id_or_email: str,
        *,
        name: NotGiven | str | None = NOT_GIVEN,
        phone: NotGiven | str | None = NOT_GIVEN,
        points: NotGiven | int = NOT_GIVEN,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        metadata: NotGiven | Mapping[str, Any] | None = NOT_GIVEN,
    ) -> types.Subscriber:
        """Update a subscriber.

        The same partial update as `PATCH`.

        Needs the scope `subscribers:write`.

        Args:
            metadata: Your own fields: JSON of at most 16 KB, nested at most 10 deep.
        """
        return await self._transport.call(types.Subscriber, Operation("PUT", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers", body={"name": name, "phone": phone, "points": points, "status": status, "metadata": metadata}))

    async def delete(
        self,
        key: str,
        id_or_email: str,
    ) -> types.Subscriber:
        """Delete a subscriber.

        Those behind them move up. Whoever referred them keeps the credit.

        Needs the scope `subscribers:write`.
        """
        return await self._transport.call(types.Subscriber, Operation("DELETE", f"/v1/waitlist/{segment(key)}/subscribers/{segment(id_or_email)}", "subscribers"))

    async def batch(
        self,
        *,
        waitlist: str,
        operations: builtins.list[types.SubscribersBatchOperationsSignUp | types.SubscribersBatchOperationsUpdate | types.SubscribersBatchOperationsDelete],
    ) -> types.SubscriberBatch:
        """Sign up, update and delete up to 1,000 subscribers.

        It counts as one request. An operation that fails does so alone. Positions are as they stand after the whole batch.

        Needs the scope `subscribers:write`.

        Args:
            waitlist: The waitlist's key.
            operations: Applied in order, each seeing those before it.
        """
        return await self._transport.call(types.SubscriberBatch, Operation("POST", "/v1/batches/subscribers", "subscribers", body={"waitlist": waitlist, "operations": operations}))

    async def import_(
        self,
        key: str,
        file: Upload,
        *,
        dry_run: NotGiven | bool = NOT_GIVEN,
        mapping: NotGiven | Mapping[str, str | None] = NOT_GIVEN,
        date_order: NotGiven | Literal["dmy", "mdy"] = NOT_GIVEN,
    ) -> types.ImportSummary:
        """Import subscribers from a CSV file.

        Join dates and points are kept, and so the order. Nobody who unsubscribed is brought back. It counts as one request.

        Needs the scope `subscribers:write`.

        Args:
            dry_run: Reports what would happen, and writes nothing.
            mapping: JSON, from column to field. `metadata` keeps a column there, and `ignore` or `null` leaves it out.
            date_order: For dates like 01/02/2026, where no other date in the file shows the order.
        """
        return await self._transport.call(types.ImportSummary, Operation("POST", f"/v1/waitlist/{segment(key)}/subscribers/import", "subscribers", query={"dry_run": dry_run, "mapping": mapping, "date_order": date_order}, upload=file))

    async def export(
        self,
        key: str,
        *,
        status: NotGiven | types.SubscriberStatus = NOT_GIVEN,
        search: NotGiven | str = NOT_GIVEN,
    ) -> AsyncDownload:
        """Export subscribers as a CSV file.

        Streams everyone who matches, in the order that they joined. Each position is as it stood when its row was read.

        Needs the scope `subscribers:read`.

        Args:
            search: Part of the email or name, in any letter case.
        """
        return await self._transport.download(Operation("GET", f"/v1/waitlist/{segment(key)}/subscribers/export", "subscribers", query={"status": status, "search": search}))


class AsyncKeysResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self,
        *,
        name: str,
        environment: NotGiven | Literal["production", "sandbox"] = NOT_GIVEN,
        scopes: NotGiven | builtins.list[Literal["leads:read", "leads:write", "subscribers:read", "subscribers:write", "account:read", "account:write"]] = NOT_GIVEN,
        expires_at: NotGiven | str | date | None = NOT_GIVEN,
    ) -> types.IssuedKey:
        """Make a key.

        A key can neither make nor manage a key with more than it has, or one that outlives it.

        Needs the scope `account:write`.

        Args:
            environment: Default: the calling key's, or `production` for the operator.
            scopes: Default: reading and writing leads and subscribers.
        """
        return await self._transport.call(types.IssuedKey, Operation("POST", "/v1/keys", "account", body={"name": name, "environment": environment, "scopes": scopes, "expires_at": expires_at}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Key]:
        """List the workspace's keys.

        Revoked and expired keys are included. A sandbox key sees only sandbox keys.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Key, Operation("GET", "/v1/keys", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def rotate(
        self,
        id: str,
        *,
        grace_seconds: NotGiven | int = NOT_GIVEN,
    ) -> types.IssuedKey:
        """Replace a key with a new one.

        The new key has the old one's name, scopes, expiry and rate-limit counters.

        Needs the scope `account:write`.

        Args:
            grace_seconds: How long the old key keeps working. A key that rotates itself gets at least 60.
        """
        return await self._transport.call(types.IssuedKey, Operation("POST", f"/v1/keys/{segment(id)}/rotate", "account", body={"grace_seconds": grace_seconds}))

    async def revoke(
        self,
        id: str,
    ) -> types.Key:
        """Revoke a key.

        By the time of the reply, every process refuses it.

        Needs the scope `account:write`.
        """
        return await self._transport.call(types.Key, Operation("DELETE", f"/v1/keys/{segment(id)}", "account"))


class AsyncPlansResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def list(
        self,
    ) -> types.Catalogue:
        """Show the plan catalogue.

        Needs the scope `account:read`.
        """
        return await self._transport.call(types.Catalogue, Operation("GET", "/v1/plans", "account"))

    async def change(
        self,
        *,
        plan: str,
    ) -> types.Plan:
        """Move the workspace to another plan.

        Both plans must be self-serve. The very next request has the new limits, and what was used stays used.

        Needs the scope `account:write`.

        Args:
            plan: The plan's name.
        """
        return await self._transport.call(types.Plan, Operation("PUT", "/v1/plan", "account", body={"plan": plan}))


class AsyncAdminPlansResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def list(
        self,
    ) -> types.Catalogue:
        """Show the plan catalogue.

        Needs the operator's token.
        """
        return await self._transport.call(types.Catalogue, Operation("GET", "/v1/admin/plans", "operator"))


class AsyncAdminWorkspacesResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self,
        *,
        name: str,
        plan: NotGiven | str = NOT_GIVEN,
    ) -> types.CreatedWorkspace:
        """Make a workspace.

        It comes with its first key, which has every scope.

        Needs the operator's token.

        Args:
            plan: Default: the catalogue's `default_plan`.
        """
        return await self._transport.call(types.CreatedWorkspace, Operation("POST", "/v1/admin/workspaces", "operator", body={"name": name, "plan": plan}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at", "name"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Workspace]:
        """List workspaces.

        Needs the operator's token.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`, `asc` for `name`.
        """
        return self._transport.page(types.Workspace, Operation("GET", "/v1/admin/workspaces", "operator", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def get(
        self,
        id: str,
    ) -> types.Workspace:
        """Get a workspace.

        Needs the operator's token.
        """
        return await self._transport.call(types.Workspace, Operation("GET", f"/v1/admin/workspaces/{segment(id)}", "operator"))

    async def update(
        self,
        id: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        plan: NotGiven | str = NOT_GIVEN,
        suspended: NotGiven | bool = NOT_GIVEN,
        overrides: NotGiven | Mapping[str, types.OverrideParam | None] | None = NOT_GIVEN,
    ) -> types.Workspace:
        """Change a workspace's name, plan, overrides or suspension.

        By the time of the reply, the change holds in every process.

        Needs the operator's token.

        Args:
            overrides: Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes.
        """
        return await self._transport.call(types.Workspace, Operation("PATCH", f"/v1/admin/workspaces/{segment(id)}", "operator", body={"name": name, "plan": plan, "suspended": suspended, "overrides": overrides}))

    async def put(
        self,
        id: str,
        *,
        name: NotGiven | str = NOT_GIVEN,
        plan: NotGiven | str = NOT_GIVEN,
        suspended: NotGiven | bool = NOT_GIVEN,
        overrides: NotGiven | Mapping[str, types.OverrideParam | None] | None = NOT_GIVEN,
    ) -> types.Workspace:
        """Change a workspace's name, plan, overrides or suspension.

        The same partial update as `PATCH`.

        Needs the operator's token.

        Args:
            overrides: Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes.
        """
        return await self._transport.call(types.Workspace, Operation("PUT", f"/v1/admin/workspaces/{segment(id)}", "operator", body={"name": name, "plan": plan, "suspended": suspended, "overrides": overrides}))

    async def delete(
        self,
        id: str,
    ) -> types.Workspace:
        """Delete a workspace.

        Its keys and all its data go with it, for good.

        Needs the operator's token.
        """
        return await self._transport.call(types.Workspace, Operation("DELETE", f"/v1/admin/workspaces/{segment(id)}", "operator"))


class AsyncAdminKeysResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self,
        id: str,
        *,
        name: str,
        environment: NotGiven | Literal["production", "sandbox"] = NOT_GIVEN,
        scopes: NotGiven | builtins.list[Literal["leads:read", "leads:write", "subscribers:read", "subscribers:write", "account:read", "account:write"]] = NOT_GIVEN,
        expires_at: NotGiven | str | date | None = NOT_GIVEN,
    ) -> types.IssuedKey:
        """Make a key for a workspace.

        The plan's `max_keys` does not bind the operator.

        Needs the operator's token.

        Args:
            environment: Default: the calling key's, or `production` for the operator.
            scopes: Default: reading and writing leads and subscribers.
        """
        return await self._transport.call(types.IssuedKey, Operation("POST", f"/v1/admin/workspaces/{segment(id)}/keys", "operator", body={"name": name, "environment": environment, "scopes": scopes, "expires_at": expires_at}))

    def list(
        self,
        id: str,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Key]:
        """List a workspace's keys.

        Needs the operator's token.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Key, Operation("GET", f"/v1/admin/workspaces/{segment(id)}/keys", "operator", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def revoke(
        self,
        id: str,
        key_id: str,
    ) -> types.Key:
        """Revoke a workspace's key.

        Needs the operator's token.
        """
        return await self._transport.call(types.Key, Operation("DELETE", f"/v1/admin/workspaces/{segment(id)}/keys/{segment(key_id)}", "operator"))


class AsyncAdminTokenResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def reset(
        self,
    ) -> types.OperatorToken:
        """Replace the operator's token.

        The old one stops working. A token set by `ROPELINE_ADMIN_TOKEN` can be changed only there.

        Needs the operator's token.
        """
        return await self._transport.call(types.OperatorToken, Operation("POST", "/v1/admin/token", "operator"))


class AsyncAdminUsageResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def get(
        self,
        *,
        from_: NotGiven | str | date = NOT_GIVEN,
        to: NotGiven | str | date = NOT_GIVEN,
        interval: NotGiven | Literal["minute", "hour", "day"] = NOT_GIVEN,
        key_id: NotGiven | str = NOT_GIVEN,
        group_by: NotGiven | Literal["key", "endpoint", "status"] = NOT_GIVEN,
    ) -> types.Usage:
        """Show requests over time, across workspaces.

        Needs the operator's token.

        Args:
            from_: Rounded down to the interval. Default: 24 hours before `to`.
            to: Default: now.
            interval: Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range.
        """
        return await self._transport.call(types.Usage, Operation("GET", "/v1/admin/usage", "operator", query={"from": from_, "to": to, "interval": interval, "key_id": key_id, "group_by": group_by}))


class AsyncAdminAlertsResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Alert]:
        """List alerts across workspaces.

        Needs the operator's token.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Alert, Operation("GET", "/v1/admin/alerts", "operator", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))


class AsyncAdminResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    @property
    def plans(self) -> AsyncAdminPlansResource:
        return AsyncAdminPlansResource(self._transport)

    @property
    def workspaces(self) -> AsyncAdminWorkspacesResource:
        return AsyncAdminWorkspacesResource(self._transport)

    @property
    def keys(self) -> AsyncAdminKeysResource:
        return AsyncAdminKeysResource(self._transport)

    @property
    def token(self) -> AsyncAdminTokenResource:
        return AsyncAdminTokenResource(self._transport)

    @property
    def usage(self) -> AsyncAdminUsageResource:
        return AsyncAdminUsageResource(self._transport)

    @property
    def alerts(self) -> AsyncAdminAlertsResource:
        return AsyncAdminAlertsResource(self._transport)


class AsyncUsageResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def get(
        self,
        *,
        from_: NotGiven | str | date = NOT_GIVEN,
        to: NotGiven | str | date = NOT_GIVEN,
        interval: NotGiven | Literal["minute", "hour", "day"] = NOT_GIVEN,
        key_id: NotGiven | str = NOT_GIVEN,
        group_by: NotGiven | Literal["key", "endpoint", "status"] = NOT_GIVEN,
    ) -> types.Usage:
        """Show requests over time.

        For the leads, subscribers and log-view categories, in the key's environment. Figures show within five seconds.

        Needs the scope `account:read`.

        Args:
            from_: Rounded down to the interval. Default: 24 hours before `to`.
            to: Default: now.
            interval: Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range.
        """
        return await self._transport.call(types.Usage, Operation("GET", "/v1/usage", "account", query={"from": from_, "to": to, "interval": interval, "key_id": key_id, "group_by": group_by}))


class AsyncAlertsResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Alert]:
        """List the alerts of the last 90 days.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Alert, Operation("GET", "/v1/alerts", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))


class AsyncWebhooksResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self,
        *,
        url: str,
        events: NotGiven | builtins.list[types.EventType] = NOT_GIVEN,
        enabled: NotGiven | bool = NOT_GIVEN,
    ) -> types.CreatedWebhook:
        """Add a webhook.

        Deliveries follow Standard Webhooks. Each event also needs its resource's read scope.

        Needs the scope `account:write`.

        Args:
            events: Default: all.
        """
        return await self._transport.call(types.CreatedWebhook, Operation("POST", "/v1/webhooks", "account", body={"url": url, "events": events, "enabled": enabled}))

    def list(
        self,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Webhook]:
        """List webhooks.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Webhook, Operation("GET", "/v1/webhooks", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir}))

    async def get(
        self,
        id: str,
    ) -> types.Webhook:
        """Get a webhook.

        Needs the scope `account:read`.
        """
        return await self._transport.call(types.Webhook, Operation("GET", f"/v1/webhooks/{segment(id)}", "account"))

    async def update(
        self,
        id: str,
        *,
        url: NotGiven | str = NOT_GIVEN,
        events: NotGiven | builtins.list[types.EventType] = NOT_GIVEN,
        enabled: NotGiven | bool = NOT_GIVEN,
    ) -> types.Webhook:
        """Change a webhook, or turn it on or off.

        Turning it on again resumes the deliveries that were still queued.

        Needs the scope `account:write`.
        """
        return await self._transport.call(types.Webhook, Operation("PATCH", f"/v1/webhooks/{segment(id)}", "account", body={"url": url, "events": events, "enabled": enabled}))

    async def put(
        self,
        id: str,
        *,
        url: NotGiven | str = NOT_GIVEN,
        events: NotGiven | builtins.list[types.EventType] = NOT_GIVEN,
        enabled: NotGiven | bool = NOT_GIVEN,
    ) -> types.Webhook:
        """Change a webhook, or turn it on or off.

        The same partial update as `PATCH`.

        Needs the scope `account:write`.
        """
        return await self._transport.call(types.Webhook, Operation("PUT", f"/v1/webhooks/{segment(id)}", "account", body={"url": url, "events": events, "enabled": enabled}))

    async def delete(
        self,
        id: str,
    ) -> types.Webhook:
        """Delete a webhook and its deliveries.

        Needs the scope `account:write`.
        """
        return await self._transport.call(types.Webhook, Operation("DELETE", f"/v1/webhooks/{segment(id)}", "account"))

    def deliveries(
        self,
        id: str,
        *,
        limit: NotGiven | int = NOT_GIVEN,
        cursor: NotGiven | str = NOT_GIVEN,
        page: NotGiven | int = NOT_GIVEN,
        sort_by: NotGiven | Literal["created_at"] = NOT_GIVEN,
        sort_dir: NotGiven | Literal["asc", "desc"] = NOT_GIVEN,
        status: NotGiven | Literal["pending", "succeeded", "failed"] = NOT_GIVEN,
    ) -> AsyncPaginator[types.Delivery]:
        """List a webhook's deliveries of the last 7 days.

        Needs the scope `account:read`.

        Args:
            cursor: The last page's `next_cursor`.
            page: A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.
            sort_dir: Default: `desc` for `created_at`.
        """
        return self._transport.page(types.Delivery, Operation("GET", f"/v1/webhooks/{segment(id)}/deliveries", "account", query={"limit": limit, "cursor": cursor, "page": page, "sort_by": sort_by, "sort_dir": sort_dir, "status": status}))

    async def resend(
        self,
        id: str,
        delivery_id: str,
    ) -> types.Delivery:
        """Send a delivery again, now.

        Needs the scope `account:write`.
        """
        return await self._transport.call(types.Delivery, Operation("POST", f"/v1/webhooks/{segment(id)}/deliveries/{segment(delivery_id)}/resend", "account"))


class AsyncResources:
    _transport: AsyncTransport

    @property
    def status(self) -> AsyncStatusResource:
        return AsyncStatusResource(self._transport)

    @property
    def leads(self) -> AsyncLeadsResource:
        return AsyncLeadsResource(self._transport)

    @property
    def waitlists(self) -> AsyncWaitlistsResource:
        return AsyncWaitlistsResource(self._transport)

    @property
    def subscribers(self) -> AsyncSubscribersResource:
        return AsyncSubscribersResource(self._transport)

    @property
    def keys(self) -> AsyncKeysResource:
        return AsyncKeysResource(self._transport)

    @property
    def plans(self) -> AsyncPlansResource:
        return AsyncPlansResource(self._transport)

    @property
    def admin(self) -> AsyncAdminResource:
        return AsyncAdminResource(self._transport)

    @property
    def usage(self) -> AsyncUsageResource:
        return AsyncUsageResource(self._transport)

    @property
    def alerts(self) -> AsyncAlertsResource:
        return AsyncAlertsResource(self._transport)

    @property
    def webhooks(self) -> AsyncWebhooksResource:
        return AsyncWebhooksResource(self._transport)
