"""Keeping heavy work from stalling the players."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore

from laddergram.errors import LaddergramError


class BusyError(LaddergramError):
    """Too much heavy work is already waiting."""


class Gate:
    """Lets a few requests work and a few more wait. The rest are turned away, so that they hold no thread."""

    def __init__(self, working: int, waiting: int) -> None:
        self._working, self._admitted = Semaphore(working), Semaphore(working + waiting)

    @contextmanager
    def entered(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise BusyError("Laddergram is busy with other people's ladders. Try again in a moment.")
        try:
            with self._working:
                yield
        finally:
            self._admitted.release()


def status_of(error: LaddergramError | None) -> int:
    return 200 if error is None else 503 if isinstance(error, BusyError) else 400
