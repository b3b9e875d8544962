# Generated from the OpenAPI document by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, TypeAlias, TypedDict

from .._models import Model


class Status(Model):
    status: Literal["ok", "degraded"]
    """`degraded` while Redis is away and limits are not shared between processes."""
    version: str
    workspace: dict[str, Any]
    plan: str
    environment: Literal["production", "sandbox"]
    rate_limits: list[RateLimitStatus]

    _nested = {"rate_limits": "RateLimitStatus"}  # noqa: RUF012


class RateLimitStatus(Model):
    policy: str
    scope: Literal["key", "workspace"]
    mode: Literal["enforce", "monitor"]
    limit: int
    used: int
    remaining: int
    reset_time: int
    """The Unix second at which the next slot frees."""
    window_size: int
    """In seconds."""


LeadStatus: TypeAlias = Literal["new", "contacted", "qualified", "follow_up", "converted", "lost"]


class Lead(Model):
    id: str
    name: str | None
    email: str | None
    """Unique, and kept in lower case."""
    phone: str | None
    company: str | None
    source: str | None
    status: LeadStatus
    tags: list[str]
    metadata: dict[str, Any]
    """Your own fields: JSON of at most 16 KB, nested at most 10 deep."""
    external_id: str | None
    """Unique. The lead's id in another system."""
    created_at: str
    updated_at: str

    _nested = {"status": "LeadStatus"}  # noqa: RUF012


class Pagination(Model):
    limit: int
    has_more: bool
    next_cursor: str | None
    """Send it as `cursor`, with the same filters and sort, for the next page."""
    page: int | None
    """This and the next two are there when the request has `page`."""
    pages: int | None
    total: int | None


class LeadChange(Model):
    id: str
    """The lead's id."""
    deleted: bool
    lead: Lead | None
    """The lead as it is now, unless it was deleted."""

    _nested = {"lead": "Lead"}  # noqa: RUF012


class LeadStats(Model):
    total: int
    by_status: dict[str, int]
    """Every status, with 0 where no lead has it."""
    by_source: dict[str, int]
    """The 1,000 largest sources."""
    without_source: int


class Activity(Model):
    id: str
    lead_id: str
    type: Literal["note", "status_change"]
    text: str | None
    """Of a note."""
    from_status: Literal["new", "contacted", "qualified", "follow_up", "converted", "lost"] | None
    to_status: Literal["new", "contacted", "qualified", "follow_up", "converted", "lost"] | None
    created_at: str


class LeadBatch(Model):
    results: list[LeadBatchResult]
    """One for each operation, in order."""

    _nested = {"results": "LeadBatchResult"}  # noqa: RUF012


class LeadBatchResult(Model):
    status: int
    """What a single call would have answered."""
    data: Lead | None
    error: OperationError | None

    _nested = {"data": "Lead", "error": "OperationError"}  # noqa: RUF012


class OperationError(Model):
    code: Literal["VALIDATION_FAILED", "MISSING_API_KEY", "INVALID_API_KEY", "INSUFFICIENT_SCOPE", "PLAN_REQUIRED", "WORKSPACE_SUSPENDED", "NOT_FOUND", "REQUEST_TIMEOUT", "DUPLICATE_LEAD", "IDEMPOTENCY_IN_PROGRESS", "IMPORT_IN_PROGRESS", "PAYLOAD_TOO_LARGE", "UNSUPPORTED_MEDIA_TYPE", "IDEMPOTENCY_MISMATCH", "RATE_LIMIT_EXCEEDED", "TEMPORARILY_BLOCKED", "INTERNAL_ERROR", "SERVICE_UNAVAILABLE"]
    message: str
    """What went wrong with this request."""
    details: dict[str, Any]
    """Facts for programs. Which ones depends on the code."""


class ImportSummary(Model):
    dry_run: bool
    rows: int
    """The sum of `created`, `updated`, `unchanged` and `failed`."""
    created: int
    updated: int
    unchanged: int
    failed: int
    errors: list[ImportNote]
    """The rows that failed, up to 1,000 of them."""
    warnings: list[ImportNote]
    """Values that were kept in `metadata` because they could not be used: the first of each column."""
    columns: list[ImportColumn]
    """How each column was read."""
    encoding: str
    separator: str

    _nested = {"errors": "ImportNote", "warnings": "ImportNote", "columns": "ImportColumn"}  # noqa: RUF012


class ImportNote(Model):
    line: int
    message: str


class ImportColumn(Model):
    column: str
    field: str
    """A field, `metadata.KEY` or `ignore`."""


class Waitlist(Model):
    key: str
    """Names the waitlist in paths. It is public: landing pages show it."""
    name: str
    signup_points: int
    """What everyone starts with."""
    referral_points: int
    """What a referrer earns for each friend."""
    form_enabled: bool
    """Opens the routes under `/s/{key}`, which need no API key."""
    allowed_origins: list[str]
    """Other sites that may post the form."""
    landing_url: str | None
    """Where referral links lead. Default: the hosted form."""
    redirect_url: str | None
    """Where the form sends people afterwards. Default: their status page."""
    created_at: str
    updated_at: str


class SignUp(Model):
    id: str
    email: str
    """Kept in lower case."""
    name: str | None
    phone: str | None
    status: SubscriberStatus
    position: int | None
    """From 1, among those waiting: more points first, then who joined first."""
    points: int
    referral_code: str
    referral_url: str
    """The link for this subscriber to share."""
    status_url: str
    """This subscriber's own page, with a button to unsubscribe. Give it to nobody else."""
    referred_by: str | None
    """The referrer's code."""
    referral_count: int
    """Referrals that were credited to this subscriber."""
    referral_withheld: Literal["unknown_code", "self_referral", "same_address", "disposable_email", "already_signed_up"] | None
    """Why this sign-up earned its referrer nothing."""
    referring_domain: str | None
    metadata: dict[str, Any]
    """Your own fields: JSON of at most 16 KB, nested at most 10 deep."""
    joined_at: str
    updated_at: str
    is_new_sign_up: bool

    _nested = {"status": "SubscriberStatus"}  # noqa: RUF012


SubscriberStatus: TypeAlias = Literal["waiting", "invited", "unsubscribed"]


class Invitation(Model):
    invited: int
    """Fewer than asked, where fewer were waiting."""
    subscribers: list[Subscriber]

    _nested = {"subscribers": "Subscriber"}  # noqa: RUF012


class Subscriber(Model):
    id: str
    email: str
    """Kept in lower case."""
    name: str | None
    phone: str | None
    status: SubscriberStatus
    position: int | None
    """From 1, among those waiting: more points first, then who joined first."""
    points: int
    referral_code: str
    referral_url: str
    """The link for this subscriber to share."""
    status_url: str
    """This subscriber's own page, with a button to unsubscribe. Give it to nobody else."""
    referred_by: str | None
    """The referrer's code."""
    referral_count: int
    """Referrals that were credited to this subscriber."""
    referral_withheld: Literal["unknown_code", "self_referral", "same_address", "disposable_email", "already_signed_up"] | None
    """Why this sign-up earned its referrer nothing."""
    referring_domain: str | None
    metadata: dict[str, Any]
    """Your own fields: JSON of at most 16 KB, nested at most 10 deep."""
    joined_at: str
    updated_at: str

    _nested = {"status": "SubscriberStatus"}  # noqa: RUF012


class SubscriberBatch(Model):
    results: list[SubscriberBatchResult]
    """One for each operation, in order."""

    _nested = {"results": "SubscriberBatchResult"}  # noqa: RUF012


class SubscriberBatchResult(Model):
    status: int
    """What a single call would have answered."""
    data: SignUp | None
    error: OperationError | None

    _nested = {"data": "SignUp", "error": "OperationError"}  # noqa: RUF012


class LoggedView(Model):
    logged: Literal[True]


class WaitlistStats(Model):
    subscribers: int
    views: int
    unique_visitors: int
    conversion_rate: float
    """Subscribers for each unique visitor or, where no view named its visitor, for each view. 0 without views."""
    waiting: int
    by_day: list[DayStats]
    """Each UTC day with a view or a sign-up, oldest first."""
    by_referring_domain: list[DomainStats]
    """The 100 with the most subscribers, then views. A visitor counts under the domain that first sent them."""

    _nested = {"by_day": "DayStats", "by_referring_domain": "DomainStats"}  # noqa: RUF012


class DayStats(Model):
    date: str
    subscribers: int
    views: int
    unique_visitors: int
    conversion_rate: float
    """Subscribers for each unique visitor or, where no view named its visitor, for each view. 0 without views."""


class DomainStats(Model):
    referring_domain: str | None
    subscribers: int
    views: int
    unique_visitors: int
    conversion_rate: float
    """Subscribers for each unique visitor or, where no view named its visitor, for each view. 0 without views."""


class IssuedKey(Model):
    id: str
    name: str
    hint: str
    """The secret's prefix and last characters, to tell keys apart."""
    environment: Literal["production", "sandbox"]
    scopes: list[Literal["leads:read", "leads:write", "subscribers:read", "subscribers:write", "account:read", "account:write"]]
    replaced_by: str | None
    """The id of the key that this one was rotated to."""
    expires_at: str | None
    revoked_at: str | None
    last_used_at: str | None
    """True to within a few seconds."""
    created_at: str
    secret: str
    """Shown only this once: the server keeps just its hash."""


class Key(Model):
    id: str
    name: str
    hint: str
    """The secret's prefix and last characters, to tell keys apart."""
    environment: Literal["production", "sandbox"]
    scopes: list[Literal["leads:read", "leads:write", "subscribers:read", "subscribers:write", "account:read", "account:write"]]
    replaced_by: str | None
    """The id of the key that this one was rotated to."""
    expires_at: str | None
    revoked_at: str | None
    last_used_at: str | None
    """True to within a few seconds."""
    created_at: str


class Catalogue(Model):
    default_plan: str
    plans: list[Plan]

    _nested = {"plans": "Plan"}  # noqa: RUF012


class Plan(Model):
    name: str
    self_serve: bool
    """Whether a workspace may move itself to and from this plan."""
    max_keys: int | None
    block: dict[str, Any] | None
    """A key is blocked `for` seconds `after` so many refusals `within` so many seconds."""
    policies: dict[str, dict[str, Any]]


class Policy(Model):
    scope: Literal["key", "workspace"]
    limit: int
    sandbox_limit: int | None
    """The limit for sandbox keys, where it differs."""
    window: int
    """In seconds."""
    algorithm: Literal["sliding", "fixed"]
    mode: Literal["enforce", "monitor"]
    categories: list[Literal["leads", "subscribers", "log-view"]]


class CreatedWorkspace(Model):
    id: str
    name: str
    plan: str
    suspended: bool
    overrides: dict[str, dict[str, Any]]
    """Departures from the plan's policies, by policy name."""
    created_at: str
    updated_at: str
    key: IssuedKey

    _nested = {"key": "IssuedKey"}  # noqa: RUF012


class Override(Model):
    limit: int | None
    sandbox_limit: int | None
    mode: Literal["enforce", "monitor"] | None


class Workspace(Model):
    id: str
    name: str
    plan: str
    suspended: bool
    overrides: dict[str, dict[str, Any]]
    """Departures from the plan's policies, by policy name."""
    created_at: str
    updated_at: str


class OperatorToken(Model):
    token: str
    """Shown only this once."""


class Usage(Model):
    to: str
    interval: Literal["minute", "hour", "day"]
    totals: UsageCounts
    series: list[UsagePoint]
    """One for each interval, and group, that had requests."""
    groups: list[UsageGroup]
    """With `group_by`, each group's totals, busiest first."""

    _nested = {"totals": "UsageCounts", "series": "UsagePoint", "groups": "UsageGroup"}  # noqa: RUF012


class UsageCounts(Model):
    allowed: int
    """Within every limit."""
    refused: int
    """Turned away by a limit, a block or the plan."""
    over_limit: int
    """Let through by a `monitor` policy that would have refused them. Not in `allowed`."""


class UsagePoint(Model):
    time: str
    key_id: str | None
    endpoint: str | None
    status: int | None
    allowed: int
    """Within every limit."""
    refused: int
    """Turned away by a limit, a block or the plan."""
    over_limit: int
    """Let through by a `monitor` policy that would have refused them. Not in `allowed`."""


class UsageGroup(Model):
    key_id: str | None
    endpoint: str | None
    status: int | None
    allowed: int
    """Within every limit."""
    refused: int
    """Turned away by a limit, a block or the plan."""
    over_limit: int
    """Let through by a `monitor` policy that would have refused them. Not in `allowed`."""


class Alert(Model):
    id: str
    type: Literal["usage.approaching_limit", "usage.limit_exceeded", "usage.unusual"]
    workspace_id: str
    environment: Literal["production", "sandbox"]
    key_id: str
    policy: str | None
    """Null for unusual traffic."""
    message: str
    created_at: str


EventType: TypeAlias = Literal["lead.created", "lead.updated", "lead.deleted", "subscriber.created", "subscriber.updated", "subscriber.deleted", "subscriber.referred", "subscriber.invited", "import.completed", "plan.changed", "usage.approaching_limit", "usage.limit_exceeded", "usage.unusual"]


class CreatedWebhook(Model):
    id: str
    url: str
    events: list[EventType]
    enabled: bool
    """While it is off, new events are not queued for it."""
    disabled_reason: str | None
    """Why Ropeline turned it off."""
    failing_since: str | None
    """Since when no delivery has succeeded. After a day it is turned off."""
    created_at: str
    updated_at: str
    secret: str
    """Verifies the signatures. Shown only this once."""

    _nested = {"events": "EventType"}  # noqa: RUF012


class Webhook(Model):
    id: str
    url: str
    events: list[EventType]
    enabled: bool
    """While it is off, new events are not queued for it."""
    disabled_reason: str | None
    """Why Ropeline turned it off."""
    failing_since: str | None
    """Since when no delivery has succeeded. After a day it is turned off."""
    created_at: str
    updated_at: str

    _nested = {"events": "EventType"}  # noqa: RUF012


class Delivery(Model):
    id: str
    event_id: str
    event_type: EventType
    status: Literal["pending", "succeeded", "failed"]
    attempts: int
    response_status: int | None
    """Of the last attempt."""
    error: str | None
    payload: str | None
    """The body as it was sent. Null once the person that it was about has been deleted."""
    last_attempt_at: str | None
    next_attempt_at: str | None
    created_at: str

    _nested = {"event_type": "EventType"}  # noqa: RUF012


class ErrorBody(Model):
    success: bool
    error: str
    """A short title, the same for every error of this code."""
    message: str
    """What went wrong with this request."""
    code: Literal["VALIDATION_FAILED", "MISSING_API_KEY", "INVALID_API_KEY", "INSUFFICIENT_SCOPE", "PLAN_REQUIRED", "WORKSPACE_SUSPENDED", "NOT_FOUND", "REQUEST_TIMEOUT", "DUPLICATE_LEAD", "IDEMPOTENCY_IN_PROGRESS", "IMPORT_IN_PROGRESS", "PAYLOAD_TOO_LARGE", "UNSUPPORTED_MEDIA_TYPE", "IDEMPOTENCY_MISMATCH", "RATE_LIMIT_EXCEEDED", "TEMPORARILY_BLOCKED", "INTERNAL_ERROR", "SERVICE_UNAVAILABLE"]
    type: Literal["invalid_request_error", "authentication_error", "permission_error", "not_found_error", "conflict_error", "idempotency_error", "rate_limit_error", "api_error"]
    status_code: int
    details: dict[str, Any]
    """Facts for programs. Which ones depends on the code."""
    request_id: str
    suggestion: str


class LeadsBatchOperationsCreateData(TypedDict, total=False):
    name: str | None
    email: str | None
    phone: str | None
    company: str | None
    source: str | None
    status: LeadStatus
    tags: list[str] | None
    metadata: Mapping[str, Any] | None
    external_id: str | None
    created_at: str | date


class _LeadsBatchOperationsCreate(TypedDict):
    op: Literal["create", "upsert"]
    data: LeadsBatchOperationsCreateData


class LeadsBatchOperationsCreate(_LeadsBatchOperationsCreate, total=False):
    external_id: str | None


class LeadsBatchOperationsUpdateData(TypedDict, total=False):
    name: str | None
    email: str | None
    phone: str | None
    company: str | None
    source: str | None
    status: LeadStatus
    tags: list[str] | None
    metadata: Mapping[str, Any] | None
    external_id: str | None


class _LeadsBatchOperationsUpdate(TypedDict):
    op: Literal["update"]
    data: LeadsBatchOperationsUpdateData


class LeadsBatchOperationsUpdate(_LeadsBatchOperationsUpdate, total=False):
    id: str
    external_id: str | None


class _LeadsBatchOperationsDelete(TypedDict):
    op: Literal["delete"]


class LeadsBatchOperationsDelete(_LeadsBatchOperationsDelete, total=False):
    id: str
    external_id: str | None


class _SubscribersBatchOperationsSignUpData(TypedDict):
    email: str


class SubscribersBatchOperationsSignUpData(_SubscribersBatchOperationsSignUpData, total=False):
    name: str | None
    phone: str | None
    metadata: Mapping[str, Any] | None


class _SubscribersBatchOperationsSignUp(TypedDict):
    op: Literal["sign_up"]
    data: SubscribersBatchOperationsSignUpData


class SubscribersBatchOperationsSignUp(_SubscribersBatchOperationsSignUp, total=False):
    pass


class SubscribersBatchOperationsUpdateData(TypedDict, total=False):
    name: str | None
    phone: str | None
    points: int
    status: SubscriberStatus
    metadata: Mapping[str, Any] | None


class _SubscribersBatchOperationsUpdate(TypedDict):
    op: Literal["update"]
    data: SubscribersBatchOperationsUpdateData


class SubscribersBatchOperationsUpdate(_SubscribersBatchOperationsUpdate, total=False):
    id: str
    email: str


class _SubscribersBatchOperationsDelete(TypedDict):
    op: Literal["delete"]


class SubscribersBatchOperationsDelete(_SubscribersBatchOperationsDelete, total=False):
    id: str
    email: str


class OverrideParam(TypedDict, total=False):
    limit: int
    sandbox_limit: int
    mode: Literal["enforce", "monitor"]
