"""Times exact and regex search on a warm server against ripgrep, by turns, and compares their numbers of files.

Needles are drawn from the corpus with a fixed seed, and none that is timed has been asked before. Needs ripgrep.
"""

import argparse
import random
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from cairn_client import Cairn
from meter import disk_mb, milliseconds, peak_resident_mb, percentile_95
from packages import fetch
from scale import sources

SUFFIXES = {".py", ".java", ".c", ".h"}
NAME = re.compile(r"\b[A-Za-z_]\w{7,}\b")
SAMPLED_FILES = 400
REGEXES = [r"\b{0}\(", r"{0}\s*=\s*\w+", r"(?i){0}", r"({0}|{1})\b", r"^\s*\w+ .*{0}", r"{0}\w*[.(]"]
Needle = tuple[str, str]


def needles(root: Path, seed: int) -> Iterator[Needle]:
    """Each kind in turn. A rare name is in one of the sampled files, and a common one in a fiftieth of them or more."""
    draw = random.Random(seed)
    files = sorted(file for file in root.rglob("*") if file.suffix in SUFFIXES and file.is_file())
    texts = [file.read_text(errors="replace") for file in draw.sample(files, min(SAMPLED_FILES, len(files)))]
    names = [found for text in texts if (found := sorted(set(NAME.findall(text))))]
    holders = Counter(name for found in names for name in found)
    common = [name for name, count in holders.items() if count >= max(2, len(texts) // 50)]
    rare = [found for each in names if (found := [name for name in each if holders[name] == 1])]
    lines = [found for text in texts if (found := re.findall(r"(?m)^\s*([!-~][ -~]{19,39})", text))]
    draw.shuffle(common)
    for turn, name in enumerate(common):
        first, second, third, fourth = (draw.choice(draw.choice(rare)) for _ in range(4))
        yield "rare", first
        yield "common", name
        yield "phrase", draw.choice(draw.choice(lines))
        # Its parts are in the corpus, so that no single unknown n-gram gives the answer.
        yield "absent", name + second
        yield "regex", REGEXES[turn % len(REGEXES)].format(third, fourth)
        yield "regex", REGEXES[turn % len(REGEXES)].format(draw.choice(draw.choice(names)), second)


def ripgrep(root: Path, needle: Needle, *options: str) -> bytes:
    kind, text = needle
    command = ["rg", "--no-config", *options, *([] if kind == "regex" else ["-F"]), "-e", text, "."]
    done = subprocess.run(command, cwd=root, stdin=subprocess.DEVNULL, capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def arguments(needle: Needle) -> dict[str, object]:
    return {"query": needle[1], "regex" if needle[0] == "regex" else "exact": True}


def await_ngrams(cairn: Cairn) -> None:
    began = time.monotonic()
    cairn.await_searchable()
    searchable = time.monotonic()
    cairn.stop_after_ngrams()
    print(f"searchable in {searchable - began:.1f} s; n-grams {time.monotonic() - searchable:.1f} s later", flush=True)


def measure(root: Path, home: Path, options: argparse.Namespace) -> None:
    drawn = needles(root, options.seed)
    timed = list(islice(drawn, 6 * options.rounds))
    warming = [needle for needle in islice(drawn, 6 * options.warm) if needle not in timed]
    rows: dict[str, list[tuple[float, float]]] = {}
    with Cairn(home, root) as cairn:
        await_ngrams(cairn)
        ripgrep(root, timed[0])
        for needle in warming:
            cairn.text("search_code_intent", **arguments(needle))
        for needle in timed:
            search = partial(cairn.text, "search_code_intent", **arguments(needle))
            ours, theirs = milliseconds([search, partial(ripgrep, root, needle, "-n")])
            for row in {needle[0], "regex" if needle[0] == "regex" else "exact"}:
                rows.setdefault(row, []).append((ours, theirs))
            if options.verbose:
                print(f"{ours:7.1f} {theirs:7.1f}", *needle)
        for needle in timed[: options.checks]:
            ours_total = cairn.call("search_code_intent", limit=1, **arguments(needle))["total"]
            if ours_total != (listed := len(ripgrep(root, needle, "-l").splitlines())):
                print(f"{needle[1]!r}: {ours_total} files, and {listed} by ripgrep")
        print(f"peak resident memory {peak_resident_mb(cairn):.0f} MB")
    stores = list((home / "indexes").glob(root.name.replace(".", "-") + "-*"))
    print(f"index {disk_mb(*stores):.0f} MB, of which n-grams {disk_mb(*(each / 'ngrams' for each in stores)):.1f} MB")
    print("| Needles | Calls | Cairn, median ms | ripgrep | Ratio | Cairn, 95th percentile | ripgrep |")
    print("|---|---|---|---|---|---|---|")
    for kind in ("exact", "rare", "common", "phrase", "absent", "regex"):
        a, b = zip(*rows[kind], strict=True)
        medians = statistics.median(a), statistics.median(b)
        print(
            f"| {kind} | {len(a)} | {medians[0]:.1f} | {medians[1]:.1f} | {medians[0] / medians[1]:.2f} "
            f"| {percentile_95(a):.1f} | {percentile_95(b):.1f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", default="sympy", help="sympy, guava, java.base, jdk or a folder's path")
    parser.add_argument("--keep", type=Path, help="a folder that keeps sources and indexes, as for scale.py")
    parser.add_argument("--home", type=Path, help="a data directory that has the corpus's index already")
    parser.add_argument("--rounds", type=int, default=24, help="timed rounds, of six needles each")
    parser.add_argument("--warm", type=int, default=24, help="rounds before those")
    parser.add_argument("--checks", type=int, default=24, help="needles whose files are counted against ripgrep's")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="print each needle's times")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch, name = (options.keep or Path(temporary)).resolve(), options.corpus
        root = Path(name).resolve() if "/" in name else scratch / name
        if not root.exists():
            shutil.copytree(fetch("pypi", "sympy", "1.10") if name == "sympy" else sources(name), root)
        home = scratch / ("jdk-home" if name == "java.base" else f"{root.name}-home")
        measure(root, (options.home or home).resolve(), options)


if __name__ == "__main__":
    main()
