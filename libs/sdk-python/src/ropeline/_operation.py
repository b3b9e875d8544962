from __future__ import annotations

import datetime
import functools
import io
import json
import os
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, Literal, NamedTuple, TypeAlias
from urllib.parse import quote, urlencode

from ._models import NOT_GIVEN

_CHUNK_BYTES = 64 * 1024

# A `str` is the file's text. To name a file, pass a `pathlib.Path`.
Upload: TypeAlias = "bytes | str | os.PathLike[str] | IO[bytes] | Iterable[bytes]"


class ImportProgress(NamedTuple):
    """How far an import is: first the `bytes` that have been sent, and then the `percent` that has been imported."""

    phase: Literal["upload", "import"]
    bytes: int
    percent: int


class Operation(NamedTuple):
    """One call, as a generated method describes it."""

    method: str
    path: str
    category: str
    query: dict[str, Any] | None = None
    body: dict[str, Any] | None = None
    upload: Upload | None = None
    on_progress: Callable[[ImportProgress], object] | None = None
    if_match: str | None = None

    def at_cursor(self, cursor: str) -> Operation:
        return self._replace(query={**(self.query or {}), "page": None, "cursor": cursor})


def segment(value: str) -> str:
    # A URL cannot spell these, and without them the path would name another route.
    if value in ("", ".", ".."):
        raise ValueError(f"{value!r} is not an id or key.")
    return quote(value, safe="")


def query_string(query: dict[str, Any] | None) -> str:
    given = {name: value for name, value in (query or {}).items() if value is not None and value is not NOT_GIVEN}
    texts = {name: to_json(value) if isinstance(value, bool | dict) else _plain(value) for name, value in given.items()}
    return f"?{urlencode(texts)}" if texts else ""


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False, default=_to_iso)


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, datetime.date) else value


def _to_iso(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


class Source:
    """An upload, which can be read again for a retry unless it is a one-way stream."""

    def __init__(self, upload: Upload) -> None:
        content = upload.encode() if isinstance(upload, str) else upload
        self._content = io.BytesIO(content) if isinstance(content, bytes) else content
        file = self._content
        self._start = file.tell() if isinstance(file, io.IOBase) and file.seekable() else None
        self.can_resend = self._start is not None or isinstance(file, os.PathLike)

    def chunks(self) -> Iterator[bytes]:
        content = self._content
        if isinstance(content, os.PathLike):
            with open(content, "rb") as file:
                yield from iter(functools.partial(file.read, _CHUNK_BYTES), b"")
        elif isinstance(content, io.BufferedIOBase):
            if self._start is not None:
                content.seek(self._start)
            yield from iter(functools.partial(content.read, _CHUNK_BYTES), b"")
        else:
            if isinstance(content, io.IOBase) and self._start is not None:
                content.seek(self._start)
            yield from content
