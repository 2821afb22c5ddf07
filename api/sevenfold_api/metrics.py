"""Figures for Prometheus."""

import os

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

_SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        # Several workers add their figures up through files in a folder that `serve` names.
        shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        (MultiProcessCollector if shared else ProcessCollector)(registry=self._registry)
        own = None if shared else self._registry
        self.requests = Histogram(
            "sevenfold_request_seconds",
            "Time taken to answer a request",
            ["method", "route", "status"],
            buckets=_SECONDS,
            registry=own,
        )
        self.results = Counter(
            "sevenfold_results", "Wins that changed a player's best", ["variant"], registry=own
        )
        self.days_ahead = Gauge(
            "sevenfold_pack_days_ahead",
            "Unbroken days of packs ready after today's, or -1 without today's",
            multiprocess_mode="mostrecent",
            registry=own,
        )
        self.database_up = Gauge(
            "sevenfold_database_up",
            "1 if the database answered this scrape",
            multiprocess_mode="mostrecent",
            registry=own,
        )
        self.database_writable = Gauge(
            "sevenfold_database_writable",
            "1 if the database took this scrape's test write",
            multiprocess_mode="mostrecent",
            registry=own,
        )
        self.failed_writes = Counter(
            "sevenfold_failed_writes", "Transactions that the database failed", registry=own
        )

    def report(self) -> bytes:
        return generate_latest(self._registry)
