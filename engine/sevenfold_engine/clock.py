"""The engine's only clock, for `library` alone. Everything else counts nodes, and so repeats."""

import time


class Stopwatch:
    """Counts CPU time, so that a busy machine gives the same answers as an idle one."""

    def __init__(self) -> None:
        self._started = time.process_time()

    @property
    def seconds(self) -> float:
        return time.process_time() - self._started


def fresh_seed() -> int:
    """Different at each call. It keeps no secret."""
    return time.time_ns() ^ time.perf_counter_ns() << 20
