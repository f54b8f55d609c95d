"""Scores Cairn's `resolved` call edges against a compiler's, on call sites whose target is in the project."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from cairn_edges import Reference, resolved_edges
from oracle_programs import java_calls, typescript_calls
from packages import fetch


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


def compiler_calls(corpus: Corpus, root: Path) -> Counter[Reference]:
    """An edge to the wrong overload is wrong."""
    source_path = [fetch("maven", *corpus.dependency)] if corpus.dependency else []
    output = java_calls(root, source_path) if corpus.registry == "maven" else typescript_calls(root)
    rows = (line.split("\t") for line in output.splitlines())
    return Counter(Reference(path, int(line), target, int(at), name) for path, line, target, at, name in rows)


def cairn_calls(root: Path) -> Counter[Reference]:
    return Counter(edge.reference() for edge in resolved_edges(root) if edge.type == "CALLS")


def report(name: str, expected: Counter[Reference], found: Counter[Reference], listed: int) -> bool:
    """Prints a corpus's row, and tells whether it meets its floors."""
    right = (expected & found).total()
    precision = right / max(1, found.total())
    recall = right / expected.total()
    print(f"{name:<14}{expected.total():>8}{found.total():>8}{precision:>11.4f}{recall:>8.4f}")
    for label, calls in (("wrong", found - expected), ("missed", expected - found)):
        for call in sorted(calls.elements())[:listed]:
            print(f"  {label} {call}")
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
