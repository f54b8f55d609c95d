"""Compares `history` with `git log -L`, in what they list and in time, and times indexing with and without history."""

import argparse
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from cairn_client import Cairn, Json

SOURCE = (".go", ".ts", ".tsx", ".js", ".py", ".java", ".cs", ".rs")
FUNCTIONS = ("function", "method")
ROUNDS = 5


def git(root: Path, *arguments: str) -> str:
    return subprocess.run(
        ["git", "-C", root, *arguments], check=True, capture_output=True, encoding="utf-8", errors="replace"
    ).stdout


def functions(cairn: Cairn, root: Path) -> Iterator[Json]:
    for path in git(root, "ls-files").splitlines():
        if path.endswith(SOURCE) and cairn.call("index_status", path=path)["file"].get("chunks"):
            symbols = cairn.expand("symbols", target=path, relation="outline")
            yield from (symbol for symbol in symbols if symbol["kind"] in FUNCTIONS)


def traced_by_git(root: Path, function: Json) -> set[str]:
    lines = f"-L{function['start_line']},{function['end_line']}:{function['path']}"
    output = git(root, "log", lines, "--format=commit:%H")
    return {line.removeprefix("commit:") for line in output.splitlines() if line.startswith("commit:")}


def compare(root: Path, home: Path, count: int, seed: int, misses: bool) -> None:
    both = only_git = only_cairn = before_moves = 0
    times = []
    with Cairn(home, root) as cairn:
        cairn.await_done()
        for function in random.Random(seed).sample(list(functions(cairn, root)), count):
            began = time.perf_counter()
            commits = cairn.expand("commits", target=function["id"], relation="history")
            between = time.perf_counter()
            expected = traced_by_git(root, function)
            times.append((between - began, time.perf_counter() - between))
            hashes = [commit["commit"] for commit in commits]
            # Git takes a function that was moved to another file for a new one.
            move = next((at for at, commit in enumerate(commits) if commit.get("moved")), len(commits))
            both += len(expected & set(hashes))
            only_git += len(expected - set(hashes))
            only_cairn += len(set(hashes[: move + 1]) - expected)
            before_moves += len(set(hashes[move + 1 :]) - expected)
            if misses and expected != set(hashes):
                where = f"{function['path']}:{function['start_line']} {function['symbol']}"
                print(f"  {where}: only git {len(expected - set(hashes))}, only Cairn {len(set(hashes) - expected)}")
    ours, gits = (sorted(each) for each in zip(*times, strict=True))
    print(
        f"{root.name}: functions={count} both={both} only_git={only_git} only_cairn={only_cairn}"
        f" before_a_move={before_moves} agreement={both / (both + only_git + only_cairn):.3f}"
        f" with_moves={both / (both + only_git + only_cairn + before_moves):.3f}"
        f" history_ms={1000 * median(ours):.0f} git_ms={1000 * median(gits):.0f}"
        f" median={median(ours) / median(gits):.2f}x total={sum(ours) / sum(gits):.2f}x",
        flush=True,
    )


def seconds_to_searchable(root: Path) -> float:
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        with Cairn(Path(home), root) as cairn:
            cairn.await_searchable()
            return time.perf_counter() - began


def time_indexing(root: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shallow = Path(scratch) / root.name
        git(root, "clone", "--quiet", "--depth=1", root.as_uri(), str(shallow))
        rounds = [(seconds_to_searchable(root), seconds_to_searchable(shallow)) for _ in range(ROUNDS)]
    whole, one = (median(times) for times in zip(*rounds, strict=True))
    print(f"{root.name}: searchable={whole:.1f}s with_one_commit={one:.1f}s ratio={whole / one:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="+", type=Path, help="clean, whole clones")
    parser.add_argument("--home", type=Path, help="a data directory that keeps the indexes (default: a temporary one)")
    parser.add_argument("--functions", type=int, default=100, help="how many to sample from each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="list the functions on which the two differ")
    parser.add_argument("--indexing", action="store_true", help="time indexing instead")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for root in options.repositories:
            if options.indexing:
                time_indexing(root.resolve())
            else:
                compare(root.resolve(), options.home or Path(scratch), options.functions, options.seed, options.misses)


if __name__ == "__main__":
    main()
