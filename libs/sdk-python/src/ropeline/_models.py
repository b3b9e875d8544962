from __future__ import annotations

import enum
from typing import TYPE_CHECKING, Any, ClassVar, Final, NamedTuple, TypeVar

import httpx

from ._rate_limits import RateLimitState


class NotGiven(enum.Enum):
    """An argument that was left out. `None` is different: it clears a field."""

    NOT_GIVEN = "NOT_GIVEN"


NOT_GIVEN: Final = NotGiven.NOT_GIVEN


class ResponseInfo(NamedTuple):
    # For its status and headers. Its body has been read.
    http_response: httpx.Response
    request_id: str | None
    rate_limits: list[RateLimitState]


class Model(dict[str, Any]):
    """An object from the API. It is the reply's own dict, whose fields can also be read as typed attributes."""

    # The reply that it came in. Only on what a call returns, not on the objects inside that.
    last_response: ResponseInfo

    _kinds: ClassVar[dict[str, type[Model]]] = {}
    # The model of each field that holds one, or a list of them.
    _nested: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        Model._kinds[cls.__name__] = cls

    # Hidden from type checkers, so that they still catch a misspelled field.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name not in self:
                if name in type(self).__annotations__:
                    return None
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            value = self[name]
            kind = Model._kinds.get(self._nested.get(name))
            if kind is None or value is None:
                return value
            return [kind(item) for item in value] if isinstance(value, list) else kind(value)


M = TypeVar("M", bound=Model)


def model_of(kind: type[M], envelope: dict[str, Any], info: ResponseInfo) -> M:
    model = kind(envelope["data"])
    model.last_response = info
    return model
