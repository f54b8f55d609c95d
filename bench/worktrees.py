"""Measures a worktree's time to complete against the first checkout's, and its memory when idle. Linux only."""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from cairn_client import Cairn
from meter import memory_mb, milliseconds
from packages import fetch

CORPORA = {
    "guava": ("com.google.guava:guava", "33.3.1-jre"),
    "gson": ("com.google.code.gson:gson", "2.11.0"),
}
QUERIES = ("escape characters in a string", "resolve a generic type variable", "parse a number")
EDITED_FILES = 5
RELEASE_SECONDS = 1
# The folder that was asked last keeps its memory ten times as long.
IDLE_SECONDS = 10 * RELEASE_SECONDS + 3


def git(folder: Path, *arguments: str | Path) -> None:
    identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", "-c", "maintenance.auto=false"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def seconds_to_complete(cairn: Cairn, folder: Path) -> float:
    began = time.monotonic()
    while (state := cairn.call("index_folder", path=str(folder), wait_seconds=45)["state"]) == "indexing":
        pass
    if state != "complete":
        raise RuntimeError(f"{folder} is {state}")
    return time.monotonic() - began


def search(cairn: Cairn, folder: Path) -> list[float]:
    return milliseconds(partial(cairn.text, "search_code_intent", query=query, root=str(folder)) for query in QUERIES)


def add_worktree(checkout: Path, name: str) -> Path:
    git(checkout, "worktree", "add", "-q", checkout.with_name(name))
    return checkout.with_name(name)


def edit(worktree: Path) -> None:
    """Adds a method to some files, as a branch would."""
    files = [file for file in sorted(worktree.rglob("*.java")) if "\npublic final class " in file.read_text()]
    for file in files[:: len(files) // EDITED_FILES][:EDITED_FILES]:
        head, _, tail = file.read_text().rpartition("}")
        file.write_text(f"{head}  static int addedOnTheBranch() {{ return 1; }}\n}}{tail}")


def open_all(cairn: Cairn, worktrees: list[Path]) -> list[float]:
    """Indexes and searches each, and returns the seconds that each took to complete."""
    times = []
    for worktree in worktrees:
        times.append(seconds_to_complete(cairn, worktree))
        search(cairn, worktree)
    return times


def idle_memory_mb(cairn: Cairn) -> float:
    time.sleep(IDLE_SECONDS)
    return memory_mb(cairn)


def measure(scratch: Path, sources: Path, count: int) -> None:
    home, empty, checkout = scratch / "home", scratch / "empty", scratch / "trees" / "main"
    shutil.copytree(sources, checkout)
    for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Start"]):
        git(checkout, *command)
    home.mkdir()
    empty.mkdir()
    (home / "config.json").write_text(json.dumps({"engine": {"idleReleaseSeconds": RELEASE_SECONDS}}))
    with Cairn(home, empty, allow=[checkout.parent]) as cairn:
        cairn.await_done()
        first = seconds_to_complete(cairn, checkout)
        print(f"first checkout to complete: {first:.1f} s", flush=True)
        search(cairn, checkout)
        print(f"search, median: {statistics.median(search(cairn, checkout)):.0f} ms")
        alone = idle_memory_mb(cairn)
        worktrees = [add_worktree(checkout, f"tree{number}") for number in range(count)]
        edit(worktrees[-1])
        half = count // 2
        times = open_all(cairn, worktrees[:half])
        halfway = idle_memory_mb(cairn)
        times += open_all(cairn, worktrees[half:])
        for name, seconds in (
            ("the first new worktree", times[0]),
            ("a new worktree, median", statistics.median(times[:-1])),
            (f"one with a new method in {EDITED_FILES} files", times[-1]),
        ):
            print(f"{name}, to complete: {seconds:.2f} s, {seconds / first:.3f} of the first checkout", flush=True)
        together = idle_memory_mb(cairn)
        print(f"idle memory (PSS) of front and engine: {alone:.0f} MB, and {together:.0f} MB with {count} worktrees")
        print(f"for each idle worktree: {(together - alone) / count:.1f} MB")
        # What the first scan left behind may be returned only later, and would hide what the first worktrees hold.
        print(f"for each of the last {count - half}: {(together - halfway) / (count - half):.1f} MB")
        reopened = statistics.median(search(cairn, worktree)[0] for worktree in worktrees[:5])
        print(f"first search of a folder that released its memory, median: {reopened:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", choices=CORPORA, default="guava")
    parser.add_argument("--worktrees", type=int, default=20, help="at least 2")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder).resolve(), fetch("maven", *CORPORA[options.corpus]), options.worktrees)
