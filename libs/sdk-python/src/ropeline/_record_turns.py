from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class RecordTurns:
    """Runs one client's changes to a record one at a time.

    At once, all but one would clash, and use up the key's limits in trying again.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # By the record's path. The first of each has the turn.
        self._queues: dict[str, deque[Callable[[], object]]] = {}

    @contextmanager
    def join(self, path: str, wake: Callable[[], object]) -> Iterator[None]:
        """`wake` is called once, perhaps at once, when the turn has come. It passes on when the block ends."""
        with self._lock:
            queue = self._queues.setdefault(path, deque())
            queue.append(wake)
            if len(queue) == 1:
                wake()
        try:
            yield
        finally:
            with self._lock:
                had_turn = queue[0] is wake
                queue.remove(wake)
                if not queue:
                    del self._queues[path]
                elif had_turn:
                    queue[0]()
