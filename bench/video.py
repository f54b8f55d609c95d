"""Measures the video library. Linux only.

  video.py library FOLDER   analysis speed, memory, code search meanwhile, and then search quality
  video.py search FOLDER    search quality alone, on what `library` left in FOLDER
  video.py memory FOLDER    speed and memory on one minute of busy video and on ten

Set CAIRN_MODELS to keep downloaded models between runs, and download them first: that time would count.
"""

import dataclasses
import json
import shutil
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from cairn_client import Cairn, Json
from packages import fetch
from video_library import TALK, Truth, build_library, build_minute, ffmpeg

# Kind, query, and the tags of the right intervals. "tag@45-75" is part of a piece.
QUERIES = [("speech", first.split("|")[1], first.split("|")[1]) for _, _, first, _ in TALK[:12]] + [
    ("speech", "mister John Dashwood had then leisure", "0870"),
    ("speech", "he was not an ill disposed young man", "0880"),
    ("speech", "unless to be rather cold hearted", "0890"),
    ("speech", "had he married a more amiable woman", "0920"),
    ("paraphrase", "where they complain that it costs too much", "the price is too high"),
    ("paraphrase", "when the phone app is released", "The mobile application"),
    ("paraphrase", "how long the root cause analysis lasted", "It took us three hours to find the cause."),
    ("paraphrase", "refreshments after the talk", "Coffee is waiting in the hall downstairs."),
    ("text", "the slide that says Kafka", "Kafka Partitions"),
    ("text", "quarterly revenue", "Quarterly Revenue"),
    ("text", "PaymentGateway", "PaymentGateway.refund"),
    ("text", "the slide about the threat model", "Threat Model"),
    ("text", "snapshots kept offsite", "Backup Strategy"),
    ("text", "release checklist", "Release Checklist"),
    ("text", "latency versus throughput", "Glossary"),
    ("text", "Hello world", "movie-hello"),
    ("object", "people walking", "vtest"),
    ("object", "a van", "vtest"),
    ("object", "a bird", "cockatoo"),
    ("object", "a cat", "chelsea"),
    ("object", "an apple", "apple"),
    ("object", "an orange", "orange"),
    ("object", "a ball", "messi5"),
    ("object", "a person and a ball", "messi5"),
    ("colour", "a white van", "vtest"),
    ("colour", "a person in a red jacket", "vtest@45-75"),
    ("colour", "someone dressed in orange", "astronaut"),
    ("colour", "a yellow ball", "messi5"),
    ("colour", "a brown cat", "chelsea"),
    ("scene", "a person walks in the street", "vtest"),
    ("scene", "a tree in the wind", "tree"),
    ("scene", "a cobbled lane between brick houses", "leuvenA"),
    ("scene", "a butterfly on a leaf", "butterfly"),
    ("scene", "a football match", "messi5"),
    ("scene", "a painting of the night sky", "starry_night"),
]
ABSENT = (
    "an elephant",
    "a red bus",
    "a purple van",
    "a pizza on a table",
    "a sailing boat on a lake",
    "a person riding a horse",
    "where she talks about volcanoes",
    "the recipe for chocolate cake",
    "the slide that says Kubernetes",
    "the deadline for tax returns",
)
CODE_QUERIES = ("parse an option's value", "show a progress bar", "ask for a hidden password", "wrap help text")
Interval = tuple[str, float, float]


def megabytes(home: Path) -> float:
    """The resident memory of that data directory's front, engine and workers together."""
    total = 0
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if f"CAIRN_HOME={home}" in (process / "environ").read_text(errors="replace").split("\0"):
                status = (process / "status").read_text().split()
                total += int(status[status.index("VmRSS:") + 1])
        except (OSError, ValueError):
            continue
    return total / 1024


def analyse(cairn: Cairn, home: Path, root: Path, meanwhile: Callable[[], object]) -> tuple[float, float]:
    """The seconds that analysis takes, and the peak memory meanwhile."""
    began, peak = time.monotonic(), 0.0
    cairn.call("index_folder", path=str(root), video=True)
    while (folder := cairn.status())["state"] == "indexing":
        meanwhile()
        peak = max(peak, megabytes(home))
        time.sleep(0.5)
    if folder["state"] != "complete":
        raise RuntimeError(f"{folder['state']}: {folder['problems']}")
    return time.monotonic() - began, peak


def search_code(cairn: Cairn, seconds: list[float]) -> None:
    began = time.monotonic()
    cairn.call("search_code_intent", query=CODE_QUERIES[len(seconds) % len(CODE_QUERIES)])
    seconds.append(time.monotonic() - began)


def measure_library(folder: Path) -> None:
    root, home = folder / "library", folder / "home"
    if not (folder / "truth.json").exists():
        shutil.copytree(fetch("pypi", "click", "8.3.2", "click"), root / "click", dirs_exist_ok=True)
        (folder / "truth.json").write_text(json.dumps(dataclasses.asdict(build_library(root))))
    length = json.loads((folder / "truth.json").read_text())["seconds"]
    shutil.rmtree(home, ignore_errors=True)
    idle: list[float] = []
    busy: list[float] = []
    with Cairn(home, root) as cairn:
        cairn.await_done()
        for _ in range(200):
            search_code(cairn, [])
        for _ in range(20):
            search_code(cairn, idle)
            time.sleep(0.25)
        seconds, peak = analyse(cairn, home, root, lambda: search_code(cairn, busy))
    print(f"{length / 60:.1f} min analysed in {seconds:.0f} s: {length / seconds:.1f} times real time")
    print(f"peak memory of all processes: {peak:.0f} MB")
    before, during = statistics.median(idle), statistics.median(busy)
    print(f"code search, median: {before * 1000:.1f} ms idle, {during * 1000:.1f} ms meanwhile: {during / before:.2f}x")


def right_intervals(truth: Truth, tag: str) -> list[Interval]:
    name, _, part = tag.partition("@")
    if not part:
        return truth.intervals[name]
    first, last = map(float, part.split("-"))
    return [(path, start + first, start + last) for path, start, _ in truth.intervals[name]]


def overlap(found: Interval, right: Interval) -> float:
    """Intersection over union."""
    shared = min(found[2], right[2]) - max(found[1], right[1])
    return max(0, shared) / (max(found[2], right[2]) - min(found[1], right[1])) if found[0] == right[0] else 0


def measure_search(folder: Path) -> None:
    truth = Truth(**json.loads((folder / "truth.json").read_text()))
    overlaps: dict[str, list[float]] = defaultdict(list)
    errors = []
    with Cairn(folder / "home", folder / "library") as cairn:
        cairn.await_done()
        for kind, query, tag in QUERIES:
            reply = cairn.call("find_video_moments", query=query, limit=1)
            top: Json = next(iter(reply["results"]), {"path": "", "start_s": 0, "end_s": 0, "summary": ""})
            found = (top["path"], top["start_s"], top["end_s"])
            overlaps[kind].append(max(overlap(found, right) for right in right_intervals(truth, tag)))
            if kind == "speech" and overlaps[kind][-1]:
                errors.append(abs(top["start_s"] - truth.phrase_starts[tag]))
            print(
                f"{overlaps[kind][-1]:.2f} {reply['confidence']:4} {query}: {found} {top['summary']}", file=sys.stderr
            )
        sure = [query for query in ABSENT if cairn.call("find_video_moments", query=query)["confidence"] == "high"]
    overlaps["all but scene"] = [one for kind, each in overlaps.items() if kind != "scene" for one in each]
    for kind, each in overlaps.items():
        hits, close = sum(one > 0 for one in each), sum(one >= 0.5 for one in each)
        print(f"{kind}: top result overlaps for {hits} of {len(each)}, with IoU >= 0.5 for {close}")
    print(
        f"phrases found: {sum(error <= 2 for error in errors)} of {len(errors)} within 2 s, worst {max(errors):.1f} s"
    )
    print(f"absent things: {len(ABSENT) - len(sure)} of {len(ABSENT)} low or none; sure of {sure}")


def measure_memory(folder: Path) -> None:
    minute = folder / "minute.mp4"
    build_minute(minute)
    for minutes in (1, 10):
        root, home = folder / f"{minutes}-minutes", folder / "memory-home"
        root.mkdir(exist_ok=True)
        ffmpeg("-stream_loop", str(minutes - 1), "-i", minute, "-c", "copy", root / "video.mp4")
        shutil.rmtree(home, ignore_errors=True)
        with Cairn(home, root) as cairn:
            seconds, peak = analyse(cairn, home, root, lambda: None)
            cairn.call("find_video_moments", query="a street")
            searching = megabytes(home)
        print(
            f"{minutes} min: analysed in {seconds:.0f} s, peak memory {peak:.0f} MB, {searching:.0f} MB after a query"
        )


if __name__ == "__main__":
    steps = {"library": [measure_library, measure_search], "search": [measure_search], "memory": [measure_memory]}
    if len(sys.argv) != 3 or sys.argv[1] not in steps:
        sys.exit(__doc__)
    Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
    for step in steps[sys.argv[1]]:
        step(Path(sys.argv[2]).resolve())
