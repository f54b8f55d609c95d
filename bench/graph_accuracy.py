"""Scores Cairn's `resolved` call edges against a compiler's, on call sites whose target is in the project."""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cairn_client import Cairn
from packages import fetch

ORACLES = Path(__file__).resolve().parent / "oracles"

# Type 0 is a call and resolution 0 is `resolved`.
RESOLVED_CALLS = """
    SELECT source.path, edges.line, target.path, callee.name_line, callee.symbol
    FROM edges
    JOIN chunks AS callee ON callee.id = edges.to_id
    JOIN files AS source ON source.id = edges.from_id >> 32
    JOIN files AS target ON target.id = edges.to_id >> 32
    WHERE edges.type = 0 AND edges.resolution = 0
"""
UNREFINED_FILES = "SELECT 1 FROM files WHERE link_state < 2 LIMIT 1"


class Call(NamedTuple):
    """One site. Both lines are those of names, so an edge to the wrong overload is wrong."""

    path: str
    line: int
    target_path: str
    target_line: int
    target_name: str


@dataclass(frozen=True)
class Corpus:
    registry: str
    package: str
    version: str
    root: str = "."
    # Sources that the compiler needs to see, and Cairn does not get: (package, version).
    dependency: tuple[str, str] | None = None


CORPORA = {
    "gson": Corpus("maven", "com.google.code.gson:gson", "2.11.0"),
    "commons-lang": Corpus("maven", "org.apache.commons:commons-lang3", "3.20.0", "org/apache/commons/lang3"),
    "guava": Corpus("maven", "com.google.guava:guava", "33.3.1-jre", ".", ("com.google.guava:failureaccess", "1.0.2")),
    "rxjs": Corpus("npm", "rxjs", "7.8.1", "package/src"),
}
# The least precision and recall, a few edges under what is measured. Raise them when the graph improves.
FLOORS = {
    "gson": (0.999, 0.999),
    "commons-lang": (0.9995, 0.9995),
    "guava": (0.9995, 0.9995),
    "rxjs": (0.991, 0.990),
}


def ask_javac(corpus: Corpus, root: Path) -> str:
    source_path = [fetch("maven", *corpus.dependency)] if corpus.dependency else []
    return subprocess.check_output(["java", ORACLES / "JavaCalls.java", root, *source_path], encoding="utf-8")


def ask_typescript(root: Path) -> str:
    with tempfile.TemporaryDirectory() as modules:
        Path(modules, "typescript").symlink_to(fetch("npm", "typescript", "5.6.3", "package"))
        environment = {**os.environ, "NODE_PATH": modules}
        command = ["node", str(ORACLES / "typescript_calls.mjs"), str(root)]
        return subprocess.check_output(command, env=environment, encoding="utf-8")


def compiler_calls(corpus: Corpus, root: Path) -> Counter[Call]:
    output = ask_javac(corpus, root) if corpus.registry == "maven" else ask_typescript(root)
    rows = (line.split("\t") for line in output.splitlines())
    return Counter(Call(path, int(line), target, int(at), name) for path, line, target, at, name in rows)


def cairn_calls(root: Path) -> Counter[Call]:
    """Reads the catalog as soon as its edges are final, without waiting for vectors."""
    with tempfile.TemporaryDirectory() as home, Cairn(Path(home), root) as cairn:
        cairn.await_searchable()
        (catalog,) = Path(home).glob("indexes/*/catalog.db")
        with closing(sqlite3.connect(f"{catalog.as_uri()}?mode=ro", uri=True)) as database:
            while database.execute(UNREFINED_FILES).fetchall() and cairn.status()["state"] == "indexing":
                time.sleep(0.25)
            rows = database.execute(RESOLVED_CALLS).fetchall()
    return Counter(Call(path, line, target, at, symbol.rpartition(".")[2]) for path, line, target, at, symbol in rows)


def report(name: str, expected: Counter[Call], found: Counter[Call], listed: int) -> bool:
    """Prints a corpus's row, and tells whether it meets its floors."""
    right = (expected & found).total()
    precision = right / max(1, found.total())
    recall = right / expected.total()
    print(f"{name:<14}{expected.total():>8}{found.total():>8}{precision:>11.4f}{recall:>8.4f}")
    for label, calls in (("wrong", found - expected), ("missed", expected - found)):
        for call in sorted(calls.elements())[:listed]:
            print(f"  {label} {call.path}:{call.line} -> {call.target_name} {call.target_path}:{call.target_line}")
    least_precision, least_recall = FLOORS[name]
    return precision >= least_precision and recall >= least_recall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", metavar="CORPUS", help=f"some of {', '.join(CORPORA)}; default: all")
    parser.add_argument("--list", type=int, default=0, metavar="N", help="show up to N wrong and N missed edges")
    arguments = parser.parse_args()
    if unknown := set(arguments.corpora) - CORPORA.keys():
        parser.error(f"unknown corpus {min(unknown)}: choose from {', '.join(CORPORA)}")
    print(f"{'corpus':<14}{'sites':>8}{'edges':>8}{'precision':>11}{'recall':>8}")
    below_floor = []
    for name in arguments.corpora or CORPORA:
        corpus = CORPORA[name]
        root = fetch(corpus.registry, corpus.package, corpus.version, corpus.root)
        if not report(name, compiler_calls(corpus, root), cairn_calls(root), arguments.list):
            below_floor.append(name)
    if below_floor:
        sys.exit(f"below the floor: {', '.join(below_floor)}")


if __name__ == "__main__":
    main()
