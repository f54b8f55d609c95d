"""What the speed benchmarks ask of every system."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from meter import milliseconds

WARM_UP = ("join strings with a separator", "binary search in a sorted list", "read all bytes of a stream")
QUERIES = (
    "evict the least recently used cache entry",
    "limit how many permits are handed out per second",
    "probabilistic set membership",
    "split a string on a pattern and trim the parts",
    "run a callback when a future completes",
    "map from a key to several values",
    "parse an IPv6 address",
    "overflow check when multiplying longs",
    "consistent hashing into buckets",
    "escape characters for a URL",
    "topological traversal of a directed graph",
    "deliver an event to its subscribers",
    "merge overlapping ranges",
    "detect a potential deadlock between locks",
    "resolve a type variable",
    "compute the median of a data set",
    "ImmutableSortedMap",
    "decode base64",
    "find the public suffix of a domain",
    "stop a service and wait for it",
)
SYMBOLS = ("checkPositionIndexes", "saturatedCast", "directExecutor", "padStart", "smear", "getUninterruptibly")
Figures = dict[str, list[float]]


def many_queries() -> list[str]:
    """Enough for a 95th percentile: these, and the first eight of each corpus in the ranking suite."""
    suites = sorted((Path(__file__).parent / "suites" / "code" / "annotations").glob("*.json"))
    return [*QUERIES, *(entry["query"] for suite in suites for entry in json.loads(suite.read_text())[:8])]


def search_times(search: Callable[[str], object], queries: Sequence[str] = QUERIES) -> list[float]:
    """Each timed query is new to the server."""
    return milliseconds(partial(search, query) for query in (*WARM_UP * 3, *queries))[-len(queries) :]


def caller_times(callers: Callable[[str], object]) -> list[float]:
    return milliseconds(partial(callers, symbol) for symbol in SYMBOLS * 6)[len(SYMBOLS) :]
