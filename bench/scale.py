"""Indexes ever larger Java sources, each from nothing: guava, then the JDK's java.base, then all of the JDK."""

import argparse
import shutil
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from cairn_client import Cairn
from meter import await_class_archives, disk_mb, peak_resident_mb, percentile_95
from packages import fetch
from workload import QUERIES, many_queries, search_times

EDITS = 5


def sources(name: str) -> Path:
    if name == "guava":
        return fetch("maven", "com.google.guava:guava", "33.3.1-jre")
    package = fetch("debian", "openjdk-17-source")
    jdk = package.with_name("openjdk-17-src")
    if not jdk.is_dir():
        shutil.unpack_archive(next(path for path in package.rglob("src.zip") if path.is_file()), jdk)
    return jdk if name == "jdk" else jdk / name


def edit_seconds(cairn: Cairn, file: Path) -> float:
    """From saving a file until a search finds its new method."""
    text, name = file.read_text(), f"freshlyAddedMethod{time.time_ns()}"
    end = text.rindex("}")
    began = time.monotonic()
    file.write_text(f"{text[:end]}    void {name}() {{}}\n{text[end:]}")
    while not any(
        hit.get("symbol", "").endswith(name) for hit in cairn.call("search_code_intent", query=name)["results"]
    ):
        time.sleep(0.02)
    return time.monotonic() - began


def measure(name: str, scratch: Path) -> None:
    """java.base and the JDK share a data directory, so the JDK finds those vectors in the cache."""
    root, home = scratch / name, scratch / ("guava-home" if name == "guava" else "jdk-home")
    say = partial(print, f"{name}:", flush=True)
    if root.exists():
        say("its index is kept from an earlier run, so the times and memory of indexing say nothing")
    else:
        shutil.copytree(sources(name), root)
    files = sorted(root.rglob("*.java"))
    lines = sum(file.read_bytes().count(b"\n") for file in files)
    began = time.monotonic()
    with Cairn(home, root) as cairn:
        for state, wait in (("searchable", cairn.await_searchable), ("complete", cairn.await_done)):
            chunks = wait()["chunks"]
            seconds = time.monotonic() - began
            say(f"{lines} lines, {chunks} chunks; {state} in {seconds:.1f} s, {1e6 * seconds / lines:.1f} µs a line")
        times = search_times(lambda query: cairn.text("search_code_intent", query=query), many_queries())
        say(f"search: median {statistics.median(times):.0f} ms, 95th percentile {percentile_95(times):.0f} ms")
        edited = [file for file in files if file.name.endswith("Map.java")][:EDITS]
        say("edits to searchable, s:", *(f"{edit_seconds(cairn, file):.2f}" for file in edited))
        cairn.await_done()
        say(f"peak resident memory {peak_resident_mb(cairn):.0f} MB")
    stores = (home / "indexes").glob(name.replace(".", "-") + "-*")
    say(f"index {disk_mb(*stores):.0f} MB")
    began = time.monotonic()
    with Cairn(home, root) as cairn:
        cairn.text("search_code_intent", query=QUERIES[0])
        say(f"restart to first answer: {time.monotonic() - began:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=["guava", "java.base", "jdk"])
    parser.add_argument("--keep", type=Path, help="a folder that keeps sources and indexes, to measure queries again")
    options = parser.parse_args()
    await_class_archives()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.corpora:
            measure(name, (options.keep or Path(scratch)).resolve())


if __name__ == "__main__":
    main()
