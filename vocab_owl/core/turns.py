"""A lock that threads get in the order that they asked."""

from collections import deque
from threading import Lock


class TurnLock:
    """A plain lock goes back to a thread that releases it and asks again, however long others have waited."""

    def __init__(self) -> None:
        self._guard = Lock()
        self._line: deque[Lock] = deque()  # the first holds the lock

    def __enter__(self) -> None:
        turn = Lock()
        with self._guard:
            if self._line:
                turn.acquire()  # until the thread ahead releases it
            self._line.append(turn)
        turn.acquire()

    def __exit__(self, *_error: object) -> None:
        with self._guard:
            self._line.popleft()
            if self._line:
                self._line[0].release()
