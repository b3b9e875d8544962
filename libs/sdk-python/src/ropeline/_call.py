from __future__ import annotations

import json
import logging
import math
import random
import uuid
from collections.abc import Callable
from typing import Any

import httpx

from ._errors import APIConnectionError, APIError, RateLimitError, RopelineError, connection_error, error_for
from ._models import NOT_GIVEN, ResponseInfo
from ._operation import ImportProgress, Operation, Source, query_string, to_json
from ._pacer import Answer, Turn
from ._rate_limits import parse_rate_limits
from ._session import Options, Session, logger
from ._waits import check_abort

_FIRST_BACK_OFF = 0.5
_LONGEST_BACK_OFF = 8.0
_JITTER = 0.25
_LONG_WAIT = 60.0
_SECRET_HEADERS = {"authorization", "x-api-key", "cookie"}


class Call:
    """Every rule of one call, across its attempts. The two transports add only the waiting and the I/O."""

    def __init__(self, session: Session, options: Options, operation: Operation, downloads: bool) -> None:
        self.method = operation.method
        self.url = session.base_url + operation.path + query_string(operation.query)
        self.source = None if operation.upload is None else Source(operation.upload)
        self.timeout = None if options.timeout == math.inf else options.timeout
        # A file may take any time in all, and times out only when it stalls.
        self.total_timeout = None if self.source or downloads else self.timeout
        self.downloads = downloads
        self.content: bytes | None = None
        self.headers = {"authorization": session.authorization}
        if operation.body is not None:
            self.content = to_json({name: v for name, v in operation.body.items() if v is not NOT_GIVEN}).encode()
            self.headers["content-type"] = "application/json"
        if self.source:
            self.headers["content-type"] = "text/csv"
        if operation.if_match:
            self.headers["if-match"] = operation.if_match
        if self.method == "POST":
            self.headers["idempotency-key"] = options.idempotency_key or str(uuid.uuid4())
        self.headers.update({name.lower(): value for name, value in options.headers.items()})

        self._session = session
        self._operation = operation
        self._abort = options.abort
        self._progress = ImportProgress("upload", 0, 0)
        self._reply_has_begun = False
        # A failure that leaves open whether its attempt took effect.
        self._doubt: RopelineError | None = None
        self._max_retries = options.max_retries if not self.source or self.source.can_resend else 0
        self._retries = 0
        self._turn = Turn(operation.category, next(session.call_numbers), options.max_retry_delay)
        self._answer: Answer | None = None

    def queue(self, wake: Callable[[], object]) -> None:
        """Follow it with `begin` once woken, and with `end` whatever happens."""
        self._answer = None
        self._session.pacer.join(self._turn, wake)

    def begin(self) -> None:
        check_abort(self._abort)
        self._progress, self._reply_has_begun = ImportProgress("upload", 0, 0), False
        if self._turn.refusal:
            raise self._turn.refusal.with_traceback(None)
        if logger.isEnabledFor(logging.DEBUG):
            shown = {name: "[hidden]" if name in _SECRET_HEADERS else value for name, value in self.headers.items()}
            logger.debug("%s %s %s", self.method, self.url, shown)

    def note_sent(self, chunk: bytes) -> bytes:
        self._report(self._progress._replace(bytes=self._progress.bytes + len(chunk)))
        return chunk

    def note_received(self, chunk: bytes) -> bytes:
        """A long import sends white space ahead of its JSON, a space for each percent that is done."""
        self._reply_has_begun |= bool(chunk.strip())
        if not self._reply_has_begun:
            self._report(self._progress._replace(phase="import", percent=self._progress.percent + chunk.count(b" ")))
        return chunk

    def _report(self, progress: ImportProgress) -> None:
        self._progress = progress
        if self._operation.on_progress:
            self._operation.on_progress(progress)

    def read(self, response: httpx.Response, content: bytes) -> tuple[dict[str, Any], ResponseInfo]:
        """Gives the reply's envelope, which is empty for a download, or raises its error."""
        info = ResponseInfo(response, response.headers.get("x-request-id"), parse_rate_limits(response.headers))
        logger.debug("%s for %s %s (%s)", response.status_code, self.method, self.url, info.request_id)
        error = None if response.is_success else error_for(response, content)
        self._answer = Answer(response.status_code, info.rate_limits, error)
        if error:
            raise error
        try:
            envelope = {} if self.downloads else json.loads(content)
        except ValueError as cause:
            raise connection_error(cause) from cause
        # A long import has sent its 200 by the time that it fails.
        if "status_code" in envelope:
            raise error_for(response, content, envelope["status_code"])
        return envelope, info

    def end(self) -> None:
        self._session.pacer.release(self._turn, self._answer)
        if self._answer and self._answer.status != 401:
            self._session.note(self._answer.rate_limits)

    def delay_after(self, failure: RopelineError | httpx.RequestError) -> float:
        """How long to wait before the next attempt. Raises the error if there is to be none."""
        error = failure if isinstance(failure, RopelineError) else connection_error(failure)
        # The edit that came between may be this call's own, which must not be made twice.
        if self._doubt and self._operation.if_match and isinstance(error, APIError) and error.status_code == 412:
            raise self._doubt
        if not isinstance(error, RateLimitError):
            self._doubt = error
        cap = self._turn.max_retry_delay
        asked = error.retry_after if isinstance(error, APIError) else None
        if not _is_transient(error) or self._max_retries == 0 or (asked or 0) > cap:
            raise error
        # The pacer holds the whole lane for the wait, and the call keeps its place in it.
        if isinstance(error, RateLimitError) and asked and self._session.pacer.absorbs_refusal(self._turn, asked):
            # Over a wait of days, failures that are far apart must not add up.
            if asked > _LONG_WAIT:
                self._retries = 0
            return 0.0
        if self._retries == self._max_retries:
            raise error

        back_off = min(_FIRST_BACK_OFF * 2.0**self._retries, _LONGEST_BACK_OFF, cap) * (1 - _JITTER * random.random())
        delay = back_off if asked is None else asked
        self._retries += 1
        logger.debug("retry %d of %d in %.2f s", self._retries, self._max_retries, delay)
        return delay


def _is_transient(error: RopelineError) -> bool:
    if not isinstance(error, APIError):
        return isinstance(error, APIConnectionError)
    advice = error.response.headers.get("x-should-retry")
    return advice == "true" or (
        advice != "false" and (error.status_code >= 500 or error.status_code in (408, 409, 429))
    )
