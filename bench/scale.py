"""Indexes ever larger sources, each from nothing: guava, the JDK's java.base, all of the JDK, and on request Linux."""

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
LINUX = "linux-source-6.12"


def sources(name: str) -> Path:
    if name == "guava":
        return fetch("maven", "com.google.guava:guava", "33.3.1-jre")
    if name == "linux":
        return linux_sources()
    package = fetch("debian", "openjdk-17-source")
    jdk = package.with_name("openjdk-17-src")
    if not jdk.is_dir():
        shutil.unpack_archive(next(path for path in package.rglob("src.zip") if path.is_file()), jdk)
    return jdk if name == "jdk" else jdk / name


def linux_sources() -> Path:
    package = fetch("debian", LINUX)
    linux = package.with_name(LINUX)
    if not linux.is_dir():
        shutil.unpack_archive(package / "usr" / "src" / f"{LINUX}.tar.xz", linux.parent)
    # Debian's packaging adds a rule that ignores everything.
    (linux / ".gitignore").unlink(missing_ok=True)
    return linux


def edit_seconds(cairn: Cairn, file: Path) -> float:
    """From saving a file until a search finds its new method."""
    text, name = file.read_text(), f"freshlyAddedMethod{time.time_ns()}"
    end = text.rindex("}") if file.suffix == ".java" else len(text)
    began = time.monotonic()
    file.write_text(f"{text[:end]}    void {name}() {{}}\n{text[end:]}")
    while not any(
        hit.get("symbol", "").endswith(name) for hit in cairn.call("search_code_intent", query=name)["results"]
    ):
        time.sleep(0.02)
    return time.monotonic() - began


def measure(name: str, scratch: Path) -> float:
    """Returns the median search's time. The JDK finds the vectors of java.base in the cache; Linux gets none."""
    root, home = scratch / name, scratch / ("jdk-home" if name == "java.base" else f"{name}-home")
    say = partial(print, f"{name}:", flush=True)
    if not root.exists():
        shutil.copytree(sources(name), root, symlinks=True)
    if any((home / "indexes").glob(name.replace(".", "-") + "-*")):
        say("its index is kept from an earlier run, so the times and memory of indexing say nothing")
    files = sorted(file for file in root.rglob("*.[ch]" if name == "linux" else "*.java") if not file.is_symlink())
    lines = sum(file.read_bytes().count(b"\n") for file in files)
    began = time.monotonic()
    with Cairn(home, root) as cairn:
        waits = [("searchable", cairn.await_searchable), ("complete", cairn.await_done)]
        for state, wait in waits[: 1 if name == "linux" else 2]:
            chunks = wait()["chunks"]
            seconds = time.monotonic() - began
            say(f"{lines} lines, {chunks} chunks; {state} in {seconds:.1f} s, {1e6 * seconds / lines:.1f} µs a line")
            say(f"peak resident memory {peak_resident_mb(cairn):.0f} MB")
        if name == "linux":
            cairn.stop_after_ngrams()
        times = search_times(lambda query: cairn.text("search_code_intent", query=query), many_queries())
        say(f"search: median {statistics.median(times):.1f} ms, 95th percentile {percentile_95(times):.1f} ms")
        edited = [file for file in files if file.name.endswith(("Map.java", "map.c"))][:EDITS]
        say("edits to searchable, s:", *(f"{edit_seconds(cairn, file):.2f}" for file in edited))
        if name != "linux":
            cairn.await_done()
        say(f"peak resident memory {peak_resident_mb(cairn):.0f} MB")
    stores = (home / "indexes").glob(name.replace(".", "-") + "-*")
    say(f"index {disk_mb(*stores):.0f} MB")
    began = time.monotonic()
    with Cairn(home, root) as cairn:
        cairn.text("search_code_intent", query=QUERIES[0])
        say(f"restart to first answer: {time.monotonic() - began:.1f} s")
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=["guava", "java.base", "jdk"])
    parser.add_argument("--keep", type=Path, help="a folder that keeps sources and indexes, to measure queries again")
    options = parser.parse_args()
    await_class_archives()
    with tempfile.TemporaryDirectory() as scratch:
        medians = {name: measure(name, (options.keep or Path(scratch)).resolve()) for name in options.corpora}
    for name in options.corpora[1:]:
        print(f"search of {name} against {options.corpora[0]}: {medians[name] / medians[options.corpora[0]]:.2f}")


if __name__ == "__main__":
    main()
