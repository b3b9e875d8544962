from __future__ import annotations

import random
from collections.abc import Mapping
from typing import Any

from ._errors import APIError, RopelineError
from ._models import Model
from ._operation import Operation

_MAX_ROUNDS = 10
_FIRST_PAUSE = 0.01


class Modification:
    """The rules of reading a record and writing it under its `ETag`, until no other writer comes between the two."""

    def __init__(self, write: Operation) -> None:
        self._write = write
        self._rounds = 0

    def write_for(self, current: Model, patch: Mapping[str, Any]) -> Operation:
        etag = current.last_response.http_response.headers.get("etag")
        if not etag:
            raise RopelineError("The reply has no ETag. A proxy may have dropped it.")
        return self._write._replace(body=dict(patch), if_match=etag)

    def delay_after(self, error: APIError) -> float:
        """How long to wait before reading again. Raises the error if that is not to be."""
        self._rounds += 1
        if error.status_code != 412 or self._rounds == _MAX_ROUNDS:
            raise error
        # At random, so that writers who clashed do not meet again.
        return random.random() * _FIRST_PAUSE * 2.0**self._rounds
