from __future__ import annotations

import json
import time
from datetime import datetime, timedelta, timezone
from email.utils import parsedate_to_datetime
from typing import Any, ClassVar

import httpx


class RopelineError(Exception):
    """The base of every error that this package raises."""


class APIConnectionError(RopelineError):
    """The request got no complete answer."""


class APIConnectionTimeoutError(APIConnectionError):
    pass


class APIUserAbortError(RopelineError):
    """The call's `abort` event was set."""


class WebhookVerificationError(RopelineError):
    pass


class APIError(RopelineError):
    """The server answered with an error. `code` is None where the answer was not Ropeline's own, as from a proxy."""

    _details_kind: ClassVar[type[dict[str, Any]]] = dict

    def __init_subclass__(cls, code: str | None = None) -> None:
        if code:
            _ERRORS_BY_CODE[code] = cls

    def __init__(self, response: httpx.Response, body: dict[str, Any], status_code: int | None = None) -> None:
        self.message: str = body.get("message") or f"The server answered with status {response.status_code}."
        super().__init__(self.message)
        self.response = response
        self.status_code = status_code or response.status_code
        self.code: str | None = body.get("code")
        details = body.get("details")
        # A proxy's error may have any JSON here.
        self.details: dict[str, Any] = self._details_kind(details if isinstance(details, dict) else {})
        self.suggestion: str | None = body.get("suggestion")
        self.request_id: str | None = response.headers.get("x-request-id") or body.get("request_id")
        self.retry_after = _seconds_to_wait(response.headers.get("retry-after"))
        # When that wait is over, for a job that would rather stop and come back.
        self.retry_at = None if self.retry_after is None else time_after(self.retry_after)
        self._body = body

    def __reduce__(self) -> tuple[type[APIError], tuple[httpx.Response, dict[str, Any], int], dict[str, Any]]:
        """Process pools and task queues pickle errors. The request stays behind, since it holds the key."""
        response = httpx.Response(self.response.status_code, headers=self.response.headers)
        return type(self), (response, self._body, self.status_code), {"retry_at": self.retry_at}


# Filled by the classes of `ropeline.errors`.
_ERRORS_BY_CODE: dict[str, type[APIError]] = {}


class BadRequestError(APIError):
    pass


class AuthenticationError(APIError):
    pass


class PermissionDeniedError(APIError):
    pass


class NotFoundError(APIError):
    pass


class ConflictError(APIError):
    pass


class UnprocessableEntityError(APIError):
    pass


class RateLimitError(APIError):
    pass


class InternalServerError(APIError):
    pass


_ERRORS_BY_STATUS: dict[int, type[APIError]] = {
    400: BadRequestError,
    401: AuthenticationError,
    403: PermissionDeniedError,
    404: NotFoundError,
    409: ConflictError,
    422: UnprocessableEntityError,
    429: RateLimitError,
}


def error_for(response: httpx.Response, content: bytes, status_code: int | None = None) -> APIError:
    status = status_code or response.status_code
    kind = _ERRORS_BY_STATUS.get(status, InternalServerError if status >= 500 else APIError)
    try:
        body = json.loads(content)
    except ValueError:
        body = None
    if not isinstance(body, dict):
        return kind(response, {}, status)
    # An app may send a code with another status than its own, and the status must still tell the class.
    of_code = _ERRORS_BY_CODE.get(str(body.get("code")), kind)
    return (of_code if kind in of_code.__bases__ else kind)(response, body, status)


def time_after(seconds: float) -> datetime:
    # A date ends with the year 9999, and a header need not.
    return datetime.now(timezone.utc) + timedelta(seconds=min(seconds, 1e10))


def connection_error(cause: Exception) -> APIConnectionError:
    error = (
        APIConnectionTimeoutError("The server did not answer in time.")
        if isinstance(cause, httpx.TimeoutException)
        else APIConnectionError("The connection to the server failed.")
    )
    error.__cause__ = cause
    return error


def _seconds_to_wait(header: str | None) -> float | None:
    """`Retry-After` is seconds, or a date."""
    if not header:
        return None
    try:
        is_seconds = header.replace(".", "", 1).isdigit()
        return float(header) if is_seconds else max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    except ValueError:
        return None
