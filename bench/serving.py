"""Measures what a client feels on gson: start-up, a call's round trip, a reply's size, and memory. Linux only."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from cairn_client import Cairn
from meter import PeakMemory, await_class_archives, memory_mb, milliseconds
from packages import fetch

STARTS = 5
QUERIES = (
    "skip a field because of its annotation",
    "parse a number without losing precision",
    "create an instance without calling its constructor",
    "escape HTML characters in strings",
    "resolve a generic type variable",
    "format a date as ISO 8601",
    "lenient handling of comments",
    "balance the tree after an insertion",
    "TypeToken",
)


def measure_warm(home: Path, root: Path) -> None:
    began = time.monotonic()
    with Cairn(home, root) as cairn, PeakMemory(cairn) as peak:
        cairn.await_searchable()
        print(f"cold start to searchable: {time.monotonic() - began:.2f} s")
        cairn.await_done()
        print(f"cold start to complete: {time.monotonic() - began:.1f} s")
        searches = [partial(cairn.text, "search_code_intent", query=query) for query in QUERIES]
        size = statistics.median(len(search()) for search in searches)
        print(f"search, median: {statistics.median(milliseconds(searches * 10)):.1f} ms, {size:.0f} characters")
        print(f"memory (PSS) of front and engine: {memory_mb(cairn):.0f} MB, at most {peak.mb:.0f} MB")
        cairn.call("index_folder", path=str(root))
        print(f"embedded by a second run: {cairn.await_done()['last_run']['embedded']}")


def measure_starts(home: Path, root: Path) -> None:
    handshakes, answers = [], []
    for _ in range(STARTS):
        began = time.monotonic()
        with Cairn(home, root) as cairn:
            handshakes.append(cairn.handshake_seconds)
            cairn.text("search_code_intent", query=QUERIES[0])
            answers.append(time.monotonic() - began)
    print(f"engine stopped, start to handshake, median: {statistics.median(handshakes):.2f} s")
    print(f"engine stopped, start to first answer, median: {statistics.median(answers):.2f} s")


if __name__ == "__main__":
    gson = fetch("maven", "com.google.code.gson:gson", "2.11.0")
    await_class_archives()
    with tempfile.TemporaryDirectory() as data:
        measure_warm(Path(data), gson)
        measure_starts(Path(data), gson)
