import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import TypeVar

Result = TypeVar("Result")
Figures = dict[str, object]


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    """In milliseconds."""
    started = time.perf_counter()
    result = work()
    return (time.perf_counter() - started) * 1000, result


def spread(samples: Sequence[float]) -> dict[str, float]:
    p99 = sorted(samples)[min(len(samples) - 1, int(len(samples) * 0.99))]
    return {"median_ms": median(samples), "p99_ms": p99, "samples": len(samples)}
