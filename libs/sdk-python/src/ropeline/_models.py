from __future__ import annotations

import enum
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, NamedTuple, TypeVar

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
    """An object from the API. It is the reply's own dict, whose fields can also be read as typed attributes.

    A field that is named like a keyword or a dict's method gets an underscore: `from_`, `keys_`.
    """

    # The reply that it came in. Only on what a call returns, not on the objects inside that.
    last_response: ResponseInfo

    _kinds: ClassVar[dict[str, Maker[Model]]] = {}
    # The model of each field that holds one, or a list of them.
    _nested: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        Model._kinds[cls.__name__] = cls

    # Hidden from type checkers, so that they still catch a misspelled field.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            field = name if name in self else name.removesuffix("_")
            if field not in self:
                if name in type(self).__annotations__:
                    return None
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            value = self[field]
            kind = Model._kinds.get(self._nested.get(field))
            if kind is None or value is None:
                return value
            return [kind(item) for item in value] if isinstance(value, list) else kind(value)


M = TypeVar("M", bound=Model)
N = TypeVar("N", bound=Model)
Maker = Callable[[dict[str, Any]], M]


class Variants(Generic[M]):
    """Makes the member of a union that the value of one field calls for."""

    def __init__(self, name: str, tag: str, by_value: Mapping[object, type[M]], otherwise: type[M]) -> None:
        self._tag, self._by_value, self._otherwise = tag, by_value, otherwise
        Model._kinds[name] = self

    def __call__(self, fields: dict[str, Any]) -> M:
        return self._by_value.get(fields.get(self._tag), self._otherwise)(fields)


def model_of(kind: Maker[M], envelope: dict[str, Any], info: ResponseInfo) -> M:
    model = kind(envelope["data"])
    model.last_response = info
    return model
