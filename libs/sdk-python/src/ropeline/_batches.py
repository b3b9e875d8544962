from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

from ._operation import to_json

_MAX_OPERATIONS = 1_000
# Leaves room under the server's 10 MB for what goes around the operations.
_MAX_BYTES = 10_000_000

Item = TypeVar("Item")
Result_co = TypeVar("Result_co", covariant=True)


class _Batch(Protocol[Result_co]):
    @property
    def results(self) -> Sequence[Result_co]: ...


def send_in_batches(operations: Iterable[Item], send: Callable[[list[Item]], _Batch[Result_co]]) -> Iterator[Result_co]:
    """Sends any number of operations, a batch at a time as you iterate, and gives each one's result in order.

    for result in send_in_batches(operations, lambda batch: client.leads.batch(operations=batch)): ...
    """
    for batch in _batches(operations):
        yield from send(batch).results


async def async_send_in_batches(
    operations: Iterable[Item], send: Callable[[list[Item]], Awaitable[_Batch[Result_co]]]
) -> AsyncIterator[Result_co]:
    """`send_in_batches` for `AsyncRopeline`."""
    for batch in _batches(operations):
        for result in (await send(batch)).results:
            yield result


def _batches(operations: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    total = 0
    for operation in operations:
        size = len(to_json(operation)) + 1
        if batch and (len(batch) == _MAX_OPERATIONS or total + size > _MAX_BYTES):
            yield batch
            batch, total = [], 0
        batch.append(operation)
        total += size
    if batch:
        yield batch
