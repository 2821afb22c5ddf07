"""Keeps the database stocked with packs, from a thread that leaves the solving to a sidecar."""

import logging
import threading
import time
from collections.abc import Set
from datetime import date, datetime, timedelta

from sqlalchemy.exc import IntegrityError

from ..calendar import DAY, open_dates, opens_at, variants_of
from ..clock import Clock
from ..sidecar import Sidecar
from ..store import packs
from ..store.database import Database, cause
from .dealer import make_deal

log = logging.getLogger(__name__)

DAYS_AHEAD = 3
"""So that two are still in hand when midnight takes one."""

_SOON = timedelta(minutes=15)
HURRIED_PAR_SECONDS = 0.15
_REST_SECONDS = 30


def next_wanted(stocked: Set[date], now: datetime) -> tuple[date, bool] | None:
    """The missing pack to make first, and whether anyone could be waiting for it."""
    today, *earlier = open_dates(now.date())
    ahead = [today + days * DAY for days in range(1, DAYS_AHEAD + 1)]
    pressing = [today, *(day for day in ahead if opens_at(day) - now < _SOON), *earlier]
    for day in (*pressing, *ahead):
        if day not in stocked:
            return day, day in pressing
    return None


class Supply:
    def __init__(self, database: Database, clock: Clock, par_seconds: float) -> None:
        self._database = database
        self._clock = clock
        self._par_seconds = par_seconds
        # Only today's pack is worth a fair share of a busy machine.
        self._eager, self._patient = Sidecar(niceness=2), Sidecar(niceness=15)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="packs", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._dismiss_sidecars()

    def _run(self) -> None:
        failures = 0
        while not self._stopping.is_set():
            try:
                while not self._stopping.is_set() and (wanted := self._wanted()):
                    self._make(*wanted)
                    failures = 0
                rest = _REST_SECONDS
            except Exception as error:
                if self._stopping.is_set():
                    break
                rest, failures = min(2**failures, _REST_SECONDS), failures + 1
                reason = cause(error) or type(error).__name__
                log.error("Could not make a pack, and will try again in %d s: %s", rest, reason)
            self._dismiss_sidecars()
            self._stopping.wait(rest)

    def _wanted(self) -> tuple[date, bool] | None:
        now = self._clock.now()
        with self._database.reading() as connection:
            return next_wanted(packs.dates_since(connection, open_dates(now.date())[-1]), now)

    def _make(self, day: date, hurry: bool) -> None:
        started = time.monotonic()
        seconds = min(self._par_seconds, HURRIED_PAR_SECONDS) if hurry else self._par_seconds
        sidecar = self._eager if day == self._clock.today() else self._patient
        pack = [sidecar.call(make_deal, variant, seconds) for variant in variants_of(day)]
        self._eager.stop()
        try:
            with self._database.writing() as connection:
                packs.add_pack(connection, day, pack)
        except IntegrityError:
            log.info("Another replica made the pack for %s first", day)
        else:
            fields = {"date": day, "seconds": round(time.monotonic() - started, 1)}
            log.info("Made the pack for %s", day, extra={"fields": fields})

    def _dismiss_sidecars(self) -> None:
        self._eager.stop()
        self._patient.stop()
