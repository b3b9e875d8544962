"""The Python client for Ropeline."""

from ._batches import async_send_in_batches, send_in_batches
from ._client import AsyncRopeline, Ropeline
from ._downloads import AsyncDownload, Download
from ._errors import (
    APIConnectionError,
    APIConnectionTimeoutError,
    APIError,
    APIUserAbortError,
    AuthenticationError,
    BadRequestError,
    ConflictError,
    InternalServerError,
    NotFoundError,
    PermissionDeniedError,
    RateLimitError,
    RopelineError,
    UnprocessableEntityError,
    WebhookVerificationError,
)
from ._models import NOT_GIVEN, ResponseInfo
from ._operation import ImportProgress
from ._pacer import Wait
from ._pages import AsyncPage, Page
from ._rate_limits import RateLimitState
from ._webhooks import sign_webhook, verify_webhook
from .generated import errors, types
from .generated.types import WebhookEvent

__all__ = [
    "NOT_GIVEN",
    "APIConnectionError",
    "APIConnectionTimeoutError",
    "APIError",
    "APIUserAbortError",
    "AsyncDownload",
    "AsyncPage",
    "AsyncRopeline",
    "AuthenticationError",
    "BadRequestError",
    "ConflictError",
    "Download",
    "ImportProgress",
    "InternalServerError",
    "NotFoundError",
    "Page",
    "PermissionDeniedError",
    "RateLimitError",
    "RateLimitState",
    "ResponseInfo",
    "Ropeline",
    "RopelineError",
    "UnprocessableEntityError",
    "Wait",
    "WebhookEvent",
    "WebhookVerificationError",
    "async_send_in_batches",
    "errors",
    "send_in_batches",
    "sign_webhook",
    "types",
    "verify_webhook",
]
