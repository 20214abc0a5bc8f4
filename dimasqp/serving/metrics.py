"""What `/metrics` shows. No label comes from a request, so there is a fixed number of series."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
TEXTS = (1, 2, 4, 8, 16, 32, 64, 128, 256, 512)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("dimasqp_requests", "Requests to POST /, by status", ["status"], registry=registry)
        self.seconds = Histogram(
            "dimasqp_request_seconds", "Time taken by a request that was answered", buckets=SECONDS, registry=registry
        )
        self.batches = Histogram(
            "dimasqp_batch_texts", "Texts in a call of the model", buckets=TEXTS, registry=registry
        )
        self.queue = Gauge("dimasqp_queued_requests", "Requests accepted and not yet answered", registry=registry)
