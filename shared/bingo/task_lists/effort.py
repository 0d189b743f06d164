"""Stops a reading that will not end. A workbook of 10 KB can keep openpyxl busy far past a
function's timeout, with a long formula that many cells share or with a long number format."""

import signal
import threading
from collections.abc import Callable
from typing import TypeVar

from shared.bingo.task_lists.rows import Unreadable

Result = TypeVar("Result")

# Of processor time, so that a busy machine refuses nothing more.
MOST_SECONDS = 2.0


class _OutOfTime(BaseException):
    """Not an Exception, which the code that it interrupts might catch."""


def with_bounded_effort(read: Callable[[], Result]) -> Result:
    # Only the main thread gets signals. That is where Lambda runs a handler.
    if threading.current_thread() is not threading.main_thread():
        return read()
    is_reading = True

    def interrupt(*_: object) -> None:
        if is_reading:
            raise _OutOfTime

    earlier = signal.signal(signal.SIGPROF, interrupt)
    try:
        try:
            # It repeats, because openpyxl has bare `except` clauses.
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS, 0.1)
            return read()
        finally:
            is_reading = False
    except _OutOfTime:
        problem = "this workbook takes too long to read. Copy the tasks to a new one."
        raise Unreadable(problem) from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, earlier)
